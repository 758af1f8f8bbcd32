"""A Windows Python under Wine, kept in build/wine, so that Linux can build and try the Windows release."""

import contextlib
import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from tools.releasing import WORK, run

FOLDER = WORK / "wine"
_PYTHON = FOLDER / "python"
_VERSION = "3.11"  # on 3.12, PyInstaller aborts under Wine 8

ENVIRONMENT = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEARCH": "win64",
    "WINEDEBUG": "-all",
    # No offer to download Mono or Gecko, no debugger waiting on a crash, no entries in the user's menu.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d;winemenubuilder.exe=d",
    "LC_ALL": "C.UTF-8",  # Wine reads file names in the locale's encoding
}


def install_python(uv: Sequence[str | Path]) -> None:
    """Python, with the game's packages and those of the `dev` extra."""
    if not (_PYTHON / "python.exe").exists():
        where = ["--root-prefix", str(FOLDER / "mamba"), "--prefix", str(_PYTHON)]
        what = ["--platform=win-64", "--override-channels", "--channel=conda-forge", f"python={_VERSION}"]
        run(["micromamba", "create", "--quiet", "--yes", *where, *what])
    target = ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={_VERSION}"]
    target.append(f"--target={_PYTHON / 'Lib' / 'site-packages'}")
    run([*uv, "pip", "install", "-q", "--only-binary=:all:", *target, "-r", "pyproject.toml", "--extra=dev"])


@contextlib.contextmanager
def session() -> Iterator[None]:
    """Windows 10 is up inside the block, and nothing of it is left running after."""
    environment = os.environ | ENVIRONMENT
    FOLDER.mkdir(parents=True, exist_ok=True)
    try:
        # Wine's services start here, with no pipe of ours to hold open.
        for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            subprocess.run(
                ["wine", *command], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], env=environment)  # only this prefix's server


def run_python(arguments: Sequence[str]) -> None:
    # Without this path, PyInstaller leaves Python's own DLLs out, and only warns.
    search = {"WINEPATH": f"Z:{_PYTHON};Z:{_PYTHON / 'Library' / 'bin'}"}
    run(["wine", _PYTHON / "python.exe", *arguments], os.environ | ENVIRONMENT | search)
