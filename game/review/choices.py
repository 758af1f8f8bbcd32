"""Finding the choices that cost most.

Every choice gets a quick look. The suspects are then tried again on fresh dice, so that one which merely
looked bad by chance is cleared, and the worst are played to the end to put a price on them.
"""

import math
import statistics
from collections.abc import Sequence

from msgspec import Struct

from game import engine
from game.ai import Thinking, hint
from game.ai.lookahead import candidates
from game.engine import Action, Defend, Side, State
from game.review.moments import Moment
from game.review.rehearsal import Rehearsal, credit
from game.review.steady import sign_of, worth

# In bars of HP; anything less is a matter of taste. A duel is decided by much less than a party's battle.
_SMALLEST_LOSS, _SMALLEST_DUEL_LOSS = 0.12, 0.07
_TURN_SPARED = 0.06  # by winning before the rounds are up
_ROUNDS, _DUEL_ROUNDS = 2, 3
_RIVALS = 3
# Each stage has runs of its own, so that no estimate is made on the dice that singled the choice out.
_GLANCE_RUNS = range(1000, 1003)
_PICK_RUNS = range(2000, 2006)
_TRIALS = (range(3000, 3020), range(3020, 3070))  # the second only if the first leaves it open
_PRICE_RUNS = range(4000, 4048)
_FEWEST_PRICE_RUNS, _PRICE_NODES = 12, 5000
_SURE = 2.5  # standard errors
_FAIRLY_SURE = 2.0
_SMALLEST_CHANCE = 0.05


class Suspect(Struct, frozen=True):
    moment: Moment
    better: Action
    loss: float  # in bars of HP, a few rounds on


class Price(Struct, frozen=True):
    """What a choice cost by the end of the battle. A figure that could be noise is left at 0."""

    chances: tuple[float, float]  # of the chooser's side: with the better move, and with the one played
    chance: float
    damage: float
    ms: float


def glance(rehearsal: Rehearsal, moment: Moment) -> Thinking[Suspect]:
    """The most promising other move, and a rough idea of what passing it over lost."""
    state, played = moment.before, moment.action
    ranked = rehearsal.steady.rank(state)
    # One turn ahead, Defend never looks like much.
    rivals = ranked[:_RIVALS] + [action for action in ranked if isinstance(action, Defend)]
    values = yield from _values(rehearsal, state, [played, *rivals], _GLANCE_RUNS)
    best = max(values, key=values.__getitem__)
    return Suspect(moment, best, values[best] - values[played])


def confirm(rehearsal: Rehearsal, suspect: Suspect) -> Thinking[Suspect | None]:
    """None unless the loss is both large and beyond doubt. What the Hint key advises is never faulted."""
    state, played = suspect.moment.before, suspect.moment.action
    advised = (yield from hint(state)).action
    if advised == played:
        return None
    values = yield from _values(rehearsal, state, [advised, suspect.better], _PICK_RUNS)
    better = (
        suspect.better if values[suspect.better] > values[advised] + _smallest_loss(state) / 3 else advised
    )
    losses = []
    for runs in _TRIALS:
        for run in runs:
            ours = yield from _value(rehearsal, state, better, run)
            losses.append(ours - (yield from _value(rehearsal, state, played, run)))
        if statistics.fmean(losses) < _smallest_loss(state):
            break
        if loss := _beyond_noise(losses, _SURE):
            return Suspect(suspect.moment, better, loss)
    return None


def price(rehearsal: Rehearsal, suspect: Suspect) -> Thinking[Price | None]:
    """None if, in the long run, the move played turns out the likelier to win after all."""
    state, budget = suspect.moment.before, rehearsal.nodes + _PRICE_NODES
    ends: list[tuple[State, State]] = []
    for run in _PRICE_RUNS:
        if len(ends) >= _FEWEST_PRICE_RUNS and rehearsal.nodes > budget:
            break
        better = yield from rehearsal.play(state, run, suspect.better)
        ends.append((better, (yield from rehearsal.play(state, run, suspect.moment.action))))
    ours = state.actor.side is Side.HEROES
    credits = [[credit(state, end) if ours else 1 - credit(state, end) for end in pair] for pair in ends]
    chance = _beyond_noise([better - played for better, played in credits], _FAIRLY_SURE)
    if chance <= -_SMALLEST_CHANCE:
        return None
    damage = _beyond_noise([played.damage_taken - better.damage_taken for better, played in ends], _SURE)
    ms = _beyond_noise([played.elapsed_ms - better.elapsed_ms for better, played in ends], _SURE)
    with_better, with_played = (statistics.fmean(column) for column in zip(*credits, strict=True))
    return Price(
        (with_better, with_played),
        chance if chance >= _SMALLEST_CHANCE else 0,
        max(0, damage) if ours else 0,
        max(0, ms),
    )


def worst(suspects: Sequence[Suspect], most: int) -> list[Suspect]:
    worrying = [each for each in suspects if each.loss >= _smallest_loss(each.moment.before) / 2]
    return sorted(worrying, key=lambda suspect: -suspect.loss)[:most]


def is_choice(moment: Moment) -> bool:
    """Whether the actor could have done something else, and today's rules allow what they did."""
    state = moment.before
    return not engine.refusal(state, moment.action) and bool(set(candidates(state)) - {moment.action})


def _smallest_loss(state: State) -> float:
    return _SMALLEST_LOSS if state.rules.has_intents else _SMALLEST_DUEL_LOSS


def _values(
    rehearsal: Rehearsal, state: State, actions: Sequence[Action], runs: range
) -> Thinking[dict[Action, float]]:
    values = dict.fromkeys(actions, 0.0)
    for action in values:
        for run in runs:
            values[action] += (yield from _value(rehearsal, state, action, run)) / len(runs)
    return values


def _value(rehearsal: Rehearsal, state: State, action: Action, run: int) -> Thinking[float]:
    rounds = _ROUNDS if state.rules.has_intents else _DUEL_ROUNDS
    end, side = (yield from rehearsal.play(state, run, action, rounds)), state.actor.side
    value = sign_of(side) * worth(end)
    if end.outcome and end.outcome.winner is side:
        value += _TURN_SPARED * max(0, rounds * len(state.upcoming()) - (end.turn - state.turn))
    return value


def _beyond_noise(differences: Sequence[float], errors: float) -> float:
    """Their mean, or 0 if that is within so many standard errors of 0."""
    mean = statistics.fmean(differences)
    variance = sum((each - mean) ** 2 for each in differences) / (len(differences) - 1)
    return mean if abs(mean) > errors * math.sqrt(variance / len(differences)) else 0.0
