"""Replays: one gzipped JSON record to a file. The newest are kept, and any that the player pins."""

import contextlib
import gzip
import secrets
import zlib
from datetime import datetime
from pathlib import Path

import msgspec

from game.match import Record
from game.match.record import FORMAT
from game.match.soundness import check_sound
from game.storage import files
from game.storage.files import Fault, StorageError

SUFFIX = ".replay"
KEPT = 200
# The pin is in the name, so there is no index to damage and a copied folder keeps its pins.
_PINNED = ".pinned" + SUFFIX
_GZIP_WINDOW = 31


def folder(data_dir: Path) -> Path:
    return data_dir / "replays"


def save(data_dir: Path, record: Record) -> Path:
    """Raises `StorageError`."""
    name = f"{datetime.now():%Y-%m-%d_%H-%M-%S-%f}_{record.setup.rules}_{secrets.token_hex(2)}{SUFFIX}"
    path = folder(data_dir) / name
    write(path, record)
    # Only files that the game named are cleared; a friend's replay put here stays.
    own = [each for each in newest_first(data_dir) if each.match("????-??-??_*_*") and not is_pinned(each)]
    for old in own[KEPT:]:
        with contextlib.suppress(OSError):
            old.unlink()
    return path


def write(path: Path, record: Record) -> None:
    files.write_bytes(path, encode(record))


def encode(record: Record) -> bytes:
    return gzip.compress(msgspec.json.encode(record), mtime=0)


def load(path: Path) -> Record:
    """A record that is safe to watch. Raises `StorageError`."""
    data = files.read_bytes(path)
    try:
        unpacker = zlib.decompressobj(_GZIP_WINDOW)
        data = unpacker.decompress(data, files.MAX_BYTES)
        if not unpacker.eof or unpacker.unused_data:
            raise StorageError(Fault.DAMAGED, path)
        record = files.decode_json(data, path, Record, FORMAT)
        check_sound(record)
    except (zlib.error, ValueError) as error:
        raise StorageError(Fault.DAMAGED, path, str(error)) from error
    return record


def is_replay(path: Path) -> bool:
    """By its name or, if it has been renamed, by its first bytes."""
    with contextlib.suppress(StorageError):
        return path.suffix.lower() == SUFFIX or files.read_bytes(path).startswith(b"\x1f\x8b")
    return False


def newest_first(data_dir: Path) -> list[Path]:
    dated = []
    with contextlib.suppress(OSError):
        for path in folder(data_dir).glob(f"*{SUFFIX}"):
            with contextlib.suppress(OSError):  # another copy of the game may just have cleared it
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def is_pinned(path: Path) -> bool:
    return path.name.endswith(_PINNED)


def pin(path: Path, pinned: bool = True) -> Path:
    """The file's new path. Raises `StorageError`."""
    stem = path.name.removesuffix(_PINNED).removesuffix(SUFFIX)
    try:
        return path.rename(path.with_name(stem + (_PINNED if pinned else SUFFIX)))
    except OSError as error:
        raise StorageError(Fault.UNWRITABLE, path, error.strerror or "") from error
