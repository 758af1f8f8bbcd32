"""A blind passage of the keep, stacked with powder and scored with a mark for every night."""

from random import Random

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import masonry, shapes
from tools.assets.art.scenery.fields import X, Y, noise, ramp, step
from tools.assets.art.scenery.keep import CANDLES, DUST
from tools.assets.art.scenery.masonry import arch, filled, ledge
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.shapes import line, placed

BASE = "keep"


def _wall() -> Paint:
    dice = Random(1)
    wall = Paint.graded(ramp({0: 0, 620: 0.9}) + 0 * X, {0: "#140e1e", 0.45: "#382c3c", 1: "#685058"})
    wall.add(Paint.drawn(shapes.courses(dice, 0, 0, WIDTH, 640, (96, 44))))
    tallies = [
        placed(
            line("M0 0v20m6-20v20m6-20v20m6-20v20m4-17l-26 14", "#d8b09080", 1.5),
            x + dice.uniform(-2, 2),
            y,
            angle=dice.gauss(0, 3),
        )
        for y in range(190, 540, 32)
        for x in range(0, WIDTH, 40)
        if dice.random() < 0.92
    ]
    wall.add(Paint.drawn(*tallies).keep(step(noise(3, 500, 400, 2), -1.6, 0.2))).weather(2, 0.6)
    return wall.tint(DUST, ramp({300: 0, 620: 0.5})).wash("#100a1a", step(Y, 650, 690))


def _vault() -> Paint:
    dice, bays = Random(4), range(320, WIDTH, 640)
    holes = "".join(arch(x, 700, 270, 340) for x in bays)
    solid = Paint.drawn(filled(f"M-4-4H{WIDTH + 4}V700H-4Z{holes}", "#2a2236"))
    solid.add(Paint.drawn(shapes.courses(dice, 0, 0, WIDTH, 660, (80, 40))).keep(solid.alpha))
    trim = [masonry.voussoirs(dice, x, 360, 270, 46, 19, "#40344c") for x in bays]
    trim += [ledge(x - 384, 356, 128, 22, "#4c4058") for x in bays]
    return (
        solid.add(Paint.drawn(*trim))
        .weather(5, 0.5)
        .rim("#b07058", 0, -2, 0.4)
        .tint(DUST, ramp({300: 0, 640: 0.35}))
    )


def _kegs() -> Paint:
    kegs = [
        masonry.barrel(x + 58 * (n + row / 2), 648 - 76 * row, 1.2)
        for x, rows in ((120, 3), (1560, 2))
        for row in range(rows)
        for n in range(rows - row + 1)
    ]
    return Paint.drawn(*kegs).weather(6, 0.3).tint(DUST, 0.2 + 0 * Y)


def repaint() -> Repainting:
    life = Plan(
        lights=[Light([(x, y - 24) for x, y in CANDLES], (60, 30, 8), 80, pace=0.8)],
        swarms=[Swarm(24, (170, 150, 170), 4, (0, 40, WIDTH, 300), (-50, 380), 12, 16, 0.6, leaves=True)],
    )
    return Repainting({0: _wall(), 1: _vault(), 2: _kegs()}, life)
