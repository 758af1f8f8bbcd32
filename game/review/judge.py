"""Grading a choice.

Two opinions must agree before a move is faulted: Hint's search, and steady play after each move on the same
fresh dice. Either alone has blind spots. A certain fault lowers the proof that is asked for.
"""

import math
import statistics
from collections.abc import Sequence

from game import engine
from game.ai import Search, Thinking
from game.ai.hints import advised
from game.ai.lookahead import candidates
from game.engine import Action, Defend, Side, State
from game.engine.choices import move_name
from game.review.chances import credit
from game.review.faults import Fault, Flaw, faults_of
from game.review.grades import WINNABLE, Choice, Grade, Price
from game.review.moments import Moment
from game.review.rehearsal import Rehearsal
from game.review.steady import sign_of, worth

# In bars of HP, for a slip, a mistake and a blunder. A duel is decided by much less than a party's battle.
_LOSSES, _DUEL_LOSSES = (0.14, 0.5, 1.3), (0.035, 0.12, 0.4)
_CHANCES = (0.04, 0.1, 0.25)
_TELLING_CHANCE, _TELLING_MS = 0.08, 8000  # with no certain fault, a move must cost so much, or some HP
_AS_GOOD = 0.15  # of a slip
_TURN_SPARED = 0.06  # by winning before the rounds are up
_ROUNDS, _DUEL_ROUNDS = 2, 3
# Each stage has runs of its own, so that no estimate is made on the dice that singled the move out.
_PICK_RUNS, _TRIAL_RUNS, _PRICE_RUNS = range(2000, 2003), range(3000, 3040), range(4000, 4064)
_FEWEST_TRIALS, _FEWEST_PRICE_RUNS = 6, 10
_SURE, _FAIRLY_SURE = 2.5, 2.0  # standard errors
_FEWEST_NODES = 200
_GRAVE = (
    Flaw.MISSED_WIN,
    Flaw.LEFT_TO_FALL,
    Flaw.HIT_AN_ALLY,
    Flaw.ALREADY_ON_GUARD,
)  # need no playout's proof
_PLAUSIBLE, _APPEAL_NODES, _APPEAL_ROUNDS = 3, 4, 8  # places in Hint's ranking; times its nodes


def is_choice(moment: Moment) -> bool:
    """Whether the actor could have done something else, and today's rules allow what they did."""
    state = moment.before
    return not engine.refusal(state, moment.action) and bool(set(candidates(state)) - {moment.action})


