"""What an effect plays on, and the two kinds of effect."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from game.ui.render.brush import Brush


class Body(NamedTuple):
    """Where a fighter is, for the effects that play on it."""

    feet: Vector2
    chest: Vector2
    head: Vector2
    width: float
    facing: int  # 1 to the right, -1 to the left

    @property
    def height(self) -> float:
        return self.feet.y - self.head.y

    @property
    def size(self) -> float:
        """How much to enlarge an effect. There are only two sizes, so that fighters share pictures."""
        return 1.2 if self.height > 480 else 1

    def moved(self, offset: Vector2) -> "Body":
        return Body(self.feet + offset, self.chest + offset, self.head + offset, self.width, self.facing)


# Plays on one fighter.
Burst = Callable[[Brush, float, Body], None]
# Leaves a point at t = 0 and reaches a fighter at ARRIVAL; the rest of the time is for its wake.
Flight = Callable[[Brush, float, Vector2, Body], None]
ARRIVAL = 0.5
