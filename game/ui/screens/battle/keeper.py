"""What is kept of a battle, and when: its mode's save, its reward and its replay."""

from collections.abc import Callable

from game.match import Match
from game.modes.recorder import Recorder

Listener = Callable[[Match], object]


class Keeper:
    """`on_outcome` and then `on_end` are called once each. Nothing is called after the end."""

    def __init__(
        self,
        match: Match,
        recorder: Recorder,
        on_change: Listener | None,
        on_outcome: Listener | None,
        on_end: Listener,
    ) -> None:
        self._match, self._recorder = match, recorder
        self._on_change, self._on_outcome, self._on_end = on_change, on_outcome, on_end
        self.ended = False

    @property
    def saves(self) -> bool:
        """Whether the battle can be taken up again after leaving it."""
        return self._on_change is not None

    def save(self) -> None:
        if self._on_change and not self.ended:
            self._on_change(self._match)

    def settle(self) -> None:
        """As soon as the battle is decided, so that leaving during its last blow loses nothing."""
        if self._match.state.outcome:
            on_outcome, self._on_outcome = self._on_outcome, None
            self.keep_replay()
            if on_outcome:
                on_outcome(self._match)

    def end(self) -> None:
        if not self.ended:
            self.settle()
            self.ended = True
            self._on_end(self._match)

    def keep_replay(self) -> None:
        self._recorder.keep(self._match)
