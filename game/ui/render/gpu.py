"""Drawing through SDL's renderer. pygame says that this API will change, so no other file touches it.

A frame is drawn on a texture and then copied to the window, so that the next can start from it or keep it.
"""

import math
import os
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from weakref import WeakSet

import pygame
from pygame import Rect, Surface, Vector2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from game.ui.render import shapes
from game.ui.render.backend import Backend, Copy, Light, Pace, Palette, Part, Size, letterbox
from game.ui.render.picture import Picture
from game.ui.theme import WHITE, Color

_BLEND, _ADD = pygame.BLENDMODE_BLEND, pygame.BLENDMODE_ADD
_OVER = (2, 6, 1)  # SDL's numbers for: one, one minus the source's alpha, add
_PREMULTIPLIED = Renderer.compose_custom_blend_mode(_OVER, _OVER)  # as a texture is, once drawn upon
_THIN = 10  # pixels; under this a ribbon can be rectangles, which pygame draws ten times faster than quads
_WORTH_MERGING = 12
_CLOTH_BANDS, _PART_BANDS = 8, 3
_BLUR_HALVINGS = (960, 480, 240, 120, 60, 120, 240, 480)  # widths
_EDGE_TEXELS = 48
_UNTINTED = pygame.Color(WHITE)
_NOTHING = Surface((1, 1), pygame.SRCALPHA)
Refusal = RuntimeError  # what SDL's and pygame's errors have in common


@lru_cache(maxsize=256)
def _bands(palette: Palette, texels: int) -> Picture:
    """A ribbon's cross-section. SDL cannot smooth a triangle's edge, so the picture fades at its own."""
    strip = shapes.blank((texels + 2, 1), (*palette[0], 0))
    for texel in range(texels):
        inwards = 1 - abs(2 * (texel + 0.5) / texels - 1)
        strip.set_at((texel + 1, 0), palette[min(len(palette) - 1, int(inwards * len(palette)))])
    return Picture(strip)


@lru_cache(maxsize=1)
def _kite() -> Picture:
    return Picture(shapes.polygon((64, 12), [(0, 6), (48, 1), (64, 6), (48, 11)]))


