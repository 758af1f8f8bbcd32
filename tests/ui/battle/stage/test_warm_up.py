import pygame

from game.engine import Cast
from game.ui.battle.stage.choreography import choreograph
from game.ui.battle.stage.troupe import Troupe
from game.ui.battle.stage.warm_up import WarmUp
from game.ui.drawing.budget import Budget
from game.ui.effects.brush import Brush
from game.ui.timing import TICK
from tests.ui.battle.stage.battles import battle, turn


def inferno(canvas):
    state = battle("ilvaran", "wolf wolf orc", moves=["inferno"])
    puppets = Troupe(state).puppets
    for puppet in puppets.values():
        puppet.prepare(canvas)
    return state, choreograph(state, turn(state, Cast("inferno")), puppets), puppets


def picture(canvas, rehearsal, time):
    canvas.surface.fill("grey20")
    script = rehearsal.script
    for track in (script.ground, script.air, script.words):
        rehearsal.paint(track, Brush(canvas), time)
    return pygame.image.tobytes(canvas.surface, "RGB")


def look_ahead(canvas, rehearsal, state, now):
    canvas.budget = Budget(lambda: 0)
    canvas.budget.begin()
    rehearsal.look_ahead(canvas, state, lambda ticks: now + ticks * TICK, calm=False)
    canvas.budget.settle()


def test_rehearsed_effects_look_exactly_like_those_worked_out_on_the_spot(canvas, monkeypatch):
    """A frame mixes both kinds, according to how much spare time there was."""
    state, script, puppets = inferno(canvas)
    times = [0.4 + ticks * TICK for ticks in range(1, 40, 4)]
    live = [picture(canvas, WarmUp(script, puppets), time) for time in times]
    rehearsal = WarmUp(script, puppets)
    look_ahead(canvas, rehearsal, state, 0.4)
    monkeypatch.delattr(Brush, "_dab")  # nothing more can be worked out
    assert [picture(canvas, rehearsal, time) for time in times] == live
    assert len(set(live)) == len(live)


def test_a_window_resized_in_mid_spell_shows_nothing_rehearsed_for_its_old_size(canvas):
    """What was noted is in pixels."""
    state, script, puppets = inferno(canvas)
    rehearsal = WarmUp(script, puppets)
    look_ahead(canvas, rehearsal, state, 0.4)
    canvas.begin(pygame.Surface((640, 360)))
    look_ahead(canvas, rehearsal, state, 0.4)
    time = 0.4 + 20 * TICK
    assert picture(canvas, rehearsal, time) == picture(canvas, WarmUp(script, puppets), time)
