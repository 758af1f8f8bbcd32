"""Shares out what is left of a frame among work that can wait for another."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

SECONDS = 0.0055  # no step of deferred work starts later than this into a frame, unless it is overdue
_VERY_LATE = 1  # frames
_DONE = object()


class _Job(NamedTuple):
    steps: Iterator[object]
    late: float
    least: int


class Budget:
    """A frame is `paced` when another will follow it at once. Any other must be drawn complete."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._deadline = math.inf
        self._jobs: list[_Job] = []

    def begin(self) -> None:
        """Start a paced frame."""
        self._deadline = self._clock() + SECONDS

    def lift(self) -> None:
        """The rest of this frame is not paced."""
        self._deadline = math.inf
        self._jobs.clear()

    @property
    def paced(self) -> bool:
        return self._deadline < math.inf

    @property
    def spent(self) -> bool:
        return self._clock() >= self._deadline

    def defer(self, steps: Iterator[object], late: float = -math.inf, least: int = 1) -> None:
        """Offer work, in short steps, for the end of this frame only. `late` is in frames.

        Of the jobs that are late by 0 or more, the latest takes `least` steps even if no time is left, and so
        does the next if it is very late.
        """
        if self.paced:
            self._jobs.append(_Job(steps, late, least))

    def settle(self) -> None:
        """End the frame: the jobs take a step each in turn, for as long as there is time."""
        jobs = deque(sorted(self._jobs, key=lambda job: -job.late))
        for job, overdue in zip(list(jobs), (0, _VERY_LATE), strict=False):
            if job.late >= overdue:
                deque(islice(job.steps, job.least), maxlen=0)
                jobs.rotate(-1)
        while jobs and not self.spent:
            job = jobs.popleft()
            if next(job.steps, _DONE) is not _DONE:
                jobs.append(job)
        self.lift()
