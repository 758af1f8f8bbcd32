"""The thick of the forest, hung with webs."""

from random import Random

from pygame import Vector2

from game.ui.render.places.plan import WIDTH
from tools.assets.art.scenery import land, shapes
from tools.assets.art.scenery.fields import noise, ramp
from tools.assets.art.scenery.forest import MIST, canopy
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.relief import Relief
from tools.assets.art.scenery.shapes import box, line, placed

BASE = "forest"


def _web(dice: Random, x: float, y: float, radius: float) -> str:
    spokes = [
        Vector2(radius * dice.uniform(0.8, 1.2), 0).rotate(36 * n + dice.uniform(-9, 9)) for n in range(10)
    ]
    threads = [f"M0 0L{tip.x * 1.5:.0f} {tip.y * 1.5:.0f}" for tip in spokes]
    for share in (0.16, 0.3, 0.45, 0.62, 0.8):
        for one, other in zip(spokes, [*spokes[1:], spokes[0]], strict=True):
            a, sag, b = one * share, (one + other) * share * 0.42, other * share
            if dice.random() < 0.88:
                threads.append(f"M{a.x:.0f} {a.y:.0f}Q{sag.x:.0f} {sag.y:.0f} {b.x:.0f} {b.y:.0f}")
    return placed(line("".join(threads), "#d8ecec", 1.5), x, y)


def repaint() -> Repainting:
    dice, trees = Random(8), Relief()
    for number in range(11):
        x = (number + dice.uniform(0, 0.5)) * WIDTH / 11
        trees.tree(dice, x, 615, dice.uniform(20, 42), dice.uniform(-70, 70), dice.uniform(90, 260))
    light = trees.lit(-0.6, 0.2, noise(3, 12, 110) * 1.2)
    wood = Paint.graded(light, {-0.8: "#122c38", 0.3: "#20444c", 0.7: "#447064", 1: "#8cb088"}, trees.alpha)
    webs = [
        _web(dice, *each) for each in ((640, 330, 130), (1020, 400, 105), (1330, 290, 150), (90, 380, 110))
    ]
    middle = Paint.drawn(*webs).keep(0.6).add(wood.brushed(2))
    middle.add(canopy(dice, 60, 250, 17, ["#14343c", "#1c4448", "#306050"]))
    ferns = [
        shapes.fern(dice, x, y, dice.uniform(70, 130), ["#1c4044", "#30605a"])
        for x, y, _ in land.scatter(dice, 44, 600, 630)
    ]
    middle.add(Paint.drawn(box(-9, 598, WIDTH + 18, 80, "#22494c"), *ferns))
    return Repainting({1: middle.tint(MIST, ramp({150: 0.04, 400: 0.14, 620: 0.5}))})
