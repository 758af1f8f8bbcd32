"""Progress in Battle mode, and the party as the player last left it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import RULE_SETS
from game.modes.sequence import fit
from game.storage.files import StorageError
from game.storage.ledger import Ledger

FORMAT = 1


class ProfileFile(Struct, frozen=True):
    format: int = FORMAT
    won: tuple[str, ...] = ()
    # Both by rule set.
    parties: dict[str, tuple[str, ...]] = field(default_factory=dict)
    loadouts: dict[str, dict[str, Loadout]] = field(default_factory=dict)


class Profile(Ledger[ProfileFile]):
    def __init__(self, data_dir: Path, warn: Callable[[StorageError], None]) -> None:
        super().__init__(data_dir / "profile.json", ProfileFile, FORMAT, warn)

    def win(self, encounter_id: str) -> None:
        self.change(lambda old: replace(old, won=tuple(dict.fromkeys((*old.won, encounter_id)))))

    def remember(self, party: Sequence[Loadout], rules: str = "quest") -> None:
        def with_party(old: ProfileFile) -> ProfileFile:
            loadouts = {**old.loadouts.get(rules, {}), **{each.hero: each for each in party}}
            parties = {**old.parties, rules: tuple(each.hero for each in party)}
            return replace(old, parties=parties, loadouts={**old.loadouts, rules: loadouts})

        self.change(with_party)

    def loadout(self, content: Content, hero_id: str, level: int = 1, rules: str = "quest") -> Loadout:
        """As last prepared, as far as that is still on offer."""
        last = self.value.loadouts.get(rules, {}).get(hero_id) or content.loadout(hero_id, rules)
        return fit(content, last, level, self.value.won, rules)

    def party(self, content: Content, level: int = 1, rules: str = "quest") -> list[Loadout]:
        """The last party or, if any of it went with a mod, the first."""
        heroes = self.value.parties.get(rules, ())
        usable = 0 < len(heroes) <= RULE_SETS[rules].max_heroes and set(heroes) <= set(content.heroes(rules))
        return [
            self.loadout(content, key, level, rules)
            for key in (heroes if usable else content.first_party(rules))
        ]
