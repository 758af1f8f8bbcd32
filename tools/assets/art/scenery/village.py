"""Aldara at dusk: the square, its well, and a lantern for every hearth."""

from collections.abc import Callable
from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import houses, land, masonry, shapes, stone
from tools.assets.art.scenery.fields import Field, Y, blur, noise, ramp, spot, step, wave
from tools.assets.art.scenery.houses import LIT, TIMBER
from tools.assets.art.scenery.masonry import filled, oval
from tools.assets.art.scenery.paint import Paint, Painting
from tools.assets.art.scenery.shapes import Point, box, line, placed, polygon

Lighting = Callable[[Paint, Field, float], Paint]  # given a layer, its darkness and its lamps' reach
SUNSET, WELL = 860, 1130
DUSK = "#6c5c90"
# Each string of lanterns: its ends, its sag and how many hang from it.
STRINGS = (((330, 190), (1612, 160), 70, 13), ((-20, 20), (900, -14), 92, 8), ((900, -14), (1900, 20), 84, 9))
LANTERNS = [masonry.along(a, b, sag, (n + 0.5) / count) for a, b, sag, count in STRINGS for n in range(count)]
POSTS: list[Point] = [(560, 668), (1440, 664)]


def lamplit(paint: Paint, night: Field, reach: float) -> Paint:
    """Dims all but the lamps, and lets them shine on what is near."""
    lamps = step(paint.colour[0], 0.86, 0.97) * step(paint.colour[2], 0.5, 0.42)
    paint.tint("#181838", night).light("#ff9440", np.minimum(blur(lamps, reach) * 6, 0.62))
    panes = Paint.graded(
        blur(lamps, 3) + noise(1, 50, 50) * 0.1, {0.2: "#f08830", 0.6: LIT, 1: "#fff0b8"}, lamps
    )
    return paint.add(panes.glowing("#ff9c48", reach / 2, 0.75))


def valley(light_up: Lighting) -> Paint:
    dice = Random(1)
    heat = ramp({0: 0, 430: 0.62}) + spot(SUNSET, 400, 560, 260) * 0.5
    sky = Paint.graded(heat, {0: "#141c4c", 0.3: "#384484", 0.58: "#9468a0", 0.82: "#f09880", 1.1: "#ffe0a0"})
    stars = [
        oval(dice.uniform(0, WIDTH), dice.uniform(0, 230), size, size, "#e8e4ff")
        for size in (0.8, 1.1, 1.7) * 56
    ]
    sky.add(Paint.drawn(*stars).keep(step(heat, 0.42, 0.1)))
    cloud, light = land.clouds(3, ramp({0: -1.3, 200: -0.3, 400: -0.5}), 600, 44)
    tones = {0: "#242858", 0.35: "#68508c", 0.7: "#e88c88", 1.1: "#ffdca8"}
    sky.add(Paint.graded(heat - 0.08 + np.clip(light, -0.2, 1) * 0.36, tones, cloud * 0.85))
    shape, light = land.mountains(
        6, 520, [(150, 260, 330), (560, 230, 380), (1130, 250, 360), (1560, 300, 400)], SUNSET
    )
    peaks = Paint.graded(light, {-0.3: "#44447c", 0.25: "#5c508c", 0.7: "#d88890"}, shape)
    sky.add(peaks.tint("#b880a0", ramp({250: 0.1, 480: 0.85}))).brushed(2)
    for level, rise, tone, size in ((452, 34, "#605890", 0.55), (500, 50, "#484878", 0.9)):
        crest = level + rise * wave(SUNSET) + noise(level, 400, 9000, 2)[:1] * 9
        things = []
        for x, down, _ in land.scatter(dice, 190, 0, 90):
            y = float(crest[0, int(x)]) + down
            cottage = filled("M-13 0V-13H13V0Z", "#80709c") + filled("M-17-12L-9-25H9L17-12Z", "#3c3460")
            cottage += box(-8, -9, 4, 5, LIT) + box(3, -9, 4, 5, LIT)
            wooded = dice.random() < 0.55
            things.append(
                shapes.pine(dice, x, y + 4, 44 * size, "#3c4070") if wooded else placed(cottage, x, y, size)
            )
        hill = Paint(tone, land.below(crest)).add(Paint.drawn(*things))
        sky.add(light_up(hill, 0 * Y, 8)).tint("#a078a0", ramp({level - 10: 0, level + 150: 0.4}))
    return sky


