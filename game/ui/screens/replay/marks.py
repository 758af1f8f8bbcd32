"""A grade as a disc. Each has a sign of its own as well as a colour."""

from pygame import Rect
from pygame.typing import Point

from game.review.grades import Choice, Grade
from game.ui import theme
from game.ui.render.canvas import Canvas
from game.ui.theme import Color

_COLORS = {
    Grade.BEST: theme.GREEN,
    Grade.GOOD: theme.BLUE,
    Grade.SLIP: (240, 208, 88),
    Grade.MISTAKE: theme.ORANGE,
    Grade.BLUNDER: theme.RED,
}
_ICONS = {Grade.BEST: "star", Grade.GOOD: "check"}
_SIGNS = {Grade.SLIP: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def color_of(choice: Choice) -> Color:
    return theme.TEAL if choice.only_move else _COLORS[choice.grade]


def draw_grade(canvas: Canvas, center: Point, size: int, choice: Choice) -> Rect:
    """A written sign needs a size of 32."""
    box, color = Rect(0, 0, size, size).move_to(center=center), color_of(choice)
    canvas.rounded(box, color, theme.mix(color, theme.NIGHT, 0.2), radius=size // 2, border=theme.INK)
    if sign := "!" if choice.only_move else _SIGNS.get(choice.grade):
        canvas.text(sign, box, theme.STRONG._replace(size=size * 3 // 4), theme.INK, "center")
    else:
        canvas.icon(_ICONS[choice.grade], box.center, size * 2 // 3, theme.INK)
    return box
