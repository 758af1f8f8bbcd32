"""What every kind of simulation does around a battle: name it if a bot fails there, and keep its replay."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from game import engine
from game.engine import Action, Side, State
from game.engine.turn_loop import Watcher
from game.match import Match
from game.plugins import PluginError
from game.storage import files, replays


@contextmanager
def attending(name: str, match: Match | None, folder: Path | None) -> Iterator[None]:
    """`name` is the battle's number and id, as in `7_troll_bridge`. Raises `StorageError`."""
    try:
        yield
    except PluginError as error:
        error.battle = name
        _keep(name, match, folder)  # up to the fault, which is what its author will want to see
        raise
    _keep(name, match, folder)


def _keep(name: str, match: Match | None, folder: Path | None) -> None:
    if match and folder:
        data = replays.encode(match.record())
        ending = "victory" if match.state.won else "defeat" if match.state.outcome else "unfinished"
        # With a checksum in the name, a second simulation neither replaces a battle nor repeats one.
        files.write_bytes(folder / f"{name}_{ending}_{zlib.crc32(data):08x}{replays.SUFFIX}", data)


def copying(watch: Watcher, match: Match, pace: Mapping[Side, int]) -> Watcher:
    """Also plays each turn of a playout into a match with no controllers, for the sake of its record."""

    def copy(state: State, action: Action) -> None:
        watch(state, action)
        for unit in engine.unannounced(match.state):
            match.play(state[unit.id].intent or engine.Defend())
        match.play(action)
        match.elapse(pace[state.actor.side], state.actor.side)

    return copy
