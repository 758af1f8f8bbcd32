from typing import get_args

import pytest

from game import resources
from game.content.schema import Manner
from game.engine import Cast, fold
from game.text.narration import spoken
from game.ui.render.canvas import SCREEN
from game.ui.stage.choreography import entrance
from game.ui.stage.manners import MANNERS
from game.ui.stage.puppet import resting
from game.ui.stage.troupe import Troupe
from game.ui.theme import WIDTH
from game.ui.timing import TICK
from tests.ui.stage.battles import CONTENT, battle, turn

BOSSES = [key for key, entry in CONTENT.tables.fighters.items() if entry.boss]


def about_to(change, boss="colossus"):
    """The state before the blow that changes the boss's phase or fells it, and that blow."""
    half = CONTENT.fighter(boss).max_hp // 2
    unit = {"statuses": ()} | ({"hp": half + 1} if change == "change" else {"hp": 1, "phase": 1})
    state = battle(enemies=f"bat {boss}", moves=["electro"], **{boss: unit})
    return state, turn(state, Cast("electro", boss))


def until_the_ceremony(stage, events):
    stage.play(events)
    seconds = 0
    while stage.busy and not stage.ceremony:
        stage.update(TICK)
        seconds += TICK
    return seconds


def watch(stage, canvas):
    """The seconds that the ceremony on stage lasts."""
    ticks = 0
    while stage.ceremony:
        stage.update(TICK)
        ticks += 1
        if ticks % 14 == 0:
            stage.draw(canvas)
    return ticks * TICK


def test_each_boss_has_a_manner_of_its_own_and_content_can_name_them_all():
    """A name that the stage lacks would quietly give the plain leap."""
    manners = {CONTENT.tables.fighters[boss].ceremony.manner for boss in BOSSES}
    assert len(manners) == len(BOSSES) >= 6
    assert set(MANNERS) == set(get_args(Manner))


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_enters_under_its_name_with_sounds_that_exist(stage_of, canvas, boss):
    """A missing sound is silent, and an effect can fail only when it is drawn."""
    state = battle(enemies=f"bat {boss}")
    stage = stage_of(state)
    stage.enter()
    assert stage.ceremony.caption.unit.id == boss
    assert 3 < watch(stage, canvas) < 5
    assert stage.shown == state
    assert stage.heard and all(resources.find(f"audio/effects/{name}", ".ogg") for name in stage.heard)


@pytest.mark.parametrize("change", ["change", "fall"])
@pytest.mark.parametrize("boss", BOSSES)
def test_the_blow_keeps_its_cap_and_the_line_comes_after_it(stage_of, canvas, boss, change):
    """The ceremony may neither stretch the attack nor lose or reorder an event."""
    state, events = about_to(change, boss)
    stage = stage_of(state)
    assert until_the_ceremony(stage, events) <= 2
    assert [stage.ceremony.caption.line()] == [line for event in events if (line := spoken(state, event))]
    assert 2 < watch(stage, canvas) <= 6.5
    assert not stage.busy
    assert (stage.landed, stage.shown) == (list(events), fold(state, events))
    assert all(resources.find(f"audio/effects/{name}", ".ogg") for name in stage.heard)


def test_the_press_that_skips_the_blow_does_not_skip_the_line(stage_of):
    """Players who hammer Enter would never see that a boss speaks."""
    state, events = about_to("change")
    stage = stage_of(state)
    stage.play(events)
    stage.hurry()
    stage.hurry()
    assert stage.ceremony
    stage.update(0.4)
    stage.hurry()
    assert (stage.busy, stage.landed) == (False, list(events))


def test_the_instant_speed_has_no_ceremony(stage_of):
    """Whoever chose it has asked never to wait; the line is still in the log."""
    state, events = about_to("fall")
    stage = stage_of(state, battle_speed="instant")
    stage.play(events)
    assert (stage.busy, stage.landed) == (False, list(events))


def test_reduced_motion_keeps_the_line_and_stills_the_picture(stage_of, canvas):
    """A fall has the game's strongest shake and gloom."""
    state, events = about_to("fall", "ash_queen")
    stage, corners = stage_of(state, reduced_motion=True), set()
    until_the_ceremony(stage, events)
    assert stage.ceremony.caption.line()
    while stage.busy:
        stage.draw(canvas)
        corners.add(tuple(canvas.backend.surface.get_at((6, 6))))
        stage.update(0.2)
    assert len(corners) == 1


@pytest.mark.parametrize("boss", BOSSES)
def test_a_fallen_boss_is_a_grey_wreck_wholly_in_view(boss):
    """It stands at the edge of the field, and is wider lying than standing."""
    state = battle(enemies=f"bat {boss}", **{boss: {"hp": 0, "phase": 1}})
    puppet, stance = Troupe(state).puppets[boss], resting(state[boss], state, 0)
    wreck = puppet.figures[-1].bounds("ko", 1).move(puppet.feet_in(stance))
    assert stance.grey and wreck.height < 0.7 * puppet.rect.height
    assert wreck.clip(SCREEN) == wreck


@pytest.mark.parametrize("boss", BOSSES)
def test_closing_in_on_a_boss_keeps_everyone_in_the_picture(boss):
    """Beside a boss and its escort, the last hero stands at the very edge."""
    state = battle(enemies=f"bat {boss}")
    puppets = Troupe(state).puppets
    script = entrance(state, puppets)
    for tenth in range(round(script.end * 10)):
        scale, x, _y = script.camera(tenth / 10)._replace(shake=(0, 0)).view(1)
        for puppet in puppets.values():
            assert -1 < x + puppet.rect.left * scale < x + puppet.rect.right * scale < WIDTH + 1
