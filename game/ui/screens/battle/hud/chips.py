"""Chips: an icon with a few letters, and how a row of them gives way when room is short."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui import theme
from game.ui.render import ornaments
from game.ui.render.canvas import Canvas
from game.ui.screens.battle.hud.layout import TAG
from game.ui.theme import Color, mix

_HEIGHT, _GAP = 26, 4


class Chip(NamedTuple):
    icon: str
    label: str
    color: Color
    title: str
    about: str
    struck: bool = False  # its icon is crossed out
    corner: str = ""  # what stays of the label, in a corner, on a bare tile


def chip_height(canvas: Canvas) -> int:
    return canvas.grown(_HEIGHT - 4) + 4


def _width(canvas: Canvas, chip: Chip, height: int) -> int:
    return height + 4 + (canvas.measure(chip.label, TAG, height=height - 4)[0] + 6 if chip.label else 0)


def row_width(canvas: Canvas, chips: Sequence[Chip], height: int = 0) -> int:
    return sum(_width(canvas, chip, height or chip_height(canvas)) + _GAP for chip in chips) - _GAP


def tiles_in(width: int, height: int) -> int:
    return max(1, (width + _GAP) // (height + 6 + _GAP))


def draw_chips(canvas: Canvas, chips: Sequence[Chip], room: Rect, align: str = "left") -> None:
    """In a row. Where `room` is short they shrink to tiles, the last first, and then overlap like cards."""
    height = max(_HEIGHT, min(chip_height(canvas), room.height))
    widths, worded = [_width(canvas, chip, height) for chip in chips], len(chips)
    while worded and sum(widths) + _GAP * (len(chips) - 1) > room.width:
        worded -= 1
        widths[worded] = height + 6
    gap = min(_GAP, (room.width - sum(widths)) / max(1, len(chips) - 1))
    slack = room.width - sum(widths) - gap * (len(chips) - 1)
    x = room.x + slack * {"left": 0, "center": 0.5, "right": 1}[align]
    for place, (chip, width) in enumerate(zip(chips, widths, strict=True)):
        _draw_chip(canvas, chip, Rect(x, room.centery - height // 2, width, height), place < worded)
        x += width + gap


def _draw_chip(canvas: Canvas, chip: Chip, box: Rect, worded: bool) -> None:
    fill, side = (mix(chip.color, theme.NIGHT, 0.76), mix(chip.color, theme.NIGHT, 0.9)), box.height - 4
    canvas.rounded(box, *fill, radius=7, border=mix(chip.color, theme.NIGHT, 0.25))
    canvas.icon(chip.icon, (box.x + 4 + side // 2, box.centery), side - 2, chip.color)
    if chip.struck:
        ornaments.strike_through(canvas, (box.x + 4, box.y + 2, side, side))
    if worded and chip.label:
        words = (box.x + side + 6, box.y + 2, box.width - side - 10, side)
        canvas.text(chip.label, words, TAG, mix(chip.color, theme.WHITE, 0.5))
    elif chip.corner:
        height = max(18, side * 2 // 3)
        corner = Rect(0, 0, canvas.measure(chip.corner, TAG, height=height)[0] + 7, height)
        corner.bottomright = box.right + 1, box.bottom + 4
        canvas.rounded(corner, theme.NIGHT, radius=9)
        canvas.text(chip.corner, corner, TAG, theme.WHITE, "center")
    canvas.tip(box, chip.title, chip.about)
