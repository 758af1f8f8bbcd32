"""The marsh below the ford: flat water, reeds and drowned willows."""

from random import Random

from game.ui.render.places.plan import WIDTH, Plan, Swarm
from tools.assets.art.scenery import land, shapes
from tools.assets.art.scenery.fields import X, Y, noise, ramp, spot, step
from tools.assets.art.scenery.ford import painted_river
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.relief import Relief

BASE = "ford"
HAZE = "#9cb8b0"


def _sky() -> Paint:
    dice = Random(2)
    glow = ramp({0: 0, 500: 0.85}) + spot(1250, 400, 420, 240) * 0.3
    sky = Paint.graded(glow, {0: "#3c6080", 0.45: "#7ca0a8", 0.8: "#c4d0b4", 1.1: "#f4ecc0"})
    cloud, light = land.clouds(8, ramp({0: 0.3, 460: -0.5}), 680, 50)
    sky.add(
        Paint.graded(glow * 0.5 - light * 0.5, {-0.3: "#648094", 0.3: "#b0c0bc", 0.8: "#f8f0d4"}, cloud * 0.8)
    )
    woods = [
        shapes.foliage(dice, x, y, dice.uniform(30, 70), 9, ["#80a09c", "#8caca4"])
        for x, y, _ in land.scatter(dice, 70, 505, 530)
    ]
    sky.add(Paint.drawn(*woods), Paint("#88a8a0", land.below(525 + 0 * X))).brushed(2)
    return sky.wash("#102030", step(Y, 600, 640))


def _willows() -> Paint:
    dice, trees, fronds = Random(6), Relief(), []
    for x, girth, crown in ((230, 30, 250), (760, 15, 400), (1080, 11, 440), (1640, 34, 220)):
        tall = 570 - crown
        trees.limb(
            [(x, 580, girth * 1.4, 9), (x - girth / 2, 570 - tall / 2, girth, 9), (x, crown, girth / 2, 9)]
        )
        for heading in (-2.8, -2.1, -1.1, -0.4):
            trees.bough(dice, (x, crown + tall / 6, girth / 3, 6), heading, tall * 0.55, 1)
        for _ in range(girth * 4):
            out = dice.uniform(-1, 1)
            top = crown - tall * dice.uniform(0.1, 0.42) * (1 - out * out) ** 0.5 + tall * 0.06
            tone = dice.choice(("#345850", "#4c7058", "#6c8858"))
            fronds.append(shapes.vine(dice, x + out * tall * 0.62, top, tall * dice.uniform(0.25, 0.7), tone))
    wood = Paint.graded(trees.lit(0.7, 0.3), {-0.7: "#1c2c34", 0.2: "#3c4844", 0.9: "#8c9070"}, trees.alpha)
    reeds = [
        shapes.tuft(dice, x, y, dice.uniform(26, 70), ["#44644c", "#6c8050", "#909458"])
        for x, y, _ in land.scatter(dice, 240, 560, 578)
    ]
    bank = Paint("#48685c", land.below(552 + noise(7, 200, 9000, 2)[:1] * 4))
    return bank.add(wood, Paint.drawn(*fronds, *reeds)).brushed(1).tint(HAZE, ramp({100: 0.16, 570: 0.4}))


def repaint() -> Repainting:
    sky, willows = _sky(), _willows()
    midges = Swarm(20, (230, 240, 170), 6, (0, 420, WIDTH, 200), (30, -30), 5, 24, 0.6)
    return Repainting(
        {0: sky, 1: willows, 2: painted_river(Paint().add(sky, willows))}, Plan(swarms=[midges])
    )
