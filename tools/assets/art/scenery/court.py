"""The court of ash: a cloister drifted grey, round a burnt tree that still smoulders."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, shapes, stone, towers
from tools.assets.art.scenery.fields import Field, X, Y, across, blur, facing, noise, ramp, shift, spot, step
from tools.assets.art.scenery.masonry import arch, filled, ledge, oval, ring
from tools.assets.art.scenery.paint import Paint, Painting, drawing
from tools.assets.art.scenery.relief import Relief
from tools.assets.art.scenery.shapes import Point, box, line, placed, polygon

TREE, SUN = 1000, (990, 215)
HAZE, WALL = "#948c9c", "#484258"
ASH = {-0.6: "#585470", 0: "#88849a", 0.5: "#b4acb4", 1: "#dcccc4"}
MOURNERS = (150, 1790)
BOWLS: list[Point] = [(x + side * 78, 322) for x, side in zip(MOURNERS, (1, -1), strict=True)]


def settled(paint: Paint, seed: int, depth: int) -> Paint:
    """Ash on whatever faces the sky."""
    solid = paint.alpha
    tops = blur(solid * (1 - shift(solid, 0, depth)), 2) + noise(seed, 30, 30) * 0.07
    return paint.wash("#c0b8c0", step(tops, 0.42, 0.56) * step(blur(solid, 2), 0.1, 0.3))


def _sky() -> Paint:
    dice = Random(1)
    glow = ramp({0: 0, 460: 0.6}) + spot(*SUN, 460, 280) * 0.5
    sky = Paint.graded(glow, {0: "#302c44", 0.35: "#646078", 0.7: "#a898a0", 1.05: "#e0c0ac"})
    disc = step(np.hypot(across(SUN[0]), Y - SUN[1]), 122, 118)
    sky.wash("#e87860", blur(disc, 40) * 0.5).add(
        Paint.graded(Y + 0 * X, {100: "#f08858", 330: "#c83838"}, disc)
    )
    cloud, light = land.clouds(2, ramp({0: 1, 200: -0.4, 420: -0.6}) - spot(*SUN, 200, 130) * 0.5, 620, 70)
    tones = {-0.2: "#28243c", 0.3: "#585068", 0.7: "#a08890", 1.1: "#e8b8a0"}
    sky.add(Paint.graded(glow - 0.12 + np.clip(light, -0.3, 1) * 0.3, tones, cloud * 0.8)).brushed(2)
    for haze, spires in (
        (
            0.68,
            ((80, 30, 480, 3), (520, 26, 470, 3), (760, 20, 390, 2), (1250, 22, 420, 3), (1680, 30, 520, 4)),
        ),
        (0.44, ((380, 52, 640, 4), (630, 34, 500, 3), (1420, 66, 760, 5), (1560, 36, 540, 3))),
    ):
        rank = Paint.drawn(placed("".join(towers.tower(dice, *each) for each in spires), 0, 600))
        lit = step(rank.colour[0], 0.6, 0.9)
        sky.add(rank.tint("#78708c", ramp({0: haze - 0.14, 460: haze + 0.24})).wash("#f8a868", lit * 0.8))
    return sky


def _cloister() -> Paint:
    dice = Random(3)
    skyline = 300 + step(np.abs(across(TREE)), 400, 396) * 110
    broken = np.round(noise(4, 150, 9000, 1.4)[:1] * 1.3 + spot(TREE, 0, 260, 1e6)[:1] * 5) * 22
    face = land.below(skyline + broken * (np.abs(across(TREE)) < 398))
    bays = range(TREE % 160, WIDTH, 160)
    merlons = [
        polygon([(x, 302), (x, 270), (x + 12, 252), (x + 24, 270), (x + 24, 302)], WALL)
        for x in range(8, WIDTH, 40)
        if abs(x + 12 - TREE) > 400
    ]
    carving = [
        shapes.courses(dice, 0, 300, WIDTH, 340, (53, 22)),
        ledge(-4, 318, WIDTH + 8, 10, "#8c8498"),
        ledge(-4, 392, WIDTH + 8, 8, "#8c8498"),
    ]
    for x in bays:
        carving += [ring(x + dx, 360, 13, 13, "#282438", 5) for dx in (-40, 0, 40)]
        carving += [
            line(arch(x, 640, 59, 140, 84), "#6c647c", 12),
            line(arch(x, 640, 68, 140, 95), "#28243860", 3),
        ]
        carving += [
            box(x + 70, 330, 20, 310, "#5c546c"),
            box(x + 70, 330, 7, 310, "#28243880"),
            ledge(x + 58, 496, 44, 9, "#787088"),
        ]
    wall = Paint(WALL, face).add(Paint.drawn(*carving).keep(face), Paint.drawn(*merlons))
    openings = Paint.drawn(*(filled(arch(x, 640, 53, 140, 76), "#000") for x in bays)).alpha
    walk = Paint.graded(Y + 60 * shift(openings, 16, 22), {440: "#141020", 700: "#403850"}, openings * face)
    tracery = [line(arch(x + dx, 640, 26, 124, 36), "#5c546c", 5) for x in bays for dx in (-26, 26)]
    tracery += [ring(x, 462, 15, 15, "#5c546c", 5) for x in bays]
    wall.add(walk, Paint.drawn(*tracery).keep(face)).keep(1 - openings * (np.abs(across(TREE)) < 240))
    standards = Paint.drawn(*(placed(drawing("keep_banner"), TREE + out, 322, 0.6) for out in (-560, 560)))
    standards.shade(0.9 + 0.12 * np.sin(X / 5 + noise(5, 60, 500)))
    return (
        settled(wall.weather(6, 0.6), 7, 7).add(standards).tint(HAZE, ramp({260: 0.14, 480: 0.26, 630: 0.6}))
    )


def _tree() -> Paint:
    dice, wood = Random(14), Relief()
    wood.tree(dice, TREE, 604, 38, 20, 390)
    for heading, y in ((-2.8, 420), (-0.35, 400), (-2.2, 370), (-1, 360), (-1.6, 350)):
        wood.bough(dice, (TREE + 16, y, 11, 20), heading, 340, 2)
    light = wood.lit(-0.5, 0.6, noise(9, 12, 90) * 1.3)
    tree = Paint.graded(
        light, {-0.8: "#100c1a", 0.1: "#241c30", 0.55: "#403650", 0.95: "#948898"}, wood.alpha
    ).brushed(1)
    embers = (
        step(np.abs(noise(10, 50, 220, 1.7)), 0.13, 0.05)
        * step(blur(wood.alpha, 7), 0.9, 1)
        * step(Y, 330, 430)
    )
    basin = [
        box(TREE - 170, 596, 340, 50, WALL),
        shapes.courses(dice, TREE - 170, 600, 340, 46, (48, 23)),
        ledge(TREE - 180, 590, 360, 13, "#787088"),
    ]
    return tree.add(
        Paint("#ffa048", embers).glowing("#e84820", 9, 1.6), settled(Paint.drawn(*basin).weather(11), 12, 5)
    )


def _statues() -> Paint:
    dice = Random(8)
    plinth = box(-84, -110, 168, 110, WALL) + shapes.courses(dice, -84, -110, 168, 110, (84, 37))
    plinth += ledge(-98, -124, 196, 16, "#6c647c") + ledge(-100, -26, 200, 30, "#585068")
    figure = placed(drawing("mourner"), 0, -122) + plinth
    statues = settled(
        Paint.drawn(*(placed(figure, x, 648, flip=x > TREE) for x in MOURNERS)).weather(13, 0.5), 15, 7
    )
    statues.light("#ff8420", sum(spot(x, y - 20, 90, 110) for x, y in BOWLS) * 0.42)
    fires = Paint.drawn(
        *(shapes.flame(x + dx, y, tall) for x, y in BOWLS for dx, tall in ((-14, 36), (14, 40), (0, 64)))
    )
    return _tree().add(statues).tint(HAZE, ramp({360: 0, 650: 0.3})).add(fires.glowing("#ff7828", 22, 1))


def _dunes() -> Field:
    """How deep the ash lies: it has been trodden thin along the road."""
    return np.asarray(
        noise(20, 520, 70, 2.2) * 0.5
        + land.soil(21) * 0.12
        + ramp({626: 1.3, 700: -0.3, 800: -0.4, 900: 0.9})
    )


def _yard() -> Paint:
    dice, soil, stones, deep = Random(22), land.soil(23), land.paving(24, 130, 0.05), _dunes()
    edge = land.below(622 + 7 * noise(25, 260, 4000, 2.2))
    laid = step(stone.joints(stones.tone) + noise(26, 50, 20, 1.1), 1.5, 3.5) * edge
    flags = {0: "#282438", 0.25: "#504c64", 0.6: "#6c667c", 1.1: "#908898"}
    yard = Paint("#302c44", edge).add(land.slabs(laid, stones.tone * 0.3 + 0.25 + soil * 0.06, flags))
    ripples = np.abs(np.sin(np.abs(Y - 500) ** 0.5 * 2.6 + noise(27, 200, 60, 2.2) * 1.5))
    light = facing(blur(deep, 9) * 20, -0.3, 0.9) * 0.7 + ripples * 0.1 + 0.2
    yard.tint("#88849a", step(deep, -0.5, 0.2) * 0.45).add(
        Paint.graded(light, ASH, step(deep, 0.1, 0.3) * edge)
    ).brushed(2)
    prints = [
        oval(x, 884 + 22 * np.sin(x * np.pi / 480) + x // 48 % 2 * 15, 13, 4, "#48445c88")
        for x in range(0, WIDTH, 48)
    ]
    lost = [
        placed(drawing("lost_arms"), x, y, size, flip=x > TREE)
        for x, y, size in ((600, 664, 0.62), (1370, 660, 0.55), (330, 990, 1.1))
    ]
    rubble = land.scatter(dice, 12, 632, 660) + land.scatter(dice, 6, 940, 1040)
    things = land.boulders(dice, rubble, {-0.5: "#282438", 0.3: "#484258", 0.6: "#88849a", 0.9: "#b4acb4"})
    weeds = [
        shapes.tuft(dice, x, y, 20 * scale, ["#383048"])
        for x, y, scale in land.scatter(dice, 24, 630, 670) + land.scatter(dice, 16, 920, 1060)
    ]
    yard.add(Paint.drawn(*prints, *weeds), things, Paint.drawn(*lost).tint("#585470", 0.45))
    yard.light("#e05030", spot(TREE, 690, 260, 70) * 0.14)
    return yard.tint(HAZE, ramp({600: 0.4, 700: 0})).tint("#141024", ramp({770: 0, 1080: 0.76}))


def _foreground() -> Paint:
    dice = Random(31)
    spike = filled("M-4 0V-120L-12-128L0-166L12-128L4-120V0Z", "#0c0a18")
    railings = [
        placed(spike, x + 34 * n, 1100 + n * n * 2, 1, dice.uniform(-5, 5) + n * 2)
        for x in (40, 1700)
        for n in range(6)
    ]
    rails = [line(f"M{x - 30} 1004l220 50", "#0c0a18", 7) for x in (40, 1700)]
    return Paint.drawn(*railings, *rails).rim("#78748a", -1, 2, 0.7)


def paint() -> Painting:
    life = Plan(
        lights=[Light([(x, y - 26) for x, y in BOWLS], (110, 50, 14), 100, 0.55)],
        swarms=[
            Swarm(48, (214, 206, 212), 4, (0, -10, WIDTH, 300), (-120, 430), 11, 18, 0.6, leaves=True),
            Swarm(12, (255, 120, 40), 7, (TREE - 60, 430, 120, 120), (-60, -240), 5, 20, 0.55),
        ],
        near_swarms=[
            Swarm(8, (190, 182, 194), 7, (0, -20, WIDTH, 200), (-300, 900), 10, 40, 1.3, leaves=True)
        ],
    )
    layers = {0.07: _sky(), 0.3: _cloister(), 0.55: _statues(), 1: _yard()}
    return Painting(layers, land.mist(47, "#c8c0cc", 0.34), _foreground(), life)
