"""A talent as a card, which the pick after a level and the retraining both lay out."""

from pygame import Rect

from game.engine import Trait
from game.text.traits import status_lines, trait_name, trait_text
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Span
from game.ui.widgets.traits import trait_color, trait_icon

_WIDEST, _GAP = 520, 28


def card_boxes(room: Rect, count: int) -> list[Rect]:
    """Side by side, in the middle of the room."""
    pitch = min(_WIDEST + _GAP, (room.width + _GAP) // count)
    left = room.centerx - (pitch * count - _GAP) // 2
    return [Rect(left + pitch * number, room.y, pitch - _GAP, room.height) for number in range(count)]


def draw_card(canvas: Canvas, box: Rect, trait: Trait, *, lit: bool) -> Rect:
    """Returns the room that is left at its foot, for a badge."""
    color = trait_color(trait)
    if lit:
        canvas.rounded(box.inflate(22, 22), (*theme.ORANGE, 70), radius=22, border=theme.ORANGE, thickness=3)
    room = paint.panel(canvas, box).inflate(-12, -12)
    canvas.glow(
        (box.centerx - 150, room.y - 26, 300, 220), theme.ORANGE if lit else color, 150 if lit else 80
    )
    mark = (box.centerx, room.y + 80)
    paint.emblem(canvas, mark, 136, trait_icon(trait), theme.PALE_GOLD if lit else color, disc=True)
    name = (room.x, room.y + 162, room.width, 60)
    canvas.text(trait_name(trait), name, theme.NUMBER, theme.WHITE if lit else theme.PALE_GOLD, "center")
    paint.rule(canvas, (room.x, room.y + 234), room.width, ornate=True)
    told = [Span(trait_text(trait)), *(Span(f"\n\n{line}", theme.MUTED) for line in status_lines(trait))]
    words = (room.x, room.y + 252, room.width, room.height - 316)
    canvas.text(told, words, theme.BODY._replace(size=31), align="center")
    return Rect(room.x + 24, room.bottom - 50, room.width - 48, 46)
