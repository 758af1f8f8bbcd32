"""Bakes each place that is another with some layers painted again. It shares the rest, to save room."""

import importlib
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PIL import Image

from game.ui.render.places.plan import HEIGHT, WIDTH, Flat, Plan
from tools.assets.art import places
from tools.assets.baking import ASSETS, Job

_PLACES = ASSETS / "art" / "places"
_OVERLAP = 48  # rows that go on behind the ground, whose edge is uneven


def _bake(place: str, base: str) -> Iterator[Path]:
    def shared(flats: list[Flat]) -> list[Flat]:
        return [replace(flat, name=f"../{base}/{flat.name}") for flat in flats]

    repainting = importlib.import_module(f"tools.assets.art.scenery.{place}").repaint()
    plan = msgspec.json.decode((_PLACES / base / "place.json").read_bytes(), type=Plan)
    folder, layers = _PLACES / place, shared(plan.layers)
    folder.mkdir(exist_ok=True)
    for index, picture in zip(repainting.layers, places.grained(repainting.layers.values()), strict=True):
        path, between = folder / f"layer{index}.webp", 0 < index < len(layers) - 1
        bottom = max(640, int(layers[-1].top)) + _OVERLAP if between else HEIGHT
        layers[index] = places.save_layer(picture, path, layers[index].parallax, bottom)
        yield path
    flat = Image.new("RGBA", (WIDTH, HEIGHT))
    for layer in layers:
        flat.alpha_composite(Image.open(folder / f"{layer.name}.webp").convert("RGBA"), (0, int(layer.top)))
    plan = replace(
        repainting.life or plan, layers=layers, mists=shared(plan.mists), foreground=shared(plan.foreground)
    )
    (folder / "place.json").write_bytes(msgspec.json.encode(plan) + b"\n")
    yield from (places.save_still(flat, folder), folder / "place.json")


def jobs() -> list[Job]:
    found = []
    for path in sorted(places.SCENERY.glob("*.py")):
        if named := re.search(r'^BASE = "(\w+)"', path.read_text("utf-8"), re.MULTILINE):
            base = named[1]
            sources = places.sources(path) | places.sources(path.with_stem(base))
            code = [Path(__file__), Path(places.__file__), *sources]
            found.append(Job(f"repaints/{path.stem}", code, partial(_bake, path.stem, base)))
    return found
