"""Where the game's files are, and which of them the active mods replace."""

import contextlib
import functools
from collections.abc import Iterable
from pathlib import Path

from game import packs

_PACKAGE = Path(__file__).resolve().parent
# Inside the package in a wheel or a frozen build; beside it in a checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

# Rigs and layer lists are trusted as baked, so a mod supplies only plain pictures and sounds.
MOD_SUFFIXES = (".png", ".ogg", ".wav")

_mods: list[Path] = []
_edition = 0


def lay_over(mods: Iterable[Path]) -> None:
    """Make these folders or zips, laid out like `assets/`, win over it; the last wins over the rest.

    Only the front end that owns the process calls this, once it has loaded the mods.
    """
    global _edition
    before, _mods[:] = bool(_mods), mods
    _edition += bool(before or _mods)
    _mod_files.cache_clear()


def edition() -> int:
    """Changes whenever the files may have: a key for what is made from them."""
    return _edition


def find(stem: str, *suffixes: str) -> Path | None:
    """The strongest file named `stem` plus one of the suffixes, such as `find("art/icons/fire", ".png")`.

    It may be in a zip, so open it with `game.packs`.
    """
    for files in reversed(_mod_files()):
        for suffix in suffixes:
            if suffix in MOD_SUFFIXES and (path := files.get(packs.plain_name(stem + suffix))):
                return path
    return find_own(stem, *suffixes)


def find_own(stem: str, *suffixes: str) -> Path | None:
    """Among the game's own files."""
    for suffix in suffixes:
        with contextlib.suppress(OSError, ValueError):
            if (path := ASSETS / f"{stem}{suffix}").is_file():
                return path
    return None


def mod_files() -> list[tuple[str, Path]]:
    """Those of the mods in effect, each with its plain name, from the weakest to the strongest."""
    return [each for files in _mod_files() for each in files.items()]


@functools.cache
def _mod_files() -> list[dict[str, Path]]:
    listed = []
    for mod in _mods:
        with contextlib.suppress(OSError):  # gone since it was checked
            listed.append(packs.by_name(mod, packs.entries(mod)))
    return listed
