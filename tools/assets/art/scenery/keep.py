"""Inside the Ash Queen's keep: a nave of black stone, lit by the burning sky beyond its windows."""

import math
from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, shapes
from tools.assets.art.scenery.fields import X, Y, across, blur, noise, ramp, shafts, shift, spot, step
from tools.assets.art.scenery.paint import Paint, Painting, drawing
from tools.assets.art.scenery.relief import Relief
from tools.assets.art.scenery.shapes import box, line, placed, polygon

ROSE, ROSE_Y, ROSE_RADIUS = 960, 262, 168
LANCETS = (330, 470, 1450, 1590)
PIERS = (160, 640, 1280, 1760)
CAGES: list[tuple[float, float]] = [(170, 210), (1750, 210)]
CANDLES: list[tuple[float, float]] = [(90, 652), (560, 644), (1130, 646), (1830, 650)]
DUST = "#6c5a6c"
LEAD = "#1a1024"
GLASS = {-0.2: "#381434", 0: "#5c1838", 0.35: "#c03830", 0.65: "#ff8c38", 1: "#ffe4a0"}


def _arch(half: float, spring: float, rise: float) -> str:
    """A pointed arch that stands on y=0."""
    return (
        f"M{-half} 0V{-spring}Q{-half} {-spring - rise * 0.62} 0 {-spring - rise}"
        f"Q{half} {-spring - rise * 0.62} {half} {-spring}V0Z"
    )


def _filled(path: str, fill: str) -> str:
    return f'<path fill="{fill}" d="{path}"/>'


def _ring(radius: float, colour: str, width: float) -> str:
    return f'<circle r="{radius}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _rose_tracery() -> str:
    """Eight lights round a crown."""
    petal = placed(
        line(_arch(27, 52, 56), LEAD, 6) + line("M0 0V-50M-27-40Q-13-66 0-44Q13-66 27-40", LEAD, 3), 0, -50
    )
    bead = placed(_ring(19, LEAD, 5), 0, -135) + line("M0-116V-70", LEAD, 4)
    spokes = [
        placed(petal, 0, 0, angle=turn) + placed(bead, 0, 0, angle=turn + 22.5) for turn in range(0, 360, 45)
    ]
    crown = _filled("M-26 20L-33-20L-14-3L0-31L14-3L33-20L26 20Z", LEAD)
    return "".join(spokes) + _ring(50, LEAD, 8) + _ring(ROSE_RADIUS - 6, LEAD, 12) + crown


def lancet_tracery() -> str:
    lights = [placed(line(_arch(26, 190, 48), LEAD, 6), side * 27, 0) for side in (-1, 1)]
    bars = [box(-54, -rise, 108, 2.5, LEAD) for rise in range(38, 200, 38)]
    return "".join(lights + bars) + placed(_ring(19, LEAD, 5), 0, -254) + line(_arch(54, 200, 104), LEAD, 9)


