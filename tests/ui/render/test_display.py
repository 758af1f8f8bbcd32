import pygame
import pytest

from game.storage.settings import Settings
from game.ui.render.backend import letterbox
from game.ui.render.display import Display, NoDisplay
from tests.ui.sampler import BUTTON

WHITE, BLACK = (255, 255, 255), (0, 0, 0)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1680, 720), (1024, 768), (2560, 1600)])
def test_the_whole_picture_shows_at_any_shape_of_screen(game, sampler, size):
    """Nothing may be cropped at 16:9, 16:10, 21:9 or 4:3, nor above the size of the canvas."""
    game.resize(*size)
    screen, area = game.app.display.window.get_surface(), letterbox(size)
    assert screen.get_rect().contains(area)
    assert area.width == size[0] or area.height == size[1]
    assert area.width / area.height == pytest.approx(16 / 9, abs=0.01)
    assert min(screen.get_at((area.right - 1, area.top))[:3]) > 250
    assert screen.get_at((0, 0))[:3] == (WHITE if area.size == size else BLACK)
    assert game.app.canvas.size[1] <= 1080


@pytest.mark.parametrize("size", [(960, 540), (1920, 1080), (1000, 900)])
def test_clicks_land_on_a_buttons_corners_and_not_beside_them(game, sampler, size):
    """Scaling and black bars can both shift a click; one of the three sizes is letterboxed."""
    game.resize(*size)
    for box, clicks in ((BUTTON.inflate(-6, -6), 4), (BUTTON.inflate(6, 6), 0)):
        sampler.done.clear()
        for corner in (box.topleft, box.topright, box.bottomleft, box.bottomright):
            game.click(corner)
        assert sampler.done == ["go"] * clicks


def test_leaving_fullscreen_restores_the_window(game, sampler):
    """Otherwise the window comes back as large as the desktop."""
    game.press("f11")
    assert game.app.display.window.size == pygame.display.get_desktop_sizes()[0]
    game.press("f11")
    assert game.app.display.window.size == (960, 540)


def test_a_driver_that_shows_nothing_is_refused(monkeypatch):
    """SDL picks it silently, and the game would seem to hang."""
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(NoDisplay):
        Display(Settings(), None, None, "software")
