import pygame

from game.storage import replays
from game.ui.scene import Scene
from game.ui.screens.crash import CrashScene, report_crash
from game.ui.window import play_guarded
from tools.driving.driver import Blank


class Saver(Blank):
    saves = 0

    def save(self):
        self.saves += 1


class Broken(Scene):
    def draw(self, canvas):
        raise ZeroDivisionError("planted")

    def save(self):
        raise KeyError("again")


def test_an_error_saves_reports_the_battle_and_tells_the_player_where(game, monkeypatch):
    """The scene that broke also fails to save, and the ones under it must still be saved."""
    game.title().choose("Battle")
    game.press("return", "return")
    saver = game.show(Saver(game.app))
    game.app.push(Broken(game.app))
    shown = []

    def quit_once_seen(scene, _dt):
        if game.app.stack.shown is scene:
            shown.extend(game.texts())
            game.post(pygame.QUIT)

    monkeypatch.setattr(CrashScene, "update", quit_once_seen)
    monkeypatch.setattr(game.app, "close", lambda: None)
    assert play_guarded(game.app) == 1
    monkeypatch.undo()
    (folder,) = (game.app.data_dir / "crashes").iterdir()
    report = (folder / "report.txt").read_text("utf-8")
    assert "ZeroDivisionError: planted" in report and "KeyError: 'again'" in report
    assert replays.load(folder / "battle.replay").setup.rules == "quest"
    assert saver.saves == 1
    assert any(str(folder) in text for text in shown)
    assert game.app.canvas.overflows == []


def test_the_report_goes_to_the_temporary_folder_when_the_data_folder_is_unwritable(tmp_path, monkeypatch):
    """A full disk is one of the likelier causes of the error itself."""
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "file").touch()
    message = report_crash(ValueError("planted"), [], tmp_path / "file")
    (report,) = tmp_path.glob("batalla-crashes/*/report.txt")
    assert message.endswith(str(report.parent))