def _wall() -> Paint:
    dice = Random(1)
    air = ramp({0: 0, 620: 0.7}) + spot(ROSE, ROSE_Y + 80, 480, 380) * 0.4
    wall = Paint.graded(air, {0: "#100c1a", 0.45: "#2e2638", 1: "#5c4c5c"})
    frames = [placed(_filled(_arch(74, 212, 128), "#ffffff14"), x, 478) for x in LANCETS]
    frames += [
        box(x - 82, 476, 164, 12, "#ffffff22") + box(x - 76, 488, 152, 9, "#08041048") for x in LANCETS
    ]
    frames += [
        placed(_ring(ROSE_RADIUS + out, tone, 13), ROSE, ROSE_Y)
        for out, tone in ((8, "#ffffff20"), (24, "#08041040"))
    ]
    niches = [placed(_filled(_arch(22, 44, 34), "#0c061858"), x, 618) for x in range(32, WIDTH, 64)]
    cornice = box(-2, 516, WIDTH + 4, 6, "#ffffff1c") + box(-2, 522, WIDTH + 4, 7, "#08041040")
    wall.add(Paint.drawn(shapes.courses(dice, 0, 0, WIDTH, 516, (80, 36))).keep(0.6))
    wall.add(Paint.drawn(*frames, *niches, cornice)).weather(2, 0.4)
    openings = Paint.drawn(
        placed(f'<circle r="{ROSE_RADIUS}"/>', ROSE, ROSE_Y),
        *(placed(_filled(_arch(54, 200, 104), "#000"), x, 470) for x in LANCETS),
    ).alpha
    panes = np.sin(np.floor((across(0) + Y * 0.6) / 16) * 12.9 + np.floor((across(0) - Y * 0.6) / 16) * 7.7)
    heat = ramp({120: -0.12, 470: 0.34}) + spot(ROSE, ROSE_Y, 140, 140) * 1.05 + noise(3, 130, 60) * 0.06
    wall.light("#ff7018", blur(openings, 60) * 0.7).add(Paint.graded(heat + panes * 0.09, GLASS, openings))
    wall.add(
        Paint.drawn(
            placed(_rose_tracery(), ROSE, ROSE_Y), *(placed(lancet_tracery(), x, 470) for x in LANCETS)
        )
    )
    wall.wash("#ff9850", blur(openings, 22) * 0.16 + spot(ROSE, ROSE_Y, 120, 120) * 0.2)
    return wall.tint(DUST, ramp({200: 0.04, 440: 0.2, 620: 0.62}))


def _pier(dice: Random, x: float, foot: float, scale: float, spring: int) -> str:
    """A bundle of shafts, round and lit from the rose, under a capital of thorns."""
    parts = [box(-58, -spring - 600, 116, spring + 600, "#160e22")]
    for middle, half in ((-46, 13), (46, 13), (-24, 15), (24, 15), (0, 18)):
        for left, right, tone in ((-1, 1, "#1c142c"), (-0.5, 0.85, "#2e2442"), (0.25, 0.7, "#4c3a58")):
            parts.append(box(middle + left * half, -spring - 600, (right - left) * half, spring + 600, tone))
    parts.append(shapes.courses(dice, -58, -spring, 116, spring - 90, (116, 84)))
    for rise, half, tall in (
        (34, 84, 34),
        (66, 74, 32),
        (92, 66, 16),
        (spring * 0.56, 63, 9),
        (spring + 14, 76, 14),
    ):
        parts += [box(-half, -rise, 2 * half, tall, "#2a2040"), box(-half, -rise, 2 * half, 3, "#8c709070")]
        parts.append(box(-half + 4, tall - rise, 2 * half - 8, 5, "#08041060"))
    for thorn in range(-3, 4):
        tip = (thorn * 25, -spring + 46 - 5 * abs(thorn))
        parts.append(polygon([(thorn * 21 - 11, -spring), (thorn * 21 + 11, -spring), tip], "#3a2c4c"))
    return placed("".join(parts), x, foot, scale, flip=math.sin((x - ROSE) * math.tau / WIDTH) > 0)


def _arcade() -> Paint:
    dice, scale, spring = Random(4), 0.62, 300
    spans = list(zip(PIERS, (*PIERS[1:], PIERS[0] + WIDTH), strict=True))
    outlines = [
        placed(
            _filled(_arch((right - left) / 2 - 30, 640 - spring, min(290, (right - left) * 0.48)), "#000"),
            (left + right) / 2,
            640,
        )
        for left, right in spans
    ]
    openings = Paint.drawn(*outlines).alpha
    depth = blur(openings, 9)
    mouldings = np.sin(depth * 26) * step(depth, 0.01, 0.08) * 0.2 + depth * 1.5
    vault = Paint.graded(
        mouldings + ramp({0: 0, 320: 0.2}),
        {0: "#120c1e", 0.4: "#2c2040", 1: "#684458"},
        (1 - openings) * (spring + 4 > Y),
    )
    piers = Paint.drawn(*(_pier(dice, x, 634, scale, int((634 - spring) / scale)) for x in PIERS))
    piers.keep(np.clip(Y - spring + 10, 0, 1) + 0 * X)
    arcade = vault.add(piers).weather(5, 0.4).light("#ff7818", spot(ROSE, 300, 420, 400) * 0.4)
    return arcade.tint(DUST, ramp({240: 0, 460: 0.08, 634: 0.36}))


