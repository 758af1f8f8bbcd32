"""The computer's side of a battle, thought out a slice of each tick."""

from collections.abc import Callable, Sequence

from game import engine
from game.engine import Event, Side
from game.match import Match
from game.ui.timing import time_slice, work_on


class Opponent:
    """It hands the events of each intent to `announce`, and those of each turn to `act`."""

    def __init__(
        self,
        match: Match,
        announce: Callable[[Sequence[Event]], object],
        act: Callable[[Side, Sequence[Event]], object],
    ) -> None:
        self._match, self._announce, self._act = match, announce, act

    def think(self, may_act: Callable[[], bool]) -> None:
        """Intents are announced at any time. A turn is decided ahead, and waits until it `may_act`."""
        match = self._match
        for _step in time_slice():
            if match.awaits_player or match.state.outcome:
                return
            announces, side = engine.unannounced(match.state), match.state.actor.side
            if not (announces or may_act()):
                work_on(match.ponder())
                return
            if events := match.think():
                if announces:
                    self._announce(events)
                else:
                    self._act(side, events)
