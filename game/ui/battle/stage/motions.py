"""The ways that a fighter's stance changes over a clip. Bind the first arguments with `partial`."""

import math

from pygame import Vector2

from game.ui.battle.stage.puppet import Stance
from game.ui.effects.curves import hold, smooth, span, swell
from game.ui.theme import Color, mix
from game.ui.timing import ease_out

DASH_ARRIVES = 0.4


def pose(name: str, stance: Stance, t: float) -> None:
    stance.pose, stance.progress = name, t


def keep(name: str, stance: Stance, t: float) -> None:
    """Stay in the last moment of a pose."""
    pose(name, stance, 1)


def dash(way: Vector2, stance: Stance, t: float) -> None:
    """Lean back, cross the field, stay for the blow, and leap home."""
    out, home = span(t, 0.12, DASH_ARRIVES), span(t, 0.68, 1)
    stance.offset += way * (smooth(out) - smooth(home))
    stance.offset.x -= math.copysign(22, way.x) * swell(t / 0.2)
    stance.offset.y -= 26 * swell(out) + 60 * swell(home)
    stance.in_front = True


def step_in(way: Vector2, stance: Stance, t: float) -> None:
    stance.offset += way * smooth(hold(t, 0.25, 0.25))
    stance.in_front = True


def recoil(push: float, stance: Stance, t: float) -> None:
    stance.offset.x += push * (ease_out(t * 6) - smooth(span(t, 0.25, 1)))


def lift(stance: Stance, t: float) -> None:
    stance.offset.y -= 70 * swell(t)


def sway(stance: Stance, t: float) -> None:
    stance.offset.x += 20 * math.sin(t * 12) * swell(t)


def flash(color: Color, stance: Stance, t: float) -> None:
    stance.flash = mix(color, (0, 0, 0), t)


def fall(stance: Stance, t: float) -> None:
    pose("ko", stance, t)
    stance.grey = t > 0.45


def rise(stance: Stance, t: float) -> None:
    pose("ko", stance, 1 - t)


def walk_in(distance: float, stance: Stance, t: float) -> None:
    stance.offset.x -= distance * (1 - t) ** 1.4
    pose("walk", stance, t * 2)


def leap_in(distance: float, wait: float, stance: Stance, t: float) -> None:
    left = 1 - span(t, wait, 1)
    stance.offset += (distance * left, -130 * swell(left))