def _hangings() -> Paint:
    dice = Random(6)
    piers = Paint.drawn(_pier(dice, 0, 648, 1.15, 470)).weather(7).shade(ramp({0: 0.5, 360: 0.9}))
    cloth = Paint.drawn(*(placed(drawing("keep_banner"), x, -6, 0.9) for x in (640, 1280)))
    cloth.shade((0.86 + 0.14 * np.sin(X / 7 + noise(8, 60, 500))) * ramp({0: 0.5, 200: 1})).weather(9, 0.3)
    chains = [shapes.chain((x, -10), (x, y - 104), 0, 16, "#0c0814") for x, y in CAGES]
    flames = Paint.drawn(
        *(shapes.flame(x + dx, y + 4, tall) for x, y in CAGES for dx, tall in ((-15, 44), (15, 50), (0, 78)))
    )
    cages = Paint.drawn(*chains, *(placed(drawing("fire_cage"), x, y) for x, y in CAGES))
    near = piers.tint(DUST, ramp({260: 0, 460: 0.22, 648: 0.5})).add(
        cloth, flames.glowing("#ff7828", 26, 1.1), cages
    )
    fan = np.arctan2(across(ROSE), np.maximum(Y - ROSE_Y + 160, 1))
    rays = step(np.sin(fan * 17) + np.sin(fan * 41 + 1) * 0.5, -2, 1.6) * step(np.abs(fan), 0.62, 0.25)
    beams = rays * ramp({380: 0, 480: 1, 650: 0}) * 0.26 + shafts(10, 0.2) * ramp({200: 0, 450: 0.07, 650: 0})
    return Paint("#ffa868", beams).add(near)


def _candles(dice: Random) -> Paint:
    """One for each night, for as long as there were candles."""
    stubs, wicks = [], []
    for x, y in CANDLES:
        for down in sorted(dice.uniform(-8, 10) for _ in range(13)):
            at, tall, half = x + dice.gauss(0, 34), dice.uniform(8, 40), dice.uniform(2.6, 4.4)
            stubs += [
                box(at - half, y + down - tall, 2 * half, tall, "#c8a898"),
                box(at - half, y + down - tall, half * 0.7, tall, "#8c7080"),
            ]
            stubs.append(
                f'<ellipse cx="{at:.0f}" cy="{y + down:.0f}" rx="{half * 2.2:.0f}" ry="2.4" fill="#b09490"/>'
            )
            if dice.random() < 0.7:
                wicks.append(shapes.flame(at, y + down - tall, 13))
    return Paint.drawn(*stubs).add(Paint.drawn(*wicks).glowing("#ff9c48", 10, 1.6))


