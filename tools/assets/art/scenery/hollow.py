"""The Hollow King's lair: the inside of a dead tree, where the roots have grown into a throne."""

import math
from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, masonry, shapes
from tools.assets.art.scenery.fields import (
    Amount,
    Y,
    across,
    blur,
    noise,
    ramp,
    shafts,
    spot,
    step,
    warp,
    wave,
)
from tools.assets.art.scenery.masonry import filled, oval
from tools.assets.art.scenery.paint import Paint, Painting
from tools.assets.art.scenery.relief import Knot, Relief
from tools.assets.art.scenery.shapes import Point, line, placed

THRONE = 1000
HAZE, MOON = "#70648c", "#d8f0c8"
INWARD = np.tanh(3 * wave(THRONE - WIDTH / 4))
BARK = {-1: "#0c0816", -0.3: "#1c1226", 0.3: "#382638", 0.65: "#5c4850", 0.9: "#90907c", 1.1: "#d0dcb0"}
SHELVES: list[Point] = [(250, 250), (120, 430), (400, 150), (1700, 220), (1820, 400), (1560, 120)]
CAPS: list[Point] = [(80, 664), (640, 650), (1290, 650), (1850, 668), (420, 950), (1480, 975)]


def _cable(wood: Relief, dice: Random, spine: list[Knot], strands: int) -> None:
    """Roots wound round one another."""
    wood.limb([(x, y, radius * 0.55, lift) for x, y, radius, lift in spine])
    for strand in range(strands):
        turn, share = math.tau * strand / strands, dice.uniform(0.24, 0.42)
        knots = []
        for index, (x, y, radius, lift) in enumerate(spine):
            out, front = (radius * 0.85 * f(turn + index * 1.25) for f in (math.sin, math.cos))
            knots.append((x + out, y + out * 0.7, radius * share, lift + radius * 0.4 + front * 0.7))
        wood.limb(knots)


def _carved(wood: Relief, seed: int, right: Amount = INWARD) -> Paint:
    light = wood.lit(right * 0.9, 0.6, np.abs(noise(seed, 44, 64, 1.8)) * 2.2) + 0.1
    carved = Paint.graded(light, BARK, wood.alpha)
    moss = step(wood.lit(0, 1) + noise(seed + 1, 60, 60, 0.8) * 0.25, 0.68, 0.85) * wood.alpha
    return carved.add(Paint.graded(light, {-0.6: "#14282c", 0.3: "#2c4c44", 1: "#84a870"}, moss)).brushed(2)


def _trunk() -> Paint:
    dice = Random(1)
    grain = warp(
        np.abs(noise(2, 70, 900, 1.5)), np.sin(across(THRONE) * np.pi / 960) * (Y - 620) ** 2 / -2600, 0
    )
    glow = spot(THRONE, 260, 520, 460) * 0.6 + ramp({0: 0, 620: 0.3})
    wall = Paint.graded(
        glow + np.minimum(grain, 0.7) * 0.3 + np.abs(noise(17, 24, 500, 1.4)) * 0.04 - 0.1,
        {0: "#100a20", 0.35: "#342850", 0.7: "#605c80", 1.1: "#9cb0a4"},
    )
    width = np.interp(Y, (0, 140, 330, 520), (170, 200, 120, -30)) + noise(3, 34, 420, 1.3) * 26
    split = step(np.abs(across(THRONE) + noise(4, 900, 300, 2.4) * 14) - width, 2, -2)
    night = Paint.graded(spot(THRONE - 30, 170, 230, 260), {0: "#38647c", 0.6: "#8cbcac", 1: "#d4ecc8"})
    night.add(
        Paint.drawn(oval(THRONE - 30, 150, 66, 66, "#f8fce0")).tint(
            "#c4dcbc", step(noise(5, 50, 40), 0.3, 1) * 0.6
        )
    )
    twigs = Relief()
    for x, y, heading in ((780, 210, -0.5), (1260, 130, 3.3), (1220, 300, 3.8), (820, 60, 0.1)):
        twigs.bough(dice, (x, y, 8, 0), heading, 250, 2)
    night.wash("#48707c", twigs.alpha * 0.8)
    return (
        wall.light("#90c0a0", blur(split, 16) * 0.7)
        .add(night.keep(split))
        .brushed(2)
        .tint(HAZE, ramp({300: 0, 620: 0.6}))
    )


