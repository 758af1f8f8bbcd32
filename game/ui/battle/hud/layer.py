"""A part of the HUD that is drawn once, and again only when what it shows has changed."""

import math
from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.text.translate import language
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.typeset import Text
from game.ui.spots import Tip
from game.ui.theme import Color


@lru_cache(maxsize=1)
def _scratch(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


class Ration:
    """Shares out a frame's repaints, first come first served.

    A new turn changes every layer at once, and painting them all in one frame would jolt the animation.
    """

    _REPAINTS = 2

    def __init__(self) -> None:
        self._left = math.inf
        self._queue: list[Layer] = []  # refused in the last frame
        self._refused: list[Layer] = []

    def begin_frame(self, *, limited: bool) -> None:
        self._left = self._REPAINTS if limited else math.inf
        self._queue, self._refused = (
            [layer for layer in dict.fromkeys(self._queue + self._refused) if layer in self._refused],
            [],
        )

    def admits(self, layer: "Layer") -> bool:
        ahead = self._queue.index(layer) if layer in self._queue else len(self._queue)
        if ahead >= self._left:
            self._refused.append(layer)
            return False
        self._left -= 1
        self._queue[ahead : ahead + 1] = []
        return True


class Layer:
    """Keeps the picture, and the tips and texts that came with it. Clickable spots are not kept."""

    def __init__(self, ration: Ration, ground: Color | None = None) -> None:
        self._ration = ration
        self._ground = ground  # a layer that lies on one plain colour is opaque, and quicker to show
        self._shows: object = None
        self._frame: object = None
        self._picture = Surface((0, 0))
        self._area = Rect()
        self._tips: list[Tip] = []
        self._texts: list[tuple[Text, Rect]] = []
        self._overflows: list[str] = []

    def draw(self, canvas: Canvas, box: Rect, shows: object, paint: Callable[[], object]) -> None:
        """`paint` draws on the canvas, inside `box`; `shows` is everything that it depends on."""
        frame = (tuple(box), canvas.scale, canvas.text_scale, canvas.legible, language())
        if frame != self._frame or (shows != self._shows and self._ration.admits(self)):
            self._repaint(canvas, box, paint)
            self._shows, self._frame = shows, frame
        else:
            canvas.spots.tips += self._tips
            canvas.texts += self._texts
            canvas.overflows += self._overflows
        canvas.surface.blit(self._picture, self._area)

    def _repaint(self, canvas: Canvas, box: Rect, paint: Callable[[], object]) -> None:
        tips, texts, overflows = len(canvas.spots.tips), len(canvas.texts), len(canvas.overflows)
        screen, scratch = canvas.surface, _scratch(canvas.surface.size)
        self._area = canvas.px(box).clip(scratch.get_rect())
        scratch.fill(self._ground or (0, 0, 0, 0), self._area)
        canvas.surface = scratch
        try:
            paint()
        finally:
            canvas.surface = screen
        part = scratch.subsurface(self._area)
        self._picture = part.convert(screen) if self._ground else part.copy()
        self._tips, self._texts = canvas.spots.tips[tips:], canvas.texts[texts:]
        self._overflows = canvas.overflows[overflows:]
