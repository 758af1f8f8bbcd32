"""A cavern of the mines that has grown full of crystal."""

from random import Random

from game.ui.render.places.plan import WIDTH, Light, Plan, Swarm
from tools.assets.art.scenery import stone
from tools.assets.art.scenery.fields import ramp, spot
from tools.assets.art.scenery.paint import Paint, Repainting
from tools.assets.art.scenery.relief import Relief
from tools.assets.art.scenery.shapes import placed, polygon

BASE = "mines"
HAZE = "#4c5c9c"
_ROCK = {-0.7: "#0c0e24", 0.1: "#20244c", 0.9: "#5864a0"}
CLUSTERS = ((960, 1.5), (520, 0.8), (1400, 0.95), (90, 1.1), (1720, 0.6))


def _cluster(dice: Random) -> str:
    prisms = []
    for lean in sorted((dice.uniform(-58, 58) for _ in range(11)), key=abs):
        tall, half = (300 - abs(lean) * 3.2) * dice.uniform(0.7, 1.1), dice.uniform(15, 26)
        neck = half * 1.5 - tall
        faces = (
            polygon([(-half, 0), (-half, neck), (0, -tall), (half, neck), (half, 0)], "#4c70c8"),
            polygon(
                [(-half, 0), (-half, neck), (0, -tall), (-half * 0.3, neck + 8), (-half * 0.3, 0)], "#343888"
            ),
            polygon(
                [(half * 0.4, 0), (half * 0.4, neck + 6), (0, -tall), (half, neck), (half, 0)], "#94d0f4"
            ),
        )
        prisms.append(placed("".join(faces), lean * 1.1, 10, angle=lean))
    return "".join(prisms)


def _teeth(seed: int, count: int, foot: int, size: float) -> Paint:
    dice, rocks = Random(seed), Relief()
    for number in range(count):
        x = (number + dice.random()) * WIDTH / count
        rocks.rock(dice, x, -10, dice.uniform(30, 64) * size, -dice.uniform(80, 250) * size)
        if number % 3 == 0:
            rocks.rock(dice, x, foot, dice.uniform(36, 60) * size, dice.uniform(50, 130) * size)
    return Paint.graded(rocks.lit(0.5, -0.3), _ROCK, rocks.alpha).brushed(2)


def repaint() -> Repainting:
    dice = Random(4)
    glow = sum(spot(x, 500, 260 * size, 260 * size) for x, size in CLUSTERS)
    cave = Paint.graded(stone.cliff(2, 170, 230, 0.5) * 0.6, _ROCK).brushed(2).light("#5090ff", glow * 0.6)
    crystals = Paint.drawn(*(placed(_cluster(dice), x, 622, size) for x, size in CLUSTERS)).weather(5, 0.2)
    cave.add(
        crystals.tint("#b070e0", ramp({300: 0, 620: 0.4})).glowing("#60a0ff", 36, 0.7),
        _teeth(6, 40, 630, 0.7),
    )
    life = Plan(
        lights=[Light([(x, 622 - 170 * size) for x, size in CLUSTERS], (16, 34, 70), 170, 0.28, 0.15)],
        swarms=[Swarm(36, (150, 200, 255), 6, (0, 160, WIDTH, 440), (10, -50), 6, 8, 0.4)],
    )
    return Repainting({1: cave.tint(HAZE, ramp({200: 0.08, 630: 0.42})), 2: _teeth(9, 14, 650, 1.1)}, life)
