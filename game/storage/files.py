"""Files, written so that a power cut or a second copy of the game loses nothing."""

import contextlib
import os
import re
import tempfile
import time
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path

# A battle's record repeats a mod's words for each fighter and phase, so it can far outgrow the mod.
MAX_BYTES = 128 * 2**20
_TOO_BIG = f"> {MAX_BYTES // 2**20} MB"
_TEMPORARY = re.compile(r"\..+\.(json|toml|replay|zip|bak|damaged-\d+)\.\w+\.tmp")
_LONGEST_WRITE = 60  # seconds


class Fault(Enum):
    DAMAGED = auto()
    NEWER = auto()
    OTHER_RULES = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()


class StorageError(Exception):
    """A file could not be read or written. `game.storage.messages.explain` tells it to the player."""

    def __init__(self, fault: Fault, path: Path, detail: str = "") -> None:
        super().__init__(f"{path}: {fault.name.lower()} {detail}")
        self.fault, self.path, self.detail = fault, path, detail

    def __reduce__(self) -> tuple[object, ...]:
        """A simulation's worker sends it home."""
        return StorageError, (self.fault, self.path, self.detail)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device would never end
            raise StorageError(Fault.UNREADABLE, path)
        with path.open("rb") as file:
            data = file.read(min(os.fstat(file.fileno()).st_size, MAX_BYTES) + 1)
    except OSError as error:
        raise StorageError(Fault.UNREADABLE, path, error.strerror or "") from error
    if len(data) > MAX_BYTES:
        raise StorageError(Fault.DAMAGED, path, _TOO_BIG)
    return data


def read_if_there(path: Path) -> bytes | None:
    try:
        return read_bytes(path)
    except StorageError as error:
        if isinstance(error.__cause__, (FileNotFoundError, NotADirectoryError)):
            return None
        raise


def exists(*paths: Path) -> bool:
    """Whether any of them does. Never raises."""
    return any(map(os.path.exists, paths))


def write_bytes(path: Path, data: bytes, *, backup: bool = False, any_size: bool = False) -> None:
    """Replace the file in one step. With `backup`, its old bytes go to `backup_of(path)` first."""
    if len(data) > MAX_BYTES and not any_size:  # it would take the place of a file that can be read
        raise StorageError(Fault.UNWRITABLE, path, _TOO_BIG)
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_leftovers(path.parent)
        if backup and path.is_file():
            _replace(backup_of(path), path.read_bytes())
        _replace(path, data)


def move(path: Path, to: Path) -> None:
    with _writing(path):
        path.replace(to)


def remove(path: Path) -> None:
    with _writing(path):
        path.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Copy a file that cannot be read to a name of its own, so that the next write does not destroy it."""
    data = read_bytes(path)
    number = 1
    while (kept := path.with_name(f"{path.name}.damaged-{number}")).exists() and read_bytes(kept) != data:
        number += 1
    write_bytes(kept, data)
    return kept


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(Fault.UNWRITABLE, path, error.strerror or "") from error


def _clear_leftovers(folder: Path) -> None:
    """The temporary files of a game that was killed. One dated in the future is as stale as an old one."""
    for path in folder.glob(".*.tmp"):
        with contextlib.suppress(OSError):
            if _TEMPORARY.fullmatch(path.name) and abs(time.time() - path.stat().st_mtime) > _LONGEST_WRITE:
                path.unlink()


def _replace(path: Path, data: bytes) -> None:
    try:
        _replace_once(path, data)
    except OSError:  # a virus scanner or a backup program may hold the file for an instant
        _replace_once(path, data)


def _replace_once(path: Path, data: bytes) -> None:
    # A name of its own, so that two copies of the game never write into one temporary file.
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            Path(name).unlink()
        raise
