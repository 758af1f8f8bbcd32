"""Which run Continue is for. It imports little and only glances at the saves, for the title screen's sake."""

import contextlib
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.storage import files, places
from game.storage.files import StorageError


class LastPlayed(NamedTuple):
    campaign: str
    number: int  # of its slot


class _Run(Struct):
    stage: str = ""


class _Glance(Struct):
    run: _Run
    serial: int = 0


def last_played(data_dir: Path) -> LastPlayed | None:
    """Of those that are not finished. A damaged one counts, so that no older run is taken for it."""
    unfinished = [
        (glance.serial, LastPlayed(campaign, number))
        for campaign, number, path in places.every_save(data_dir)
        if (glance := _glance(path)) and glance.run.stage != "ended"
    ]
    return max(unfinished, key=lambda pair: pair[0])[1] if unfinished else None


def _glance(path: Path) -> _Glance | None:
    versions = (path, files.backup_of(path))
    for version in versions:
        with contextlib.suppress(StorageError, ValueError, msgspec.DecodeError, RecursionError):
            return msgspec.json.decode(files.read_bytes(version), type=_Glance)
    return _Glance(_Run()) if files.exists(*versions) else None
