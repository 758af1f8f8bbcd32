"""Where the game's files are, and which of them the active mods replace."""

from collections.abc import Iterable
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Inside the package in a wheel or a frozen build; beside it in a checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

# Rigs and layer lists are trusted as baked, so a mod supplies only plain pictures and sounds.
MOD_SUFFIXES = (".png", ".ogg", ".wav")

_mod_folders: list[Path] = []


def lay_over(mod_folders: Iterable[Path]) -> None:
    """Make these folders, laid out like `assets/`, win over it; the last wins over the rest.

    Only the front end that owns the process calls this, once it has loaded the mods.
    """
    _mod_folders[:] = mod_folders


def folders() -> list[Path]:
    """Every folder that holds assets, from the weakest to the strongest."""
    return [ASSETS, *_mod_folders]


def find(stem: str, *suffixes: str) -> Path | None:
    """The strongest file named `stem` plus one of the suffixes, such as `find("art/icons/fire", ".png")`.

    Give pygame its `bytes`: as text, pygame cannot open a path that is not UTF-8.
    """
    for folder in reversed(folders()):
        for suffix in suffixes:
            path = folder / f"{stem}{suffix}"
            if (folder is ASSETS or suffix in MOD_SUFFIXES) and _is_file_in(path, folder):
                return path
    return None


def _is_file_in(path: Path, folder: Path) -> bool:
    try:
        return path.is_file() and (folder is ASSETS or path.resolve().is_relative_to(folder.resolve()))
    except (OSError, ValueError):
        return False
