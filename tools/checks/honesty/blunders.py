"""Blunders to plant in place of a good move. They know nothing of how the review judges."""

import itertools
from fractions import Fraction

from game import engine
from game.ai import make_policy
from game.engine import Action, Attack, Defend, Side, State, target_of
from game.engine.events import Triggered, TurnPassed
from game.engine.outlook import outlook
from game.engine.terms import Why


def ignored_blow(state: State, good: Action) -> Action | None:
    """An announced blow is sure to fell the hero and Defend is sure to stop that, yet they attack."""
    actor = state.actor

    def worst(when: State) -> Fraction | int:
        # A blow that is only being wound up leaves the hero another turn in which to defend.
        threats = [threat for threat in outlook(when).threats.values() if not threat.delayed]
        impacts = [each for threat in threats for each in threat.impacts]
        return max((each.knocks_out for each in impacts if each.before.id == actor.id), default=0)

    if good != Defend() or not state.rules.has_intents or worst(state) < 1:
        return None
    guarded, _ = engine.play(state, good, state.rules.die[0])
    return make_policy("basic").choose(state) if worst(guarded) == 0 else None


def missed_kill(state: State, good: Action) -> Action | None:
    """The good move is sure to fell the foe who acts next, and the hero defends instead."""
    foe = state.upcoming()[1]
    impacts = engine.forecast(state, good).impacts
    kills = foe.side is Side.ENEMIES and any(i.before.id == foe.id and i.knocks_out == 1 for i in impacts)
    return Defend() if kills and not foe.staggered else None


def friendly_fire(state: State, good: Action) -> Action | None:
    """The hero attacks the ally with the least HP, where the rules allow it."""
    allies = [unit for unit in state.side(Side.HEROES) if unit.alive and unit.id != state.actor.id]
    attack = Attack(min(allies, key=lambda unit: unit.hp).id) if allies else None
    return attack if attack and not engine.refusal(state, attack) else None


def idle_turn(state: State, good: Action) -> Action | None:
    """Already on guard, the hero defends again instead of dealing damage, and no trait pays for it."""
    if not state.actor.guard or not any(impact.damage for impact in engine.forecast(state, good).impacts):
        return None
    _, events = engine.play(state, Defend(), state.rules.die[0])
    own_turn = itertools.takewhile(lambda event: not isinstance(event, TurnPassed), events)
    return None if any(isinstance(event, Triggered) for event in own_turn) else Defend()


def wrong_element(state: State, good: Action) -> Action | None:
    """The good move strikes a foe's weakness, and the hero instead casts one that the same foe resists.

    In a duel that can be right if its element softens the reply, so there it must not.
    """

    def reply(action: Action) -> int:
        after, _ = engine.play(state, action, state.rules.die[0])
        threat = None if state.rules.has_intents else engine.threat(after, after.actor)
        return sum(each.damage[1] for each in threat.impacts if each.damage) if threat else 0

    def factor(action: Action) -> int:
        hits = [each for each in engine.forecast(state, action).impacts if each.damage]
        return dict(hits[0].factors).get(Why.ELEMENT, 100) if len(hits) == 1 else 100

    if factor(good) <= 100:
        return None
    others = (action for action in engine.actions(state) if target_of(action) == target_of(good))
    return next((action for action in others if factor(action) < 100 and reply(action) >= reply(good)), None)


# Each with the rule sets that leave room for it.
BLUNDERS = {
    ignored_blow: ("quest",),
    missed_kill: ("quest", "classic", "duel"),
    wrong_element: ("quest", "duel"),
    friendly_fire: ("classic",),
    idle_turn: ("quest", "duel"),
}
