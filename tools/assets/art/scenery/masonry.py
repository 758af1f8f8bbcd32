"""Built things as SVG text: arches, ellipses, ropes and the like."""

import math
from random import Random

from tools.assets.art.scenery.shapes import Point, box, line, placed, polygon


def filled(path: str, fill: str) -> str:
    return f'<path fill="{fill}" fill-rule="evenodd" d="{path}"/>'


def oval(x: float, y: float, across: float, down: float, fill: str) -> str:
    return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{across:.1f}" ry="{down:.1f}" fill="{fill}"/>'


def ring(x: float, y: float, across: float, down: float, colour: str, width: float) -> str:
    return oval(x, y, across, down, "none").replace("/>", f' stroke="{colour}" stroke-width="{width}"/>')


def arch(x: float, foot: float, half: float, spring: float, rise: float = 0) -> str:
    """The path of an opening: round, or pointed if it has a `rise`."""
    top, left, right = foot - spring, x - half, x + half
    bow = f"Q{left} {top - rise * 0.62} {x} {top - rise}Q{right} {top - rise * 0.62} {right} {top}"
    return f"M{left} {foot}V{top}{bow if rise else f'A{half} {half} 0 0 1 {right} {top}'}V{foot}Z"


def voussoirs(dice: Random, x: float, y: float, radius: float, depth: float, count: int, fill: str) -> str:
    """The wedge stones of a round arch that springs at `y`."""
    stones = []
    for index in range(count):
        out = radius + depth * (1.35 if index == count // 2 else dice.uniform(0.92, 1.08))
        one, other = ((index + share) * math.pi / count for share in (0.04, 0.96))
        corners = ((radius, one), (out, one), (out, other), (radius, other))
        wedge = [(x + reach * math.cos(turn), y - reach * math.sin(turn)) for reach, turn in corners]
        stones.append(polygon([(u + 1, v + 3) for u, v in wedge], "#08041070"))
        stones += [polygon(wedge, fill), polygon(wedge, f"#080410{dice.randrange(56):02x}")]
    return "".join(stones)


def ledge(left: float, top: float, width: float, height: float, fill: str) -> str:
    """A moulding with a lit edge, and its shadow on the wall."""
    shadow = box(left + 3, top + height, width - 6, height * 0.6, "#08041058")
    return shadow + box(left, top, width, height, fill) + box(left, top, width, 1 + height / 7, "#ffffff38")


def along(start: Point, end: Point, sag: float, share: float) -> Point:
    """A point of a hanging rope."""
    y = start[1] + (end[1] - start[1]) * share + sag * 4 * share * (1 - share)
    return start[0] + (end[0] - start[0]) * share, y


def rope(start: Point, end: Point, sag: float, colour: str, width: float) -> str:
    x, y = along(start, end, sag * 2, 0.5)
    return line(f"M{start[0]} {start[1]}Q{x:.1f} {y:.1f} {end[0]} {end[1]}", colour, width)


def barrel(x: float, y: float, scale: float) -> str:
    staves = "".join(line(f"M{u} 0Q{u * 1.5} -32 {u} -64", "#1c101870", 1.4) for u in (-12, -3, 7, 15))
    hoops = "".join(line(f"M-25 {v}Q0 {v + 5} 25 {v}", "#221c2c", 4) for v in (-15, -50))
    body = filled("M-21 0Q-32-32-21-64H21Q32-32 21 0Q0 6-21 0Z", "#6c4634")
    shade = filled("M-21 0Q-32-32-21-64H-8Q-14-32-8 3Z", "#1c102858")
    parts = oval(0, 1, 34, 6, "#0c081470") + body + shade + staves + hoops + oval(0, -64, 21, 4, "#8c6448")
    return placed(parts, x, y, scale)
