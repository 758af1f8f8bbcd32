"""Real time, charged to the match, and the warnings as it runs out."""

from game.engine import Event, Side
from game.match import Match
from game.text.translate import _
from game.ui.audio import Audio
from game.ui.screens.battle.hud.turns import WARNING_MS

_LAST_SECONDS = 10


class Clock:
    """One that `waits` charges nothing until `start`, so that a player who comes back can read the board."""

    def __init__(self, match: Match, audio: Audio, *, waits: bool) -> None:
        self._match, self._audio = match, audio
        self._waits = waits and match.state.remaining_ms is not None
        self._owed_ms = 0.0

    @property
    def note(self) -> str:
        return _("The clock waits for your first press.") if self._waits else ""

    def start(self) -> None:
        self._waits = False

    def run(self, dt: float, payer: Side | None) -> tuple[Event, ...]:
        """Charge `payer`, or else the side whose turn it is. Returns the events if time has run out."""
        if self._waits:
            return ()
        match, before = self._match, self._match.state.remaining_ms
        ms, self._owed_ms = divmod(self._owed_ms + dt * 1000, 1)
        events = match.elapse(int(ms), payer)
        if match.state.outcome:
            return events
        if before and (left := match.state.remaining_ms):
            new_second = (before - 1) // 1000 != (left - 1) // 1000
            if before > WARNING_MS >= left or (new_second and left <= _LAST_SECONDS * 1000):
                self._audio.play("clock_warning")
        return ()
