"""Bakes the tokens: the small full-colour pictures of relics, skills and elite traits."""

from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from tools.assets.art import cutouts
from tools.assets.baking import ASSETS, Job

BAKED = ASSETS / "art" / "tokens"
FRAMES = cutouts.SVG / "token_frames.svg"
SIDE = 192
_ZOOM = 2  # the filters' ink is ragged unless it is drawn larger and shrunk


class _Token(cutouts.Document):
    """A drawing that may `use` the frames."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        frames = ElementTree.parse(FRAMES).iter()
        self._by_id |= {each.attrib["id"]: each for each in frames if "id" in each.attrib}


def jobs() -> list[Job]:
    return [
        Job(f"tokens/{svg.stem}", [svg, FRAMES, Path(__file__), *cutouts.SOURCES], partial(bake, svg))
        for svg in sorted((cutouts.SVG / "tokens").glob("*.svg"))
    ]


def bake(svg: Path) -> list[Path]:
    document, path = _Token(svg), BAKED / f"{svg.stem}.webp"
    image = document.render(document.groups, (-SIDE / 2, -SIDE / 2, SIDE, SIDE), _ZOOM)
    cutouts.save(image.reduce(_ZOOM), path)
    return [path]
