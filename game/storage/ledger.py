"""A small file that is only ever added to, such as the scores."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct

from game.storage import files
from game.storage.files import Fault, StorageError

T = TypeVar("T", bound=Struct)


class Ledger(Generic[T]):
    """Never raises: faults go to `warn`, and play goes on with what is in memory."""

    def __init__(
        self, path: Path, kind: type[T], newest_format: int, warn: Callable[[StorageError], None]
    ) -> None:
        self._path, self._kind, self._newest_format, self._warn = path, kind, newest_format, warn
        self._in_step = True  # with the file; if not, writing would lose something
        self.value = kind()
        self._read()

    def change(self, edit: Callable[[T], T]) -> None:
        # Reading first keeps what another running copy of the game has added.
        if self._in_step:
            self._read()
        self.value = edit(self.value)
        if self._in_step:
            try:
                files.write_json(self._path, self.value, backup=True)
            except StorageError as error:
                self._in_step = False
                self._warn(error)

    def _read(self) -> None:
        try:
            if self._path.exists():
                self.value = files.read_json(self._path, self._kind, self._newest_format)
        except OSError as error:
            self._in_step = False
            self._warn(StorageError(Fault.UNREADABLE, self._path, error.strerror or ""))
        except StorageError as error:
            self._warn(error)
            self._in_step = error.fault is Fault.DAMAGED and self._fall_back()

    def _fall_back(self) -> bool:
        """Keep the damaged file under another name, and put the backup, or what is known, in its place."""
        with contextlib.suppress(StorageError):
            self.value = files.read_json(files.backup_of(self._path), self._kind, self._newest_format)
        try:
            files.set_aside(self._path)
            files.write_json(self._path, self.value)
        except StorageError:
            return False
        return True
