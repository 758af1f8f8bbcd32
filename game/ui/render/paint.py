"""The theme's furniture: panels, the selection arrow, bars, badges and rules."""

from typing import Literal

import pygame
from pygame import Rect, Surface
from pygame.typing import Point, RectLike

from game.ui import theme
from game.ui.render import shapes, tokens
from game.ui.render.canvas import Canvas
from game.ui.render.picture import Picture
from game.ui.theme import Color, mix

_OVERHANG = 8  # how far the filigree reaches outside its panel
_TURNS = {"right": 0, "up": 90, "left": 180, "down": 270}


def panel(canvas: Canvas, box: RectLike, title: str = "") -> Rect:
    """A navy panel with gold filigree corners. Returns the room left inside it."""
    box = Rect(box)
    canvas.stamp("panel", with_filigree(box), lambda size: _panel(size, canvas))
    inside = box.inflate(-56, -40)
    if title:
        canvas.text(title, (inside.x, inside.y, inside.width, 40), theme.CAPTION._replace(size=24))
        rule(canvas, (inside.x, inside.y + 46), inside.width)
        inside = Rect(inside.x, inside.y + 58, inside.width, inside.height - 58)
    return inside


def with_filigree(box: Rect) -> Rect:
    """All that a panel in `box` covers."""
    return box.inflate(2 * _OVERHANG, 2 * _OVERHANG)


