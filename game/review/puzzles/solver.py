"""Every way to play a round, on every roll.

A **line** is one choice for each hero who gets a turn before the round is settled. Lines are listed as the
round goes on the highest rolls, which is how a puzzle is shown. A **solution** is a line that reaches the
goal however the dice fall. On other dice, a hero defends if the line has no legal choice for them.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.ai.simple import Greedy
from game.engine import Action, Defend, Side, actions, refusal
from game.engine.thinking import Thinking
from game.review.puzzles.rounds import Round, Step, take_step

# The limits of work. The first is the product of the heroes' menus, so it is known before any is tried.
MOST_LINES = 50_000
MOST_EVENTS = 1_000_000


class TooBig(Exception):
    """The round has more lines or events than the limits."""


class Choice(NamedTuple):
    hero: str
    action: Action


Line = tuple[Choice, ...]


class Proof(NamedTuple):
    lines: int
    solutions: tuple[Line, ...]
    greedy_solves: bool


def shown_step(before: Round, action: Action | None = None) -> Step:
    """A turn on the highest roll: a hero's action, or what a foe is bound to."""
    return take_step(before, action or actions(before.state)[0], before.state.rules.die[-1])


class Solver:
    """Any method may raise `TooBig`. The limit on events is for all that one solver is asked."""

    def __init__(self, start: Round, most_events: int = MOST_EVENTS) -> None:
        self._start, self._events_left = start, most_events

    def prove(self) -> Thinking[Proof]:
        count, solutions = 0, []
        for line, end in self.lines():
            count += 1
            if end.reached and not (yield from self.upset(line)):
                solutions.append(line)
            yield
        return Proof(count, tuple(solutions), self.greedy_line() in solutions)

    def solution(self, begun: Line = ()) -> Thinking[Line | None]:
        """The first that begins with these choices, if there is any."""
        for line, end in self.lines(begun):
            if end.reached and not (yield from self.upset(line)):
                return line
            yield
        return None

    def lines(self, begun: Line = ()) -> Iterator[tuple[Line, Round]]:
        """Each that begins with these legal choices, and how it ends on the highest rolls."""
        state = self._start.state
        menus = [len(actions(state, unit)) for unit in state.side(Side.HEROES) if unit.hp]
        if math.prod(menus) > MOST_LINES:
            raise TooBig
        return self._lines(self._start, (), begun)

    def upset(self, line: Line) -> Thinking[Round | None]:
        """An ending in which the line misses the goal; None if it is a solution."""
        for end in self._endings(self._start, dict(line)):
            if not end.reached:
                return end
            yield
        return None

    def on_lowest_rolls(self, line: Line) -> Round:
        return next(self._endings(self._start, dict(line)))

    def greedy_line(self) -> Line:
        """What the `greedy` policy plays."""
        now, line, policy = self._start, [], Greedy()
        while now.reached is None:
            if now.heroes_move:
                line.append(Choice(now.state.actor.id, policy.choose(now.state)))
            now = self._counted(shown_step(now, line[-1].action if now.heroes_move else None)).after
        return tuple(line)

    def _lines(self, now: Round, line: Line, begun: Line) -> Iterator[tuple[Line, Round]]:
        while now.reached is None and not now.heroes_move:
            now = self._counted(shown_step(now)).after
        if now.reached is not None:
            yield line, now
            return
        hero = now.state.actor.id
        for action in [begun[len(line)].action] if len(line) < len(begun) else actions(now.state):
            after = self._counted(shown_step(now, action)).after
            yield from self._lines(after, (*line, Choice(hero, action)), begun)

    def _endings(self, now: Round, chosen: dict[str, Action]) -> Iterator[Round]:
        """On every roll, lowest first. A foe that has just been summoned may do anything."""
        if now.reached is not None:
            yield now
            return
        state = now.state
        if now.heroes_move:
            action = chosen.get(state.actor.id)
            open_to_it: list[Action] = [action if action and not refusal(state, action) else Defend()]
        else:
            open_to_it = actions(state)
        for action in open_to_it:
            last = None
            for roll in state.rules.die:
                step = self._counted(take_step(now, action, roll))
                if step.events != last:
                    yield from self._endings(step.after, chosen)
                if not step.rolled:
                    break
                last = step.events

    def _counted(self, step: Step) -> Step:
        self._events_left -= len(step.events)
        if self._events_left < 0:
            raise TooBig
        return step
