"""Replays: one gzipped JSON record to a file. The newest are kept, and any that the player pins."""

import contextlib
import gzip
import secrets
import zlib
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.rules import RULE_SETS, RULES_ID
from game.match import Record
from game.match.record import FORMAT
from game.match.soundness import check_sound
from game.storage import files
from game.storage.backlog import backlog_of
from game.storage.files import Fault, StorageError
from game.storage.formats import Format, only_adds
from game.storage.ledger import Ledger

SUFFIX = ".replay"
KEPT = 200
# The pin is in the name, so there is no index to damage and a copied folder keeps its pins.
_PINNED = ".pinned" + SUFFIX
_GZIP_WINDOW = 31


class Recorded(Struct, frozen=True):
    """The replays that this data folder recorded, oldest first. No name or date of a file can tell that."""

    format: int = 1
    stems: tuple[Annotated[str, Meta(pattern=r"^[\w-]+$")], ...] = ()


# Also of the battle inside a save. Format 2 has traits, which an older version would silently leave out.
RECORD = Format(Record, FORMAT, {1: only_adds})
RECORDED = Format(Recorded, 1)


def folder(data_dir: Path) -> Path:
    return data_dir / "replays"


def save(data_dir: Path, record: Record) -> Path:
    """Raises `StorageError`; the replay is then written with the next file that can be."""
    name = f"{datetime.now():%Y-%m-%d_%H-%M-%S-%f}_{record.setup.rules}_{secrets.token_hex(2)}{SUFFIX}"
    recording = Recording(data_dir, folder(data_dir) / name, record)
    backlog_of(data_dir).catch_up()  # first, because those battles are older
    recording.store()
    return recording.path


class Recording(Struct, frozen=True):
    """A replay on its way to the disk. One that cannot be written waits in the backlog."""

    data_dir: Path
    path: Path
    record: Record

    def store(self) -> None:
        try:
            write(self.path, self.record)
        except StorageError:
            backlog_of(self.data_dir).writers[self.path] = self
            raise
        self.stored()

    def stored(self) -> None:
        register = _register(self.data_dir)
        register.change(lambda old: replace(old, stems=(*old.stems, _stem(self.path))))
        _clear_oldest(self.data_dir, register)

    def flush(self) -> None:
        with contextlib.suppress(StorageError):
            self.store()


class Unlisted(Recording, frozen=True):
    """One that is kept elsewhere, by its own owner."""

    def stored(self) -> None:
        """It stays out of the register."""


def _register(data_dir: Path) -> Ledger[Recorded]:
    # Its faults are not worth a warning: without it, replays are only kept for longer.
    return Ledger(data_dir / "replays.json", RECORDED, lambda _error: None)


def _clear_oldest(data_dir: Path, register: Ledger[Recorded]) -> None:
    home, stems = folder(data_dir), register.value.stems
    unpinned = [path for stem in stems if files.exists(path := home / (stem + SUFFIX))]
    for path in unpinned[:-KEPT]:
        with contextlib.suppress(StorageError):
            files.remove(path)
    gone = {stem for stem in stems if not files.exists(home / (stem + SUFFIX), home / (stem + _PINNED))}
    register.change(lambda old: replace(old, stems=tuple(stem for stem in old.stems if stem not in gone)))


def _stem(path: Path) -> str:
    return path.name.removesuffix(_PINNED).removesuffix(SUFFIX)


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
        record = RECORD.decode(data, path)
        if record.setup.rules not in RULE_SETS and RULES_ID.fullmatch(record.setup.rules):
            raise StorageError(Fault.OTHER_RULES, path, record.setup.rules)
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
    """By date, except that those recorded here keep their true order among themselves."""
    dated = []
    with contextlib.suppress(OSError):
        for path in folder(data_dir).glob(f"*{SUFFIX}"):
            with contextlib.suppress(OSError):  # another copy of the game may just have cleared it
                dated.append((path.stat().st_mtime_ns, path))
    paths = [path for _, path in sorted(dated, reverse=True)]
    order = {stem: n for n, stem in enumerate(_register(data_dir).value.stems)}
    own = sorted((path for path in paths if _stem(path) in order), key=lambda path: order[_stem(path)])
    return [own.pop() if _stem(path) in order else path for path in paths]


def is_pinned(path: Path) -> bool:
    return path.name.endswith(_PINNED)


def pin(path: Path, pinned: bool = True) -> Path:
    """The file's new path. Raises `StorageError`."""
    renamed = path.with_name(_stem(path) + (_PINNED if pinned else SUFFIX))
    while renamed != path and files.exists(renamed):  # two friends' files may share a name
        renamed = path.with_name(f"{_stem(path)}_{secrets.token_hex(2)}{_PINNED if pinned else SUFFIX}")
    files.move(path, renamed)
    return renamed