class Gpu(Backend):
    name, scales = "gpu", True

    def __init__(self, window: pygame.Window, *, vsync: bool = True) -> None:
        """Raises `Refusal` if there is no such driver."""
        os.environ.setdefault("SDL_RENDER_BATCHING", "1")  # naming a driver would turn it off
        self._renderer = Renderer(window, accelerated=1, vsync=vsync, target_texture=True)
        self._uploaded: WeakSet[Picture] = WeakSet()
        self._frame: Texture | None = None
        self._area = Rect()
        self._x = self._y = 0  # of the clip, from which SDL measures while there is one
        try:
            self._target((1, 1)).blend_mode = _PREMULTIPLIED
            self._merges = True
        except Refusal:  # not every driver can blend so
            self._merges = False
        self.begin()

    def begin(self) -> None:
        _free_orphans()
        renderer = self._renderer
        renderer.target = None
        renderer.set_viewport(None)
        self._area = letterbox(renderer.get_viewport().size)  # in real pixels, whatever the window's points
        self.size = self._area.size
        if self._frame is None or self._frame.get_rect().size != self.size:
            renderer.target = self._frame = self._target(self.size)
            self._clear()
        renderer.target = self._frame

    def present(self) -> None:
        self._renderer.target = None
        self._clear()
        if self._frame:
            self._frame.draw(None, self._area)
        self._renderer.present()

    def recover(self) -> None:
        self._release()

    def close(self) -> None:
        """Textures must go before the renderer, and that before the window, or the exit may crash."""
        self._release()
        del self._renderer

    def let_go(self) -> None:
        _free_orphans()
        for picture in list(self._uploaded):
            if picture.surface is not _NOTHING:
                picture.texture = None

    def prepare(self, picture: Picture) -> None:
        if picture.texture is None:
            self._upload(picture)

    def hold(self, surface: Surface) -> Picture:
        picture = Picture(surface)
        self._upload(picture)
        picture.surface = _NOTHING
        return picture

    def clip(self, area: Rect | None) -> None:
        self._renderer.set_viewport(area)
        self._x, self._y = area.topleft if area is not None else (0, 0)

    def fill(self, area: Rect, color: Color) -> None:
        self._renderer.draw_color = (*color, 255)
        self._renderer.fill_rect(area.move(-self._x, -self._y))

    def darken(self, color: Color) -> None:
        self._renderer.draw_blend_mode = pygame.BLENDMODE_MOD
        self.fill(Rect((0, 0), self.size), color)
        self._renderer.draw_blend_mode = pygame.BLENDMODE_NONE

    def copy(self, copies: Sequence[Copy]) -> None:
        x, y = -self._x, -self._y
        for picture, area, place, alpha in copies:
            texture = picture.texture or self._upload(picture)
            if x or y:
                place = place.move(x, y)
            if alpha >= 255:
                texture.draw(area, place)
            elif alpha > 0:
                texture.alpha = alpha
                texture.draw(area, place)
                texture.alpha = 255

    def merged(self, copies: list[Copy]) -> list[Copy]:
        """The driver's work is by the texture, and a HUD has hundreds."""
        if len(copies) < _WORTH_MERGING or not self._merges:
            return copies
        area = copies[0][2].unionall([copy[2] for copy in copies]).clip((0, 0), self.size)
        if not area:
            return []
        self._renderer.target = layer = self._target(area.size)
        self._clear(0)
        self._x, self._y = area.topleft
        self.copy(copies)
        self._renderer.target, self._x, self._y = self._frame, 0, 0
        layer.blend_mode = _PREMULTIPLIED
        return [(self._picture_of(layer), None, area, 255)]

    def sprite(
        self, picture: Picture, x: float, y: float, width: float, height: float, angle: float, alpha: int,
        tint: Color | None,
    ) -> None:  # fmt: skip
        texture, across = picture.texture or self._upload(picture), abs(width)
        box = x - self._x - across / 2, y - self._y - height / 2, across, height
        if alpha < 255:
            texture.alpha = alpha
        if tint:
            texture.color = tint
        texture.draw(None, box, angle, None, width < 0)
        if alpha < 255:
            texture.alpha = 255
        if tint:
            texture.color = _UNTINTED

    def lights(self, picture: Picture, lights: Sequence[Light]) -> None:
        texture, left, top = picture.texture or self._upload(picture), self._x, self._y
        texture.blend_mode = _ADD
        for x, y, width, height, texture.color in lights:
            texture.draw(None, (x - left - width / 2, y - top - height / 2, width, height))
        texture.blend_mode, texture.color = _BLEND, _UNTINTED

    def parts(self, parts: Sequence[Part], zoom: float, mirrored: bool, alpha: int, pace: Pace) -> None:
        left, top = self._x, self._y
        for picture, x, y, angle, light, billow in parts:
            texture = picture.texture or self._upload(picture)
            width, height = picture.size[0] * zoom, picture.size[1] * zoom
            box = x - left - width / 2, y - top - height / 2, width, height
            if alpha < 255:
                texture.alpha = alpha
            rows = _billowing(box, angle, mirrored, billow) if billow else None
            if rows:
                _hang(texture, rows)
            else:
                texture.draw(None, box, angle, None, mirrored)
            if light:
                texture.blend_mode, texture.color = _ADD, light
                if rows:
                    _hang(texture, rows)
                else:
                    texture.draw(None, box, angle, None, mirrored)
                texture.blend_mode, texture.color = _BLEND, _UNTINTED
            if alpha < 255:
                texture.alpha = 255

    def cloth(self, picture: Picture, area: Rect, reach: float, phase: float) -> None:
        rows = []
        for band in range(_CLOTH_BANDS + 1):
            down = band / _CLOTH_BANDS
            x, y = area.x - self._x + reach * down * math.sin(phase - 3 * down), area.y - self._y
            rows.append(((x, y + down * area.height), (x + area.width, y + down * area.height), down))
        _hang(picture.texture or self._upload(picture), rows)

    def ribbon(self, path: Sequence[Vector2], sides: Sequence[Vector2], palette: Palette) -> None:
        widest = 2 * max(map(Vector2.length, sides))
        texels = 6 if widest < 12 else 12 if widest < 24 else 24 if widest < 48 else 48
        picture, grown, left, top = _bands(palette, texels), (texels + 2) / texels, self._x, self._y
        texture, last = picture.texture or self._upload(picture), None
        if widest < _THIN:
            for (start, one), (end, other) in pairwise(zip(path, sides, strict=True)):
                length, angle = (end - start).as_polar()
                width = (one.length() + other.length()) * grown
                box = (start.x + end.x - width) / 2 - left, (start.y + end.y - length - 1) / 2 - top
                texture.draw(None, (*box, width, length + 1), angle + 90)
            return
        for at, side in zip(path, sides, strict=True):
            x, y, across, down = at.x - left, at.y - top, side.x * grown, side.y * grown
            edge = (x + across, y + down), (x - across, y - down)
            if last:
                texture.draw_quad(*last, edge[1], edge[0])
            last = edge

    def streak(self, tail: Vector2, head: Vector2, width: float, color: Color) -> None:
        length, angle = (head - tail).as_polar()
        self.sprite(
            _kite(), (tail.x + head.x) / 2, (tail.y + head.y) / 2, length, width * 1.2, angle, 255, color
        )

    def shape(self, outline: Sequence[Vector2], cores: Sequence[Vector2], color: Color) -> None:
        picture, origin = _bands((color,), _EDGE_TEXELS), Vector2(self._x, self._y)
        quad = (picture.texture or self._upload(picture)).draw_quad
        spokes = [(core - origin, point - origin) for core, point in zip(cores, outline, strict=True)]
        for (a, b), (d, c) in pairwise([*spokes, spokes[0]]):
            quad(a, b, c, d, (0.5, 0), (1, 0), (1, 1), (0.5, 1))

    def snapshot(self, *, blurred: bool = False) -> Picture:
        """Halving with linear filtering, and doubling again, is a blur that needs no shader."""
        sizes = [(width, width * 9 // 16) for width in _BLUR_HALVINGS] if blurred else []
        last = self._frame
        for size in (*sizes, self.size):
            self._renderer.target = copy = self._target(size)
            if last:
                last.draw()
            last = copy
        self._renderer.target = self._frame
        copy.blend_mode = _BLEND
        return self._picture_of(copy)

    def screenshot(self) -> Surface:
        self._renderer.target = self._frame
        return self._renderer.to_surface()

    def _target(self, size: Size) -> Texture:
        return Texture(self._renderer, size, target=True, scale_quality=SCALEQUALITY_LINEAR)

    def _picture_of(self, target: Texture) -> Picture:
        picture = Picture(_NOTHING)
        picture.size, picture.texture = (target.width, target.height), target
        self._uploaded.add(picture)
        return picture

    def _clear(self, alpha: int = 255) -> None:
        self._renderer.draw_color = (0, 0, 0, alpha)
        self._renderer.clear()

    def _upload(self, picture: Picture) -> Texture:
        surface = picture.surface if all(picture.surface.size) else _NOTHING
        texture = picture.texture = Texture(self._renderer, surface.size, scale_quality=SCALEQUALITY_LINEAR)
        texture.update(surface)
        texture.blend_mode = _BLEND
        self._uploaded.add(picture)
        return texture

    def _release(self) -> None:
        self._renderer.target = self._frame = None
        for picture in list(self._uploaded):
            picture.texture = None
        self._uploaded.clear()
        _free_orphans()


def _free_orphans() -> None:
    while Picture.orphans:
        Picture.orphans.popleft().clear()


Row = tuple[tuple[float, float], tuple[float, float], float]  # its two ends, and how far down the picture


def _hang(texture: Texture, rows: list[Row]) -> None:
    for (a, b, top), (d, c, bottom) in pairwise(rows):
        texture.draw_quad(a, b, c, d, (0, top), (1, top), (1, bottom), (0, bottom))


def _billowing(
    box: tuple[float, float, float, float], angle: float, mirrored: bool, billow: float
) -> list[Row]:
    left, top, width, height = box
    sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    half, rows = -width / 2 if mirrored else width / 2, []
    for band in range(_PART_BANDS + 1):
        down = band / _PART_BANDS
        across, below = billow * down * down, (down - 0.5) * height
        x, y = left + width / 2 + across * cos - below * sin, top + height / 2 + across * sin + below * cos
        rows.append(((x - half * cos, y - half * sin), (x + half * cos, y + half * sin), down))
    return rows
