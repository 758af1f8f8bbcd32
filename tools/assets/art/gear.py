"""Bakes the weapons and shields that heroes hold. Each is drawn upright, with the hand at the origin."""

from functools import partial
from pathlib import Path

import msgspec

from game.ui.render.figures.rig import Held
from tools.assets.art import cutouts
from tools.assets.baking import ASSETS, Job

BAKED = ASSETS / "art" / "gear"
ZOOM = 2  # menus show gear larger than the hand does


def jobs() -> list[Job]:
    return [
        Job(f"gear/{svg.stem}", [svg, Path(__file__), *cutouts.SOURCES], partial(bake, svg))
        for svg in sorted((cutouts.SVG / "gear").glob("*.svg"))
    ]


def bake(svg: Path) -> list[Path]:
    document = cutouts.Document(svg)
    atlas, description = BAKED / f"{svg.stem}.webp", BAKED / f"{svg.stem}.json"
    pieces = {
        group.attrib["id"].partition("--")[2]: piece
        for group in document.groups
        if (piece := document.cut(group, (0, 0), ZOOM))
    }
    drawings = dict(zip(pieces, cutouts.pack(list(pieces.values()), atlas), strict=True))
    x, y = cutouts.numbers(document.root.attrib["data-emitter"])
    gear = Held(document.root.attrib["data-grip"], (x, y), ZOOM, drawings)
    description.write_bytes(msgspec.json.encode(gear) + b"\n")
    return [atlas, description]
