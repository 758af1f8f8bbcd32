"""Defend's forecast and the chains' are the whole round, traits and tolls included."""

import random

import pytest
from msgspec.structs import replace

from game import engine
from game.engine import RULE_SETS, Attack, Defend, Look, Reel, Side, Status, Trait
from game.engine.outlook import Drift, outlook
from game.engine.preview import preview
from game.engine.traits.vocabulary import Chain, Hurt, Mend, On, To, Trigger
from game.text.guarding import preview_text
from tests.builders import fighter, quest
from tests.engine.setups import absurd_setup, real_setup
from tests.engine.test_outlook import announced, positions, round_of


def trait(name, on, deed):
    return Trait(name, Look(name.title()), triggers=(Trigger(on, do=(deed,)),))


def under_a_club(*, foe_traits=(), **hero):
    """Ana has 60 of 100 HP, and 34 to 40 damage is coming. The orc's chain is at 150%."""
    state = quest([fighter("ana", **hero)], [fighter("orc", strength=40, traits=foe_traits)])
    state = replace(state, units=(replace(state["ana"], hp=60), replace(state["orc"], chain=150)))
    return announced(state, orc=Attack("ana"))


def test_defend_counts_the_toll_of_poison():
    """A hero was promised a few HP, and fell to Bio."""
    shown = preview(under_a_club(starts_with=(Status.BIO,)), Defend())
    assert (shown.guarded.bare["ana"], shown.guarded.braced["ana"]) == ((12, 18), (32, 35))
    assert "Bio: Ana −8." in preview_text(shown)
    assert "Regen: Ana +" in preview_text(preview(under_a_club(starts_with=(Status.REGEN,)), Defend()))


def test_defend_counts_and_names_what_the_guard_sets_off():
    """A heal and a counter-attack come on the foe's turn, and they are why one defends."""
    traits = trait("balm", On.GUARD_SPENT, Mend(9)), trait("spikes", On.GUARD_SPENT, Hurt(7, to=To.OTHER))
    shown = preview(under_a_club(traits=traits), Defend())
    assert shown.guarded.braced == {"ana": (49, 52), "orc": (93, 93)}
    for words in ("49–52 HP with Defend, 20–26 without", "Balm", "Spikes"):
        assert words in preview_text(shown)


def test_a_chain_is_foreseen_with_the_traits_that_move_it():
    """The plate said −30 of a foe that sheds more, and of one that a parry was about to raise."""
    slippery = under_a_club(foe_traits=(trait("slippery", On.TURN_START, Chain(-15)),))
    drain = slippery.setup.tuning.chain_drain
    assert outlook(slippery).chains == {"orc": Drift(150, (135 - drain,) * 2)}
    parrying = under_a_club(traits=(trait("parry", On.GUARD_SPENT, Chain(35, to=To.OTHER)),))
    assert outlook(parrying).chains["orc"].then == (150 - drain,) * 2
    assert preview(parrying, Defend()).guarded.chains["orc"].then == (185 - drain,) * 2


@pytest.mark.parametrize("make_setup", [real_setup, absurd_setup])
def test_the_hp_and_the_chains_that_defend_shows_hold_what_then_happens(make_setup):
    """On any dice, with the guard and without it."""
    checked = 0
    for seed in range(12):
        rng = random.Random(seed)
        for state in positions(make_setup(RULE_SETS["quest"], rng), rng):
            if state.actor.side is Side.ENEMIES or engine.refusal(state, Defend()):
                continue
            if not (guarded := preview(state, Defend()).guarded):
                continue
            cases = (Reel(), guarded.bare, outlook(state).chains), (Defend(), guarded.braced, guarded.chains)
            for first, health, chains in cases * 2:
                for before, _, then in round_of(state, first, rng):
                    key = before.actor.id
                    if engine.intent(before, before.actor) and key in chains and then[key].hp:
                        assert chains[key].then[0] <= then[key].chain <= chains[key].then[1]
                for key in health.keys() & then.places.keys():
                    assert health[key][0] <= then[key].hp <= health[key][1]
                    checked += 1
    assert checked > 500
