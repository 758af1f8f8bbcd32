"""The Ash Queen's lair: the top of the tower, where the fire is chained above one small chair."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, masonry, shapes, stone
from tools.assets.art.scenery.fields import X, Y, across, blur, noise, ramp, spot, step, warp
from tools.assets.art.scenery.masonry import arch, filled, ledge, oval, ring
from tools.assets.art.scenery.paint import Paint, Painting
from tools.assets.art.scenery.shapes import Point, box, line, placed, polygon

FIRE, HEART = 1000, 270
HAZE, BLACK = "#4c3c70", "#140e24"
FLAME = {0: "#901c30", 0.25: "#e0401c", 0.55: "#ff9028", 0.85: "#ffd868", 1.2: "#fffce8"}
PYRES: list[Point] = [(330, 560), (1670, 560)]


def _night() -> Paint:
    dice = Random(1)
    glow = ramp({0: 0, 330: 0.3, 500: 0.72}) + spot(FIRE, HEART, 480, 400) * 0.34
    sky = Paint.graded(
        glow, {0: "#080c28", 0.3: "#1c2458", 0.55: "#543c78", 0.78: "#b05c78", 1.05: "#f8a878"}
    )
    stars = [
        oval(dice.uniform(0, WIDTH), dice.uniform(0, 400), size, size, "#e0e4ff")
        for size in (0.8, 1, 1.2, 1.9) * 90
    ]
    sky.add(Paint.drawn(*stars).keep(step(glow, 0.5, 0.1)))
    # Its smoke winds round the fire.
    reach, turn = np.hypot(across(FIRE), (Y - 110) * 3), np.arctan2((Y - 110) * 3, across(FIRE))
    coil = np.sin(np.log(reach + 60) * 9 + turn * 2 + noise(2, 260, 70, 1.7) * 0.9)
    smoke = step(coil + ramp({0: 0.3, 420: -0.8}) - reach / 1100, -0.35, 0.1) * step(
        np.abs(across(FIRE)), 950, 640
    )
    lit = spot(FIRE, 200, 520, 300) * (0.75 - coil * 0.3)
    sky.add(Paint.graded(lit, {0: "#141434", 0.25: "#44244c", 0.55: "#a03c48", 0.9: "#f88848"}, smoke * 0.85))
    shape, light = land.mountains(
        3, 560, [(170, 170, 260), (600, 130, 240), (1380, 150, 260), (1760, 120, 220)], FIRE
    )
    sky.add(Paint.graded(light, {-0.3: "#28285c", 0.3: "#44346c", 0.8: "#a05878"}, shape))
    for level, height in ((492, 26), (530, 40)):
        billows = np.abs(noise(level, 90, 70, 1.9))
        sunk = Y - level + billows * height * 0.55
        sky.add(Paint.graded(sunk, {0: "#c07c94", 26: "#785488", 90: "#3c3468"}, step(sunk, 0, 16)))
    return sky.brushed(2)


def thorn(out: float, height: float, girth: float) -> str:
    """One point of the crown, which curls in toward the fire."""
    bow, tip = girth * 1.5, f"{-girth * 2} {-height}"
    inner, outer = (
        f"M{-girth} 0Q{bow - girth} {-height * 0.55} {tip}",
        f"Q{bow + girth * 1.2} {-height * 0.6} {girth} 0Z",
    )
    parts = [
        filled(inner + outer, BLACK),
        filled(f"{inner}Q{bow} {-height * 0.57} {-girth * 0.2} 0Z", "#382844"),
    ]
    for share in (0.28, 0.46, 0.64):
        x, y = girth * (1.7 - (share - 0.3) ** 2 * 7), -height * share
        parts.append(
            filled(
                f"M{x - 14} {y + 44}q{girth * 0.7} -30 {girth * 0.9} -104q-16 40 {-girth * 0.9} 50Z", BLACK
            )
        )
    parts.append(
        ledge(-girth * 1.2, -56, girth * 2.6, 16, "#2c2040") + box(-girth * 1.25, -40, girth * 2.7, 40, BLACK)
    )
    return placed("".join(parts), FIRE + out, 636, flip=out < 0)


def _fire() -> Paint:
    risen = np.maximum(HEART + 40 - Y, 0)
    body = 1 - np.hypot(
        across(FIRE) / (150 - np.minimum(risen * 0.17, 80)), (Y - HEART) / np.where(Y > HEART, 135, 400)
    )
    licks = warp(1 - np.abs(noise(5, 64, 300, 2)), noise(6, 160, 150, 2.6) * 16, 0)
    heat = body * 1.5 + (licks - 0.4) * ramp({0: 0.42, HEART: 0.26, HEART + 130: 0.08}) * step(body, -0.5, 0)
    return Paint.graded(heat, FLAME, step(heat, 0, 0.08)).brushed(2).glowing("#ff6020", 60, 1.1)


def chair(dice: Random) -> str:
    """It came from a kitchen, and was only meant for one night."""
    steps = [ledge(-110 - 44 * n, -96 + 20 * n, 220 + 88 * n, 21, "#20182c") for n in range(5)]
    tallies = [
        line(f"M{x} {-91 + 20 * n}v12m4-12v12m4-12v12m4-12v12m3-10l-18 8", "#a0705890", 1)
        for n in range(5)
        for x in range(-96 - 44 * n, 90 + 44 * n, 25)
        if dice.random() < 0.8
    ]
    slag = [
        placed(
            polygon([(-15, 0), (-9, -tall * 0.6), (0, -tall), (13, -tall * 0.5), (15, 0)], BLACK),
            x,
            -94,
            1,
            x / 4,
        )
        for x, tall in ((-88, 60), (-64, 104), (64, 112), (90, 66))
    ]
    wood = line(
        "M-27-96V-226M27-96V-226M-27-116H27M-27-212Q0-222 27-212M-27-190H27M-9-214V-146M9-214V-146",
        "#1c1018",
        6,
    )
    shawl = filled("M8-222L32-224Q42-190 36-160L28-170L22-156Q22-196 8-222Z", "#1c2c60")
    return placed(
        "".join(slag + steps + tallies) + wood + box(-34, -150, 68, 9, "#2c1818") + shawl, FIRE, 634
    )


def _crown() -> Paint:
    dice = Random(4)
    holes = "".join(arch(x, 622, 15, 26, 24) for x in range(24, WIDTH, 48))
    parapet = filled(f"M-4 556H{WIDTH + 4}V640H-4Z{holes}", "#241c3c") + ledge(
        -4, 548, WIDTH + 8, 11, "#382c50"
    )
    thorns = [
        thorn(side * out, tall, girth)
        for side in (-1, 1)
        for out, tall, girth in ((290, 560, 36), (540, 430, 30))
    ]
    chains = [
        shapes.chain((FIRE + side * 150, HEART + down), (FIRE + side * out, y), 30, 15, "#20101c")
        for side in (-1, 1)
        for down, out, y in ((20, 310, 220), (50, 560, 400))
    ]
    crown = Paint.drawn(parapet, *thorns, *chains, chair(dice)).weather(7, 0.3)
    crown.light("#ff7828", spot(FIRE, HEART + 80, 400, 300) * 1.1).tint(HAZE, ramp({300: 0, 636: 0.34}))
    hoops = Paint.drawn(
        *(placed(ring(0, 0, 172, 44, "#38141c", 8), FIRE, HEART + 34, 1, tilt) for tilt in (-14, 14))
    )
    fire = _fire()
    hoops.keep(1 - step(fire.alpha, 0.9, 1) * step(Y, HEART + 36, HEART + 20)).rim("#ffc060", 0, 2, 0.8)
    return Paint("#ff9848", spot(FIRE, 470, 130, 110) * 0.6).add(fire, crown, hoops)


def _horns() -> Paint:
    horns = Paint.drawn(*(thorn(side * 830, 760, 74) for side in (-1, 1))).weather(8, 0.6)
    seams = (
        step(np.abs(noise(9, 130, 700, 2.1)), 0.035, 0.01)
        * step(blur(horns.alpha, 6), 0.9, 1)
        * step(Y, 570, 500)
        * step(noise(10, 200, 200), -0.3, 0.6)
    )
    horns.rim("#c86858", 0, 3, 0.5).add(Paint("#ff9040", seams).glowing("#e03818", 9, 1.6))
    stand = filled("M-44 0H44L30 20L8 30V60L30 80H-30L-8 60V30L-30 20Z", BLACK) + ledge(
        -48, -4, 96, 7, "#583038"
    )
    fires = Paint.drawn(
        *(shapes.flame(x + dx, y + 2, tall) for x, y in PYRES for dx, tall in ((-20, 46), (20, 52), (0, 84)))
    )
    horns.light("#ff7828", sum(spot(x, y - 30, 170, 170) for x, y in PYRES) * 0.9).tint(
        HAZE, ramp({300: 0, 640: 0.3})
    )
    ropes = Paint.drawn(
        shapes.chain((230, 60), (560, -20), 60, 22, "#0c0818"),
        shapes.chain((1440, -20), (1770, 60), 60, 22, "#0c0818"),
    )
    return ropes.add(
        horns, fires.glowing("#ff7828", 26, 1.1), Paint.drawn(*(placed(stand, x, y) for x, y in PYRES))
    )


def _floor(scenery: Paint) -> Paint:
    dice, soil = Random(11), land.soil(12)
    edge = land.below(628 + 0 * X)
    inside, each, band = stone.rings(FIRE, 750, 130, 210)
    glass = {0: "#0c0818", 0.25: "#201838", 0.6: "#383050", 1.1: "#6c5c7c"}
    floor = Paint("#0c0818", edge).add(
        land.slabs(step(inside, 1.5, 4) * edge, each * 0.26 + 0.24 + soil * 0.05, glass)
    )
    mirrored = Paint(alpha=1)
    mirrored.colour = np.stack(
        [blur(warp(plane, soil * 5 + each * 14, (Y - 628) * 2.5), 6) for plane in scenery.colour]
    )
    floor.add(mirrored.keep(edge * step(inside, 2, 5) * ramp({628: 0.42, 780: 0.3, 860: 0.1}))).brushed(1)
    floor.light(
        "#ff7820", sum(spot(x, 660, 170, 50) for x, _ in PYRES) * 0.7 + spot(FIRE, 690, 380, 90) * 0.4
    )
    floor.tint(HAZE, ramp({600: 0.36, 700: 0})).tint("#060410", ramp({790: 0, 1080: 0.66}))
    # The binding that she has walked, round and round, still burns in the joints.
    binding = sum(step(np.abs(band - n), 0.035, 0.012) for n in (2, 3, 6)) + step(inside, 4, 1.5) * (
        np.floor(band) == 2
    )
    burning = np.minimum(binding, 1) * edge * step(soil, -1.6, 0.4)
    floor.wash("#e04818", blur(burning, 9) * 1.6).wash("#ffa040", burning * 0.85)
    cinders = [(x, y, scale * 0.7) for x, y, scale in land.scatter(dice, 16, 634, 652) if abs(x - FIRE) > 300]
    return floor.add(land.boulders(dice, cinders, {-0.5: BLACK, 0.3: "#302444", 0.9: "#8c5860"}))


def _foreground() -> Paint:
    dice = Random(21)
    shard = masonry.filled("M-26 0Q-12-60 14-130Q10-60 26 0Z", "#060410")
    shards = [
        placed(
            shard, x + dice.uniform(-70, 70), 1096, dice.uniform(0.5, 1.2), dice.uniform(-20, 20), x > FIRE
        )
        for x in (50, 170, 1750, 1860) * 3
    ]
    return Paint.drawn(*shards).rim("#a04030", 1, 2, 0.7)


def paint() -> Painting:
    life = Plan(
        lights=[
            Light([(FIRE, HEART - 20)], (110, 56, 18), 220, 0.3, 0.7),
            Light([(x, y - 34) for x, y in PYRES], (120, 56, 16), 110, 0.55),
        ],
        swarms=[
            Swarm(16, (200, 96, 24), 46, (FIRE - 90, HEART - 60, 180, 120), (0, -280), 1.5, 14, 0.3),
            Swarm(40, (255, 170, 70), 7, (FIRE - 220, 160, 440, 240), (60, -330), 4, 70, 0.3),
        ],
        near_swarms=[Swarm(9, (255, 130, 40), 10, (0, 760, WIDTH, 240), (160, -480), 6, 30, 1.3)],
    )
    night, crown = _night(), _crown()
    layers = {0.06: night, 0.3: crown, 0.55: _horns(), 1: _floor(Paint().add(night, crown))}
    return Painting(layers, land.mist(48, "#a07ca8", 0.2), _foreground(), life)
