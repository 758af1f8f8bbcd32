"""The mines' last hall, where the coal goes up to the forge by the cartload."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Plan, Swarm
from tools.assets.art.scenery import land, shapes, stone
from tools.assets.art.scenery.fields import Y, across, noise, ramp, step
from tools.assets.art.scenery.masonry import filled, ledge, oval
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.shapes import line, placed

BASE = "mines"
HAZE, IRON = "#584c68", "#201c30"


def _cart() -> str:
    load = filled("M-38-44Q-24-66-8-58Q8-74 22-58Q34-58 38-44Z", "#0c0c18")
    tub = filled("M-44-46H44L34-10H-34Z", "#4c3c48") + ledge(-47, -49, 94, 7, "#6c5458")
    return load + tub + oval(-22, -8, 10, 10, IRON) + oval(22, -8, 10, 10, IRON)


def _trestle(y: float, carts: tuple[int, ...]) -> str:
    bays = [
        f"M{x} {y}V660M{x} {y + 10}l160 130M{x + 160} {y + 10}l-160 130M{x} {y + 140}h160"
        for x in range(0, WIDTH, 160)
    ]
    deck = ledge(-4, y - 6, WIDTH + 8, 14, "#483840")
    return line("".join(bays), "#302838", 8) + deck + "".join(placed(_cart(), x, y - 8) for x in carts)


def repaint() -> Repainting:
    dice = Random(3)
    heat = ramp({0: 0, 600: 0.8}) + noise(2, 500, 400, 2) * 0.07
    air = Paint.graded(heat, {0: "#100e24", 0.35: "#382c48", 0.65: "#90504c", 0.95: "#e89050"})
    far = Paint.drawn(_trestle(200, (200, 310, 420, 1180, 1290))).keep(0.4)
    air.add(far).wash("#102030", step(Y, 640, 680))
    hall = (
        Paint.drawn(_trestle(370, (560, 665, 770, 875, 1560, 1665)))
        .weather(4, 0.4)
        .rim("#f09858", 0, -2, 0.5)
    )
    crest = 640 - sum(
        np.maximum(tall - np.abs(across(x)) * 0.62, 0) for x, tall in ((260, 210), (1180, 170), (1720, 110))
    )
    lumps = stone.cliff(5, 26, 20, 0.6)
    heaps = land.below(np.minimum(crest, 606) + noise(6, 20, 9000)[:1] * 3)
    hall.add(Paint.graded(lumps, {-0.5: "#080812", 0.4: "#1c1c30", 1: "#8c6060"}, heaps))
    hooks = []
    for x in (180, 700, 1330, 1780):
        drop = dice.uniform(90, 240)
        bucket = line("M-44 44L0 0L44 44", IRON, 5) + filled("M-52 42H52L40 116H-40Z", "#342838")
        hooks += [
            shapes.chain((x, -10), (x, drop), 0, 18, IRON),
            placed(bucket + ledge(-56, 40, 112, 9, "#584450"), x, drop),
        ]
    life = Plan(swarms=[Swarm(34, (255, 150, 50), 7, (0, 480, WIDTH, 120), (30, -380), 5, 26, 0.4)])
    near = Paint.drawn(*hooks).weather(7, 0.3).rim("#e08048", 0, -2, 0.6)
    return Repainting({0: air, 1: hall.tint(HAZE, ramp({300: 0.1, 630: 0.36})), 2: near}, life)
