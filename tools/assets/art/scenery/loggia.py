"""The top floor of the keep, open to a sea of cloud."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, shapes
from tools.assets.art.scenery.fields import X, Y, noise, ramp, step
from tools.assets.art.scenery.keep import CANDLES, DUST
from tools.assets.art.scenery.masonry import arch, filled, ledge, oval
from tools.assets.art.scenery.paint import Paint, Repainting, drawing
from tools.assets.art.scenery.shapes import line, placed

BASE = "keep"


def _sky() -> Paint:
    dice, glow = Random(1), ramp({0: 0, 470: 0.9}) + noise(1, 700, 500, 2) * 0.04
    sky = Paint.graded(glow, {0: "#0c1030", 0.35: "#302860", 0.65: "#884070", 0.95: "#e88868"})
    stars = [
        oval(dice.uniform(0, WIDTH), dice.uniform(0, 330), size, size, "#e0e4ff")
        for size in (0.9, 1.2, 1.8) * 70
    ]
    sky.add(Paint.drawn(*stars).keep(step(glow, 0.6, 0.2)))
    shape, light = land.mountains(3, 520, [(260, 200, 300), (900, 130, 260), (1480, 230, 340)], 1000)
    sky.add(Paint.graded(light, {-0.3: "#30285c", 0.3: "#4c386c", 0.8: "#b06878"}, shape))
    for level, height in ((462, 26), (505, 40)):
        sunk = Y - level + np.abs(noise(level, 90, 70, 1.9)) * height * 0.55
        sky.add(Paint.graded(sunk, {0: "#d08c94", 26: "#845888", 90: "#443868"}, step(sunk, 0, 16)))
    return sky.brushed(2).wash("#100a1a", step(Y, 650, 690))


def _arcade() -> Paint:
    dice, bays = Random(2), range(160, WIDTH, 320)
    holes = "".join(arch(x, 530, 122, 270, 170) for x in bays)
    holes += "".join(arch(x + dx, 606, 12, 34, 16) for x in bays for dx in range(-100, 101, 40))
    wall = Paint.drawn(filled(f"M-4-4H{WIDTH + 4}V700H-4Z{holes}", "#2c2438"))
    wall.add(Paint.drawn(shapes.courses(dice, 0, 0, WIDTH, 530, (64, 34))).keep(wall.alpha))
    trim = [line(arch(x, 530, 128, 270, 178), "#4c4058", 12) for x in bays]
    trim += [ledge(x + 116, 256, 88, 16, "#584c64") for x in bays]
    wall.add(Paint.drawn(*trim, ledge(-4, 526, WIDTH + 8, 16, "#584c64"))).weather(3, 0.4)
    return wall.rim("#e08878", 2, 2, 0.45).tint(DUST, ramp({300: 0, 640: 0.4}))


def repaint() -> Repainting:
    life = Plan(
        lights=[Light([(x, y - 24) for x, y in CANDLES], (60, 30, 8), 80, pace=0.8)],
        swarms=[Swarm(20, (255, 150, 70), 6, (0, 60, WIDTH, 300), (-260, 200), 7, 30, 0.3)],
    )
    banners = Paint.drawn(*(placed(drawing("keep_banner"), x, -20, 0.9) for x in (320, 1600)))
    return Repainting({0: _sky(), 1: _arcade(), 2: banners.shade(0.8 + 0.12 * np.sin(X / 6))}, life)
