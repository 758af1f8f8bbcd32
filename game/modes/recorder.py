"""Which battles leave a replay."""

from collections.abc import Callable
from pathlib import Path

from game.engine import Side
from game.match import Match
from game.match.record import Turn
from game.storage import replays
from game.storage.files import StorageError


class Recorder:
    """Made as a battle is taken up. It keeps one that has ended since, or in which a person has acted."""

    def __init__(self, match: Match, data_dir: Path, warn: Callable[[StorageError], None]) -> None:
        self._data_dir, self._warn = data_dir, warn
        self._kept = _progress(match)

    def keep(self, match: Match) -> None:
        if (progress := _progress(match)) != self._kept:
            self._kept = progress
            try:
                replays.save(self._data_dir, match.record())
            except StorageError as error:
                self._warn(error)


def _progress(match: Match) -> tuple[int, bool]:
    versus, steps = match.setup.versus, match.record().steps()
    chosen = sum(
        isinstance(entry, Turn) and (versus or before.actor.side is Side.HEROES) for before, entry, _ in steps
    )
    return chosen, match.state.outcome is not None