def far_street(light_up: Lighting) -> Paint:
    dice = Random(12)
    trees = [
        shapes.foliage(
            dice,
            x + dice.uniform(-40, 40),
            y + dice.uniform(-50, 60),
            62,
            9,
            ["#283c54", "#385460", "#54706c"],
        )
        for x, y in ((420, 450), (1030, 560), (1150, 530), (1480, 440), (0, 440))
        for _ in range(7)
    ]
    row = [placed(houses.belfry(dice), 1270, 628, 0.8)]
    for x, bays, storeys, wing, scale, flip in (
        (900, 2, 1, 2, 0.4, False), (770, 2, 1, 1, 0.5, False), (640, 2, 2, 2, 0.6, True),
        (330, 3, 1, 2, 0.6, True),
        (1400, 2, 1, 2, 0.66, False), (1720, 3, 2, 3, 0.56, False),
    ):  # fmt: skip
        row.append(placed(houses.house(dice, bays, storeys, wing), x, 630, scale, flip=flip))
    street = (
        Paint.drawn(*trees, *row).weather(4, 0.3).bend(noise(5, 300, 300, 3) * 2, noise(6, 300, 300, 3) * 2)
    )
    street.rim("#f0a890", 0, 2, 0.55)
    return light_up(street, ramp({200: 0.3, 630: 0.36}), 18).tint(DUSK, ramp({150: 0.14, 630: 0.3}))


def corners(light_up: Lighting, *, festive: bool) -> Paint:
    dice = Random(31)
    # Drawn apart: they overlap across the join, where the same one must be in front on both sides.
    near = Paint.drawn(placed(houses.house(dice, 3, 2, 2), 250, 650, 1.22, flip=True))
    near.add(Paint.drawn(placed(houses.house(dice, 2, 2, 2), 1660, 650, 1.3)))
    near.weather(7, 0.4).bend(noise(8, 420, 420, 3) * 3.4, noise(9, 420, 420, 3) * 3).rim(
        "#e8a090", 0, 2, 0.45
    )
    ivy = [
        shapes.foliage(
            dice, x + dice.gauss(0, 12), y, 16 + (y - 380) / 8, 10, ["#1c3438", "#2c4c40", "#446848"]
        )
        for x in (404, 1548, 30)
        for y in range(420, 650, 16)
    ]
    ropes = [masonry.rope(a, b, sag, "#20162c", 2.4) for a, b, sag, _ in STRINGS]
    flags = [
        placed(
            polygon([(-9, 0), (9, 0), (1, 24)], dice.choice(("#b84850", "#488c94", "#c09c58"))),
            x,
            y,
            1,
            dice.uniform(-12, 12),
        )
        for a, b, sag, count in STRINGS
        for x, y in (
            masonry.along(a, b, sag, (n + part) / count) for n in range(count) for part in (0.16, 0.84)
        )
    ]
    lanterns = [houses.lantern(x, y, dice.uniform(0.85, 1.1)) for x, y in LANTERNS]
    near.add(Paint.drawn(*ivy, *([*ropes, *flags, *lanterns] if festive else [])))
    return light_up(near, ramp({60: 0.56, 650: 0.44}), 36).tint(DUSK, ramp({300: 0, 650: 0.18}))


def _well(dice: Random) -> str:
    parts = [
        oval(0, 2, 104, 12, "#0c081480"),
        line("M-62-50V-170M62-50V-170M-62-140l30-30M62-140l-30-30", TIMBER, 10),
    ]
    parts += [
        line("M-70-122H82v18h12", "#4c3030", 6),
        box(-18, -129, 36, 14, "#94785c"),
        line("M4-116v22", "#94785c", 2),
    ]
    parts += [
        filled("M-9-94H17L14-72H-6Z", "#6c4634"),
        oval(0, -58, 76, 10, "#7c7484"),
        oval(0, -59, 60, 6, "#181428"),
    ]
    parts += [
        filled("M-76-58Q0-42 76-58V-2Q0 14-76-2Z", houses.STONE),
        shapes.courses(dice, -76, -50, 152, 52, (28, 17)),
    ]
    parts += [
        box(-76, -54, 30, 54, houses.SHADE),
        filled("M-98-160Q-66-184-56-220H56Q66-184 98-160Z", "#6c3840"),
    ]
    for row, half in enumerate((90, 74, 62)):
        parts.append(
            line(f"M{-half} {-166 - 16 * row}" + f"q{half / 10} 8 {half / 5} 0" * 10, "#24142888", 2.4)
        )
    return placed("".join(parts) + houses.lantern(-88, -162, 0.9), WELL, 660, 0.86)


