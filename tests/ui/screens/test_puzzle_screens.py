"""Puzzles in the window."""

import pytest

from game.engine import Attack, Cast, Defend
from game.storage.puzzles import Progress
from game.text.translate import say
from game.ui import theme
from game.ui.input.controls import Control
from game.ui.screens.battle.hud.layout import LOG_LINE
from game.ui.screens.replay.review import ReviewScene
from tests.review.battles import smashed
from tests.review.puzzles.positions import install_riddle
from tools.driving.ways.puzzles import open_puzzle, play_line

HEAVE = Cast("heave", "ogre_2")


@pytest.fixture
def riddle(launch, data_dir):
    install_riddle(data_dir)
    game = launch().title()
    return game, open_puzzle(game, "riddle")


def solved(game):
    return Progress(game.app.data_dir, pytest.fail).value.solved


@pytest.mark.parametrize("device", ["press", "pad"])
def test_keys_or_a_pad_alone_reach_a_puzzle_and_solve_it_by_its_hints(launch, device):
    """The last step of a hint leaves the cursor one press from the move."""
    game = launch().title()
    game.app.change_settings(battle_speed="instant")
    use, down, confirm = getattr(game, device), Control.DOWN, Control.CONFIRM
    use(down, down, confirm, down, down, down, down, confirm, Control.NEXT, confirm)
    scene = game.scene
    assert game.scene.attempt.now.goal == "survive"
    while game.scene is scene:
        for _ in range(3):
            use(Control.HINT)
            game.until(lambda: scene.view.advice != "Thinking…")
        use(confirm)
        game.until(lambda: scene.ready or game.scene is not scene)
    assert game.sees("Solved!") and solved(game)[scene.attempt.puzzle.id] > 0
    use(confirm)
    assert game.scene.attempt.puzzle.id not in solved(game)


def test_a_miss_says_why_and_undo_puts_the_field_back(riddle):
    """The stage, the log and the menu must all go back with the attempt."""
    game, scene = riddle
    play_line(game, scene, [HEAVE, Defend()])
    assert game.sees("is still standing") and solved(game) == {}
    game.wait(0.5)
    game.click("Undo")
    game.until(lambda: scene.ready)
    assert scene.view.stage.shown == scene.attempt.state and scene.attempt.state.actor.id == "page"
    game.pad(Control.PARTY)
    game.until(lambda: scene.ready)
    assert scene.view.stage.shown == scene.attempt.puzzle.start.state
    assert not any("heave" in text for text in game.texts() if "knight" in text)
    play_line(game, scene, [HEAVE, Attack("ogre")])
    game.wait(2)
    assert game.sees("Nothing is wasted.") and game.sees("Solved unaided")
    game.click("Puzzles")
    assert game.scene_name == "PuzzlesScene" and game.sees("Riddle")


def test_undo_in_the_middle_of_the_winning_blow_shows_no_verdict(riddle):
    """The verdict is worked out while the blow is animated."""
    game, scene = riddle
    play_line(game, scene, [HEAVE])
    game.press(Control.CONFIRM)
    assert not scene.attempt.open
    game.press(Control.AGAIN)
    game.wait(4)
    assert game.scene is scene and scene.ready and scene.view.stage.shown["ogre"].alive


def test_a_review_keeps_a_slip_and_one_whose_file_is_lost_says_so(game):
    """It joins the last set, where the cursor then waits."""
    game.title().show(ReviewScene(game.app, smashed()))
    while not game.sees("has joined your puzzles"):
        game.frame()
        assert game.scene.age < 10
    game.title().choose("Puzzles")
    game.press(Control.CONFIRM)
    game.until(lambda: game.scene.ready)
    assert game.sees("You chose Attack")
    game.press(Control.BACK)
    game.click("Leave")
    next((game.app.data_dir / "slips").iterdir()).unlink()
    game.press(Control.CONFIRM)
    assert game.sees("This puzzle cannot be opened")


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_first_hint_fits_the_line_that_shows_it(launch, language):
    """It has one line, under the fighters."""
    game = launch(language=language)
    hints = [say(entry.hint) for entry in game.app.content.tables.puzzles.values()]
    box, style = LOG_LINE.inflate(-60, 0), theme.STRONG._replace(size=24)
    assert [hint for hint in hints if not game.app.canvas.fits(hint, box, style)] == []
