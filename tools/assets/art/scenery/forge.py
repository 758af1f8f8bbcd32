"""The Colossus's lair: a furnace with a face, and the wheels that have fed it for forty years."""

import math
from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, masonry, shapes
from tools.assets.art.scenery.fields import X, Y, across, blur, facing, noise, ramp, shift, spot, step
from tools.assets.art.scenery.masonry import arch, filled, ledge, oval, ring
from tools.assets.art.scenery.paint import Paint, Painting, drawing
from tools.assets.art.scenery.shapes import Point, box, line, placed, polygon

MAW, CHANNEL = 980, (872, 950)
SMOKE, IRON, BRASS = "#a05c3c", "#30242c", "#a07034"
MOLTEN = {-1.6: "#a02410", -0.6: "#f05c18", 0.5: "#ffa830", 1.8: "#fff0a8"}
COAL = {-0.5: "#0c080e", 0.3: "#201820", 0.9: "#584044"}
SPOUTS: list[Point] = [(560, 400), (1400, 400)]


def _wheel(x: float, y: float, radius: float, spokes: int, fill: str) -> str:
    teeth, rim = int(radius / 7), []
    for tooth in range(teeth):
        for share, out in ((0, 0), (0.14, 22), (0.44, 22), (0.58, 0)):
            turn = (tooth + share) * math.tau / teeth
            rim.append(f"{(radius + out) * math.cos(turn):.1f} {(radius + out) * math.sin(turn):.1f}")
    inner = radius * 0.78
    parts = [filled(f"M{' '.join(rim)}ZM{inner} 0A{inner} {inner} 0 1 0 {inner} .1Z", fill)]
    spoke = polygon(
        [(0, -radius * 0.12), (inner + 4, -radius * 0.06), (inner + 4, radius * 0.06), (0, radius * 0.12)],
        fill,
    )
    spoke += line(f"M0 0H{inner}", "#08041048", radius / 30) + oval(
        radius * 0.88, 0, radius / 40, radius / 40, "#ffd8a060"
    )
    parts += [placed(spoke, 0, 0, angle=turn * 360 / spokes) for turn in range(spokes)]
    parts += [
        ring(0, 0, radius * 0.96, radius * 0.96, "#08041040", 3),
        ring(0, 0, inner + 4, inner + 4, "#ffd8a030", 4),
    ]
    parts += [
        oval(0, 0, radius * share, radius * share, tone)
        for share, tone in ((0.26, fill), (0.19, "#08041050"), (0.11, fill))
    ]
    return placed("".join(parts), x, y, angle=x)


def _pipe(path: str, width: float, fill: str) -> str:
    flanges = line(path, fill, width * 1.3).replace("/>", ' stroke-dasharray="12 96"/>')
    shine = placed(line(path, "#ffc88838", width * 0.22), -width * 0.2, -width * 0.2)
    return (
        line(path, fill, width)
        + line(path, "#08041048", width)
        + line(path, fill, width * 0.6)
        + flanges
        + shine
    )


def _works() -> Paint:
    dice = Random(1)
    heat = ramp({0: 0.16, 620: 0.68}) + spot(MAW, 420, 620, 380) * 0.5 + noise(1, 320, 130, 1.7) * 0.03
    far = Paint.graded(heat, {0: "#180e1a", 0.3: "#48242c", 0.6: "#98502c", 0.85: "#d88c3c", 1.1: "#fcd078"})
    for depth, size in ((0.17, 0.6), (0.32, 1)):
        parts = []
        for index in range(11):
            x, wide, top = (
                (index + dice.random()) * WIDTH / 11,
                dice.uniform(26, 56) * size,
                dice.uniform(-100, 260),
            )
            parts += [
                polygon(
                    [(x - wide, 640), (x - wide * 0.6, top), (x + wide * 0.6, top), (x + wide, 640)], "#000"
                )
            ]
            parts += [box(x - wide * 0.85, top + down, wide * 1.7, 9, "#000") for down in (0, 24, 130)]
            if index % 2:
                parts.append(_wheel(x + 80, dice.uniform(200, 560), dice.uniform(80, 150) * size, 6, "#000"))
        y = 470 - size * 250
        parts.append(line(f"M0 {y}H{WIDTH}M0 {y + 24}H{WIDTH}M0 {y}" + "l24 24 24-24" * 40, "#000", 4 * size))
        far.wash("#281020", Paint.drawn(*parts).alpha * depth * ramp({200: 1.4, 640: 0.55}))
    return far


