import threading

from game.ui.render.loader import Job, shared


def test_work_that_the_helper_has_not_reached_is_done_by_whoever_needs_it():
    """A battle must not wait behind pictures that were queued at the title."""
    free = threading.Event()
    busy = Job(free.wait)
    try:
        works = [lambda n=n: (n, threading.current_thread()) for n in range(3)]
        assert shared(works)() == [(n, threading.current_thread()) for n in range(3)]
    finally:
        free.set()
    assert busy.result is True
