"""A part of the screen that is painted once, and again only when what it shows has changed."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from functools import lru_cache

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.text.translate import language
from game.ui.drawing.canvas import Canvas, OutOfTime, blit_faded
from game.ui.drawing.typeset import Text
from game.ui.spots import Spots
from game.ui.theme import Color

_TRIES = 5  # frames overdue, after which a layer is finished whatever it costs
_REHEARSALS = 20
_NOTHING = object()


@lru_cache(maxsize=1)
def _scratch(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def rehearse(canvas: Canvas, paint: Callable[[], object]) -> Iterator[None]:
    """Paint nowhere, to have the words and pictures ready. It takes as many steps as they need."""
    for _try in range(_REHEARSALS):
        with suppress(OutOfTime):
            with canvas.aside(Surface((1, 1))), canvas.against_the_clock():
                paint()
            break
        yield
    yield


class Layer:
    """Keeps the picture, and the spots, tips and texts that came with it.

    A new turn changes every layer at once, and painting them all in one frame would jolt the animation. So
    in paced frames a change waits for spare time, and is overdue after `patience` frames. The first
    picture of one that `makes_an_entrance` waits too.
    """

    def __init__(
        self, ground: Color | None = None, patience: int = 2, *, makes_an_entrance: bool = False
    ) -> None:
        self._ground = ground  # a layer that lies on one plain colour is opaque, and quicker to show
        self._patience, self._waited = patience, 0
        self._shows: object = _NOTHING
        self._frame: object = _NOTHING if makes_an_entrance else None
        self._picture = Surface((0, 0))
        self._area = Rect()
        self._spots = Spots()
        self._texts: list[tuple[Text, Rect]] = []
        self._overflows: list[str] = []

    def draw(
        self,
        canvas: Canvas,
        box: Rect,
        shows: object,
        paint: Callable[[], object],
        *,
        urgent: bool = False,
        shift: Point = (0, 0),
        alpha: int = 255,
    ) -> None:
        """`paint` draws on the canvas, inside `box`; `shows` is everything that it depends on.

        `shift` and `alpha` are for a moment of motion, and cost no painting.
        """
        frame = (tuple(box), canvas.scale, canvas.text_scale, canvas.legible, language())
        may_wait = canvas.budget.lets_news_wait and not urgent
        if self._frame is _NOTHING:
            self._frame = frame
        if frame != self._frame or (shows != self._shows and not may_wait):
            self._repaint(canvas, box, shows, paint)
            self._frame = frame
        elif shows != self._shows:
            canvas.budget.defer(self._catch_up(canvas, box, shows, paint), self._waited - self._patience)
            self._waited += 1
        canvas.spots.extend(self._spots)
        canvas.texts += self._texts
        canvas.overflows += self._overflows
        blit_faded(canvas.surface, self._picture, self._area.move(canvas.point(shift)).topleft, alpha)

    def _catch_up(
        self, canvas: Canvas, box: Rect, shows: object, paint: Callable[[], object]
    ) -> Iterator[None]:
        """New words are slow to set. Those set before time runs out are kept for the next try."""
        may_stop = self._waited <= self._patience + _TRIES
        with suppress(OutOfTime), canvas.against_the_clock() if may_stop else nullcontext():
            self._repaint(canvas, box, shows, paint)
        yield

    def _repaint(self, canvas: Canvas, box: Rect, shows: object, paint: Callable[[], object]) -> None:
        scratch = _scratch(canvas.surface.size)
        area = canvas.px(box).clip(scratch.get_rect())
        scratch.fill(self._ground or (0, 0, 0, 0), area)
        with canvas.aside(scratch):
            paint()
            self._spots, self._texts, self._overflows = canvas.spots, canvas.texts, canvas.overflows
        if self._ground:
            self._picture = scratch.subsurface(area).convert(canvas.surface)
        else:
            area = scratch.subsurface(area).get_bounding_rect().move(area.topleft)
            self._picture = scratch.subsurface(area).copy()
        self._area, self._shows, self._waited = area, shows, 0
