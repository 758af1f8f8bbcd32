"""A list to choose from, which scrolls when it is longer than its box."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.typing import Point, RectLike

from game.ui import theme
from game.ui.input.controls import Control
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.render.typeset import Text
from game.ui.spots import Callback
from game.ui.theme import Color, Style
from game.ui.widgets.legends import key_cap

if TYPE_CHECKING:
    from game.ui.app import App


@dataclass(frozen=True)
class Row:
    label: str
    action: Callback | None = None
    icon: str = ""
    detail: Text = ""  # on the right
    reason: str = ""  # why it cannot be chosen; empty when it can
    tip: Text = ""
    color: Color = theme.GOLD  # of the icon
    value: Hashable = None  # whatever the row stands for, for the scene's own use
    key: str | None = None  # the cap of the key that chooses it; "" keeps its place empty


class Menu:
    """Keep one for as long as its cursor should last; `rows` may be replaced at any time."""

    def __init__(
        self,
        app: "App",
        rows: Sequence[Row] = (),
        *,
        index: int = 0,
        row_height: int = 52,
        style: Style = theme.LABEL,
        wrap: bool = True,  # without it, Up and Down at the ends move on to the next widget
        on_move: Callback | None = None,
    ) -> None:
        self.rows = rows
        self._app, self._index, self._row_height = app, index, row_height
        self._style, self._wrap, self._on_move = style, wrap, on_move
        self._first, self._visible = 0, 1
        self._kept: defaultdict[int, Kept] = defaultdict(Kept)  # by line

    @property
    def index(self) -> int:
        return max(0, min(self._index, len(self.rows) - 1))

    @index.setter
    def index(self, index: int) -> None:
        self._index = index

    @property
    def selected(self) -> Row | None:
        return self.rows[self.index] if self.rows else None

    def handle(self, control: Control) -> bool:
        """Returns whether the menu used the control."""
        if not self.rows:
            return False
        if control is Control.CONFIRM:
            self._choose(self.index)
        elif control in (Control.PAGE_UP, Control.PAGE_DOWN):
            self._move_to(self.index + self._visible * (1 if control is Control.PAGE_DOWN else -1))
        elif control in (Control.UP, Control.DOWN):
            index = self.index + (1 if control is Control.DOWN else -1)
            if not self._wrap and not 0 <= index < len(self.rows):
                return False
            self._move_to(index % len(self.rows))
        else:
            return False
        return True

    def draw(
        self,
        canvas: Canvas,
        box: RectLike,
        draw_row: Callable[[Canvas, Rect, Row, bool], object] | None = None,
    ) -> None:
        """`draw_row(canvas, box, row, selected)` may take the place of the usual icon, label and detail."""
        box = Rect(box)
        focused = canvas.spots.add(box, control=self.handle, wheel=self._scroll, key=self)
        height = max(self._row_height, round(self._style.size * canvas.text_scale * 1.15))
        self._visible = max(1, box.height // height)
        first = max(min(self._first, self.index), self.index - self._visible + 1)
        self._first = max(0, min(first, len(self.rows) - self._visible))
        scrolls = len(self.rows) > self._visible
        if scrolls:
            track = Rect(box.right - 8, box.y + 2, 8, self._visible * height - 4)
            scrollbar(canvas, track, self._first, self._visible, len(self.rows), self._scroll_to)
        for index in range(self._first, min(len(self.rows), self._first + self._visible)):
            row, selected = self.rows[index], index == self.index
            line = Rect(box.x, box.y + (index - self._first) * height, box.width - 20 * scrolls, height)
            canvas.spots.add(
                line, partial(self._choose, index), hover=partial(self._move_to, index), sound=None
            )
            if selected:
                paint.selection(canvas, line.inflate(0, -2), active=focused)
            if draw_row:
                draw_row(canvas, line, row, selected and focused)
            else:
                looks = row.label, row.icon, row.detail, row.reason, row.color, row.key, selected and focused
                draw = partial(self._draw_row, canvas, line, row, selected and focused)
                self._kept[index - self._first].draw(canvas, line, looks, draw)
            if row.reason or row.tip:
                canvas.tip(line, row.label, row.reason or row.tip)

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        color = theme.WHITE if selected else self._style.color
        if row.reason:
            color = theme.MUTED if selected else theme.DISABLED
        left, right = line.x + 16, line.right - 26
        if row.key is not None:
            if row.key:
                key_cap(canvas, Rect(line.x + 6, line.centery - 12, 24, 24), row.key)
            left, right = line.x + 38, line.right - 14
        label, least = (
            canvas.measure(text, style, height=theme.SMALLEST_TEXT)[0] if row.detail else 0
            for text, style in ((row.label, self._style), (row.detail, theme.SMALL_STRONG))
        )
        size = min(round(self._style.size * 1.15), line.height - 6)
        if row.icon and size + label + least + 20 <= right - left:  # it gives way to a long label
            canvas.icon(
                row.icon,
                (left + size / 2, line.centery),
                size,
                color if selected or row.reason else row.color,
            )
            left += size + (14 if row.key is None else 8)
        if row.reason and not row.detail:
            canvas.icon("lock", (right - 10, line.centery), min(22, line.height - 8), color)
            right -= 30
        if row.detail:
            # It shrinks for a long label's sake, as far as it can.
            room = min((right - left) * 0.45, max(least, right - left - label - 14))
            tone = color if selected or row.reason else theme.MUTED
            area = (right - room, line.y + 2, room, line.height - 4)
            right = canvas.text(row.detail, area, theme.SMALL_STRONG, tone, "right").left - 12
        canvas.text(row.label, (left, line.y + 2, right - left, line.height - 4), self._style, color)

    def _move_to(self, index: int) -> None:
        before, self._index = self.index, index
        if self.index != before:
            self._app.audio.play("menu_move")
            if self._on_move:
                self._on_move()

    def _scroll(self, steps: int) -> None:
        self._first += steps
        self._move_to(self.index + steps)

    def _scroll_to(self, first: int) -> None:
        self._first = first
        self._move_to(max(first, min(self.index, first + self._visible - 1)))

    def _choose(self, index: int) -> None:
        self._move_to(index)
        if (row := self.selected) is None:
            return
        if row.reason:
            self._app.audio.play("menu_refuse")
            self._app.notify(row.reason)
        elif row.action:
            self._app.audio.play("menu_confirm")
            row.action()


def scrollbar(
    canvas: Canvas, track: Rect, first: int, visible: int, total: int, scroll_to: Callable[[int], object]
) -> None:
    """Shows which `visible` of `total` lines are in view, and can be dragged."""
    hidden = max(1, total - visible)
    length = min(track.height, max(28, track.height * visible // total))
    travel = track.height - length

    def drag(at: Point) -> None:
        share = (at[1] - track.y - length / 2) / max(1, travel)
        scroll_to(max(0, min(hidden, round(share * hidden))))

    canvas.rounded(track, (*theme.NIGHT, 200), radius=4)
    canvas.rounded((track.x, track.y + travel * first // hidden, track.width, length), theme.GOLD, radius=4)
    canvas.spots.add(track.inflate(20, 0), drag=drag)
