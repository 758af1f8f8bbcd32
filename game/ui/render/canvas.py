"""The canvas: laid out in 1920×1080 units, and drawn at the window's own size."""

import contextlib
import gc
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

import pygame
from pygame import Rect, Surface
from pygame.typing import Point, RectLike

from game import resources
from game.ui import theme
from game.ui.render import picture_files, shapes, tokens, typeset
from game.ui.render.backend import Backend, Copy, Size
from game.ui.render.camera import AT_REST, Camera, View
from game.ui.render.picture import Picture, picture_store
from game.ui.render.typeset import Align, Layout, Text
from game.ui.spots import Spots, Tip
from game.ui.theme import Color, Style, Tint

SCREEN = (0, 0, theme.WIDTH, theme.HEIGHT)
_MEGABYTES = 28  # of pictures, at 1080p
_SHADES = 256  # along a gradient
_NEARLY = 0.8
_SMALL = range(theme.SMALLEST_TEXT, 29)
_COMMONEST: dict[theme.Face, Sequence[int]] = {
    "bold": (*_SMALL, 32),
    "body": _SMALL,
    "title": (*_SMALL, 32, 38, 40),
}
_EDITIONS = count()


@dataclass
class Recording:
    """What was drawn, and the spots, tips and texts that came with it."""

    copies: list[Copy] = field(default_factory=list)
    spots: Spots = field(default_factory=Spots)
    texts: list[tuple[Text, Rect]] = field(default_factory=list)
    overflows: list[str] = field(default_factory=list)


