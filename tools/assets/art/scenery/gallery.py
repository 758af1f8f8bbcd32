"""A working gallery of the mines: pit props, lamps and a seam of coal."""

from random import Random

import numpy as np

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import houses, masonry, stone
from tools.assets.art.scenery.fields import Y, noise, ramp, spot, step, wave
from tools.assets.art.scenery.masonry import arch, filled, ledge
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.shapes import Point, line, placed

BASE = "mines"
HAZE, OAK = "#485878", "#5c4034"
LAMPS: list[Point] = [(500, 196), (1460, 196)]


def _frame(half: float, tall: float, girth: float) -> str:
    posts = "".join(
        line(f"M{side * half} 0L{side * half * 0.94} {-tall}", OAK, girth)
        + line(f"M{side * half * 0.95} {-tall * 0.76}L{side * half * 0.62} {-tall}", "#48302c", girth * 0.6)
        + line(
            f"M{side * half - girth * 0.3} 0L{side * half * 0.94 - girth * 0.3} {-tall}",
            "#140c2060",
            girth * 0.4,
        )
        + ledge(side * half * 0.95 - girth * 0.6, -tall * 0.78, girth * 1.2, girth * 0.3, "#303044")
        for side in (-1, 1)
    )
    return posts + ledge(-half * 1.1, -tall - girth / 2, half * 2.2, girth, OAK)


def _face() -> Paint:
    light = stone.cliff(3, 150, 100, -0.6)
    rock = Paint.graded(light, {-0.8: "#141828", 0: "#282c44", 0.9: "#585870"})
    seam = step(np.abs(Y - 330 - 60 * wave(500) + noise(4, 120, 90) * 8), 52, 46)
    coal = Paint.graded(stone.cliff(5, 36, 26, -0.7), {-0.5: "#060610", 0.5: "#14182c", 1: "#5c7098"}, seam)
    rock.add(coal).brushed(2)
    for x, glow in ((960, "#e08850"), (60, "#4c80a8")):
        mouth = Paint.drawn(filled(arch(x, 640, 150, 200), "#000")).weather(x, 3).alpha
        depth = Paint.graded(spot(x, 560, 90, 110), {0: "#080a18", 0.5: "#383048", 1: glow}, mouth)
        frames = [placed(_frame(140, 280, 20), x, 600 + 30 * size, size) for size in (0.3, 0.46, 0.7, 1)]
        rock.add(depth, Paint.drawn(*frames).weather(6, 0.4).shade(0.8))
    return rock.tint("#080a18", ramp({0: 0.7, 220: 0})).tint(HAZE, ramp({300: 0.06, 630: 0.45}))


def _props() -> Paint:
    dice = Random(7)
    frames = [placed(_frame(330, 540, 44), x, 644) for x, _ in LAMPS]
    barrels = [
        masonry.barrel(dice.uniform(-50, 50) + x, 648, dice.uniform(0.9, 1.2)) for x in (250, 310, 1700)
    ]
    props = Paint.drawn(*frames, *barrels).weather(8, 0.9).rim("#c08860", 0, 2, 0.4)
    props.light("#ff9040", sum(spot(x, y, 330, 240) for x, y in LAMPS) * 0.5).tint(
        HAZE, ramp({300: 0, 650: 0.3})
    )
    lamps = [line(f"M{x} 120V{y}", "#141020", 3) + houses.lantern(x, y - 44, 1.7) for x, y in LAMPS]
    halos = Paint("#ff9848", sum(spot(x, y, 170, 170) for x, y in LAMPS) * 0.3)
    return halos.add(props, Paint.drawn(*lamps))


def repaint() -> Repainting:
    life = Plan(
        lights=[Light(LAMPS, (110, 60, 18), 110, 0.55, 0.5)],
        swarms=[Swarm(30, (150, 150, 170), 4, (0, 140, WIDTH, 400), (20, 120), 10, 10, 0.7)],
    )
    return Repainting({1: _face(), 2: _props()}, life)
