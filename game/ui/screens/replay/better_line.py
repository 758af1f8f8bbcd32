""" "Show me": the better move and the round after it, played on the stage."""

from collections.abc import Sequence

from game.ai import finish
from game.match import Record
from game.review.better_line import better_line
from game.review.cards import Slip
from game.text import review as words
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.screens.replay.viewer import ReplayScene
from game.ui.theme import Color

_LOOK = 1.5  # seconds to see the position and the better move's forecast, before it is played
_OF_THE_REAL_BATTLE = (Control.HINT, Control.PARTY)


class BetterLineScene(ReplayScene):
    def __init__(self, app: App, record: Record, slip: Slip) -> None:
        line = finish(better_line(record, slip.moment, slip.better))
        super().__init__(app, line, slip.moment.entry, advice=slip)
        self.first, self._begun = self.turn, False
        self._result = words.line_result(record, line)

    def update(self, dt: float) -> None:
        if not self._begun and self.age >= _LOOK:
            self.playing = self._begun = True
            self._play_turn()  # at once, or the last turn's forecast would show in between
        super().update(dt)

    def handle(self, control: Control) -> None:
        self._begun = True
        if control not in _OF_THE_REAL_BATTLE:
            super().handle(control)

    def legends(self) -> Sequence[Legend]:
        return [legend for legend in super().legends() if legend[0] not in _OF_THE_REAL_BATTLE]

    def kind(self) -> str:
        return _("The better line")

    def ending(self) -> tuple[str, Color, str]:
        word, color, _note = super().ending()
        return (
            (word, color, self._result) if self.view.stage.shown.outcome else ("", theme.GOLD, self._result)
        )
