import random

import pytest

from game import engine
from game.engine import Attack, Cast, Defend, Element, Heal, Magic, Refusal
from tests.builders import after, duel, fighter

GUST = Magic("gust", element=Element.WIND, attunes=True, mp=99)


def test_attunement_replaces_the_second_type_and_outlasts_a_defence():
    """It holds until the next attack, so Defend keeps the chosen weakness."""
    state = duel([fighter("a", elements=(Element.FIRE, Element.ICE), moves=(GUST,))], [fighter("b")])
    state = after(state, Cast("gust", "b"), Defend(), Defend(), Defend())
    assert state["a"].types == (Element.FIRE, Element.WIND)
    assert after(state, Attack("b"))["a"].types == (Element.FIRE, Element.ICE)


def test_attunement_gives_no_stab():
    """Only a fighter's own elements do, or repeating a move would grow stronger."""
    state = duel([fighter("a", level=2, moves=(GUST,))], [fighter("b")])
    state = after(state, Cast("gust", "b"), Attack("a"), Cast("gust", "b"))
    assert state["b"].hp == 100 - 9 - 9


def test_only_elemental_attacks_are_on_the_menu():
    """A duel has no healing, whatever its fighters know."""
    state = duel([fighter("a", moves=(GUST, Heal("mend")))], [fighter("b")])
    assert engine.actions(state) == [Attack("b"), Cast("gust", "b"), Defend()]
    assert engine.refusal(state, Cast("mend", "a")) is Refusal.UNKNOWN


def test_the_threat_of_a_duellist_is_their_hardest_hit():
    """Nothing is announced in a duel, so this is what the player is shown instead."""
    state = duel([fighter("a", elements=(Element.LIGHTNING,))], [fighter("b", moves=(GUST,))])
    assert engine.threat(state, state["b"]).action == Cast("gust", "a")


@pytest.mark.parametrize("seed", range(20))
def test_the_two_terms_that_a_forecast_tells_add_up_to_its_damage(seed):
    """They are shown as the reason for it."""
    dice = random.Random(seed)
    move = Magic("bolt", element=dice.choice(list(Element)))
    ana, bo = (
        fighter(
            name,
            level=dice.randint(1, 10),
            control=dice.randint(0, 30),
            moves=(move,),
            elements=tuple(dice.sample(list(Element), 2)),
        )
        for name in ("ana", "bo")
    )
    state, action = duel([ana], [bo]), Cast("bolt", "bo")
    flat, _base, rolled = state.rules.addends(state.actor, state.actor.command(action), state["bo"])
    assert flat * 4 == 6 * ana.level + ana.control
    assert tuple(int(flat + term) for term in rolled) == engine.forecast(state, action).impacts[0].damage
