"""The player whom the review imagines going on from any position: sensible, and very quick to ask."""

from collections.abc import Hashable

from game.ai.evaluation import VICTORY, evaluate
from game.ai.lookahead import as_actor, candidates, outcomes
from game.ai.policy import Reflex
from game.engine import Action, Side, State, Unit, refusal, target_of

_SHORTLIST = 3
_DEFEAT = 1.0


def worth(state: State) -> float:
    """The heroes' position in bars of HP. Unlike `evaluate`, winning a turn sooner is no great prize."""
    if state.outcome is None:
        return evaluate(state)
    return evaluate(state) + (-VICTORY if state.outcome.victory else VICTORY - _DEFEAT)


def sign_of(side: Side) -> int:
    """What turns a value for the heroes into one for this side."""
    return 1 if side is Side.HEROES else -1


class Steady(Reflex):
    """Takes what looks best one turn ahead, counting in a dangerous blow or, in a duel, the best reply.

    Positions that look alike share a shortlist, so most turns try three actions instead of twenty.
    """

    def __init__(self) -> None:
        super().__init__()
        self.nodes = 0  # turns tried so far: the measure of work, the same on every machine
        self._shortlists: dict[Hashable, list[Action]] = {}

    def pick(self, state: State, unit: Unit) -> Action:
        menace = _menace(state)
        look = _look_of(state), menace and menace.id
        shortlist = [action for action in self._shortlists.get(look, ()) if not refusal(state, action)]
        if not shortlist:
            ranked = self.rank(state)
            self._shortlists[look] = ranked[: _SHORTLIST if state.rules.has_intents else 1]
            return ranked[0]
        if len(shortlist) == 1:
            return shortlist[0]
        return max(shortlist, key=lambda action: self._value(state, action, menace))

    def rank(self, state: State) -> list[Action]:
        """The actor's sensible actions, best first."""
        menace = _menace(state)
        return sorted(candidates(state), key=lambda action: -self._value(state, action, menace))

    def _value(self, state: State, action: Action, menace: Unit | None = None) -> float:
        """To the actor, once the menace has answered."""
        total, side = 0.0, state.actor.side
        for chance, after in outcomes(state, action, 1):
            self.nodes += 1
            if menace and not after.outcome and after[menace.id].alive:
                answering = as_actor(after, menace)
                total -= chance * max(self._value(answering, reply) for reply in candidates(answering))
            else:
                total += chance * sign_of(side) * evaluate(after)
        return total


def _menace(state: State) -> Unit | None:
    """The foe whose next move the actor cannot afford to ignore."""
    actor = state.units[state.active]
    for unit in state.units:
        if unit.hp and unit.side is not actor.side:
            if not state.rules.has_intents:
                return unit
            if unit.intent and (unit.wound_up or (_low(actor) and target_of(unit.intent) == actor.id)):
                return unit
    return None


def _low(unit: Unit) -> bool:
    return 5 * unit.hp <= 2 * unit.max_hp


def _look_of(state: State) -> Hashable:
    """What a glance takes in: who acts, with how much MP, and roughly how everyone stands."""
    if not state.rules.has_intents:
        return state.active, *[(min(unit.hp // 4, 8), unit.guard, unit.attuned) for unit in state.units]
    looks = [(unit.hp > 0) + (not _low(unit)) + 3 * unit.staggered for unit in state.units]
    return state.active, min(state.actor.mp // 8, 2), *looks
