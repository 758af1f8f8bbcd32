"""Choosing, changing and losing a back end. SDL's own software renderer stands in for a GPU."""

import gc
import logging
import sys
import threading

import pygame
import pytest

from game.storage.graphics import Graphics
from game.storage.settings import SettingsFile
from game.ui.render import choice
from game.ui.render import gpu as gpu_module
from game.ui.render.gpu import Gpu
from game.ui.screens.settings.scene import SettingsScene
from tests.ui.screens.battle.playing import begin, encounter


@pytest.fixture
def gpu(monkeypatch):
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    monkeypatch.setattr(choice, "_NO_SCREEN", None)


def backend_of(game):
    return game.app.display.backend.name


def pixels(game):
    return pygame.image.tobytes(game.picture(), "RGB")


@pytest.mark.parametrize(("seconds", "chosen"), [(0, "gpu"), (1, "software")])
def test_auto_takes_the_faster_and_measures_only_once(gpu, launch, monkeypatch, caplog, seconds, chosen):
    """An emulated GPU is eight times slower than plain surfaces, and slow to load even to be measured."""
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(choice, "gpu_layer_seconds", lambda: seconds)
    assert backend_of(launch().title()) == chosen
    assert f"renderer: {chosen}, by measuring" in caplog.text
    monkeypatch.delattr(choice, "gpu_layer_seconds")
    assert backend_of(launch().title()) == chosen


def test_a_start_that_died_on_the_gpu_is_followed_by_one_without_it(
    gpu, launch, tmp_path, monkeypatch, caplog
):
    """A broken driver kills the process, so the player could never reach Settings."""
    caplog.set_level(logging.INFO)
    SettingsFile(tmp_path / "data", print).set(renderer="gpu")
    with monkeypatch.context() as broken, pytest.raises(SystemExit):
        broken.setattr(Gpu, "__init__", lambda *_: sys.exit(139))
        launch()
    assert Graphics(tmp_path / "data", print).value.trying_gpu
    game = launch().title()
    assert backend_of(game) == "software" and game.sees("The last start failed")
    assert "renderer: software, because the last start failed" in caplog.text
    game = launch().title()
    assert backend_of(game) == "software" and not game.sees("The last start failed")


def test_a_gpu_that_is_not_there_is_said_and_done_without(launch):
    """`--renderer gpu` in a virtual machine must still give a game."""
    game = launch(renderer="gpu").title()
    assert backend_of(game) == "software" and game.sees("No graphics card")
    assert not launch().title().sees("The last start failed")


def test_settings_change_the_back_end_at_once_and_for_good(gpu, launch):
    """Under that screen lie others, whose pictures were made for the old one."""
    game = launch(renderer="software")
    begin(game, encounter("forest_edge"))
    game.show(SettingsScene(game.app))
    game.click("Display")
    game.app.change_settings(renderer="gpu")
    game.frame()
    game.press("escape")
    game.wait(0.5)
    assert backend_of(game) == "gpu" and game.sees("Attack")
    assert backend_of(launch()) == "gpu"


def test_a_texture_is_freed_by_the_thread_that_draws_whichever_one_collects_it(gpu, launch, monkeypatch):
    """The collector runs on any thread, and one that frees a texture takes the driver over, or crashes."""
    game, token = launch(renderer="gpu"), object()
    unheld = sys.getrefcount(token)  # a finaliser would run even for a texture that is then kept
    monkeypatch.setattr(gpu_module, "Texture", type("Marked", (gpu_module.Texture,), {}))
    scene = [game.app.display.backend.hold(pygame.Surface((8, 8)))]
    scene[0].texture.token = token
    scene.append(scene)  # as a scene refers to itself
    del scene
    loader = threading.Thread(target=gc.collect)
    loader.start()
    loader.join()
    assert sys.getrefcount(token) == unheld + 1
    game.frame()
    assert sys.getrefcount(token) == unheld


@pytest.mark.parametrize("loss", [pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET])
def test_a_lost_device_is_drawn_again_whole(gpu, launch, loss):
    """Direct3D loses every texture when the screen locks, the picture under the pause menu included."""
    game = launch(renderer="gpu")
    begin(game, encounter("forest_edge"))
    game.press("p")
    game.wait(0.5)
    game.app.stack.refresh()
    game.app.draw()
    before = pixels(game)
    for picture in game.app.display.backend._uploaded:
        picture.texture.color = "black"
    game.post(loss)
    game.app.read(pygame.event.get())
    game.app.draw()
    assert pixels(game) == before
