"""Blows, shots and things that are thrown."""

from pygame import Vector2

from game.ui.render.brush import Brush
from game.ui.stage.effects import elements, particles
from game.ui.stage.effects.body import ARRIVAL, Body
from game.ui.stage.effects.curves import hold, lob, pop, scatter, span, swell
from game.ui.stage.effects.particles import BLOOD, FIRE, GOLD, STEEL, VENOM
from game.ui.theme import WHITE
from game.ui.timing import ease_out

SOOT = (104, 88, 108)


def hit(brush: Brush, t: float, body: Body) -> None:
    brush.glow(body.chest, 190, GOLD[0], 0.9 - t * 2)
    particles.starburst(brush, t / 0.3, body.chest, 150, GOLD)
    particles.sparks(brush, t * 1.3, body.chest, 230, GOLD)


def blade_trail(brush: Brush, t: float, body: Body) -> None:
    """The path of an edge through a fighter, from overhead to the ground."""
    way = -body.facing
    centre = body.chest + Vector2(-way * 170, -10)
    start, end = -115 + 175 * span(t, 0.25, 1) ** 1.5, -95 + 170 * ease_out(t * 2.6)
    for radius, width, palette in ((200, 52, STEEL), (240, 9, STEEL[2:]), (152, 7, STEEL[1:2])):
        brush.arc(centre, (way * radius, radius * 0.95), start, end, width * (1 - t**2), palette, way * 12)


def slash(brush: Brush, t: float, body: Body) -> None:
    hit(brush, t, body)
    cut = Vector2(body.facing * 130, 190) * (0.6 + 0.6 * ease_out(t * 3))
    brush.stroke([body.chest + cut * step / 2 for step in range(-2, 3)], 20 * (1 - t * 2.2), STEEL[1:])


def claws(brush: Brush, t: float, body: Body) -> None:
    hit(brush, t, body)
    way = -body.facing
    for number in (-1, 0, 1):
        centre = body.chest + Vector2(way * (number * 46 - 150), 96 - number * 22)
        end = -70 + (82 - abs(number) * 10) * ease_out(0.3 + t * 6)
        brush.arc(centre, (way * 190, 230), -80 + 70 * t**2, end, 30 * (1 - t**1.5), (*BLOOD[:2], WHITE))


def crush(brush: Brush, t: float, body: Body) -> None:
    particles.shockwave(brush, t * 1.4, body.feet, 290, GOLD)
    particles.dust(brush, t, body)
    particles.debris(brush, t, body.feet - Vector2(0, 20), "rock", 250, 44, 7)
    brush.glow(body.chest, 210, GOLD[0], 1 - t * 2)
    particles.starburst(brush, t / 0.33, body.chest, 210, GOLD)


def quake(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    """Rock bursts from the ground, all the way under a side."""
    start = Vector2(origin.x, target.feet.y + 20)
    for number, (share, _, bulk) in enumerate(scatter(7, 11)):
        age = span(t, share * ARRIVAL, share * ARRIVAL + 0.5)
        if 0 < age < 1:
            height = (170 if bulk < 0.5 else 230) * (0.6 if age < 0.12 else 1)
            foot, mirror = start.lerp(target.feet, share), (-1) ** number
            brush.sprite("crag", foot, height, alpha=(1 - age) * 3, stretch=mirror, standing=True)


def _shoot(brush: Brush, t: float, origin: Vector2, goal: Vector2, height: float) -> None:
    share = t / ARRIVAL
    if not 0 < share < 1.6:
        return
    tip = min(1, share)
    path = [lob(origin, goal, height, max(0, min(tip, share - 0.6 + step / 10))) for step in range(7)]
    brush.stroke(path, 9, STEEL[1:2])
    way = lob(origin, goal, height, tip) - lob(origin, goal, height, tip - 0.05)
    if way:
        middle = lob(origin, goal, height, tip) - way.normalize() * 70
        brush.sprite("arrow", middle, 40, angle=way.as_polar()[1], alpha=(1.6 - share) * 4)


def arrow(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    _shoot(brush, t, origin, target.chest, origin.distance_to(target.chest) * 0.035)
    if t < 0.5:
        radius = 26 + 50 * ease_out(t * 2)
        brush.arc(origin, (radius * 0.3, radius), -170, 170, 8 * (1 - t * 2), STEEL[2:])


def volley(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    for number in range(2):
        goal = target.chest + Vector2(0, number * 55)
        _shoot(brush, t - number * 0.07, origin, goal, 170 + number * 45)


def spit(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    elements.comet(brush, t, origin, target.chest, 34, VENOM, rise=0.2)


def splash(brush: Brush, t: float, body: Body) -> None:
    particles.starburst(brush, t / 0.35, body.chest, 170, VENOM)
    particles.debris(brush, t, body.chest, "bubble", 200, 34)


def toss(name: str, brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    """An item that tumbles through the air."""
    if (share := t / ARRIVAL) < 1:
        place = lob(origin, target.chest - Vector2(0, 30), 190, share)
        brush.glow(place, 100, GOLD[1], 0.5)
        brush.sprite(name, place, 100, angle=round(share * 24) * 15)


def scroll(brush: Brush, t: float, body: Body) -> None:
    """A scroll that unrolls over its reader and burns away."""
    at = body.head + Vector2(body.facing * 110, -10 - 30 * t)
    brush.glow(at, 170, GOLD[0], swell(t))
    brush.sprite("scroll", at, 150, stretch=max(0.2, pop(t * 3)), alpha=hold(t, 0.1, 0.25))
    particles.sparks(brush, span(t, 0.6, 1), at, 170, GOLD)


def explosion(brush: Brush, t: float, body: Body) -> None:
    at = body.chest.lerp(body.feet, 0.3)
    brush.glow(at, 380, FIRE[1], 1 - t * 1.2)
    for side in (-1, 1):
        particles.puff(brush, span(t, 0.15, 1), at + Vector2(side * 130, -110 - 90 * t), 280, SOOT)
    particles.shockwave(brush, t * 1.5, body.feet, 520, FIRE)
    if t < 0.85:
        brush.sprite("blast", at - Vector2(0, 50), 620, frame=t / 0.85)
    particles.starburst(brush, t / 0.2, at, 400, FIRE[1:])
    particles.debris(brush, t, at, "rock", 430, 46, 8)


def rush(brush: Brush, t: float, origin: Vector2, body: Body) -> None:
    """The dust and the lines of speed that a dash leaves behind; `body` is where it ends."""
    particles.puff(brush, t, origin + Vector2(-body.facing * (30 + 60 * t), -34), 140, alpha=0.7)
    for level, lag, _ in scatter(6, 12):
        up = (0, -30 - level * body.height * 0.8)
        tail = origin.lerp(body.feet, span(t, 0.15 + lag * 0.15, 0.75) ** 1.5)
        head = origin.lerp(body.feet, span(t, 0.08 + lag * 0.1, 0.55) ** 1.5)
        brush.streak(tail + up, head + up, 5, STEEL[1])
