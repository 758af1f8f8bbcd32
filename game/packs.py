"""The files of a mod, which is a folder or a zip.

A file in a zip has the path that it would have if the zip were a folder, such as `toad.zip/art/app.png`.
"""

import contextlib
import errno
import io
import os
import stat
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # it is imported on first use, which keeps the launch short
    from zipfile import ZipFile, ZipInfo

AREAS = ("art", "audio", "locale")
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1  # among a zip entry's flags


class DamagedZip(OSError):
    pass


class UnusualZip(OSError):
    """It has a password, or a rare kind of compression."""


class Entry(NamedTuple):
    path: Path
    size: int = 0  # unpacked
    is_folder: bool = False
    leads_out: bool = False  # a link, or a name such as `../x`


class _Archive(NamedTuple):
    file: "ZipFile"
    members: dict[tuple[str, ...], "ZipInfo"]


_held: dict[Path, _Archive] = {}


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 (it never raises)


def zip_of(path: Path) -> Path | None:
    """The zip that a path leads into."""
    return next(filter(is_zip, path.parents), None)


def plain_name(name: str) -> str:
    """The same for every spelling that Windows or macOS takes for one name."""
    return unicodedata.normalize("NFC", name).casefold()


def entries(mod: Path) -> Iterator[Entry]:
    """Lazily, so that a caller with a limit can stop. Hidden files are left out. Raises `OSError`."""
    return _zip_entries(mod) if is_zip(mod) else _folder_entries(mod)


def by_name(mod: Path, found: Iterable[Entry]) -> dict[str, Path]:
    """Its files by plain name, such as `art/figures/toad.png`, less any folders that wrap the whole mod."""
    paths = sorted(entry.path for entry in found if not (entry.is_folder or entry.leads_out))
    names = {path: plain_name(path.relative_to(mod).as_posix()).split("/") for path in paths}
    homes = [home for parts in names.values() if (home := _home(parts)) is not None]
    root = os.path.commonprefix(homes)  # noqa: RUF071 (they are lists of names)
    return {
        "/".join(parts[len(root) :] if parts[: len(root)] == root else parts): path
        for path, parts in names.items()
    }


@contextlib.contextmanager
def open_file(path: Path) -> Iterator[IO[bytes]]:
    """Raises `OSError`, for a damaged zip too."""
    if not (mod := zip_of(path)):
        with path.open("rb") as file:
            yield file
        return
    with _archive(mod) as archive:
        if not (member := archive.members.get(path.relative_to(mod).parts)):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        with _damage_told(), archive.file.open(member) as packed:
            yield packed


def source(path: Path) -> bytes | io.BytesIO:
    """For loading a picture. As text, pygame cannot open a path that is not UTF-8."""
    if not zip_of(path):
        return bytes(path)
    with open_file(path) as file:
        return io.BytesIO(file.read())


@contextlib.contextmanager
def on_disk(path: Path) -> Iterator[bytes]:
    """For the mixer, which would deadlock if it had to wait for Python's lock to read a file."""
    if not zip_of(path):
        yield bytes(path)
        return
    import tempfile

    with tempfile.TemporaryDirectory(prefix="batalla-", ignore_cleanup_errors=True) as folder:
        copy = Path(folder, "sound")
        with open_file(path) as file:
            copy.write_bytes(file.read())
        yield bytes(copy)


@contextlib.contextmanager
def held_open(mod: Path) -> Iterator[None]:
    """For many reads in a row. Otherwise a zip is closed after each, or Windows would not let it be moved."""
    if mod in _held or not is_zip(mod):
        yield
        return
    with _archive(mod) as _held[mod]:
        try:
            yield
        finally:
            del _held[mod]


def _home(parts: list[str]) -> list[str] | None:
    """The deepest folder that can be the mod's own, going by one file; None if the file tells nothing."""
    area = next((n for n, part in enumerate(parts[:-1]) if part in AREAS), None)
    return parts[:area] if area is not None else parts[:-1] if parts[-1].endswith(".toml") else None


def is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _LITTER


def _folder_entries(mod: Path) -> Iterator[Entry]:
    pending = [mod]
    while pending:
        with os.scandir(pending.pop()) as listing:
            for entry in listing:
                if is_litter(entry.name):
                    continue
                path = Path(entry.path)
                if entry.is_symlink():
                    yield Entry(path, leads_out=True)
                elif entry.is_dir():
                    pending.append(path)
                    yield Entry(path, is_folder=True)
                else:
                    yield Entry(path, entry.stat().st_size)


def _zip_entries(mod: Path) -> Iterator[Entry]:
    with _archive(mod) as archive:
        members = archive.members
    for parts, member in members.items():
        path = mod.joinpath(*parts)
        if ".." in parts or stat.S_ISLNK(member.external_attr >> 16):
            yield Entry(path, leads_out=True)
        elif parts and not any(map(is_litter, parts)):
            yield Entry(path, member.file_size, member.filename.endswith(("/", "\\")))


@contextlib.contextmanager
def _archive(mod: Path) -> Iterator[_Archive]:
    import zipfile

    if held := _held.get(mod):
        yield held
        return
    with _damage_told():
        file = zipfile.ZipFile(mod)
    with file:
        for member in file.infolist():
            # The other methods are not in the packaged game, and unpack with no bound on memory.
            if member.flag_bits & _ENCRYPTED or member.compress_type not in (
                zipfile.ZIP_STORED,
                zipfile.ZIP_DEFLATED,
            ):
                raise UnusualZip(errno.EIO, member.filename)
        yield _Archive(file, {_parts(member): member for member in file.infolist()})


@contextlib.contextmanager
def _damage_told() -> Iterator[None]:
    import zipfile

    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise DamagedZip(errno.EIO, str(error)) from error


def _parts(member: "ZipInfo") -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & _UTF8_NAMES:
        with contextlib.suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    # Some Windows tools part folders with backslashes. A drive, such as `C:`, leads out as `..` does.
    parts = name.replace("\\", "/").split("/")
    return tuple(".." if part[1:2] == ":" else part for part in parts if part not in ("", "."))
