"""Bakes the Expedition's maps, route markers and scenes from `svg/illustrations/`, one job a picture."""

import io
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.assets.art import cutouts, easel
from tools.assets.baking import ASSETS, Job

_HERE, _DRAWINGS = Path(__file__).parent, cutouts.SVG / "illustrations"
_CODE = ("illustrations", "easel", "brushes", "finishes", "scenery/shapes", "scenery/towers")
_QUALITY = {"maps": 80, "maps/marks": 92, "events": 86}


def _library(family: str) -> Path:
    """The definitions that a family's pictures share."""
    return _DRAWINGS / ("map_signs.svg" if family == "maps" else "things.svg")


def _bake(family: str, source: Path) -> Iterator[Path]:
    # Imported here because checking for stale files must work without the `bake` extra.
    import resvg_py
    from PIL import Image

    from tools.assets.art import finishes

    png = resvg_py.svg_to_bytes(svg_string=easel.plain_svg(source, _library(family)), skip_system_fonts=True)
    finish = {"maps": finishes.parchment, "maps/marks": finishes.marker, "events": finishes.painting}[family]
    picture = finish(Image.open(io.BytesIO(bytes(png))).convert("RGBA"), sum(source.stem.encode()))
    path = ASSETS / "art" / family / f"{source.stem}.webp"
    cutouts.save(picture, path, _QUALITY[family])
    yield path


def jobs() -> list[Job]:
    code = [*(_HERE / f"{name}.py" for name in _CODE), *cutouts.SOURCES]
    return [
        Job(
            f"illustrations/{family}/{source.stem}",
            [source, _library(family), *easel.borrowed(source), *code],
            partial(_bake, family, source),
        )
        for family in _QUALITY
        for source in sorted((_DRAWINGS / family).glob("*.svg"))
    ]
