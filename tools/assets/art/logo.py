"""The game's name, as the title screen shows it."""

from pathlib import Path

from tools.assets.baking import ASSETS, Job

SOURCE = Path(__file__).resolve().parent / "svg" / "logo.svg"
FONT = ASSETS / "fonts" / "display.ttf"


def _bake() -> list[Path]:
    import resvg_py

    target = ASSETS / "art" / "logo.png"
    picture = resvg_py.svg_to_bytes(svg_path=str(SOURCE), font_files=[str(FONT)], skip_system_fonts=True)
    target.write_bytes(bytes(picture))
    return [target]


def jobs() -> list[Job]:
    return [Job("logo", [Path(__file__).resolve(), SOURCE, FONT], _bake)]
