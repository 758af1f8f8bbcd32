from game import engine
from game.engine.outlook import outlook
from game.engine.thinking import Task
from game.match import Match
from game.ui.screens.battle import outlooks
from tests.ui.screens.battle.playing import actions_of, begin, duel, encounter, to_menu


def test_pondering_changes_nothing_and_leaves_one_slice_to_do():
    """The computer thinks during the player's animation, but must not act under it."""
    pondered, plain = Match(duel(), seed=5), Match(duel(), seed=5)
    for match in (pondered, plain):
        if match.awaits_player:
            match.play(engine.actions(match.state)[0])
    before = pondered.state
    list(pondered.ponder())
    assert pondered.state is before
    assert pondered.think() == plain.advance()


def test_a_task_goes_on_from_where_it_was_left_and_keeps_its_result():
    """Slices and a sudden need share one piece of work."""
    done = []

    def count():
        for number in range(3):
            done.append(number)
            yield
        return "counted"

    task = Task(count())
    next(task.steps())
    assert (done, task.done) == ([0], False)
    assert (task.result(), task.result(), done) == ("counted", "counted", [0, 1, 2])


def test_no_outlook_is_left_to_the_frame_that_needs_it(game, monkeypatch):
    """One can take two frames' time. Defend needs more, as it is pointed at and as it lands."""
    scene = begin(game, encounter("troll_bridge"))
    monkeypatch.setattr(outlooks, "work_on", list)  # however slow this machine is
    ready, result = [], Task.result
    monkeypatch.setattr(Task, "result", lambda task: ready.append(task.done) or result(task))
    for _turn in range(4):
        game.wait(0.1)
        scene.menu.point_to(engine.Defend())
        game.press("return")
        to_menu(game, scene)
        assert scene.view.outlooks.of(scene.view.stage.shown) == outlook(scene.match.state)
    assert len(actions_of(scene)) == 4 and len(ready) > 12 and all(ready)


def test_every_forecast_is_ready_before_it_is_pointed_at_and_is_the_engines_own(game, monkeypatch):
    """A blow that sets off a trait is played on sixteen rolls, which is too much for the frame of a press."""
    scene = begin(game, encounter("troll_bridge"))
    monkeypatch.setattr(outlooks, "work_on", list)
    game.wait(0.1)
    monkeypatch.setattr(outlooks, "forecasting", None)  # asking for one more would fail
    state = scene.match.state
    for action in engine.actions(state):
        assert (
            scene.view.outlooks.preview(state, action).forecast.impacts
            == engine.forecast(state, action).impacts
        )
