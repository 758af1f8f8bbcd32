"""The window itself: its size, fullscreen, and the letterboxed area that the canvas draws on."""

import contextlib
import os

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game import resources
from game.storage.settings import Settings
from game.ui.theme import HEIGHT, WIDTH

WINDOW_SIZES = ((960, 540), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))
SMALLEST = (640, 360)


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Display:
    def __init__(self, settings: Settings) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            # With no screen, SDL falls back on a driver that shows nothing, and says nothing.
            driver = pygame.display.get_driver()
            if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise NoDisplay(driver)
            self.window = pygame.Window("Batalla", window_size(settings), resizable=True)
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        pygame.font.init()
        pygame.key.stop_text_input()  # or an input method would swallow the hotkeys
        self.window.minimum_size = SMALLEST
        if icon := resources.find("art/app", ".png"):
            with contextlib.suppress(pygame.error):
                self.window.set_icon(pygame.image.load(bytes(icon)))
        self.area = Rect(0, 0, WIDTH, HEIGHT)  # where the picture is, in the window's pixels
        self._fullscreen, self._windowed_size = False, self.window.size
        self._capped: Surface | None = None
        self.set_fullscreen(settings.fullscreen)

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

    def surface(self) -> Surface:
        """Where to draw. Ask again after reading events: a resize frees the window's old pixels."""
        screen = self.window.get_surface()
        scale = min(screen.width / WIDTH, screen.height / HEIGHT)
        self.area = Rect(0, 0, max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale)))
        self.area.topleft = ((screen.width - self.area.width) // 2, (screen.height - self.area.height) // 2)
        if scale <= 1:
            self._capped = None
            return screen.subsurface(self.area)
        self._capped = self._capped or Surface((WIDTH, HEIGHT), 0, screen)
        return self._capped

    def show(self) -> None:
        screen, area = self.window.get_surface(), self.area
        if self._capped:
            # At 4K each pixel becomes exactly four, which is as sharp and much quicker.
            enlarge = pygame.transform.smoothscale if area.width % WIDTH else pygame.transform.scale
            enlarge(self._capped, area.size, screen.subsurface(area))
        for bar in (
            (0, 0, screen.width, area.top),
            (0, area.bottom, screen.width, screen.height - area.bottom),
            (0, 0, area.left, screen.height),
            (area.right, 0, screen.width - area.right, screen.height),
        ):
            screen.fill((0, 0, 0), bar)
        self.window.flip()

    def to_units(self, at: Point) -> tuple[float, float]:
        area = self.area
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
