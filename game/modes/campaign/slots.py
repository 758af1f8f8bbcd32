"""What each save slot offers with the content as it is now, and when a run is worth writing there."""

import contextlib
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

from msgspec.structs import replace

from game.content import Content
from game.content.words import printable
from game.engine import Side
from game.match import Record
from game.match.record import Turn
from game.storage import files, places, saves
from game.storage.files import Fault, StorageError
from game.storage.messages import explain
from game.storage.run import Run, RunStage
from game.storage.saves import Save, SaveFile, progress
from game.text.lines import listed
from game.text.translate import _

_MOST_NAMED = 5


class Finding(NamedTuple):
    """A stored save, held against the content."""

    save: Save | None = None  # fitted to it; None if it cannot be played at all
    problem: str = ""
    way_on: str = ""  # what playing it despite the problem is called


class SaveSlot(ABC):
    """One slot, read when it is made.

    `save` is what it holds, if that can be played. Otherwise `problem` says why not (it is empty for an
    empty slot), and `offer` may hold a save to go on from instead, which `offer_label` names.
    """

    campaign: ClassVar[str]

    def __init__(self, data_dir: Path, number: int, content: Content, warn: Callable[[str], object]) -> None:
        self._data_dir, self._content = data_dir, content
        self._file = SaveFile.open(data_dir, number, warn, self.campaign)
        self._opened: tuple[Sequence[Run], Record | None] | None = None  # until the player does something
        self._written: tuple[Run, Record | None] | None = None
        self.save: Save | None
        self.offer: Save | None
        self._hold(self._read())

    @abstractmethod
    def check_whole(self, save: Save) -> None:
        """Raises `ValueError`, naming the part that contradicts the rest."""

    @abstractmethod
    def missing(self, content: Content, run: Run) -> list[str]:
        """The records that the run names, and that the content lacks."""

    @abstractmethod
    def fit(self, content: Content, run: Run) -> Run | None:
        """The run without them; None if too little is left."""

    @property
    def number(self) -> int:
        return self._file.number

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def empty(self) -> bool:
        return not self.save and not self.problem

    @cached_property
    def spare(self) -> Finding | None:
        """The other version of the run that `take_back` would put in the slot, if there is one."""
        for path in places.spares(self._data_dir, self.number, self.campaign):
            try:
                return self._find(self._load(path))
            except StorageError as error:
                return Finding(problem=explain(error, detail=False))
        return None

    def opened_at(self, runs: Sequence[Run], battle: Record | None) -> None:
        """Nothing is written while the run is one of `runs` and no hero has moved since `battle`."""
        self._opened, self._written = (runs, battle), None

    def write(self, run: Run, battle: Record | None, *, wait: bool = True) -> None:
        """Only play writes. Never raises: see `SaveFile.write`."""
        if self._only_looked(run, battle) or (run, battle) == self._written:
            if wait:
                self._file.flush()
            return
        played = self._written is None or progress(run, battle) != progress(*self._written)
        self._opened, self._written = None, (run, battle)
        needed = tuple(name for name in self._content.mods if name not in self._content.recordless)
        mods = () if run.expedition and run.expedition.daily else needed  # it leaves them out
        self._hold(Finding(self._file.write(mods, run, battle, played=played, wait=wait)))

    def delete(self) -> None:
        """Once the player has confirmed. Read the slots again afterwards. Raises `StorageError`."""
        self._file.delete()

    def take_back(self) -> None:
        """Swap the save with `spare`, keeping both; then read the slots again. Raises `StorageError`."""
        self._file.take_back()

    def _hold(self, found: Finding) -> None:
        self.save, self.offer = (None, found.save) if found.problem else (found.save, None)
        self.problem, self.offer_label = found.problem, found.way_on

    def _only_looked(self, run: Run, battle: Record | None) -> bool:
        if self._opened is None:
            return False
        runs, opened = self._opened
        same_run = progress(run, None) in [progress(each, None) for each in runs]
        return same_run and _hero_turns(battle) == _hero_turns(opened)

    def _read(self) -> Finding:
        try:
            stored = self._file.read()
            if stored:
                self._checked(stored, self.path)
        except StorageError as error:
            self._file.damaged = True
            fault = explain(error, detail=error.fault is not Fault.DAMAGED)
            return self._backup(_("{fault} The file has been kept.", fault=fault))
        if stored:
            found = self._find(stored)
            # Playing on would give up whatever did not fit.
            self._file.displaced = stored if found.save and found.save.run != stored.run else None
            self._file.damaged |= found.save is None
            return found
        if files.exists(files.backup_of(self.path)):
            return self._backup(_("{file} is missing.", file=self.path.name))
        return Finding()

    def _backup(self, problem: str) -> Finding:
        with contextlib.suppress(StorageError):
            if save := self._find(self._load(files.backup_of(self.path))).save:
                return Finding(save, problem, _("Load the backup"))
        return Finding(problem=problem)

    def _find(self, stored: Save) -> Finding:
        content = self._content
        run = self.fit(content, stored.run)
        battle = stored.battle if run and run.stage is RunStage.FIGHTING else None
        save = replace(stored, run=run, battle=battle) if run else None
        if mods := [printable(name) for name in stored.mods if name not in content.mods]:
            problem = _("This save needs a mod that is missing or off: {mods}.", mods=listed(mods))
            return Finding(save, problem, _("Play without the mod") if save else "")
        if records := self.missing(content, stored.run):
            names = printable(listed(records[:_MOST_NAMED]))
            problem = _("This save needs content that is no longer here: {names}.", names=names)
            return Finding(save, problem, _("Play without it") if save else "")
        if run and run.stage is RunStage.ENDED and stored.run.stage is not RunStage.ENDED:
            problem = _(
                "The road now ends before the place that this party has reached. The save is safe: "
                "turn off the mod that shortens the road to go on."
            )
            return Finding(save, problem, _("See the ending"))
        return Finding(save)

    def _load(self, path: Path) -> Save:
        return self._checked(saves.decode(files.read_bytes(path), path), path)

    def _checked(self, save: Save, path: Path) -> Save:
        try:
            self.check_whole(save)
        except ValueError as error:
            raise StorageError(Fault.DAMAGED, path, str(error)) from error
        return save


S = TypeVar("S", bound=SaveSlot)


def latest(among: Sequence[S]) -> S | None:
    """The slot for Continue: the one played last of those that can be played and are not finished."""
    now = time.time()
    # Dates only settle it between saves without a serial, and one in the future is no date.
    unfinished = [
        ((save.serial, save.saved_at <= now, save.saved_at), slot)
        for slot in among
        if (save := slot.save) and save.run.stage is not RunStage.ENDED
    ]
    return max(unfinished, key=lambda pair: pair[0])[1] if unfinished else None


def _hero_turns(battle: Record | None) -> int | None:
    if battle is None:
        return None
    return sum(
        isinstance(entry, Turn) and at.actor.side is Side.HEROES for at, entry, _after in battle.steps()
    )
