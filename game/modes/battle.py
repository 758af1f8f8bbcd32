"""Battle mode: a series of rising difficulty, in which roles are earned and gear and study are offered."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.difficulty import Difficulty
from game.content import Content, Loadout
from game.content.schema import EncounterEntry
from game.engine import RULE_SETS, Role, Setup
from game.match import Match
from game.modes import offers
from game.modes.player import Player
from game.modes.profile_wardrobe import ProfileWardrobe
from game.modes.session import Note, Session
from game.storage.profile import Profile
from game.text.translate import _, say


def battle_setup(
    content: Content, encounter_id: str, party: Sequence[Loadout], difficulty: Difficulty = Difficulty.NORMAL
) -> Setup:
    encounter = content.tables.encounters[encounter_id]
    party = party[: RULE_SETS[encounter.rules].max_heroes]
    heroes = [content.fighter(hero, encounter.rules, encounter.level) for hero in party]
    return content.at_difficulty(content.setup(encounter, heroes), difficulty)


class Rung(NamedTuple):
    """A battle of the series."""

    id: str
    entry: EncounterEntry
    won: bool
    locked: str  # why it cannot be chosen; empty when it can


class BattleSession(Session):
    """It needs content whose `sequence` is not empty."""

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._content, self._profile = player.content, Profile(player.data_dir, player.warn)
        self.choose(offers.open_battles(self._content, self._profile.value)[-1])

    def series(self) -> list[Rung]:
        progress = self._profile.value
        reached, locked = offers.open_battles(self._content, progress), _("Win the battle before it first.")
        return [
            Rung(
                key,
                self._content.tables.encounters[key],
                key in progress.won,
                "" if key in reached else locked,
            )
            for key in self._content.sequence()
        ]

    def choose(self, encounter_id: str) -> None:
        """Raises `ValueError` for one that is not open."""
        if encounter_id not in offers.open_battles(self._content, self._profile.value):
            raise ValueError(encounter_id)
        self.encounter = encounter_id
        allowed = offers.allowance_for(self._content, encounter_id, self._profile.value)
        self.wardrobe = ProfileWardrobe(self._content, self._profile, allowed)

    @property
    def following(self) -> str | None:
        return offers.next_battle(self._content, self.encounter)

    @property
    def prize(self) -> Role | None:
        """The role that winning would earn."""
        key = self._content.tables.encounters[self.encounter].earns
        known = key is None or key in offers.roles_on_offer(self._content, self._profile.value)
        return None if known else self._content.roles[key or ""]

    @property
    def teaches(self) -> bool:
        """Whether wizards study between this battle and the next."""
        return bool(self.following and self._content.tables.encounters[self.encounter].spells)

    def setup(self) -> Setup:
        return battle_setup(self._content, self.encounter, self.wardrobe.party(), self.player.difficulty)

    def settle(self, match: Match) -> list[Note]:
        if match.practice or not match.state.won:
            return []
        tables, role, following = self._content.tables, self.prize, self.following
        opened = offers.open_battles(self._content, self._profile.value) + ([following] if following else [])
        self._profile.win(self.encounter, opened, role.id if role else None)
        self.choose(self.encounter)  # a retry may bring the new role
        notes = [Note(role.look.art, _("New role: {role}", role=say(role.look.name)), role)] if role else []
        if following is None:
            return [*notes, Note("crown", _("You have won every battle of the series."))]
        before, after = (tables.encounters[key].level for key in (self.encounter, following))
        if after > before:
            notes.append(Note("level", _("The party reaches level {n}.", n=after)))
        if any(before < piece.level <= after for piece in tables.gear.values()):
            notes.append(Note("chest", _("New gear is on offer.")))
        if self.teaches:
            notes.append(Note("book", _("Each wizard can study a new spell.")))
        return notes