def paved_square(light_up: Lighting, *, festive: bool) -> Paint:
    dice, soil = Random(21), land.soil(20)
    edge = land.below(628 + 2 * noise(22, 200, 4000, 1.6))
    inside, each, ring = stone.rings(960, 790, 50, 64)
    laid = step(inside + noise(24, 40, 20, 1.2) * 1.1, 2, 5) * edge
    tone = each * 0.26 + 0.18 + soil * 0.06 + step(inside, 3, 16) * 0.1 + (np.floor(ring) % 5 == 2) * 0.2
    square = Paint("#302a44", edge).add(
        land.slabs(laid, tone, {0: "#2a243e", 0.25: "#403c58", 0.6: "#5c546c", 1.1: "#84788c"})
    )
    square.tint("#34484c", step(land.soil(26), 0.7, 1.6) * 0.6).brushed(1)
    pools = sum(spot(x, y + 34, 220, 62) for x, y in POSTS) + spot(960, 760, 520, 110) * 0.7
    if festive:
        square.light("#ff9030", pools * 0.44 + (spot(220, 660, 200, 50) + spot(1720, 660, 200, 50)) * 0.3)
    square.tint(DUSK, ramp({600: 0.36, 700: 0})).tint("#0c0c20", ramp({790: 0, 1080: 0.74}))
    things = [
        _well(dice),
        *(masonry.barrel(*at) for at in ((452, 654, 0.9), (492, 662, 0.74), (1838, 662, 1))),
    ]
    for x, y in POSTS:
        post = line("M0 0V-226M-8-214H46M0-180l32-34", TIMBER, 8) + masonry.ledge(
            -11, -22, 22, 24, houses.STONE
        )
        things.append(
            placed(oval(0, 2, 26, 5, "#0c081480") + post + houses.lantern(38, -212, 1.25), x, y, flip=x > 960)
        )
    for x in (90, 700, 1290, 1560):
        things.append(shapes.foliage(dice, x, 636, 44, 9, ["#203c40", "#345844", "#4c7450"]))
        things += [
            oval(x + dice.gauss(0, 18), 628 + dice.gauss(0, 8), 2.6, 2.4, "#d07890") for _ in range(16)
        ]
    weeds = land.scatter(dice, 70, 630, 660) + land.scatter(dice, 30, 880, 1070)
    things += [shapes.tuft(dice, x, y, 13 * scale, ["#2c4844", "#3c5c48"]) for x, y, scale in weeds]
    return square.add(light_up(Paint.drawn(*things).weather(27, 0.25), 0.26 + 0 * Y, 40))


def _foreground() -> Paint:
    dice, tones = Random(41), ["#080a18", "#0e1424"]
    bushes = [shapes.foliage(dice, x, 1066, dice.uniform(90, 120), 22, tones) for x in (150, 270, 1650, 1770)]
    grass = [
        shapes.tuft(dice, x, y, dice.uniform(30, 64), tones) for x, y, _ in land.scatter(dice, 40, 1082, 1095)
    ]
    return Paint.drawn(*bushes, *grass).rim("#584050", 0, 2, 0.5)


def paint() -> Painting:
    life = Plan(
        lights=[
            Light([(round(x), round(y + 28)) for x, y in LANTERNS], (70, 40, 12), 44, 0.55, 0.5),
            Light([(x + (38 if x < 960 else -38), y - 178) for x, y in POSTS], (90, 50, 14), 90, pace=0.7),
        ],
        swarms=[
            Swarm(18, (255, 210, 110), 8, (0, 380, WIDTH, 300), (40, -60), 7, 20, 0.8),
            Swarm(12, (255, 170, 80), 9, (620, 330, 620, 120), (70, -300), 26, 8, 0.28),
        ],
    )
    layers = {
        0.08: valley(lamplit),
        0.28: far_street(lamplit),
        0.55: corners(lamplit, festive=True),
        1: paved_square(lamplit, festive=True),
    }
    return Painting(layers, land.mist(44, "#b090b8", 0.16), _foreground(), life)
