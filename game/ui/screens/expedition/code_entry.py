"""Entering a run's code: typed, pasted, or picked from keys on the screen."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.modes.expedition import codes, travel, words
from game.modes.expedition.codes import BadCode
from game.modes.expedition.outpost import Outpost
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Edit, Legend
from game.ui.render import illustrations, paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.screens.expedition.departure import depart
from game.ui.screens.expedition.glance import Glance
from game.ui.spots import Callback
from game.ui.widgets import cast
from game.ui.widgets.buttons import button

_ENTRY, _PREVIEW = Rect(60, 160, 900, 860), Rect(984, 160, 876, 860)
_KEYS_ACROSS = 8
_GO, _PASTE = "go", "paste"


class CodeScene(Scene):
    music = "map"
    takes_text = True

    def __init__(self, app: App, outpost: Outpost) -> None:
        super().__init__(app)
        self.outpost, self.digits, self.problem = outpost, "", ""
        self._glance: Glance | None = None
        self.spots.focus = ("key", codes.DIGITS[0]) if app.input.using_pad else _PASTE

    def write(self, sign: str) -> None:
        if sign is Edit.PASTE:
            self._paste()
        elif self._glance and sign in self.app.input.bindings[Control.INSPECT]:  # the code needs no more
            self.app.send(Control.INSPECT)
        else:
            self.app.audio.play("menu_move")
            self._edit(sign)
            self.spots.focus = _GO

    def handle(self, control: Control) -> None:
        if control is Control.HINT:
            self._edit(Edit.ERASE)
        else:
            super().handle(control)

    def legends(self) -> Sequence[Legend]:
        erase: list[Legend] = [(Control.HINT, _("Erase"))] if self.app.input.using_pad else []
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Confirm")), *erase, (Control.BACK, _("Back"))]

    def _edit(self, sign: str) -> None:
        if isinstance(sign, Edit):
            self._read(self.digits[:-1] if sign is Edit.ERASE else "")
        else:
            self._read(self.digits + sign)

    def _paste(self) -> None:
        if text := self.app.pasted().strip():
            self._read(text, whole=True)
        else:
            self.problem = _("There is no text in the clipboard.")

    def _read(self, text: str, *, whole: bool = False) -> None:
        """Until a code is `whole` or long enough, it is not yet wrong."""
        content, self._glance, self.problem = self.outpost.content, None, ""
        try:
            plan = codes.plan_of(content, text)
        except BadCode as error:
            digits = codes.digits_of(text)
            self.digits = digits if len(digits) <= codes.LONGEST else self.digits
            self.problem = str(error) if whole or len(digits) >= codes.SHORTEST else ""
        else:
            self.digits = codes.digits_of(codes.code_of(content, plan))
            self._glance, self.spots.focus = Glance(content, travel.set_out(content, plan)), _GO

    def _go(self) -> None:
        if self._glance:
            depart(self.app, partial(self.outpost.begin_code, self.digits), closing=True)
        else:
            self.app.audio.play("menu_refuse")
            self._read(self.digits, whole=True)

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "forest", self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 70))
        paint.heading(canvas, _("Enter a code"), _("Type it, or paste the whole line that your friend sent."))
        room = paint.panel(canvas, _ENTRY).inflate(-8, -20)
        self._draw_field(canvas, room.move_to(y=room.y + 10, height=96))
        self._draw_verdict(canvas, room.move_to(y=room.y + 120, height=130))
        pitch = (room.width + 10) // _KEYS_ACROSS
        for number, digit in enumerate(codes.DIGITS):
            row, column = divmod(number, _KEYS_ACROSS)
            key = (room.x + pitch * column, room.y + 270 + 108 * row, pitch - 10, 96)
            button(canvas, key, digit, partial(self._edit, digit), primary=True, key=("key", digit))
        edits: Sequence[tuple[str, str, Callback, str]] = (
            (_("Paste"), "copy", self._paste, _PASTE),
            (_("Erase"), "arrow_left", partial(self._edit, Edit.ERASE), "erase"),
            (_("Clear"), "cross", partial(self._edit, Edit.CLEAR), "clear"),
        )
        third = (room.width + 10) // len(edits)
        for number, (label, icon, action, name) in enumerate(edits):
            button(
                canvas,
                (room.x + third * number, room.bottom - 72, third - 10, 72),
                label,
                action,
                icon=icon,
                key=name,
            )
        self._draw_preview(canvas, paint.panel(canvas, _PREVIEW).inflate(-8, -20))

    def _draw_field(self, canvas: Canvas, box: Rect) -> None:
        color = theme.GREEN if self._glance else theme.RED if self.problem else theme.LINE
        if len(self.digits) > codes.SHORTEST:
            canvas.rounded(box, theme.NIGHT, border=color, thickness=2)
            canvas.text(
                codes.grouped(self.digits),
                box.inflate(-24, -12),
                theme.STRONG._replace(size=48),
                align="center",
            )
            return
        gap = 27
        pitch = (box.width + 4 - gap * (codes.SHORTEST // codes.GROUP - 1)) // codes.SHORTEST
        for place in range(codes.SHORTEST):
            cell = Rect(
                box.x + pitch * place + gap * (place // codes.GROUP), box.y + 8, pitch - 4, box.height - 16
            )
            is_next = place == len(self.digits)
            canvas.rounded(
                cell, theme.NIGHT, border=theme.ORANGE if is_next else color, thickness=2 + is_next
            )
            if place and not place % codes.GROUP:
                canvas.fill((cell.x - gap + 4, cell.centery - 2, gap - 12, 4), theme.GOLD)
            if digit := self.digits[place : place + 1]:
                canvas.text(
                    digit, cell.inflate(-2, -8), theme.STRONG._replace(size=46), theme.WHITE, "center"
                )

    def _draw_verdict(self, canvas: Canvas, box: Rect) -> None:
        if self.problem:
            told, color = self.problem, theme.ENEMY
        elif self._glance:
            told, color = _("The code is good."), theme.GREEN
            for best in self.outpost.runs_of(codes.grouped(self.digits))[:1]:
                told += "\n" + _(
                    "Your best: {result}", result=words.standing_text(self.outpost.content, best)
                )
        else:
            told, color = _("Capitals and dashes do not matter."), theme.MUTED
        canvas.text(told, box, theme.BODY, color, "center")

    def _draw_preview(self, canvas: Canvas, room: Rect) -> None:
        page = room.move_to(height=room.height - 92)
        if self._glance:
            self._glance.draw(canvas, page.move_to(y=page.y + 40, height=page.height - 60), self.age)
        else:
            sheet = Rect(0, 0, page.width, 400).move_to(center=page.center)
            illustrations.parchment(canvas, sheet, "mines")
            illustrations.marker(canvas, "event", sheet.center, 130, faded=True)
            below = (page.x, sheet.bottom + 16, page.width, 80)
            canvas.text(_("The run will show here."), below, theme.BODY, theme.MUTED, "center")
        go = (room.centerx - 212, room.bottom - 72, 424, 72)
        button(canvas, go, _("Set out"), self._go, icon="journey", primary=bool(self._glance), key=_GO)
