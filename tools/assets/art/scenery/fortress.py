"""The ashen fortress: black towers under a burning sky, across a river of lava."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, shapes, towers
from tools.assets.art.scenery.fields import Y, across, blur, noise, ramp, shift, spot, step, wave
from tools.assets.art.scenery.paint import Paint, Painting, drawing
from tools.assets.art.scenery.relief import Relief
from tools.assets.art.scenery.shapes import placed

KEEP, VOLCANO, CRATER = 1010, 520, 240
ASH = "#8e6668"
LAVA = {-1.6: "#701814", -0.6: "#e0481c", 0.5: "#ff9430", 1.8: "#ffe490"}
BASALT = {-0.5: "#120c16", 0.2: "#2c2230", 0.5: "#483842", 0.9: "#806060"}
VENTS: list[tuple[float, float]] = [(300, 930), (1010, 965), (1600, 915)]
TOWARD_KEEP = np.tanh(3 * wave(KEEP - WIDTH / 4))


def _sky() -> Paint:
    heat = ramp({0: 0, 560: 0.6}) + spot(KEEP, 330, 520, 300) * 0.5 + spot(VOLCANO, 230, 200, 150) * 0.3
    sky = Paint.graded(heat, {0: "#1c1020", 0.3: "#482430", 0.6: "#8c4440", 0.85: "#c47858", 1.1: "#e8b484"})
    for seed, cover, dark in ((1, ramp({0: 1.2, 430: -1}), 0.2), (5, ramp({0: 1.3, 300: -2.2}), 0.42)):
        cloud, light = land.clouds(seed, cover - spot(KEEP, 260, 300, 200), 520, 120)
        tones = {-0.3: "#140c1a", 0.15: "#341a2a", 0.5: "#5c2c36", 0.9: "#bc6044", 1.3: "#f8b068"}
        sky.add(Paint.graded(heat - dark + np.clip(light, -0.3, 1) * (0.2 + heat * 0.5), tones, cloud))
    sky.add(_plume(), _volcano())
    shape, light = land.mountains(
        3, 640, [(40, 230, 300), (1480, 250, 330), (1760, 290, 330), (760, 120, 250)], KEEP
    )
    peaks = Paint.graded(light, {-0.3: "#341c30", 0.25: "#48243a", 0.6: "#8c4040"}, shape)
    return sky.add(peaks.tint(ASH, ramp({330: 0.15, 600: 0.85}))).brushed(2)


def _plume() -> Paint:
    risen = np.maximum(CRATER - Y, 0)
    column = 1.3 - np.abs(across(VOLCANO) + risen**2 / 260) / (34 + risen * 0.75)
    billows = np.abs(noise(31, 90, 70, 2.2))
    smoke = step(column + billows * 0.4 - 0.5, 0, 0.15) * step(Y, CRATER + 20, CRATER)
    glow = spot(VOLCANO, CRATER, 150, 120) + (billows - shift(billows, 0, -6)) * 0.28
    return Paint.graded(glow, {-0.1: "#1c1020", 0.25: "#48202c", 0.6: "#b04430", 1.05: "#ffb050"}, smoke)


def _volcano() -> Paint:
    # How far out each pixel is: -1 and 1 are the flanks, so its contours are the ways that lava runs.
    out = across(VOLCANO) / (40 + np.maximum(Y - CRATER, 0) ** 1.25 * 0.3)
    wander = noise(7, 70, 60, 1.8)
    shape = step(np.abs(out) + wander * 0.025, 1, 0.985) * land.below(CRATER + noise(4, 24, 900) * 3)
    ribs = np.sin(out * 9 + wander * 0.8) + np.sin(out * 23 + wander * 1.5) * 0.6
    cone = Paint.graded(
        ribs * 0.3 + out * 0.6, {-0.4: "#24142a", 0.3: "#341a30", 0.4: "#52283a", 1: "#703438"}, shape
    )
    reach = step(Y - np.sin(out * 5) * 60, CRATER + 210, CRATER)
    flows = step(np.abs(np.sin(out * 5.5 + wander * 0.45)) - reach * 0.22, 0.02, -0.06) * shape
    cone.add(Paint("#ff9030", flows).glowing("#e03814", 10, 1.5))
    return cone.tint(ASH, ramp({300: 0, 600: 0.85}))


def _citadel() -> Paint:
    dice = Random(8)
    outworks = [towers.wall(-960, 960, 62)]
    outworks += [
        towers.tower(dice, *tower)
        for tower in ((-800, 24, 230, 2), (-520, 20, 170, 1), (520, 26, 300, 3), (790, 22, 200, 2))
    ]
    walls = Paint.drawn(placed("".join(outworks), KEEP, 606), placed(towers.citadel(), KEEP, 600, 0.86))
    windows = Paint("#ffb050", step(walls.colour[0], 0.6, 0.9))
    walls.weather(9, 0.25).rim("#e07848", -2, 1, 0.5).light("#ff5020", ramp({380: 0, 600: 0.7}))
    walls.tint(ASH, ramp({80: 0.04, 380: 0.18, 600: 0.6}) * (1.05 - 0.3 * spot(KEEP, 500, 400, 900)))
    lava = Paint.graded(noise(10, 130, 7, 1.2), LAVA, land.below(598 + noise(11, 150, 4000) * 2))
    return walls.add(windows.glowing("#ff5820", 12, 1.5)).wash("#f08048", ramp({500: 0, 600: 0.3})).add(lava)


def _crags() -> Paint:
    dice, crags = Random(12), Relief()
    for x, width, height in (
        (30, 120, 520),
        (170, 80, 330),
        (270, 70, 170),
        (1830, 90, 400),
        (1720, 70, 240),
        (1620, 70, 110),
        (380, 60, 70),
        (1390, 50, 60),
    ):
        crags.rock(dice, x, 650, width, height)
        crags.rock(dice, x + dice.uniform(-50, 50), 650, width * 0.9, height * 0.55)
    light = crags.lit(TOWARD_KEEP, 0.15, noise(13, 50, 130, 1.5) * 5)
    near = Paint.graded(
        light, {-0.6: "#140c1a", 0.3: "#281828", 0.7: "#54283a", 1: "#b85840"}, crags.alpha
    ).brushed(3)
    standard = drawing("ash_standard")
    near.add(
        Paint.drawn(placed(standard, 215, 470, 1.05, 5), placed(standard, 1660, 500, 1.1, -4)).weather(14)
    )
    return near.tint(ASH, ramp({200: 0, 400: 0.26, 640: 0.62}))


def _ground() -> Paint:
    dice, soil = Random(15), land.soil(16)
    edge = land.below(626 + 4 * noise(17, 120, 4000, 1.3))
    crust = land.paving(18, 150, 0.45)
    hot = step(noise(19, 420, 90, 2) * 0.4 + ramp({630: 0.7, 690: -0.25, 820: -0.25, 920: 0.55}), 0.1, 1)
    hot = np.maximum(hot, np.max([spot(x, y, 170, 50) for x, y in VENTS], axis=0))
    plates = step(crust.inside + noise(20, 50, 24, 1.2) * 3.6 - hot * 7, 2, 5)
    ground = Paint("#241822", edge)
    ground.add(
        land.slabs(
            plates * edge,
            crust.tone * 0.3 + 0.25 + soil * 0.07,
            {0: "#1a1018", 0.2: "#40323e", 0.6: "#5a4850", 1.1: "#94706a"},
        )
    )
    drifts = step(land.soil(21) + ramp({640: -0.6, 760: 0.5, 900: -1}), 0.2, 1)
    ground.add(Paint.graded(soil, {-2: "#54464e", 2: "#76646a"}, drifts * edge * 0.9)).brushed(1)
    ground.light("#ff6030", spot(KEEP, 660, 620, 130) * 0.3).tint("#0c0610", ramp({780: 0, 1080: 0.72}))
    seams = (1 - plates) * hot * edge * (1 - drifts)
    ground.light("#ff5008", blur(seams, 14) * ramp({680: 1.6, 860: 4.4})).add(
        Paint.graded(blur(seams, 1.8) * 3 - 1.9 + soil * 0.3, LAVA, seams)
    )
    cinders = [(x, y, scale * 0.18) for x, y, scale in land.scatter(dice, 30, 650, 700)]
    ground.add(land.boulders(dice, land.scatter(dice, 20, 630, 652) + cinders, BASALT))
    spear = '<path fill="#1c121e" d="M-1.6 0V-84L-6-90L0-116L6-90L1.6-84V0Z"/>'
    spears = [
        placed(spear, x, y, dice.uniform(0.55, 1), dice.uniform(-28, 28))
        for x, y, _ in land.scatter(dice, 11, 636, 660)
    ]
    return ground.add(Paint.drawn(*spears)).tint(ASH, ramp({560: 0.4, 630: 0.3, 720: 0}))


def _foreground() -> Paint:
    dice, thorns = Random(22), Relief()
    for x in (60, 140, 700, 1320, 1790, 1870):
        thorns.rock(dice, x, 1100, dice.uniform(70, 130), dice.uniform(50, 100))
        thorns.bough(dice, (x + 60, 1090, 8, 5), dice.uniform(-2.1, -1), 130, 2)
    grass = [shapes.tuft(dice, x, y, 50, ["#0a050c"]) for x, y, _ in land.scatter(dice, 20, 1082, 1095)]
    return Paint("#0a050c", thorns.alpha).add(Paint.drawn(*grass)).rim("#701e18", 0, 2, 0.7)


def paint() -> Painting:
    life = Plan(
        lights=[Light(VENTS, (70, 20, 4), 100, pace=0.35)],
        swarms=[
            Swarm(46, (255, 130, 40), 8, (0, 520, WIDTH, 160), (-190, -430), 5.5, 24, 0.7),
            Swarm(26, (150, 128, 132), 4, (0, 0, WIDTH, 300), (-240, 420), 10, 20, 0.6, leaves=True),
        ],
        near_swarms=[Swarm(9, (255, 120, 30), 12, (0, 860, WIDTH, 160), (-300, -520), 5, 36, 1.3)],
    )
    layers = {0.05: _sky(), 0.2: _citadel(), 0.55: _crags(), 1: _ground()}
    return Painting(layers, land.mist(42, "#c08878", 0.3, 570), _foreground(), life)
