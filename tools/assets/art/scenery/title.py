"""The title: from a ledge at the forest's edge, the road winds down the valley to the far fortress."""

from random import Random

import numpy as np
from scipy.interpolate import make_interp_spline

from game.ui.render.places.plan import WIDTH, Plan, Swarm
from tools.assets.art.scenery import land, shapes, towers
from tools.assets.art.scenery.fields import Field, X, Y, across, blur, facing, noise, ramp, spot, step, wave
from tools.assets.art.scenery.paint import Paint, Painting, drawing
from tools.assets.art.scenery.relief import Relief

SUN, KEEP, KEEP_FOOT = 1330, 1400, 452
WARMTH = spot(SUN, 400, 560, 1e6)
# Down the screen: where the road is, and half its width.
ROAD = {
    450: (1400, 2),
    474: (1362, 2.5),
    498: (1392, 3),
    530: (1290, 4),
    565: (1120, 5),
    600: (985, 7),
    640: (1040, 9),
    690: (930, 12),
    750: (860, 17),
    830: (950, 26),
    930: (900, 40),
}


def _sky() -> Paint:
    heat = ramp({0: 0, 500: 0.5}) + spot(SUN, 380, 640, 330) * 0.42 + spot(SUN, 350, 220, 170) * 0.3
    sky = Paint.graded(
        heat,
        {0: "#0c1234", 0.25: "#282c5c", 0.5: "#744470", 0.72: "#d8705c", 0.92: "#f8b470", 1.15: "#fff0c0"},
    )
    sky.wash("#fff8dc", step(np.hypot(across(SUN), Y - 330), 74, 68) * 0.85)
    clearing = spot(SUN, 300, 380, 170) * 1.3
    for seed, cover, height, dark in (
        (11, ramp({0: 0.2, 480: -0.2}), 46, 0.1),
        (24, ramp({0: 1.3, 330: -1.5}), 130, 0.24),
    ):
        cloud, light = land.clouds(seed, cover - clearing, 560, height)
        tones = {
            -0.2: "#0c102c",
            0.15: "#24224c",
            0.42: "#5c3460",
            0.7: "#c85c58",
            1: "#ffb070",
            1.3: "#ffe8b0",
        }
        sky.add(
            Paint.graded(heat - dark + np.clip(light, -0.2, 1) * (0.08 + 0.5 * WARMTH), tones, cloud * 0.94)
        )
    return sky.brushed(3)


def _hazed(paint: Paint, amount: Field) -> Paint:
    return paint.tint("#484878", amount * (1 - WARMTH)).tint("#d88878", amount * WARMTH)


def _mountains() -> Paint:
    shape, light = land.mountains(
        2, 560, [(190, 220, 330), (560, 300, 460), (880, 350, 420), (1120, 130, 220), (1760, 270, 330)], SUN
    )
    far = Paint.graded(light, {-0.3: "#282a58", 0.2: "#3c3868", 0.45: "#885474", 0.8: "#e08c78"}, shape)
    snow = step(Y + noise(3, 40, 60, 1.4) * 16 - light * 40, 325, 310) * shape
    far.add(Paint.graded(light, {-0.3: "#4c5490", 0.2: "#7070a4", 0.5: "#f0b0a0", 0.8: "#ffdcb8"}, snow))
    _hazed(far.brushed(2), ramp({220: 0.2, 520: 0.92})).tint("#1c2048", (1 - WARMTH) * 0.34)
    shape, light = land.mountains(
        5,
        610,
        [(KEEP - 170, 150, 260), (KEEP + 190, 160, 240), (1850, 130, 260), (330, 130, 340), (700, 80, 260)],
        SUN - 300,
    )
    crag = Paint.graded(light, {-0.3: "#1c1634", 0.3: "#30203f", 0.8: "#884450"}, shape).brushed(2)
    keep = Paint.drawn(shapes.placed(towers.citadel(), KEEP, KEEP_FOOT, 0.56))
    windows = Paint("#ffb050", step(keep.colour[0], 0.6, 0.9)).glowing("#ff5020", 9, 1.6)
    mound = land.below(
        KEEP_FOOT - 6 + np.maximum(np.abs(across(KEEP)) - 190, 0) * 0.9 + noise(4, 40, 60) * 4
    ) * step(Y, 620, 610)
    gullies = facing(np.abs(noise(6, 60, 150, 2.2)) * 16, -0.9, 0.3)
    cliffs = Paint.graded(gullies, {-0.3: "#1c1634", 0.3: "#30203f", 0.9: "#6c3848"}, mound)
    drake = drawing("far_drake")
    keep.rim("#ffb070", -2, 1, 0.7).add(cliffs.brushed(2))
    keep.add(
        Paint.drawn(
            *(
                shapes.placed(drake, *at)
                for at in ((1215, 215, 1.1, -8), (1165, 250, 0.7, 6), (1560, 215, 0.6, 0, True))
            )
        )
    )
    return far.add(_hazed(keep.add(crag), ramp({100: 0.08, 430: 0.2, 590: 0.7})), windows)


