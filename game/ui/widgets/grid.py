"""Pictures to move among, as large as lets them all fit. When there are too many for that, it scrolls."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui import theme
from game.ui.input.controls import Control
from game.ui.render.canvas import Canvas
from game.ui.widgets.menu import scrollbar

if TYPE_CHECKING:
    from game.ui.app import App

_SMALLEST, _GAP, _WIDEST = 96, 12, 1.7


class Grid:
    def __init__(self, app: "App", count: int, key: Hashable) -> None:
        self.index = 0
        self._app, self._count, self._key = app, count, key
        self._across, self._visible, self._first = 1, 1, 0

    def handle(self, control: Control) -> bool:
        """Up from the first row is left to the focus."""
        across, page = self._across, self._across * self._visible
        steps = {Control.LEFT: -1, Control.RIGHT: 1, Control.UP: -across, Control.DOWN: across}
        step = (steps | {Control.PAGE_UP: -page, Control.PAGE_DOWN: page}).get(control)
        if step is None or (control is Control.UP and self.index < across):
            return False
        self._move_to(self.index + step)
        return True

    def draw(self, canvas: Canvas, box: Rect, draw_cell: Callable[[Canvas, Rect, int], object]) -> None:
        focused = canvas.spots.add(box, control=self.handle, wheel=self._scroll, key=self._key)
        width, height, rows = self._lay_out(box)
        row = self.index // self._across
        self._first = max(0, min(self._first, row), row - self._visible + 1)
        if rows > self._visible:
            track = Rect(box.right - 8, box.y, 8, box.height)
            scrollbar(canvas, track, self._first, self._visible, rows, self._scroll_to)
        start = self._first * self._across
        for index in range(start, min(self._count, start + self._visible * self._across)):
            down, along = divmod(index - start, self._across)
            cell = Rect(box.x + width * along, box.y + height * down, width, height).inflate(-_GAP, -_GAP)
            point = partial(self._move_to, index)
            canvas.spots.add(cell, point, hover=point, sound=None)
            if index == self.index:
                color = theme.ORANGE if focused else theme.GOLD
                canvas.rounded(cell.inflate(_GAP, _GAP), (*color, 90), radius=18, border=color, thickness=3)
            draw_cell(canvas, cell, index)

    def _lay_out(self, box: Rect) -> tuple[int, int, int]:
        """A cell's width and height, and the number of rows."""
        count, room = max(1, self._count), box.width - 16

        def side(across: int) -> int:
            return min(room // across, box.height // -(-count // across))

        most = room // _SMALLEST
        across = max(range(1, most + 1), key=side)
        self._across = across if side(across) >= _SMALLEST else most
        height = max(_SMALLEST, side(self._across))
        self._visible = box.height // height
        return min(room // self._across, round(height * _WIDEST)), height, -(-count // self._across)

    def _move_to(self, index: int) -> None:
        if (index := max(0, min(index, self._count - 1))) != self.index:
            self.index = index
            self._app.audio.play("menu_move")

    def _scroll(self, steps: int) -> None:
        self._move_to(self.index + steps * self._across)

    def _scroll_to(self, first: int) -> None:
        self._first = first
        self._move_to(max(first * self._across, min(self.index, (first + self._visible) * self._across - 1)))
