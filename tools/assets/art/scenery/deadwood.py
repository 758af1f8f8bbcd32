"""The forest near the King's throne, where nothing has a leaf left."""

from random import Random

from game.ui.render.places.plan import WIDTH
from tools.assets.art.scenery import land
from tools.assets.art.scenery.fields import Y, noise, ramp, spot, step
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.relief import Relief

BASE = "forest"
HAZE = "#7c8498"
_BARK = {-1: "#0c101c", -0.2: "#20222e", 0.4: "#44404c", 1: "#a09ca0"}


def _rank(seed: int, count: int, foot: int, girth: float) -> Paint:
    dice, trees = Random(seed), Relief()
    for number in range(count):
        x, crown = (number + dice.uniform(0.1, 0.6)) * WIDTH / count, dice.uniform(330, 420) - girth * 3
        lean = dice.uniform(-60, 60)
        trees.tree(dice, x, foot, girth * dice.uniform(0.7, 1.2), lean, crown)
        for heading in (-2.6, -0.5):
            trees.bough(dice, (x + lean * 0.6, crown + 90, girth / 4, 9), heading, girth * 7, 2)
    return Paint.graded(trees.lit(-0.6, 0.5, noise(seed, 14, 120) * 1.6), _BARK, trees.alpha).brushed(1)


def repaint() -> Repainting:
    glow = ramp({0: 0.1, 560: 0.8}) + spot(900, 330, 500, 300) * 0.3
    air = Paint.graded(glow, {0: "#1c2038", 0.4: "#484c68", 0.8: "#8c90a0", 1.1: "#ccc4bc"})
    air.add(_rank(2, 16, 600, 11).tint(HAZE, 0.6 + 0 * Y).keep(0.6)).wash("#102030", step(Y, 640, 680))
    middle = Paint("#343c48", land.below(596 + noise(4, 160, 9000, 2)[:1] * 5)).add(_rank(5, 7, 615, 24))
    near = _rank(9, 2, 640, 66).bend(-330 + 0 * Y, 0 * Y)
    return Repainting(
        {
            0: air,
            1: middle.tint(HAZE, ramp({100: 0.25, 620: 0.55})),
            2: near.tint(HAZE, ramp({200: 0, 650: 0.25})),
        }
    )
