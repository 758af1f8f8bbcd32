"""Ways to watch the disk, and to make it fail."""

import errno
import os


def fill_the_disk(monkeypatch, writes=10**9):
    """The next `writes` files cannot be written."""
    left, fsync = [writes], os.fsync

    def failing(handle):
        left[0] -= 1
        if left[0] >= 0:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(handle)

    monkeypatch.setattr(os, "fsync", failing)


def files_in(folder):
    """Equal before and after only if nothing was written."""
    return {path: (path.read_bytes(), path.stat().st_ino) for path in folder.rglob("*") if path.is_file()}
