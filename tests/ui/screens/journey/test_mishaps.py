"""The Journey in the window, when the game or the machine lets it down."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame

import game as package
from game.content import load_content
from game.modes.journey.slots import read_slots
from game.storage import replays
from game.ui.screens.battle.view import BattleView
from game.ui.screens.crash import CrashScene
from game.ui.window import play_guarded
from tests.ui.screens.journey.touring import slots

FIRST_LAUNCH = """
import pygame, sys
from game import cli
from game.ui.app import App

def press_enter_then_quit(app, tick=App.tick):
    if type(app.scene).__name__ == "StartScene":
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN, key=0, mod=0))
    elif app.scene is app.stack.shown:
        app.quit()
    tick(app)

App.tick = press_enter_then_quit
assert "José" in cli.__file__
sys.exit(cli.main(sys.argv[1:]))
"""


def play_a_turn(game):
    for _press in range(30):
        game.wait(0.2)
        if getattr(game.scene, "ready", False) and game.scene.match.state.turn:
            return game.scene.match
        game.press("return")
    raise AssertionError(f"no turn was played: {game.texts()}")


def test_an_error_in_a_battle_saves_it_writes_its_replay_and_lets_it_be_continued(start, monkeypatch):
    """Through the real loop and its guard: the player loses not one turn, nor a second of the clock."""
    game = start()
    match = play_a_turn(game)
    game.wait(2)  # time that no action has saved yet
    with monkeypatch.context() as patch:
        patch.setattr(BattleView, "draw", lambda *_arguments: 1 / 0)
        patch.setattr(CrashScene, "update", lambda *_arguments: game.post(pygame.QUIT))
        patch.setattr(game.app, "close", lambda: None)
        assert play_guarded(game.app) == 1
    (folder,) = (game.app.data_dir / "crashes").iterdir()
    assert "ZeroDivisionError" in (folder / "report.txt").read_text("utf-8")
    assert replays.load(folder / "battle.replay") == slots(game)[0].save.battle == match.record()
    assert "Your progress is saved." in game.scene.message

    game = start()
    game.press("return", "return")
    assert game.scene.match.state.units == match.state.units


def test_a_full_disk_is_a_warning_on_screen_and_the_battle_goes_on(game, monkeypatch):
    """A warning that only the logic hears would let the player believe that the game is saved."""

    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    play_a_turn(game)
    assert game.sees("The disk may be full")


def test_the_game_runs_and_saves_when_installed_under_accents_and_kanji(tmp_path):
    """Its own fonts, pictures and data are read from there too, with another working folder."""
    home, source = tmp_path / "José Ñu 日本", Path(package.__file__).parent.parent
    for name in ("game", "assets"):
        shutil.copytree(source / name, home / name)
    done = subprocess.run(
        [sys.executable, "-c", FIRST_LAUNCH, "--data-dir", home / "datos"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(home)},
        capture_output=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert read_slots(home / "datos", load_content(), print)[0].save.battle
