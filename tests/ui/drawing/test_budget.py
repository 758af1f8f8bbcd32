from itertools import count

import pytest
from pygame import Rect, Surface, font

from game.ui.drawing import budget
from game.ui.drawing.budget import Budget
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layer import Layer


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
    frame = Budget(lambda: len(done) * budget.SECONDS / 4.5)
    frame.begin()
    frame.defer(steps("a", done))
    frame.defer(steps("b", done))
    frame.settle()
    assert done == ["a", "b", "a", "b", "a"]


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
