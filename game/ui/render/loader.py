"""Decoding pictures on two cores: this thread and one helper.

The helper is always the same one. An allocator keeps for each thread as much memory as it has ever used at
once, and a giant's atlas is 30 MB, so a fresh pool for each scene would hold several times that for good.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Generic, TypeVar

T = TypeVar("T")
_HELPER = ThreadPoolExecutor(1, "loader")


class Job(Generic[T]):
    """The helper takes jobs in the order that they were made. Whoever needs one sooner does it at once."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work, self._future = work, _HELPER.submit(work)

    @cached_property
    def result(self) -> T:
        return self._work() if self._future.cancel() else self._future.result()


def shared(works: Sequence[Callable[[], T]]) -> Callable[[], list[T]]:
    """The helper sets to work from the last. Asking for the results joins in from the first.

    Give the largest first, so that they are left for this thread, which can use their memory again.
    """
    jobs = [Job(work) for work in reversed(works)]
    return lambda: [job.result for job in reversed(jobs)]
