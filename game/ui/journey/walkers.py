"""Heroes on foot."""

from dataclasses import dataclass

from game.content.schema import Species
from game.engine import Fighter
from game.ui.drawing.canvas import Canvas
from game.ui.widgets import cast

SIZE = 0.76
# The ground that one walk cycle covers at size 1. Stepping by distance keeps the feet from sliding.
STRIDES = {Species.ELF: 250, Species.WIZARD: 200, Species.DWARF: 156}
_CHEER_SECONDS = 0.9


@dataclass
class Walker:
    fighter: Fighter
    stride: int
    x: float
    y: float
    flipped: bool = False
    moving: bool = False
    cycles: float = 0.0

    def follow(self, x: float, y: float, reach: float) -> None:
        """Step towards a place, by `reach` at most."""
        step = max(-reach, min(reach, x - self.x))
        self.x += step
        self.y += max(-reach, min(reach, y - self.y))
        self.cycles += abs(step) / (self.stride * SIZE)
        self.moving = abs(step) > 0.01
        if self.moving:
            self.flipped = step < 0

    def draw(self, canvas: Canvas, left: float, seconds: float, cheered: float | None) -> None:
        """`left` is the road's x at the screen's edge, and `cheered` the seconds since good news."""
        pose, progress = "idle", seconds / cast.IDLE_SECONDS + self.cycles
        if self.moving:
            pose, progress = "walk", self.cycles
        elif cheered is not None:
            pose, progress = "victory", cheered / _CHEER_SECONDS
        cast.draw_fighter(
            canvas, self.fighter, (self.x - left, self.y), SIZE, pose, progress, flipped=self.flipped
        )
