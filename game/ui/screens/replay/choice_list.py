"""Every choice of a review, and every steep fall of its graph, as a list to browse."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.review import Review
from game.review.falls import Fall
from game.review.grades import Choice
from game.text import review as words
from game.ui import theme
from game.ui.app import App
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.screens.replay.marks import color_of, draw_grade
from game.ui.widgets.menu import Menu, Row


class ChoiceList:
    """`moved` is told the number of entries before each row that is reached; `chosen`, each row confirmed."""

    def __init__(
        self,
        app: App,
        review: Review,
        moved: Callable[[int], object],
        chosen: Callable[[Choice | Fall], object],
    ) -> None:
        self._items: list[Choice | Fall] = sorted([*review.choices, *review.falls], key=entry_of)
        rows = [Row("", partial(chosen, item), value=n) for n, item in enumerate(self._items)]
        self.menu = Menu(app, rows, row_height=46, on_move=lambda: moved(entry_of(self.selected)), wrap=False)

    @property
    def selected(self) -> Choice | Fall:
        return self._items[self.menu.index]

    def go_to(self, entry: int) -> None:
        gaps = [abs(entry_of(item) - entry) for item in self._items]
        self.menu.index = gaps.index(min(gaps)) if gaps else 0

    def draw(self, canvas: Canvas, box: Rect) -> None:
        self.menu.draw(canvas, box, self._draw_row)

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        item, text = self._items[self.menu.rows.index(row)], line.inflate(0, -8)
        if isinstance(item, Fall):
            canvas.icon("arrow_down", (line.x + 84, line.centery), 28, theme.WHITE if selected else theme.RED)
            area = text.move_to(x=line.x + 116, width=line.width - 146)
            canvas.text(words.fall_text(item), area, theme.SMALL, theme.WHITE if selected else theme.ENEMY)
            return
        moment, color = item.moment, theme.WHITE if selected else None
        canvas.text(
            str(moment.number), text.move_to(width=52), theme.SMALL_STRONG, color or theme.MUTED, "right"
        )
        draw_portrait(canvas, moment.before.actor.fighter.look.art, (line.x + 84, line.centery), 42)
        move = text.move_to(x=line.x + 116, width=line.width - 380)
        canvas.text(words.move_title(moment, moment.action), move, theme.STRONG, color)
        grade = text.move_to(x=line.right - 256, width=180)
        canvas.text(words.grade_title(item), grade, theme.STRONG, color or color_of(item), "right")
        draw_grade(canvas, (line.right - 48, line.centery), 34, item)


def entry_of(item: Choice | Fall) -> int:
    """A fall stands after the choice that it begins with, which comes first among equals."""
    return item.start.entry if isinstance(item, Fall) else item.moment.entry
