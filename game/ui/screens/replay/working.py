"""The coach at work between frames, under a progress bar."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from game.ai import Thinking
from game.text.translate import _
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.timing import clamp

T = TypeVar("T")
# Seconds of work to a frame: thrice what showing it took, so that a slow display delays the work little.
_LEAST_WORK, _MOST_WORK = 0.04, 0.1


class Working(Generic[T]):
    def __init__(self, thinking: Thinking[T], progress: Callable[[], float]) -> None:
        self._thinking, self._progress = thinking, progress
        self._drawn = False
        self._paused_at = time.perf_counter()

    def advance(self) -> T | None:
        """The result, once there is one."""
        # Once to a frame: were it once to a tick, each slow frame would owe more ticks than the last.
        if not self._drawn:
            return None
        self._drawn, now = False, time.perf_counter()
        self._paused_at = now + clamp(3 * (now - self._paused_at), _LEAST_WORK, _MOST_WORK)
        try:
            while time.perf_counter() < self._paused_at:
                next(self._thinking)
        except StopIteration as done:
            result: T = done.value
            return result
        return None

    def cancel(self) -> None:
        """It also ends the second process."""
        self._thinking.close()

    def draw(self, canvas: Canvas) -> None:
        self._drawn = True
        room, progress = paint.panel(canvas, (510, 370, 900, 320)), self._progress()
        paint.emblem(canvas, (room.centerx, room.y + 56), 88, "review", disc=True)
        doing = _("Playing on from every turn, with other moves and other dice…")
        canvas.text(doing, (room.x, room.y + 112, room.width, 76), align="center")
        paint.bar(canvas, (room.x + 40, room.y + 198, room.width - 80, 22), progress, theme.GOLD)
        canvas.text(f"{progress:.0%}", (room.x, room.y + 230, room.width, 40), theme.STRONG, align="center")
