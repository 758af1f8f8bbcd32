"""Where the project's sample files are."""

import shutil
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CASES = sorted((ROOT / "tests" / "cases").glob("*.toml"))
STORED = ROOT / "tests" / "storage" / "stored"
EXAMPLE_MOD = ROOT / "examples" / "mods" / "bog_toad"


def install_example(data_dir):
    return shutil.copytree(EXAMPLE_MOD, data_dir / "mods" / EXAMPLE_MOD.name)


def files_of(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def pack(path, files):
    """Write a mod from {name: bytes or text}: a zip if `path` is named as one, else a folder."""
    files = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
    else:
        for name, data in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(data)
    return path


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path