def _floor() -> Paint:
    dice, soil = Random(11), land.soil(12)
    edge = land.below(620 + 0 * X)
    # Lozenges, which deepen toward the viewer.
    rows = np.log(np.maximum(Y - 500, 1)) * 4.6
    one, other = X / 240 + rows, X / 240 - rows
    joints = np.minimum(0.5 - np.abs(one % 1 - 0.5), 0.5 - np.abs(other % 1 - 0.5)) * (Y - 500) * 0.5
    pale = (np.floor(one) + np.floor(other)) % 2
    veins = step(np.abs(noise(13, 200, 46, 1.5)), 0.07, 0) * 0.14
    cracks = np.minimum(
        step(land.paving(14, 210, 0.4).inside + noise(15, 40, 20) * 4, 1, 4) + step(soil, -0.4, 0.2), 1
    )
    marble = {0: "#120e1a", 0.3: "#2a2436", 0.7: "#524a58", 1.1: "#8c8088"}
    floor = Paint("#100a1a", edge).add(
        land.slabs(step(joints, 0.6, 1.8) * edge, 0.26 + pale * 0.27 + veins + soil * 0.035, marble).shade(
            0.5 + 0.5 * cracks
        )
    )
    frayed = noise(16, 30, 30) * 0.8
    carpet = (
        step(Y + frayed, 868, 870) * step(Y + frayed, 1002, 1000) * step(noise(17, 150, 50, 1.3), -2.1, -1.9)
    )
    border = step(np.abs(np.abs(Y - 935) - 53), 4, 2.5) + step(
        np.abs(np.abs(X % 96 - 48) / 48 + np.abs(Y - 935) / 34 - 0.8), 0.09, 0.05
    )
    floor.tint("#08040e", shift(carpet, 0, 4) * 0.7)
    floor.add(
        Paint.graded(soil * 0.2 + noise(18, 3, 3) * 0.1, {-0.6: "#381220", 0.6: "#6c2028"}, carpet).tint(
            "#c08848", border * 0.45
        )
    )
    drifts = step(land.soil(19) + ramp({620: 1.5, 665: -0.9, 760: -1.8, 1080: -1.5}), 0.3, 1.3)
    floor.add(Paint.graded(soil, {-2: "#5c5064", 2: "#84748a"}, drifts * edge * 0.85)).brushed(1)
    floor.light("#ff8410", spot(ROSE, 700, 300, 100) * (0.6 + 0.1 * blur(noise(20, 60, 700), 6)))
    for window in LANCETS:
        floor.light("#ff6010", spot(window, 690, 56, 80) * 0.4)
    for x, y in CANDLES:
        floor.light("#ff9c18", spot(x, y + 16, 120, 34) * 0.5)
    rubble = land.scatter(dice, 12, 626, 640) + [
        (x, y, size * 0.16) for x, y, size in land.scatter(dice, 30, 640, 700)
    ]
    floor.add(land.boulders(dice, rubble, {-0.5: "#140e20", 0.3: "#342a46", 0.9: "#78647c"}))
    return (
        floor.tint(DUST, ramp({600: 0.46, 720: 0}))
        .tint("#08050f", ramp({790: 0, 1080: 0.62}))
        .add(_candles(dice))
    )


def _foreground() -> Paint:
    dice, fallen = Random(21), Relief()
    for x in (50, 150, 820, 1400, 1800, 1880):
        fallen.rock(dice, x, 1104, dice.uniform(60, 120), dice.uniform(46, 92))
    return Paint("#08050e", fallen.alpha).rim("#5c2830", 0, 2, 0.7)


def paint() -> Painting:
    life = Plan(
        lights=[
            Light([(x, y - 30) for x, y in CAGES], (130, 60, 16), 120, 0.62),
            Light([(x, y - 24) for x, y in CANDLES], (60, 30, 8), 80, pace=0.8),
        ],
        swarms=[
            Swarm(24, (170, 150, 170), 4, (0, 40, WIDTH, 300), (-50, 380), 12, 16, 0.6, leaves=True),
            Swarm(18, (255, 170, 90), 6, (ROSE - 260, 380, 520, 220), (24, -70), 7, 12, 0.62),
            *(
                Swarm(9, (255, 140, 40), 14, (x - 18, y - 20, 36, 10), (4, -96), 0.9, 6, 0.62)
                for x, y in CAGES
            ),
        ],
        near_swarms=[Swarm(6, (255, 120, 30), 10, (0, 760, WIDTH, 240), (-110, -420), 7, 30, 1.3)],
    )
    layers = {0.22: _wall(), 0.42: _arcade(), 0.62: _hangings(), 1: _floor()}
    return Painting(layers, land.mist(43, "#a88ca8", 0.24), _foreground(), life)
