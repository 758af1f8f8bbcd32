"""Reports of unexpected errors."""

import contextlib
from pathlib import Path

from game.storage.files import StorageError, write_bytes
from game.storage.places import crash_folders
from game.storage.replays import SUFFIX


def write_report(data_dir: Path, report: str, replay: bytes | None) -> Path | None:
    """The folder that now holds it, or None if none could be written."""
    for folder in crash_folders(data_dir):
        with contextlib.suppress(StorageError):
            write_bytes(folder / "report.txt", report.encode(errors="backslashreplace"))
            if replay:
                write_bytes(folder / f"battle{SUFFIX}", replay)
            return folder
    return None
