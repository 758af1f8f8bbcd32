"""Bakes the figures of `svg/kin.toml`, each from the baked files of the one that it is like."""

import tomllib
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from pygame import Color

from game.ui.render.figures.rig import Rig
from tools.assets.art import cutouts
from tools.assets.art.figures import BAKED, QUALITY
from tools.assets.baking import Job

if TYPE_CHECKING:
    from PIL.Image import Image

TABLE = cutouts.SVG / "kin.toml"


class Kin(msgspec.Struct, forbid_unknown_fields=True):
    like: str
    size: float
    ramp: list[tuple[int, str]]


def jobs() -> list[Job]:
    table = msgspec.convert(tomllib.loads(TABLE.read_text("utf-8")), dict[str, Kin])
    return [
        Job(f"kin/{art_id}", [TABLE, Path(__file__), *_files(kin)], partial(bake, art_id, kin))
        for art_id, kin in table.items()
    ]


def bake(art_id: str, kin: Kin) -> Iterator[Path]:
    from PIL import Image

    for source in _files(kin):
        path = BAKED / (art_id + source.name.removeprefix(kin.like))
        if source.suffix == ".json":
            rig = msgspec.json.decode(source.read_bytes(), type=Rig)
            path.write_bytes(msgspec.json.encode(msgspec.structs.replace(rig, size=kin.size)) + b"\n")
        else:
            cutouts.save(_dyed(Image.open(source).convert("RGBA"), kin), path, QUALITY)
        yield path


def _files(kin: Kin) -> list[Path]:
    return sorted(BAKED.glob(f"{kin.like}.*"))


def _dyed(image: "Image", kin: Kin) -> "Image":
    from PIL import Image

    grey, colors = image.convert("L"), [_color_at(level, kin) for level in range(256)]
    bands = [grey.point([color[band] for color in colors]) for band in range(3)]
    return Image.merge("RGBA", [*bands, image.getchannel("A")])


def _color_at(level: int, kin: Kin) -> Color:
    (low, dark), (high, pale) = next(pair for pair in pairwise(kin.ramp) if level <= pair[1][0])
    return Color(dark).lerp(pale, max(0, level - low) / (high - low))
