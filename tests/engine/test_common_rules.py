import subprocess
import sys

import pytest
from msgspec.structs import replace

from game import engine
from game.engine import Attack, Defend, Element, Refusal, Side, Slot, Termination
from game.engine.terms import affinity
from tests.builders import after, duel, fighter, quest


def test_the_fastest_acts_first_and_the_order_wraps():
    """The turn strip promises this order for the whole battle."""
    state = quest([fighter("slow", speed=1), fighter("quick", speed=9)], [fighter("orc", speed=5)])
    assert [unit.id for unit in state.upcoming()] == ["quick", "orc", "slow"]
    state = after(state, Defend(), Defend(), Defend())
    assert (state.actor.id, state.round) == ("quick", 2)


def test_a_tie_in_speed_goes_either_way_by_the_seed():
    """Neither side may win ties by being listed first."""
    firsts = [duel([fighter("a", speed=3)], [fighter("b", speed=3)], seed=n).actor.id for n in range(400)]
    assert 160 < firsts.count("a") < 240


def test_twins_get_ids_of_their_own_that_clash_with_nobody():
    """Targets are named by id, so two bats must be told apart."""
    state = quest([fighter("bat_2")], [fighter("bat"), fighter("bat")])
    assert list(state.places) == ["bat_2", "bat", "bat_3"]


@pytest.mark.parametrize(
    ("types", "percent"),
    [((), 100), (("ice",), 200), (("lightning",), 50), (("ice", "lightning"), 100), (("lightning",) * 2, 25)],
)
def test_the_factors_of_two_types_multiply(types, percent):
    """A quarter must stay exact, since damage is rounded only once."""
    assert affinity(Element.FIRE, tuple(map(Element, types))) == percent


def test_reaching_three_minutes_is_a_defeat_and_a_millisecond_less_is_not():
    """The limit is inclusive."""
    state, _ = engine.elapse(duel([fighter("a")], [fighter("b")]), 179_999)
    assert state.outcome is None
    assert engine.elapse(state, 1)[0].outcome == engine.Outcome(Side.ENEMIES, Termination.CLOCK)


def test_between_two_people_whoever_used_more_of_the_clock_loses():
    """Otherwise the second player could win by stalling."""
    state, _ = engine.elapse(duel([fighter("a")], [fighter("b")], versus=True), 80_000, Side.HEROES)
    assert engine.elapse(state, 500_000, Side.ENEMIES)[0].outcome.winner is Side.HEROES


def test_with_the_clock_off_time_is_counted_but_never_ends_the_battle():
    """The result screen still shows how long it took."""
    state, _ = engine.elapse(duel([fighter("a")], [fighter("b")], clock=False), 900_000)
    assert (state.outcome, state.elapsed_ms, state.remaining_ms) == (None, 900_000, None)


def test_a_knockout_confirmed_in_time_survives_its_own_animation():
    """Time charged after the last blow must not turn a victory into a defeat."""
    state, _ = engine.elapse(quest([fighter("a", strength=500)], [fighter("b")]), 179_900)
    assert engine.elapse(after(state, Attack("b")), 2000)[0].outcome.victory


def test_an_illegal_action_raises_with_its_reason():
    """Front ends show the reason instead of guessing at it."""
    with pytest.raises(engine.Refused) as refused:
        engine.play(quest([fighter("a")], [fighter("b")]), Attack("a"), 100)
    assert refused.value.reason is Refusal.NEEDS_FOE


def test_a_book_is_as_strong_as_its_spells_and_teaches_them():
    """Its own numbers do not count: the rules define it by its spells."""
    spells = (engine.Magic("piro", attack=4, defense=1), engine.Magic("aero", attack=3, magic_defense=2))
    wizard = fighter("w", magic=10, gear=[engine.Gear("tome", slot=Slot.BOOK, attack=99, spells=spells)])
    totals = wizard.totals()
    assert (totals.magic_attack, totals.attack, totals.defense, totals.magic_defense) == (17, 7, 1, 2)
    assert wizard.known_moves() == spells


def test_wounds_carry_into_a_battle_and_a_fallen_hero_is_skipped():
    """The Journey starts battles with whatever the last one left."""
    state = quest([replace(fighter("down"), hp=0), replace(fighter("hurt"), hp=7)], [fighter("orc")])
    assert (state.actor.id, state["hurt"].hp) == ("hurt", 7)


def test_the_headless_packages_never_import_pygame():
    """Teachers and tests use them where there is no window."""
    code = "import sys, game.engine, game.content, game.ai, game.match; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
