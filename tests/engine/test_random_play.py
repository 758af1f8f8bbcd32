"""The contract that every rule set must keep, on the game's own battles and on absurd ones."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from game import engine
from game.engine import (
    RULE_SETS,
)
from tests.engine.setups import absurd_setup, real_setup


def assert_in_range(state):
    for unit in state.units:
        assert 0 <= unit.hp <= unit.max_hp and 0 <= unit.mp <= unit.max_mp
        assert 0 <= unit.resistance <= 100 and unit.speed >= 0
        assert unit.hp or not (unit.statuses or unit.guard)
    assert all(count > 0 for count in state.inventory.values())


@pytest.mark.parametrize("make_setup", [real_setup, absurd_setup])
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_random_battles_keep_the_contract(rules, make_setup):
    """Values stay in range, there is always a move, the forecast holds, it ends, and events rebuild it."""
    for seed in range(25):
        rng = random.Random(seed)
        state = opening = engine.start(make_setup(rules, rng), seed)
        history = []
        for _ in range(engine.CLOCK_MS // min(engine.PACE_MS.values())):
            if state.outcome:
                break
            for unit in engine.unannounced(state):
                state, events = engine.announce(state, unit, rng.choice(engine.actions(state, unit)))
                history += events
            legal, side = engine.actions(state), state.actor.side
            menu = engine.options(state)
            assert legal and all(option.actions or option.refusal for option in menu)
            assert legal == [engine.Reel()] or set(legal) == {a for option in menu for a in option.actions}
            action = rng.choice(legal)
            foreseen = {events: chance for chance, events in engine.forecast(state, action).outcomes}
            if seed < 3:
                whole_die = Counter(engine.resolve(state, action, roll) for roll in rules.die)
                assert foreseen == {events: Fraction(n, len(rules.die)) for events, n in whole_die.items()}
            state, events = engine.play(state, action, engine.roll_for(state, seed))
            assert events in foreseen
            state, time = engine.elapse(state, engine.PACE_MS[side], side)
            history += events + time
            assert_in_range(state)
        assert state.outcome and not engine.actions(state)
        assert engine.fold(opening, history) == state
