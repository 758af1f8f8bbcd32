"""Copies of the game take turns to change a file, so that none writes over what another has just added."""

import contextlib
import errno
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from game.storage.files import Fault, StorageError

_TRIES, _PAUSE = 100, 0.01

if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / ".lock", os.O_RDWR | os.O_CREAT)

    def _lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

    def _unlock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY | os.O_DIRECTORY)

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_UN)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock of its folder, which the system frees if the game is killed.

    Raises `StorageError` if another copy holds it for a second.
    """
    with contextlib.ExitStack() as held:
        # A drive that has no locks must still save, and one that cannot be written says so at the write.
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            handle = _open(path.parent)
            held.callback(os.close, handle)
            _wait_for(handle, path)
            held.callback(_release, handle)
        yield


def _wait_for(handle: int, path: Path) -> None:
    for _try in range(_TRIES):
        try:
            return _lock(handle)
        except (BlockingIOError, PermissionError):
            time.sleep(_PAUSE)
    raise StorageError(Fault.UNWRITABLE, path, os.strerror(errno.EBUSY))


def _release(handle: int) -> None:
    with contextlib.suppress(OSError):  # closing the handle frees it too, if later
        _unlock(handle)
