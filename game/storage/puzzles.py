"""Which puzzles are solved, and the positions kept from the player's own battles."""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.content.puzzle_tables import Goal
from game.engine import Action, Words
from game.match import Record
from game.storage import files, replays
from game.storage.files import StorageError
from game.storage.formats import Format
from game.storage.ledger import Ledger

FORMAT = 1
SLIPS_KEPT = 24


class KeptSlip(Struct, frozen=True):
    """Its position is the end of an unfinished replay, which needs no content."""

    id: Annotated[str, Meta(pattern=r"^slip\.[0-9a-f]{12}$")]  # no id of content has a dot
    goal: Goal
    played: Action
    title: Words  # the battle's name, or its first foe's
    turn: int


class PuzzlesFile(Struct, frozen=True):
    format: int = FORMAT
    solved: dict[str, int] = field(default_factory=dict)  # by id, the fewest hints that it has taken
    slips: tuple[KeptSlip, ...] = ()  # oldest first
    hinted: dict[str, int] = field(default_factory=dict)  # by id, the hints taken since it was last solved


PUZZLES = Format(PuzzlesFile, FORMAT)


def slip_id(position: Record) -> str:
    return "slip." + hashlib.sha256(msgspec.json.encode((position.setup, position.entries))).hexdigest()[:12]


class Progress(Ledger[PuzzlesFile]):
    def __init__(self, data_dir: Path, warn: Callable[[StorageError], None]) -> None:
        super().__init__(data_dir / "puzzles.json", PUZZLES, warn)
        self._data_dir = data_dir

    def solve(self, puzzle_id: str, hints: int) -> None:
        def with_it(old: PuzzlesFile) -> PuzzlesFile:
            solved = {**old.solved, puzzle_id: min(hints, old.solved.get(puzzle_id, hints))}
            hinted = {key: taken for key, taken in old.hinted.items() if key != puzzle_id}
            return replace(old, solved=solved, hinted=hinted)

        self.change(with_it)

    def note_hints(self, puzzle_id: str, hints: int) -> None:
        self.change(lambda old: replace(old, hinted={**old.hinted, puzzle_id: hints}))

    def knows(self, puzzle_id: str) -> bool:
        return puzzle_id in self.value.solved or any(slip.id == puzzle_id for slip in self.value.slips)

    def add_slip(self, slip: KeptSlip, position: Record) -> None:
        """Past the most that are kept, the oldest solved one makes room, or else the oldest."""

        def with_it(old: PuzzlesFile) -> PuzzlesFile:
            slips = [each for each in old.slips if each.id != slip.id]
            if len(slips) >= SLIPS_KEPT:
                slips.remove(next((each for each in slips if each.id in old.solved), slips[0]))
            return replace(old, slips=(*slips, slip))

        try:
            replays.Unlisted(self._data_dir, self.path_of(slip), position).store()
        except StorageError as error:
            self._tell(error)
        before = self.value.slips
        self.change(with_it)
        for gone in (each for each in before if each not in self.value.slips):
            with contextlib.suppress(StorageError):
                files.remove(self.path_of(gone))

    def position_of(self, slip: KeptSlip) -> Record:
        """Raises `StorageError`."""
        return replays.load(self.path_of(slip))

    def path_of(self, slip: KeptSlip) -> Path:
        return self._data_dir / "slips" / (slip.id.removeprefix("slip.") + replays.SUFFIX)
