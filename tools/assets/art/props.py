"""Bakes the props: each top-level group of the drawings in `svg/props/`, standing on the origin."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.ui.render.places.props import FOOT_MARGIN
from tools.assets.art import cutouts
from tools.assets.baking import ASSETS, Job


def _bake(svg: Path) -> Iterator[Path]:
    document = cutouts.Document(svg)
    for group in document.groups:
        width, height = cutouts.numbers(group.attrib["data-size"])
        name, cloths = group.attrib["id"], [each for each in group if each.get("class") == "cloth"]
        for cloth in cloths:  # the game draws it apart, to let it sway
            group.remove(cloth)
        for stem, shown in ((name, [group]), (f"{name}_cloth", cloths)):
            if shown:
                path = ASSETS / "art" / "props" / f"{stem}.webp"
                cutouts.save(
                    document.render(shown, (-width / 2, FOOT_MARGIN - height, width, height), 1), path
                )
                yield path


def jobs() -> list[Job]:
    return [
        Job(f"props/{svg.stem}", [Path(__file__), svg, *cutouts.SOURCES], partial(_bake, svg))
        for svg in sorted((cutouts.SVG / "props").glob("*.svg"))
    ]