def _furnace(dice: Random) -> Paint:
    half = drawing("furnace")
    stack = polygon(
        [
            (-330, 0),
            (-300, -300),
            (-190, -500),
            (-150, -660),
            (150, -660),
            (190, -500),
            (300, -300),
            (330, 0),
        ],
        "#40282c",
    )
    body = Paint.drawn(placed(stack, MAW, 630))
    body.add(Paint.drawn(shapes.courses(dice, MAW - 330, -30, 660, 660, (56, 27))).keep(body.alpha))
    body.shade(0.6 + 0.4 * spot(MAW, 400, 240, 900))
    face = Paint.drawn(placed(half + placed(half, 0, 0, flip=True), MAW, 630))
    # Its own tones serve as its relief, so that the fire catches each lower edge.
    under = facing(blur(face.colour[0], 2) * 34, 0, -1)
    face.tint("#282434", 0.42).shade(ramp({40: 0.62, 380: 1}))
    face.shade(1 + noise(4, 40, 40, 1) * 0.07 + under * 0.7)
    body.tint("#100810", blur(face.alpha, 14)).add(face)
    holes = Paint.drawn(
        filled(arch(MAW, 600, 128, 96), "#000"),
        *(
            placed(filled("M26-368L112-396L98-360L40-350Z", "#000"), MAW, 630, flip=flip)
            for flip in (False, True)
        ),
    ).alpha
    body.weather(3, 0.4).light("#ff7820", spot(MAW, 520, 240, 210) * 0.85 + blur(holes, 20) * 0.8)
    tongues = (
        noise(5, 70, 190, 2.2) * 0.7
        + ramp({240: 1.2, 300: 1.2, 370: -1.4, 600: 1.5})
        + spot(MAW, 560, 80, 150)
    )
    body.add(Paint.graded(tongues, MOLTEN, holes).brushed(2))
    teeth = [
        polygon([(x - 14, 370), (x + 14, 370), (x + 12, y), (x, y + 20), (x - 12, y)], "#241820")
        for x, y in ((MAW + 34 * n, 408 + 5.4 * n * n) for n in range(-3, 4))
    ]
    teeth += [
        polygon([(x - 9, 602), (x - 7, 566), (x, 548), (x + 7, 566), (x + 9, 602)], "#48241c")
        for x in range(MAW - 102, MAW + 103, 34)
    ]
    rim = masonry.voussoirs(dice, MAW, 504, 126, 24, 13, "#8c5430")
    steps = [ledge(MAW - 170 - 26 * n, 598 + 11 * n, 340 + 52 * n, 12, "#74402c") for n in range(4)]
    return body.add(Paint.drawn(*teeth).keep(holes), Paint.drawn(rim, *steps)).wash(
        "#ffa040", blur(holes, 30) * 0.3
    )


