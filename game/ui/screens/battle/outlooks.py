"""What the foes will do, and what each choice would, worked out a slice of each tick before it is needed.

One outlook can take longer than two frames, and the forecast of Defend as long as two of them.
"""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from game import engine
from game.engine import Action, Forecast, State
from game.engine.forecast import forecasting
from game.engine.guarding import Guarding, raises_guard, weigh_guard
from game.engine.outlook import Outlook, foresee
from game.engine.preview import Preview, aftermath, preview
from game.engine.thinking import Task
from game.ui.timing import work_on

_KEPT = 16  # states: the turns on stage and next, and what may follow each
_MOST_REPLIES = 8  # worked out ahead; a duel has fewer actions, and the Arena too many to try them all


class _Turn:
    """All that may be asked about one state. Nothing is worked out until it is wanted."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.outlook, self.guard = Task(foresee(state)), Task(weigh_guard(state))
        self.previews: dict[Action, Preview] = {}
        self._forecasts: dict[Action, Task[Forecast]] = {}

    def forecast(self, action: Action) -> Task[Forecast]:
        if action not in self._forecasts:
            self._forecasts[action] = Task(forecasting(self.state, action))
        return self._forecasts[action]


class Outlooks:
    def __init__(self) -> None:
        self._turns: deque[_Turn] = deque(maxlen=_KEPT)
        self._expected: _Turn | None = None
        self._work: Iterator[None] = iter(())

    def work_towards(self, state: State) -> None:
        """A slice of the work for the next turn to be shown. Call it once a tick."""
        if engine.unannounced(state):
            return
        if (turn := self._turn(state)) is self._expected:
            work_on(self._work)
        else:  # the frame in which the turn changes has enough to do
            self._expected, self._work = turn, self._ahead_of(turn)
            for past in [each for each in self._turns if each.state.turn < state.turn - 1]:
                self._turns.remove(past)

    def has(self, state: State) -> bool:
        turn = self._find(state)
        return turn is not None and turn.outlook.done

    def of(self, state: State) -> Outlook:
        """Here and below, whatever is left to do is done at once."""
        return self._turn(state).outlook.result()

    def forecast(self, state: State, action: Action) -> Forecast:
        if reason := engine.refusal(state, action):  # a task can only fail once
            raise engine.Refused(reason)
        return self._turn(state).forecast(action).result()

    def preview(self, state: State, action: Action) -> Preview:
        turn = self._turn(state)
        if action not in turn.previews:
            turn.previews[action] = preview(turn.state, action, self.of, self._guarding, self.forecast)
        return turn.previews[action]

    def _guarding(self, state: State) -> Guarding:
        return self._turn(state).guard.result()

    def _find(self, state: State) -> _Turn | None:
        """Whatever its clock says."""
        state = replace(state, clock=(0, 0))
        return next((turn for turn in self._turns if turn.state == state), None)

    def _turn(self, state: State) -> _Turn:
        if (turn := self._find(state)) is None:
            self._turns.appendleft(turn := _Turn(replace(state, clock=(0, 0))))
        return turn

    def _ahead_of(self, turn: _Turn) -> Iterator[None]:
        state = turn.state
        yield from turn.outlook.steps()
        if state.outcome:
            return
        bound = engine.intent(state, state.actor)
        for number, action in enumerate([bound] if bound else engine.actions(state)):
            expected = yield from turn.forecast(action).steps()
            if guards := raises_guard(state, expected):
                yield from turn.guard.steps()
            if guards or (not state.rules.has_intents and number < _MOST_REPLIES):
                yield from self._turn(aftermath(state, expected)).outlook.steps()
