from itertools import count

import pytest
from pygame import Rect, Surface, font

from game.ui.drawing import budget
from game.ui.drawing.budget import Budget
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layer import Layer, rehearse


def without_spare_time():
    """Its clock jumps a second whenever it is read."""
    return Budget(count().__next__)


def steps(name, done):
    for _step in count():
        done.append(name)
        yield


@pytest.fixture
def canvas():
    font.init()
    canvas = Canvas(Surface((960, 540)))
    canvas.budget = without_spare_time()
    return canvas


def frame(canvas, layers, words):
    canvas.budget.begin()
    canvas.begin(canvas.surface)
    for layer in layers:
        layer.draw(
            canvas, Rect(0, 0, 400, 60), words, lambda: [canvas.text(word, (0, 0, 400, 60)) for word in words]
        )
    canvas.budget.settle()
    return [text for text, _box in canvas.texts]


def test_jobs_take_turns_until_the_time_is_used():
    """One long job must not starve the rest, nor run past the frame."""
    done = []
    frame = Budget(lambda: len(done) * budget.SHORTEST / 4.5)
    frame.begin()
    frame.defer(steps("a", done))
    frame.defer(steps("b", done))
    frame.settle()
    assert done == ["a", "b", "a", "b", "a"]


def test_jobs_go_on_after_the_frame_is_shown_but_stop_before_the_next_is_due():
    """Otherwise the scenery would stutter while the loop sleeps."""
    done = []
    frame = Budget(lambda: len(done) * 0.001)
    frame.begin()
    frame.defer(steps("a", done))
    frame.settle()
    shown_after = len(done)
    frame.idle()
    assert shown_after + 4 < len(done) < 14
    assert not frame.paced


def test_a_machine_whose_frames_are_all_slow_comes_to_have_spare_time():
    """Or it would never get ahead of anything."""
    now, done = [0.0], []
    frame = Budget(lambda: now[0] + len(done) * 0.001)
    steps_taken = []
    for _frame in range(300):
        before = len(done)
        frame.begin()
        now[0] += 0.008
        frame.defer(steps("a", done))
        frame.settle()
        steps_taken.append(len(done) - before)
    assert steps_taken[0] == 0
    assert 1 <= steps_taken[-1] <= 3


def test_without_spare_time_only_overdue_work_is_done():
    """A slow machine must still see everything move."""
    done, frame = [], without_spare_time()
    frame.begin()
    frame.defer(steps("early", done), late=-1)
    frame.defer(steps("late", done), late=0, least=2)
    frame.settle()
    assert done == ["late", "late"]


def test_every_layer_catches_up_on_a_slow_machine(canvas):
    """However many new words they hold, and however many change at once."""
    layers, words = [Layer() for _ in range(6)], [f"word {number}" for number in range(40)]
    frame(canvas, layers, ["before"])
    assert frame(canvas, layers, words) == ["before"] * 6
    for _frame in range(15):
        shown = frame(canvas, layers, words)
    assert shown == words * 6


def test_a_frame_that_is_not_paced_shows_no_old_layer(canvas):
    """It may stay on screen, under a pause menu or in a window that has lost focus."""
    layer = Layer()
    frame(canvas, [layer], ["before"])
    canvas.begin(canvas.surface)
    layer.draw(canvas, Rect(0, 0, 400, 60), "after", lambda: canvas.text("after", (0, 0, 400, 60)))
    assert [text for text, _box in canvas.texts] == ["after"]


def test_a_lagging_frame_shows_no_old_layer(canvas):
    """At a few frames a second, waiting for three of them is a visible delay."""
    layer = Layer()
    frame(canvas, [layer], ["before"])
    canvas.budget.begin(lagging=True)
    canvas.begin(canvas.surface)
    layer.draw(canvas, Rect(0, 0, 400, 60), "after", lambda: canvas.text("after", (0, 0, 400, 60)))
    assert [text for text, _box in canvas.texts] == ["after"]


def test_rehearsed_words_are_not_shown_and_need_no_setting_later(canvas):
    """That is what lets a forecast follow the cursor in the same frame."""

    def paint():
        for number in range(9):
            canvas.text(f"rehearsed {number}", (0, 0, 400, 60))

    canvas.budget.begin()
    assert len(list(rehearse(canvas, paint))) > 1
    assert not canvas.texts
    with canvas.against_the_clock():
        paint()
    assert len(canvas.texts) == 9