def _engine() -> Paint:
    dice = Random(2)
    parts = [_wheel(470, 250, 190, 8, "#34242c"), _wheel(1500, 230, 210, 8, "#34242c")]
    parts += [_wheel(230, 470, 110, 6, "#503424"), _wheel(1780, 460, 120, 6, "#503424")]
    parts += [
        polygon([(x - 20, y), (x + 20, y), (x + 60, 640), (x - 60, 640)], "#281c24")
        for x, y in ((470, 250), (1500, 230), (230, 470), (1780, 460))
    ]
    parts += [
        oval(x, y, r, r, tone)
        for x, y in ((470, 250), (1500, 230), (230, 470), (1780, 460))
        for r, tone in ((28, BRASS), (13, IRON))
    ]
    for side in (-1, 1):
        parts.append(placed(_pipe("M160 130H250Q290 130 290 90V-20", 40, "#5c3c30"), MAW, 0, flip=side < 0))
        parts.append(placed(_pipe("M280 350H384Q420 350 420 386V402", 44, "#281c24"), MAW, 0, flip=side < 0))
    engine = Paint.drawn(*parts).weather(6, 0.3).rim("#f8a850", 0, -3, 0.6).shade(ramp({0: 0.7, 400: 1}))
    pours = sum(
        step(np.abs(across(x) + noise(7, 400, 80) * 1.2), 11, 7) * land.below(y + 0 * X) for x, y in SPOUTS
    ) * step(Y, 590, 586)
    vats = [
        placed(filled("M-70-60H70L54 0H-54Z", IRON) + ledge(-76, -66, 152, 12, "#6c482c"), x, 636)
        for x, _ in SPOUTS
    ]
    engine.tint(SMOKE, ramp({100: 0.08, 400: 0.24, 640: 0.56})).add(
        _furnace(dice).tint(SMOKE, ramp({0: 0.04, 640: 0.14}))
    )
    return engine.add(
        Paint.graded(noise(8, 7, 130) + 0.8, MOLTEN, pours).glowing("#ff7020", 30, 2),
        Paint.drawn(*vats).tint(SMOKE, 0.3),
    )


def _gantry() -> Paint:
    dice, dark = Random(9), "#181018"
    parts = []
    for x in (90, 1850):
        lattice = f"M{x - 40} -10V650M{x + 40} -10V650"
        parts += [
            line(f"M{x - 40} -10" + "l80 55-80 55" * 6, IRON, 11),
            line(lattice, IRON, 22),
            ledge(x - 66, 590, 132, 56, IRON),
        ]
        parts += [oval(x + side, y, 3.4, 3.4, "#8c6448") for side in (-40, 40) for y in range(10, 590, 28)]
    parts += [
        shapes.chain((130, 20), (700, -20), 50, 22, dark),
        shapes.chain((1270, -20), (1810, 20), 56, 22, dark),
    ]
    for x, y in ((280, 120), (590, 84), (1400, 78), (1690, 124)):
        parts += [line(f"M{x} {y - 70}V{y - 36}M{x - 44} {y + 8}L{x} {y - 36}L{x + 44} {y + 8}", dark, 5)]
        parts += [oval(x + dice.uniform(-34, 34), y + dice.uniform(-4, 8), 13, 10, dark) for _ in range(9)]
        parts += [
            placed(
                filled("M-50 6H50L38 66H-38Z", IRON)
                + ledge(-54, 4, 108, 9, "#4c3430")
                + box(-42, 44, 84, 5, dark),
                x,
                y,
            )
        ]
    gantry = Paint.drawn(*parts).weather(10, 0.3).rim("#e07838", 0, -2, 0.55)
    lumps = []
    for x, tall, wide in ((230, 130, 220), (1720, 110, 230)):
        for _ in range(330):
            out = dice.uniform(-1, 1)
            lumps.append((x + out * wide, 650 - dice.random() ** 0.6 * tall * (1 - abs(out)), 0.45))
        gantry.add(Paint.drawn(polygon([(x - wide, 650), (x, 650 - tall), (x + wide, 650)], dark)))
    return gantry.add(land.boulders(dice, lumps, COAL)).tint(SMOKE, ramp({240: 0, 650: 0.36}))


