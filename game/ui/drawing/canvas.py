"""The canvas: laid out in 1920×1080 units, and drawn at the window's own size."""

import contextlib
from collections.abc import Callable, Hashable, Iterator
from typing import Literal

import pygame
from pygame import Rect, Surface
from pygame.typing import Point, RectLike

from game import resources
from game.ui import theme
from game.ui.drawing import shapes, typeset
from game.ui.drawing.budget import Budget
from game.ui.drawing.cache import SurfaceCache
from game.ui.drawing.typeset import Align, Layout, Text
from game.ui.spots import Spots, Tip
from game.ui.theme import Color, Style, Tint

SCREEN = (0, 0, theme.WIDTH, theme.HEIGHT)
_FEW_TEXTS = 2  # as many as change in each frame of a sliding gauge


class OutOfTime(Exception):
    """See `Canvas.against_the_clock`."""


class Canvas:
    """Every argument is in units. To draw in pixels, use `surface` with `scale`, `px` and `point`."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = surface.width / theme.WIDTH
        self.text_scale = 1.0
        self.legible = False
        self.still = False  # reduced motion
        self.spots = Spots()  # those of the scene being drawn
        self.texts: list[tuple[Text, Rect]] = []  # what this frame shows, and where
        self.overflows: list[str] = []  # the texts of this frame that had to be cut short
        self.budget = Budget()
        self._cache = SurfaceCache(megabytes=28)
        self._new_texts: int | None = None  # those set against the clock

    def begin(self, surface: Surface) -> None:
        """Start a frame."""
        if (scale := surface.width / theme.WIDTH) != self.scale:
            self.forget()
        self.surface, self.scale = surface, scale
        self.texts, self.overflows = [], []

    def forget(self) -> None:
        """Drop every cached picture, as when mods change."""
        self._cache.clear()

    def px(self, box: RectLike) -> Rect:
        x, y, width, height = Rect(box)
        scale = self.scale
        return Rect(round(x * scale), round(y * scale), self.length(width), self.length(height))

    def point(self, at: Point) -> tuple[int, int]:
        return round(at[0] * self.scale), round(at[1] * self.scale)

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """A picture made once for each window size."""
        return self._cache.fetch(key, make)

    def stamp(
        self, key: Hashable, box: RectLike, make: Callable[[shapes.Size], Surface], alpha: int = 255
    ) -> None:
        """Fill `box` with a cached picture; `make` is given its size in pixels."""
        area = self.px(box)
        blit_faded(
            self.surface, self._cache.fetch((key, area.size), lambda: make(area.size)), area.topleft, alpha
        )

    def blit(self, picture: Surface, at: Point, anchor: str = "topleft", alpha: int = 255) -> None:
        """Place a picture that is already at the canvas's scale. `anchor` is a Rect's, such as "center"."""
        blit_faded(self.surface, picture, picture.get_rect(**{anchor: self.point(at)}).topleft, alpha)

    @contextlib.contextmanager
    def clipped(self, box: RectLike) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.px(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextlib.contextmanager
    def aside(self, surface: Surface) -> Iterator[None]:
        """Draw on another surface, with spots and texts of its own."""
        before = self.surface, self.spots, self.texts, self.overflows
        self.surface, self.spots, self.texts, self.overflows = surface, Spots(), [], []
        try:
            yield
        finally:
            self.surface, self.spots, self.texts, self.overflows = before

    @contextlib.contextmanager
    def against_the_clock(self) -> Iterator[None]:
        """Once the budget is spent, any new text but the first few raises `OutOfTime`."""
        self._new_texts = 0
        try:
            yield
        finally:
            self._new_texts = None

    def fill(self, box: RectLike, color: Tint) -> None:
        if len(color) == 3:
            self.surface.fill(color, self.px(box))
        else:
            self.stamp(("fill", color[:3]), box, lambda size: shapes.blank(size, color[:3]), color[3])

    def gradient(self, box: RectLike, *colors: Tint, across: bool = False) -> None:
        self.stamp(
            ("gradient", colors, across), box, lambda size: shapes.gradient(size, colors, across=across)
        )

    def rounded(
        self, box: RectLike, *fill: Tint, radius: int = 8, border: Tint | None = None, thickness: float = 1.5
    ) -> None:
        """A rounded box, or a disc, filled with no colour, one, or several from top to bottom."""

        def make(size: shapes.Size) -> Surface:
            colors = fill or ((0, 0, 0, 0),)
            return shapes.rounded(size, self.length(radius), colors, border, thickness * self.scale)

        self.stamp(("rounded", fill, radius, border, thickness), box, make)

    def glow(self, box: RectLike, color: Color, alpha: int = 255) -> None:
        self.stamp(("glow", color), box, lambda size: shapes.glow(size, color, 255), alpha)

    def icon(self, name: str, center: Point, size: int, color: Color = theme.GOLD, alpha: int = 255) -> None:
        """One of `assets/art/icons`, tinted."""
        picture = self._cache.fetch(
            ("icon", name, size, color), lambda: _icon(name, self.length(size), color)
        )
        self.blit(picture, center, "center", alpha)

    def text(
        self,
        text: Text,
        box: RectLike,
        style: Style = theme.BODY,
        color: Color | None = None,
        align: Align = "left",
        valign: Literal["top", "middle", "bottom"] = "middle",
        alpha: int = 255,
    ) -> Rect:
        """Write inside `box`, wrapping and then shrinking to fit it. Returns the part of it that was used."""
        box = Rect(box)
        layout = self._fit(text, style, box.width, box.height)
        ink = color or style.color
        picture = self._cache.fetch(
            (layout, ink, align, style.gilded), lambda: self._set(layout, ink, align, style.gilded)
        )
        used = Rect(box.topleft, self._units(layout))
        used.move_ip(
            typeset.offset(align, box.width - used.width), typeset.offset(valign, box.height - used.height)
        )
        x, y = self.point(used.topleft)
        blit_faded(self.surface, picture, (x - typeset.bleed(layout), y - typeset.bleed(layout)), alpha)
        self.texts.append((text, used))
        if layout.overflows:
            self.overflows.append(typeset.plain(text))
        return used

    def measure(
        self, text: Text, style: Style = theme.BODY, width: int = theme.WIDTH, height: int = theme.HEIGHT
    ) -> tuple[int, int]:
        """The size that `text` would use in a box this large. A box of that size holds it unchanged."""
        return self._units(self._fit(text, style, width, height))

    def fits(self, text: Text, box: Rect, style: Style = theme.BODY) -> bool:
        """Whether `text` would write all of it in `box`."""
        return not self._fit(text, style, box.width, box.height).overflows

    def tip(self, box: RectLike, title: str, body: Text | Callable[[], Text] = "") -> None:
        """Explain what is drawn in `box`, on hover or under the inspect key."""
        self.spots.tips.append(Tip(Rect(box), title, body))

    def _set(self, layout: Layout, ink: Color, align: Align, gilded: bool) -> Surface:
        if self._new_texts is not None:
            if self._new_texts >= _FEW_TEXTS and self.budget.spent:
                raise OutOfTime
            self._new_texts += 1
        return typeset.render(layout, ink, align, gilded)

    def _fit(self, text: Text, style: Style, width: int, height: int) -> Layout:
        faces: tuple[str, str] = (style.face, "bold" if style.face == "body" else style.face)
        size: float = style.size * self.text_scale
        if self.legible:
            faces = ("legible" if style.face == "body" else "legible_bold", "legible_bold")
            size *= 0.92  # its letters are larger at the same size
        smallest = int(min(size, theme.SMALLEST_TEXT * (0.92 if self.legible else 1)) * self.scale)
        hashable = text if isinstance(text, str) else tuple(text)
        return typeset.fit(
            hashable, faces, self.length(size), smallest, self.length(width), self.length(height)
        )

    def _units(self, layout: Layout) -> tuple[int, int]:
        return int(-(-layout.width // self.scale)), int(-(-layout.height // self.scale))


def blit_faded(target: Surface, picture: Surface, at: Point, alpha: int) -> None:
    if alpha >= 255:
        target.blit(picture, at)
    elif alpha > 0:
        picture.set_alpha(alpha)
        target.blit(picture, at)
        picture.set_alpha(255)


def _icon(name: str, side: int, color: Color) -> Surface:
    if path := resources.find(f"art/icons/{name}", ".png"):
        with contextlib.suppress(pygame.error, OSError):
            picture = pygame.image.load(bytes(path)).convert_alpha()
            return shapes.masked(
                pygame.transform.smoothscale(picture, (side, side)), shapes.blank((side, side), color)
            )
    # A mod may name an icon that it does not bring.
    corners = [(0.5, 0.15), (0.8, 0.5), (0.5, 0.85), (0.2, 0.5)]
    return shapes.polygon((side, side), [(x * side, y * side) for x, y in corners], color)
