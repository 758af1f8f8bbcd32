"""What an illustration may use as elements besides SVG's own: things too fine to draw stroke by stroke.

A brush takes seeded dice and its element's attributes, and returns SVG. Most stand on the origin.
"""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random

from tools.assets.art.cutouts import numbers
from tools.assets.art.scenery import shapes, towers
from tools.assets.art.scenery.shapes import Point, line, placed, polygon

INK, SEPIA = "#170d21", "#3c2416"
Station = tuple[float, float, float, float]  # a point of a spine, and the way from it to one edge


def _tones(text: str) -> list[str]:
    return [f"#{tone}" for tone in text.split()]


def _path(points: list[Point]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def spine(through: str, stride: float = 7) -> list[Station]:
    """A smooth curve through triples of x, y and width."""
    values = numbers(through)
    knots = [values[index : index + 3] for index in range(0, len(values), 3)]
    padded, curve = [knots[0], *knots, knots[-1]], []
    for span in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        steps = max(2, round(math.dist(span[1][:2], span[2][:2]) / stride))
        for t in (step / steps for step in range(steps)):
            weights = (-t * (1 - t) ** 2, 2 - 5 * t**2 + 3 * t**3, t + 4 * t**2 - 3 * t**3, t**3 - t**2)
            curve.append([sum(w * k[i] for w, k in zip(weights, span, strict=True)) / 2 for i in range(3)])
    curve.append(knots[-1])
    stations = []
    for index, (x, y, width) in enumerate(curve):
        a, b = curve[max(0, index - 1)], curve[min(len(curve) - 1, index + 1)]
        share = width / 2 / math.dist(a[:2], b[:2])
        stations.append((x, y, (a[1] - b[1]) * share, (b[0] - a[0]) * share))
    return stations


def _edge(stations: list[Station], side: float) -> list[Point]:
    return [(x + u * side, y + v * side) for x, y, u, v in stations]


def limb(dice: Random, d: str, grain: str = "0", twigs: str = "0", streak: str = "10081870 ffe8c028") -> str:
    """A tapered trunk, arm or river, with streaks along it and twigs off it."""
    stations, parts = spine(d), []
    for _ in range(int(twigs)):
        x, y, u, v = dice.choice(stations[len(stations) // 3 :])
        heading, width = math.atan2(-u, v) + dice.choice((-0.8, 0.8)), min(16, math.hypot(u, v))
        knots = []
        for joint in range(5):
            knots.append(f"{x} {y} {width * (1 - joint / 4.2)}")
            heading += dice.uniform(-0.55, 0.55)
            x, y = x + (12 + width * 2.4) * math.cos(heading), y + (12 + width * 2.4) * math.sin(heading)
        parts.append(limb(dice, " ".join(knots), twigs="2" if width > 4 else "0"))
    parts.append(f'<path d="{_path(_edge(stations, 1) + _edge(stations, -1)[::-1])}Z"/>')
    for _ in range(int(grain)):
        start, side, phase = dice.randrange(len(stations)), dice.uniform(-0.88, 0.88), dice.uniform(0, 6)
        run, bold = stations[max(0, start - 9) : start + dice.randint(2, 12)], dice.uniform(0.5, 1.3)
        there, back = [], []
        for index, (x, y, u, v) in enumerate(run):
            middle, reach = side + 0.05 * math.sin(phase + index / 2), math.hypot(u, v) + 0.1
            half = bold * (0.7 + reach / 45) / reach * math.sin(math.pi * index / (len(run) - 1))
            there.append((x + u * (middle + half), y + v * (middle + half)))
            back.append((x + u * (middle - half), y + v * (middle - half)))
        parts.append(f'<g stroke="none">{polygon(there + back[::-1], dice.choice(_tones(streak)))}</g>')
    return "".join(parts)


def rope(dice: Random, d: str, w: str = "6", tone: str = "c8a068") -> str:
    width = float(w)
    twist = f'<g stroke-dasharray="1.5 {width * 0.9:.1f}">{line(d, "#30181890", width)}</g>'
    return line(d, INK, width + 3) + line(d, f"#{tone}", width) + twist


def rails(dice: Random, d: str, stride: str = "20", tones: str = "a87848 8890a8") -> str:
    wood, iron = _tones(tones)
    stations, parts = spine(d, 3), []
    travelled = 0.0
    for before, (x, y, u, v) in pairwise(stations):
        reach = math.hypot(u, v)
        travelled += math.dist(before[:2], (x, y))
        if travelled > float(stride) / 24 * reach:
            travelled, long = 0, dice.uniform(1.35, 1.6)
            tie = _path([(x - u * long, y - v * long + dice.uniform(-2, 2)), (x + u * long, y + v * long)])
            parts += [line(tie, SEPIA, reach * 0.3 + 2.4), line(tie, wood, reach * 0.3)]
    for side in (-1, 1):
        rail = _edge(stations, side * 0.9) + _edge(stations, side * 1.08)[::-1]
        parts.append(f'<g stroke="{INK}" stroke-width="1.5">{polygon(rail, iron)}</g>')
    return "".join(parts)


def rock(dice: Random, w: str = "40", h: str = "30") -> str:
    """A boulder with a lit cap and a shaded flank."""
    wide, tall, lean = float(w), float(h), dice.uniform(-0.35, 0.35)
    rim = []
    for corner in range(9):
        turn, reach = (corner + dice.uniform(-0.3, 0.3)) * math.pi / 7.4 - 0.12, dice.uniform(0.85, 1.12)
        rise = math.sin(turn) * reach
        rim.append((wide * (math.cos(turn) * reach + lean * rise), -tall * rise * 1.1))
    knot, foot = (wide * (lean + 0.1), -tall * 0.5), (-wide * 0.2, tall * 0.24)
    cap = polygon([*rim[1:6], (knot[0] - wide * 0.35, -tall * 0.66), knot], "#fff4e028")
    flank = polygon([*rim[5:], foot, (knot[0] - wide * 0.4, -tall * 0.2), knot], "#10082848")
    crack = line(_path([knot, (wide * 0.3, -tall * 0.25), (wide * 0.26, 0)]), "#10082860", 1.3)
    outline = _path([*rim, foot, (wide * 0.55, tall * 0.2)])
    return f'<path d="{outline}Z"/><g stroke="none">{cap}{flank}</g>{crack}'


def ridge(dice: Random) -> str:
    """A far range about 1000 wide and 170 tall, its eastern slopes lit."""
    parts = []
    for x in dice.sample(range(-20, 1040, 95), 12):
        tall, sides = dice.uniform(60, 180), []
        for reach in (-dice.uniform(1.2, 2), dice.uniform(-0.3, 0.5), dice.uniform(1.2, 2)):
            steps = [(step / 14, dice.uniform(-1, 1) * min(step, 2)) for step in range(15)]
            sides.append([(x + tall * reach * t**1.25 + 5 * jog, tall * (t - 1)) for t, jog in steps])
        west, spur, east = sides
        parts.append(f'<path d="{_path(west[::-1] + east)}v160H{west[-1][0]:.0f}Z"/>')
        parts.append(polygon(spur + east[::-1], "#fff0e01c"))
    return "".join(parts)


def crag(dice: Random, d: str, box: str = "0 0 960 720", plate: str = "40 70") -> str:
    """A shape of broken rock; `box` bounds it."""
    (left, top, right, bottom), (wide, tall) = numbers(box), numbers(plate)
    name, parts = f"crag{dice.getrandbits(32)}", []
    for _ in range(int((right - left) * (bottom - top) / wide / tall / 1.3)):
        x, y, size = dice.uniform(left, right), dice.uniform(top, bottom), dice.uniform(0.4, 1.5)
        turns = [(corner + dice.uniform(-0.4, 0.4)) * math.tau / 6 for corner in range(6)]
        rim = [(x + wide * size * math.cos(t), y + tall * size * math.sin(t)) for t in turns]
        parts += [
            polygon(rim, dice.choice(("#08041c22", "#08041c12", "#e8f0ff0c", "#e8f0ff10"))),
            polygon([*rim[1:4], (rim[2][0] + wide / 6, rim[2][1] - tall / 6)], "#08041c50"),
            polygon([*rim[3:], (rim[4][0] + 2, rim[4][1] + 4)], "#f0f0ff16"),
        ]
    clip = f'<clipPath id="{name}"><path d="{d}"/></clipPath>'
    return f'<path d="{d}"/>{clip}<g stroke="none" clip-path="url(#{name})">{"".join(parts)}</g>'


def masonry(dice: Random, box: str, block: str = "90 48", growth: str = "1") -> str:
    """Worn blocks to lay over a wall; with `growth`, flagstones that widen towards the viewer."""
    (left, y, right, bottom), (wide, tall) = numbers(box), numbers(block)
    middle, spread, parts = (left + right) / 2, 1.0, []
    while y < bottom:
        x, below, grown = left - dice.uniform(0, wide), y + tall * spread, spread * float(growth)
        while x < right:
            end = x + wide * dice.uniform(0.6, 1.4)
            a, b, c, d = (
                middle + (u - middle) * s for u, s in ((x, spread), (end, spread), (end, grown), (x, grown))
            )
            k, m, n, o = (dice.uniform(2, min(tall * spread / 3.5, 11) + 2) for _ in range(4))
            top = [(a + 1, y + k), (a + k, y + 1), (b - m, y + dice.uniform(0, 3)), (b - 1, y + m)]
            low = [
                (c - 1, below - n),
                (c - n, below - 1),
                (d + o, below - dice.uniform(0, 3)),
                (d + 1, below - o),
            ]
            tone = dice.choice(("#08041838", "#08041820", "#0804180c", "#ffe8d010", "#ffe8d01c"))
            parts += [
                f'<g stroke="#0804188c" stroke-width="2.6">{polygon(top + low, tone)}</g>',
                line(_path([(u + 1, v + 3) for u, v in top[:3]]), "#fff0e024", 2),
            ]
            if dice.random() < 0.2:
                parts.append(
                    line(
                        f"M{(a + b) / 2:.0f} {y:.0f}l-7 {tall / 4} 9 {tall / 6}-5 {tall / 5}",
                        "#08041870",
                        1.4,
                    )
                )
            x = end
        y, spread = below, grown
    return "".join(parts)


def peak(dice: Random, h: str = "120", shade: str = "8c7c8c") -> str:
    """A mapmaker's mountain, hatched on its far side."""
    tall = float(h)

    def slope(reach: float) -> list[Point]:
        return [
            (
                tall * (reach * (step / 7) ** 1.2 + dice.uniform(-0.06, 0.06) * (step > 0)),
                -tall * (1 - step / 7),
            )
            for step in range(8)
        ]

    west, ridge, east = (
        slope(-dice.uniform(0.7, 1)),
        slope(dice.uniform(-0.15, 0.2)),
        slope(dice.uniform(0.7, 1)),
    )
    hatch = []
    for (x, y), (end, _) in zip(ridge[1:7], east[1:7], strict=True):
        for drop in (0, tall / 21, tall / 10.5):
            run = (end - x) * dice.uniform(0.4, 0.9)
            hatch.append(f"M{x + 2:.1f} {y + drop:.1f}l{run:.1f} {min(run * 0.45, -y - drop):.1f}")
    hatch += [f"M{x * 0.55:.1f} {y:.1f}l{-tall / 14:.1f} {tall / 9:.1f}" for x, y in west[2:7]]
    return (
        f'<path d="{_path(west[::-1] + east)}Z"/>{polygon(ridge + east[::-1], f"#{shade}")}'
        + line("".join(hatch), SEPIA, 0.9)
        + line(_path(west[::-1] + east), SEPIA, 2.6)
        + line(_path(ridge[:7]), SEPIA, 1.7)
    )


def tree(dice: Random, r: str = "26") -> str:
    """A mapmaker's oak: lobed boughs, shaded underneath."""
    size = float(r)
    trunk = f"M-7 0Q-2-6-3 {-size}H3Q2-6 7 0Z"
    parts = [
        line("M4 1h20M8 4h12", SEPIA, 1),
        f'<path d="{trunk}" fill="#8c6038" stroke="{SEPIA}" stroke-width="1.5"/>',
    ]
    for u, v, share in ((0, -1.75, 0.72), (0.5, -1.15, 0.66), (-0.48, -1.08, 0.64)):
        x, y, reach = (
            size * (u + dice.uniform(-0.12, 0.12)),
            size * v,
            size * share * dice.uniform(0.85, 1.15),
        )
        turns = [(lobe + dice.uniform(-0.25, 0.25)) * math.tau / 9 for lobe in range(9)]
        rim = [f"{x + reach * math.cos(t):.1f} {y + reach * 0.82 * math.sin(t):.1f}" for t in turns]
        arcs = [f"A{reach * 0.4:.1f} {reach * 0.4:.1f} 0 0 1 {each}" for each in [*rim[1:], rim[0]]]
        parts.append(f'<path d="M{rim[0]}{"".join(arcs)}" stroke="{SEPIA}" stroke-width="1.7"/>')
        underside = f"M{rim[0]}{''.join(arcs[:4])}Q{x + 4:.0f} {y + reach * 0.6:.0f} {rim[0]}"
        parts.append(f'<path d="{underside}" fill="#1c382c58"/>')
        for _ in range(3):
            spot = f"{x + reach * dice.uniform(-0.6, 0.4):.1f} {y + reach * dice.uniform(-0.4, 0.4):.1f}"
            parts.append(line(f"M{spot}q3 4 6 0", SEPIA, 0.9))
    return "".join(parts)


def foliage(dice: Random, tones: str, r: str = "100", leaf: str = "18") -> str:
    return shapes.foliage(dice, 0, 0, float(r), float(leaf), _tones(tones))


def fern(dice: Random, tones: str) -> str:
    return shapes.fern(dice, 0, 0, 100, _tones(tones))


def tuft(dice: Random, tones: str) -> str:
    return shapes.tuft(dice, 0, 0, 30, _tones(tones))


def pine(dice: Random, tone: str) -> str:
    return shapes.pine(dice, 0, 0, 150, f"#{tone}")


def vine(dice: Random, tone: str) -> str:
    return shapes.vine(dice, 0, 0, dice.uniform(70, 200), f"#{tone}")


def chain(dice: Random, ends: str, sag: str = "0", link: str = "18", tone: str = "141024") -> str:
    x, y, u, v = numbers(ends)
    return shapes.chain((x, y), (u, v), float(sag), float(link), f"#{tone}")


def citadel(dice: Random) -> str:
    return towers.citadel()


def trunk(dice: Random, w: str = "30", grain: str = "0") -> str:
    """A forest tree, 700 tall, with roots and bare boughs."""
    girth, lean = float(w), dice.uniform(-22, 22)
    rings = ((6, 1.9), (-45, 1.15), (-200, 0.95), (-380, 0.8), (-540, 0.6), (-700, 0.4))
    knots = [f"{lean * y / -200 + dice.uniform(-1, 1) * y / 34} {y} {girth * share}" for y, share in rings]
    roots = [
        limb(dice, f"0 -50 {girth * 0.8} {s * girth * 0.7} -6 {girth * 0.5} {s * girth * 2} 12 1")
        for s in (-1, 1)
    ]
    return "".join(roots) + limb(dice, " ".join(knots), grain, "5")


def crystal(dice: Random, tones: str = "d8ffff 58d0f0 2868c0") -> str:
    light, body, dark = _tones(tones)
    parts = []
    for lean in (-14, 16, -40, 44, 0):
        tall, half = dice.uniform(70, 115) - abs(lean), dice.uniform(9, 14)
        tip, knot = (dice.uniform(-3, 3), -tall), (2.0, 24 - tall)
        left, right = (-half, 19 - tall), (half, 16 - tall)
        outline = polygon([(-half * 0.7, 4), left, tip, right, (half * 0.7, 4)], body)
        faces = polygon([(-half * 0.7, 4), left, (-3, 24 - tall), (-2, 4)], dark) + polygon(
            [tip, right, knot], light
        )
        shine = polygon([knot, (5, 24 - tall), (3, -6)], light)
        prism = f'<g stroke="{INK}" stroke-width="2.4" stroke-linejoin="round">{outline}</g>{faces}{shine}'
        parts.append(placed(prism, lean / 3, 0, 1, lean + dice.uniform(-7, 7)))
    return "".join(parts)


def books(dice: Random, w: str, tones: str) -> str:
    """A shelf's worth of burnt spines."""
    x, parts = 0.0, []
    while x < float(w) - 20:
        thick, tall = dice.uniform(11, 24), dice.uniform(34, 76)
        burnt = [(thick * step / 3, -tall + dice.uniform(-6, 6)) for step in range(4)]
        book = polygon([(0, 0), *burnt, (thick, 0)], dice.choice(_tones(tones)))
        book += line(f"M1-10h{thick - 2:.0f}m0-5H1", "#c8905050", 1.5)
        if dice.random() < 0.22:
            book += line(_path(burnt), "#ff8430", 2.4)
        lean = dice.choice((0, 0, 0, 0, 3, -4, 16))
        parts.append(placed(book, x, 0, 1, lean))
        x += thick + abs(lean) + dice.choice((0, 0, 0, 0, 0, 30))
    return f'<g stroke="#0c0610" stroke-width="1.5">{"".join(parts)}</g>'


BRUSHES: dict[str, Callable[..., str]] = {
    brush.__name__: brush
    for brush in (
        limb,
        rope,
        rails,
        rock,
        ridge,
        crag,
        masonry,
        peak,
        tree,
        foliage,
        fern,
        tuft,
        pine,
        vine,
        chain,
        citadel,
        trunk,
        crystal,
        books,
    )
}
