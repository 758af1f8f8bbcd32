"""Writing mods: a zip to share, and a copy in the mods folder."""

import io
import os
import zipfile
from pathlib import Path

from game import packs, resources
from game.content.mod_files import mod_id
from game.content.mods import installed, mods_folder
from game.storage import files
from game.storage.files import Fault, StorageError

SCHEMA = resources.ASSETS / "mod.schema.json"


def pack(mod: Path, to: Path) -> None:
    """Zip a mod that has been checked. The same files give the same bytes. Raises `StorageError`."""
    packed = io.BytesIO()
    try:
        with packs.held_open(mod), zipfile.ZipFile(packed, "w") as archive:
            for entry in sorted(packs.entries(mod)):
                if not (entry.is_folder or entry.leads_out):
                    name = entry.path.relative_to(mod).as_posix().encode(errors="replace").decode()
                    member = zipfile.ZipInfo(name)
                    member.create_system, member.external_attr = 3, 0o100644 << 16  # a plain Unix file
                    with packs.open_file(entry.path) as file:
                        archive.writestr(member, file.read(), zipfile.ZIP_DEFLATED)
    except OSError as error:
        raise StorageError(Fault.UNREADABLE, mod, error.strerror or "") from error
    files.write_bytes(to, packed.getvalue(), any_size=True)  # a mod has limits of its own


def namesake(mod: Path, data_dir: Path) -> Path | None:
    """The installed mod that goes by the same name."""
    name = mod_id(mod).casefold()
    return next((each for each in installed(data_dir) if mod_id(each).casefold() == name), None)


def is_installed(mod: Path, data_dir: Path) -> bool:
    return any(os.path.realpath(each) == os.path.realpath(mod) for each in installed(data_dir))


def install(mod: Path, data_dir: Path) -> Path:
    """As a zip, in place of any earlier zip of it. Raises `StorageError`."""
    name = mod.name if packs.is_zip(mod) else f"{mod.name}.zip"
    pack(mod, to := namesake(mod, data_dir) or mods_folder(data_dir) / name)
    return to
