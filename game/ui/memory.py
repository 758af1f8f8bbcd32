"""Keeps the memory of discarded pictures from piling up."""

import contextlib
import sys

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8  # glibc's names for its settings
_LARGE_BYTES = 512 * 1024


def return_large_blocks() -> None:
    """glibc learns to keep the blocks that it is given back, which here adds a third to the game's size."""
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError, AttributeError):  # another C library needs no telling
            import ctypes

            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_MMAP_THRESHOLD, _LARGE_BYTES)
            mallopt(_ARENA_MAX, 1)
