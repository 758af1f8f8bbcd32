"""`pyinstaller build.spec` makes dist/Batalla, a folder that plays with no Python installed."""

import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

ROOT = Path(SPECPATH)  # noqa: F821 (PyInstaller defines it)
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from tools.releasing import bundle  # noqa: E402


def version_resource(name):
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    words = {
        "ProductName": "Batalla",
        "FileDescription": name,
        "OriginalFilename": f"{name}.exe",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "LegalCopyright": "MIT licence",
    }
    english_unicode = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([english_unicode]),
            info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])]),
        ],
    )


def program(name, console):
    on_windows = sys.platform == "win32"
    return EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=str(ROOT / "assets/art/app.ico") if on_windows else None,
        version=version_resource(name) if on_windows else None,
    )


analysis = Analysis(
    [str(ROOT / "tools/releasing/entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "game/assets")],
    hiddenimports=bundle.game_modules() + bundle.FOR_BOTS,
    excludes=bundle.UNUSED_MODULES,
)
analysis.binaries = [entry for entry in analysis.binaries if bundle.is_shipped(entry[0])]
analysis.datas = [entry for entry in analysis.datas if bundle.is_shipped(entry[0])]
modules = PYZ(analysis.pure)
folder = COLLECT(
    program("batalla-cli", console=True),
    program("Batalla", console=False),
    analysis.binaries,
    analysis.datas,
    name="Batalla",
)
if sys.platform == "darwin":
    app = BUNDLE(
        folder,
        name="Batalla.app",
        icon=str(ROOT / "assets/art/app.icns"),
        bundle_identifier="batalla-rpg",
        version=__version__,
        info_plist={"CFBundleExecutable": "Batalla", "LSBackgroundOnly": False},
    )
    bundle.hold_app(Path(folder.name), Path(app.name))
bundle.furnish(Path(folder.name), [entry[0] for entry in analysis.pure])
