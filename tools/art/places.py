"""Bakes each place into a flat picture, parallax layers, a drifting mist and a plan."""

import importlib
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
from PIL import Image

from game.ui.render.places.plan import HEIGHT, WIDTH, Flat
from tools.baking import ASSETS, Job

PLACES = ("forest", "mines", "fortress", "keep", "arena", "title")
_HERE = Path(__file__).parent
_MIST_SHRINK = 4  # mist has no detail, and the game stretches every layer to its place
_OVERLAP = 8  # rows, so that rounding at other window sizes opens no gap
_MIST_DRIFT = -14
_FOREGROUND_PARALLAX = 1.35


def _save_layer(
    picture: Image.Image, path: Path, parallax: float, bottom: int = HEIGHT, shrink: int = 1
) -> Flat:
    """Keep only the rows that show."""
    rows = np.flatnonzero(np.asarray(picture)[:bottom, :, 3].max(axis=1) > 2)
    top, height = int(rows[0]), int(rows[-1] + 1 - rows[0])
    strip = picture.crop((0, top, WIDTH, top + height)).reduce(shrink)
    strip.save(path, quality=89, alpha_quality=100 if shrink > 1 else 90, method=3)
    return Flat(path.stem, top, height, parallax)


def _solid_from(picture: Image.Image) -> int:
    """The row from which this layer hides everything behind it."""
    return int(np.flatnonzero(np.asarray(picture)[..., 3].min(axis=1) < 255).max(initial=-1)) + 1


def _bake(place: str) -> Iterator[Path]:
    # Imported late: checking a stamp needs no renderer.
    from tools.art.scenery.fields import noise

    painting = importlib.import_module(f"tools.art.scenery.{place}").paint()
    folder = ASSETS / "art" / "places" / place
    folder.mkdir(parents=True, exist_ok=True)
    grain = 1 + 0.018 * noise(1, 40, 22, 0.7) + 0.016 * noise(2, 2, 2)
    pictures = [paint.shade(grain).picture() for paint in painting.layers.values()]
    flat, layers = Image.new("RGBA", (WIDTH, HEIGHT)), []
    for index, (parallax, picture) in enumerate(zip(painting.layers, pictures, strict=True)):
        flat.alpha_composite(picture)
        # The first layer is whole, since scaling leaves the others faintly see-through.
        covers = pictures[index + 1 :] if index else []
        bottom = min((_solid_from(cover) + _OVERLAP for cover in covers), default=HEIGHT)
        layers.append(_save_layer(picture, folder / f"layer{index}.webp", parallax, bottom))
    flat.convert("RGB").save(folder / "still.jpg", quality=86, optimize=True)
    mist = _save_layer(painting.mist.picture(), folder / "mist.webp", 0.8, shrink=_MIST_SHRINK)
    foreground = _save_layer(painting.foreground.picture(), folder / "foreground.webp", _FOREGROUND_PARALLAX)
    mists = [msgspec.structs.replace(mist, drift=_MIST_DRIFT)]
    plan = msgspec.structs.replace(painting.life, layers=layers, mists=mists, foreground=[foreground])
    (folder / "place.json").write_bytes(msgspec.json.encode(plan) + b"\n")
    yield from (folder / f"{layer.name}.webp" for layer in (*layers, mist, foreground))
    yield from (folder / "still.jpg", folder / "place.json")


def _sources(place: str) -> list[Path]:
    painter = _HERE / "scenery" / f"{place}.py"
    brushes = [path for path in painter.parent.glob("*.py") if path.stem not in PLACES]
    drawings = re.findall(r'drawing\("(\w+)"\)', painter.read_text("utf-8")) if painter.is_file() else []
    return [
        Path(__file__),
        painter,
        *brushes,
        *(_HERE / "svg" / "places" / f"{name}.svg" for name in drawings),
    ]


def jobs() -> list[Job]:
    return [Job(f"places/{place}", _sources(place), partial(_bake, place)) for place in PLACES]
