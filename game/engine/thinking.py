"""Work that can be spread over frames."""

from collections.abc import Generator
from typing import TypeVar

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
