"""Buttons and settings rows. They keep no state: call them from `draw`, and they take focus and clicks.

Each is known to the focus by its place, unless it is given a `key`; `scene.spots.focus = key` focuses it.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Rect
from pygame.typing import Point, RectLike

from game.text.translate import _
from game.ui import theme
from game.ui.input.controls import Control
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.spots import Callback

_SIDEWAYS = {Control.LEFT: -1, Control.RIGHT: 1}


def button(
    canvas: Canvas,
    box: RectLike,
    label: str,
    action: Callback,
    *,
    icon: str = "",
    primary: bool = False,
    reason: str = "",
    key: Hashable = None,
) -> bool:
    """With a `reason` it is disabled, and says why. Returns whether it has the focus."""
    box = Rect(box)
    click = (lambda: None) if reason else action
    focused = canvas.spots.add(
        box, click, key=key or box.topleft, sound="menu_refuse" if reason else "menu_confirm"
    )
    color = (
        theme.DISABLED if reason else theme.WHITE if focused else theme.PALE_GOLD if primary else theme.TEXT
    )
    if focused and not reason:
        canvas.rounded(box.inflate(10, 10), (*theme.ORANGE, 60), radius=15)
        canvas.rounded(box, (228, 116, 40), (150, 62, 34), radius=10, border=theme.PALE_GOLD, thickness=2.5)
    else:
        border = theme.ORANGE if focused else theme.GOLD if primary and not reason else theme.LINE
        canvas.rounded(box, (50, 54, 98), theme.PANEL_DEEP, radius=10, border=border, thickness=2)
    style = theme.HEADING if primary else theme.LABEL
    size = min(style.size + 4, box.height - 14) if icon else 0
    lead = size + 12 if icon and label else size
    width = canvas.measure(label, style, box.width - 32 - lead, box.height - 12)[0]
    left = box.centerx - (width + lead) // 2
    if icon:
        canvas.icon(icon, (left + size / 2, box.centery), size, color if focused or reason else theme.GOLD)
    if label:
        canvas.text(label, (left + lead, box.y + 6, box.width - 32 - lead, box.height - 12), style, color)
    if reason:
        canvas.tip(box, label, reason)
    return focused


def chooser(
    canvas: Canvas,
    box: RectLike,
    label: str,
    options: Sequence[str],
    index: int,
    choose: Callable[[int], object],
    *,
    icon: str = "",
    key: Hashable = None,
) -> bool:
    """One of a few options, changed with Left and Right or by clicking."""
    box, spots = Rect(box), canvas.spots

    def step(by: int) -> None:
        spots.play("menu_move")
        choose((index + by) % len(options))

    focused = spots.add(box, partial(step, 1), control=_sideways(step), key=key or box.topleft, sound=None)
    area = _labelled(canvas, box, label, icon, focused)
    color = theme.WHITE if focused else theme.GOLD
    spots.add((area.x - 8, area.y, 64, area.height), partial(step, -1), sound=None)
    paint.chevron(canvas, (area.x + 14, area.centery), "left", color=color)
    paint.chevron(canvas, (area.right - 14, area.centery), "right", color=color)
    canvas.text(
        options[index], area.inflate(-68, -8), theme.STRONG, theme.WHITE if focused else None, "center"
    )
    return focused


def slider(
    canvas: Canvas,
    box: RectLike,
    label: str,
    percent: int,
    change: Callable[[int], object],
    *,
    icon: str = "",
    key: Hashable = None,
) -> bool:
    """0 to 100, in steps of 5."""
    box, spots = Rect(box), canvas.spots

    def move_to(value: float) -> None:
        if (stepped := max(0, min(100, round(value / 5) * 5))) != percent:
            change(stepped)
            spots.play("menu_move")

    def drag(at: Point) -> None:
        move_to(100 * (at[0] - track.x) / track.width)

    focused = spots.add(box, control=_sideways(lambda by: move_to(percent + 5 * by)), key=key or box.topleft)
    area = _labelled(canvas, box, label, icon, focused)
    track = Rect(area.x + 12, area.centery - 7, area.width - 116, 14)
    spots.add((track.x - 20, box.y, track.width + 40, box.height), drag=drag)
    paint.bar(canvas, track, percent / 100, theme.GOLD)
    knob = (track.x + track.width * percent / 100, track.centery)
    paint.diamond(canvas, knob, 34, theme.INK)
    paint.diamond(canvas, knob, 28, theme.WHITE if focused else theme.PALE_GOLD)
    canvas.text(
        f"{percent}%", (area.right - 84, area.y + 4, 84, area.height - 8), theme.STRONG, align="right"
    )
    return focused


def toggle(
    canvas: Canvas,
    box: RectLike,
    label: str,
    on: bool,
    change: Callable[[bool], object],
    *,
    icon: str = "",
    key: Hashable = None,
) -> bool:
    box, spots = Rect(box), canvas.spots

    def flip(_by: int = 0) -> None:
        spots.play("menu_confirm")
        change(not on)

    focused = spots.add(box, flip, control=_sideways(flip), key=key or box.topleft, sound=None)
    area = _labelled(canvas, box, label, icon, focused)
    track = Rect(area.centerx - 76, area.centery - 16, 68, 32)
    fill = theme.mix(theme.GREEN, theme.NIGHT, 0.35) if on else theme.NIGHT
    canvas.rounded(track, fill, radius=16, border=theme.GOLD if on else theme.LINE)
    knob = (track.right - 28 if on else track.x + 4, track.y + 4, 24, 24)
    canvas.rounded(knob, theme.TEXT if on else theme.DISABLED, radius=12)
    words = (track.right + 16, area.y + 4, area.right - track.right - 16, area.height - 8)
    canvas.text(_("On") if on else _("Off"), words, theme.STRONG, None if on or focused else theme.MUTED)
    return focused


def tabs(
    canvas: Canvas,
    box: RectLike,
    labels: Sequence[str],
    index: int,
    choose: Callable[[int], object],
    *,
    icons: Sequence[str] = (),
    key: Hashable = None,
) -> bool:
    """A row of tabs. Let the scene also turn them on Next and Previous, with `tab_step`."""
    box, spots = Rect(box), canvas.spots

    def step(by: int) -> None:
        spots.play("menu_move")
        choose((index + by) % len(labels))

    focused = spots.add(box, control=_sideways(step), key=key or box.topleft)
    paint.rule(canvas, box.bottomleft, box.width)
    width = box.width // len(labels)
    for number, label in enumerate(labels):
        tab, chosen = Rect(box.x + number * width, box.y, width, box.height), number == index
        spots.add(tab, partial(choose, number), sound="page")
        if chosen:
            tone = theme.SELECTED if focused else theme.GOLD
            canvas.gradient(tab, (*tone, 0), (*tone, 210 if focused else 70))
            canvas.fill((tab.x, tab.bottom - 3, tab.width, 4), theme.ORANGE if focused else theme.GOLD)
        color = (theme.WHITE if focused else theme.PALE_GOLD) if chosen else theme.MUTED
        words = tab.inflate(-20, -12)
        if icons:
            words = Rect(words.x + 42, words.y, words.width - 42, words.height)
        used = canvas.text(label, words, theme.LABEL, color, "center")
        if icons:
            canvas.icon(icons[number], (used.x - 26, tab.centery), 30, color)
    return focused


def tab_step(control: Control) -> int:
    """1 for Next, -1 for Previous, otherwise 0."""
    return (control is Control.NEXT) - (control is Control.PREVIOUS)


def _sideways(step: Callable[[int], object]) -> Callable[[Control], bool]:
    def handle(control: Control) -> bool:
        if control in _SIDEWAYS:
            step(_SIDEWAYS[control])
        return control in _SIDEWAYS

    return handle


def _labelled(canvas: Canvas, box: Rect, label: str, icon: str, focused: bool) -> Rect:
    """Draw a row's selection, icon and label, and return the room left for its control."""
    if focused:
        paint.selection(canvas, box.inflate(0, -2))
    left = box.x + 16
    if icon:
        canvas.icon(icon, (left + 16, box.centery), 32, theme.WHITE if focused else theme.GOLD)
        left += 48
    if label:
        middle = box.x + round(box.width * 0.52)
        words = (left, box.y + 4, middle - left - 12, box.height - 8)
        canvas.text(label, words, theme.LABEL, theme.WHITE if focused else None)
        left = middle
    return Rect(left, box.y, box.right - left - 28, box.height)
