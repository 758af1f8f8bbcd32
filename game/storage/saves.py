"""The files of the save slots. Whatever goes wrong, none that held a run is lost unasked.

A slot is `journey-N.json` or `expedition-N.json`, the save before it as `.bak`, and any spares: other
versions of the run, which had to make way for this one or found it in their way.
"""

import contextlib
import functools
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.match import Record
from game.match.record import Time
from game.match.soundness import check_sound
from game.storage import files
from game.storage.backlog import backlog_of
from game.storage.files import Fault, StorageError
from game.storage.formats import Format, only_adds
from game.storage.messages import explain
from game.storage.places import JOURNEY, SLOTS, every_save, new_spare, save_path, spares
from game.storage.replays import RECORD
from game.storage.run import Run
from game.text.translate import _

_LAST_DATE = 2**33


class Save(Struct, frozen=True):
    format: int
    saved_at: Annotated[float, Meta(ge=0, le=_LAST_DATE)]  # seconds since 1970
    mods: tuple[str, ...]
    run: Run
    battle: Record | None = None
    serial: Annotated[int, Meta(ge=0)] = 0  # highest in the slot played last of all, whatever the clock said


SAVE = Format(Save, 2, {1: only_adds}, parts={"battle": RECORD})  # format 2 has talents


def decode(data: bytes, path: Path) -> Save:
    """Raises `StorageError`."""
    save = SAVE.decode(data, path)
    try:
        if save.battle:
            check_sound(save.battle)
    except ValueError as error:
        raise StorageError(Fault.DAMAGED, path, str(error)) from error
    return save


def progress(run: Run, battle: Record | None) -> object:
    """What a run has come to, leaving out what only looking at it changes: the clock and the tips."""
    entries = battle and [entry for entry in battle.entries if not isinstance(entry, Time)]
    return replace(run, chronicle=replace(run.chronicle, tips=())), entries


class _Unwritten(NamedTuple):
    save: Save
    played: bool


