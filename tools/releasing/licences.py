"""The licences of everything in a bundle."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools.releasing import ROOT, ReleaseError

# pygame-ce's wheels carry no licences for the libraries in them, so the texts are kept here.
NOTICES = Path(__file__).with_name("notices")
# How a shared library's name starts, without "lib", and the notice that covers it.
LIBRARIES = {
    **{name: name for name in ("sdl2_image", "sdl2_mixer", "sdl2_ttf", "sdl2", "freetype", "harfbuzz")},
    **{
        name: name
        for name in ("opusfile", "opus", "flac", "mpg123", "fluidsynth", "sndfile", "wavpack", "xmp")
    },
    **{name: name for name in ("jpeg", "png", "tiff", "webp", "brotli", "zlib", "expat", "ffi", "vcruntime")},
    "ogg": "ogg-vorbis",
    "vorbis": "ogg-vorbis",
    "sharpyuv": "webp",
    "z.": "zlib",
    "python": "python-incorporated",
    "mpdec": "python-incorporated",
}
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|AUTHORS|LGPL)[^/]*(?<!\.py)(?<!\.pyc)$")
_SHARED_LIBRARY = re.compile(r"^lib.*\.so[.\d]*$|\.dll$|\.dylib$", re.IGNORECASE)


def gather(folder: Path, modules: Iterable[str]) -> None:
    """Write the licences of Python, of the packages that own `modules`, of the libraries and the fonts."""
    shutil.copytree(NOTICES, folder / "libraries")
    _copy((ROOT / "assets" / "fonts").glob("*.txt"), folder / "fonts")
    _copy([_python_licence()], folder / f"python-{sys.version.split()[0]}")
    owners = metadata.packages_distributions()
    # PyInstaller's loader is part of both programs.
    packages = {module.partition(".")[0] for module in [*modules, "PyInstaller"]} - {"game"}
    for name in {name for package in packages for name in owners.get(package, ())}:
        package = metadata.distribution(name)
        texts = [Path(file.locate()) for file in package.files or () if _LICENCE_FILE.match(file.name)]
        if not texts:
            raise ReleaseError(f"The package {name} is bundled, but it has no licence file.")
        _copy(texts, folder / "packages" / f"{name}-{package.version}")


def check(bundle: Path) -> None:
    """Refuse a bundle with a shared library that no notice covers."""
    libraries = {path.name for path in bundle.rglob("*") if _SHARED_LIBRARY.search(path.name)}
    unknown = [
        name for name in libraries if not name.lower().removeprefix("lib").startswith(tuple(LIBRARIES))
    ]
    if unknown:
        raise ReleaseError(
            f"No licence is known for {', '.join(sorted(unknown))}. Add each text to {NOTICES} and its "
            "name to LIBRARIES in licences.py, or leave the library out in bundle.py."
        )


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise ReleaseError(f"The Python in {sys.base_prefix} came without its LICENSE.txt.")


def _copy(files: Iterable[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
