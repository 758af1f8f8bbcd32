"""The inner ward of the fortress: the garrison's quarters, under a blind wall."""

from random import Random

from game.ui.render.places.plan import WIDTH, Plan, Swarm
from tools.assets.art.scenery import land, masonry, shapes, towers
from tools.assets.art.scenery.court import HAZE, WALL, settled
from tools.assets.art.scenery.fields import ramp
from tools.assets.art.scenery.masonry import arch, filled, ledge
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.shapes import box, line, placed, polygon

BASE = "court"


def _sky() -> Paint:
    dice, glow = Random(5), ramp({0: 0, 400: 0.8})
    sky = Paint.graded(glow, {0: "#302c44", 0.35: "#646078", 0.7: "#a898a0", 1.05: "#e0c0ac"})
    cloud, light = land.clouds(7, ramp({0: 0.8, 300: -0.4}), 620, 70)
    sky.add(Paint.graded(glow + light * 0.2, {-0.2: "#28243c", 0.3: "#585068", 0.9: "#c09898"}, cloud * 0.8))
    spires = "".join(
        towers.tower(dice, *each) for each in ((300, 40, 560, 4), (1080, 90, 900, 6), (1300, 44, 620, 4))
    )
    return sky.brushed(2).add(Paint.drawn(placed(spires, 0, 600)).tint("#78708c", ramp({0: 0.3, 460: 0.7})))


def _quarters() -> Paint:
    dice = Random(9)
    parts = [
        *(box(x, 258, 36, 34, WALL) for x in range(-18, WIDTH - 18, 60)),
        shapes.courses(dice, 180, 290, WIDTH, 360, (64, 26)),
        ledge(-4, 312, WIDTH + 8, 10, "#8c8498"),
    ]
    # The wall is drawn apart, or its ends would wrap over what stands before it.
    wall, parts = Paint.drawn(box(-4, 290, WIDTH + 8, 400, WALL)).add(Paint.drawn(*parts)), []
    for x in (180, 1140):
        parts += [
            box(x - 90, 170, 180, 500, "#544c64"),
            shapes.courses(dice, x - 90, 170, 180, 480, (45, 26)),
        ]
        parts += [box(x - 90, 170, 50, 500, "#14102850"), ledge(x - 104, 160, 208, 22, "#686078")]
        parts += [polygon([(x - 112, 160), (x, 20), (x + 112, 160)], "#383048")]
        parts += [filled(arch(x + 14, y, 9, 40, 14), "#f89850") for y in (290, 430)]
    for left in (330, 1290):
        parts += [
            box(left, 470, 660, 200, "#383044"),
            polygon([(left - 24, 476), (left + 20, 400), (left + 640, 400), (left + 684, 476)], "#603840"),
        ]
        parts += [line(f"M{left + x} 402l{(x - 330) / 14} 72", "#28182860", 3) for x in range(30, 660, 30)]
        for x in range(left + 70, left + 660, 130):
            lit = dice.random() < 0.5
            parts += [
                filled(arch(x, 570, 20, 40), "#e88848" if lit else "#141020"),
                line(f"M{x} 510v60m-20-32h40", "#201828", 4),
            ]
            parts += [box(x + 58, 476, 14, 170, "#282030")]
    return settled(wall.add(Paint.drawn(*parts)).weather(6, 0.6), 7, 9).tint(
        HAZE, ramp({100: 0.1, 480: 0.24, 630: 0.56})
    )


def _racks() -> Paint:
    dice, spears = Random(2), []
    for x in range(-70, 80, 24):
        spear = line("M0 0V-210", "#40302c", 5) + filled("M-7-206L0-244L7-206L0-198Z", "#8c8ca0")
        spears.append(placed(spear, x, 0, angle=dice.uniform(-5, 5)))
    rack = "".join(spears) + line("M-96 0V-140M96 0V-140M-108-126H108M-96-40H96", "#302428", 11)
    things = [
        placed(rack, 330, 648),
        placed(rack, 1620, 646, 0.9),
        *(masonry.barrel(x, 650, 1.1) for x in (490, 1790)),
    ]
    return settled(Paint.drawn(*things).weather(3, 0.4), 4, 5).tint(HAZE, ramp({400: 0.1, 650: 0.3}))


def repaint() -> Repainting:
    ash = Swarm(48, (214, 206, 212), 4, (0, -10, WIDTH, 300), (-120, 430), 11, 18, 0.6, leaves=True)
    return Repainting({0: _sky(), 1: _quarters(), 2: _racks()}, Plan(swarms=[ash]))
