"""Quiet marks that stay on a fighter while something lasts. Here `seconds` runs on without end."""

import math

from pygame import Vector2

from game.engine import Element, Status, Unit
from game.ui.render.brush import Brush
from game.ui.stage.effects import charms
from game.ui.stage.effects.body import Body, Burst
from game.ui.stage.effects.curves import scatter, swell
from game.ui.stage.effects.particles import ARCANE, BLOOD, FIRE, GOLD
from game.ui.theme import ELEMENT_COLORS, INK, Color

_DASHES = 14


def _drift(brush: Brush, seconds: float, body: Body, name: str, size: int, tint: Color | None = None) -> None:
    for across, delay, _ in scatter(3, len(name)):
        age = (seconds * 0.45 + across + delay * 0.2) % 1
        at = body.chest + Vector2((across - 0.5) * 190 + 8 * math.sin(age * 9), 120 - 160 * age)
        brush.sprite(name, at, size, alpha=swell(age) * 1.3, tint=tint)


def _orbit(centre: Vector2, radius: float, turn: float) -> Vector2:
    return centre + Vector2(math.cos(turn) * radius, math.sin(turn) * radius * 0.25)


def _anticoraza(brush: Brush, seconds: float, body: Body) -> None:
    """It hangs behind the shoulder, in an enchantment's colour. On the body it would pass for clothing."""
    at = body.chest + Vector2(-body.facing * 100 * body.size, -70 + 4 * math.sin(seconds * 2))
    for side in (-1, 1):
        brush.sprite("plate", at + Vector2(side * 22, 0), 68, stretch=-side, angle=side * 15, tint=ARCANE[1])


def _antimagia(brush: Brush, seconds: float, body: Body) -> None:
    at, share, size = body.chest + Vector2(0, 30), seconds * 50 / 90 % 1, body.size
    for piece in range(4):
        if not 205 < (start := (share + piece) * 90) < 285:  # that part is behind the fighter
            brush.arc(at, (105 * size, 26 * size), start, start + 55, 8, ARCANE[:2], 10)


def _bio(brush: Brush, seconds: float, body: Body) -> None:
    _drift(brush, seconds, body, "bubble", 26)


def _regen(brush: Brush, seconds: float, body: Body) -> None:
    _drift(brush, seconds, body, "plus", 32)


def _ward(brush: Brush, seconds: float, body: Body) -> None:
    charms.dome(brush, body, 1, 0.36 + 0.08 * math.sin(seconds * 2))


def _fury(brush: Brush, seconds: float, body: Body) -> None:
    brush.lamp(body.feet, 330 * body.size, FIRE[1], 0.5 + 0.1 * math.sin(seconds * 11))
    for side in (-1, 1):
        foot = body.feet + Vector2(side * 78 * body.size, 8)
        brush.sprite(
            "flame", foot, 104, frame=seconds + side * 0.2, stretch=0.8, tint=(255, 190, 170), standing=True
        )


def _cover(brush: Brush, seconds: float, body: Body) -> None:
    for number in range(3):
        turn = seconds * 1.2 + number * math.tau / 3
        at = _orbit(body.chest.lerp(body.feet, 0.5), 115 * body.size, turn)
        brush.sprite("bulwark", at, 62, alpha=0.6 + math.sin(turn))


def _attunement(brush: Brush, seconds: float, body: Body, element: Element) -> None:
    for number in range(2):
        turn = seconds * 1.6 + number * math.pi
        at, near = _orbit(body.chest, 135 * body.size, turn), min(1, max(0, 0.9 + math.sin(turn)))
        brush.sprite("glow", at, 110, tint=INK, alpha=near)
        brush.icon(element, at, 44, ELEMENT_COLORS[element], near)


# By the `art` of the status.
STATUS_MARKS: dict[str, Burst] = {
    Status.ANTICORAZA: _anticoraza,
    Status.ANTIMAGIA: _antimagia,
    Status.BIO: _bio,
    Status.REGEN: _regen,
    Status.WARD: _ward,
    Status.FURY: _fury,
    Status.COVER: _cover,
}


def draw_marks(brush: Brush, seconds: float, body: Body, unit: Unit) -> None:
    for status in unit.statuses:
        if mark := STATUS_MARKS.get(unit.form.book.statuses[status].look.art):
            mark(brush, seconds, body)
    if unit.guard:
        at = body.chest + Vector2(body.facing * 95 * body.size, 20 + 4 * math.sin(seconds * 2.5))
        brush.sprite("shield", at, 130, stretch=0.8, alpha=0.7)
    if unit.attuned:
        _attunement(brush, seconds, body, unit.attuned)
    if unit.rage:
        _drift(brush, seconds * 2, body, "sparkle", 44, BLOOD[1])
    if unit.wound_up:
        brush.glow(body.chest, 190, FIRE[0], 0.4 + 0.15 * math.sin(seconds * 4))
        _drift(brush, seconds * 2, body, "sparkle", 52, GOLD[1])
    if unit.staggered:
        for number in range(4):
            turn = seconds * 3 + number * math.tau / 4
            brush.sprite("star", _orbit(body.head - Vector2(0, 8), 66, turn), 36 + 8 * math.sin(turn))


def draw_ring(brush: Brush, seconds: float, body: Body, color: Color) -> None:
    """The ring on the ground under the actor or a target."""
    radius = min(230, max(120, body.width * 0.5))
    brush.sprite("ring", body.feet, radius * 0.53, tint=color)
    (x, y), share, wide, tall = body.feet, seconds * 24 * _DASHES / 360, radius * 0.85, radius * 0.15
    for dash in range(_DASHES):
        start = math.tau * (share + dash) / _DASHES
        tail = Vector2(x + math.cos(start) * wide, y + math.sin(start) * tall)
        brush.streak(
            tail, Vector2(x + math.cos(start + 0.3) * wide, y + math.sin(start + 0.3) * tall), 4, color
        )


def draw_pointer(brush: Brush, seconds: float, body: Body) -> None:
    bob = 0 if brush.calm else 7 * math.sin(seconds * 6)
    brush.sprite("pointer", (body.head.x, max(150, body.head.y - 52) + bob), 68)
