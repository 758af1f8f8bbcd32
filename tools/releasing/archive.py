"""Release archives: their names, packing and unpacking."""

import platform as host
import shutil
import tarfile
import zipfile
from pathlib import Path

from game import __version__
from tools.releasing import HOST, ReleaseError

MEGABYTE = 1_000_000
LARGEST = 70 * MEGABYTE


def path(platform: str, folder: Path) -> Path:
    machine = host.machine().lower().replace("amd64", "x86_64") if platform == HOST else "x86_64"
    # Only a tar keeps the links and the permissions that the other two need.
    suffix = "zip" if platform == "windows" else "tar.gz"
    return folder / f"Batalla-{__version__}-{platform}-{machine}.{suffix}"


def pack(folder: Path, archive: Path, largest: int = LARGEST) -> Path:
    archive.parent.mkdir(parents=True, exist_ok=True)
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            for file in sorted(folder.rglob("*")):
                zipped.write(file, file.relative_to(folder.parent))
    else:
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(folder, folder.name, filter=_ownerless)
    size = archive.stat().st_size
    if size > largest:
        archive.unlink()
        raise ReleaseError(
            f"{archive.name} would be {size / MEGABYTE:.1f} MB, over the limit of {largest / MEGABYTE:g} MB."
        )
    return archive


def unpack(archive: Path, folder: Path) -> Path:
    """The game's folder, inside `folder`."""
    if not archive.is_file():
        raise ReleaseError(f"There is no {archive}. Build it first.")
    if archive.suffix == ".zip":
        shutil.unpack_archive(archive, folder)
    else:
        with tarfile.open(archive) as tar:
            tar.extraction_filter = getattr(tarfile, "data_filter", None)  # new in Python 3.11.4
            tar.extractall(folder)
    return folder / "Batalla"


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
