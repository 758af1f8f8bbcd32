"""The policies that look no further than this turn."""

from game.ai.evaluation import swing
from game.ai.lookahead import as_actor, candidates, outcomes
from game.ai.policy import Policy, Reflex, Thinking
from game.engine import Action, Attack, State, Unit, actions

_ACTIONS_PER_SLICE = 12


class Random(Reflex):
    """Any legal action."""

    def pick(self, state: State, unit: Unit) -> Action:
        legal = actions(state, unit)
        return legal[self.luck(state, unit) % len(legal)]


class Basic(Reflex):
    """The plain attack on the first foe standing, as by pressing Enter alone."""

    def pick(self, state: State, unit: Unit) -> Action:
        return plain_attacks(state, unit)[0]


class Greedy(Policy):
    """The best expected change in HP, now. It knows nothing of chains, intents, statuses or costs."""

    def think(self, state: State, unit: Unit) -> Thinking[Action]:
        state = as_actor(state, unit)
        gains = {}
        for count, action in enumerate(candidates(state), 1):
            gains[action] = sum(
                chance * swing(state, after, unit.side) for chance, after in outcomes(state, action, 3)
            )
            if count % _ACTIONS_PER_SLICE == 0:
                yield
        most = max(gains.values())
        best = [action for action, gain in gains.items() if gain == most]
        return best[self.luck(state, unit) % len(best)]


def plain_attacks(state: State, unit: Unit) -> list[Action]:
    """Those on foes or, for a unit that has none, its last legal action: Defend, or what it is bound to."""
    legal = actions(state, unit)
    attacks: list[Action] = [
        action
        for action in legal
        if isinstance(action, Attack) and state[action.target].side is not unit.side
    ]
    return attacks or legal[-1:]