class Judge:
    """One choice. `work` is about how much it may spend on each question."""

    def __init__(self, rehearsal: Rehearsal, moment: Moment, work: int) -> None:
        self._rehearsal, self.moment, self._work = rehearsal, moment, work
        self._state, self._played = moment.before, moment.action
        self._losses = _LOSSES if self._state.rules.has_intents else _DUEL_LOSSES
        self._rounds = _ROUNDS if self._state.rules.has_intents else _DUEL_ROUNDS
        self._search = Search()
        self._search.nodes = max(_FEWEST_NODES, min(self._search.nodes, work))
        self._ranked: list[Action] = []

    def grade(self) -> Thinking[Choice]:
        state, played = self._state, self._played
        self._ranked = yield from self._search.rank(state, state.actor)
        self._rehearsal.charge(self._search.nodes)
        if engine.forecast(state, played).wins == 1:
            return Choice(self.moment, Grade.BEST)
        if played == advised(state, self._ranked):
            return (yield from self._praise())
        better, faults = yield from self._rival()
        losses, spoilt = yield from self._trials(better, played)
        loss, slip = statistics.fmean(losses), self._losses[0]
        doubtful = loss < slip or not _beyond_noise(losses, _SURE)
        grave = any(fault.flaw in _GRAVE for fault in faults)
        if not spoilt or (doubtful and not faults) or (loss < 0 and not grave):
            return Choice(self.moment, Grade.BEST if loss <= _AS_GOOD * slip and not faults else Grade.GOOD)
        if not (faults or (yield from self._search_agrees(better))):
            return Choice(self.moment, Grade.GOOD)
        return (yield from self._faulted(better, loss, faults))

    def reconsider(self, choice: Choice) -> Thinking[Choice]:
        """For a move before a steep fall of the graph, whose harm may lie beyond a few rounds."""
        state, steady = self._state, self._rehearsal.steady
        if choice.faulted or self._played == (hinted := advised(state, self._ranked)):
            return choice
        for better in dict.fromkeys([hinted, steady.rank(state)[0]]):
            if better != self._played and (price := (yield from self._price(better))).chance >= _CHANCES[1]:
                faults = faults_of(state, self._played, better)
                if faults or (yield from self._search_agrees(better, 0)):
                    return Choice(
                        self.moment, self._grade_of(0, price), better, self._losses[0], faults, price
                    )
        return choice

    def _praise(self) -> Thinking[Choice]:
        """It was the only move if even the next best, of another kind, was a mistake."""
        others = [action for action in self._ranked if move_name(action) != move_name(self._played)]
        only = False
        if others and (yield from self._gap(self._played, others[0])) >= self._losses[1]:
            only = True
            for other in dict.fromkeys(
                [others[0], *[a for a in self._rehearsal.steady.rank(self._state) if a in others][:2]]
            ):
                losses, spoilt = yield from self._trials(self._played, other)
                only = only and spoilt and _beyond_noise(losses, _SURE) >= self._losses[1]
        return Choice(self.moment, Grade.BEST, only_move=only)

    def _rival(self) -> Thinking[tuple[Action, tuple[Fault, ...]]]:
        """Hint's move, unless another shows up a graver fault or clearly does better."""
        state, played = self._state, self._played
        hinted = advised(state, self._ranked)
        # One turn ahead, Defend never looks like much.
        further = [self._rehearsal.steady.rank(state)[0], *(a for a in self._ranked[:3]), Defend()]
        ahead = self._ranked[: self._ranked.index(played)] if played in self._ranked else self._ranked
        rivals = list(dict.fromkeys([hinted, *(action for action in further if action in ahead)]))
        faults = {}
        for rival in rivals:
            faults[rival] = faults_of(state, played, rival)
            yield
        if faulting := [rival for rival in rivals if faults[rival]]:
            best = min(faulting, key=lambda rival: faults[rival][0].flaw.value)
            return best, faults[best]
        values = dict.fromkeys(rivals[:2], 0.0)
        for rival in values if len(values) > 1 else ():
            for run in _PICK_RUNS:
                values[rival] += (yield from self._value(rival, run))[0] / len(_PICK_RUNS)
        values[hinted] += self._losses[0] / 2
        return max(values, key=values.__getitem__), ()

    def _trials(self, better: Action, played: Action) -> Thinking[tuple[list[float], bool]]:
        """What `played` lost on each run, and whether that spoilt anything.

        A move that always wins within the rounds spoils nothing, unless the other does too, and no later.
        """
        losses, slip, budget = list[float](), self._losses[0], self._rehearsal.work + self._work
        wins: list[tuple[float, float]] = []
        for run in _TRIAL_RUNS:
            (ours, our_win), (theirs, their_win) = (
                (yield from self._value(better, run)),
                (yield from self._value(played, run)),
            )
            losses.append(ours - theirs)
            wins.append((our_win, their_win))
            if len(losses) >= _FEWEST_TRIALS:
                mean, error = statistics.fmean(losses), _error(losses)
                if mean + error < slip or mean - 2 * _SURE * error > slip or self._rehearsal.work > budget:
                    break
        soonest, taken = (sum(column) for column in zip(*wins, strict=True))
        return losses, taken == math.inf or soonest <= taken

    def _value(self, action: Action, run: int) -> Thinking[tuple[float, float]]:
        """Its worth a few rounds on, and the turn by which it had won, if it had."""
        state = self._state
        end, side = (yield from self._rehearsal.play(state, run, action, self._rounds)), state.actor.side
        value = sign_of(side) * worth(end)
        if not (end.outcome and end.outcome.winner is side):
            return value, math.inf
        spared = max(0, self._rounds * len(state.upcoming()) - (end.turn - state.turn))
        return value + _TURN_SPARED * spared, end.turn

    def _gap(self, better: Action, other: Action) -> Thinking[float]:
        self._rehearsal.charge(200)
        first = yield from self._search.value(self._state, better)
        return first - (yield from self._search.value(self._state, other))

    def _search_agrees(self, better: Action, share: float = 0.5) -> Thinking[bool]:
        return (yield from self._gap(better, self._played)) > share * self._losses[0]

    def _faulted(self, better: Action, loss: float, faults: tuple[Fault, ...]) -> Thinking[Choice]:
        price = yield from self._price(better)
        costly = price.chance >= _TELLING_CHANCE or price.damage or price.ms >= _TELLING_MS
        # In the long run, the move played may be the likelier to win after all.
        if price.chance < 0 or not (faults or costly):
            return Choice(self.moment, Grade.GOOD)
        if self._played in self._ranked[:_PLAUSIBLE] and (yield from self._wins_appeal()):
            return Choice(self.moment, Grade.GOOD)
        return Choice(self.moment, self._grade_of(loss, price), better, loss, faults, price)

    def _wins_appeal(self) -> Thinking[bool]:
        """Whether a much deeper search plays it. That is dear, so it is asked only of a plausible move."""
        deeper = Search(0, _APPEAL_NODES * self._search.nodes, _APPEAL_ROUNDS)
        return (yield from deeper.think(self._state, self._state.actor)) == self._played

    def _grade_of(self, loss: float, price: Price) -> Grade:
        if price.chances[0] < WINNABLE:  # little was left to lose
            return Grade.SLIP
        steps = sum(
            loss >= least or price.chance >= chance
            for least, chance in zip(self._losses, _CHANCES, strict=True)
        )
        return Grade(Grade.GOOD + max(1, steps))

    def _price(self, better: Action) -> Thinking[Price]:
        state, rehearsal = self._state, self._rehearsal
        ends: list[tuple[State, State]] = []
        budget = rehearsal.work + self._work
        for run in _PRICE_RUNS:
            if len(ends) >= _FEWEST_PRICE_RUNS and rehearsal.work > budget:
                break
            ends.append(
                (
                    (yield from rehearsal.play(state, run, better)),
                    (yield from rehearsal.play(state, run, self._played)),
                )
            )
        ours = state.actor.side is Side.HEROES
        credits = [[credit(state, end) if ours else 1 - credit(state, end) for end in pair] for pair in ends]
        chance = _beyond_noise([better - played for better, played in credits], _FAIRLY_SURE)
        damage = _beyond_noise([played.damage_taken - better.damage_taken for better, played in ends], _SURE)
        ms = _beyond_noise([played.elapsed_ms - better.elapsed_ms for better, played in ends], _SURE)
        with_better, with_played = (statistics.fmean(column) for column in zip(*credits, strict=True))
        won = all(end.won for pair in ends for end in pair)  # a defeat is quick, and ends the damage too
        return Price(
            (with_better, with_played),
            chance if abs(chance) >= _CHANCES[0] else 0,
            max(0, damage) if ours and won else 0,
            max(0, ms) if won else 0,
        )


def _error(differences: Sequence[float]) -> float:
    mean = statistics.fmean(differences)
    return math.sqrt(
        sum((each - mean) ** 2 for each in differences) / (len(differences) - 1) / len(differences)
    )


def _beyond_noise(differences: Sequence[float], errors: float) -> float:
    """Their mean, or 0 if that is within so many standard errors of 0."""
    mean = statistics.fmean(differences)
    return mean if abs(mean) > errors * _error(differences) else 0.0
