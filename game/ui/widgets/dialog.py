"""A question or a message over the current scene."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.text.translate import _
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Text
from game.ui.scene import Scene
from game.ui.spots import Callback
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.ui.app import App


class Dialog(Scene):
    """It closes before running the chosen action; Back only closes it. Put the safe choice first.

    A `listing`, such as lines of code, is set wide and flush left.
    """

    overlay = True

    def __init__(
        self,
        app: "App",
        title: str,
        message: Text,
        choices: Sequence[tuple[str, Callback | None]] = (),
        *,
        listing: bool = False,
    ) -> None:
        super().__init__(app)
        self.title, self.message = title, message
        self._listing = listing
        self.choices = choices or [(_("Close"), None)]

    def draw(self, canvas: Canvas) -> None:
        width = round(
            max(1300 if self._listing else 860, 300 * len(self.choices) + 100) * (1 + canvas.text_scale) / 2
        )
        height = canvas.measure(self.message, theme.BODY, width - 120, 680)[1]
        box = Rect(0, 0, width, height + 270)
        box.center = (theme.WIDTH // 2, theme.FLOOR // 2)
        paint.panel(canvas, box)
        canvas.text(
            self.title, (box.x + 60, box.y + 32, width - 120, 52), theme.HEADING, theme.PALE_GOLD, "center"
        )
        paint.rule(canvas, (box.centerx - 260, box.y + 98), 520, ornate=True)
        canvas.text(
            self.message,
            (box.x + 60, box.y + 128, width - 120, height),
            align="left" if self._listing else "center",
        )
        each = min(380, (width - 80) // max(1, len(self.choices)))
        left = box.centerx - each * len(self.choices) // 2
        for number, (label, action) in enumerate(self.choices):
            area = (left + number * each + 10, box.bottom - 104, each - 20, 64)
            button(canvas, area, label, partial(self._choose, action), key=("choice", number))

    def _choose(self, action: Callback | None) -> None:
        self.app.pop()
        if action:
            action()
