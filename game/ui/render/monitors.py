"""Where the monitors are. pygame tells only their sizes, so SDL itself is asked."""

import ctypes
import sys
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

_TITLE_BAR = 32


class Monitor(NamedTuple):
    area: Rect
    usable: Rect  # without the desktop's own bars
    refresh_rate: int  # 0 if unknown

    @property
    def room(self) -> Rect:
        """For a window's picture, under its title bar."""
        return Rect(self.usable.x, self.usable.y + _TITLE_BAR, self.usable.w, self.usable.h - _TITLE_BAR)

    def filled_by(self, size: tuple[int, int]) -> bool:
        """As by a maximised window, give or take its frame."""
        return size[0] >= self.usable.w - _TITLE_BAR and size[1] >= self.usable.h - 2 * _TITLE_BAR

    def fit(self, window: Rect) -> Rect:
        """Moved the least that shows it whole or, if it is too tall, that shows its title bar."""
        moved = window.clamp(self.room)
        return moved.move_to(top=max(moved.top, self.room.top))


def every() -> list[Monitor]:
    """The main one first."""
    found = []
    sizes, rates = pygame.display.get_desktop_sizes(), pygame.display.get_desktop_refresh_rates()
    for index, (size, rate) in enumerate(zip(sizes, rates, strict=False)):
        area = _bounds("SDL_GetDisplayBounds", index) or Rect((0, 0), size)
        found.append(Monitor(area, _bounds("SDL_GetDisplayUsableBounds", index) or area, rate))
    return found


def holding(window: Rect) -> Monitor:
    """The one that shows most of it, or else the main one."""
    return max(every(), key=lambda monitor: (shown := monitor.area.clip(window)).width * shown.height)


def _bounds(function: str, index: int) -> Rect | None:
    bounds = (ctypes.c_int * 4)()
    ask = getattr(_sdl(), function, None)
    return Rect(*bounds) if ask and ask(index, bounds) == 0 else None


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy that pygame has loaded. Outside Windows, a library also answers for those that it uses."""
    try:
        return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    except OSError:
        return None