def _throne() -> Paint:
    dice, seat, ribs = Random(6), Relief(), Relief()
    for side in (-1, 1):
        for out, tall in ((16, 330), (46, 300), (76, 250), (104, 190)):
            spine = [
                (out * 2.3, 0, 15),
                (out * 1.1, 60, 19),
                (out * 0.8, tall * 0.55, 17),
                (out * 1.3, tall * 0.85, 11),
            ]
            seat.limb([(THRONE + side * u, 625 - v, radius, 8) for u, v, radius in spine])
            seat.bough(
                dice, (THRONE + side * out * 1.3, 625 - tall * 0.85, 11, 8), -1.57 + side * out / 150, 130, 1
            )
        arm = [(210, 632, 8), (120, 600, 20), (92, 540, 19), (112, 500, 17), (134, 516, 9)]
        seat.limb([(THRONE + side * u, v, radius, 50) for u, v, radius in arm])
        for foot, top, girth in ((400, 250, 34), (610, 380, 44), (850, 640, 38)):
            path = [
                (foot - 50, 640),
                (foot, 540),
                (foot + 24, 400),
                (foot - 10, 240),
                ((foot + top) / 2, 100),
                (top - 50, -40),
            ]
            _cable(
                ribs, dice, [(THRONE + side * u + dice.uniform(-22, 22), v, girth, 20) for u, v in path], 4
            )
            for _ in range(3):
                ribs.bough(
                    dice, (THRONE + side * foot, 560, girth / 2.4, 30), 1.57 + dice.uniform(-1.2, 1.2), 170, 0
                )
    for y in (618, 592, 566):
        seat.limb(
            [(THRONE + u * (y - 440) / 140, y + dice.uniform(-5, 5), 17, 36) for u in (-96, -30, 30, 96)]
        )
    throne = _carved(seat, 7).rim(MOON, 0, 3, 0.7).tint(HAZE, ramp({300: 0.08, 630: 0.3}))
    return _carved(ribs, 9).tint(HAZE, ramp({0: 0.16, 320: 0.36, 630: 0.68})).add(throne)


def _web(dice: Random, x: float, y: float, radius: float, start: float) -> str:
    spokes = [
        (start + index * 0.3 + dice.uniform(-0.06, 0.06), dice.uniform(0.85, 1.1)) for index in range(7)
    ]

    def at(turn: float, reach: float) -> str:
        return f"{x + radius * reach * math.cos(turn):.0f} {y + radius * reach * math.sin(turn):.0f}"

    path = "".join(f"M{x} {y}L{at(turn, reach)}" for turn, reach in spokes)
    path += "".join(f"M{x} {y}L{at(turn, 3)}" for turn, _ in spokes[::6])
    for out in (0.2, 0.33, 0.47, 0.62, 0.78, 0.94):
        path += f"M{at(spokes[0][0], out * spokes[0][1])}"
        path += "".join(
            f"Q{at(turn - 0.15, out * 0.87)} {at(turn, out * reach)}" for turn, reach in spokes[1:]
        )
    return line(path, "#c8d0e858", 1.4)


def _vault() -> Paint:
    dice, roots = Random(11), Relief()
    for side, reach in ((-1, 0), (1, -50)):
        path = [
            (900, 690, 110),
            (880, 540, 92),
            (850, 370, 80),
            (760, 210, 72),
            (590, 90, 58),
            (390, 10, 44),
            (200, -50, 30),
        ]
        _cable(roots, dice, [(THRONE + side * (u + reach), v, radius, 30) for u, v, radius in path], 7)
        for spread in (130, 240, 330):
            root = [
                (860, 470, 30),
                (850 - spread * 0.4, 570, 27),
                (850 - spread * 0.75, 626, 17),
                (830 - spread, 650, 6),
            ]
            roots.limb([(THRONE + side * (u + reach), v, radius, 90) for u, v, radius in root])
    for x in range(0, WIDTH, 44):
        if abs(x - THRONE) > 240:
            roots.bough(dice, (x, -10, dice.uniform(5, 13), 4), 1.57, dice.uniform(110, 330), 1)
    vault = _carved(roots, 12).shade(ramp({0: 0.65, 300: 1})).tint(HAZE, ramp({260: 0, 450: 0.2, 650: 0.4}))
    shelf = filled("M-40 0Q0 26 40 0Z", "#f8b858") + filled("M-42 1C-34-20 30-22 42 1Q0 9-42 1Z", "#a04c30")
    shelf += line("M-42 1Q0 9 42 1", "#ffe0a0", 2.4) + line("M-30-6Q0-1 30-7", "#c87440", 2)
    shelves = [
        placed(shelf, x + dice.uniform(-30, 30), y + down, dice.uniform(0.45, 0.95), dice.uniform(-10, 10))
        for x, y in SHELVES
        for down in (44, 22, 0, -20)
    ]
    fungi = Paint.drawn(*shelves).bend(noise(15, 20, 20) * 0.8, noise(16, 20, 20))
    vault.light("#ff9040", blur(fungi.alpha, 40) * 4).add(fungi.glowing("#f08838", 24, 0.5))
    webs = Paint.drawn(_web(dice, 300, 200, 250, -0.4), _web(dice, 1690, 190, 230, 1.7))
    beams = (shafts(14, 0.1) * 0.6 + 0.4) * spot(THRONE, 420, 250, 330) * step(Y, 680, 520)
    return Paint(MOON, beams * 0.3).add(webs, vault)


