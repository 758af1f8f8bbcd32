"""Where the project's sample files are."""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CASES = sorted((ROOT / "tests" / "cases").glob("*.toml"))
STORED = ROOT / "tests" / "storage" / "stored"
EXAMPLE_MOD = ROOT / "examples" / "mods" / "bog_toad"


def install_example(data_dir):
    return shutil.copytree(EXAMPLE_MOD, data_dir / "mods" / EXAMPLE_MOD.name)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path
