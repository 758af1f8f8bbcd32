"""Short ways to write a battle inline."""

from functools import partial

from msgspec.structs import replace

from game import engine
from game.ai import make_policy
from game.engine import Fighter, Gear, Look, Setup, Slot


def fighter(name, hp=100, *, weapon=0, gear=(), **stats):
    if weapon:
        gear = (Gear("blade", slot=Slot.WEAPON, attack=weapon), *gear)
    return Fighter(name, Look(name.title()), max_hp=hp, gear=tuple(gear), **stats)


def battle(rules, heroes, enemies, *, seed=0, **rest):
    """With no speeds given, the fighters act in the order they are listed."""
    listed = [*heroes, *enemies]
    if not any(each.speed for each in listed):
        listed = [replace(each, speed=len(listed) - n) for n, each in enumerate(listed)]
    return engine.start(
        Setup(rules, tuple(listed[: len(heroes)]), tuple(listed[len(heroes) :]), **rest), seed
    )


classic, duel, quest = (partial(battle, rules) for rules in ("classic", "duel", "quest"))


def after(state, *actions, roll=100):
    for action in actions:
        state, _ = engine.play(state, action, roll)
    return state


def finished(match, policy="greedy"):
    """Play a match to its end at the headless pace."""
    player = make_policy(policy)
    while not match.state.outcome:
        if match.awaits_player:
            match.play(player.choose(match.state))
            match.elapse(engine.PACE_MS[engine.Side.HEROES], engine.Side.HEROES)
        else:
            match.advance()
    return match
