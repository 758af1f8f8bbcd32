"""The ways that a fighter's stance changes over a clip. Bind the first arguments with `partial`."""

import math

from pygame import Vector2

from game.ui.stage.effects.curves import hold, smooth, span, swell
from game.ui.stage.puppet import FLINCH, Stance
from game.ui.timing import ease_out

DASH_ARRIVES = 0.4
MAKING_WAY = 46
CAST_STRETCH = 1.45  # how much longer than its pose a `cast` lasts


def pose(name: str, stance: Stance, t: float) -> None:
    stance.pose, stance.progress = name, t


def flinch(stance: Stance, t: float) -> None:
    """Snap to the pain, and ease out of it."""
    stance.pose, stance.progress = "hurt", FLINCH + (1 - FLINCH) * span(t, 0.55, 1)


def cast(impact: float, stance: Stance, t: float) -> None:
    """Like `pose`, but it holds just after the release, for as long as the spell is leaving."""
    held = min(1, impact + 0.1)
    pose("cast", stance, min(t * CAST_STRETCH, max(held, 1 - (1 - t) * CAST_STRETCH)))


def keep(name: str, stance: Stance, t: float) -> None:
    """Stay in the last moment of a pose."""
    pose(name, stance, 1)


def dash(way: Vector2, berth: float, stance: Stance, t: float) -> None:
    """Lean back, cross the field, stay for the blow, and leap home.

    To go round allies it first swings out, `berth` nearer the viewer than its place.
    """
    out, home = span(t, 0.12, DASH_ARRIVES), span(t, 0.68, 1)
    along = smooth(out) - smooth(home)
    wide = smooth(min(span(t, 0, 0.16), 1 - span(t, 0.92, 1), (1 - along) * 4)) if berth else 0
    stance.offset.x += way.x * along - math.copysign(22, way.x) * swell(t / 0.2)
    stance.nearer += way.y * along * (1 - wide) + berth * wide
    stance.offset.y -= (26 * swell(out) + 60 * swell(home)) * (0.3 if berth else 1)
    stance.in_front = True
    if berth and home:  # too low for a leap, so it backs away on foot
        stance.pose, stance.progress = "walk", -1.5 * home


def make_way(stance: Stance, t: float) -> None:
    """Two steps back from an ally's path, for as long as the dash lasts."""
    back = smooth(hold(t, 0.18, 0.1))
    stance.nearer -= MAKING_WAY * back
    stance.offset.y -= 10 * swell(back)


def step_in(way: Vector2, stance: Stance, t: float) -> None:
    stance.offset += way * smooth(hold(t, 0.25, 0.25))
    stance.in_front = True


def recoil(push: float, stance: Stance, t: float) -> None:
    stance.offset.x += push * (ease_out(t * 6) - smooth(span(t, 0.25, 1)))


def lift(stance: Stance, t: float) -> None:
    stance.offset.y -= 70 * swell(t)


def sway(stance: Stance, t: float) -> None:
    stance.offset.x += 20 * math.sin(t * 12) * swell(t)


def flash(stance: Stance, t: float) -> None:
    stance.flash = True


def fall(stance: Stance, t: float) -> None:
    """It reels first, and is grey from the moment it lies still."""
    if t < 0.15:
        flinch(stance, 0)
    else:
        pose("ko", stance, span(t, 0.02, 0.9))
    stance.grey = t > 0.9


def rise(stance: Stance, t: float) -> None:
    pose("ko", stance, 1 - t)


def walk_in(distance: float, stance: Stance, t: float) -> None:
    stance.offset.x -= distance * (1 - t) ** 1.4
    stance.pose, stance.progress = "walk", 2 * t


def leap_in(distance: float, wait: float, stance: Stance, t: float) -> None:
    left = 1 - span(t, wait, 1)
    stance.offset += (distance * left, -130 * swell(left))
