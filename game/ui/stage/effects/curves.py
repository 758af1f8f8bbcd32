"""The easing, paths and repeatable randomness that effects are built from."""

import math
from functools import cache
from random import Random

from pygame import Vector2

from game.ui.timing import clamp


def span(t: float, start: float, end: float) -> float:
    """How far `t` is through a part of an effect, from 0 to 1."""
    return clamp((t - start) / (end - start))


def swell(t: float) -> float:
    """Up to 1 and back to 0."""
    return math.sin(math.pi * clamp(t))


def hold(t: float, rise: float = 0.15, fall: float = 0.3) -> float:
    """Up to 1 over the first `rise`, and back to 0 over the last `fall`."""
    return clamp(min(t / rise, (1 - t) / fall))


def pop(t: float) -> float:
    """From 0 to 1, overshooting on the way."""
    left = clamp(t) - 1
    return 1 + 3.2 * left**3 + 2.2 * left**2


def smooth(t: float) -> float:
    t = clamp(t)
    return t * t * (3 - 2 * t)


def polar(length: float, degrees: float) -> Vector2:
    """Degrees run clockwise from the right."""
    return Vector2(length, 0).rotate(degrees)


def lob(start: Vector2, end: Vector2, height: float, t: float) -> Vector2:
    """A point on an arc that rises `height` above the straight way."""
    point = start + (end - start) * t
    point.y -= height * 4 * t * (1 - t)
    return point


@cache
def scatter(count: int, seed: int = 0) -> tuple[tuple[float, float, float], ...]:
    """Three numbers from 0 to 1 for each particle. The first are spread evenly, so that none clump."""
    rng = Random(seed)
    return tuple(((number + rng.random()) / count, rng.random(), rng.random()) for number in range(count))