def _panel(size: shapes.Size, canvas: Canvas) -> Surface:
    surface = shapes.blank(size, (*theme.GOLD, 0))
    out, gap, radius = canvas.length(_OVERHANG), canvas.length(6), canvas.length(10)
    body = surface.get_rect().inflate(-2 * out, -2 * out)
    fill = ((*theme.PANEL, 242), (*theme.PANEL_DEEP, 246))
    surface.blit(
        shapes.rounded(body.size, radius, fill, mix(theme.GOLD, theme.INK, 0.12), 2 * canvas.scale), body
    )
    inner = body.inflate(-2 * gap, -2 * gap)
    if min(inner.size) > 0:
        surface.blit(shapes.rounded(inner.size, radius // 2, [(0, 0, 0, 0)], (*theme.GOLD, 56), 1), inner)
    corner = canvas.material("filigree", lambda: shapes.filigree(canvas.length(48)))
    for right in (False, True):
        for low in (False, True):
            at = (right * (size[0] - corner.width), low * (size[1] - corner.height))
            surface.blit(pygame.transform.flip(corner, right, low), at)
    return surface


def plate(canvas: Canvas, box: RectLike, *, lit: bool = False) -> None:
    """A small plain panel, edged in gold when `lit`."""
    border = theme.GOLD if lit else (*theme.LINE, 220)
    fill = ((*theme.PANEL, 226), (*theme.PANEL_DEEP, 236))
    canvas.rounded(box, *fill, radius=10, border=border, thickness=2.5 if lit else 1.5)


def selection(canvas: Canvas, box: RectLike, *, active: bool = True) -> None:
    """The orange arrow behind the chosen row; a quiet gold band when the focus is elsewhere."""
    if active:
        canvas.stamp("selection", box, lambda size: _arrow_band(size, canvas.scale))
    else:
        canvas.gradient(box, (*theme.GOLD, 70), (*theme.GOLD, 8), across=True)


def _arrow_band(size: shapes.Size, scale: float) -> Surface:
    width, height = size
    tip = min(height * 0.42, 20 * scale)

    def outline(inset: float) -> list[Point]:
        right, low = width - tip - inset / 2, height - inset
        return [(inset, inset), (right, inset), (width - inset * 1.4, height / 2), (right, low), (inset, low)]

    surface = shapes.polygon(size, outline(0), mix(theme.GOLD, theme.ORANGE, 0.4))
    fill = shapes.gradient(size, (theme.SELECTED, (156, 72, 44), (92, 52, 60)), across=True)
    surface.blit(shapes.masked(fill, shapes.polygon(size, outline(max(1, 1.5 * scale)))), (0, 0))
    return surface


def rule(canvas: Canvas, start: Point, width: int, *, ornate: bool = False) -> None:
    """A thin gold line. An ornate one fades at both ends and has a diamond in the middle."""
    box = (start[0], start[1] - 1, width, 2)
    if ornate:
        canvas.gradient(box, (*theme.GOLD, 0), theme.GOLD, (*theme.GOLD, 0), across=True)
        diamond(canvas, (start[0] + width / 2, start[1]), 16, theme.PALE_GOLD)
    else:
        canvas.fill(box, (*theme.GOLD, 60))


def diamond(canvas: Canvas, center: Point, size: int, color: Color = theme.GOLD) -> None:
    def make() -> Surface:
        side = canvas.length(size)
        half = side / 2
        return shapes.polygon((side, side), [(half, 0), (side, half), (half, side), (0, half)], color)

    canvas.blit(canvas.cached(("diamond", size, color), make), center, "center")


def chevron(
    canvas: Canvas,
    center: Point,
    way: Literal["left", "right", "up", "down"],
    size: int = 20,
    color: Color = theme.GOLD,
) -> None:
    """A small arrowhead; the fonts have none."""

    def make() -> Surface:
        side = canvas.length(size)
        points = [(x * side, y * side) for x, y in ((0.15, 0), (0.9, 0.5), (0.15, 1), (0.36, 0.5))]
        return pygame.transform.rotate(shapes.polygon((side, side), points, color), _TURNS[way])

    canvas.blit(canvas.cached(("chevron", way, size, color), make), center, "center")


def bar(
    canvas: Canvas,
    box: RectLike,
    share: float,
    color: Color = theme.GREEN,
    *,
    after: float | None = None,
    trail: float = 0.0,
) -> None:
    """A gauge filled to `share` (0 to 1), hatched from there to `after`, and pale as far as `trail`."""
    box = Rect(box)
    canvas.rounded(box, (6, 6, 18), radius=4, border=(*theme.LINE, 230), thickness=1)
    area = canvas.px(box).inflate(-2 * canvas.length(2), -2 * canvas.length(2))
    if min(area.size) < 1:
        return

    def show(picture: Picture, start: float, end: float) -> None:
        left, right = (round(area.width * max(0.0, min(1.0, at))) for at in (start, end))
        if end > start:
            part = Rect(min(left, area.width - 1), 0, max(1, right - left), area.height)
            canvas.copy(picture, part.move(area.topleft), part=part)

    def filling(tone: Color) -> Picture:
        shades = (mix(tone, theme.WHITE, 0.45), tone, mix(tone, theme.INK, 0.3))
        return canvas.cached(("bar", area.size, tone), lambda: shapes.rounded(area.size, 2, shades, None, 0))

    if trail > share:
        show(filling(theme.TEXT), share, trail)
    show(filling(color), 0, share)
    if after is not None:
        dark, pitch = mix(color, theme.ORANGE, 0.4), canvas.length(9) + 1
        stripes = canvas.cached(
            ("hatch", area.size, dark), lambda: shapes.hatching(area.size, theme.TEXT, dark, pitch)
        )
        show(stripes, min(share, after), max(share, after))


class Trail:
    """The pale stretch that lingers behind a bar that has just dropped: `bar(..., trail=trail.share)`."""

    _HOLD, _DRAIN = 0.3, 0.9  # seconds; bars a second

    def __init__(self, share: float = 0.0) -> None:
        self.share = share
        self._waited = 0.0

    def follow(self, share: float, dt: float) -> None:
        self._waited = self._waited + dt if share < self.share else 0.0
        self.share = max(share, self.share - self._DRAIN * dt * (self._waited > self._HOLD))


def badge(canvas: Canvas, box: RectLike, label: str, color: Color = theme.GOLD, icon: str = "") -> None:
    """A pill with a word or a number, and perhaps an icon before it."""
    box = Rect(box)
    canvas.rounded(box, mix(color, theme.NIGHT, 0.8), radius=box.height // 2, border=color)
    words = box.inflate(-box.height // 2, -4)
    if icon:
        canvas.icon(icon, (box.x + box.height * 0.6, box.centery), round(box.height * 0.7), color)
        words = Rect(box.x + box.height, words.y, words.right - box.x - box.height, words.height)
    canvas.text(label, words, theme.SMALL_STRONG, mix(color, theme.WHITE, 0.35), "center")


def emblem(
    canvas: Canvas, center: Point, size: int, icon: str, color: Color = theme.GOLD, *, disc: bool = False
) -> Rect:
    """An icon on a dark tile or disc. Returns its box, to hang a tip on."""
    box = Rect(center[0] - size / 2, center[1] - size / 2, size, size)
    fill = (mix(color, theme.NIGHT, 0.74), mix(color, theme.NIGHT, 0.9))
    radius = size // 2 if disc else size // 5
    canvas.rounded(
        box, *fill, radius=radius, border=mix(color, theme.NIGHT, 0.2), thickness=2 if disc else 1.5
    )
    share = 0.94 if tokens.exists(icon) else 0.62 if disc else 0.7
    canvas.icon(icon, box.center, round(size * share), color)
    return box


def token(canvas: Canvas, name: str, box: RectLike, alpha: int = 255) -> None:
    """A token with no tile, as large as fits in `box`. Without one, the icon of that name in gold."""
    box = Rect(box)
    canvas.icon(name, box.center, min(box.size), alpha=alpha)


def heading(canvas: Canvas, title: str, subtitle: str = "") -> None:
    """A screen's title, on a shade that sets it off from the backdrop. It ends at y = 140."""
    canvas.gradient((0, 0, theme.WIDTH, 220), *((*theme.NIGHT, alpha) for alpha in (225, 205, 150, 0)))
    canvas.text(title, (360, 18, 1200, 66), theme.TITLE, align="center")
    rule(canvas, (610, 92), 700, ornate=True)
    if subtitle:
        canvas.text(subtitle, (160, 104, 1600, 36), theme.BODY, align="center")
