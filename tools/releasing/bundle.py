"""What goes into the frozen folder, and what stays out."""

import shutil
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PureWindowsPath

from game import __version__
from tools.releasing import HOST, ROOT, licences, run

# Optional imports of the game's packages and of Python, which would be bundled wherever they are installed.
UNUSED_MODULES = [
    *(
        "numpy",
        "PIL",
        "setuptools",
        "pkg_resources",
        "typing_extensions",
        "IPython",
        "attr",
        "yaml",
    ),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "sqlite3"),
    *("pygments", "markdown_it"),  # rich needs them only for source code and Markdown
    *("tkinter", "readline", "curses", "_curses"),
]
# What a bot or a rule set is likely to import, whether the game does or not.
FOR_BOTS = [
    *("__future__", "array", "bisect", "collections", "copy", "csv", "dataclasses", "decimal", "fractions"),
    *("functools", "heapq", "itertools", "json", "math", "pickle", "pprint", "queue", "random", "statistics"),
    "string",
]
_LEFT_OUT = (
    # Every desktop has these, and an old copy in the bundle would break a newer graphics driver.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*"),
    # Part of Windows 10 and later.
    *("ucrtbase.dll", "api-ms-win-*"),
    # pygame's MIDI ports and its fallback font.
    *("portmidi.dll", "freesansbold.ttf"),
)
_HERE = Path(__file__).parent


def game_modules() -> list[str]:
    """All of them, because PyInstaller cannot see those that are imported by name, such as the commands."""
    sources = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(path.parts) for path in sources if not path.name.startswith("__"))


def is_shipped(path: str) -> bool:
    name = PureWindowsPath(path).name.lower()  # it splits at either slash
    return not any(fnmatch(name, pattern) for pattern in _LEFT_OUT)


def strip_python(folder: Path) -> None:
    """A Linux Python built from source keeps its debugging symbols, which would be a fifth of the archive."""
    libraries = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python*/lib-dynload/*.so")]
    # GNU strip corrupts a library that BOLT has optimised, as it has in the Pythons that uv installs.
    if plain := [path for path in libraries if b".bolt." not in path.read_bytes()]:
        run(["strip", "--strip-debug", *plain])


def hold_app(folder: Path, app: Path) -> None:
    """On macOS the folder holds the app, which has its own copy of everything."""
    shutil.rmtree(folder)
    folder.mkdir()
    app.rename(folder / app.name)
    (folder / "batalla-cli").symlink_to(Path(app.name, "Contents", "MacOS", "batalla-cli"))


def furnish(folder: Path, modules: Iterable[str], platform: str = HOST) -> None:
    """Add what lies beside the two programs."""
    (folder / "VERSION.txt").write_text(f"{__version__}\n")
    shutil.copyfile(_HERE / "README.txt", folder / "README.txt")
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")
    icon = ".ico" if platform == "windows" else ".png"
    shutil.copyfile(ROOT / "assets" / "art" / f"app{icon}", folder / f"batalla{icon}")
    shutil.copytree(ROOT / "examples", folder / "examples")
    licences.gather(folder / "licenses", modules)
    if platform == "linux":
        for source in (_HERE / "linux").iterdir():
            Path(shutil.copyfile(source, folder / source.name)).chmod(0o755)
