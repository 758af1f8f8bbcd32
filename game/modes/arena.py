"""The Arena: three heroes against a random group, scored by damage taken."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import Setup
from game.engine.dice import mix
from game.match import Match
from game.modes.offers import Allowance
from game.modes.player import Player
from game.modes.profile_wardrobe import ProfileWardrobe
from game.modes.session import Note, Session
from game.storage.profile import Profile
from game.storage.scores import Score, Scores
from game.text.terms import clock_text
from game.text.translate import _

ENCOUNTER = "arena"
MOST_MONSTERS = 3


def draw_monsters(content: Content, seed: int, count: int | None = None) -> tuple[str, ...]:
    pool = content.monsters("classic")
    count = count or 1 + mix(seed) % MOST_MONSTERS
    return tuple(sorted(pool[mix(seed, n) % len(pool)] for n in range(count)))


def arena_setup(content: Content, party: Sequence[Loadout], monsters: Sequence[str]) -> Setup:
    encounter = replace(content.tables.encounters[ENCOUNTER], rules="classic", enemies=tuple(monsters))
    return content.setup(encounter, [content.fighter(hero, "classic") for hero in party])


def score_of(match: Match, day: date) -> Score | None:
    """Only a real victory scores."""
    state, setup = match.state, match.setup
    if match.practice or not state.won:
        return None
    heroes, monsters = (tuple(each.look.name for each in side) for side in (setup.heroes, setup.enemies))
    return Score(state.damage_taken, state.elapsed_ms, setup.clock, day, heroes, monsters, match.hinted)


def score_marks(score: Score) -> list[str]:
    """What helped it, to be said wherever it is shown."""
    return [_("(no clock)")] * (not score.clock) + [_("(with Hint)")] * score.hinted


def score_text(score: Score | None) -> str:
    if score is None:
        return _("No victory yet")
    told = _("{damage} damage in {time}", damage=score.damage_taken, time=clock_text(score.ms))
    return " ".join([told, *score_marks(score)])


class Leaderboard(NamedTuple):
    """The best scores against one group."""

    monsters: tuple[str, ...]
    scores: tuple[Score, ...]
    locked: str  # why the group cannot be faced again; empty when it can


class ArenaSession(Session):
    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._content, self._scores = player.content, Scores(player.data_dir, player.warn)
        profile = Profile(player.data_dir, player.warn)
        self.wardrobe = ProfileWardrobe(self._content, profile, Allowance("classic", None))
        self.draw_again()

    def draw_again(self) -> None:
        self.monsters = draw_monsters(self._content, self.player.seeds.draw())

    def face(self, board: Leaderboard) -> None:
        """Raises `ValueError` for one that is locked."""
        if board.locked:
            raise ValueError(board.locked)
        self.monsters = board.monsters

    def leaderboards(self) -> list[Leaderboard]:
        known, gone = set(self._content.monsters("classic")), _("These monsters came from a mod that is off.")
        tables = [(tuple(key.split("+")), table) for key, table in sorted(self._scores.value.arena.items())]
        return [
            Leaderboard(group, table, "" if known >= set(group) and len(group) <= MOST_MONSTERS else gone)
            for group, table in tables
            if table
        ]

    @property
    def best(self) -> Score | None:
        return next(iter(self._scores.value.arena.get("+".join(self.monsters), ())), None)

    def setup(self) -> Setup:
        return arena_setup(self._content, self.wardrobe.party(), self.monsters)

    def settle(self, match: Match) -> list[Note]:
        score = score_of(match, self.player.today())
        place = score and self._scores.add_arena("+".join(self.monsters), score)
        if place == 1:
            return [Note("trophy", _("A new best against this group!"))]
        return [Note("trophy", _("Number {n} against this group.", n=place))] if place else []