def _floor() -> Paint:
    dice, soil = Random(11), land.soil(12)
    edge = land.below(628 + 0 * X)
    rows = np.log(np.maximum(Y - 500, 1)) * 6
    columns = (X - (Y - 628) * 1.1) / 240 + np.floor(rows) * 0.4
    down, along = (0.5 - np.abs(rows % 1 - 0.5)) * (Y - 500) / 6, (0.5 - np.abs(columns % 1 - 0.5)) * 240
    each = np.sin(np.floor(columns) % 8 * 12.9 + np.floor(rows) * 78.2) * 437.5 % 1
    rivets = step(np.hypot((along - 22) / 2.2, down - 9), 3, 2)
    plates = land.slabs(
        step(np.minimum(down * 2, along), 1.5, 3.5) * edge,
        0.26 + each * 0.26 + soil * 0.05 + rivets * 0.45 - shift(rivets, 0, 3) * 0.25,
        {0: "#140e16", 0.25: "#302834", 0.6: "#4c4048", 1.1: "#8c7468"},
    )
    floor = Paint("#140c12", edge).add(plates.tint("#6c3820", step(land.soil(13), 0.5, 1.4) * 0.5))
    floor.tint("#140c12", step(land.soil(14), 0.7, 1.6) * 0.55).brushed(1)
    top, bottom = CHANNEL
    floor.light("#ff8018", spot(MAW, 670, 340, 120) * (1.1 + 0.16 * blur(noise(15, 50, 700), 4)))
    floor.light("#ff6810", sum(spot(x, 650, 130, 50) for x, _ in SPOUTS) * 0.5).tint(
        SMOKE, ramp({600: 0.4, 710: 0})
    )
    floor.tint("#0a060c", ramp({790: 0, 1080: 0.75}))
    flow = step(Y, top, top + 2) * step(Y, bottom + 2, bottom)
    floor.add(
        Paint.graded(
            noise(16, 240, 18, 1.7) * 0.5 + ramp({top: -1.2, top + 34: 0.6, bottom: -0.3}), MOLTEN, flow
        )
    )
    kerbs = [
        ledge(x + 1, y, 118, tall, IRON)
        for x in range(0, WIDTH, 120)
        for y, tall in ((top - 22, 18), (bottom, 30))
    ]
    floor.add(Paint.drawn(*kerbs).weather(17)).light("#ff5008", blur(flow + 0 * X, 30) * (1 - flow) * 1.3)
    spilt = [
        (x, y, scale * 0.2)
        for x, y, scale in land.scatter(dice, 70, 632, 676) + land.scatter(dice, 24, 1000, 1070)
    ]
    return floor.add(land.boulders(dice, spilt, COAL))


def _slag() -> Paint:
    top, bottom = CHANNEL
    crust = noise(18, 90, 16, 1.6)
    slag = Paint("#fff0a8", step(crust, -1, -1.6) * 0.7).wash("#b83410", step(crust, 0.4, 0.7) * 0.8)
    return slag.wash("#481818", step(crust, 0.9, 1.1)).keep(
        ramp({top + 8: 0, top + 18: 1, bottom - 14: 1, bottom - 6: 0})
    )


def _foreground() -> Paint:
    dice = Random(19)
    wheels = Paint.drawn(_wheel(90, 1120, 150, 6, "#0a060c"), _wheel(1790, 1150, 160, 6, "#0a060c")).alpha
    heaps = land.boulders(
        dice, [(x, 1100, dice.uniform(1.6, 3)) for x in (260, 330, 900, 1560, 1620)], COAL
    ).alpha
    return Paint("#0a060c", np.maximum(wheels, heaps)).rim("#c04818", 0, 2, 0.8)


def paint() -> Painting:
    life = Plan(
        lights=[
            Light([(MAW, 520)], (110, 56, 14), 200, 0.3, 0.6),
            Light([(MAW - 70, 260), (MAW + 70, 260)], (110, 50, 10), 60, 0.3, 0.3),
        ],
        swarms=[
            Swarm(30, (255, 170, 60), 8, (MAW - 110, 500, 220, 80), (40, -440), 3.4, 44, 0.3),
            *(Swarm(9, (255, 200, 90), 6, (x - 30, 566, 60, 8), (0, -70), 0.7, 26, 0.3) for x, _ in SPOUTS),
        ],
        near_swarms=[Swarm(12, (255, 130, 40), 9, (0, 890, WIDTH, 50), (70, -330), 4, 24)],
    )
    layers = {0.1: _works(), 0.3: _engine(), 0.58: _gantry(), 1: _floor()}
    return Painting(layers, None, _foreground(), life, {34.0: _slag()})
