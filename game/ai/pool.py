"""Numbered pieces of work, spread over the cores."""

import functools
import multiprocessing
import os
import pickle
import signal
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

# Enough batches that the bar moves and no core idles at the end, each big enough to be worth sending.
_BATCHES_PER_JOB = 60
_LARGEST_BATCH = 100
_MOST_JOBS = 60  # Windows cannot wait on many more processes


class WorkerDied(Exception):
    """Its process ended with no exception to show for it: killed, or out of memory."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(work: Callable[[range], T], count: int, jobs: int) -> Generator[T, None, None]:
    """The results of `work` on batches that cover `range(count)`, in order. Raises `WorkerDied`.

    `work` must pickle. Closing the generator, or Ctrl-C, ends the workers at once.
    """
    jobs = max(1, min(jobs, count, _MOST_JOBS))
    size = max(1, min(_LARGEST_BATCH, count // (jobs * _BATCHES_PER_JOB)))
    batches = (range(first, min(first + size, count)) for first in range(0, count, size))
    if jobs == 1:
        yield from map(work, batches)
        return
    others = set(multiprocessing.active_children())
    with deaf_to_ctrl_c():  # spawned everywhere, so that every platform runs the same way
        pool = multiprocessing.get_context("spawn").Pool(jobs, ignore_ctrl_c)
    workers = set(multiprocessing.active_children()) - others
    with pool:
        results = pool.imap(functools.partial(_run, pickle.dumps(work)), batches)
        while True:
            try:
                yield results.next(timeout=1)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:
                # A pool would wait for ever for the batch that a dead worker held.
                if not all(worker.is_alive() for worker in workers):
                    raise WorkerDied from None


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """A process that is started here is born so, or it would print a traceback of its own."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def ignore_ctrl_c() -> None:
    """For the new process to call, since on Windows it inherits no deafness."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(pickled_work: bytes, batch: range) -> Any:
    return _unpickled(pickled_work)(batch)


@functools.lru_cache(maxsize=1)
def _unpickled(pickled_work: bytes) -> Any:
    """Once to a worker, so that the work keeps whatever it caches."""
    return pickle.loads(pickled_work)
