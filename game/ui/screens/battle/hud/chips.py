"""Chips: an icon with a few letters, and how a row of them gives way when room is short."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui import theme
from game.ui.render import ornaments
from game.ui.render.canvas import Canvas
from game.ui.screens.battle.hud.layout import TAG
from game.ui.theme import Color, mix

CHIP_HEIGHT, _GAP, _TILE = 26, 4, 32
CHIP_PITCH = CHIP_HEIGHT + 3  # from one row to the next


class Chip(NamedTuple):
    icon: str
    label: str
    color: Color
    title: str
    about: str
    struck: bool = False  # its icon is crossed out
    corner: str = ""  # what stays of the label, in a corner, on a bare tile


def _width(canvas: Canvas, chip: Chip) -> int:
    return 30 + (canvas.measure(chip.label, TAG, height=22)[0] + 6 if chip.label else 0)


def row_width(canvas: Canvas, chips: Sequence[Chip]) -> int:
    return sum(_width(canvas, chip) + _GAP for chip in chips) - _GAP


def tiles_in(width: int) -> int:
    return max(1, (width + _GAP) // (_TILE + _GAP))


def draw_chips(
    canvas: Canvas, chips: Sequence[Chip], room: Rect, align: str = "left", *, bare: bool = False
) -> None:
    """In a row. Where `room` is short they shrink to tiles, the last first, and then overlap like cards."""
    widths, worded = [_width(canvas, chip) for chip in chips], len(chips)
    while worded and (bare or sum(widths) + _GAP * (len(chips) - 1) > room.width):
        worded -= 1
        widths[worded] = _TILE
    gap = min(_GAP, (room.width - sum(widths)) / max(1, len(chips) - 1))
    x = (
        room.x
        + (room.width - sum(widths) - gap * (len(chips) - 1)) * {"left": 0, "center": 0.5, "right": 1}[align]
    )
    for place, (chip, width) in enumerate(zip(chips, widths, strict=True)):
        _draw_chip(canvas, chip, Rect(x, room.centery - CHIP_HEIGHT // 2, width, CHIP_HEIGHT), place < worded)
        x += width + gap


def _draw_chip(canvas: Canvas, chip: Chip, box: Rect, worded: bool) -> None:
    fill = (mix(chip.color, theme.NIGHT, 0.76), mix(chip.color, theme.NIGHT, 0.9))
    canvas.rounded(box, *fill, radius=7, border=mix(chip.color, theme.NIGHT, 0.25))
    canvas.icon(chip.icon, (box.x + 15, box.centery), 20, chip.color)
    if chip.struck:
        ornaments.strike_through(canvas, (box.x + 4, box.y + 2, 22, 22))
    if worded and chip.label:
        words = (box.x + 28, box.y + 2, box.width - 32, 22)
        canvas.text(chip.label, words, TAG, mix(chip.color, theme.WHITE, 0.5))
    elif chip.corner:
        corner = Rect(0, 0, 7 + 11 * len(chip.corner), 18).move_to(
            bottomright=(box.right + 1, box.bottom + 4)
        )
        canvas.rounded(corner, theme.NIGHT, radius=9)
        canvas.text(chip.corner, corner, TAG, theme.WHITE, "center")
    canvas.tip(box, chip.title, chip.about)