def _floor() -> Paint:
    dice, soil, roots = Random(21), land.soil(20), Relief()
    edge = land.below(626 + 5 * noise(22, 200, 4000, 1.6))
    # The floor is the tree's own heartwood, so its years go round it.
    years = (
        np.hypot(across(THRONE), np.log(np.maximum(Y - 480, 1) / 270) * 1150) + noise(23, 420, 120, 2.2) * 16
    )
    grain = np.abs(np.sin(years / 15 + np.sin(years / 53) * 1.4)) ** 0.5
    floor = Paint.graded(grain * 0.42 + soil * 0.08, {0: "#281c30", 0.35: "#483848", 0.7: "#6c585c"}, edge)
    floor.shade(1 + np.sin(np.floor(years / 47) * 12.9) * 0.1)
    moss = step(land.soil(26) + ramp({626: 1.8, 690: -0.8, 830: -0.8, 940: 1}), 0.3, 0.7) * edge
    floor.add(Paint.graded(soil, {-2: "#182830", 0: "#28403c", 2: "#486048"}, moss)).brushed(1)
    for x, y, scale in land.scatter(dice, 15, 630, 662) + land.scatter(dice, 11, 900, 1070):
        way, girth = dice.choice((-1, 1)) * dice.uniform(50, 80) * scale, dice.uniform(9, 15) * scale
        roots.limb(
            [
                (x + way * n, y + dice.uniform(-1.3, 1.3) * girth, girth * share, 8)
                for n, share in enumerate((0.2, 0.8, 1, 0.9, 0.6, 0.15))
            ]
        )
    floor.tint("#0c0814", blur(np.roll(roots.alpha, 8, 0), 6) * 0.8).add(_carved(roots, 27, 0.3).shade(1.35))
    litter = [
        shapes.leaf(
            x, y, 13 * scale, dice.uniform(-0.5, 0.5), dice.choice(("#7c4c38", "#583838", "#8c6840")), 0.3
        )
        for x, y, scale in land.scatter(dice, 300, 650, 1060)
    ]
    floor.add(Paint.drawn(*litter)).light("#a0e0a0", spot(THRONE, 710, 380, 90) * 0.5)
    floor.tint(HAZE, ramp({600: 0.46, 720: 0})).tint("#0a0614", ramp({790: 0, 1080: 0.7}))
    cap = line("M0 0Q5-20 1-40", "#d8b898", 5) + filled("M-19-35C-16-62 18-62 21-35Q1-42-19-35Z", "#f8b050")
    cap += masonry.oval(-3, -49, 7, 3, "#ffecb8")
    caps = Paint.drawn(
        *(
            placed(
                cap,
                x + dice.gauss(0, 22),
                y + dice.uniform(-4, 6),
                dice.uniform(0.3, 0.9) * y / 720,
                dice.uniform(-24, 24),
            )
            for x, y in CAPS
            for _ in range(6)
        )
    )
    return floor.light("#ff9030", sum(spot(x, y, 110, 36) for x, y in CAPS) * 0.6).add(
        caps.glowing("#f08838", 20, 0.7)
    )


def _foreground() -> Paint:
    dice, thorns = Random(31), Relief()
    for x, heading in (
        (-20, -0.6),
        (120, -0.4),
        (260, -2.6),
        (800, -0.3),
        (1600, -0.5),
        (1800, -2.6),
        (1900, -2.3),
    ):
        thorns.bough(dice, (x, 1100, 24, 5), heading, 210, 1)
    return Paint("#08040e", thorns.alpha * step(Y, 900, 910)).rim("#483850", 0, 2, 0.7)


def paint() -> Painting:
    life = Plan(
        lights=[
            Light(SHELVES, (54, 28, 8), 90, 0.55, 0.18),
            Light([(x, y - 24) for x, y in CAPS], (54, 28, 8), 60, pace=0.25),
        ],
        swarms=[
            Swarm(30, (190, 230, 170), 6, (THRONE - 230, 120, 460, 420), (20, 80), 9, 10, 0.4),
            Swarm(22, (255, 170, 80), 8, (0, 420, WIDTH, 260), (-30, -170), 8, 24, 0.8),
        ],
    )
    layers = {0.1: _trunk(), 0.3: _throne(), 0.55: _vault(), 1: _floor()}
    return Painting(layers, land.mist(45, "#a898c8", 0.32), _foreground(), life)
