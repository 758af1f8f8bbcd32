"""A part of the HUD that is drawn once, and again only when what it shows has changed."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.text.translate import language
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.typeset import Text
from game.ui.spots import Tip


@lru_cache(maxsize=1)
def _scratch(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


class Layer:
    """Keeps the picture, and the tips and texts that came with it. Clickable spots are not kept."""

    def __init__(self) -> None:
        self._shows: object = None
        self._picture = Surface((0, 0))
        self._area = Rect()
        self._tips: list[Tip] = []
        self._texts: list[tuple[Text, Rect]] = []
        self._overflows: list[str] = []

    def draw(self, canvas: Canvas, box: Rect, shows: object, paint: Callable[[], object]) -> None:
        """`paint` draws on the canvas, inside `box`; `shows` is everything that it depends on."""
        shows = (shows, tuple(box), canvas.scale, canvas.text_scale, canvas.legible, language())
        if shows == self._shows:
            canvas.spots.tips += self._tips
            canvas.texts += self._texts
            canvas.overflows += self._overflows
        else:
            self._repaint(canvas, box, paint)
            self._shows = shows
        canvas.surface.blit(self._picture, self._area)

    def _repaint(self, canvas: Canvas, box: Rect, paint: Callable[[], object]) -> None:
        tips, texts, overflows = len(canvas.spots.tips), len(canvas.texts), len(canvas.overflows)
        screen, scratch = canvas.surface, _scratch(canvas.surface.size)
        self._area = canvas.px(box).clip(scratch.get_rect())
        scratch.fill((0, 0, 0, 0), self._area)
        canvas.surface = scratch
        try:
            paint()
        finally:
            canvas.surface = screen
        self._picture = scratch.subsurface(self._area).copy()
        self._tips, self._texts = canvas.spots.tips[tips:], canvas.texts[texts:]
        self._overflows = canvas.overflows[overflows:]
