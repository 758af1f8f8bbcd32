"""The palettes and the small parts that many effects share."""

import math

from pygame import Vector2

from game.ui.render.backend import Palette
from game.ui.render.brush import Brush
from game.ui.stage.effects.body import Body
from game.ui.stage.effects.curves import hold, polar, scatter, span, swell
from game.ui.theme import WHITE, Color
from game.ui.timing import ease_out

FIRE: Palette = ((220, 60, 28), (255, 132, 28), (255, 200, 60), (255, 250, 224))
ICE: Palette = ((60, 130, 230), (150, 220, 255), WHITE)
WIND: Palette = ((48, 168, 132), (160, 244, 196), (244, 255, 244))
LIGHTNING: Palette = ((140, 96, 255), (255, 228, 96), WHITE)
ARCANE: Palette = ((108, 48, 204), (196, 128, 255), (255, 240, 255))
VENOM: Palette = ((64, 104, 24), (148, 212, 44), (232, 255, 150))
BLOOD: Palette = ((112, 12, 44), (228, 40, 72), (255, 184, 184))
STEEL: Palette = ((104, 148, 228), (208, 228, 255), WHITE)
GOLD: Palette = ((240, 132, 36), (255, 212, 96), (255, 252, 232))
LIFE: Palette = ((44, 172, 96), (150, 248, 150), (244, 255, 232))
MANA: Palette = ((44, 92, 220), (120, 190, 255), (232, 246, 255))
DUST = (196, 176, 164)


def sparks(brush: Brush, t: float, at: Vector2, reach: float, palette: Palette, count: int = 12) -> None:
    """Streaks that fly out, droop and thin to nothing."""
    for number, (turn, speed, life) in enumerate(scatter(count, 1)):
        age = t / (0.55 + 0.45 * life)
        if 0 < age < 1:
            way = polar(reach * (0.5 + 0.5 * speed), turn * 360)
            head = at + way * ease_out(age) + Vector2(0, 40 * age * age)
            tail = at + way * ease_out(age * 1.1 - 0.2) * 0.96 + Vector2(0, 30 * age * age)
            brush.streak(tail, head, 10 * (1 - age), palette[-1 - number % 2])


def starburst(brush: Brush, t: float, at: Vector2, reach: float, palette: Palette) -> None:
    """The spiky flash of a blow."""
    if not 0 <= t < 1 or brush.calm:
        return
    rays = scatter(11, 2)
    spokes = []
    for number, (turn, length, _) in enumerate(rays):
        notch = (turn + rays[(number + 1) % 11][0] + (number == 10)) * 180
        spokes += [polar(0.4 + 0.6 * length, turn * 360), polar(0.27 * (1 - 0.55 * t), notch)]
    size = reach * (0.55 + 0.45 * ease_out(t * 2)) * (1 - t**4)
    for color, inset in ((palette[0], size), (palette[-1], size * 0.72)):
        brush.shape([at + spoke * inset for spoke in spokes], [at] * len(spokes), color)


def shockwave(
    brush: Brush, t: float, at: Vector2, reach: float, palette: Palette, squash: float = 0.2
) -> None:
    """A ring that spreads and thins; by default it lies on the ground."""
    if 0 < t < 1:
        radius = reach * (0.25 + 0.75 * ease_out(t))
        width = reach * (0.09 if squash < 1 else 0.14) * (1 - t) ** 2
        for start in (-75, 105):
            brush.arc(at, (radius, radius * squash), start + 30 * t, start + 150, width, palette[-2:-1])


def debris(brush: Brush, t: float, at: Vector2, name: str, reach: float, size: float, count: int = 8) -> None:
    """Pieces that are thrown up, tumble and fall."""
    if 0 < t < 1:
        for turn, speed, bulk in scatter(count, 3):
            way = polar(reach * (0.55 + 0.6 * speed), -175 + 170 * turn)
            place = at + way * (t + ease_out(t)) / 1.6 + Vector2(0, reach * 0.8 * t * t)
            spin = (turn * 5 + t * (speed - 0.5) * 6) * 90
            brush.sprite(name, place, size * (0.55 + 0.6 * bulk), angle=spin, alpha=(1 - t) * 4)


def rising(
    brush: Brush,
    t: float,
    body: Body,
    name: str,
    size: float,
    count: int = 10,
    tint: Color | None = None,
    way: int = 1,
) -> None:
    """Motes that float up around a fighter, one after another; down if `way` is -1."""
    for across, delay, bulk in scatter(count, 4):
        age = span(t, delay * 0.45, delay * 0.45 + 0.55)
        if 0 < age < 1:
            x = body.chest.x + (across - 0.5) * 250 * body.size + 10 * math.sin(age * 6 + delay * 9)
            y = body.chest.y + way * (130 - 130 * bulk - 190 * age) * body.size
            brush.sprite(name, (x, y), size * (0.6 + 0.6 * delay), alpha=hold(age, 0.2, 0.35), tint=tint)


def puff(brush: Brush, t: float, at: Vector2, size: float, tint: Color = DUST, alpha: float = 0.85) -> None:
    if 0 < t < 1:
        brush.sprite("smoke", at - Vector2(0, size * 0.2 * t), size, frame=t, tint=tint, alpha=alpha)


def dust(brush: Brush, t: float, body: Body) -> None:
    """Clouds that roll out from under a fighter."""
    for side in (-1, 1):
        puff(brush, t, body.feet + Vector2(side * (50 + 90 * ease_out(t)) * body.size, -30), 170, alpha=0.5)


def helix(brush: Brush, t: float, body: Body, palette: Palette) -> None:
    """Two ribbons that wind up around a fighter."""
    for turn in (0, math.pi):
        shares = (t * 1.15 - 0.3 + step * 0.3 / 14 for step in range(15))
        path = [
            Vector2(
                body.chest.x + math.cos(turn + share * 11) * 125 * body.size * (1 - share * 0.3),
                body.feet.y - 20 - max(0, share) * max(260, body.height) + math.sin(turn + share * 11) * 26,
            )
            for share in shares
        ]
        brush.stroke(path, 13 * swell(t), palette[-2:])


def circle(brush: Brush, t: float, body: Body, color: Color) -> None:
    """A ring of runes on the ground."""
    brush.sprite("runes", body.feet, 84 * body.size, stretch=4.4, tint=color, alpha=hold(t, 0.2, 0.35))
