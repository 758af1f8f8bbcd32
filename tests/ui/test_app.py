import logging
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from game.storage.settings import FILE_NAME
from game.ui.widgets.dialog import Dialog


def test_no_time_passes_while_the_window_is_unfocused(game, sampler):
    """A minute in another window costs nothing, and the scene hears of it once."""
    game.focus(False)
    game.post(pygame.WINDOWMINIMIZED)
    ticks = sampler.ticks
    game.wait(60)
    assert (sampler.ticks, sampler.losses) == (ticks, 1)


def test_a_scene_under_an_overlay_is_frozen_and_takes_no_clicks(game, sampler):
    """A pause that let the battle run would only look like one."""
    go = game.find("Go")
    game.show(Dialog(game.app, "Paused", "Wait."))
    ticks = sampler.ticks
    game.click(go)
    game.wait(1)
    assert (sampler.ticks, sampler.done) == (ticks, [])


def test_a_long_stall_is_not_caught_up(game, sampler, monkeypatch):
    """Dragging the window stops the loop on Windows; the battle's clock must not jump."""

    moments = count(step=30)

    def sleep(_seconds):
        game.app.running = sampler.ticks == 0

    monkeypatch.setattr("game.ui.app.time", SimpleNamespace(perf_counter=moments.__next__, sleep=sleep))
    sampler.ticks = 0
    game.app.run()
    assert 0 < sampler.ticks <= 15


def run_for_a_second(game, monkeypatch):
    """On a clock that oversleeps by a millisecond, as real ones do. Gives how often it woke and drew."""
    wakes, frames = [0.0], []

    def sleep(seconds):
        wakes.append(wakes[-1] + seconds + 0.001)
        game.app.running = wakes[-1] < 1

    monkeypatch.setattr("game.ui.app.time", SimpleNamespace(perf_counter=lambda: wakes[-1], sleep=sleep))
    monkeypatch.setattr(game.app.display.backend, "present", lambda: frames.append(wakes[-1]))
    game.app.run()
    return len(wakes) - 1, len(frames)


def test_oversleeping_does_not_lower_the_frame_rate(game, monkeypatch):
    """At 57 frames a second, every twentieth would carry two ticks and jerk."""
    assert run_for_a_second(game, monkeypatch) == (60, 60)


def test_out_of_focus_the_loop_seldom_wakes_and_does_not_draw(game, monkeypatch):
    """A game left behind a browser must not drain the battery. The one frame is the loop's first."""
    game.focus(False)
    assert run_for_a_second(game, monkeypatch) == (8, 1)


def test_each_scene_is_logged_once_it_is_on_screen(game, caplog):
    """`--verbose` promises it, and scripts wait for it."""
    with caplog.at_level(logging.INFO):
        game.title().click("Settings")
        game.wait(0.1)
    assert caplog.messages == ["StartScene", "SettingsScene"]


def test_the_game_plays_with_no_audio_device(game):
    """The tests run with no audio driver, and every menu step asks for a sound."""
    game.title().press("down", "m", "m")
    game.click("Settings")
    game.app.audio.wait()
    assert game.scene_name == "SettingsScene"
    assert pygame.mixer.get_init() is None


def test_damaged_settings_give_defaults_and_a_notice_and_the_file_is_kept(launch, tmp_path):
    """The next change rewrites settings.toml, and must not take the player's edits with it."""
    (tmp_path / FILE_NAME).write_text("text_size = huge")
    game = launch(tmp_path).title()
    assert game.sees("settings.toml is damaged")
    assert game.app.settings.text_size == 100
    game.press("m")
    assert (tmp_path / "settings.toml.damaged-1").read_text() == "text_size = huge"


@pytest.mark.parametrize("line", ['hint = ["banana"]', 'dance = ["j"]', 'hint = ["return"]'])
def test_keys_that_cannot_be_bound_fall_back_with_a_notice(launch, tmp_path, line):
    """A slip in the file must not leave the game without Confirm."""
    (tmp_path / FILE_NAME).write_text(f"[keys]\n{line}")
    game = launch(tmp_path).title()
    assert game.sees("The default keys are in use")
    assert game.app.input.bindings["hint"] == ("h",)


def test_one_key_that_cannot_be_bound_leaves_the_other_rebound_keys(launch, tmp_path):
    """Someone who cannot reach the default keys must not lose them all to a typo."""
    (tmp_path / FILE_NAME).write_text('[keys]\nhint = ["banana"]\npause = ["l"]\nlog = ["p"]')
    game = launch(tmp_path).title()
    assert game.sees("The keys of “hint” were left out")
    assert [game.app.input.bindings[name] for name in ("hint", "pause", "log")] == [("h",), ("l",), ("p",)]


def test_a_setting_that_cannot_be_saved_still_applies(launch, tmp_path):
    """A full disk or a read-only folder is a warning."""
    (tmp_path / "file").touch()
    game = launch(tmp_path / "file" / "data").title()
    game.press("m")
    assert game.app.audio.muted
    assert game.sees("could not be saved")


def test_a_window_resized_by_hand_opens_at_that_size(launch):
    """Dragging an edge is how most people set a window's size."""
    launch().resize(800, 500)
    settings = launch().app.settings
    assert (settings.window_width, settings.window_height) == (800, 500)


def test_the_title_imports_neither_the_opponents_nor_other_screens():
    """That is what keeps the launch short."""
    script = "import sys, game.ui.window; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "game.ui.screens.start.scene" in loaded
    assert not {"game.ai", "game.modes.journey", "game.modes.expedition", "game.ui.screens.battle"} & set(
        loaded
    )
