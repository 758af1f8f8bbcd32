"""Each thing that the guide says the example has, doing what the guide says."""

import pytest

from game import engine
from game.engine import Attack, Cast, Defend, Setup
from game.engine.events import Damaged
from game.library import load_mods
from game.modes.expedition.finds import pool
from tests.samples import EXAMPLE_MOD


@pytest.fixture(scope="module")
def content():
    return load_mods(EXAMPLE_MOD)


def played(content, foe, *actions):
    """Every state of Nuria's fight with one foe."""
    states = [
        engine.start(Setup("quest", heroes=(content.fighter("nuria"),), enemies=(content.fighter(foe),)))
    ]
    for action in actions:
        states.append(engine.play(states[-1], action, roll=100)[0])
    return states


def test_the_otter_is_a_hero_whose_guard_strikes_back_and_whose_spear_heals(content):
    """These are the wishes that modders come with."""
    *_, before, after = played(content, "bog_toad", Defend(), Attack("nuria"))
    dealt = before["bog_toad"].hp - after["bog_toad"].hp
    assert "nuria" in content.heroes() and dealt > 0
    assert after["nuria"].hp == before["nuria"].hp - after.damage_taken + dealt // 5


def test_three_jabs_are_three_hits(content):
    """One event each, so that triggers count them."""
    (state,) = played(content, "bog_toad")
    events = engine.play(state, Cast("three_jabs", "bog_toad"), roll=100)[1]
    assert sum(isinstance(event, Damaged) for event in events) == 3


def test_the_grandmother_muddies_and_summons(content):
    """She is a copy of the toad, so her wind-up is inherited."""
    jab = Attack("granny_toad")
    flop = next(
        each for each in engine.actions(played(content, "granny_toad", jab)[-1]) if "flop" in repr(each)
    )
    assert [unit.id for unit in played(content, "granny_toad", jab, flop)[-1].units][-1] == "toadlet"
    muddied = played(content, "granny_toad", jab, Cast("mud_spit", "nuria"))[-1]
    assert "muddy" in repr(muddied["nuria"].statuses)


def test_the_expedition_can_draw_the_relic(content):
    """No list names it."""
    assert "lily_pad" in [find.id for find in pool(content, "relic")]
