"""Cards written out in full, for the pages that have room to be read."""

from collections.abc import Sequence

from pygame import Rect

from game.content import Content
from game.modes.expedition.cards import Card
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Span
from game.ui.screens.expedition import tiles

_TALLEST, _SHORTEST = 190, 72  # of a card in a list


def full_text(card: Card) -> list[Span]:
    flavour = [Span("\n" * bool(card.lines) + card.flavour, theme.MUTED)] if card.flavour else []
    return [Span("\n".join(card.lines)), *flavour]


def draw_beside(canvas: Canvas, box: Rect, content: Content, card: Card) -> None:
    """Its picture, large, with the words to the right."""
    size, color = min(240, box.height - 30), tiles.way_color(content, card.way)
    center = (box.x + size // 2 + 6, box.y + size // 2 + 10)
    canvas.glow(Rect(0, 0, size * 1.5, size * 1.5).move_to(center=center), color, 100)
    paint.emblem(canvas, center, size, card.icon, color)
    name = Rect(box.x + size + 40, box.y, box.width - size - 40, 60)
    canvas.text(card.name, name, theme.TITLE._replace(size=44))
    canvas.text(tiles.kind_text(content, card), name.move_to(y=name.bottom, height=34), theme.STRONG, color)
    told = name.move_to(y=name.bottom + 42, height=box.height - 110)
    canvas.text(full_text(card), told, theme.BODY._replace(size=30), valign="top")


def draw_list(canvas: Canvas, box: Rect, content: Content, shown: Sequence[Card]) -> None:
    """One under another. What there is no room to write is left to each picture's tip."""
    height = min(_TALLEST, box.height // max(1, len(shown)))
    if height < _SHORTEST:
        tiles.draw_tiles(canvas, box, content, shown, 84)
        return
    for number, card in enumerate(shown):
        line = Rect(box.x, box.y + height * number, box.width, height - 8)
        size = min(76, line.height)
        tiles.draw_tile(canvas, (line.x + size // 2, line.y + size // 2 + 2), size, content, card)
        title = Rect(line.x + size + 18, line.y, line.width - size - 18, 36)
        canvas.text(card.name, title.move_to(width=title.width // 2), theme.STRONG, theme.PALE_GOLD)
        kind = title.move_to(x=title.centerx + 8, width=title.width // 2 - 8)
        canvas.text(card.kind, kind, theme.SMALL, align="right")
        told, style = title.move_to(y=title.bottom + 2, height=line.height - 38), theme.BODY._replace(size=25)
        said = next((each for each in (card.lines, card.lines[:1]) if canvas.fits("\n".join(each), told)), [])
        canvas.text("\n".join(said), told, style, valign="top")