def _valley() -> Paint:
    dice, valley = Random(7), Paint()
    middle, half = make_interp_spline(list(ROAD), list(ROAD.values()))(np.clip(Y[:, 0], 450, 930)).T
    off_road = np.abs(X - middle[:, None]) / np.hypot(1, np.gradient(middle) * 0.3)[:, None] - half[:, None]
    hills = (
        (566, 13, "#38365c", 0.5),
        (614, 19, "#283050", 0.34),
        (686, 28, "#1a2a44", 0.2),
        (790, 40, "#122236", 0.06),
    )
    for index, (level, tall, tone, haze) in enumerate(hills):
        crest = level + noise(60 + index, 520, 9000, 2.8)[:1] * tall * 0.9
        sunk = step(Y - crest, 0, tall * 4.5)
        hill = Paint(tone, land.below(crest)).shade(1 + 0.1 * noise(40 + index, 150, 14, 1))
        hill.light("#f0a040", (1 - sunk) * (0.1 + spot(1150, 0, 480, 1e6)) * 0.7)
        # The road dips out of sight behind each crest, and comes back a little to one side.
        clear = np.roll(off_road, index * (-1) ** index * 6, 1)
        road = step(clear + noise(8, 24, 6) * tall / 22, 1, -1.5) * (1 - sunk * 0.3)
        hill.tint("#f8c088", road * (1 - index * 0.13) * (0.85 + 0.12 * noise(9, 30, 5, 1)))
        woods, trees = noise(50 + index, 260, 110), []
        for down in sorted(dice.uniform(3, tall * 4) for _ in range(2800 - index * 640)):
            x = dice.randrange(WIDTH)
            y = int(crest[0, x] + down)
            if woods[y, x] > WARMTH[0, x] * 0.7 - 0.4 and clear[y - 2 * tall : y, x].min() > tall * 0.5:
                trees.append(
                    shapes.pine(dice, x, y, tall * dice.uniform(1, 2.1), dice.choice(["#0c142a", "#101c32"]))
                )
        hill.add(Paint.drawn(*trees).rim("#d08860", 1, 1, WARMTH * 0.4))
        valley.add(_hazed(hill, haze + sunk * (0.4 - index * 0.08)))
    climb = Paint("#f0b080", step(off_road, 1, -1) * step(Y, 452, 456) * step(Y, 590, 560) * 0.75)
    return climb.add(valley)


