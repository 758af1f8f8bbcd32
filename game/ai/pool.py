"""Numbered pieces of work, spread over the cores."""

import functools
import multiprocessing
import os
import pickle
import signal
from collections.abc import Callable, Generator
from typing import Any, TypeVar

T = TypeVar("T")

# Enough batches that the bar moves and no core idles at the end, each big enough to be worth sending.
_BATCHES_PER_JOB = 60
_LARGEST_BATCH = 100
_MOST_JOBS = 60  # Windows cannot wait on many more processes


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(work: Callable[[range], T], count: int, jobs: int) -> Generator[T, None, None]:
    """The results of `work` on batches that cover `range(count)`, in any order.

    `work` must pickle. Closing the generator, or Ctrl-C, ends the workers at once.
    """
    jobs = max(1, min(jobs, count, _MOST_JOBS))
    size = max(1, min(_LARGEST_BATCH, count // (jobs * _BATCHES_PER_JOB)))
    batches = (range(first, min(first + size, count)) for first in range(0, count, size))
    if jobs == 1:
        yield from map(work, batches)
        return
    # Workers are born deaf to Ctrl-C, or each would print a traceback. Windows inherits no such thing,
    # hence the initializer too. They are spawned everywhere, so that every platform runs the same way.
    deafen = (signal.SIGINT, signal.SIG_IGN)
    handler = signal.signal(*deafen)
    try:
        pool = multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deafen)
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield from pool.imap_unordered(functools.partial(_run, pickle.dumps(work)), batches)


def _run(pickled_work: bytes, batch: range) -> Any:
    return _unpickled(pickled_work)(batch)


@functools.lru_cache(maxsize=1)
def _unpickled(pickled_work: bytes) -> Any:
    """Once to a worker, so that the work keeps whatever it caches."""
    return pickle.loads(pickled_work)
