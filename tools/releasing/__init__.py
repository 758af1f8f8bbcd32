"""The parts of tools/release.py and build.spec. They need only the standard library."""

import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools.start import ROOT

__all__ = ["DIST", "HOST", "PLATFORMS", "ROOT", "WORK", "ReleaseError", "require", "run"]

DIST = ROOT / "dist"
WORK = ROOT / "build"
PLATFORMS = ("linux", "windows", "macos")
HOST = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")

_SOURCES = {
    "objdump": "the package binutils",
    "strip": "the package binutils",
    "ldd": "the package libc-bin",
    "wine": "the packages wine and wine64",
    "wineserver": "the packages wine and wine64",
    "micromamba": "the Mamba project, at mamba.readthedocs.io",
}


class ReleaseError(Exception):
    """Its message is shown as it is."""


def require(*programs: str) -> None:
    """Name everything that is missing at once, before any slow work."""
    if missing := [name for name in programs if not shutil.which(name)]:
        raise ReleaseError(
            "\n".join(f"{name} is missing. It comes from {_SOURCES[name]}." for name in missing)
        )


def run(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> None:
    """Run in the checkout. Output goes through a pipe, because Python dies under Wine if it is a file."""
    with subprocess.Popen(
        command, cwd=ROOT, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        for line in process.stdout or ():
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    if process.returncode:
        raise ReleaseError(f"This failed with status {process.returncode}: {' '.join(map(str, command))}")
