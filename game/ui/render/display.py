"""The window itself: its size, fullscreen, and the back end that draws in it."""

import contextlib
import os

import pygame
from pygame.typing import Point

from game import resources
from game.storage.settings import Renderer, Settings
from game.ui.render.backend import letterbox
from game.ui.render.choice import Choice
from game.ui.theme import HEIGHT, WIDTH

WINDOW_SIZES = ((960, 540), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))
SMALLEST = (640, 360)
_SOFTWARE_RATE = 60


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Display:
    def __init__(self, settings: Settings, choice: Choice, wanted: Renderer) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault(
            "SDL_FRAMEBUFFER_ACCELERATION", "0"
        )  # `software` must not need the GPU's driver
        self.choice = choice
        try:
            pygame.display.init()
            # With no screen, SDL falls back on a driver that shows nothing, and says nothing.
            driver = pygame.display.get_driver()
            if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise NoDisplay(driver)
            self._fullscreen, self._windowed_size = False, window_size(settings)
            self.window, self.backend = choice.open(wanted, self._new_window)
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        pygame.font.init()
        self.set_fullscreen(settings.fullscreen)

    def reopen(self, wanted: Renderer) -> None:
        """With another back end, in the same place."""
        fullscreen, position = self._fullscreen, self.window.position
        self._windowed_size, self._fullscreen = self.windowed_size, False
        self.close()
        self.window, self.backend = self.choice.open(wanted, self._new_window)
        self.window.position = position
        self.set_fullscreen(fullscreen)

    def close(self) -> None:
        self.backend.close()
        self.window.destroy()

    @property
    def frames_per_second(self) -> float:
        """The most that are worth drawing. With vsync it is only a guard, for a driver that ignores it."""
        if not self.backend.scales:
            return _SOFTWARE_RATE
        return 1.1 * max(_SOFTWARE_RATE, *pygame.display.get_desktop_refresh_rates())

    def _new_window(self) -> pygame.Window:
        window = pygame.Window("Batalla", self._windowed_size, resizable=True, allow_high_dpi=True)
        window.minimum_size = SMALLEST
        pygame.key.stop_text_input()  # or an input method would swallow the hotkeys
        if icon := resources.find("art/app", ".png"):
            with contextlib.suppress(pygame.error):
                window.set_icon(pygame.image.load(bytes(icon)))
        return window

    def set_fullscreen(self, on: bool) -> None:
        if on == self._fullscreen:
            return
        self._windowed_size, self._fullscreen = self.windowed_size, on
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._windowed_size

    @property
    def windowed_size(self) -> tuple[int, int]:
        return self._windowed_size if self._fullscreen else self.window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._windowed_size = size
        if not self._fullscreen:
            self.window.restore()  # a maximised window keeps its size
            self.window.size = size
            self.window.position = pygame.WINDOWPOS_CENTERED

    def to_units(self, at: Point) -> tuple[float, float]:
        area = letterbox(self.window.size)  # in points, as the pointer is
        return (at[0] + 0.5 - area.x) * WIDTH / area.width, (at[1] + 0.5 - area.y) * HEIGHT / area.height


def window_size(settings: Settings) -> tuple[int, int]:
    """The size asked for, as far as the desktop allows; otherwise the largest that leaves room round it."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if settings.window_width and settings.window_height:
        return (
            max(SMALLEST[0], min(width, settings.window_width)),
            max(SMALLEST[1], min(height, settings.window_height)),
        )
    roomy = [size for size in WINDOW_SIZES[:4] if size[0] <= width * 0.95 and size[1] <= height * 0.92]
    return max(roomy, default=WINDOW_SIZES[0])
