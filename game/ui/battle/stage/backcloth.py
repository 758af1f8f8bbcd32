"""All that is slow on stage, kept as one picture: the scenery, the onlookers and the gloom over them.

The next picture is painted in the frames' spare time, so a busy frame only has to copy the last.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.typing import Point

from game.ui.drawing.canvas import Canvas
from game.ui.theme import Color

_PATIENCE = 2  # frames in which a picture may be painted at leisure
_LONGEST_WRONG = 5  # frames for which one of another cast may stay
_STEPS_WHEN_LATE = 3


class Onlookers(NamedTuple):
    """What a picture holds, apart from the moment."""

    onlookers: Mapping[str, object]  # and how each stands
    rings: Mapping[str, Color]
    gloom: Color | None


class Backcloth:
    def __init__(self) -> None:
        self._front = self._back = Surface((0, 0))
        self._area = Rect()
        self._shown: Onlookers | None = None
        self._coming: Onlookers | None = None
        self._steps: Iterator[None] = iter(())
        self.age = 0  # frames since the picture was changed
        self._wrong_for = 0

    def forget(self) -> None:
        self._shown = self._coming = None
        self.age = 0

    def draw(
        self,
        canvas: Canvas,
        cast: Onlookers,
        paint: Callable[[], Iterator[None]],
        *,
        may_rest: bool,
        shake: Point,
    ) -> Onlookers:
        """`paint` draws `cast` on the canvas, in short steps. Returns the cast that is on show."""
        if not canvas.budget.lets_news_wait:
            self.forget()
            for _step in paint():
                pass
            canvas.surface.scroll(*canvas.point(shake))
            return cast
        area = canvas.surface.get_clip()
        if self._front.size != canvas.surface.size:
            self._front, self._back, self._shown = canvas.surface.copy(), canvas.surface.copy(), None
            self._area = Rect()
        if area != self._area:
            self._area, self._coming = area, None
            self._shown = self._shown if self._front.get_clip().contains(area) else None
        if cast != self._coming:
            self._coming, self._steps = cast, self._painting(canvas, cast, paint())
        if self._shown is None or self._wrong_for >= _LONGEST_WRONG:
            for _step in self._steps:
                pass
        shown = self._shown or cast
        self._wrong_for = 0 if shown == cast else self._wrong_for + 1
        late = self._wrong_for or (-math.inf if may_rest else self.age - _PATIENCE)
        canvas.budget.defer(self._steps, late, _STEPS_WHEN_LATE)
        self._show(canvas.surface, area, *canvas.point(shake))
        self.age += 1
        return shown

    def _show(self, target: Surface, area: Rect, x: int, y: int) -> None:
        """The edges that a shake uncovers show the picture unshaken."""
        for edge in (
            Rect(0 if x > 0 else area.right + x, 0, abs(x), area.bottom),
            Rect(0, 0 if y > 0 else area.bottom + y, area.right, abs(y)),
        ):
            target.blit(self._front, edge, edge)
        target.blit(self._front, (x, y), area)

    def _painting(self, canvas: Canvas, cast: Onlookers, steps: Iterator[None]) -> Iterator[None]:
        self._back.set_clip(self._area)
        while True:
            with canvas.aside(self._back):
                if next(steps, cast) is cast:
                    break
            yield
        self._front, self._back = self._back, self._front
        self._shown, self._coming, self.age = cast, None, 0
