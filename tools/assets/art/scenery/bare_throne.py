"""The top of the tower at sunrise, with no fire over the chair."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Plan, Swarm
from tools.assets.art.scenery import land, shapes, stone
from tools.assets.art.scenery.fields import X, Y, noise, ramp, spot, step
from tools.assets.art.scenery.masonry import arch, filled, ledge
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.throne import FIRE, chair, thorn

BASE = "throne"
HAZE = "#9884a8"


def _morning() -> Paint:
    glow = ramp({0: 0, 500: 0.8}) + spot(FIRE, 480, 480, 240) * 0.4
    sky = Paint.graded(glow, {0: "#34508c", 0.35: "#7c84b8", 0.65: "#e0a4a8", 0.9: "#ffd0a0", 1.2: "#fff8dc"})
    cloud, light = land.clouds(3, ramp({0: -0.9, 200: -0.3, 400: -0.6}), 600, 44)
    sky.add(Paint.graded(glow + light * 0.3, {0: "#6068a0", 0.5: "#d898a8", 1: "#fff0c8"}, cloud * 0.8))
    shape, light = land.mountains(
        3, 560, [(170, 170, 260), (600, 130, 240), (1380, 150, 260), (1760, 120, 220)], FIRE
    )
    sky.add(Paint.graded(light, {-0.3: "#605c98", 0.3: "#8070a4", 0.8: "#e8a8a0"}, shape))
    for level, height in ((492, 26), (530, 40)):
        sunk = Y - level + np.abs(noise(level, 90, 70, 1.9)) * height * 0.55
        sky.add(Paint.graded(sunk, {0: "#ffe0c4", 26: "#d0a0b0", 90: "#8478a8"}, step(sunk, 0, 16)))
    return sky.brushed(2).wash("#100a1a", step(Y, 650, 690))


def _crown() -> Paint:
    holes = "".join(arch(x, 622, 15, 26, 24) for x in range(24, WIDTH, 48))
    parapet = filled(f"M-4 556H{WIDTH + 4}V680H-4Z{holes}", "#241c3c") + ledge(
        -4, 548, WIDTH + 8, 11, "#382c50"
    )
    thorns = [
        thorn(side * out, tall, girth)
        for side in (-1, 1)
        for out, tall, girth in ((290, 560, 36), (540, 430, 30))
    ]
    chains = [
        shapes.chain((FIRE + side * out, y), (FIRE + side * (out - 6), y + 190), 0, 15, "#20101c")
        for side in (-1, 1)
        for out, y in ((276, 220), (520, 340))
    ]
    crown = Paint.drawn(parapet, *thorns, *chains, chair(Random(4))).weather(7, 0.3)
    return crown.rim("#ffd0a0", 0, 2, 0.6).tint(HAZE, ramp({100: 0.14, 636: 0.34}))


def _floor() -> Paint:
    inside, each, _ = stone.rings(FIRE, 750, 130, 210)
    edge, tones = land.below(628 + 0 * X), {0: "#201838", 0.3: "#403858", 0.7: "#6c5c7c", 1.1: "#a08c9c"}
    slabs = land.slabs(step(inside, 1.5, 4) * edge, each * 0.26 + 0.24 + land.soil(12) * 0.05, tones)
    floor = Paint("#181028", edge).add(slabs).brushed(1).light("#ffb070", spot(FIRE, 680, 520, 130) * 0.5)
    return floor.tint(HAZE, ramp({600: 0.36, 700: 0})).tint("#060410", ramp({790: 0, 1080: 0.66}))


def repaint() -> Repainting:
    horns = Paint.drawn(*(thorn(side * 830, 760, 74) for side in (-1, 1))).weather(8, 0.6)
    horns.rim("#f0b898", 0, 3, 0.5).tint(HAZE, ramp({100: 0.06, 640: 0.24}))
    motes = Swarm(24, (255, 220, 170), 6, (0, 200, WIDTH, 400), (60, -60), 8, 14, 0.5)
    return Repainting({0: _morning(), 1: _crown(), 2: horns, 3: _floor()}, Plan(swarms=[motes]))
