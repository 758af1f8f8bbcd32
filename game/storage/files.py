"""Versioned JSON files, written so that a power cut or a second copy of the game loses nothing."""

import contextlib
import os
import tempfile
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")
MAX_BYTES = 16 * 2**20


class Fault(Enum):
    DAMAGED = auto()
    NEWER = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()


class StorageError(Exception):
    """A file could not be read or written. `game.storage.messages.explain` tells it to the player."""

    def __init__(self, fault: Fault, path: Path, detail: str = "") -> None:
        super().__init__(f"{path}: {fault.name.lower()} {detail}")
        self.fault, self.path, self.detail = fault, path, detail


class _Header(msgspec.Struct):
    format: int


def default_data_dir() -> Path:
    import platformdirs

    return platformdirs.user_data_path("Batalla", appauthor=False, roaming=True)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device would never end
            raise StorageError(Fault.UNREADABLE, path)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise StorageError(Fault.UNREADABLE, path, error.strerror or "") from error
    if len(data) > MAX_BYTES:
        raise StorageError(Fault.DAMAGED, path, f"> {MAX_BYTES // 2**20} MB")
    return data


def read_json(path: Path, kind: type[T], newest_format: int) -> T:
    """Read a record whose `format` field is at most `newest_format`."""
    return decode_json(read_bytes(path), path, kind, newest_format)


def decode_json(data: bytes, path: Path, kind: type[T], newest_format: int) -> T:
    try:
        if msgspec.json.decode(data, type=_Header).format > newest_format:
            raise StorageError(Fault.NEWER, path)
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise StorageError(Fault.DAMAGED, path, str(error)) from error


def write_json(path: Path, record: msgspec.Struct, *, backup: bool = False) -> None:
    write_bytes(path, msgspec.json.encode(record), backup=backup)


def write_bytes(path: Path, data: bytes, *, backup: bool = False) -> None:
    """Replace the file in one step. With `backup`, its old bytes go to `backup_of(path)` first."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if backup and path.is_file():
            _replace(backup_of(path), path.read_bytes())
        _replace(path, data)
    except OSError as error:
        raise StorageError(Fault.UNWRITABLE, path, error.strerror or "") from error


def set_aside(path: Path) -> Path:
    """Copy a file that cannot be read to a name of its own, so that the next write does not destroy it."""
    data = read_bytes(path)
    number = 1
    while (kept := path.with_name(f"{path.name}.damaged-{number}")).exists() and read_bytes(kept) != data:
        number += 1
    write_bytes(kept, data)
    return kept


def _replace(path: Path, data: bytes) -> None:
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
