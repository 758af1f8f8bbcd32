"""Bake the pictures that effects are made of: drawn sprites, and flipbooks of fire and smoke."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tools.assets.baking import ASSETS, Job

if TYPE_CHECKING:
    from PIL.Image import Image

SOURCES = Path(__file__).parent / "svg" / "effects"
FOLDER = ASSETS / "art" / "effects"


def _save(name: str, picture: "Image") -> Path:
    FOLDER.mkdir(parents=True, exist_ok=True)
    path = FOLDER / f"{name}.webp"
    picture.save(path, quality=90)
    return path


def _bake_sprites() -> Iterator[Path]:
    # Imported here so that the stale check runs without the `bake` extra.
    import resvg_py
    from PIL import Image

    for source in sorted(SOURCES.glob("*.svg")):
        png = resvg_py.svg_to_bytes(svg_path=str(source), skip_system_fonts=True)
        yield _save(source.stem, Image.open(io.BytesIO(png)).convert("RGBA"))


def _bake_flipbooks() -> Iterator[Path]:
    from tools.assets.art.flipbooks import FLIPBOOKS, strip

    for name, frame in FLIPBOOKS.items():
        yield _save(name, strip(frame))


def jobs() -> list[Job]:
    here = Path(__file__)
    return [
        Job("effects/sprites", [here, *SOURCES.glob("*.svg")], _bake_sprites),
        Job("effects/flipbooks", [here, here.with_name("flipbooks.py")], _bake_flipbooks),
    ]
