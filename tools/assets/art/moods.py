"""Bakes a portrait for each mood that a figure has a head for, such as `head--glad`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

import msgspec

from game.content.roads import Mood
from game.ui.render.figures.rig import Rig
from tools.assets.art import cutouts
from tools.assets.art.figures import BAKED, PORTRAIT_SIDE, QUALITY
from tools.assets.baking import Job

# Degrees by which the head nods forward.
TILTS = {Mood.GLAD: -6, Mood.CROSS: 4, Mood.WORRIED: -2, Mood.SAD: 9, Mood.WRY: -4}


def jobs() -> list[Job]:
    code = [Path(__file__), *cutouts.SOURCES]
    return [
        Job(f"moods/{svg.stem}", [svg, BAKED / f"{svg.stem}.json", *code], partial(bake, svg))
        for svg in sorted((cutouts.SVG / "figures").glob("*.svg"))
        if any(f'id="head--{mood}"' in svg.read_text("utf-8") for mood in TILTS)
    ]


def bake(svg: Path) -> Iterator[Path]:
    document = cutouts.Document(svg)
    rig = msgspec.json.decode((BAKED / f"{svg.stem}.json").read_bytes(), type=Rig)
    groups = {group.attrib["id"]: group for group in document.groups}
    (x, y, radius), margin = rig.face, PORTRAIT_SIDE // 4
    for mood, tilt in TILTS.items():
        if f"head--{mood}" not in groups:
            continue
        shown = []
        for layer in rig.layers:
            turn = tilt if "head" in (layer.name, layer.parent) else 0
            shown.append(Element("g", transform=f"rotate({turn} {x} {y + radius / 3:.0f})"))
            shown[-1].append(groups.get(f"{layer.name}--{mood}", groups[layer.name]))
        # Filters are cut off at the edge of the picture, so it is drawn with a margin and trimmed.
        box = (x - 1.5 * radius, y - 1.5 * radius, 3 * radius, 3 * radius)
        image = document.render(shown, box, PORTRAIT_SIDE / 2 / radius)
        path = BAKED / f"{svg.stem}.{mood}.webp"
        cutouts.save(image.crop((margin, margin, image.width - margin, image.height - margin)), path, QUALITY)
        yield path
