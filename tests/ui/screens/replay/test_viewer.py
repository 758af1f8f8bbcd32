from game.review.moments import moments_of
from game.storage import replays
from game.ui.input.controls import Control
from game.ui.screens.replay.viewer import ReplayScene
from tests.review.battles import guarded, rat_hunt
from tests.ui.screens.replay.watching import await_review

BACK, PLAY, FORWARD, SPEED = ((100 + 77 * n, 990) for n in range(4))


def health(state):
    return [unit.hp for unit in state.units]


def test_a_dropped_replay_plays_to_its_end_without_its_content(game, tmp_path):
    """Its fighters and moves are in no data file, as after a mod is removed."""
    record = rat_hunt()
    replays.write(path := tmp_path / "from a friend.bin", record)
    game.title().drop(path)
    viewer = game.scene
    game.until(lambda: not viewer.playing)
    assert viewer.view.stage.shown == record.last_state() and game.sees("Victory")
    game.press("return")
    assert (viewer.turn, viewer.playing) == (0, True)
    game.press("escape")
    assert game.scene_name == "StartScene"


def test_a_damaged_replay_on_the_command_line_is_explained(game, tmp_path):
    """A windowed build has no console to say it in."""
    (path := tmp_path / "torn.replay").write_bytes(b"\x1f\x8b torn")
    game.title(path)
    assert game.sees("torn.replay is damaged.")


def test_stepping_on_and_back_shows_the_recorded_states(game):
    """Going back is a jump and going on is an animation; both must land on the same position."""
    record = guarded()
    before = [moment.before for moment in moments_of(record)]
    viewer = game.show(ReplayScene(game.app, record, 0))
    game.press(*["right"] * 4)
    game.until(lambda: not viewer.view.stage.busy)
    assert viewer.view.stage.shown == before[4] and game.sees("Turn 5 of")
    game.pad(Control.LEFT)
    assert viewer.view.stage.shown == before[3]
    game.press(*["left"] * 5)
    assert viewer.view.stage.shown == before[0]


def test_the_mouse_alone_plays_pauses_steps_and_scrubs(game):
    """The transport has no keyboard focus, so each part needs its own click."""
    record = guarded()
    viewer = game.show(ReplayScene(game.app, record))
    game.click(PLAY)
    game.wait(3)
    assert viewer.turn == 0
    for control in (FORWARD, FORWARD, BACK):
        game.click(control)
    assert viewer.turn == 1
    game.click((80, 936))
    game.hover((900, 936), dragging=True)
    assert viewer.view.stage.shown == record.last_state()
    game.click(SPEED)
    assert game.sees("×2")


def test_a_higher_speed_gets_further_in_the_same_time(game):
    """The label alone could change while the stage kept its pace."""
    reached = []
    for presses in ((), ("up", "up")):
        viewer = game.show(ReplayScene(game.app, rat_hunt(rat_hp=400)))
        game.press(*presses)
        game.wait(5)
        reached.append(viewer.turn)
    assert reached[1] >= 3 * reached[0] > 0


def test_the_review_and_practice_open_from_any_turn(game):
    """A friend's replay has no result screen to reach them from."""
    viewer = game.show(ReplayScene(game.app, guarded(), 0))
    game.click("Review")
    review = await_review(game)
    game.press("escape", "h")
    assert game.scene is review  # and is not worked out twice
    game.press("escape", "right", "right")
    game.until(lambda: not viewer.view.stage.busy)
    game.click("Try from here")
    assert game.scene.match.practice and game.scene.match.state.turn == 2
