"""The key caps along the bottom of the screen. Each can be clicked, so the mouse needs no keys."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.ui import theme
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.input.reader import Input
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept

_CAP = theme.SMALL_STRONG._replace(size=21)
_HEIGHT, _GAP = 30, 30
_BAR = Rect(0, theme.FLOOR + 2, theme.WIDTH, 38)
_PAD_COLORS = {"A": theme.GREEN, "B": theme.RED, "X": theme.BLUE, "Y": theme.PALE_GOLD}


def cap_width(canvas: Canvas, name: str, height: int = _HEIGHT) -> int:
    return max(height, canvas.measure(name, _CAP, height=height - 6)[0] + 18)


def key_cap(canvas: Canvas, box: Rect, name: str, *, on_pad: bool = False) -> None:
    color = _PAD_COLORS.get(name) if on_pad else None
    radius = box.height // 2 if on_pad else 6
    canvas.rounded(box, (62, 64, 104), (38, 40, 74), radius=radius, border=color or (118, 120, 164))
    canvas.text(name, box.inflate(-4, -6), _CAP, color, "center")


class LegendBar:
    def __init__(self, source: Input, send: Callable[[Control], object]) -> None:
        self._source, self._send = source, send
        self._kept = Kept()

    def draw(self, canvas: Canvas, legends: Sequence[Legend]) -> None:
        source = self._source
        if legends:
            pointer = source.pointer if source.pointer and _BAR.collidepoint(source.pointer) else None
            shows = list(legends), source.bindings, dict(source.layout), source.using_pad, pointer
            self._kept.draw(canvas, _BAR, shows, partial(_draw_legends, canvas, legends, source, self._send))


def _draw_legends(
    canvas: Canvas, legends: Sequence[Legend], source: Input, send: Callable[[Control], object]
) -> None:
    canvas.gradient(_BAR, (*theme.NIGHT, 0), (*theme.NIGHT, 205), (*theme.NIGHT, 235))
    caps = [
        [(name, cap_width(canvas, name)) for name in source.caps(controls)] for controls, _label in legends
    ]
    room = (
        theme.WIDTH
        - theme.MARGIN
        - sum(width + 6 for group in caps for _name, width in group)
        - _GAP * len(legends)
    )
    widths = _share_out(canvas, [label for _controls, label in legends], room)
    x = (theme.MARGIN + _GAP + room - sum(widths)) // 2
    for (controls, label), group, width in zip(legends, caps, widths, strict=True):
        each = (controls,) if isinstance(controls, Control) else controls
        whole = Rect(x - 8, theme.FLOOR + 2, sum(cap[1] + 6 for cap in group) + width + 18, 38)
        clickable = each != DIRECTIONS and len(each) == len(group)
        if clickable:
            canvas.spots.add(whole, partial(send, each[-1]), sound=None)
        for control, (name, cap) in zip(each, group, strict=False):
            box = Rect(x, theme.FLOOR + 6, cap, _HEIGHT)
            key_cap(canvas, box, name, on_pad=source.using_pad)
            if clickable:
                canvas.spots.add(box, partial(send, control), sound=None)
            x += cap + 6
        lit = clickable and source.pointer and whole.collidepoint(source.pointer)
        words = (x + 2, theme.FLOOR + 7, width, _HEIGHT - 2)
        canvas.text(label, words, theme.SMALL, theme.ORANGE if lit else None)
        x += width + _GAP


def _share_out(canvas: Canvas, labels: list[str], room: int) -> list[int]:
    """They shrink together as far as text may, and then only the longest is cut."""
    for height in range(_HEIGHT - 2, theme.SMALLEST_TEXT - 1, -1):
        widths = [canvas.measure(label, theme.SMALL, height=height)[0] for label in labels]
        if sum(widths) <= room:
            return widths
    widths[widths.index(max(widths))] = max(1, room - sum(widths) + max(widths))
    return widths
