"""What every policy is."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import TypeVar

from game.engine import Action, State, Unit

T = TypeVar("T")
# Work that pauses every millisecond or so, which lets a window spread it over frames without a thread.
Thinking = Generator[None, None, T]


def finish(thinking: Thinking[T]) -> T:
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


class Policy(ABC):
    """A choice depends only on the policy's own seed and the state, which holds no future roll."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    @abstractmethod
    def think(self, state: State, unit: Unit) -> Thinking[Action]:
        """A legal action for the unit: the actor, or an enemy about to announce its intent."""

    def choose(self, state: State, unit: Unit | None = None) -> Action:
        return finish(self.think(state, unit or state.actor))
