"""Renders the layers of an SVG one by one, in the shared inked style, and packs them into an atlas."""

import hashlib
import io
import math
import re
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.ui.render.figures.rig import Drawing, Point

if TYPE_CHECKING:
    from PIL.Image import Image

SVG = Path(__file__).parent / "svg"
SHARED = SVG / "shared.svg"
SOURCES = (Path(__file__), SHARED)
NAMESPACE = "http://www.w3.org/2000/svg"
OVERHANG = 160  # how far a drawing may stray outside its viewBox
GRAIN_SIDE = 512
_SOLID, _DIRECTIONS = 32, 12
RENDERS = Path(tempfile.gettempdir()) / "batalla-renders"

Box = tuple[float, float, float, float]
ElementTree.register_namespace("", NAMESPACE)


class Cutout(NamedTuple):
    image: "Image"
    centre: Point  # from the pivot
    outline: tuple[Point, ...]


def numbers(text: str) -> list[float]:
    return [float(number) for number in text.replace(",", " ").split()]


class Document:
    def __init__(self, path: Path) -> None:
        self.root = ElementTree.parse(path).getroot()
        self.groups = self.root.findall(f"{{{NAMESPACE}}}g")
        self._by_id = {each.attrib["id"]: each for each in self.root.iter() if "id" in each.attrib}

    def render(self, groups: Iterable[Element], box: Box, zoom: float) -> "Image":
        from PIL import Image, ImageChops

        body = "".join(map(_markup, groups))
        styles = "".join(map(_markup, self.root.iter(f"{{{NAMESPACE}}}style")))
        image = _rasterise(f"{styles}<defs>{self._definitions(styles + body)}</defs>{body}", box, zoom)
        grain = Image.new("RGBA", image.size)
        for x in range(0, image.width, GRAIN_SIDE):
            for y in range(0, image.height, GRAIN_SIDE):
                grain.paste(_grain(), (x, y))
        return ImageChops.multiply(image, grain)

    def cut(self, group: Element, pivot: Point, zoom: float = 1) -> Cutout | None:
        """The group cropped to even sides with a clear border, or None if it draws nothing."""
        if not len(group):
            return None
        x, y, width, height = numbers(self.root.attrib["viewBox"])
        x, y = x - OVERHANG, y - OVERHANG
        image = self.render([group], (x, y, width + 2 * OVERHANG, height + 2 * OVERHANG), zoom)
        if (inked := image.getchannel("A").getbbox()) is None:
            return None
        left, top = (edge // 2 * 2 - 2 for edge in inked[:2])
        right, bottom = (edge // 2 * 2 + 4 for edge in inked[2:])
        centre = (x + (left + right) / 2 / zoom - pivot[0], y + (top + bottom) / 2 / zoom - pivot[1])
        piece, corner = (
            image.crop((left, top, right, bottom)),
            (x + left / zoom - pivot[0], y + top / zoom - pivot[1]),
        )
        outline = [
            (round(corner[0] + across / zoom), round(corner[1] + down / zoom))
            for across, down in _outermost(piece)
        ]
        return Cutout(piece, (round(centre[0], 2), round(centre[1], 2)), tuple(dict.fromkeys(outline)))

    def _definitions(self, markup: str) -> str:
        """Only what the markup refers to, so that editing one layer leaves the others' renders cached."""
        found: dict[str, str] = {}
        unread = [markup]
        while unread:
            for name in re.findall(r'(?:url\(|href=")#([\w-]+)', unread.pop()):
                if name not in found:
                    found[name] = _markup(self._by_id[name]) if name in self._by_id else _gradient(name)
                    unread.append(found[name])
        return "".join(found.values())


def _outermost(image: "Image") -> list[tuple[int, int]]:
    """The furthest solid pixel in each of a few directions."""
    import numpy as np

    rows, columns = np.nonzero(np.asarray(image.getchannel("A")) >= _SOLID)
    turns = np.linspace(0, math.tau, _DIRECTIONS, endpoint=False) if len(rows) else ()
    furthest = [int(np.argmax(columns * math.cos(turn) + rows * math.sin(turn))) for turn in turns]
    return [(int(columns[each]), int(rows[each])) for each in furthest]


def pack(cutouts: Sequence[Cutout], path: Path, quality: int = 92) -> list[Drawing]:
    """Write the cut-outs on shelves, tallest first, and say where each one went."""
    from PIL import Image

    area = sum(each.image.width * each.image.height for each in cutouts)
    widest = max(each.image.width for each in cutouts)
    widths = [max(widest, round(area**0.5 * stretch / 10)) for stretch in range(8, 24)]
    size, corners = min((_shelve(cutouts, width) for width in widths), key=lambda fit: fit[0][0] * fit[0][1])
    atlas = Image.new("RGBA", size)
    for index, corner in corners.items():
        atlas.paste(cutouts[index].image, corner)
    save(atlas, path, quality)
    return [
        Drawing((*corners[index], *image.size), centre, outline)
        for index, (image, centre, outline) in enumerate(cutouts)
    ]


def save(image: "Image", path: Path, quality: int = 92) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Exact keeps clear pixels dark; any other colour would bleed into the ink when a part is turned.
    image.save(path, quality=quality, alpha_quality=quality, exact=True)


def _shelve(cutouts: Sequence[Cutout], width: int) -> tuple[tuple[int, int], dict[int, tuple[int, int]]]:
    corners = {}
    x = y = bottom = 0
    for index, (image, *_) in sorted(enumerate(cutouts), key=lambda each: -each[1].image.height):
        if x + image.width > width:
            x, y = 0, bottom
        corners[index] = (x, y)
        x, bottom = x + image.width, max(bottom, y + image.height)
    return (width, bottom), corners


def _markup(element: Element) -> str:
    return ElementTree.tostring(element, encoding="unicode").strip()


def _gradient(name: str) -> str:
    colours = re.fullmatch(r"g([0-9a-fA-F]{6})-([0-9a-fA-F]{6})", name)
    if colours is None:
        if f'id="{name}"' not in SHARED.read_text("utf-8"):
            raise ValueError(f"nothing has the id {name!r}")
        return ""
    return (
        f'<linearGradient id="{name}" x1=".7" y1="0" x2=".3" y2="1">'
        f'<stop offset=".15" stop-color="#{colours[1]}"/><stop offset="1" stop-color="#{colours[2]}"/>'
        "</linearGradient>"
    )


@cache
def _grain() -> "Image":
    tile = f'<rect width="{GRAIN_SIDE}" height="{GRAIN_SIDE}" filter="url(#grain)"/>'
    return _rasterise(tile, (0, 0, GRAIN_SIDE, GRAIN_SIDE), 1)


def _rasterise(markup: str, box: Box, zoom: float) -> "Image":
    # Imported here because checking for stale files must work without the `bake` extra.
    import resvg_py
    from PIL import Image

    shared = "".join(map(_markup, ElementTree.parse(SHARED).getroot()))
    svg = (
        f'<svg xmlns="{NAMESPACE}" viewBox="{" ".join(map(str, box))}" '
        f'width="{round(box[2] * zoom)}" height="{round(box[3] * zoom)}">{shared}{markup}</svg>'
    )
    cached = RENDERS / f"{hashlib.sha256(svg.encode()).hexdigest()}.png"
    if not cached.is_file():
        RENDERS.mkdir(exist_ok=True)
        cached.write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)))
    return Image.open(io.BytesIO(cached.read_bytes())).convert("RGBA")
