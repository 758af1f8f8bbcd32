"""Keeps discarded memory from piling up, and its collection out of the frames that would show it."""

import contextlib
import gc
import sys

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8  # glibc's names for its settings
_LARGE_BYTES = 512 * 1024
_GC_THRESHOLDS = gc.get_threshold()


def hold_full_collections(hold: bool) -> None:
    """One takes longer than a frame."""
    gc.set_threshold(*_GC_THRESHOLDS[:2], 10_000 if hold else _GC_THRESHOLDS[2])


def return_large_blocks() -> None:
    """glibc learns to keep the blocks that it is given back, which here adds a third to the game's size."""
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError, AttributeError):  # another C library needs no telling
            import ctypes

            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_MMAP_THRESHOLD, _LARGE_BYTES)
            mallopt(_ARENA_MAX, 1)
