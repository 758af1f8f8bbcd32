"""The ancient forest: an old road under trees as wide as towers."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, shapes
from tools.assets.art.scenery.fields import Y, blur, noise, ramp, shafts, spot, step, wave
from tools.assets.art.scenery.paint import Paint, Painting, drawing
from tools.assets.art.scenery.relief import Relief

GLADE = 960
MIST = "#76a0a4"
TOWARD_GLADE = np.tanh(3 * wave(GLADE - WIDTH / 4))
TOADSTOOLS: list[tuple[float, float]] = [(330, 652), (1235, 646), (1560, 900), (470, 935)]


def _air() -> Paint:
    glow = spot(GLADE, 330, 620, 430) * 0.6 + spot(GLADE - 30, 250, 250, 280) * 0.3 + ramp({100: 0, 600: 0.3})
    return Paint.graded(glow, {0: "#102638", 0.3: "#345c68", 0.6: "#6c9c94", 0.85: "#aac4a4", 1.1: "#e8e8b8"})


def canopy(dice: Random, count: int, low: float, size: float, tones: list[str]) -> Paint:
    """Leaves that hang lowest away from the glade."""
    clumps = []
    for index in range(count):
        x = (index * 0.618 % 1) * WIDTH
        reach = low * (0.12 + 0.88 * min(1, abs(x - GLADE) / 760) ** 1.3)
        y = -20 + reach * index / count
        clumps.append(shapes.foliage(dice, x, y, size * dice.uniform(4, 7.5), size, tones))
    return Paint.drawn(*reversed(clumps))


def _far() -> Paint:
    dice, far = Random(2), _air()
    for count, girth, depth in ((30, 9, 0.13), (17, 17, 0.24)):
        trees = Relief()
        for index in range(count):
            x = (index + dice.random() * 0.8) * WIDTH / count
            if abs(x - GLADE) > girth * 7:
                trees.tree(
                    dice, x, 610, girth * dice.uniform(0.6, 1.4), dice.uniform(-50, 50), dice.uniform(40, 260)
                )
        leaves = canopy(dice, 46, 330, 14, ["#000000"])
        far.wash("#143844", np.maximum(trees.alpha, leaves.alpha) * depth * ramp({300: 1.25, 610: 0.45}))
    return far


def _middle() -> Paint:
    dice, trees = Random(5), Relief()
    for x, girth, lean in ((20, 40, 30), (420, 34, -40), (640, 50, -30), (1330, 56, 40), (1530, 32, -30)):
        trees.tree(dice, x, 615, girth, lean, dice.uniform(70, 170))
    light = trees.lit(TOWARD_GLADE, 0.2, noise(3, 12, 110) * 1.2)
    middle = Paint.graded(light, {-0.8: "#173641", 0.3: "#244c52", 0.7: "#4f8070", 1: "#a2c08c"}, trees.alpha)
    ruin = Paint.drawn(shapes.placed(drawing("ruin"), 1010, 612, 0.86)).weather(4)
    ruin.tint("#47785c", step(noise(6, 50, 40, 1), 0.3, 1) * 0.7).rim("#e4e8b4", -3, 3, 0.7).tint(MIST, 0.36)
    middle = ruin.add(middle.brushed(2))
    middle.add(
        canopy(dice, 44, 250, 17, ["#173a42", "#214c4c", "#376a58"]).light(
            "#c0c060", spot(GLADE, 60, 380, 200) * 0.6
        )
    )
    bushes = [
        shapes.foliage(dice, x, y, dice.uniform(40, 90), 11, ["#22494c", "#30605a"])
        for x, y, _ in land.scatter(dice, 34, 590, 625)
    ]
    middle.add(Paint.drawn(shapes.box(-9, 598, WIDTH + 18, 60, "#22494c"), *bushes))
    return middle.tint(MIST, ramp({150: 0.04, 400: 0.2, 620: 0.62}) * (0.85 + 0.2 * wave(GLADE)))


def _giants() -> Paint:
    dice, trees = Random(11), Relief()
    trees.tree(dice, 190, 640, 128, -30, 40)
    trees.tree(dice, 1690, 636, 104, 40, 70)
    trees.limb(
        [(200, 330, 56, 60), (340, 205, 44, 70), (500, 170, 33, 50), (640, 95, 26, 30), (800, 80, 15, 9)]
    )
    trees.bough(dice, (790, 80, 16, 9), -0.1, 190, 1)
    trees.bough(dice, (500, 170, 17, 50), 0.25, 230, 1)
    trees.limb([(1700, 290, 46, 50), (1570, 190, 36, 60), (1440, 130, 27, 40), (1290, 118, 18, 20)])
    trees.bough(dice, (1290, 118, 18, 20), 3.6, 240, 1)
    upright = step(np.maximum(spot(190, 520, 200, 420), spot(1690, 520, 170, 420)), 0.2, 0.5)
    furrows = np.abs(noise(8, 26, 170, 1.9)) * upright + np.abs(noise(7, 130, 22, 1.9)) * (1 - upright) * 0.6
    light = trees.lit(TOWARD_GLADE * 0.85, 0.35, furrows * 4 + noise(9, 60, 70) * 2)
    bark = {-1: "#070f1a", -0.3: "#101f2a", 0.3: "#1f3538", 0.65: "#41584a", 0.9: "#8a9c6c", 1.1: "#cdd096"}
    giants = Paint.graded(light, bark, trees.alpha)
    moss = step(trees.lit(0, 1) + noise(10, 60, 60, 0.8) * 0.3 + ramp({350: 0, 640: 0.1}), 0.5, 0.7)
    giants.add(Paint.graded(light, {-0.6: "#12302e", 0.3: "#2f5c3c", 1: "#93b05a"}, moss * trees.alpha))
    giants.brushed(2).tint(MIST, ramp({220: 0, 450: 0.17, 650: 0.4}))
    hangers = [(dice.uniform(330, 700), 150) for _ in range(9)] + [
        (dice.uniform(1280, 1600), 125) for _ in range(9)
    ]
    vines = [shapes.vine(dice, x, y - 150, dice.uniform(200, 340), "#10282c") for x, y in hangers]
    leaves = canopy(dice, 40, 150, 24, ["#08151e", "#0e2428", "#1a3c34"])
    beams = shafts(15, 0.42) * spot(GLADE, 280, 560, 420) * step(Y, 680, 480)
    return Paint("#f4f4c4", beams * 0.5).add(giants, Paint.drawn(*vines), leaves)


def _toadstools(dice: Random) -> Paint:
    cap = drawing("toadstool")
    caps = [
        shapes.placed(
            cap,
            x + dice.uniform(-30, 30),
            y + dice.uniform(-5, 5),
            dice.uniform(0.4, 1) * (y / 720) ** 1.5,
            dice.uniform(-20, 20),
        )
        for x, y in TOADSTOOLS
        for _ in range(6)
    ]
    return Paint.drawn(*caps).glowing("#40d0c0", 20, 1.4)


def _ground() -> Paint:
    dice, soil = Random(21), land.soil(20)
    edge = land.below(628 + 5 * noise(22, 200, 4000, 1.6))
    ground = Paint.graded(soil, {-2: "#1a3234", 0: "#2a4a40", 1: "#3a5e44", 2.4: "#5a7c4c"}, edge)
    ground.tint("#3c443e", step(np.abs(Y - 770) + soil * 18, 115, 75) * 0.8)
    stones = land.paving(23, 100, 0.25)
    on_road = (np.abs(stones.middle - 770) < 55 + stones.tone * 75) & (stones.tone * 37 % 1 > 0.1)
    present = step(stones.inside + noise(24, 50, 20, 1.1) * 3.4, 8, 11) * blur(
        on_road.astype(np.float32), 0.8
    )
    tone = stones.tone * 19 % 1 * 0.4 + land.soil(25) * 0.09 + 0.2
    road = land.slabs(present, tone, {0: "#172428", 0.2: "#465654", 0.6: "#65746a", 1.1: "#98a288"})
    ground.add(road.tint("#466c44", step(land.soil(27), 0.6, 1.1) * 0.8)).brushed(1)
    rocks = land.scatter(dice, 12, 636, 660) + land.scatter(dice, 7, 910, 1000)
    ground.add(land.boulders(dice, rocks, {-0.5: "#1a2a30", 0.2: "#364a4a", 0.5: "#4c6c4c", 0.9: "#7c9860"}))
    greens = ["#24483c", "#356044", "#4c7a4c"]
    verge = (
        land.scatter(dice, 260, 626, 682)
        + land.scatter(dice, 36, 682, 860)
        + land.scatter(dice, 280, 860, 1085)
    )
    plants = [shapes.tuft(dice, x, y, dice.uniform(9, 24) * scale, greens) for x, y, scale in verge]
    for x, y, scale in land.scatter(dice, 26, 628, 655) + land.scatter(dice, 9, 950, 1040):
        plants.append(shapes.fern(dice, x, y, dice.uniform(55, 95) * scale**0.7, greens))
    for x, y, scale in land.scatter(dice, 260, 660, 1000):
        tone_of_leaf = dice.choice(["#8c7c40", "#6c5c34", "#a08c48"])
        plants.append(shapes.leaf(x, y, 11 * scale, dice.uniform(-0.4, 0.4), tone_of_leaf, 0.3))
    ground.add(Paint.drawn(*plants))
    dapple = step(noise(30, 240, 34, 1.6), -0.1, 0.8) * spot(GLADE + 120, 730, 560, 130)
    ground.light("#e0c880", dapple * 0.4 + spot(GLADE + 60, 700, 600, 120) * 0.12)
    ground.tint(MIST, ramp({600: 0.42, 650: 0.24, 740: 0}))
    return ground.tint("#07121c", ramp({790: 0, 1080: 0.74})).add(_toadstools(dice))


def _foreground() -> Paint:
    dice, tones = Random(31), ["#050d14", "#08161c"]
    ferns = [
        shapes.fern(dice, x, 1095, dice.uniform(130, 185), tones) for x in (30, 170, 620, 1180, 1640, 1800)
    ]
    grass = [
        shapes.tuft(dice, x, y, dice.uniform(35, 80), tones) for x, y, _ in land.scatter(dice, 70, 1082, 1095)
    ]
    return Paint.drawn(*ferns, *grass).rim("#24483c", 1, 2, 0.5)


def paint() -> Painting:
    life = Plan(
        lights=[Light(TOADSTOOLS, (10, 50, 46), 60, pace=0.2)],
        swarms=[
            Swarm(26, (220, 255, 130), 11, (0, 400, WIDTH, 330), (50, -50), 6, sway=22, parallax=0.8),
            Swarm(26, (200, 200, 150), 5, (620, 120, 700, 380), (60, 70), 9, sway=8, parallax=0.55),
            Swarm(
                9,
                (126, 140, 70),
                10,
                (0, 60, WIDTH, 120),
                (-260, 560),
                11,
                sway=40,
                parallax=0.7,
                leaves=True,
            ),
        ],
        near_swarms=[
            Swarm(3, (150, 132, 58), 16, (0, -20, WIDTH, 40), (-480, 1000), 12, 60, 1.3, leaves=True)
        ],
    )
    layers = {0.08: _far(), 0.28: _middle(), 0.55: _giants(), 1: _ground()}
    return Painting(layers, land.mist(40, "#a8ccc0", 0.34), _foreground(), life)
