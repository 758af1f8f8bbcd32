"""The felled wood: stumps to the horizon, and the smoke that they went to feed."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Plan, Swarm
from tools.assets.art.scenery import land, shapes
from tools.assets.art.scenery.fields import Y, across, noise, ramp, shift, spot, step, wave
from tools.assets.art.scenery.masonry import filled, oval, ring
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.relief import Relief
from tools.assets.art.scenery.shapes import line, placed

BASE = "forest"
PEAK, HAZE = 1150, "#8ca0a0"


def _sky() -> Paint:
    dice = Random(1)
    glow = ramp({0: 0.1, 470: 0.9}) + spot(PEAK, 330, 420, 200) * 0.2
    sky = Paint.graded(glow, {0: "#2c4458", 0.45: "#64848c", 0.8: "#b0b8a4", 1.1: "#e8cca0"})
    cloud, light = land.clouds(6, ramp({0: 0.5, 380: -0.6}), 560, 70)
    sky.add(
        Paint.graded(
            glow * 0.6 + light * 0.25, {-0.1: "#304050", 0.4: "#687880", 0.9: "#d0c8ac"}, cloud * 0.8
        )
    )
    risen = np.maximum(250 - Y, 0)
    billows = np.abs(noise(31, 90, 70, 2.2))
    column = 0.8 - np.abs(across(PEAK) + risen**2 / 110) / (20 + risen * 1.5) + billows * 0.4
    heat = spot(PEAK, 250, 90, 80) + (billows - shift(billows, 0, -6)) * 0.22
    tones = {-0.1: "#303444", 0.25: "#585060", 0.6: "#b86048", 1.05: "#ffb060"}
    sky.add(Paint.graded(heat, tones, step(column, 0, 0.2) * step(Y, 290, 260)))
    peaks = [(200, 170, 340), (720, 150, 300), (PEAK, 290, 360), (1620, 180, 340)]
    shape, light = land.mountains(4, 520, peaks, 700)
    sky.add(
        Paint.graded(light, {-0.3: "#485868", 0.7: "#88908c"}, shape).tint(HAZE, ramp({240: 0.1, 500: 0.85}))
    )
    crest = 500 + noise(5, 500, 9000, 2)[:1] * 10
    pines = [
        shapes.pine(dice, x, float(crest[0, x]) + 8, dice.uniform(30, 56), "#688488")
        for x in dice.sample(range(WIDTH), 260)
        if abs(x - PEAK) > 520
    ]
    sky.add(Paint.drawn(*pines), Paint("#708888", land.below(crest))).brushed(2)
    return sky.wash("#102030", step(Y, 640, 680))


def _stump(dice: Random) -> str:
    tall, slant = dice.uniform(26, 54), dice.uniform(-7, 7)
    trunk = filled(f"M-44 4Q-24-4-22 {-tall}L22 {slant - tall}Q24-4 46 4Q0 12-44 4Z", "#30403c")
    shade = filled(f"M-44 4Q-24-4-22 {-tall}H-6Q-6-10-16 7Z", "#10202858")
    cut = oval(0, 0, 23, 7, "#b8a478") + ring(0, 0, 13, 3.6, "#80684880", 1.4)
    return trunk + shade + placed(cut, 0, slant / 2 - tall, angle=slant)


def _logs(dice: Random, rows: int) -> str:
    ends = [
        (36 * (n + row / 2 - rows / 2), -16 - 31 * row, dice.uniform(15, 18))
        for row in range(rows - 1)
        for n in range(rows - row)
    ]
    return "".join(
        line(f"M{x} {y}l-90-8", "#2c3434", 2 * r) + oval(x - 90, y - 8, r, r, "#2c3434") for x, y, r in ends
    ) + "".join(
        oval(x, y, r + 2, r + 2, "#242c2c")
        + oval(x, y, r - 1, r - 1, dice.choice(("#a89468", "#94805c", "#b8a478")))
        + ring(x, y, r / 2, r / 2, "#68543880", 1.4)
        for x, y, r in ends
    )


def _slope() -> Paint:
    dice, crest = Random(3), 528 + 14 * wave(300) + noise(7, 300, 9000, 2)[:1] * 5
    slope = Paint.graded(land.soil(8), {-1.5: "#344c48", 1.5: "#58684c"}, land.below(crest))
    spots = sorted((dice.uniform(0, 1) ** 2, dice.randrange(WIDTH)) for _ in range(190))
    stumps = [
        placed(_stump(dice), x, float(crest[0, x]) + 4 + 84 * near, 0.2 + 0.5 * near) for near, x in spots
    ]
    stacks = [placed(_logs(dice, rows), x, 618, 0.62) for x, rows in ((620, 6), (1560, 4))]
    return slope.add(Paint.drawn(*stumps, *stacks)).weather(9, 0.3).tint(HAZE, ramp({480: 0.5, 640: 0.22}))


def _giants() -> Paint:
    dice, trees = Random(11), Relief()
    cuts = ((170, 112, 420), (1740, 90, 480))
    for x, girth, _ in cuts:
        trees.tree(dice, x, 640, girth, 0, -200)
    light = trees.lit(-0.5, 0.4, np.abs(noise(8, 26, 170, 1.9)) * 4)
    bark = {-1: "#101c24", -0.3: "#1c2c34", 0.3: "#34443c", 0.65: "#546048", 1: "#989c70"}
    (west, _, high), (east, _, low) = cuts
    left = land.below(np.where(np.abs(across(west)) < np.abs(across(east)), high, low))
    giants = Paint.graded(light, bark, trees.alpha * left).brushed(2)
    for x, _, y in cuts:
        row = np.flatnonzero(trees.alpha[y] * (np.abs(across(x))[0] < 170) > 0.5)
        middle, half = float(row.mean()), len(row) / 2
        rings = [
            ring(middle, y, half * share, 17 * share, "#70583880", 1.8) for share in (0.2, 0.42, 0.62, 0.82)
        ]
        face = oval(middle, y, half + 2, 20, "#28302c") + oval(middle, y, half - 4, 17, "#b09c70")
        giants.add(Paint.drawn(face, *rings).weather(12, 1.2))
    return giants.tint(HAZE, ramp({400: 0.12, 650: 0.3}))


def repaint() -> Repainting:
    dust = Swarm(22, (200, 196, 170), 4, (0, 120, WIDTH, 400), (-120, 160), 10, 12, 0.6, leaves=True)
    return Repainting({0: _sky(), 1: _slope(), 2: _giants()}, Plan(swarms=[dust]))
