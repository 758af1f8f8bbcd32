"""Work that can be spread over frames."""

from collections.abc import Generator
from typing import Generic, TypeVar

from game.engine.choices import Action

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


def pondered(thought: Action | Thinking[Action]) -> Thinking[Action]:
    """A policy's answer as thinking, whether it is that or already the action."""
    return (yield from thought) if isinstance(thought, Generator) else thought


class Task(Generic[T]):
    """Thinking that several may take further or wait for, and that keeps its result."""

    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self._found: list[T] = []

    @property
    def done(self) -> bool:
        return bool(self._found)

    def steps(self) -> Thinking[T]:
        """From wherever it has got to. Dropping these loses nothing."""
        while not self._found:
            try:
                next(self._thinking)
            except StopIteration as done:
                self._found.append(done.value)
            yield
        return self._found[0]

    def result(self) -> T:
        """Whatever is left is done at once."""
        return finish(self.steps())