class SaveFile:
    """Where the run being played is written. Faults go to `warn`, each once, on the caller's thread."""

    def __init__(
        self, data_dir: Path, number: int, warn: Callable[[str], object], campaign: str = JOURNEY
    ) -> None:
        self.number, self.path = number, save_path(data_dir, number, campaign)
        self.damaged = False  # the file is then set aside when it is replaced, and does not become the backup
        self.displaced: Save | None = None  # to be kept as a spare, if anything is written in its place
        self._spares_due: deque[Save] = deque()
        self._data_dir, self._warn, self._campaign = data_dir, warn, campaign
        self._backlog = backlog_of(data_dir)
        self._known: bytes | None = None  # the file as this copy of the game last saw it
        self._unwritten: _Unwritten | None = None
        self._last_warning = ""
        self._warnings: deque[str] = deque()
        self._writer = ThreadPoolExecutor(1)
        self._queued: Future[None] | None = None

    @classmethod
    def open(
        cls, data_dir: Path, number: int, warn: Callable[[str], object], campaign: str = JOURNEY
    ) -> "SaveFile":
        """The one that still has something to write there, if any, so that play goes on from that."""
        waiting = backlog_of(data_dir).writers.get(save_path(data_dir, number, campaign))
        if isinstance(waiting, cls) and waiting._unwritten:
            waiting._warn = warn
            return waiting
        return cls(data_dir, number, warn, campaign)

    def read(self) -> Save | None:
        """None if there is no file. Raises `StorageError`."""
        if unwritten := self._unwritten:
            return unwritten.save
        self._known = files.read_if_there(self.path)
        return None if self._known is None else decode(self._known, self.path)

    def write(
        self, mods: tuple[str, ...], run: Run, battle: Record | None, *, played: bool, wait: bool
    ) -> Save:
        """A save that is not `played` only updates the clock and the tips, and gives way to any other copy.

        Flushing to a disk can outlast a frame. Without `wait` it is left to a thread, which keeps the
        order and finishes before the program exits; the next write tells of any fault.
        """
        save = Save(SAVE.number, min(max(0, time.time()), _LAST_DATE), mods, run, battle)
        if self.displaced:
            self._spares_due.append(self.displaced)
            self.displaced = None
        if wait:
            self._finish()
            self._backlog.catch_up()  # first, so that this stays the slot played last
            self._store(_Unwritten(save, played))
        else:
            self._queued = self._writer.submit(self._store, _Unwritten(save, played))
        self._tell()
        return save

    def flush(self) -> None:
        """Try again whatever could not be written."""
        self._finish()
        if self._unwritten:
            self._store(self._unwritten)
        self._tell()

    def delete(self) -> None:
        """The save and its backup; a spare then takes their place. Raises `StorageError`."""
        self._finish()
        for path in (files.backup_of(self.path), self.path):
            files.remove(path)
        self._known = self._unwritten = None
        self._spares_due.clear()
        self.take_back()

    def take_back(self) -> None:
        """Swap the save with the slot's first spare, if it has one. Raises `StorageError`."""
        self.flush()
        for spare in spares(self._data_dir, self.number, self._campaign)[:1]:
            if (current := files.read_if_there(self.path)) is not None:
                files.write_bytes(new_spare(self._data_dir, self.number, self._campaign), current)
            files.move(spare, self.path)

    def _finish(self) -> None:
        if self._queued:
            self._queued.result()

    def _tell(self) -> None:
        while self._warnings:
            self._warn(self._warnings.popleft())

    def _store(self, new: _Unwritten) -> None:
        played = new.played or bool(self._unwritten and self._unwritten.played)
        try:
            self._replace(new.save, played)
        except StorageError as error:
            self._unwritten = _Unwritten(replace(new.save, serial=self._next_serial()), played)
            self._backlog.writers[self.path] = self
            self._warn_once(explain(error))
        else:
            self._unwritten, self._last_warning = None, ""

    def _replace(self, save: Save, played: bool) -> None:
        found = files.read_if_there(self.path)
        own = found is not None and self._is_own(found)
        if not (own or played):
            return
        while self._spares_due:
            spare = msgspec.json.encode(self._spares_due[0])
            files.write_bytes(new_spare(self._data_dir, self.number, self._campaign), spare)
            self._spares_due.popleft()
        if found is not None and not own:
            self._step_aside()
            found = None
        if found is not None and self.damaged:
            files.set_aside(self.path)
        serial = self._next_serial() if played or found is None else _serial(found)
        data = msgspec.json.encode(replace(save, serial=serial))
        # What could not be played must not take the place of a backup that can.
        files.write_bytes(self.path, data, backup=not self.damaged and not self._is_spare())
        self._known, self.damaged = data, False

    def _is_own(self, found: bytes) -> bool:
        """Whether the file holds no progress that this copy has not seen."""
        if found == self._known or self._known is None:
            return found == self._known
        with contextlib.suppress(StorageError):
            theirs, ours = (SAVE.decode(data, self.path) for data in (found, self._known))
            return progress(theirs.run, theirs.battle) == progress(ours.run, ours.battle)
        return False

    def _step_aside(self) -> None:
        self._backlog.writers.pop(self.path, None)
        self._known = None
        for number in range(1, SLOTS + 1):
            path = save_path(self._data_dir, number, self._campaign)
            if not (path in self._backlog.writers or files.exists(path, files.backup_of(path))):
                self.number, self.path = number, path
                self._warn_once(
                    _("Another copy of Batalla is using this slot. Saving in slot {n}.", n=number)
                )
                return
        self.path = new_spare(self._data_dir, self.number, self._campaign)
        self._warn_once(
            _(
                "Another copy of Batalla is using this slot and none is free. Your game is saved beside "
                "it: choose “Take the slot back” in the list of saves."
            )
        )

    def _is_spare(self) -> bool:
        return self.path != save_path(self._data_dir, self.number, self._campaign)

    def _next_serial(self) -> int:
        serials = [0]
        for _campaign, _number, path in every_save(self._data_dir):
            if path != self.path:
                with contextlib.suppress(StorageError):
                    serials.append(_serial(files.read_bytes(path)))
        return max(serials) + 1

    def _warn_once(self, message: str) -> None:
        if message != self._last_warning:
            self._last_warning = message
            self._warnings.append(message)


@functools.lru_cache(2 * SLOTS)  # the other slots are looked at for every save, and seldom change
def _serial(data: bytes) -> int:
    try:
        return SAVE.decode(data, Path()).serial
    except StorageError:
        return 0
