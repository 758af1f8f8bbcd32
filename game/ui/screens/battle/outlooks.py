"""What the foes will do, worked out a slice of each tick before it is needed.

One outlook can take longer than two frames, and the forecast of Defend needs two.
"""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from game import engine
from game.engine import Defend, State
from game.engine.outlook import Outlook, foresee
from game.engine.preview import aftermath
from game.engine.thinking import Task
from game.ui.timing import work_on

_KEPT = 12  # a turn asks for one to each action at most, and seldom for more than two


class Outlooks:
    def __init__(self) -> None:
        self._tasks: deque[tuple[State, Task[Outlook]]] = deque(maxlen=_KEPT)
        self._expected: Task[Outlook] | None = None
        self._work: Iterator[None] = iter(())

    def work_towards(self, state: State) -> None:
        """A slice of the work for the next turn to be shown. Call it once a tick."""
        if engine.unannounced(state):
            return
        if (task := self._task(state)) is not self._expected:
            self._expected, self._work = task, self._ahead_of(state)
        work_on(self._work)

    def has(self, state: State) -> bool:
        task = self._find(_timeless(state))
        return task is not None and task.done

    def of(self, state: State) -> Outlook:
        """Whatever is left to do is done at once."""
        return self._task(state).result()

    def _ahead_of(self, state: State) -> Iterator[None]:
        yield from self._task(state).steps()
        guard = Defend()
        if not engine.refusal(state, guard) and engine.intent(state, state.actor) in (None, guard):
            yield from self._task(aftermath(state, engine.forecast(state, guard))).steps()

    def _task(self, state: State) -> Task[Outlook]:
        state = _timeless(state)
        if (task := self._find(state)) is None:
            self._tasks.appendleft((state, task := Task(foresee(state))))
        return task

    def _find(self, state: State) -> Task[Outlook] | None:
        return next((task for known, task in self._tasks if known == state), None)


def _timeless(state: State) -> State:
    return replace(state, clock=(0, 0))
