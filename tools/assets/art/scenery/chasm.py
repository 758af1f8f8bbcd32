"""The troll's bridge: old arches over a gulf in the mines, lit from far below."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, masonry, shapes, stone
from tools.assets.art.scenery.fields import Field, X, Y, across, blur, noise, ramp, shafts, spot, step, wave
from tools.assets.art.scenery.masonry import arch, filled, ledge, rope
from tools.assets.art.scenery.paint import Paint, Painting
from tools.assets.art.scenery.relief import Relief
from tools.assets.art.scenery.shapes import Point, box, line, placed, polygon

GULF, BACK, FRONT = 980, 646, 806
HAZE, GLOW, WOOD, STONE = "#3c8490", "#a8f0dc", "#2c2830", "#4c5866"
INWARD = np.tanh(3 * wave(GULF - WIDTH / 4))
PIERS = (20, 660, 1300)
LAMPS: list[Point] = [(x, 410) for x in PIERS]
SCAFFOLDS = ((250, 290, 3), (130, 490, 2), (1560, 270, 2), (1640, 470, 3))


def _walls(seed: int, gap: float, ledges: float) -> Field:
    """Rock on both sides of the gulf, which closes overhead."""
    width = gap * ramp({0: 0.55, 170: 0.92, 480: 1.08, 1080: 0.8})
    shelves = np.round(noise(seed, 700, 170, 2) * 1.3) * ledges + noise(seed + 1, 60, 60, 1.6) * 5
    return step(np.abs(across(GULF)) - width + shelves, -1, 1)


def _far_bridge(y: float, half: float, span: float) -> str:
    piers = np.arange(GULF - half, GULF + half, span)
    holes = "".join(arch(x + span / 2, y + 700, span * 0.39, 700 - span * 0.58) for x in piers)
    deck = f"M{piers[0]} {y}H{piers[-1] + span}v700H{piers[0]}Z"
    return filled(deck + holes, "#000") + "".join(
        box(x - 2, y - span / 5, 4, span / 5, "#000") for x in piers
    )


def _depths() -> Paint:
    dice = Random(1)
    glow = ramp({0: 0, 600: 0.42, 860: 0.3, 1080: 0.5}) + spot(GULF, 560, 380, 480) * 0.52
    far = Paint.graded(
        glow + noise(1, 300, 120, 1.8) * 0.02, {0: "#0a1428", 0.35: "#1c4860", 0.7: "#489ca0", 1.05: GLOW}
    )
    for seed, gap, depth, bridge in ((2, 130, 0.2, (470, 300, 46)), (4, 290, 0.32, (300, 420, 92))):
        far.wash(
            "#0c2840",
            Paint.drawn(_far_bridge(*bridge)).alpha
            * depth
            * 1.5
            * step(Y, bridge[0] + bridge[2] * 3.4, bridge[0]),
        )
        rock = _walls(seed, gap, 18) * (depth - stone.cliff(seed, 70, 260, INWARD) * depth * 0.7)
        far.wash("#0c2840", rock * ramp({0: 1.6, 600: 1, 1080: 1.3}))
    far.wash("#0c2840", Paint.drawn(_far_bridge(960, 420, 64)).alpha * step(Y, 1120, 960) * 0.5)
    lamps = [masonry.oval(GULF - 420 + 92 * n, 281, 2.4, 3, "#ffd890") for n in range(10)]
    for x, y in ((720, 420), (1230, 400), (1260, 180), (690, 190), (1180, 560)):
        lamps += [
            box(x + dice.uniform(-40, 40), y + 13 * dice.randrange(-3, 3), 3, 5, "#ffd890") for _ in range(7)
        ]
    return far.brushed(2).add(Paint.drawn(*lamps).glowing("#ffa850", 7, 4))


def _scaffold(dice: Random, x: float, y: float, bays: int) -> str:
    width = bays * 64
    frame = "".join(f"M{64 * bay + dice.uniform(-3, 3):.0f} -30L{64 * bay} 84" for bay in range(bays + 1))
    frame += "".join(f"M{64 * bay} 4l64 66m0-66l-64 66" for bay in range(bays))
    frame += f"M{width} 70L{width - 90} 170M0 70L-40 130M-20 70H{width + 6}"
    ladder = "M14 0V-150M32 0V-150" + "".join(f"M14 {-up}h18" for up in range(12, 150, 14))
    hoist = f"M{width - 30} 0V-104L{width + 84}-124M{width - 30}-50L{width + 30}-114"
    drop = dice.uniform(-40, 50)
    bucket = line(f"M{width + 78}-122V{drop:.0f}", WOOD, 1.5) + placed(
        filled("M-17 10L0-4L17 10L13 38H-13Z", WOOD), width + 78, drop
    )
    parts = line(frame, WOOD, 4.5) + line(ladder, WOOD, 2.4) + line(hoist, WOOD, 7) + bucket
    parts += ledge(-24, -4, width + 44, 9, "#54443c") + rope((0, -28), (width, -28), 8, WOOD, 2)
    parts += filled(arch(64, -4, 20, 38), "#ff9838") + line(
        "M42-4V-62H86V-4M44-44l16-17M84-44l-16-17", WOOD, 7
    )
    return placed(parts, x if x < GULF else x + 130, y, 0.9, flip=x > GULF)


def _cliffs() -> Paint:
    dice, light = Random(6), stone.cliff(7, 130, 240, INWARD)
    tones = {-0.8: "#080e1e", -0.1: "#142438", 0.4: "#28485c", 1: "#68b0a8"}
    cliffs = Paint.graded(light + spot(GULF, 700, 700, 900) * 0.4 - 0.2, tones, _walls(8, 520, 34)).brushed(2)
    veins = (
        step(np.abs(noise(10, 420, 300, 1.9)), 0.03, 0.005) * step(noise(11, 200, 200), 0, 0.8) * cliffs.alpha
    )
    cliffs.rim(GLOW, 0, -3, 0.4).add(Paint("#88f0e0", veins).glowing("#30c0c0", 12, 1.4))
    works = Paint.drawn(*(_scaffold(dice, *each) for each in SCAFFOLDS))
    doors = step(works.colour[0], 0.8, 0.95)
    cliffs.add(works.rim("#68b0a8", 0, -2, 0.5)).light("#ff8830", np.minimum(blur(doors, 40) * 9, 0.7))
    roof = Relief()
    for index in range(60):
        long = dice.uniform(30, 110) + dice.random() ** 4 * 190
        roof.rock(dice, index * 32 + dice.uniform(-16, 16), -10, dice.uniform(20, 46), -long)
    cliffs.add(Paint.graded(roof.lit(INWARD * 0.7, -0.3), {-0.6: "#080e1e", 0.9: "#24485c"}, roof.alpha))
    cliffs.tint(HAZE, ramp({140: 0.02, 420: 0.24, 640: 0.46, 860: 0.1, 1080: 0.3}))
    cliffs.add(
        Paint.graded(blur(doors, 7), {0.3: "#c05828", 1: "#ffc870"}, doors).glowing("#ff8830", 22, 0.7)
    )
    return Paint(GLOW, shafts(12, -0.12) * spot(GULF, 620, 460, 360) * 0.2).add(cliffs)


def _parapet(dice: Random) -> Paint:
    parts = []
    baluster = filled("M-7 0V-8L-4-11L-9-24L-4-42L-7-45V-50H7V-45L4-42L9-24L4-11L7-8V0Z", STONE) + box(
        -7, -46, 5, 46, "#08041038"
    )
    for left, right in ((20, 420), (560, 800), (1190, 1560), (1700, 1940)):
        parts += [placed(baluster, x, BACK - 6) for x in range(left + 10, right, 30) if dice.random() < 0.9]
        parts += [
            ledge(left, BACK - 68, right - left - 14, 13, "#586674"),
            box(right + 8, BACK - 26, 13, 22, STONE),
        ]
    for (x, y), after in zip(LAMPS, (*PIERS[1:], PIERS[0] + WIDTH), strict=True):
        parts += [shapes.chain((x + 20, y + 84), (after - 20, y + 84), 96, 15, "#141c2c")] * (x != PIERS[1])
        shaft = polygon([(-38, 0), (-27, -180), (27, -180), (38, 0)], STONE) + shapes.courses(
            dice, -28, -180, 56, 180, (56, 30)
        )
        shaft += polygon([(-38, 0), (-27, -180), (-12, -180), (-16, 0)], "#08041050") + ledge(
            -46, -26, 92, 28, STONE
        )
        shaft += line("M4-70l15-28-15-28-15 28Z", "#b09058", 3) + ledge(-38, -192, 76, 14, "#586674")
        parts.append(placed(shaft + filled("M-16-192L-40-220H40L16-192Z", "#181420"), x, BACK))
    parts.append(ledge(-4, BACK - 8, WIDTH + 8, 10, STONE))
    fires = Paint.drawn(
        *(shapes.flame(x + dx, y + 20, tall) for x, y in LAMPS for dx, tall in ((-17, 44), (17, 48), (0, 76)))
    )
    parapet = Paint.drawn(*parts).weather(13, 0.6).rim(GLOW, 0, 2, 0.3).shade(0.8)
    return fires.glowing("#ff7828", 26, 1.1).add(
        parapet.light("#ff8030", sum(spot(x, y + 40, 110, 130) for x, y in LAMPS) * 0.8)
    )


def _bridge() -> Paint:
    dice, soil, stones = Random(14), land.soil(15), land.paving(16, 120, 0.04)
    deck = land.below(BACK + 0 * X) * (Y < FRONT)
    laid = step(stone.joints(stones.tone) + noise(17, 50, 20, 1.1) * 0.8, 1.5, 3.5) * deck
    flags = {0: "#141c2c", 0.2: "#344254", 0.6: "#54646e", 1.1: "#8c9c9c"}
    road = (
        Paint("#182030", deck)
        .add(land.slabs(laid, stones.tone * 0.34 + 0.22 + soil * 0.08, flags))
        .brushed(1)
    )
    road.light("#ff8020", sum(spot(x, 690, 200, 70) for x, _ in LAMPS) * 0.6).light(
        "#50d0c0", spot(GULF, 660, 260, 70) * 0.3
    )
    centre, radius = 1206, 330
    side = Paint.drawn(
        box(-4, FRONT, WIDTH + 8, 300, "#2c3648"), shapes.courses(dice, 0, FRONT, WIDTH, 280, (80, 35))
    )
    side.keep(1 - Paint.drawn(*(masonry.oval(x + 320, centre, radius, radius, "#000") for x in PIERS)).alpha)
    trim = [masonry.voussoirs(dice, x + 320, centre, radius - 2, 40, 27, "#44546a") for x in PIERS]
    for x in PIERS:
        trim += [box(x - 46, FRONT, 92, 300, "#384458"), box(x - 46, FRONT, 26, 300, "#08041048")]
        trim += [
            shapes.courses(dice, x - 46, FRONT, 92, 280, (92, 40)),
            ledge(x - 56, 900, 112, 14, "#44546a"),
        ]
    trim += [
        ledge(x + 1, FRONT - 4 + dice.uniform(-2, 2), 94, 24, dice.choice(("#4c5a68", "#44505e")))
        for x in range(0, WIDTH, 96)
    ]
    side.add(Paint.drawn(*trim)).weather(18, 0.6).shade(ramp({FRONT: 0.85, 1080: 0.5})).rim(
        "#68c8b8", 0, -4, 0.7
    )
    rubble = [
        (x + dice.gauss(0, 44), BACK + dice.uniform(6, 20), dice.uniform(0.2, 0.55))
        for x in (470, 840, 1150, 1630) * 4
    ]
    return road.add(
        side, _parapet(dice), land.boulders(dice, rubble, {-0.5: "#182030", 0.3: "#3c4858", 0.9: "#7c9090"})
    )


def _foreground() -> Paint:
    dice, spikes = Random(19), Relief()
    for x in (30, 120, 210, 1720, 1810, 1890):
        spikes.rock(dice, x, 1104, dice.uniform(50, 80), dice.uniform(80, 150))
    return Paint("#040810", spikes.alpha).rim("#28686c", 1, 2, 0.6)


def paint() -> Painting:
    life = Plan(
        lights=[Light([(x, y - 16) for x, y in LAMPS], (130, 62, 16), 120)],
        swarms=[
            Swarm(36, (130, 240, 220), 7, (GULF - 420, 380, 840, 200), (10, -300), 9, 18, 0.3),
            Swarm(7, (150, 210, 220), 2, (0, 100, WIDTH, 80), (0, 460), 1.3, 0, 0.35, streak=22),
            *(Swarm(9, (255, 140, 40), 14, (x - 20, y - 8, 40, 10), (6, -96), 0.9, 6) for x, y in LAMPS),
        ],
    )
    layers = {0.1: _depths(), 0.35: _cliffs(), 1: _bridge()}
    return Painting(
        layers, Paint("#80d8d0", blur(land.mist(46, "#000000", 0.4, 1020).alpha, 3)), _foreground(), life
    )
