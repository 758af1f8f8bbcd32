"""Small things as SVG text, scattered with a seed: leaves, ferns, grass, pines, chains, flames."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

Point = tuple[float, float]


def polygon(points: Iterable[Point], fill: str) -> str:
    return f'<path fill="{fill}" d="M{" ".join(f"{x:.1f} {y:.1f}" for x, y in points)}Z"/>'


def box(left: float, top: float, width: float, height: float, fill: str) -> str:
    return f'<path fill="{fill}" d="M{left:.1f} {top:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}Z"/>'


def line(path: str, colour: str, width: float) -> str:
    return f'<path fill="none" stroke="{colour}" stroke-width="{width:.1f}" d="{path}"/>'


def placed(shapes: str, x: float, y: float, scale: float = 1, angle: float = 0, flip: bool = False) -> str:
    size = f"{-scale if flip else scale:.3f} {scale:.3f}"
    return f'<g transform="translate({x:.1f} {y:.1f})rotate({angle:.0f})scale({size})">{shapes}</g>'


def leaf(x: float, y: float, length: float, angle: float, fill: str, girth: float = 0.42) -> str:
    dx, dy = length * math.cos(angle), length * math.sin(angle)
    out = f"q{dx / 2 - dy * girth:.1f} {dy / 2 + dx * girth:.1f} {dx:.1f} {dy:.1f}"
    back = f"q{-dx / 2 + dy * girth:.1f} {-dy / 2 - dx * girth:.1f} {-dx:.1f} {-dy:.1f}"
    return f'<path fill="{fill}" d="M{x:.1f} {y:.1f}{out}{back}"/>'


def foliage(dice: Random, x: float, y: float, radius: float, size: float, tones: Sequence[str]) -> str:
    """A flattened cloud of leaves; `tones` run from its dark heart to its lit top."""
    leaves = [
        f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{radius * 0.7}" ry="{radius * 0.3}" fill="{tones[0]}"/>'
    ]
    for tier, tone in enumerate(tones):
        for _ in range(int(3.4 * (radius / size) ** 2 / (1 + tier))):
            angle, reach = dice.uniform(0, math.tau), radius * dice.random() ** 0.45 * (1 - 0.14 * tier)
            stem = x + reach * math.cos(angle), y + reach * 0.42 * math.sin(angle) - tier * radius * 0.1
            droop = math.pi / 2 - math.cos(angle) + dice.uniform(-0.7, 0.7)
            leaves.append(leaf(*stem, size * dice.uniform(0.7, 1.3), droop, tone))
    return "".join(leaves)


def vine(dice: Random, x: float, y: float, length: float, fill: str) -> str:
    leaves = [box(x - 0.8, y, 1.6, length, fill)]
    for down in range(0, int(length), 7):
        leaves.append(leaf(x, y + down, 17 - 9 * down / length, math.pi / 2 + dice.uniform(-1.1, 1.1), fill))
    return "".join(leaves)


def fern(dice: Random, x: float, y: float, size: float, tones: Sequence[str]) -> str:
    leaves = []
    for lean in (-1, 1, -0.65, 0.65, -0.3, 0.25):
        heading, tip_x, tip_y = -math.pi / 2 + lean + dice.uniform(-0.15, 0.15), x, y
        tone, stride = dice.choice(tones), size / 16 * dice.uniform(0.75, 1.15)
        for joint in range(16):
            heading += math.copysign(0.085, lean)
            tip_x, tip_y = tip_x + stride * math.cos(heading), tip_y + stride * math.sin(heading)
            length = size * 0.2 * math.sin((joint + 3) / 19.5 * math.pi)
            leaves += [leaf(tip_x, tip_y, length, heading + side, tone, 0.22) for side in (-1.05, 1.05)]
    return "".join(leaves)


def tuft(dice: Random, x: float, y: float, size: float, tones: Sequence[str]) -> str:
    blades = []
    for _ in range(8):
        lean, tall, half = dice.uniform(-0.7, 0.8) * size, size * dice.uniform(0.45, 1), 0.5 + size / 26
        up = f"q{lean * 0.2:.1f} {-tall * 0.7:.1f} {lean:.1f} {-tall:.1f}"
        down = f"q{-lean * 0.7:.1f} {tall * 0.4:.1f} {2 * half - lean:.1f} {tall:.1f}"
        blades.append(f'<path fill="{dice.choice(tones)}" d="M{x + lean * 0.6:.1f} {y:.1f}{up}{down}"/>')
    return "".join(blades)


def pine(dice: Random, x: float, y: float, height: float, fill: str) -> str:
    tiers = max(4, int(height / 9))
    outline = [(x, y - height)]
    for side in (1, -1):
        edge = []
        for tier in range(1, tiers + 1):
            reach, level = side * height * 0.23 * tier / tiers, y - height * (1 - tier / tiers)
            edge += [(x + reach * dice.uniform(0.7, 1.2), level), (x + reach * 0.4, level - 1)]
        outline += edge[::side]
    return polygon(outline, fill)


def chain(start: Point, end: Point, sag: float, link: float, colour: str) -> str:
    count = int((math.dist(start, end) + sag) / link)
    shares = [index / count for index in range(count + 1)]
    joints = [
        (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + sag * 4 * t * (1 - t))
        for t in shares
    ]
    ring = '<rect x="-.15" y="-.3" width="1.3" height=".6" rx=".3" fill="none" stroke-width=".2"/>'
    edge = '<path d="M-.1 0H1.1" stroke-width=".26"/>'
    links = []
    for index, (a, b) in enumerate(pairwise(joints)):
        angle = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
        links.append(placed(edge if index % 2 else ring, *a, math.dist(a, b), angle))
    return f'<g stroke="{colour}">{"".join(links)}</g>'


def flame(x: float, y: float, height: float) -> str:
    tongue = (
        "M0 0C-30 0-34-26-22-48Q-20-36-13-34C-18-60 2-72-2-100C20-80 12-62 17-48Q24-54 23-66C40-34 30 0 0 0Z"
    )
    tones = {"#e4541c": 1, "#ffa030": 0.76, "#ffeeb0": 0.46}
    return "".join(
        placed(f'<path fill="{tone}" d="{tongue}"/>', x, y, height / 100 * share)
        for tone, share in tones.items()
    )


def courses(dice: Random, left: float, top: float, width: float, height: float, size: Point) -> str:
    """Joints and uneven tones to lay over a face, so that it reads as blocks of about `size`."""
    blocks = []
    columns, rows = max(1, round(width / size[0])), max(1, round(height / size[1]))
    long, tall = width / columns, height / rows
    for row in range(rows):
        for column in range(-(row % 2), columns):
            start = max(0, (column + row % 2 / 2) * long)
            span = min(width, (column + 1 + row % 2 / 2) * long) - start
            x, y = left + start, top + row * tall
            blocks.append(box(x, y, span, tall, f"#080410{dice.randrange(44):02x}"))
            blocks.append(
                line(f"M{x:.1f} {y + tall:.1f}h{span:.1f}v{-tall:.1f}", "#08041058", tall / 22 + 0.6)
            )
            blocks.append(box(x, y + 1.5, span * dice.random(), 1.4, "#ffffff18"))
    return "".join(blocks)
