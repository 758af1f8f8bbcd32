"""A small file that is changed by edits, such as the scores."""

import contextlib
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from game.storage import files
from game.storage.backlog import backlog_of
from game.storage.files import Fault, StorageError
from game.storage.formats import Format
from game.storage.lock import locked

T = TypeVar("T", bound=Struct)


class Ledger(Generic[T]):
    """Never raises: faults go to `warn`, and play goes on with `value`.

    An edit waits until it has been written, and is always laid over the file as it is by then. So neither a
    failed write nor another running copy of the game loses one. Reading writes nothing.
    """

    backed_up = True

    def __init__(self, path: Path, form: Format[T], warn: Callable[[StorageError], None]) -> None:
        self._path, self._form, self._warn = path, form, warn
        self._backlog = backlog_of(path.parent)
        self._edits = self._backlog.edits.setdefault(path, [])
        self._told: Fault | None = None
        self._stored = form.kind()
        self._read()

    def change(self, edit: Callable[[T], T]) -> None:
        self._edits.append(edit)
        if self.flush():  # or else the rest would most likely fail too
            self._backlog.catch_up()

    def flush(self) -> bool:
        """Whether the file now holds every edit."""
        try:
            with locked(self._path):
                fault = self._read()
                if fault not in (Fault.NEWER, Fault.UNREADABLE):  # such a file may hold what this one lacks
                    if self.value != self._stored:
                        self._write(damaged=fault is Fault.DAMAGED)
                    self._edits.clear()
        except StorageError as error:
            self._apply_edits()
            self._tell(error)
        if self._edits:
            self._backlog.writers[self._path] = self
        return not self._edits

    def _decode(self, data: bytes) -> tuple[T, StorageError | None]:
        """The record, and what was wrong if only part of it could be read. Raises `StorageError`."""
        return self._form.decode(data, self._path), None

    def _encode(self, value: T) -> bytes:
        return msgspec.json.encode(value)

    def _read(self) -> Fault | None:
        try:
            data, error = files.read_if_there(self._path), None
            if data is None:
                self._read_backup()
            else:
                self._stored, error = self._decode(data)
        except StorageError as refusal:
            error = refusal
            self._read_backup()
        self._apply_edits()
        if error:
            self._tell(error)
        return error.fault if error else None

    def _apply_edits(self) -> None:
        self.value: T = reduce(lambda value, edit: edit(value), self._edits, self._stored)

    def _read_backup(self) -> None:
        if self.backed_up:
            with contextlib.suppress(StorageError):
                self._stored, _ = self._decode(files.read_bytes(files.backup_of(self._path)))

    def _write(self, damaged: bool) -> None:
        if damaged:
            files.set_aside(self._path)
        data = self._encode(self.value)
        files.write_bytes(self._path, data)
        self._stored, self._told = self.value, None
        if self.backed_up:
            # A twin rather than the version before, so that falling back on it loses nothing.
            with contextlib.suppress(StorageError):
                files.write_bytes(files.backup_of(self._path), data)

    def _tell(self, error: StorageError) -> None:
        if error.fault is not self._told:
            self._told = error.fault
            self._warn(error)
