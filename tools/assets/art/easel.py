"""Turns an illustration's source into plain SVG. The shorthands are listed in docs/art.md."""

import base64
import inspect
import io
import math
import re
from itertools import pairwise
from pathlib import Path
from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tools.assets.art import brushes, cutouts
from tools.assets.art.cutouts import numbers
from tools.assets.art.scenery.shapes import Point, placed

_GRADIENTS = {
    "down": 'linearGradient x2="0" y2="1"',
    "across": "linearGradient",
    "slant": 'linearGradient x1=".8" x2=".2" y2="1"',
    "round": "radialGradient",
}


def borrowed(source: Path) -> list[Path]:
    """The game's other drawings that a source places."""
    names = re.findall(r'<borrow [^>]*?from="([^"]+)"', source.read_text("utf-8"))
    return [cutouts.SVG / f"{name}.svg" for name in sorted(set(names))]


def plain_svg(source: Path, library: Path) -> str:
    root, easel = ElementTree.parse(source).getroot(), _Easel()
    shared = "".join(easel.children(ElementTree.parse(each).getroot()) for each in (cutouts.SHARED, library))
    body = easel.children(root)
    gradients = "".join(_gradient(recipe, name) for recipe, name in easel.gradients.items())
    return (
        f'<svg xmlns="{cutouts.NAMESPACE}" viewBox="{root.attrib["viewBox"]}" stroke-linejoin="round">'
        f"<defs>{gradients}</defs>{shared}{body}</svg>"
    )


class _Easel:
    def __init__(self) -> None:
        self.gradients: dict[str, str] = {}

    def children(self, element: Element, dice: Random | None = None) -> str:
        return (element.text or "").strip() + "".join(self._expand(child, dice) for child in element)

    def _expand(self, element: Element, inherited: Random | None) -> str:
        tag, given = element.tag.rpartition("}")[2], dict(element.attrib)
        # Seeded by its own attributes, so that editing one element moves nothing else.
        dice = inherited or Random(repr(sorted(given.items())))
        if tag in brushes.BRUSHES:
            brush = brushes.BRUSHES[tag]
            own = {name: given.pop(name) for name in inspect.signature(brush).parameters if name in given}
            tag, inside = "g", brush(dice, **own)
        elif tag == "scatter":
            tag, inside = "g", self._scatter(element, dice)
        elif tag == "borrow":
            tag, inside = (
                "g",
                _borrow(given.pop("from"), given.pop("parts"), given.pop("box"), given.pop("zoom", "1.5")),
            )
        elif tag == "glow":
            tone, (wide, *tall) = given.pop("tone"), numbers(given.pop("r"))
            tag, inside = "ellipse", ""
            given |= {"rx": str(wide), "ry": str(tall[0] if tall else wide)}
            given["fill"] = f"round {tone} {tone}90 {tone}40 {tone}14 {tone}00"
        else:
            inside = self.children(element, inherited)
        if "at" in given:
            x, y, *rest = numbers(given.pop("at"))
            size, angle = rest + [1.0, 0.0][len(rest) :]
            given["transform"] = f"translate({x} {y})rotate({angle})scale({size} {abs(size)})"
        if given.get("fill", "").partition(" ")[0] in _GRADIENTS:
            given["fill"] = f"url(#{self.gradients.setdefault(given['fill'], f'wash{len(self.gradients)}')})"
        attributes = "".join(f' {name}="{value}"' for name, value in given.items())
        return f"<{tag}{attributes}>{inside}</{tag}>"

    def _scatter(self, element: Element, dice: Random) -> str:
        values = numbers(element.attrib["in"])
        if len(values) == 4:
            values = [values[index] for index in (0, 1, 2, 1, 2, 3, 0, 3)]
        xs, ys = values[::2], values[1::2]
        area, count, gap = (
            list(zip(xs, ys, strict=True)),
            int(element.attrib["n"]),
            float(element.get("gap", 0)),
        )
        spots: list[Point] = []
        for _ in range(count * 30):
            spot = dice.uniform(min(xs), max(xs)), dice.uniform(min(ys), max(ys))
            if len(spots) < count and _inside(spot, area) and all(math.dist(spot, s) >= gap for s in spots):
                spots.append(spot)
        (far, near), turn = numbers(element.get("size", "1 1")), float(element.get("turn", 0))
        parts = []
        for x, y in sorted(spots, key=lambda spot: spot[1]):
            size = (far + (near - far) * (y - min(ys)) / (max(ys) - min(ys))) * dice.uniform(0.72, 1.25)
            parts.append(
                placed(self._expand(dice.choice(list(element)), dice), x, y, size, dice.uniform(-turn, turn))
            )
        return "".join(parts)


def _inside(spot: Point, area: list[Point]) -> bool:
    x, y = spot
    crossings = [
        (a[1] > y) != (b[1] > y) and x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
        for a, b in pairwise([*area, area[0]])
    ]
    return sum(crossings) % 2 == 1


def _gradient(recipe: str, name: str) -> str:
    kind, *tones = recipe.split()
    stops = [
        f'<stop offset="{at / (len(tones) - 1):.3f}" stop-color="#{tone}"/>' for at, tone in enumerate(tones)
    ]
    return f'<{_GRADIENTS[kind]} id="{name}">{"".join(stops)}</{_GRADIENTS[kind].split()[0]}>'


def _borrow(drawing: str, parts: str, box: str, zoom: str) -> str:
    """Rendered apart, because each drawing has ids and styles of its own."""
    document, (x, y, width, height) = cutouts.Document(cutouts.SVG / f"{drawing}.svg"), numbers(box)
    groups, png = {group.attrib["id"]: group for group in document.groups}, io.BytesIO()
    document.render([groups[name] for name in parts.split()], (x, y, width, height), float(zoom)).save(
        png, "PNG"
    )
    data = base64.b64encode(png.getvalue()).decode()
    return f'<image x="{x}" y="{y}" width="{width}" height="{height}" href="data:image/png;base64,{data}"/>'
