"""One choice as a card: what was played, what was better and why, and the ways to see it or try it."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.engine import Action
from game.match import Record
from game.review.cards import Slip
from game.review.grades import Choice
from game.review.moments import Moment
from game.text import review as words
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.screens.replay.better_line import BetterLineScene
from game.ui.screens.replay.marks import color_of, draw_grade
from game.ui.screens.replay.practice import try_from
from game.ui.screens.replay.viewer import ReplayScene
from game.ui.spots import Callback
from game.ui.theme import Color
from game.ui.widgets.buttons import button

TEXT = theme.BODY._replace(size=25)
_BUTTON_SIDES = 40  # its padding, and the gap to the next


class Cards:
    """Of one record. Each wants a room of about 550×370, and its first button takes the `key`."""

    def __init__(self, app: App, record: Record) -> None:
        self._app, self._record = app, record

    def watch(self, entries: int | None = None, advice: Slip | None = None) -> None:
        self._app.push(ReplayScene(self._app, self._record, entries, review=self._app.pop, advice=advice))

    def draw_slip(self, canvas: Canvas, room: Rect, slip: Slip, key: Hashable, *, in_doubt: bool) -> None:
        moment = slip.moment
        _draw_head(canvas, room, slip.choice, words.cost_text(slip, in_doubt))
        _draw_move(canvas, room.move(0, 88), moment, moment.action, _("Played"), "cross", theme.ENEMY)
        _draw_move(canvas, room.move(0, 134), moment, slip.better, _("Better"), "check", theme.GREEN)
        canvas.text(
            words.reason_text(slip), (room.x + 4, room.y + 182, room.width - 8, room.height - 250), TEXT
        )
        self._draw_buttons(canvas, room, moment, slip, key)

    def draw_sound_choice(self, canvas: Canvas, room: Rect, choice: Choice, key: Hashable) -> None:
        moment = choice.moment
        _draw_head(canvas, room, choice, "")
        _draw_move(canvas, room.move(0, 88), moment, moment.action, _("Played"), "check", color_of(choice))
        told = (room.x + 4, room.y + 136, room.width - 8, room.height - 204)
        canvas.text(words.praise_text(choice), told, TEXT, align="center")
        self._draw_buttons(canvas, room, moment, None, key)

    def _draw_buttons(
        self, canvas: Canvas, room: Rect, moment: Moment, slip: Slip | None, key: Hashable
    ) -> None:
        app, record = self._app, self._record
        shown: list[tuple[str, Callback]] = [
            (_("Try from here"), partial(try_from, app, record, moment.entry, _("Back"), slip)),
            (_("Watch"), partial(self.watch, moment.entry, slip)),
        ]
        if slip:
            shown.insert(0, (_("Show me"), lambda: app.push(BetterLineScene(app, record, slip))))
        # Each has room in proportion to its label, so that all are lettered alike in any language.
        widths = [canvas.measure(label, theme.LABEL, theme.WIDTH, 60)[0] for label, _action in shown]
        left, stretch = room.x - 6, (room.width + 20 - _BUTTON_SIDES * len(shown)) / sum(widths)
        for n, ((label, action), width) in enumerate(zip(shown, widths, strict=True)):
            box = Rect(left, room.bottom - 58, width * stretch + _BUTTON_SIDES - 8, 56)
            button(canvas, box, label, action, key=(key, n) if n else key)
            left = box.right + 8


def _draw_head(canvas: Canvas, room: Rect, choice: Choice, cost: str) -> None:
    state = choice.moment.before
    draw_portrait(canvas, state.actor.fighter.look.art, (room.x + 38, room.y + 40), 76)
    draw_grade(canvas, (room.right - 22, room.y + 22), 42, choice)
    grade = (room.right - 220, room.y + 6, 168, 32)
    right = canvas.text(words.grade_title(choice), grade, theme.STRONG, color_of(choice), "right").left
    canvas.text(words.turn_title(state), (room.x + 92, room.y + 3, right - room.x - 104, 38), theme.LABEL)
    canvas.text(cost, (room.x + 92, room.y + 46, room.width - 92, 32), theme.SMALL_STRONG, theme.PALE_GOLD)


def _draw_move(
    canvas: Canvas, room: Rect, moment: Moment, action: Action, label: str, icon: str, color: Color
) -> None:
    line = room.move_to(height=42)
    canvas.rounded(line, (*theme.mix(color, theme.NIGHT, 0.8), 200), radius=8)
    canvas.icon(icon, (line.x + 22, line.centery), 24, color)
    canvas.text(label, (line.x + 44, line.y + 5, 96, 32), theme.SMALL_STRONG, color)
    canvas.text(
        words.move_title(moment, action), (line.x + 146, line.y + 4, line.width - 154, 34), theme.STRONG
    )