def _ledge() -> Paint:
    dice, soil = Random(9), land.soil(10)
    brink = 915 - 34 * wave(1500) + noise(11, 200, 5000, 1.5)[:1] * 6
    ledge = Paint.graded(soil, {-2: "#101c28", 0: "#1c3032", 2: "#34483a"}, land.below(brink))
    stones = land.paving(12, 110, 0.3, 800)
    laid = step(stones.inside + noise(13, 50, 20) * 4, 9, 12) * step(
        spot(1380, 960, 560, 90) + stones.tone * 0.3, 0.55, 0.58
    )
    ledge.add(
        land.slabs(
            laid * land.below(brink + 12),
            stones.tone * 0.4 + 0.2 + soil * 0.08,
            {0: "#10141f", 0.2: "#363448", 0.6: "#504854", 1.1: "#a07c68"},
        )
    )
    rocks = [
        (x, float(brink[0, x]) + 22, dice.uniform(0.9, 2)) for x in (90, 260, 340, 610, 1000, 1800, 1860)
    ]
    ledge.add(land.boulders(dice, rocks, {-0.5: "#0e1222", 0.3: "#22243a", 0.9: "#5c4c54"}))
    greens = ["#14242c", "#1e3434", "#344a38"]
    grass = [
        shapes.tuft(dice, x, brink[0, x] + dice.uniform(2, 14), dice.uniform(12, 34), greens)
        for x in dice.sample(range(WIDTH), 240)
    ]
    grass += [
        shapes.tuft(dice, x, y, dice.uniform(20, 40), greens)
        for x, y, _ in land.scatter(dice, 120, 985, 1080)
    ]
    ledge.add(Paint.drawn(*grass)).light("#ffa050", spot(1380, 900, 520, 90) * 0.6).rim(
        "#f0a868", 0, 2, WARMTH * 0.7
    )
    tree = Relief()
    tree.tree(dice, 30, 985, 62, -10, 90)
    tree.bough(dice, (40, 170, 26, 30), -0.3, 560, 2)
    trunk = Paint.graded(
        tree.lit(0.9, 0.1, noise(14, 16, 130) * 2),
        {-0.5: "#070a18", 0.6: "#12162c", 1: "#403050"},
        tree.alpha,
    )
    clumps = [(x, dice.uniform(-20, 110 - abs(x) * 0.17)) for x in range(-130, 620, 34)]
    leaves = [
        shapes.foliage(dice, x, y, dice.uniform(70, 120), 20, ["#070a18", "#0c1424", "#142234"])
        for x, y in clumps
    ]
    return ledge.add(trunk.brushed(2), Paint.drawn(*leaves)).tint("#060814", ramp({950: 0, 1080: 0.75}))


def _foreground() -> Paint:
    dice = Random(15)
    ferns = [shapes.fern(dice, x, 1100, dice.uniform(120, 160), ["#04060f"]) for x in (90, 300, 820, 1840)]
    return Paint.drawn(
        *ferns, *(shapes.tuft(dice, x, y, 60, ["#04060f"]) for x, y, _ in land.scatter(dice, 60, 1084, 1100))
    )


def paint() -> Painting:
    life = Plan(
        swarms=[
            Swarm(18, (255, 200, 110), 9, (0, 740, WIDTH, 240), (40, -70), 7, 20),
            Swarm(14, (255, 120, 50), 5, (KEEP - 150, 300, 300, 120), (-90, -220), 9, 10, 0.15),
        ],
        near_swarms=[Swarm(6, (150, 92, 56), 11, (0, 60, 700, 160), (1100, 720), 14, 50, 1.2, leaves=True)],
    )
    rays = step(
        np.sin(np.arctan2(Y - 330, across(SUN)) * 13 + 2 * np.sin(np.arctan2(Y - 330, across(SUN)) * 5)),
        -0.2,
        1,
    )
    valley = _valley().wash("#ffc890", blur(rays, 6) * spot(SUN, 400, 460, 330) * step(Y, 380, 560) * 0.14)
    layers = {0.03: _sky(), 0.15: _mountains(), 0.4: valley, 1: _ledge()}
    return Painting(layers, land.mist(44, "#b890a8", 0.16, 640), _foreground(), life)
