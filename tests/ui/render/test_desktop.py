"""The window on a desktop. SDL's dummy driver has no window manager, so a small one stands in for it."""

import os
import shutil

import pygame
import pytest
from pygame import Rect

from game.storage.graphics import Graphics, GraphicsFile
from game.storage.settings import Settings
from game.ui.input.controls import Control
from game.ui.render import monitors
from game.ui.render.display import window_size
from game.ui.render.monitors import Monitor
from tests.samples import STORED

LEFT, RIGHT = Rect(0, 0, 1920, 1080), Rect(1920, 0, 1920, 1080)
MAXIMISED = (1920, 1050)


class Managed(pygame.Window):
    plain = None  # the size to go back to, while it is maximised

    def maximize(self):
        self.plain, self.size = self.plain or self.size, MAXIMISED
        pygame.event.post(pygame.Event(pygame.WINDOWMAXIMIZED))

    def restore(self):
        if self.plain:
            self.size, self.plain = self.plain, None
            pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))

    def set_fullscreen(self, desktop=False):
        self.restore()  # as X11's do
        super().set_fullscreen(desktop)


@pytest.fixture(autouse=True)
def plugged(monkeypatch):
    areas = [LEFT, RIGHT]
    monkeypatch.setattr(monitors, "every", lambda: [Monitor(area, area, 60) for area in areas])
    monkeypatch.setattr(pygame, "Window", Managed)
    return areas


@pytest.fixture
def maximised(game):
    game.frame()
    game.app.display.window.maximize()
    game.frame()
    return game


def window_of(game):
    return game.app.display.window


def place_of(game):
    return Rect(window_of(game).position, window_of(game).size)


def move(game, to):
    window_of(game).position = to
    game.post(pygame.WINDOWMOVED)
    game.frame()


def test_a_maximised_window_comes_back_from_fullscreen_maximised(maximised):
    """The desktop forgets it, and the player would have to maximise again after each F11."""
    maximised.press("f11", "f11")
    assert window_of(maximised).size == MAXIMISED


def test_a_maximised_window_stays_so_with_another_renderer(maximised):
    """The change makes a new window."""
    old = window_of(maximised)
    maximised.app.change_settings(renderer="software")
    assert window_of(maximised) is not old and window_of(maximised).size == MAXIMISED


def test_a_restart_is_maximised_and_remembers_the_size_underneath(maximised, launch):
    """Otherwise restoring it would give a plain window as large as the screen."""
    assert window_of(launch()).plain == (960, 540)


def test_coming_back_from_the_task_bar_is_not_taken_for_restoring(maximised, launch):
    """These are the events that X11 sends, and the last says restored of a window that is still maximised."""
    maximised.post(pygame.WINDOWMINIMIZED)
    maximised.frame()
    for kind in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
        maximised.post(kind)
    maximised.frame()
    assert window_of(launch()).plain == (960, 540)


def test_a_window_that_was_restored_starts_plain(maximised, launch):
    """Remembering must not make maximised stick for ever."""
    window_of(maximised).restore()
    maximised.frame()
    assert window_of(launch()).plain is None


def test_a_change_of_size_stays_whole_on_its_monitor(game):
    """Centring would send it to the first one, and growing in place would push it over the edge."""
    move(game, (RIGHT.left + 10, 50))
    game.app.change_settings(window_width=1600, window_height=900)
    assert RIGHT.contains(place_of(game)) and place_of(game).size == (1600, 900)


def test_the_window_opens_where_it_was_unless_that_monitor_has_gone(launch, plugged):
    """A laptop taken off its dock must not open the game out of sight."""
    move(launch(), (2200, 200))
    assert place_of(launch()).topleft == (2200, 200)
    plugged.remove(RIGHT)
    assert LEFT.contains(place_of(launch()))


@pytest.mark.parametrize(
    ("screen", "size"),
    [((1280, 800), (1280, 720)), ((1920, 1080), (1600, 900)), ((3840, 2160), (1920, 1080))],
)
def test_the_first_window_suits_the_screen(screen, size):
    """At 960×540, which a 1280×800 screen once got, small text cannot be read."""
    area = Rect((0, 0), screen)
    assert window_size(Settings(), Monitor(area, area.inflate(0, -40), 60)) == size


def test_a_screen_too_low_for_720p_gets_nearly_all_its_height():
    """A 1366×768 laptop with a task bar is common, and the next listed size down is 960×540."""
    width, height = window_size(Settings(), Monitor(Rect(0, 0, 1366, 768), Rect(0, 0, 1366, 720), 60))
    assert 680 <= height < 720 and width / height == pytest.approx(16 / 9, abs=0.01)


def test_the_screen_may_sleep_except_while_a_pad_is_in_use(game):
    """SDL holds the screensaver off by default, and a desktop does not count a pad as activity."""
    assert os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] == "1"  # on X11, allowing it later is not enough
    game.press("down")
    assert pygame.display.get_allow_screensaver()
    game.pad(Control.DOWN)
    assert not pygame.display.get_allow_screensaver()
    game.wait(301)
    assert pygame.display.get_allow_screensaver()


def test_a_minimised_window_neither_draws_nor_ticks_until_it_is_back(game, sampler, monkeypatch):
    """Not every desktop takes the focus away as it minimises."""
    frames, ticks = [], sampler.ticks
    monkeypatch.setattr(game.app.display.backend, "present", lambda: frames.append(sampler.ticks))
    game.post(pygame.WINDOWMINIMIZED)
    game.frame()
    game.wait(1)
    assert frames == [] and sampler.ticks == ticks
    game.post(pygame.WINDOWRESTORED)
    game.focus(True)
    assert frames == [ticks + 1]


def test_a_stored_graphics_file_still_loads(tmp_path):
    """It was written by a real run, and later versions must go on reading it."""
    shutil.copyfile(STORED / "graphics-1.json", tmp_path / "graphics.json")
    stored = Graphics(tmp_path, pytest.fail).value
    assert stored == GraphicsFile(gpu_is_faster=False, window_at=(320, 180), maximised=True)
