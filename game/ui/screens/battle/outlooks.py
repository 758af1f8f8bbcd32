"""What the foes will do, worked out a slice of each tick before it is needed.

One outlook can take longer than two frames, and the forecast of Defend as long as two of them.
"""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from msgspec.structs import replace

from game import engine
from game.engine import Action, Defend, State
from game.engine.guarding import raises_guard, weigh_guard
from game.engine.outlook import Outlook, foresee
from game.engine.preview import Preview, aftermath, preview
from game.engine.thinking import Task, Thinking
from game.ui.timing import work_on

T = TypeVar("T")
_KEPT = 12  # a turn asks for one to each action at most, and seldom for more than two


class _Tasks(Generic[T]):
    """The latest few, by state, whatever its clock says."""

    def __init__(self, think: Callable[[State], Thinking[T]]) -> None:
        self._think = think
        self._kept: deque[tuple[State, Task[T]]] = deque(maxlen=_KEPT)

    def find(self, state: State) -> Task[T] | None:
        state = replace(state, clock=(0, 0))
        return next((task for known, task in self._kept if known == state), None)

    def task(self, state: State) -> Task[T]:
        if (task := self.find(state)) is None:
            state = replace(state, clock=(0, 0))
            self._kept.appendleft((state, task := Task(self._think(state))))
        return task

    def result(self, state: State) -> T:
        return self.task(state).result()


class Outlooks:
    def __init__(self) -> None:
        self._outlooks, self._guards = _Tasks(foresee), _Tasks(weigh_guard)
        self._expected: Task[Outlook] | None = None
        self._work: Iterator[None] = iter(())

    def work_towards(self, state: State) -> None:
        """A slice of the work for the next turn to be shown. Call it once a tick."""
        if engine.unannounced(state):
            return
        if (task := self._outlooks.task(state)) is not self._expected:
            self._expected, self._work = task, self._ahead_of(state)
        work_on(self._work)

    def has(self, state: State) -> bool:
        task = self._outlooks.find(state)
        return task is not None and task.done

    def of(self, state: State) -> Outlook:
        """Whatever is left to do is done at once."""
        return self._outlooks.result(state)

    def preview(self, state: State, action: Action) -> Preview:
        return preview(state, action, self.of, self._guards.result)

    def _ahead_of(self, state: State) -> Iterator[None]:
        yield from self._outlooks.task(state).steps()
        if engine.refusal(state, Defend()):
            return
        if raises_guard(state, expected := engine.forecast(state, Defend())):
            yield from self._guards.task(state).steps()
        yield from self._outlooks.task(aftermath(state, expected)).steps()
