"""Bake the interface's glyphs and the application's icon.

A glyph is drawn in white on a 24-unit grid, and black cuts through what lies under it. Its brightness
becomes the opacity of a white picture, which the game tints.
"""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tools.assets.baking import ASSETS, Job

if TYPE_CHECKING:
    from PIL.Image import Image

SOURCES = Path(__file__).parent / "svg" / "icons"
APP_SOURCE = SOURCES / "app" / "app.svg"
GLYPH_SIZE = 96


def _render(source: Path, size: int, background: str | None = None) -> "Image":
    # Imported here so that the stale check runs without the `bake` extra.
    import resvg_py
    from PIL import Image

    png = resvg_py.svg_to_bytes(
        svg_path=str(source), width=size, height=size, background=background, skip_system_fonts=True
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _bake_glyphs() -> Iterator[Path]:
    folder = ASSETS / "art" / "icons"
    folder.mkdir(parents=True, exist_ok=True)
    for source in sorted(SOURCES.glob("*.svg")):
        brightness = _render(source, GLYPH_SIZE, "#000").convert("L")
        glyph = brightness.point(lambda _: 255).convert("RGBA")
        glyph.putalpha(brightness)
        path = folder / f"{source.stem}.png"
        glyph.save(path, optimize=True)
        yield path


def _bake_app_icon() -> Iterator[Path]:
    for suffix, size in {".png": 256, ".ico": 256, ".icns": 1024}.items():
        path = ASSETS / "art" / f"app{suffix}"
        _render(APP_SOURCE, size).save(path)
        yield path


def jobs() -> list[Job]:
    return [
        Job("icons/glyphs", [Path(__file__), *SOURCES.glob("*.svg")], _bake_glyphs),
        Job("icons/app", [Path(__file__), APP_SOURCE], _bake_app_icon),
    ]
