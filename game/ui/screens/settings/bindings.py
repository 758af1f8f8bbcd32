"""Rebinding keys."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect
from pygame.typing import Point

from game.text.translate import N_, _
from game.ui import theme
from game.ui.app import App
from game.ui.input import keys, pads
from game.ui.input.controls import Control, Legend
from game.ui.render.canvas import Canvas
from game.ui.widgets.buttons import button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.legends import cap_width, key_cap
from game.ui.widgets.menu import Menu, Row

NAMES = {
    Control.UP: N_("Move up"),
    Control.DOWN: N_("Move down"),
    Control.LEFT: N_("Move left"),
    Control.RIGHT: N_("Move right"),
    Control.CONFIRM: N_("Confirm"),
    Control.BACK: N_("Back"),
    Control.PAUSE: N_("Pause"),
    Control.NEXT: N_("Next"),
    Control.PREVIOUS: N_("Previous"),
    Control.INSPECT: N_("Inspect"),
    Control.HINT: N_("Hint"),
    Control.AGAIN: N_("Last action again"),
    Control.LOG: N_("Log"),
    Control.TRAITS: N_("Traits"),
    Control.PARTY: N_("Party"),
    Control.PAGE_UP: N_("Page up"),
    Control.PAGE_DOWN: N_("Page down"),
    Control.MUTE: N_("Mute"),
    Control.FULLSCREEN: N_("Fullscreen"),
}


class BindingsPage:
    def __init__(self, app: App) -> None:
        self._app = app
        self._menu = Menu(app, row_height=56, wrap=False)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        self._menu.rows = [
            Row(_(name), partial(self._ask, command), value=command) for command, name in NAMES.items()
        ]
        self._menu.draw(canvas, (room.topleft, (room.width, room.height - 76)), self._draw_row)
        button(
            canvas,
            (room.centerx - 260, room.bottom - 66, 520, 58),
            _("Reset the keys"),
            self._reset,
            icon="replay",
        )

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        command = Control(str(row.value))
        label = (line.x + 16, line.y + 4, line.width * 0.42, line.height - 8)
        canvas.text(row.label, label, theme.LABEL, theme.WHITE if selected else None)
        x = line.x + round(line.width * 0.46)
        for name in map(self._app.input.key_cap, self._app.input.bindings[command][:2]):
            width = cap_width(canvas, name, 40)
            key_cap(canvas, Rect(x, line.centery - 20, width, 40), name)
            x += width + 10
        if name := pads.CAPS.get(command, ""):
            canvas.icon("gamepad", (line.right - 190, line.centery), 30, theme.MUTED)
            key_cap(
                canvas,
                Rect(line.right - 164, line.centery - 20, cap_width(canvas, name, 40), 40),
                name,
                on_pad=True,
            )

    def _ask(self, control: Control) -> None:
        self._app.push(KeyPrompt(self._app, control))

    def _reset(self) -> None:
        self._app.change_settings(keys={})
        self._app.notify(_("The default keys are back."))


class KeyPrompt(Dialog):
    """Takes the next key for a command, and asks before taking it from another."""

    def __init__(self, app: App, control: Control) -> None:
        super().__init__(app, _(NAMES[control]), _("Press the new key."), [(_("Cancel"), None)])
        self._command = control

    def enter(self) -> None:
        self.app.input.capture = self._take

    def leave(self) -> None:
        self.app.input.capture = None

    def legends(self) -> Sequence[Legend]:
        return [(Control.BACK, _("Cancel"))]

    def click(self, at: Point) -> None:
        self.back()

    def _take(self, key: str) -> None:
        app, command = self.app, self._command
        current = app.input.bindings
        app.pop()
        other = keys.owner(current, key)
        if other is not command and key == current[Control.BACK][0]:
            return
        bind = partial(app.change_settings, keys=keys.rebind(current, command, key))
        if other is None or other is command:
            bind()
            return
        message = _(
            "{key} is already used for “{other}”. If you swap them, “{other}” moves to {old}.",
            key=app.input.key_cap(key),
            other=_(NAMES[other]),
            old=app.input.key_cap(current[command][0]),
        )
        app.push(Dialog(app, self.title, message, [(_("Cancel"), None), (_("Swap"), bind)]))
