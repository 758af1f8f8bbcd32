from fractions import Fraction

from game import engine
from game.engine import Attack, Cast, Defend, Effect, Item, Refusal, Scroll, Status, Use
from game.engine.events import Blocked
from tests.builders import after, classic, fighter


def test_a_roll_equal_to_the_resistance_is_blocked():
    """The boundary is inclusive; one off would shift every hit chance by a point."""
    state = classic([fighter("tank", weapon=25)], [fighter("bat", resistance=80)])
    assert Blocked("bat") in engine.resolve(state, Attack("bat"), roll=80)
    assert after(state, Attack("bat"), roll=81)["bat"].hp == 75
    assert engine.forecast(state, Attack("bat")).impacts[0].lands == Fraction(20, 100)


def test_maxima_change_first_so_one_effect_can_fill_what_it_adds():
    """In the other order the healing would be clamped away."""
    state = classic(
        [fighter("a")], [fighter("b")], grimoire=(Scroll("grow", effect=Effect(hp=20, max_hp=20)),)
    )
    assert after(state, Cast("grow", "a"))["a"].hp == 120


def test_losing_all_max_hp_is_a_knockout_and_counts_as_damage_taken():
    """HP must stay within its maximum however that falls."""
    wither = Scroll("wither", effect=Effect(max_hp=-500))
    state = after(
        classic([fighter("a"), fighter("c")], [fighter("b")], grimoire=(wither,)), Cast("wither", "c")
    )
    assert (state["c"].hp, state["c"].max_hp, state.damage_taken) == (0, 0, 100)


def test_the_effect_of_a_scroll_comes_before_its_cost():
    """At full mana the gain is clamped away, and the cost is still paid."""
    state = classic(
        [fighter("a", max_mp=30)], [fighter("b")], grimoire=(Scroll("well", mp=10, effect=Effect(mp=25)),)
    )
    assert after(state, Cast("well", "a"))["a"].mp == 20


def test_a_change_of_speed_leaves_the_order_alone():
    """The order is fixed at the start."""
    state = classic([fighter("a")], [fighter("b")], grimoire=(Scroll("haste", effect=Effect(speed=50)),))
    state = after(state, Cast("haste", "b"), Defend())
    assert (state["b"].speed, state.actor.id) == (51, "a")


def test_revives_and_monsters_reading_scrolls_are_refused():
    """The grimoire is the heroes', and nobody comes back in the Arena."""
    supplies = {"grimoire": (Scroll("zap"),), "inventory": ((Item("feather", revive=50), 1),)}
    state = classic([fighter("a")], [fighter("b")], **supplies)
    assert engine.refusal(state, Use("feather", "a")) is Refusal.NO_REVIVES
    assert engine.refusal(after(state, Defend()), Cast("zap", "a")) is Refusal.HEROES_ONLY


def test_traits_that_do_nothing_here_are_not_shown():
    """A ward that stops no scroll, or a rage that adds no damage, would be a lie."""
    pack = [fighter("cub", 1), fighter("wolf", enrages=40, starts_with=(Status.WARD,))]
    state = after(classic([fighter("a", weapon=5)], pack), Attack("cub"))
    assert (state["wolf"].statuses, state["wolf"].rage) == ({}, 0)
