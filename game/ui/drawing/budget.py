"""Shares out what is left of a frame among work that can wait for another."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

# No step starts later into a frame than this many times what a usual frame needs, within these bounds.
# It keeps frames even, and leaves a slow machine some spare time too.
_STRETCH = 1.25
SHORTEST, _LONGEST = 0.0045, 0.011  # seconds
_LEARNING = 1.004
_VERY_LATE = 3  # frames
_DONE = object()


class _Job(NamedTuple):
    steps: Iterator[object]
    late: float
    least: int


class Budget:
    """A frame is `paced` when another will follow it at once. Any other must be drawn complete."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._began = math.inf
        self._allowance = SHORTEST
        self._jobs: list[_Job] = []
        self._unfinished: tuple[float, deque[_Job]] = (math.inf, deque())
        self._limit = SHORTEST
        self._lagging = False

    def begin(self, *, lagging: bool = False) -> None:
        """Start a paced frame."""
        self._began, self._limit, self._lagging = self._clock(), self._allowance, lagging

    def lift(self) -> None:
        """The rest of this frame is not paced."""
        self._began = math.inf
        self._jobs.clear()

    @property
    def paced(self) -> bool:
        return self._began < math.inf

    @property
    def lets_news_wait(self) -> bool:
        """Not when frames are `lagging`: a change put off for a few would be seen to be late."""
        return self.paced and not self._lagging

    @property
    def spent(self) -> bool:
        return self._clock() - self._began >= self._limit

    def defer(self, steps: Iterator[object], late: float = -math.inf, least: int = 1) -> None:
        """Offer work, in short steps, for the end of this frame only. `late` is in frames.

        Of the jobs that are late by 0 or more, the latest takes `least` steps even if no time is left, and so
        does the next if it is very late.
        """
        if self.paced:
            self._jobs.append(_Job(steps, late, least))

    def settle(self) -> None:
        """End the frame: the jobs take a step each in turn, for as long as there is time."""
        if self.paced:
            self._learn(self._clock() - self._began)
        jobs = deque(sorted(self._jobs, key=lambda job: -job.late))
        for job, overdue in zip(list(jobs), (0, _VERY_LATE), strict=False):
            if job.late >= overdue:
                deque(islice(job.steps, job.least), maxlen=0)
                jobs.rotate(-1)
        self._unfinished = self._began, jobs
        self._work(jobs)

    def idle(self) -> None:
        """Once the frame is on screen, go on with its jobs in time that the loop would sleep through."""
        (self._began, jobs), self._limit = self._unfinished, _LONGEST
        self._work(jobs)
        jobs.clear()

    def _work(self, jobs: deque[_Job]) -> None:
        while jobs and not self.spent:
            job = jobs.popleft()
            if next(job.steps, _DONE) is not _DONE:
                jobs.append(job)
        self.lift()

    def _learn(self, needed: float) -> None:
        """Equal steps up and down come to rest at the median."""
        step = _LEARNING if needed * _STRETCH > self._allowance else 1 / _LEARNING
        self._allowance = min(_LONGEST, max(SHORTEST, self._allowance * step))
