"""Heroes on foot."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.schema import Species
from game.engine import Fighter
from game.ui.render.brush import Lamp
from game.ui.render.canvas import Canvas
from game.ui.timing import TICK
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
    step: float = 0.0  # the last tick's

    def follow(self, x: float, y: float, reach: float) -> None:
        """Step towards a place, by `reach` at most."""
        step = max(-reach, min(reach, x - self.x))
        self.x, self.step = self.x + step, step
        self.y += max(-reach, min(reach, y - self.y))
        self.cycles += abs(step) / (self.stride * SIZE)
        self.moving = abs(step) > 0.01
        if self.moving:
            self.flipped = step < 0

    def draw(
        self, canvas: Canvas, left: float, seconds: float, cheered: float | None, lamps: Sequence[Lamp]
    ) -> None:
        """`left` is the road's x at the screen's edge, and `cheered` the seconds since good news."""
        back = self.step * (1 - canvas.lead / TICK)  # it is drawn on the way from the tick before
        pose, progress = "idle", seconds / cast.IDLE_SECONDS + self.cycles
        if self.moving:
            pose, progress = "walk", self.cycles - abs(back) / (self.stride * SIZE)
        elif cheered is not None:
            pose, progress = "victory", cheered / _CHEER_SECONDS
        cast.draw_fighter(
            canvas,
            self.fighter,
            (self.x - back - left, self.y),
            SIZE,
            pose,
            progress,
            flipped=self.flipped,
            lamps=lamps,
        )
