"""The chance to win from a position, and the positions that the graph shows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from game import engine
from game.ai import Thinking
from game.engine import CLOCK_MS, Side, State
from game.match import Record
from game.review.moments import Moment, moments_of
from game.review.rehearsal import Rehearsal, is_player

FEWEST_RUNS, _MOST_RUNS = 24, 80
_WORK, _MOST_WORK = 45_000, 110_000
_MOST_POINTS = 60
_EXACT_TURNS = 3  # a run this short was all but forced, so it counts as it ended


class Doubt(NamedTuple):
    """How far a run's result is to be trusted, in shares of HP."""

    spread: float  # of a real result about it, by the root of the turns to go
    slippage: float  # that real play gives away on each of those turns, against steady play


# Fitted with `tools.checks.honesty --fit`. They go by a rule set's format, so a new one has some too.
_WITH_TRAITS, _ONE_ON_ONE, _PLAIN = Doubt(0.065, -0.014), Doubt(0.04, 0.012), Doubt(0.065, 0.012)


class Estimate(Struct, frozen=True):
    """A position, and how the battle goes on average from there under steady play."""

    entry: int  # how many of the record's entries lead to it
    state: State
    chance: float  # the heroes'
    damage: float  # taken by the end
    ms: float  # on the clock at the end


Figures = tuple[float, float, float]  # an estimate's last three fields: all that a process sends back


def positions(record: Record) -> list[tuple[int, State]]:
    """The start, the player's turns, the foes' on which the dice could fell a hero, and the end."""
    moments = moments_of(record)
    shown = [each for each in moments if each is moments[0] or is_player(each.before) or _is_perilous(each)]
    starts = [(each.entry, each.before) for each in shown[:: len(shown) // _MOST_POINTS + 1]]
    return [*starts, (len(record.entries), record.last_state())]


class Grapher:
    """The figures of each position. It is apart from the choices, so that another process can do it."""

    def __init__(self, record: Record) -> None:
        self.progress = 0.0
        self._record = record

    def graph(self) -> Thinking[list[Figures]]:
        rehearsal, states = Rehearsal(self._record), [state for _, state in positions(self._record)]
        ends: list[list[State]] = [[] for _ in states]
        for run in range(_MOST_RUNS):
            for state, reached in zip(states, ends, strict=True):
                reached.append((yield from rehearsal.play(state, run)))
            work, runs = rehearsal.work, run + 1
            self.progress = min(
                1.0, max(min(work / _WORK, runs / FEWEST_RUNS), runs / _MOST_RUNS, work / _MOST_WORK)
            )
            if self.progress == 1:
                break
        return [_figures(state, reached) for state, reached in zip(states, ends, strict=True)]


def doubt_under(state: State) -> Doubt:
    rules = state.rules
    return _WITH_TRAITS if rules.has_traits else _PLAIN if rules.has_intents else _ONE_ON_ONE


class Result(NamedTuple):
    """What is kept of a run."""

    won: bool | None  # None if it was cut short
    lead: float
    turns: int


def result_of(start: State, end: State) -> Result:
    return Result(end.outcome.victory if end.outcome else None, margin(end), end.turn - start.turn)


def credit(start: State, end: State) -> float:
    doubt = doubt_under(start)
    # Between two people, neither side's play is the weaker.
    return doubted(result_of(start, end), Doubt(doubt.spread, 0) if start.setup.versus else doubt)


def doubted(result: Result, doubt: Doubt) -> float:
    """How much of a win a run counts for: a narrow result, far ahead, could have gone either way."""
    if result.won is not None and result.turns <= _EXACT_TURNS:
        return float(result.won)
    turns = max(1, result.turns - _EXACT_TURNS)
    lead = result.lead - doubt.slippage * turns
    return (1 + math.tanh(lead / (doubt.spread * math.sqrt(turns)) / 2)) / 2


def margin(end: State) -> float:
    """From -1 to 1: the share of HP that the winners have left, or of the clock if that was closer."""
    ours, theirs = (_share(end.side(side)) for side in (Side.HEROES, Side.ENEMIES))
    if end.outcome is None:
        return ours - theirs
    if not end.outcome.victory:
        return -theirs
    if end.remaining_ms is None or end.setup.versus:
        return ours
    return min(ours, 2 * end.remaining_ms / CLOCK_MS)


def _is_perilous(moment: Moment) -> bool:
    if engine.refusal(moment.before, moment.action):  # the record was made under other rules
        return False
    expected = engine.forecast(moment.before, moment.action)
    return not expected.delayed and any(
        0 < impact.knocks_out < 1 and impact.before.side is Side.HEROES for impact in expected.impacts
    )


def _figures(state: State, ends: Sequence[State]) -> Figures:
    return (
        sum(credit(state, end) for end in ends) / len(ends),
        sum(end.damage_taken for end in ends) / len(ends),
        sum(end.elapsed_ms for end in ends) / len(ends),
    )


def _share(units: Sequence[engine.Unit]) -> float:
    return sum(unit.hp for unit in units) / max(1, sum(unit.max_hp for unit in units))
