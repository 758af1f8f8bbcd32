"""The graph, worked out on another core while this one grades the choices. The result is the same."""

import contextlib
import multiprocessing
import signal
from collections.abc import Iterator
from multiprocessing.connection import Connection

from game.ai import Thinking, finish
from game.match import Record
from game.review.chances import Figures, Grapher

_WAIT = 0.002  # seconds between looks, so that a window still draws


@contextlib.contextmanager
def graph_elsewhere(record: Record) -> Iterator[Thinking[list[Figures] | None]]:
    """It starts at once. The thinking waits for it, and gives None if the process failed."""
    context = multiprocessing.get_context("spawn")  # as on every platform
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(record, theirs), daemon=True)
    with ours, theirs, contextlib.ExitStack() as started:
        with contextlib.suppress(OSError):
            process.start()
            started.callback(process.join)
            started.callback(process.kill)
        theirs.close()
        yield _wait(ours)


def _wait(pipe: Connection) -> Thinking[list[Figures] | None]:
    with contextlib.suppress(EOFError, OSError):
        while not pipe.poll(_WAIT):
            yield
        figures: list[Figures] = pipe.recv()
        return figures
    return None


def _work(record: Record, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(OSError):  # nobody is waiting any more
        pipe.send(finish(Grapher(record).graph()))
