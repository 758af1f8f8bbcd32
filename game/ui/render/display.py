"""The window itself: its place, its size, fullscreen, and the back end that draws in it."""

import contextlib
import os
from collections.abc import Iterable

import pygame
from pygame import Rect
from pygame.event import Event
from pygame.typing import Point

from game import resources
from game.storage.graphics import Graphics
from game.storage.settings import Renderer, Settings
from game.ui.render import monitors, picture_files
from game.ui.render.backend import Backend, Size, letterbox
from game.ui.render.choice import Choice
from game.ui.render.monitors import Monitor
from game.ui.theme import HEIGHT, WIDTH

_SIZES = ((960, 540), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))
SMALLEST = (640, 360)
_USUAL_SIZES = _SIZES[1:4]  # less is hard to read, and more is slow in software
_SOFTWARE_RATE = 60


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Display:
    window: pygame.Window
    backend: Backend
    monitor: Monitor
    hidden: bool  # as when minimised
    _fullscreen: bool
    _restored: bool  # the desktop has said so since it was last maximised

    def __init__(self, settings: Settings, graphics: Graphics, choice: Choice, wanted: Renderer) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # `software` must not need the GPU's driver.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        # From the start, because on plain X11 SDL never lets go of a screensaver that it has once held off.
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        self.choice, self._graphics = choice, graphics
        try:
            pygame.display.init()
            # With no screen, SDL falls back on a driver that shows nothing, and says nothing.
            driver = pygame.display.get_driver()
            if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise NoDisplay(driver)
            self._maximised = graphics.value.maximised
            self._plain = _first_place(settings, graphics.value.window_at)  # neither maximised nor fullscreen
            self._open(wanted, settings.fullscreen)
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        pygame.font.init()

    def reopen(self, wanted: Renderer) -> None:
        """With another back end, in the same place."""
        self.close()
        self._open(wanted, self._fullscreen)

    def close(self) -> None:
        self._note_place()
        self.choice.succeeded()  # a window that stayed minimised has had no frame, and no crash either
        self._graphics.set(window_at=self._plain.topleft, maximised=self._maximised)
        self.backend.close()
        self.window.destroy()

    def follow(self, events: Iterable[Event]) -> None:
        """Keep up with what the desktop has done to the window."""
        for event in events:
            if getattr(event, "window", self.window) is not self.window:
                continue
            match event.type:
                case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                    self.hidden = True
                case pygame.WINDOWSHOWN | pygame.WINDOWFOCUSGAINED:
                    self.hidden = False
                case pygame.WINDOWRESTORED:
                    self.hidden, self._restored = False, True
                case pygame.WINDOWMAXIMIZED:
                    self.hidden = self._restored = False
                    self._maximised |= not self._fullscreen
                case pygame.WINDOWMOVED | pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
                    self.monitor = monitors.holding(Rect(self.window.position, self.window.size))
        self._note_place()

    @property
    def frames_per_second(self) -> float:
        """The most that are worth drawing. With vsync it is only a guard, for a driver that ignores it."""
        if not self.backend.scales:
            return _SOFTWARE_RATE
        return 1.1 * max(_SOFTWARE_RATE, self.monitor.refresh_rate)

    def keep_awake(self, awake: bool) -> None:
        """Whether to hold off the screensaver."""
        if awake == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not awake)

    def set_fullscreen(self, on: bool) -> None:
        if on == self._fullscreen:
            return
        self._note_place()
        self._fullscreen = on
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self._take_place()

    @property
    def windowed_size(self) -> Size:
        """When neither maximised nor fullscreen."""
        self._note_place()
        return self._plain.size

    def resize(self, settings: Settings) -> None:
        """About its centre, as far as its monitor allows."""
        self._note_place()
        monitor = self.monitor
        place = Rect((0, 0), window_size(settings, monitor)).move_to(center=self._plain.center)
        self._plain, self._maximised = monitor.fit(place), False
        if not self._fullscreen:
            self._take_place()

    def to_units(self, at: Point) -> tuple[float, float]:
        area = letterbox(self.window.size)  # in points, as the pointer is
        return (at[0] + 0.5 - area.x) * WIDTH / area.width, (at[1] + 0.5 - area.y) * HEIGHT / area.height

    def _open(self, wanted: Renderer, fullscreen: bool) -> None:
        self.hidden = self._restored = self._fullscreen = False
        self.monitor = monitors.holding(self._plain)
        self.window, self.backend = self.choice.open(wanted, self._new_window)
        self.window.show()
        # Again, now that it has a frame: X11 put the frame's corner there, so it would creep at each start.
        self.window.position = self._plain.topleft
        self._take_place()
        self._fullscreen = fullscreen
        if fullscreen:
            self.window.set_fullscreen(desktop=True)

    def _new_window(self) -> pygame.Window:
        """Hidden, since SDL makes it again for a renderer, which would flash."""
        place = self._plain
        window = pygame.Window(
            "Batalla", place.size, place.topleft, hidden=True, resizable=True, allow_high_dpi=True
        )
        window.minimum_size = SMALLEST
        pygame.key.stop_text_input()  # or an input method would swallow the hotkeys
        if icon := resources.find("art/app", ".png"):
            with contextlib.suppress(pygame.error, OSError):
                window.set_icon(picture_files.load(icon))
        return window

    def _take_place(self) -> None:
        window, place = self.window, self._plain
        window.restore()  # a maximised window keeps its size
        if window.size != place.size:
            window.size = place.size
        if window.position != place.topleft:
            window.position = place.topleft
        if self._maximised:
            self._restored = False
            window.maximize()  # last, so that the desktop knows the place to restore it to

    def _note_place(self) -> None:
        if self._fullscreen or self.hidden:
            return
        size = self.window.size
        # A maximised window that is only back from the task bar is called restored too, so its size decides.
        if self._restored and (size == self._plain.size or not self.monitor.filled_by(size)):
            self._maximised = False
        if not self._maximised:
            self._plain = Rect(self.window.position, size)


def window_size(settings: Settings, monitor: Monitor) -> Size:
    """The size asked for, as far as the monitor allows; otherwise the largest usual one that fits it."""
    if settings.window_width and settings.window_height:
        return (
            max(SMALLEST[0], min(monitor.area.width, settings.window_width)),
            max(SMALLEST[1], min(monitor.area.height, settings.window_height)),
        )
    room = monitor.room
    usual = [size for size in _USUAL_SIZES if size[0] <= room.width and size[1] <= room.height]
    return max(usual, default=max(SMALLEST, letterbox(room.size).size))


def sizes_for(monitor: Monitor) -> set[Size]:
    """Those to offer, among them the one that the game would pick."""
    fitting = (size for size in _SIZES if size[0] <= monitor.area.width and size[1] <= monitor.area.height)
    return {window_size(Settings(), monitor), *fitting}


def _first_place(settings: Settings, last_at: tuple[int, int] | None) -> Rect:
    """Where the window was, if a monitor is still there; otherwise the middle of the main one."""
    if last_at:
        size = settings.window_width, settings.window_height
        monitor = monitors.holding(Rect(last_at, size if all(size) else SMALLEST))
        place = Rect(last_at, window_size(settings, monitor))
        if monitor.area.colliderect(place):
            return monitor.fit(place)
    main = monitors.every()[0]
    return main.fit(Rect((0, 0), window_size(settings, main)).move_to(center=main.room.center))
