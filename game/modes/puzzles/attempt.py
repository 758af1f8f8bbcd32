"""One puzzle being played. There is no clock, and any choice can be taken back."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.engine import Action, Event, Refusal, Refused, State, refusal
from game.engine.thinking import Thinking
from game.review.puzzles.rounds import Round
from game.review.puzzles.solver import Choice, Line, Solver, TooBig, shown_step
from game.text import puzzles as words
from game.text.translate import _


class Puzzle(NamedTuple):
    """Its words are in the player's language."""

    id: str
    title: str
    start: Round
    brief: str = ""  # told from the start
    idea: str = ""  # the first hint
    why: str = ""  # told once it is solved


class Result(Enum):
    SOLVED = auto()
    LUCKY = auto()  # it reaches the goal on some rolls only
    FAILED = auto()


class Verdict(NamedTuple):
    result: Result
    title: str
    text: str


class Clue(NamedTuple):
    text: str
    action: Action | None = None  # given by the last step, for a cursor to point to


class Attempt:
    """While `open`, call `play`; then ask for the `verdict`. The dice shown are always the highest."""

    def __init__(
        self,
        puzzle: Puzzle,
        on_solved: Callable[[int], object] = lambda hints: None,
        on_hint: Callable[[int], object] = lambda hints: None,
        hints: int = 0,
    ) -> None:
        self.puzzle = puzzle
        self.now = puzzle.start
        self.line: Line = ()
        self.turns: list[list[Event]] = []  # all that has happened, a turn at a time
        self._on_solved, self._on_hint = on_solved, on_hint
        self._hints = hints  # those of earlier visits too
        self._before: list[tuple[Round, int]] = []  # at each choice: the round, and how many turns led to it
        self._clues: set[Clue] = set()

    @property
    def state(self) -> State:
        return self.now.state

    @property
    def open(self) -> bool:
        return self.now.reached is None

    def play(self, action: Action) -> list[list[Event]]:
        """A hero's turn, and the foes' that follow it. Raises `Refused`, having changed nothing."""
        if reason := refusal(self.state, action) if self.open else Refusal.OVER:
            raise Refused(reason)
        self._before.append((self.now, first := len(self.turns)))
        self.line += (Choice(self.state.actor.id, action),)
        step = shown_step(self.now, action)
        while True:
            self.now = step.after
            self.turns.append(step.events)
            if self.now.heroes_move or not self.open:
                return self.turns[first:]
            step = shown_step(self.now)

    def steps(self) -> list[tuple[State, Action]]:
        """Each choice so far, with the state that it was made in."""
        return [
            (now.state, choice.action) for (now, _turns), choice in zip(self._before, self.line, strict=True)
        ]

    def undo(self) -> bool:
        """Take the last choice back. Returns whether there was one."""
        if not self._before:
            return False
        self.now, turns = self._before.pop()
        self.line, self.turns = self.line[:-1], self.turns[:turns]
        return True

    def restart(self) -> None:
        while self.undo():
            pass

    def verdict(self) -> Thinking[Verdict]:
        """Of a line that has been played out. A solution is recorded."""
        start, end, line = self.puzzle.start, self.now, self.line
        solver = Solver(start)
        try:
            if not end.reached:
                missed = words.shortfall(start.goal, start.state, end.state)
                if solver.on_lowest_rolls(line).reached:
                    return Verdict(Result.LUCKY, _("Too risky"), words.only_on_low_rolls(missed))
                return Verdict(Result.FAILED, _("Not yet"), missed)
            if upset := (yield from solver.upset(line)):
                missed = words.shortfall(start.goal, start.state, upset.state)
                return Verdict(Result.LUCKY, _("Only by luck"), words.not_on_other_rolls(missed))
        except TooBig:
            return Verdict(Result.FAILED, _("Not yet"), _("It is too big to prove."))
        self._on_solved(self._hints)
        return Verdict(Result.SOLVED, _("Solved!"), self.puzzle.why or _("That works on every roll."))

    def hint(self) -> Thinking[Clue]:
        """One step further than the last: the idea, then the actor's move, then its target."""
        state, line = self.state, self.line
        steps = [Clue(self.puzzle.idea)] if self.puzzle.idea else []
        if not self._clues.issuperset(steps):
            return self._given(steps[0])
        try:
            solution = yield from Solver(self.puzzle.start).solution(line)
        except TooBig:
            return Clue(_("It is too big to prove."))
        if solution is None:
            return self._given(Clue(words.dead_end(bool(line))))
        action = solution[len(line)].action
        whole = Clue(words.whole_hint(state, action), action)
        steps = [Clue(words.move_hint(state, action))] if _leaves_a_target_open(state, action) else []
        return self._given(next((step for step in steps if step not in self._clues), whole))

    def _given(self, clue: Clue) -> Clue:
        if clue not in self._clues:
            self._clues.add(clue)
            self._hints += 1
            self._on_hint(self._hints)
        return clue


def _leaves_a_target_open(state: State, action: Action) -> bool:
    command = state.actor.command(action)
    others = [other for _place, other in (command.choices if command else ()) if other != action]
    return any(not refusal(state, other) for other in others)
