"""What this process has not managed to write yet. It outlives the screen or session that made the change."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol


class Writer(Protocol):
    def flush(self) -> object:
        """Try again, and leave the backlog on success. Never raises."""


class Backlog:
    def __init__(self) -> None:
        self.writers: dict[Path, Writer] = {}
        self.edits: dict[Path, list[Callable[[Any], Any]]] = {}  # of ledgers, oldest first

    def catch_up(self) -> None:
        """Called with every change to a stored file, and on the way out."""
        for path in list(self.writers):
            # Taken off first, because a writer that succeeds catches up too.
            if writer := self.writers.pop(path, None):
                writer.flush()


@functools.cache
def backlog_of(data_dir: Path) -> Backlog:
    return Backlog()
