"""Asks a campaign's questions in the window."""

from game.modes.journey.questions import Question
from game.text.translate import _
from game.ui.app import App
from game.ui.input.controls import Control
from game.ui.spots import Callback
from game.ui.widgets.dialog import Dialog

_GRACE = 0.4  # seconds


class QuestionScene(Dialog):
    """It opens on Cancel, unless the deed is the way `onward`: Enter alone must get everywhere.

    Then it lets the second half of a double press pass.
    """

    def __init__(self, app: App, question: Question, action: Callback, *, onward: bool = False) -> None:
        super().__init__(app, question.title, question.text, [(_("Cancel"), None), (question.yes, action)])
        self._grace = _GRACE * onward
        self.spots.focus = ("choice", int(onward))

    def handle(self, control: Control) -> None:
        if control is not Control.CONFIRM or self.age >= self._grace:
            super().handle(control)
