import pytest

from game.ui.input.controls import Control
from game.ui.screens.pause import PauseScene


@pytest.fixture
def settings(game):
    game.title().click("Settings")
    return game


def test_every_setting_changes_by_mouse_and_is_remembered(settings, launch):
    """Each row is wired to its own field."""
    for label in ("Difficulty", "Battle speed", "Clock", "Display", "Text size", "High-legibility font"):
        settings.click(label)
    for label in ("Reduced motion", "Window size", "Fullscreen", "Sound", "Mute"):
        settings.click(label)
    assert (settings.app.canvas.text_scale, settings.app.canvas.legible) == (1.1, True)
    assert settings.app.audio.muted
    kept = launch().app.settings
    assert (kept.difficulty, kept.battle_speed, kept.clock, kept.text_size) == ("hard", "fast", False, 110)
    assert kept.reduced_motion and kept.fullscreen and kept.muted


def test_volumes_change_by_pad(settings):
    """A gamepad works on every screen."""
    settings.pad(
        Control.NEXT, Control.NEXT, Control.DOWN, Control.LEFT, Control.DOWN, Control.RIGHT, Control.BACK
    )
    assert (settings.app.settings.music_volume, settings.app.settings.effects_volume) == (65, 85)
    assert settings.scene_name == "StartScene"


def test_a_language_chosen_in_pause_shows_at_once_on_every_scene(game):
    """Scenes under the settings were drawn in the old language, and `--lang` must yield too."""
    game.title().show(PauseScene(game.app))
    game.press("down", "return", "down", "right")
    assert game.sees("Idioma")
    game.press("escape")
    assert game.sees("En pausa")
    game.press("escape")
    assert game.sees("Ajustes")


def test_a_rebound_key_works_and_shows_in_the_hints_until_reset(settings):
    """The key that is taken must not also act as its old command."""
    settings.click("Controls")
    settings.click("Confirm")
    settings.press("x")
    assert settings.scene_name == "SettingsScene"
    settings.press("escape", "return")
    assert settings.scene_name == "StartScene"
    assert "X" in settings.texts()
    settings.press("x")
    settings.click("Controls")
    settings.click("Reset the keys")
    assert settings.app.input.bindings[Control.CONFIRM][0] == "return"


@pytest.mark.parametrize(("answer", "pause", "log"), [("Swap", "l", "p"), ("Cancel", "p", "l")])
def test_a_key_in_use_is_caught_and_can_be_swapped(settings, answer, pause, log):
    """Silently taking it would leave the other command without a key."""
    settings.click("Controls")
    settings.click("Pause")
    settings.press("l")
    assert settings.sees("L is already used for “Log”")
    settings.click(answer)
    bindings = settings.app.input.bindings
    assert (bindings[Control.PAUSE], bindings[Control.LOG]) == ((pause,), (log,))


def test_the_key_prompt_can_be_left_on_any_device(settings):
    """A prompt that waited for a key would trap a mouse or a pad."""
    settings.click("Controls")
    for leave in (settings.right_click, lambda: settings.pad(Control.BACK), lambda: settings.press("escape")):
        settings.click("Pause")
        leave()
        assert settings.scene_name == "SettingsScene"
    settings.press("x")
    assert settings.app.settings.keys == {}
