"""The arena: an old amphitheatre at dusk, full to the top row."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import land, shapes
from tools.assets.art.scenery.fields import X, Y, across, blur, noise, ramp, shafts, spot, step, wave
from tools.assets.art.scenery.paint import Paint, Painting, drawing
from tools.assets.art.scenery.shapes import box, courses, line, placed, polygon

MIDDLE = 960
DUST = "#a88478"
TORCHES: list[tuple[float, float]] = [(x, 452) for x in (120, 440, 760, 1160, 1480, 1800)]
# The bowl is drawn flat, then lifted at the sides, where it is nearer.
BOWL = (wave(MIDDLE) - 1) * np.maximum(600 - Y, 0) * 0.17


def _sky() -> Paint:
    heat = ramp({0: 0.1, 330: 0.6}) + spot(MIDDLE - 220, 280, 560, 220) * 0.5
    sky = Paint.graded(heat, {0: "#141a40", 0.35: "#40386c", 0.65: "#a85c6c", 0.9: "#f0a068", 1.1: "#ffe0a0"})
    cloud, light = land.clouds(2, ramp({0: 0.5, 300: -0.7}), 600, 70)
    tones = {-0.1: "#181a3c", 0.35: "#443058", 0.7: "#b05c64", 1.1: "#ffc080"}
    return sky.add(Paint.graded(heat - 0.2 + np.clip(light, -0.2, 1) * 0.45, tones, cloud * 0.9)).brushed(3)


def _arcade(dice: Random) -> Paint:
    """The top storey, open to the sky and fallen in one place."""
    holes = "".join(f"M{x + 17} 300V238a23 25 0 0 1 46 0V300Z" for x in range(0, WIDTH, 80))
    parts = [f'<path fill="#4c3c58" fill-rule="evenodd" d="M-2 178H1922V330H-2Z{holes}"/>']
    parts += [
        box(-2, y, WIDTH + 4, tall, tone)
        for y, tall, tone in ((174, 8, "#6c5468"), (182, 5, "#2c2440"), (198, 4, "#6c5468"))
    ]
    for x in range(0, WIDTH, 80):
        parts += [
            box(x - 5, 202, 10, 100, "#64506a"),
            box(x + 5, 202, 3, 100, "#2c2440"),
            box(x - 9, 202, 18, 6, "#78607a"),
        ]
        parts.append(line(f"M{x + 17} 300V238a23 25 0 0 1 46 0", "#30263f", 4))
    fallen = 150 + 170 * spot(730, 0, 150, 1e6) + 60 * spot(1330, 0, 60, 1e6) + noise(3, 60, 5000, 1) * 7
    arcade = Paint.drawn(*parts).keep(land.below(np.round(fallen / 13) * 13))
    pennant = (
        box(-1.5, -70, 3, 72, "#2c2440")
        + '<path fill="#8c2c3c" d="M1-68Q20-74 34-64T66-62Q48-50 32-53T1-48Z"/>'
    )
    flags = [
        placed(pennant, x, 176, dice.uniform(0.8, 1)) for x in (80, 240, 400, 1040, 1200, 1520, 1680, 1840)
    ]
    return (
        arcade.add(Paint.drawn(*flags)).weather(4, 0.4).rim("#ffb878", -2, 2, 0.75 * spot(740, 200, 700, 400))
    )


def _spectator(dice: Random, x: float, y: float, scale: float) -> str:
    cloth = dice.choice(
        ["#5c2c3c", "#2c3458", "#54404c", "#34283f", "#6c4c44", "#2e4048", "#282038", "#74606a"]
    )
    head = dice.choice(["#a87868", "#80584f", "#5c4048", cloth, cloth])
    body = f'<path fill="{cloth}" d="M-9 4Q-10-13-3-15H3Q10-13 9 4Z"/>'
    body += f'<ellipse cy="-19" rx="4" ry="5" fill="{head}"/>'
    if dice.random() < 0.2:
        body += line(dice.choice(["M6-11L11-19L10-30", "M-6-11L-11-19L-12-29M6-11L11-19L12-29"]), cloth, 3.4)
    return placed(body, x, y + dice.uniform(-2, 3), scale, dice.uniform(-7, 7))


def _stands() -> Paint:
    dice, parts = Random(5), []
    for row in range(10):
        y, scale = 308 + row * 15 + row**2 * 0.45, 0.62 + row * 0.04
        parts += [box(-2, y - 10, WIDTH + 4, 60, "#2a2038"), box(-2, y - 10, WIDTH + 4, 3, "#5c485c")]
        seats = [x + dice.uniform(-4, 4) for x in range(0, WIDTH, int(19 * scale))]
        parts += [
            _spectator(dice, x, y, scale) for x in seats if abs(x % 320 - 160) > 22 and dice.random() < 0.9
        ]
        if row == 4:
            parts += [box(-2, y, WIDTH + 4, 14, "#5c485c"), box(-2, y, WIDTH + 4, 3, "#8c6c70")]
    stands = _arcade(dice).add(Paint.drawn(*parts, box(-2, 484, WIDTH + 4, 60, "#2a2038"))).bend(0, BOWL)
    stands.light("#ff9850", spot(1300, 360, 420, 150) * 0.4).tint("#2c2448", 0.4 - 0.12 * wave(MIDDLE))
    stands.tint("#946468", 0.1 + 0.3 * spot(MIDDLE - 200, 340, 480, 400)).tint(
        "#100c24", ramp({0: 0.4, 300: 0})
    )
    return stands.wash("#ffc888", shafts(6, 0.9) * spot(900, 320, 380, 190) * 0.3)


def _wall() -> Paint:
    dice = Random(7)
    parts = [box(-2, 470, WIDTH + 4, 180, "#6c5860"), courses(dice, 0, 484, WIDTH, 160, (74, 32))]
    parts += [
        box(-2, y, WIDTH + 4, tall, tone)
        for y, tall, tone in ((464, 16, "#8c7470"), (464, 3, "#a48878"), (480, 9, "#20142870"))
    ]
    for x, _ in TORCHES:
        parts += [
            box(x + 24, 484, 12, 160, "#20142850"),
            box(x - 24, 478, 48, 170, "#7c6668"),
            courses(dice, x - 24, 478, 48, 170, (48, 34)),
        ]
        parts += [
            box(x - 30, 470, 60, 12, "#9c8278"),
            polygon([(x - 26, 450), (x + 26, 450), (x + 12, 470), (x - 12, 470)], "#241824"),
        ]
    for x, cloth in ((280, "#2c4470"), (600, "#842836"), (1320, "#842836"), (1640, "#2c4470")):
        parts.append(placed(f'<g color="{cloth}">{drawing("arena_banner")}</g>', x, 464))
    gatehouse = placed(courses(dice, -140, -232, 280, 232, (56, 29)), MIDDLE, 640)
    wall = Paint.drawn(
        *parts,
        box(MIDDLE - 140, 408, 280, 240, "#766068"),
        gatehouse,
        placed(drawing("arena_gate"), MIDDLE, 640),
    )
    wall.weather(8, 0.35).shade(0.8).light(
        "#ff8c3c", sum(spot(x, y + 20, 100, 100) for x, y in TORCHES) * 0.42
    )
    flames = Paint.drawn(
        *(shapes.flame(x + dx, y, tall) for x, y in TORCHES for dx, tall in ((-11, 32), (11, 36), (0, 58)))
    )
    return wall.tint(DUST, ramp({420: 0.1, 630: 0.46})).add(flames.glowing("#ff8430", 22, 1.3))


def _sand() -> Paint:
    dice, soil = Random(9), land.soil(10)
    ripples = np.sin(np.log(np.maximum(Y - 540, 1)) * 120 + noise(11, 260, 70, 2.2) * 4) * step(
        land.soil(12), 0, 1.2
    )
    tone = soil * 0.45 + ripples * 0.75 + noise(13, 5, 3, 0.5) * 0.25
    sand = Paint.graded(
        tone, {-2: "#845c50", 0: "#a87c5c", 2: "#cca070"}, land.below(626 + 3 * noise(14, 200, 4000))
    )
    ring = np.hypot((X - MIDDLE) / 800, (Y - 750) / 92) + soil * 0.004
    sand.tint("#dcc098", step(np.abs(ring - 1), 0.035, 0.015) * step(noise(15, 40, 8, 0.8), -1.2, 1) * 0.45)
    sand.tint("#5c3034", step(land.soil(16), 1.7, 2.3) * 0.35).brushed(1)
    prints = [
        placed(
            '<ellipse rx="9" ry="2.6" fill="#40283040"/>',
            x + pace * 34 * scale,
            y + pace * slope + pace % 2 * 7,
            scale,
        )
        for x, y, scale in land.scatter(dice, 14, 690, 980)
        for slope in [dice.uniform(-5, 5)]
        for pace in range(7)
    ]
    relics = placed(drawing("lost_arms"), 1210, 960, 1.1, -4)
    sand.add(Paint.drawn(*prints, relics)).shade(0.7 + 0.36 * spot(MIDDLE, 750, 860, 200))
    sand.tint(
        "#402848",
        step(np.abs(across(MIDDLE + 60)) - (Y - 620) * 1.3 + noise(17, 50, 30) * 8, 560, 680) * 0.34,
    )
    sand.tint("#38243c", blur(step(Y, 660, 630), 6) * 0.25)
    return sand.tint("#1c1028", ramp({800: 0, 1080: 0.74}))


def _foreground() -> Paint:
    posts = (160, 800, 1440)
    post = '<path fill="#120a18" d="M-20 0V-84L-26-90V-102H-14L0-140L14-102H26V-90L20-84V0Z"/>'
    chains = [shapes.chain((x, 1004), (x + 640, 1004), 56, 26, "#120a18") for x in posts]
    return Paint.drawn(*chains, *(placed(post, x, 1084) for x in posts)).rim("#8c5440", 0, 2, 0.6)


def paint() -> Painting:
    life = Plan(
        lights=[Light([(x, y - 24) for x, y in TORCHES], (120, 60, 16), 84, 0.8)],
        swarms=[
            Swarm(24, (190, 150, 110), 5, (0, 380, WIDTH, 340), (160, -30), 8, 12, 0.9),
            Swarm(12, (170, 52, 60), 6, (0, 200, WIDTH, 160), (200, 380), 9, 30, 0.7, leaves=True),
            *(
                Swarm(6, (255, 140, 40), 12, (x - 12, y - 14, 24, 6), (8, -76), 0.8, 4, 0.8)
                for x, y in TORCHES
            ),
        ],
    )
    layers = {0.05: _sky(), 0.45: _stands(), 0.8: _wall(), 1: _sand()}
    return Painting(layers, land.mist(43, "#d0a888", 0.24, 620), _foreground(), life)
