"""Past expeditions, what they opened and found, and their replays."""

import shutil
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from game.match import Record
from game.storage import replays
from game.storage.expedition import Plan, RunId, Visit
from game.storage.files import StorageError
from game.storage.formats import Format
from game.storage.ledger import Ledger
from game.storage.run import Chronicle, Hero

FORMAT = 1
RUNS_WITH_REPLAYS = 50


class PastRun(Struct, frozen=True, omit_defaults=True):
    id: RunId
    plan: Plan
    code: str
    day: date  # on which it ended
    won: bool
    heroes: tuple[Hero, ...]
    relics: tuple[str, ...]
    mastered: tuple[str, ...]
    route: tuple[Visit, ...]
    chronicle: Chronicle
    daily: date | None = None
    hinted: bool = False
    clock: bool = True


class HistoryFile(Struct, frozen=True):
    format: int = FORMAT
    runs: tuple[PastRun, ...] = ()  # oldest first
    open_rank: int = 0
    found: dict[str, tuple[str, ...]] = field(default_factory=dict)  # ids, by the compendium's page


HISTORY = Format(HistoryFile, FORMAT)


class History(Ledger[HistoryFile]):
    def __init__(self, data_dir: Path, warn: Callable[[StorageError], None]) -> None:
        super().__init__(data_dir / "expeditions.json", HISTORY, warn)
        self._data_dir = data_dir

    def add(self, past: PastRun) -> None:
        """Adding it again changes nothing. A win at an open rank opens the next."""

        def with_run(old: HistoryFile) -> HistoryFile:
            if any(each.id == past.id for each in old.runs):
                return old
            opens = past.won and past.plan.rank == old.open_rank
            return replace(old, runs=(*old.runs, past), open_rank=old.open_rank + opens)

        self.change(with_run)
        for old in self.value.runs[:-RUNS_WITH_REPLAYS]:
            shutil.rmtree(self.replay_path(old.id, 0).parent, ignore_errors=True)

    def note(self, found: Mapping[str, Iterable[str]]) -> None:
        def with_finds(old: HistoryFile) -> HistoryFile:
            pages = {
                page: tuple(dict.fromkeys((*old.found.get(page, ()), *ids))) for page, ids in found.items()
            }
            return replace(old, found=old.found | pages)

        if with_finds(self.value) != self.value:
            self.change(with_finds)

    def replay_path(self, run_id: str, visit: int) -> Path:
        """Of the battle at that place in a run's route. The latest runs keep all theirs."""
        return self._data_dir / "expeditions" / run_id / f"{visit}{replays.SUFFIX}"

    def keep_replay(self, run_id: str, visit: int, record: Record) -> None:
        try:
            replays.Unlisted(self._data_dir, self.replay_path(run_id, visit), record).store()
        except StorageError as error:
            self._tell(error)
