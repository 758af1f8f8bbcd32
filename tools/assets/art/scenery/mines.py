"""The dwarven mines: a pillared hall, two stone kings, and a forge that nobody put out."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, shapes
from tools.assets.art.scenery.fields import X, Y, across, blur, noise, ramp, shafts, spot, step, wave
from tools.assets.art.scenery.paint import Paint, Painting, drawing
from tools.assets.art.scenery.relief import Relief
from tools.assets.art.scenery.shapes import box, line, placed, polygon

FORGE = 960
HAZE = "#587298"
PILLARS = (250, 1670)
FIRES: list[tuple[float, float]] = [(x, 250) for x in PILLARS]
CRYSTALS: list[tuple[float, float]] = [(40, 640), (610, 632), (1420, 636), (380, 990), (1480, 960)]
STONE = {-0.5: "#10121e", 0.2: "#2a2e44", 0.5: "#424862", 0.9: "#6c7088"}


def _pillar(dice: Random, x: float, foot: float, scale: float, height: int) -> str:
    """An eight-sided pillar on a stepped base, lit from the forge, that branches into the vault."""
    faces = {(-1, -0.52): "#1a1e34", (-0.52, 0.52): "#2e3450", (0.52, 1): "#565a74"}
    profile = [(0, 150), (46, 150), (58, 132), (104, 132), (150, 100), (height - 150, 100)]
    profile += [
        (height - 126, 124),
        (height - 92, 124),
        (height - 80, 108),
        (height + 170, 300),
        (height + 900, 300),
    ]
    parts = []
    for (left, right), tone in faces.items():
        sides = [[(half * side, -rise) for rise, half in profile] for side in (left, right)]
        parts.append(polygon(sides[0] + sides[1][::-1], tone))
    parts.append(shapes.courses(dice, -100, 150 - height, 200, height - 300, (104, 74)))
    for rise, half in profile[1:-2]:
        parts += [box(-half, -rise, 2 * half, 3, "#9ca4c440"), box(-half, 3 - rise, 2 * half, 7, "#0a0a1850")]
    for rise in (81, height - 109):
        zigzag = f"M-120 {10 - rise}" + "l15-20 15 20" * 8
        parts += [line(zigzag, "#0c0e1c", 7), line(zigzag, "#8c7850", 3)]
    for rise in range(190, height - 200, 76):
        knot = f"M0 {-rise}l26-38-26-38-26 38ZM0 {-rise - 24}l9-14-9-14-9 14Z"
        parts += [placed(line(knot, "#6c749460", 4), 1.5, 2), line(knot, "#12142a", 4)]
    return placed("".join(parts), x, foot, scale, flip=x > FORGE)


def _far() -> Paint:
    dice = Random(1)
    heat = spot(FORGE, 520, 400, 330)
    air = ramp({0: 0, 600: 0.75}) + spot(FORGE, 200, 700, 400) * 0.3
    far = Paint.graded(air, {0: "#0c122a", 0.5: "#2a4068", 1: "#54759c"}).tint("#e08850", heat * 0.95)
    far.tint("#ffdc98", spot(FORGE, 540, 170, 220))
    behind = Paint().add(far)
    for scale, offsets, clarity in (
        (0.16, range(70, 960, 98), 0.2),
        (0.27, range(150, 960, 180), 0.36),
        (0.42, (290, 560, 830), 0.56),
    ):
        rank = [
            _pillar(dice, FORGE + side * out, 575 + 80 * scale, scale, int(820 + 130 / scale))
            for out in offsets
            for side in (-1, 1)
        ]
        pillars = Paint.drawn(*rank).light("#ff8030", heat)
        far.add(pillars.keep(ramp({250: clarity, 610: clarity * 0.5})))
    return far.add(behind.keep(ramp({0: 0.7, 220: 0})))


def _kings() -> Paint:
    dice = Random(2)
    arches = "".join(
        f"M{x + 20} 640V540l34-44h52l34 44V640Z" for x in range(0, WIDTH, 160) if abs(x + 80 - FORGE) > 200
    )
    bridge = (
        f'<path fill="#262e4c" fill-rule="evenodd" d="M-2 470H800V640H-2ZM1120 470H1922V640H1120Z{arches}"/>'
    )
    trim = [box(left, 464, 804, 9, "#48527a") for left in (-2, 1118)]
    trim += [box(x - 6, 442, 12, 24, "#2c3456") for x in range(0, WIDTH, 40) if abs(x - FORGE) > 170]
    half = drawing("stone_king")
    shaded = placed(half, 0, 0, flip=True)
    kings = Paint.drawn(*(placed(shaded + half, FORGE + side * 290, 625, 0.93) for side in (-1, 1)))
    away = np.abs(across(FORGE)) - 290
    kings.shade(0.86 - 0.2 * step(away, -2, 2)).light(
        "#ff8a38", step(away, 2, -2) * ramp({60: 0.16, 600: 0.6})
    )
    stairs = [
        box(
            FORGE - 120 - 14 * tread, 566 + 9 * tread, 240 + 28 * tread, 10, ("#8c5848", "#5c3c44")[tread % 2]
        )
        for tread in range(8)
    ]
    anvil = placed(
        drawing("anvil"),
        FORGE + 6,
        567,
        0.72,
    )
    hall = Paint.drawn(bridge, *trim, *stairs, anvil).add(kings).weather(3)
    pour = step(np.abs(across(FORGE) + noise(5, 400, 90) * 1.2), 9, 5) * step(Y, 500, 494) * step(Y, 186, 190)
    iron = Paint.graded(noise(6, 6, 120), {-1.5: "#ff8c28", 0.5: "#fff0b0"}, pour).glowing("#ff7a28", 44, 2.4)
    roof = Relief()
    for index in range(46):
        roof.rock(dice, index * 42 + dice.uniform(-20, 20), -10, dice.uniform(26, 60), -dice.uniform(30, 105))
    ceiling = Paint.graded(
        roof.lit(np.tanh(-across(FORGE) / 200) * 0.7, -0.3), {-0.6: "#0e1226", 0.8: "#283050"}, roof.alpha
    )
    hall.tint(HAZE, ramp({100: 0.1, 420: 0.2, 620: 0.6}) * (1 - spot(FORGE, 560, 330, 400)))
    hall.tint("#e08850", spot(FORGE, 620, 380, 170) * 0.55)
    hangers = [
        shapes.chain((FORGE + side * 130, -10), (FORGE + side * 84, 120), 0, 13, "#1c1830")
        for side in (-1, 1)
    ]
    crucible = Paint.drawn(*hangers, placed(drawing("crucible"), FORGE, 196)).weather(4, 0.2)
    return ceiling.add(hall, crucible.light("#ff7020", spot(FORGE, 200, 90, 70)), iron)


def _pillars() -> Paint:
    dice = Random(3)
    near = Paint.drawn(*(_pillar(dice, x, 640, 1.02, 640) for x in PILLARS)).weather(7)
    near.shade(ramp({0: 0.5, 300: 0.85}))
    bowl = drawing("brazier")
    for x, y in FIRES:
        near.light("#ff8434", spot(x, y - 20, 130, 150) * 1.5)
    near.tint(HAZE, ramp({280: 0, 440: 0.36, 640: 0.66}))
    chains = [
        shapes.chain((360, -10), (760, -20), 90, 20, "#0c0e1e"),
        shapes.chain((1170, -20), (1560, -10), 70, 20, "#0c0e1e"),
    ]
    chains += [shapes.chain((x, -10), (x, low), 0, 20, "#0c0e1e") for x, low in ((450, 250), (1490, 210))]
    flames = Paint.drawn(
        *(shapes.flame(x + dx, y + 6, tall) for x, y in FIRES for dx, tall in ((-20, 48), (20, 54), (0, 84)))
    )
    near.add(
        Paint.drawn(*chains),
        flames.glowing("#ff7828", 22, 1),
        Paint.drawn(*(placed(bowl, x, y) for x, y in FIRES)),
    )
    beams = shafts(8, 0.3) * step(wave(FORGE), 0.7, -0.1) * step(Y, 660, 250)
    return Paint("#9cc4ec", beams * 0.26).add(near)


def _crystals(dice: Random) -> Paint:
    shard = (
        polygon([(-9, 6), (-14, -72), (0, -100), (14, -76), (9, 6)], "#2c74b4")
        + polygon([(-2, 6), (-3, -70), (0, -100), (14, -76), (9, 6)], "#58bce4")
        + polygon([(-3, -70), (0, -100), (14, -76)], "#c8f6ff")
        + polygon([(-14, -72), (0, -100), (-3, -70)], "#74d0f0")
    )
    leans = {4: 1, -24: 0.74, 30: 0.66, -52: 0.5, 58: 0.42, -8: 0.4}
    shards = [
        placed(
            shard,
            x + lean * 0.4,
            y,
            size * dice.uniform(0.5, 1.1),
            lean + dice.uniform(-16, 16) + x % 31 - 15,
        )
        for x, y in CRYSTALS
        for lean, size in leans.items()
    ]
    return Paint.drawn(*shards).shade(0.8).tint(HAZE, ramp({640: 0.3, 800: 0})).glowing("#3890e0", 26, 0.5)


def _rails() -> Paint:
    sleepers = [
        polygon([(x + 8, 868), (x + 36, 868), (x + 24, 926), (x - 8, 926)], "#4a3630")
        + box(x - 8, 926, 32, 7, "#1c141c")
        for x in range(0, WIDTH, 80)
    ]
    rails = [
        box(-9, y + down, WIDTH + 18, tall, tone)
        for y in (872, 906)
        for down, tall, tone in ((0, 14, "#0c0a1490"), (0, 9, "#34364c"), (0, 3, "#a0a4bc"))
    ]
    return Paint.drawn(*sleepers, *rails).weather(15, 0.15)


def _ground() -> Paint:
    dice, soil = Random(4), land.soil(10)
    ground = Paint.graded(soil, {-2: "#1c1c2c", 2: "#383a50"}, land.below(624 + 0 * X))
    # Great square flags, laid in rows that deepen toward the viewer.
    rows = np.log(np.maximum(Y - 520, 1)) * 6.4
    columns = (X + (Y - 620) * 0.5) / 192 + np.floor(rows) * 0.37
    tone = np.sin(np.floor(columns) % 10 * 12.9 + np.floor(rows) * 78.2) * 437.5 % 1
    joints = np.minimum(
        (0.5 - np.abs(rows % 1 - 0.5)) * (Y - 520) / 3, (0.5 - np.abs(columns % 1 - 0.5)) * 192
    )
    cracks = step(land.paving(11, 190, 0.4).inside + noise(12, 40, 20) * 4, 1, 5) + step(soil, 0, 0.5)
    laid = step(joints + noise(13, 60, 30, 1.1) * 1.1, 2, 4) * step(Y + tone * 30, 872, 870) * (Y > 626)
    flags = {0: "#141422", 0.2: "#2c3248", 0.6: "#4a526a", 1.1: "#8c8ca0"}
    ground.add(
        land.slabs(laid, tone * 0.42 + 0.2 + soil * 0.08, flags).shade(0.55 + 0.45 * np.minimum(cracks, 1))
    )
    ground.brushed(1).add(_rails())
    pebbles = [
        (x, y, scale * 0.17)
        for x, y, scale in land.scatter(dice, 24, 640, 690) + land.scatter(dice, 90, 935, 1080)
    ]
    ground.add(
        land.boulders(
            dice, land.scatter(dice, 22, 626, 648) + pebbles + land.scatter(dice, 8, 985, 1060), STONE
        )
    )
    ground.light("#ff7c18", spot(FORGE, 660, 380, 150) * (0.85 + 0.2 * blur(soil, 3)))
    for x, y in CRYSTALS:
        ground.light("#3090ff", spot(x, y + 12, 130, 44) * 0.45)
    ground.tint(HAZE, ramp({600: 0.4, 720: 0})).tint("#080814", ramp({800: 0, 1080: 0.66}))
    footings = [(x + dx, y + 13, 0.6) for x, y in CRYSTALS for dx in (-30, 4, 32)]
    return ground.add(_crystals(dice), land.boulders(dice, footings, STONE))


def _foreground() -> Paint:
    dice = Random(5)
    spots = [
        (x + dice.uniform(-90, 90), 1100, dice.uniform(1.6, 4)) for x in (40, 130, 760, 1250, 1780, 1850) * 2
    ]
    return land.boulders(dice, spots, {-0.5: "#05050c", 0.4: "#0a0b18", 0.9: "#1c2038"})


def paint() -> Painting:
    life = Plan(
        lights=[
            Light([(x, y - 34) for x, y in FIRES], (130, 62, 16), 120, 0.55),
            Light([(x, y - 34) for x, y in CRYSTALS], (14, 44, 76), 80, pace=0.2),
        ],
        swarms=[
            Swarm(30, (255, 150, 50), 8, (FORGE - 110, 470, 220, 50), (30, -380), 4.5, 26, 0.28),
            Swarm(30, (130, 170, 210), 5, (0, 140, WIDTH, 480), (50, 60), 10, 10, 0.7),
            *(
                Swarm(10, (255, 140, 40), 16, (x - 22, y - 20, 44, 10), (6, -100), 0.9, 6, 0.55)
                for x, y in FIRES
            ),
        ],
        near_swarms=[Swarm(6, (255, 130, 40), 10, (0, 700, WIDTH, 300), (120, -420), 7, 30, 1.3)],
    )
    layers = {0.1: _far(), 0.28: _kings(), 0.55: _pillars(), 1: _ground()}
    return Painting(layers, land.mist(41, "#8ca4c8", 0.26), _foreground(), life)
