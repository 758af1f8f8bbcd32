"""A garret in Aldara at night, whose window has every lantern of the valley in it."""

from itertools import pairwise
from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Plan, Swarm
from tools.assets.art.scenery import land, shapes
from tools.assets.art.scenery.fields import X, Y, noise, ramp, spot, step
from tools.assets.art.scenery.masonry import arch, filled, ledge, oval
from tools.assets.art.scenery.paint import Paint, Painting
from tools.assets.art.scenery.shapes import box, line, placed, polygon

WINDOW, SILL, HALF = 1190, 500, 300
FLOOR, OAK = 690, "#3c2630"


def _valley() -> Paint:
    dice = Random(1)
    sky = Paint.graded(ramp({60: 0, 300: 1}) + 0 * X, {0: "#0c143c", 0.6: "#28387c", 1: "#6860a0"})
    stars = [
        oval(dice.uniform(0, WIDTH), dice.uniform(0, 250), r, r, "#e8e4ff") for r in (0.8, 1.1, 1.6) * 80
    ]
    shape, light = land.mountains(6, 320, [(300, 130, 300), (980, 120, 240), (1400, 150, 280)], 1200)
    sky.add(Paint.drawn(*stars), Paint.graded(light, {-0.3: "#20285c", 0.8: "#50548c"}, shape)).brushed(1)
    for level, rise, tone, size, count in (
        (290, 18, "#282c60", 0.3, 420),
        (335, -22, "#202450", 0.5, 260),
        (395, 20, "#181c40", 0.85, 130),
        (470, -10, "#101430", 1.5, 46),
    ):
        crest = level + rise * np.sin(X * 6 * np.pi / WIDTH) + noise(level, 400, 9000, 2)[:1] * 5
        homes, panes = [], []
        for x, down, _ in land.scatter(dice, count, 2, 60):
            y = float(crest[0, int(x)]) + down
            home = filled("M-13 0V-13H13V0Z", "#484068") + filled("M-17-12L-9-25H9L17-12Z", "#1c1838")
            homes.append(placed(home, x, y, size))
            panes.append(placed(box(dice.choice((-8, 2)), -10, 6, 7, "#ffe098"), x, y, size))
        sky.add(
            Paint(tone, land.below(crest)), Paint.drawn(*homes), Paint.drawn(*panes).glowing("#ff9838", 7, 5)
        )
    return sky.wash("#100a1a", step(Y, 540, 580))


def _wall() -> Paint:
    dice = Random(3)
    wall = Paint.graded(noise(2, 200, 160, 1.2), {-2: "#544058", 2: "#6c5464"})
    beams = [box(x - 20, 0, 40, FLOOR, OAK) for x in (60, 760, 1620)] + [ledge(-4, 14, WIDTH + 8, 44, OAK)]
    beams += [
        line(f"M{x} 230l{side * 170}-190", OAK, 28) for x, side in ((60, 1), (760, -1), (1620, 1), (60, -1))
    ]
    boards = [
        box(x, 560, 46, 140, dice.choice(("#48303a", "#503640", "#402a36"))) for x in range(0, WIDTH, 48)
    ]
    beams = [box(-4, 560, WIDTH + 8, 140, "#201420"), *boards, ledge(-4, 548, WIDTH + 8, 16, OAK), *beams]
    shelf = [ledge(230, 300, 330, 14, "#5c3c38"), line("M270 314l20 30v-30M520 314l-20 30v-30", OAK, 7)]
    for x in range(250, 360, 19):
        tall = dice.uniform(48, 70)
        shelf.append(box(x, 300 - tall, 17, tall, dice.choice(("#3c5078", "#7c3840", "#486050", "#8c6c48"))))
    shelf += [filled("M440 300Q416 264 446 246V232H474V246Q504 264 480 300Z", "#587890")]
    shelf += [shapes.foliage(dice, 460, 214, 34, 9, ["#284440", "#447050", "#d890a0"])]
    herbs = [shapes.vine(dice, x, 56, dice.uniform(70, 130), "#405c48") for x in range(1700, 1860, 22)]
    opening = arch(WINDOW, SILL, HALF, 240, 150)
    wall.add(Paint.drawn(*beams, *shelf, *herbs)).weather(4, 0.5)
    wall.keep(1 - Paint.drawn(filled(opening, "#000")).alpha)
    sill = ledge(WINDOW - HALF - 44, SILL, 2 * HALF + 88, 26, "#6c4840")
    wall.add(Paint.drawn(line(opening, OAK, 26), sill).weather(5, 0.4))
    wall.light("#ff9040", spot(820, 520, 420, 300) * 0.3)
    return wall.tint("#100c28", np.clip(0.62 - spot(960, 460, 800, 460) * 0.62, 0, 1))


def _floor() -> Paint:
    dice, rows = Random(6), [FLOOR + round(9 * n + 1.5 * n * n) for n in range(16)]
    joists, planks = Paint.drawn(box(-4, FLOOR, WIDTH + 8, 400, "#181020")), []
    for top, bottom in pairwise(rows):
        start = dice.uniform(0, 480)
        planks += [
            box(start + x, top, 477, bottom - top - 2, dice.choice(("#4c3038", "#543840", "#442c36")))
            for x in range(0, WIDTH, 480)
        ]
    tones = ("#30485c", "#8c7060", "#743840", "#30485c", "#8c7060")
    rug = [oval(1180, 800, 400 - 56 * n, 62 - 9 * n, tone) for n, tone in enumerate(tones)]
    floor = joists.add(Paint.drawn(*planks, *rug)).shade(1 + noise(7, 260, 5) * 0.07).weather(8, 0.3)
    return floor.light("#ff9040", spot(900, 760, 520, 110) * 0.36).tint("#0c081c", ramp({780: 0, 1080: 0.8}))


def paint() -> Painting:
    life = Plan(
        swarms=[
            Swarm(22, (255, 190, 100), 9, (WINDOW - 270, 320, 540, 160), (0, 0), 3, parallax=0.3),
            Swarm(12, (200, 160, 120), 4, (500, 300, 900, 300), (30, -50), 10, 10),
        ]
    )
    eaves = Paint.drawn(polygon([(-260, -4), (260, -4), (0, 200)], "#0c0818"))
    return Painting({0.3: _valley(), 0.99: _wall(), 1: _floor()}, land.mist(9, "#a07890", 0.06), eaves, life)
