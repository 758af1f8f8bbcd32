"""The contract that every rule set must keep, on the game's own battles and on absurd ones."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from game import engine
from game.content import load_content
from game.engine import (
    RULE_SETS,
    Effect,
    Element,
    Enchant,
    Fighter,
    Gear,
    Heal,
    Item,
    Magic,
    Physical,
    Reach,
    Role,
    Scroll,
    Setup,
    Slot,
    Status,
)


def absurd_setup(rules, rng):
    def effect():
        return Effect(*(rng.choice([0, 0, rng.randint(-60, 60)]) for _ in range(6)))

    def move(n):
        return rng.choice([Physical, Magic, Heal, Enchant])(
            f"move{n}",
            element=rng.choice([None, *Element]),
            power=rng.randint(0, 250),
            mp=rng.randint(0, 15),
            status=rng.choice([None, *Status]),
            reach=rng.choice(list(Reach)),
            drain=rng.choice([0, 50]),
            burn=rng.choice([0, 9]),
            **{flag: rng.random() < 0.2 for flag in ("attunes", "windup", "sacrifice", "cure")},
        )

    def anyone(name):
        stats = ("max_mp", "speed", "strength", "magic", "control", "defense", "magic_defense", "resistance")
        return Fighter(
            name,
            max_hp=rng.randint(1, 120),
            **{stat: rng.randint(0, 40) for stat in stats},
            elements=tuple(rng.choices(list(Element), k=rng.randint(0, 2))),
            moves=tuple(map(move, range(3))),
            gear=(Gear("club", slot=Slot.WEAPON, attack=9, effect=effect()),) * rng.randint(0, 1),
            role=rng.choice([None, Role("role", chain=60, holds=True)]),
            enrages=rng.choice([0, 25]),
        )

    return Setup(
        rules.id,
        tuple(anyone("hero") for _ in range(rng.randint(1, rules.max_heroes))),
        tuple(anyone("foe") for _ in range(rng.randint(1, rules.max_enemies))),
        (Scroll("scroll", mp=5, effect=effect()),),
        ((Item("brew", effect=effect(), heal=10, cure=True), 2), (Item("feather", revive=30), 1)),
    )


def real_setup(rules, rng):
    content = load_content()
    heroes = rng.sample(content.heroes(rules.id), rules.max_heroes)
    enemies = rng.choices(content.monsters(rules.id), k=rng.randint(1, rules.max_enemies))
    sides = (tuple(content.fighter(key, rules.id) for key in side) for side in (heroes, enemies))
    return Setup(
        rules.id, *sides, tuple(content.scrolls.values()), tuple((i, 1) for i in content.items.values())
    )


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
