"""The pause menu."""

from collections.abc import Sequence

from pygame import Rect

from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.spots import Callback
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import Menu, Row

_ROW = 66


class PauseScene(Scene):
    """`retry` and `leave` run once the pause has closed. A `warning` is confirmed before either.

    A game that saves itself needs none.
    """

    overlay = blur = True
    shade = 110

    def __init__(
        self,
        app: App,
        *,
        retry: Callback | None = None,
        leave: Callback | None = None,
        warning: bool = True,
        extra: Sequence[Row] = (),
        way_out: str = "",  # the label of `leave`, if not the usual one
    ) -> None:
        super().__init__(app)
        self._retry, self._leave, self._warning, self._extra = retry, leave or app.to_title, warning, extra
        self._way_out = way_out
        self.menu = Menu(app, row_height=_ROW, style=theme.HEADING)

    def draw(self, canvas: Canvas) -> None:
        self.menu.rows = self._rows()
        box = Rect(0, 0, round(600 * canvas.text_scale), 170 + _ROW * len(self.menu.rows))
        box.center = (theme.WIDTH // 2, theme.FLOOR // 2)
        paint.panel(canvas, box)
        canvas.text(_("Paused"), (box.x + 40, box.y + 30, box.width - 80, 66), theme.TITLE, align="center")
        paint.rule(canvas, (box.x + 60, box.y + 110), box.width - 120, ornate=True)
        self.menu.draw(canvas, (box.x + 36, box.y + 134, box.width - 72, box.height - 170))

    def handle(self, control: Control) -> None:
        super().handle(Control.BACK if control is Control.PAUSE else control)

    def legends(self) -> Sequence[Legend]:
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Confirm")), (Control.BACK, _("Resume"))]

    def _rows(self) -> list[Row]:
        rows = [
            Row(_("Resume"), self.app.pop, "play"),
            *self._extra,
            Row(_("Settings"), self._open_settings, "settings"),
            Row(_("How to play"), self._open_guide, "book"),
        ]
        if retry := self._retry:
            rows.append(Row(_("Retry"), lambda: self._ask(_("Retry"), retry), "replay"))
        label = self._way_out or (_("Leave") if self._warning else _("Save and leave"))
        return [*rows, Row(label, lambda: self._ask(label, self._leave), "quit")]

    def _open_settings(self) -> None:
        from game.ui.screens.settings.scene import SettingsScene

        self.app.push(SettingsScene(self.app))

    def _open_guide(self) -> None:
        from game.ui.screens.common.guide import GuideScene

        self.app.push(GuideScene(self.app))

    def _ask(self, label: str, action: Callback) -> None:
        def go() -> None:
            self.app.pop()
            action()

        if self._warning:
            message = _("This battle will be abandoned.")
            self.app.push(Dialog(self.app, label, message, [(_("Cancel"), None), (label, go)]))
        else:
            go()