class Canvas:
    """Every argument is in units. Only `render` itself uses `backend`, and the pixels that it is given."""

    def __init__(self, backend: Backend) -> None:
        self.text_scale = 1.0
        self.legible = False
        self.still = False  # reduced motion
        self.lead = 0.0  # the seconds since the last tick; what moves is drawn that much further on
        self.seconds = 0.0  # since the game began, for what never stops moving
        self.camera = AT_REST
        self.spots = Spots()  # those of the scene being drawn
        self.texts: list[tuple[Text, Rect]] = []  # what this frame shows, and where
        self.overflows: list[str] = []  # the texts of this frame that had to be cut short
        self._clip: Rect | None = None
        self._recorded: list[Copy] | None = None
        self.use(backend)

    def use(self, backend: Backend) -> None:
        self.backend, self.size, self.scale = backend, backend.size, backend.size[0] / theme.WIDTH
        self.forget()

    def begin(self) -> None:
        """Start a frame."""
        self.backend.begin()
        if self.backend.size != self.size:
            self.use(self.backend)
        self.texts, self.overflows = [], []

    def make_room(self) -> None:
        """Before a battle loads, which is when most memory is in use."""
        self._cache.clear()
        gc.collect()  # scenes that were left refer to themselves, and would hold their pictures for long
        self.backend.let_go()

    def recover(self) -> None:
        """The device was lost."""
        self.backend.recover()
        self.forget()

    def forget(self) -> None:
        """Drop every cached picture, as when mods change."""
        self.edition = next(_EDITIONS)  # whoever keeps pictures of their own makes them again
        self._cache = picture_store(_MEGABYTES * max(1, self.scale**2))

    @contextlib.contextmanager
    def looking(self, camera: Camera) -> Iterator[None]:
        """For scenery, figures and brushes. A back end that cannot scale only shakes."""
        before = self.camera
        seen = camera if self.backend.scales else Camera(shake=camera.shake, rise=camera.rise)
        self.camera = seen._replace(rise=seen.rise + before.rise) if before.rise else seen
        try:
            yield
        finally:
            self.camera = before

    @property
    def has_depth(self) -> bool:
        """Whether a camera can zoom, and so part the layers of a place."""
        return self.backend.scales

    def view(self, depth: float = 1.0) -> View:
        return View(self.scale, 0, 0) if self.camera is AT_REST else self.camera.view(self.scale, depth)

    def px(self, box: RectLike) -> Rect:
        x, y, width, height = Rect(box)
        scale = self.scale
        return Rect(round(x * scale), round(y * scale), self.length(width), self.length(height))

    def point(self, at: Point) -> tuple[int, int]:
        return round(at[0] * self.scale), round(at[1] * self.scale)

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def grown(self, units: float) -> int:
        """A measure that goes with the size of text."""
        return round(units * self.text_scale)

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Picture:
        """A picture made once for each window size."""
        return self._cache.get(key) or self._cache.put(key, self.backend.hold(make()))

    def material(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The same, for pixels that other pictures are made from."""
        return (self._cache.get(key) or self._cache.put(key, Picture(make()))).surface

    def stamp(
        self,
        key: Hashable,
        box: RectLike,
        make: Callable[[Size], Surface],
        alpha: int = 255,
        soft: Size | None = None,
    ) -> None:
        """Fill `box` with a cached picture; `make` is given its size in pixels.

        One with little detail gives the `soft` size from which it can be stretched.
        """
        area = self.px(box)
        size = soft if soft and self.backend.scales else area.size
        self.copy(self.cached((key, size), lambda: make(size)), area, alpha)

    def blit(self, picture: Picture, at: Point, anchor: str = "topleft", alpha: int = 255) -> None:
        """Place a picture that is already at the canvas's scale. `anchor` is a Rect's, such as "center"."""
        self.copy(picture, Rect((0, 0), picture.size).move_to(**{anchor: self.point(at)}), alpha)

    def copy(self, picture: Picture, place: Rect, alpha: int = 255, part: Rect | None = None) -> None:
        """In pixels."""
        if self._recorded is None:
            self.backend.copy(((picture, part, place, alpha),))
        elif self._clip is None:
            self._recorded.append((picture, part, place, alpha))
        elif shown := place.clip(self._clip):
            whole = part or Rect((0, 0), picture.size)
            across, down = whole.width / place.width, whole.height / place.height
            corner = whole.x + (shown.x - place.x) * across, whole.y + (shown.y - place.y) * down
            size = max(1, shown.width * across), max(1, shown.height * down)
            self._recorded.append((picture, Rect(corner, size), shown, alpha))

    @contextlib.contextmanager
    def clipped(self, box: RectLike) -> Iterator[None]:
        before = self._clip
        self._set_clip(self.px(box).clip(Rect((0, 0), self.size) if before is None else before))
        try:
            yield
        finally:
            self._set_clip(before)

    @contextlib.contextmanager
    def recording(self) -> Iterator[Recording]:
        """Note what is drawn, instead of drawing it. Figures, scenery and brushes cannot be noted."""
        before, noted = (self._recorded, self._clip, self.spots, self.texts, self.overflows), Recording()
        self._recorded, self._clip = noted.copies, None
        self.spots, self.texts, self.overflows = noted.spots, noted.texts, noted.overflows
        try:
            yield noted
        finally:
            self._recorded, self._clip, self.spots, self.texts, self.overflows = before

    @property
    def draws_freely(self) -> bool:
        """Neither into a recording nor inside a clip."""
        return self._recorded is None and self._clip is None

    def replay(self, noted: Recording, shift: Point = (0, 0), alpha: int = 255) -> None:
        self.spots.extend(noted.spots)
        self.texts += noted.texts
        self.overflows += noted.overflows
        if alpha >= 255 and not (shift[0] or shift[1]):
            if self._recorded is None:
                self.backend.copy(noted.copies)
                return
            if self._clip is None:
                self._recorded += noted.copies
                return
        moved = self.point(shift)
        for picture, part, place, own in noted.copies:
            self.copy(picture, place.move(moved), min(own, 255) * alpha // 255, part)

    def snapshot(self, *, blurred: bool = False) -> "Snapshot":
        return Snapshot(self, self.backend.snapshot(blurred=blurred))

    def darken(self, color: Color) -> None:
        """Multiply all that is drawn so far."""
        self.backend.darken(color)

    def fill(self, box: RectLike, color: Tint) -> None:
        if len(color) == 3 and self._recorded is None:
            self.backend.fill(self.px(box), color)
        else:
            alpha = color[3] if len(color) == 4 else 255
            self.stamp(("fill", color[:3]), box, lambda size: shapes.solid(size, color[:3]), alpha, (1, 1))

    def gradient(self, box: RectLike, *colors: Tint, across: bool = False) -> None:
        def make(size: Size) -> Surface:
            return shapes.gradient(size, colors, across=across)

        self.stamp(("gradient", colors, across), box, make, soft=(_SHADES, 1) if across else (1, _SHADES))

    def rounded(
        self, box: RectLike, *fill: Tint, radius: int = 8, border: Tint | None = None, thickness: float = 1.5
    ) -> None:
        """A rounded box, or a disc, filled with no colour, one, or several from top to bottom."""

        def make(size: Size) -> Surface:
            colors = fill or ((0, 0, 0, 0),)
            return shapes.rounded(size, self.length(radius), colors, border, thickness * self.scale)

        self.stamp(("rounded", fill, radius, border, thickness), box, make)

    def glow(self, box: RectLike, color: Color, alpha: int = 255) -> None:
        self.stamp(("glow", color), box, lambda size: shapes.glow(size, color, 255), alpha, (96, 96))

    def icon(self, name: str, center: Point, size: int, color: Color = theme.GOLD, alpha: int = 255) -> None:
        """The token of that name, in its own colours; or else one of `assets/art/icons`, tinted."""
        self.blit(self.icon_picture(name, size, color), center, "center", alpha)

    def icon_picture(self, name: str, size: int, color: Color) -> Picture:
        return self.cached(("icon", name, size, color), lambda: icon_pixels(name, self.length(size), color))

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
        picture = self.cached(
            (layout, ink, align, style.gilded), lambda: typeset.render(layout, ink, align, style.gilded)
        )
        used = Rect(box.topleft, self._units(layout))
        used.move_ip(
            typeset.offset(align, box.width - used.width), typeset.offset(valign, box.height - used.height)
        )
        x, y = self.point(used.topleft)
        edge = typeset.bleed(layout)
        self.copy(picture, Rect((x - edge, y - edge), picture.size), alpha)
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

    def holds(self, text: Text, box: Rect, style: Style = theme.BODY) -> bool:
        """Whether `text` would write all of it in `box` at nearly its full size."""
        return not self._fit(text, style, box.width, box.height, _NEARLY).overflows

    def load_letters(self) -> None:
        """In the background, for the sizes in which most is written."""
        for face, sizes in _COMMONEST.items():
            for size in sizes:
                layout = self._fit("", Style(face, size), theme.WIDTH, theme.HEIGHT)
                typeset.load(layout.faces[0], layout.size)

    def tip(self, box: RectLike, title: str, body: Text | Callable[[], Text] = "") -> None:
        """Explain what is drawn in `box`, on hover or under the inspect key."""
        self.spots.tips.append(Tip(Rect(box), title, body))

    def _set_clip(self, area: Rect | None) -> None:
        self._clip = area
        if self._recorded is None:
            self.backend.clip(area)

    def _fit(self, text: Text, style: Style, width: int, height: int, only: float = 0) -> Layout:
        """With `only`, at that share of its size and no other."""
        faces: tuple[str, str] = (style.face, "bold" if style.face == "body" else style.face)
        size: float = style.size * self.text_scale
        if self.legible:
            faces = ("legible" if style.face == "body" else "legible_bold", "legible_bold")
            size *= 0.92  # its letters are larger at the same size
        smallest = self.length(max(theme.SMALLEST_TEXT, size * only))
        largest = smallest if only else self.length(size)
        hashable = text if isinstance(text, str) else tuple(text)
        return typeset.fit(hashable, faces, largest, smallest, self.length(width), self.length(height))

    def _units(self, layout: Layout) -> tuple[int, int]:
        return int(-(-layout.width // self.scale)), int(-(-layout.height // self.scale))


class Snapshot:
    """A frame that has been kept."""

    def __init__(self, canvas: Canvas, picture: Picture) -> None:
        self._picture, self._of = picture, canvas.edition

    def fits(self, canvas: Canvas) -> bool:
        """Not after a change of size or of back end, or a lost device."""
        return self._of == canvas.edition

    def draw(self, canvas: Canvas, alpha: int = 255) -> None:
        canvas.copy(self._picture, Rect((0, 0), self._picture.size), alpha)

    def draw_part(self, canvas: Canvas, part: Rect, to: Rect) -> None:
        canvas.copy(self._picture, canvas.px(to), part=canvas.px(part))


def icon_pixels(name: str, side: int, color: Color) -> Surface:
    if (painted := tokens.read(name, side)) is not None:
        return painted
    if path := resources.find(f"art/icons/{name}", ".png"):
        with contextlib.suppress(pygame.error, OSError):
            picture = shapes.converted(picture_files.load(path))
            return shapes.masked(
                pygame.transform.smoothscale(picture, (side, side)), shapes.blank((side, side), color)
            )
    # A mod may name an icon that it does not bring.
    corners = [(0.5, 0.15), (0.8, 0.5), (0.5, 0.85), (0.2, 0.5)]
    return shapes.polygon((side, side), [(x * side, y * side) for x, y in corners], color)
