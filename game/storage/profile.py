"""Progress in Battle mode, and the party as the player last left it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from game.content import Loadout
from game.storage.files import StorageError
from game.storage.formats import Format
from game.storage.ledger import Ledger

FORMAT = 1


class ProfileFile(Struct, frozen=True):
    format: int = FORMAT
    won: tuple[str, ...] = ()
    # What those wins gave, so that no later change of the content takes it back.
    opened: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    # Both by rule set.
    parties: dict[str, tuple[str, ...]] = field(default_factory=dict)
    loadouts: dict[str, dict[str, Loadout]] = field(default_factory=dict)


PROFILE = Format(ProfileFile, FORMAT)


class Profile(Ledger[ProfileFile]):
    def __init__(self, data_dir: Path, warn: Callable[[StorageError], None]) -> None:
        super().__init__(data_dir / "profile.json", PROFILE, warn)

    def win(self, encounter_id: str, opened: Sequence[str] = (), role: str | None = None) -> None:
        def with_win(old: ProfileFile) -> ProfileFile:
            roles = _joined(old.roles, [role] if role else [])
            return replace(
                old, won=_joined(old.won, [encounter_id]), opened=_joined(old.opened, opened), roles=roles
            )

        self.change(with_win)

    def remember(self, party: Sequence[str], loadout: Loadout, rules: str) -> None:
        def with_party(old: ProfileFile) -> ProfileFile:
            loadouts = {**old.loadouts.get(rules, {}), loadout.hero: loadout}
            parties = {**old.parties, rules: tuple(party)}
            return replace(old, parties=parties, loadouts={**old.loadouts, rules: loadouts})

        self.change(with_party)


def _joined(old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*old, *new)))
