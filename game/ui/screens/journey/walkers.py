"""Heroes on foot."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.roads import Mood
from game.content.schema import Species
from game.engine import Fighter
from game.ui.render.brush import Lamp
from game.ui.render.canvas import Canvas
from game.ui.render.figures import Easing
from game.ui.stage.effects.curves import smooth
from game.ui.timing import TICK
from game.ui.widgets import cast

SIZE = 0.76
# The ground that one walk cycle covers at size 1. Stepping by distance keeps the feet from sliding.
STRIDES: dict[str, int] = {Species.ELF: 250, Species.WIZARD: 200, Species.DWARF: 156}
_GESTURES = {Mood.CROSS: "scold", Mood.WORRIED: "confide", Mood.SAD: "confide"}
_SECONDS = {"victory": 0.9, "sit": 5.0}  # for a whole pose; the rest keep time with the breath
_EASE_SECONDS = 0.3


def pose_of(mood: Mood | None, *, seated: bool) -> str:
    """Of one who speaks in that mood or, without one, listens."""
    if seated:
        return "sit" if mood in (None, Mood.SAD) else "sit_talk"
    return _GESTURES.get(mood, "talk") if mood else "stand"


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
    pose: str = "idle"
    mood: Mood | None = None
    _held: float = 0.0  # seconds in that pose
    _left: tuple[str, float] | None = None  # the pose before, and its progress then

    def follow(self, x: float, y: float, reach: float) -> None:
        """Step towards a place, by `reach` at most."""
        step = max(-reach, min(reach, x - self.x))
        self.x, self.step = self.x + step, step
        self.y += max(-reach, min(reach, y - self.y))
        self.cycles += abs(step) / (self.stride * SIZE)
        self.moving = abs(step) > 0.01
        if self.moving:
            self.flipped = step < 0

    def act(self, pose: str, mood: Mood | None, dt: float) -> None:
        """Ease into a pose, or go on with it. One who is on the move walks instead."""
        pose, self.mood = "walk" if self.moving else pose, mood
        if pose != self.pose:
            self._left = None if self.moving else (self.pose, self._progress(0))
            self.pose, self._held = pose, 0.0
        self._held += dt

    def head_top(self) -> float:
        """From the feet."""
        return cast.extent(self.fighter.look.art, self.pose if "sit" in self.pose else "idle").top * SIZE

    def draw(self, canvas: Canvas, left: float, lamps: Sequence[Lamp]) -> None:
        """`left` is the road's x at the screen's edge."""
        back = self.step * (1 - canvas.lead / TICK)  # it is drawn on the way from the tick before
        share = (self._held + canvas.lead) / _EASE_SECONDS
        cast.draw_fighter(
            canvas,
            self.fighter,
            (self.x - back - left, self.y),
            SIZE,
            self.pose,
            self._progress(canvas.lead) - abs(back) / (self.stride * SIZE),
            flipped=self.flipped,
            lamps=lamps,
            mood=self.mood,
            easing=Easing(*self._left, smooth(share)) if self._left and share < 1 else None,
        )

    def _progress(self, lead: float) -> float:
        if self.pose == "walk":
            return self.cycles
        # Each breathes in their own time.
        offset = 0 if self.pose == "victory" else self.x / 700
        return (self._held + lead) / _SECONDS.get(self.pose, cast.IDLE_SECONDS) + offset
