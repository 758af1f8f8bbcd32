"""The coach's advice on one turn, kept in sight over a replay or a practice battle."""

from pygame import Rect

from game.review.cards import Slip
from game.text import review as words
from game.text.translate import _
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas

_PLACE = Rect(theme.MARGIN, 124, 500, 0)


def draw_advice(canvas: Canvas, slip: Slip) -> None:
    better = words.move_title(slip.moment, slip.better)
    title, reason = (
        _("Turn {n}: better was {move}", n=slip.moment.number, move=better),
        words.reason_text(slip),
    )
    width = _PLACE.width - 76
    above = canvas.measure(title, theme.SMALL_STRONG, width, 90)[1]
    below = canvas.measure(reason, theme.SMALL, width, 150)[1]
    box = _PLACE.move_to(height=above + below + 24)
    paint.plate(canvas, box)
    canvas.icon("review", (box.x + 32, box.y + 30), 34, theme.GREEN)
    canvas.text(title, (box.x + 62, box.y + 10, width, above), theme.SMALL_STRONG, theme.GREEN)
    canvas.text(reason, (box.x + 62, box.y + 12 + above, width, below), theme.SMALL, theme.TEXT)
