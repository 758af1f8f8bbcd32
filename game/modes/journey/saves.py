"""The three save slots. Whatever goes wrong, no file that held a journey is lost unasked."""

import contextlib
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.content import Content
from game.content.words import printable
from game.match import Record
from game.match.soundness import check_sound
from game.modes.journey import fitting
from game.storage import files
from game.storage.files import Fault, StorageError
from game.storage.messages import explain
from game.storage.run import Run, RunStage
from game.text.lines import listed
from game.text.translate import _

FORMAT = 1
SLOTS = 3
_MOST_NAMED = 5


class Save(Struct, frozen=True):
    format: int
    saved_at: Annotated[float, Meta(ge=0, le=2**33)]  # seconds since 1970
    mods: tuple[str, ...]
    run: Run
    battle: Record | None = None


class SaveSlot:
    """One slot, read when it is made.

    `save` is what it holds, if that can be played. Otherwise `problem` says why not (it is empty for an
    empty slot), and `offer` may hold a save to go on from instead, which `offer_label` names.
    """

    def __init__(self, data_dir: Path, number: int, content: Content, warn: Callable[[str], object]) -> None:
        self.number = number
        self.save: Save | None = None
        self.problem = ""
        self.offer: Save | None = None
        self.offer_label = ""
        self._data_dir, self._content, self._warn = data_dir, content, warn
        self._known: bytes | None = None  # the file as this copy of the game last saw it
        self._last_warning = ""
        self._warnings: deque[str] = deque()
        self._writer = ThreadPoolExecutor(1)
        self._queued: Future[None] | None = None
        self._read()

    @property
    def path(self) -> Path:
        return self._data_dir / "saves" / f"journey-{self.number}.json"

    @property
    def empty(self) -> bool:
        return not self.save and not self.problem

    def write(self, run: Run, battle: Record | None, *, wait: bool = True) -> None:
        """Faults go to `warn`, each once, and always on the caller's thread.

        Flushing to a disk can outlast a frame. Without `wait` it is left to a thread, which keeps the
        order and finishes before the program exits; the next write tells of any fault.
        """
        save = Save(FORMAT, time.time(), self._content.mods, run, battle)
        if wait:
            if self._queued:
                self._queued.result()
            self._store(save)
        else:
            self._queued = self._writer.submit(self._store, save)
        while self._warnings:
            self._warn(self._warnings.popleft())

    def delete(self) -> None:
        """The save and its backup, once the player has confirmed. Raises `StorageError`."""
        try:
            for path in (self.path, files.backup_of(self.path)):
                path.unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(Fault.UNWRITABLE, self.path, error.strerror or "") from error
        self._known, self.save, self.problem, self.offer = None, None, "", None

    def _store(self, save: Save) -> None:
        data = msgspec.json.encode(save)
        try:
            if self._on_disk() not in (self._known, None) and not self._move_to_free_slot():
                self._warn_once(
                    _("Another copy of Batalla is using this slot and none is free, so this one cannot save.")
                )
                return
            if self.problem and self._known is not None:
                files.set_aside(self.path)
            # What could not be played must not take the place of a backup that can.
            files.write_bytes(self.path, data, backup=not self.problem)
        except StorageError as error:
            self._warn_once(explain(error))
            return
        self._known, self.save, self.problem, self.offer, self._last_warning = data, save, "", None, ""

    def _on_disk(self) -> bytes | None:
        try:
            return files.read_bytes(self.path)
        except StorageError as error:
            if isinstance(error.__cause__, (FileNotFoundError, NotADirectoryError)):
                return None
            raise

    def _read(self) -> None:
        try:
            self._known = self._on_disk()
            if self._known is None:
                return
            save = _decode(self._known, self.path)
        except StorageError as error:
            fault = explain(error, detail=error.fault is not Fault.DAMAGED)
            self.problem = _("{fault} The file has been kept.", fault=fault)
            self._offer_backup()
            return
        mods = [printable(name) for name in save.mods if name not in self._content.mods]
        records = fitting.missing(self._content, save.run)
        if mods:
            self.problem = _("This save needs a mod that is missing or off: {mods}.", mods=listed(mods))
        elif records:
            names = printable(listed(records[:_MOST_NAMED]))
            self.problem = _("This save needs content that is no longer here: {names}.", names=names)
        if records:
            return
        if mods:
            self.offer, self.offer_label = self._fitted(save), _("Play without the mod")
        else:
            self.save = self._fitted(save)

    def _offer_backup(self) -> None:
        path = files.backup_of(self.path)
        with contextlib.suppress(StorageError):
            save = _decode(files.read_bytes(path), path)
            if not fitting.missing(self._content, save.run):
                self.offer, self.offer_label = self._fitted(save), _("Load the backup")

    def _fitted(self, save: Save) -> Save:
        run = fitting.fit(self._content, save.run)
        return msgspec.structs.replace(
            save, run=run, battle=save.battle if run.stage is RunStage.FIGHTING else None
        )

    def _move_to_free_slot(self) -> bool:
        free = next((slot for slot in slots(self._data_dir, self._content, self._warn) if slot.empty), None)
        if free:
            self.number, self._known, self.problem = free.number, None, ""
            self._warn_once(
                _("Another copy of Batalla is using this slot. Saving in slot {n}.", n=free.number)
            )
        return free is not None

    def _warn_once(self, message: str) -> None:
        if message != self._last_warning:
            self._last_warning = message
            self._warnings.append(message)


def slots(data_dir: Path, content: Content, warn: Callable[[str], object]) -> list[SaveSlot]:
    return [SaveSlot(data_dir, number, content, warn) for number in range(1, SLOTS + 1)]


def latest(among: list[SaveSlot]) -> SaveSlot | None:
    """The slot for Continue: the one saved last of those that can be played and are not finished."""
    unfinished = [(s.save.saved_at, s) for s in among if s.save and s.save.run.stage is not RunStage.ENDED]
    return max(unfinished, key=lambda pair: pair[0])[1] if unfinished else None


def _decode(data: bytes, path: Path) -> Save:
    save = files.decode_json(data, path, Save, FORMAT)
    try:
        fitting.check_whole(save.run, save.battle)
        if save.battle:
            check_sound(save.battle)
    except ValueError as error:
        raise StorageError(Fault.DAMAGED, path, str(error)) from error
    return save
