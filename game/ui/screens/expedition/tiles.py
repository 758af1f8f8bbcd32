"""A relic, a skill, a way or a stop as a small picture that explains itself."""

from collections.abc import Sequence

from pygame import Rect
from pygame.typing import Point

from game.content import Content
from game.modes.expedition.cards import Card, name_in
from game.storage.expedition import Node, Site
from game.ui import theme
from game.ui.render import illustrations, paint, tokens
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.render.typeset import Span
from game.ui.theme import Color

_WAY_COLORS = (
    theme.HERO,
    theme.GREEN,
    (190, 214, 84),
    theme.VIOLET,
    theme.TEAL,
    (212, 212, 222),
    theme.BLUE,
    theme.ENEMY,
    (244, 156, 204),
)


def way_color(content: Content, way: str | None) -> Color:
    """Gold for what belongs to none."""
    ways = list(content.tables.ways)
    return _WAY_COLORS[ways.index(way) % len(_WAY_COLORS)] if way in ways else theme.GOLD


def card_color(content: Content, card: Card) -> Color:
    return theme.RED if card.harmful else way_color(content, card.way)


def icon_color(content: Content, card: Card) -> Color:
    color = card_color(content, card)
    return color if card.way or card.harmful else theme.ELEMENT_COLORS.get(card.icon, color)


def kind_text(content: Content, card: Card) -> str:
    way = name_in(content.tables.ways, card.way) if card.way else card.name
    return card.kind if way == card.name else f"{card.kind} · {way}"


def explain(canvas: Canvas, box: Rect, content: Content, card: Card) -> None:
    kind = kind_text(content, card)
    told = [Span(kind, card_color(content, card), bold=True), *(Span(f"\n{line}") for line in card.lines)]
    canvas.tip(box, card.name, told)


def draw_icon(canvas: Canvas, center: Point, size: int, icon: str) -> None:
    """A token fills the size; a plain icon looks best smaller."""
    color = theme.ELEMENT_COLORS.get(icon, theme.PALE_GOLD)
    canvas.icon(icon, center, size if tokens.exists(icon) else size * 7 // 10, color)


def draw_tile(canvas: Canvas, center: Point, size: int, content: Content, card: Card) -> Rect:
    box = paint.emblem(canvas, center, size, card.icon, icon_color(content, card))
    explain(canvas, box, content, card)
    return box


def draw_tiles(canvas: Canvas, box: Rect, content: Content, shown: Sequence[Card], largest: int = 64) -> None:
    """From the top left, as large as lets them all fit."""
    pitch = min(largest + 6, box.height)
    while pitch > 16 and (box.width // pitch) * (box.height // pitch) < len(shown):
        pitch -= 1
    for number, card in enumerate(shown):
        row, column = divmod(number, max(1, box.width // pitch))
        center = (box.x + pitch * (column + 0.5) - 3, box.y + pitch * (row + 0.5))
        draw_tile(canvas, center, pitch - 6, content, card)


def art_of(content: Content, fighter_id: str) -> str:
    entry = content.tables.fighters.get(fighter_id)
    return (entry and entry.art) or fighter_id


def draw_site(canvas: Canvas, center: Point, size: int, content: Content, node: Node) -> Rect:
    """Its marker, or the boss's face."""
    band = content.tables.bands.get(node.band or "")
    if node.site is Site.BOSS and band:
        return draw_portrait(canvas, art_of(content, band.enemies[-1]), center, size, theme.RED, flipped=True)
    return illustrations.marker(canvas, Site.ELITE if node.site is Site.BOSS else node.site, center, size)
