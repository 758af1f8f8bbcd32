"""A part of the screen that is laid out once, and again only when what it shows has changed."""

from collections.abc import Callable
from dataclasses import replace

from pygame import Rect
from pygame.typing import Point

from game.text.translate import language
from game.ui.render.canvas import Canvas, Recording

_SETTLED = 3  # frames; what changes more often is not worth merging


class Kept:
    """Wording and fitting a panel costs far more than drawing it, so it keeps the list of what to draw."""

    def __init__(self) -> None:
        self._key: object = None
        self._recording = Recording()
        self._unchanged = 0  # frames
        self._merged: Recording | None = None

    def draw(
        self,
        canvas: Canvas,
        box: Rect,
        shows: object,
        paint: Callable[[], object],
        *,
        shift: Point = (0, 0),
        alpha: int = 255,
    ) -> None:
        """`paint` draws on the canvas, inside `box`; `shows` is everything that it depends on.

        `shift` and `alpha` are for a moment of motion, and cost no painting.
        """
        key = (tuple(box), canvas.edition, canvas.text_scale, canvas.legible, language(), shows)
        if key != self._key:
            with canvas.recording() as self._recording:
                paint()
            self._key, self._unchanged, self._merged = key, 0, None
        self._unchanged += 1
        if alpha < 255 or shift[0] or shift[1] or not canvas.draws_freely:
            canvas.replay(self._recording, shift, alpha)
            return
        if self._merged is None and self._unchanged > _SETTLED:
            self._merged = replace(self._recording, copies=canvas.backend.merged(self._recording.copies))
        canvas.replay(self._merged or self._recording)
