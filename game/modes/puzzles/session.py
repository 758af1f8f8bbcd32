"""The sets of puzzles, and how far the player has got with each."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.content.puzzle_tables import Goal
from game.engine import Side, refusal
from game.modes.player import Player
from game.modes.puzzles.attempt import Attempt, Puzzle
from game.review.puzzles.catalogue import round_of
from game.review.puzzles.rounds import open_round
from game.storage.files import Fault, StorageError
from game.storage.puzzles import KeptSlip, Progress
from game.text import puzzles as words
from game.text.translate import _, say

# No id of content has a dot.
SLIPS, OTHERS = ".slips", ".others"


class Listing(NamedTuple):
    id: str
    title: str
    goal: Goal
    hints: int | None  # the fewest that it has been solved with

    @property
    def solved(self) -> bool:
        return self.hints is not None


class PuzzleSet(NamedTuple):
    id: str
    name: str
    about: str
    icon: str
    place: str
    puzzles: list[Listing]

    @property
    def solved(self) -> int:
        return sum(each.solved for each in self.puzzles)


class PuzzleSession:
    """Every puzzle is open from the start."""

    def __init__(self, player: Player) -> None:
        self._content = player.content
        self._progress = Progress(player.data_dir, player.warn)

    def sets(self) -> list[PuzzleSet]:
        """The player's own slips come last, even while there are none."""
        tables, solved = self._content.tables, self._progress.value.solved
        listed: dict[str, list[Listing]] = {}
        for key, entry in tables.puzzles.items():
            listing = Listing(key, say(entry.name or key), entry.goal, solved.get(key))
            listed.setdefault(entry.set or OTHERS, []).append(listing)
        sets = [
            PuzzleSet(
                key, say(each.name or key), say(each.about), each.art or "star", each.place, listed[key]
            )
            for key, each in tables.puzzle_sets.items()
            if key in listed
        ]
        if OTHERS in listed:
            sets.append(
                PuzzleSet(OTHERS, _("More puzzles"), _("Added by mods."), "mod", "forest", listed[OTHERS])
            )
        slips = [
            Listing(slip.id, words.slip_title(slip.title, slip.turn), slip.goal, solved.get(slip.id))
            for slip in self._progress.value.slips
        ]
        about = _("When a review finds that you let a sure thing slip, the position waits here.")
        return [*sets, PuzzleSet(SLIPS, _("Your own slips"), about, "replay", "arena", slips)]

    def set_of(self, puzzle_id: str) -> PuzzleSet:
        return next(each for each in self.sets() if any(one.id == puzzle_id for one in each.puzzles))

    def next_up(self, after: str | None = None) -> Listing | None:
        """The unsolved one that follows, going round. With no `after`, a slip comes first."""
        *sets, slips = self.sets()
        listings = [listing for each in (slips, *sets) for listing in each.puzzles]
        place = next((n + 1 for n, each in enumerate(listings) if each.id == after), 0)
        following = listings[place:] + listings[:place]
        return next((each for each in following if not each.solved and each.id != after), None)

    def puzzle(self, puzzle_id: str) -> Puzzle:
        """Raises `StorageError` for a slip whose position cannot be read."""
        if entry := self._content.tables.puzzles.get(puzzle_id):
            start = round_of(self._content, puzzle_id)
            return Puzzle(puzzle_id, say(entry.name or puzzle_id), start, "", say(entry.hint), say(entry.why))
        return self._slip(next(slip for slip in self._progress.value.slips if slip.id == puzzle_id))

    def begin(self, puzzle_id: str) -> Attempt:
        """Raises `StorageError`, as `puzzle` does."""
        progress = self._progress
        return Attempt(
            self.puzzle(puzzle_id),
            partial(progress.solve, puzzle_id),
            partial(progress.note_hints, puzzle_id),
            progress.value.hinted.get(puzzle_id, 0),
        )

    def _slip(self, slip: KeptSlip) -> Puzzle:
        state = self._progress.position_of(slip).last_state()
        if state.actor.side is not Side.HEROES or refusal(state, slip.played):
            raise StorageError(Fault.DAMAGED, self._progress.path_of(slip))
        start = open_round(slip.goal, replace(state, setup=replace(state.setup, clock=False)))
        title = words.slip_title(slip.title, slip.turn)
        return Puzzle(slip.id, title, start, words.slip_brief(state, slip.played))
