"""The ford: a causeway of flat stones across a quick river, under a waterfall."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Plan, Swarm
from tools.assets.art.scenery import land, shapes, stone
from tools.assets.art.scenery.fields import (
    Field,
    X,
    Y,
    across,
    blur,
    noise,
    ramp,
    shafts,
    shift,
    spot,
    step,
    warp,
)
from tools.assets.art.scenery.paint import Paint, Painting
from tools.assets.art.scenery.relief import Relief

FALLS, LIP, SHORE = 1000, 262, 566
HAZE, FOAM = "#a4c4c8", "#e4f4f0"
ROCK = {-0.8: "#1c2c40", -0.1: "#384c5c", 0.35: "#607078", 0.9: "#b0ac94"}
GOLD = ["#5c4828", "#98682c", "#cc9838", "#ecc860"]


def _sky() -> Paint:
    dice = Random(1)
    glow = ramp({0: 0, 360: 0.7}) + spot(760, 120, 460, 260) * 0.5
    sky = Paint.graded(glow, {0: "#4478b0", 0.45: "#84b0cc", 0.8: "#d0dcd0", 1.1: "#fcf0c8"})
    cloud, light = land.clouds(4, ramp({0: -0.5, 240: 0.2}), 480, 110)
    sky.add(Paint.graded(glow * 0.4 - light, {-0.4: "#94a8c8", 0.2: "#d4dce0", 0.7: "#fff8e4"}, cloud * 0.9))
    shape, light = land.mountains(
        9, 400, [(200, 260, 380), (830, 240, 330), (1160, 330, 380), (1650, 240, 400)], 600
    )
    peaks = Paint.graded(light, {-0.3: "#5c7ca4", 0.2: "#7490b0", 0.7: "#b4bcbc"}, shape)
    snow = step(Y + noise(3, 40, 60, 1.4) * 14 - light * 30, 150, 138) * shape
    peaks.add(Paint.graded(light, {-0.3: "#94acd0", 0.5: "#fff4e4"}, snow))
    sky.add(peaks.tint(HAZE, ramp({100: 0.2, 330: 0.8}))).brushed(2)
    pines = [
        shapes.pine(dice, x, y, dice.uniform(34, 64), "#6c94a0")
        for x, y, _ in land.scatter(dice, 420, 280, 330)
    ]
    sky.add(Paint("#6c94a0", land.below(310 + 0 * X)), Paint.drawn(*pines))
    return sky.wash("#102030", step(Y, 400, 440))  # the cliffs hide it, and dark paint takes less room


def _fall(x: float, top: float, foot: float, half: float) -> Paint:
    dropped = np.clip((Y - top) / (foot - top), 0, 1)
    strands = noise(int(x), 15, 420, 1.3)
    width = half * (0.86 + 0.3 * dropped**0.5) + strands * 2 + noise(7, 60, 90) * 2
    sheet = step(np.abs(across(x)) - width, 3, -3) * land.below(top + noise(8, 40, 4000) * 1.5)
    tone = strands * 0.2 + dropped * 0.5 + noise(9, 30, 60, 1.2) * 0.07 + step(Y, top + 16, top) * 0.6
    return Paint.graded(tone, {-0.3: "#4c849c", 0.15: "#90c0cc", 0.6: FOAM}, sheet * step(Y, foot + 8, foot))


def _birches(dice: Random) -> Paint:
    trees = Relief()
    stands = ((70, 19, -30), (190, 25, 36), (300, 13, 70), (1630, 14, -70), (1750, 24, -30), (1860, 17, 26))
    for x, girth, lean in stands:
        trees.limb(
            [
                (x + lean * up**2 + dice.uniform(-7, 7), 590 - 640 * up, girth * (1 - up / 2), 9)
                for up in (0, 0.3, 0.6, 1)
            ]
        )
        for up in (0.5, 0.64, 0.76):
            trees.bough(
                dice, (x + lean * up**2, 590 - 640 * up, girth / 3.4, 5), dice.choice((-0.7, -2.4)), 230, 1
            )
    bark = Paint.graded(trees.lit(-0.8, 0.2), {-0.7: "#485868", 0: "#909c9c", 0.7: "#ece4cc"}, trees.alpha)
    bark.tint("#242c38", step(noise(14, 46, 9, 1.3) + ramp({480: 0, 590: 0.8}), 1, 1.3) * 0.7)
    crowns = []
    for _ in range(62):
        out = dice.choice((-1, 1)) * dice.uniform(110, 560)
        y = dice.uniform(-30, 280 - abs(out) * 0.44)
        crowns.append((y, shapes.foliage(dice, out % WIDTH, y, dice.uniform(50, 96), 15, GOLD)))
    return bark.add(Paint.drawn(*(leaves for _, leaves in sorted(crowns, reverse=True))).brushed(1))


def _gorge() -> Paint:
    dice, out = Random(5), np.abs(across(FALLS))
    crest = LIP + 4 - step(out, 92, 150) * 50 - step(out, 230, 420) * 60 + step(out, 560, 900) * 130
    crest = (
        crest
        + np.round(noise(10, 130, 9000, 2)[:1] * 1.4) * 7 * step(out, 90, 130)
        + spot(FALLS - 290, 0, 34, 1e6)[:1] * 70
    )
    light = stone.cliff(11, 110, 190, -0.7)
    cliffs = Paint.graded(light - spot(FALLS, 420, 190, 400) * 0.5, ROCK, land.below(crest))
    moss = step(light * 0.9 + noise(12, 130, 70, 1.1) * 0.4 + step(Y - crest, 46, 0) * 0.9, 0.55, 0.7)
    cliffs.add(
        Paint.graded(light, {-0.4: "#2c5048", 0.3: "#4c7848", 1: "#98ac54"}, moss * cliffs.alpha)
    ).brushed(2)
    tops = [
        (x, float(crest[0, x]))
        for x in dice.sample(range(WIDTH), 120)
        if abs(x - FALLS) > 140 and abs(x - FALLS + 290) > 44
    ]
    pines = [
        shapes.pine(dice, x, y + 10, dice.uniform(50, 130), dice.choice(("#2c545c", "#3c6864")))
        for x, y in tops
    ]
    gorge = Paint.drawn(*pines).rim("#b4c484", -2, 1, 0.5).add(cliffs)
    gorge.add(_fall(FALLS, LIP, 580, 100), _fall(FALLS - 290, float(crest[0, FALLS - 290]), 580, 13))
    crags = Relief()
    for x, width, tall in ((-128, 60, 150), (-190, 70, 70), (132, 56, 190), (196, 76, 90), (44, 30, 64)):
        crags.rock(dice, FALLS + x, 580, width, tall)
    gorge.add(Paint.graded(crags.lit(-0.6, 0.6, noise(16, 40, 60) * 2) - 0.3, ROCK, crags.alpha).brushed(2))
    gorge.tint(HAZE, ramp({100: 0.14, 380: 0.24, 570: 0.46}))
    bushes = [
        shapes.foliage(
            dice, x, y, dice.uniform(46, 84), 12, dice.choice((GOLD[:3], ["#2c5050", "#447058", "#749460"]))
        )
        for x, y, _ in land.scatter(dice, 54, 520, 570)
        if abs(x - FALLS) > 380
    ]
    spray = (
        spot(FALLS, 570, 220, 84) * (1.1 + noise(13, 70, 50, 1.8) * 0.22)
        + spot(FALLS - 290, 570, 60, 30) * 0.8
    )
    gorge.add(Paint.drawn(*bushes).tint("#7c9ca4", 0.46 + 0 * Y)).wash(FOAM, spray)
    gorge.wash("#fff0b8", shafts(15, 0.5) * spot(760, 250, 420, 300) * 0.3)
    return gorge.add(_birches(dice).tint("#7c9ca4", ramp({100: 0.06, 300: 0.3, 570: 0.5})))


def _ripples(seed: int) -> Field:
    near = step(Y, 680, 860)
    return np.asarray(noise(seed, 130, 9, 1.9) * (1 - near) + noise(seed + 1, 170, 15, 2) * near)


def painted_river(scenery: Paint) -> Paint:
    dice, ripples = Random(21), _ripples(20)
    surface = land.below(SHORE + noise(22, 200, 4000) * 1.5)
    depth = ramp({SHORE: 1, 690: 0.62, 860: 0.42, 1080: 0}) + ripples * 0.05
    river = Paint.graded(depth, {0: "#0c2c44", 0.35: "#1c6474", 0.65: "#3c9098", 1: "#9cc8c8"}, surface)
    mirrored = Paint(alpha=1)
    mirrored.colour = np.stack(
        [blur(warp(plane, ripples * 12, (Y - SHORE) * 2), 3) for plane in scenery.colour]
    )
    river.add(mirrored.keep(surface * ramp({SHORE: 0.6, 700: 0.3, 860: 0})))
    bed = land.paving(23, 70, 0.4)
    pebbles = warp(step(bed.inside, 6, 22) * (0.3 + bed.tone), ripples * 5, 0)
    river.tint("#7c9c74", pebbles * ramp({800: 0, 850: 0.3, 1000: 0.04}))
    stones = land.paving(24, 150, 0.22)
    crossing = blur((np.abs(stones.middle - 742) < 84 + stones.tone * 14).astype(np.float32), 0.8)
    present = step(blur(stone.joints(stones.tone) * crossing, 4) + noise(25, 60, 26, 1.4) * 1.1, 6.4, 7.8)
    sides = np.max([shift(present, 0, down) for down in (2, 4, 6, 8)], axis=0)
    shoal = step(np.abs(Y - 738) + noise(30, 420, 200, 2) * 22, 70, 20)
    river.add(Paint.graded(noise(31, 20, 9, 2), {-1.5: "#3c4c50", 0.4: "#68746c", 2: "#a0a088"}, shoal * 0.7))
    river.tint("#102c3c", blur(shift(sides, 0, 8), 4) * 0.6)
    wash = blur(shift(sides, 6, 1), 3) + ripples * 0.07 + noise(26, 30, 10) * 0.07
    river.tint(
        FOAM,
        (1 - shoal)
        * step(wash, 0.24, 0.44)
        * step(blur(sides, 6), 0.02, 0.1)
        * step(noise(29, 120, 40), -0.8, 0.8)
        * 0.6,
    ).wash("#34444c", sides)
    tone = stones.tone * 19 % 1 * 0.3 + land.soil(27) * 0.08 + 0.3 + step(stones.inside, 8, 40) * 0.12
    tops = land.slabs(present, tone, {0: "#34444c", 0.25: "#5c6868", 0.65: "#7c8078", 1.1: "#b8b49c"})
    river.add(tops.tint("#587c48", step(land.soil(28), 0.6, 1.1) * 0.75)).brushed(1)
    rocks = [(x, y, 0.8) for x, y, _ in land.scatter(dice, 30, 568, 580) if abs(x - FALLS) > 170]
    fallen = [
        shapes.leaf(x, y, 10 * size, dice.uniform(-0.5, 0.5), dice.choice(GOLD[1:]), 0.3)
        for x, y, size in land.scatter(dice, 150, 680, 820)
    ]
    river.add(land.boulders(dice, rocks, ROCK).tint(HAZE, 0.3 + 0 * Y), Paint.drawn(*fallen).keep(present))
    return river.light("#ffd890", spot(860, 740, 520, 90) * 0.14)


def _current(seed: int, band: Field) -> Paint:
    """Crests and troughs, which slide over the painted ripples."""
    waves = warp(_ripples(seed), 0, noise(seed + 2, 110, 60, 2.2) * ramp({600: 1.5, 900: 5}))
    crests = step(waves, 0.75, 0.95) * (0.2 + 0.36 * step(waves, 1.45, 1.6))
    return Paint("#0c3850", step(waves, -0.5, -0.9) * 0.24).wash("#c8f0ec", crests).keep(band)


def _reeds() -> Paint:
    dice, tones = Random(31), ["#08181c", "#102828"]
    reeds = []
    for x in (150, 210, 280, 1620, 1690, 1750):
        reeds.append(shapes.tuft(dice, x, 1095, dice.uniform(110, 180), tones))
        head = shapes.line("M0 0V-150", tones[0], 3) + shapes.leaf(0, -104, 44, -1.571, "#241814", 0.3)
        reeds.append(shapes.placed(head, x + 20, 1090, dice.uniform(0.8, 1.1), dice.uniform(-14, 18)))
    return Paint.drawn(*reeds).rim("#6c8848", -1, 1, 0.5)


def paint() -> Painting:
    life = Plan(
        swarms=[
            Swarm(34, (236, 248, 250), 3, (FALLS - 88, LIP + 26, 176, 70), (0, 210), 0.9, 0, 0.4, streak=64),
            Swarm(12, (30, 36, 38), 46, (FALLS - 130, 550, 260, 20), (20, -70), 2.4, 10, 0.4),
            Swarm(14, (255, 250, 210), 7, (0, 590, WIDTH, 70), (50, 0), 1.1),
            Swarm(10, (224, 170, 64), 9, (0, 60, WIDTH, 140), (300, 520), 10, 40, 0.7, leaves=True),
            Swarm(7, (214, 150, 56), 11, (0, 880, WIDTH, 150), (1100, 0), 10, 6, leaves=True),
        ]
    )
    sky, gorge = _sky(), _gorge()
    currents = {
        48.0: _current(40, ramp({578: 0, 594: 0.9, 640: 0.9, 660: 0})),
        115.0: _current(44, ramp({846: 0, 880: 1, 1080: 0.5})),
    }
    return Painting(
        {0.08: sky, 0.4: gorge, 1: painted_river(Paint().add(sky, gorge))}, None, _reeds(), life, currents
    )
