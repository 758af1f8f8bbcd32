"""The battle's clock while the terminal waits for an answer."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from game.match import Match
from game.terminal.telling import tell_lines
from game.text.narration import tell


class _TimeIsUp(Exception):
    pass


@contextmanager
def running(match: Match) -> Iterator[None]:
    """Charge the block's real time to the match, and cut the block short if that runs out."""
    began, remaining = monotonic(), match.state.remaining_ms
    ran_out = 0
    try:
        with _alarm(remaining):
            yield
    except _TimeIsUp:
        ran_out = remaining or 0
    finally:
        before = match.state
        tell_lines(tell(before, match.elapse(max(ran_out, round((monotonic() - began) * 1000)))))


@contextmanager
def _alarm(ms: int | None) -> Iterator[None]:
    # Windows has no alarm, so there a late answer is what brings the defeat.
    if sys.platform == "win32" or ms is None or threading.current_thread() is not threading.main_thread():
        yield
    else:
        previous = signal.signal(signal.SIGALRM, _ring)
        signal.setitimer(signal.ITIMER_REAL, ms / 1000)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, previous)


def _ring(*_ignored: object) -> None:
    print()
    raise _TimeIsUp
