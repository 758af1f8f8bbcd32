"""Bakes each place into a flat picture, parallax layers, drifting mist or water, and a plan."""

import importlib
import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import numpy as np
from PIL import Image

from game.ui.render.places.plan import HEIGHT, WIDTH, Flat
from tools.assets.baking import ASSETS, Job

if TYPE_CHECKING:
    from tools.assets.art.scenery.paint import Paint

_HERE = Path(__file__).parent
SCENERY = _HERE / "scenery"
_MIST_SHRINK = 4  # mist has no detail, and the game stretches every layer to its place
_CURRENT_SHRINK = 2
_OVERLAP = 8  # rows, so that rounding at other window sizes opens no gap
_MIST_DRIFT = -14
_FOREGROUND_PARALLAX = 1.35


def save_layer(
    picture: Image.Image, path: Path, parallax: float, bottom: int = HEIGHT, shrink: int = 1
) -> Flat:
    """Keep only the rows that show."""
    rows = np.flatnonzero(np.asarray(picture)[:bottom, :, 3].max(axis=1) > 2)
    top, height = int(rows[0]), int(rows[-1] + 1 - rows[0])
    strip = picture.crop((0, top, WIDTH, top + height)).reduce(shrink)
    strip.save(path, quality=84, alpha_quality=100 if shrink > 1 else 90, method=3)
    return Flat(path.stem, top, height, parallax)


def save_still(flat: Image.Image, folder: Path) -> Path:
    path = folder / "still.webp"
    flat.convert("RGB").save(path, quality=82)
    return path


def _solid_from(picture: Image.Image) -> int:
    """The row from which this layer hides everything behind it."""
    return int(np.flatnonzero(np.asarray(picture)[..., 3].min(axis=1) < 255).max(initial=-1)) + 1


def grained(layers: Iterable["Paint"]) -> list[Image.Image]:
    # Imported late: checking a stamp needs no renderer.
    from tools.assets.art.scenery.fields import noise

    grain = 1 + 0.018 * noise(1, 40, 22, 0.7) + 0.016 * noise(2, 2, 2)
    return [paint.shade(grain).picture() for paint in layers]


def _bake(place: str) -> Iterator[Path]:
    painting = importlib.import_module(f"tools.assets.art.scenery.{place}").paint()
    folder = ASSETS / "art" / "places" / place
    folder.mkdir(parents=True, exist_ok=True)
    pictures = grained(painting.layers.values())
    flat, layers = Image.new("RGBA", (WIDTH, HEIGHT)), []
    for index, (parallax, picture) in enumerate(zip(painting.layers, pictures, strict=True)):
        flat.alpha_composite(picture)
        # The first layer is whole, since scaling leaves the others faintly see-through.
        covers = pictures[index + 1 :] if index else []
        bottom = min((_solid_from(cover) + _OVERLAP for cover in covers), default=HEIGHT)
        layers.append(save_layer(picture, folder / f"layer{index}.webp", parallax, bottom))
    mists = []
    for index, (drift, current) in enumerate(painting.currents.items()):
        strip = save_layer(current.picture(), folder / f"current{index}.webp", 1, shrink=_CURRENT_SHRINK)
        mists.append(msgspec.structs.replace(strip, drift=drift))
    if painting.mist:
        strip = save_layer(painting.mist.picture(), folder / "mist.webp", 0.8, shrink=_MIST_SHRINK)
        mists.append(msgspec.structs.replace(strip, drift=_MIST_DRIFT))
    foreground = save_layer(painting.foreground.picture(), folder / "foreground.webp", _FOREGROUND_PARALLAX)
    plan = msgspec.structs.replace(painting.life, layers=layers, mists=mists, foreground=[foreground])
    (folder / "place.json").write_bytes(msgspec.json.encode(plan) + b"\n")
    yield from (folder / f"{layer.name}.webp" for layer in (*layers, *mists, foreground))
    yield from (save_still(flat, folder), folder / "place.json")


def sources(module: Path) -> set[Path]:
    """A painter, the brushes that it imports and the drawings that it places."""
    text = module.read_text("utf-8")
    imports = re.findall(r"^from tools\.art\.scenery(?:\.(\w+) import| import (.+))", text, re.MULTILINE)
    brushes = [SCENERY / f"{name}.py" for one, many in imports for name in (one or many).split(", ")]
    drawings = [_HERE / "svg" / "places" / f"{name}.svg" for name in re.findall(r'drawing\("(\w+)"\)', text)]
    return {module, *drawings}.union(*map(sources, brushes))


def jobs() -> list[Job]:
    painters = [path for path in sorted(SCENERY.glob("*.py")) if "\ndef paint()" in path.read_text("utf-8")]
    return [
        Job(f"places/{path.stem}", [Path(__file__), *sources(path)], partial(_bake, path.stem))
        for path in painters
    ]
