"""Anti-aliased shapes, in pixels. They are slow to make, so the canvas caches them."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from game.ui.theme import GOLD, PALE_GOLD, WHITE, Color, Tint

Size = tuple[int, int]
OVERSAMPLE = 4
_LARGE = 100  # a radius, in pixels that are too fine to need as much smoothing
_MOST_SHADES = 320  # in a gradient; a channel has fewer


def blank(size: Size, color: Tint = (0, 0, 0, 0)) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    if any(color):
        surface.fill(color)
    return surface


def converted(surface: Surface, *, translucent: bool = True) -> Surface:
    """In the format that blends fastest. `convert_alpha()` needs a window's surface, which a GPU's lacks."""
    return surface.convert(Surface((1, 1), pygame.SRCALPHA * translucent, 32))


def solid(size: Size, color: Color) -> Surface:
    """With no alpha of its own, it is blended in half the time."""
    surface = Surface(size, 0, 32)
    surface.fill(color)
    return surface


def gradient(size: Size, colors: Sequence[Tint], *, across: bool = False) -> Surface:
    """Evenly spaced colours from top to bottom, or from left to right."""
    if len(colors) == 1:
        return blank(size, colors[0])
    length = max(1, min(_MOST_SHADES, size[0 if across else 1]))
    strip = pygame.image.frombytes(
        _ramp(length, tuple(colors)), (length, 1) if across else (1, length), "BGRA"
    )
    return pygame.transform.scale(strip, size)


@lru_cache(maxsize=128)
def _ramp(length: int, colors: tuple[Tint, ...]) -> bytes:
    stops = [pygame.Color(color) for color in (*colors, colors[-1])]
    places = (divmod(step * (len(colors) - 1) / max(1, length - 1), 1) for step in range(length))
    shades = (stops[int(index)].lerp(stops[int(index) + 1], share) for index, share in places)
    return bytes([part for shade in shades for part in (shade.b, shade.g, shade.r, shade.a)])


def smooth(size: Size, color: Color, draw: Callable[[Surface], object]) -> Surface:
    """Let `draw` work at OVERSAMPLE times the size. Clear pixels carry `color`, so edges do not darken."""
    large = blank((size[0] * OVERSAMPLE, size[1] * OVERSAMPLE), (*color, 0))
    draw(large)
    return pygame.transform.smoothscale(large, size)


def polygon(size: Size, points: Sequence[Point], color: Color = WHITE) -> Surface:
    large = [Vector2(point) * OVERSAMPLE for point in points]
    return smooth(size, color, lambda surface: pygame.draw.polygon(surface, color, large))


def masked(surface: Surface, mask: Surface) -> Surface:
    surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def outline(white: Surface, rim: int) -> Surface:
    """The shape, grown by `rim` on every side. A font can do this too, but takes ten times as long."""
    grown = blank((white.width + 2 * rim, white.height + 2 * rim), (*WHITE, 0))
    grown.fblits([(white, at) for at in _ring(rim)], pygame.BLEND_RGBA_MAX)
    return grown


@lru_cache(maxsize=16)
def _ring(radius: int) -> set[Size]:
    """Places round a circle, and halfway to its centre so that a thin stroke leaves no hole."""
    rings = ((radius, 20), (radius / 2, 6))
    spokes = (Vector2(reach, 0).rotate(360 * n / count) for reach, count in rings for n in range(count))
    return {(radius + round(x), radius + round(y)) for x, y in spokes}


def rounded(size: Size, radius: int, fill: Sequence[Tint], border: Tint | None, thickness: float) -> Surface:
    """A rounded box. Only its corners are oversampled, so a large one is as cheap as a small one."""
    width, height = size
    reach = min(max(radius, math.ceil(thickness)), width // 2, height // 2)
    surface = gradient(size, fill)
    if reach < 1:
        return surface

    mask = _tile(reach, min(radius, reach), 0)
    outline = None
    if border:
        outline = _tile(reach, min(radius, reach), max(1, thickness)).copy()
        outline.fill(border, special_flags=pygame.BLEND_RGBA_MULT)
    # For each third of an axis: start and length in the tile, then start and length in the box.
    columns, rows = (
        ((0, reach, 0, reach), (reach, 1, reach, side - 2 * reach), (reach + 1, reach, side - reach, reach))
        for side in size
    )
    for column, (tile_x, tile_width, x, part_width) in enumerate(columns):
        for row, (tile_y, tile_height, y, part_height) in enumerate(rows):
            area = (tile_x, tile_y, tile_width, tile_height)
            if column != 1 and row != 1:
                surface.blit(mask, (x, y), area, pygame.BLEND_RGBA_MULT)
            if outline and (column, row) != (1, 1):
                part = pygame.transform.scale(outline.subsurface(area), (part_width, part_height))
                surface.blit(part, (x, y))
    return surface


@lru_cache(maxsize=64)
def _tile(reach: int, radius: int, line: float) -> Surface:
    """The four corners of a rounded box, in white, with one pixel of each side between them."""
    side, times = 2 * reach + 1, OVERSAMPLE if reach < _LARGE else 2
    large = blank((side * times, side * times), (*WHITE, 0))
    pygame.draw.rect(large, WHITE, large.get_rect(), round(line * times), radius * times)
    return pygame.transform.smoothscale(large, (side, side))


def leaf(start: Point, end: Point, girth: float) -> list[Vector2]:
    """The outline of a pointed leaf."""
    along = Vector2(end) - start
    side = along.normalize().rotate(90) * girth
    steps = [(step / 12, math.sin(math.pi * (step / 12) ** 0.8)) for step in range(13)]
    return [
        along * at + start + side * swell * sign for sign in (1, -1) for at, swell in steps[::sign]
    ]  # fmt: skip


def filigree(side: int) -> Surface:
    """The top left ornament of a panel, on a grid of 48 whose point (8, 8) is the panel's corner."""

    def draw(large: Surface) -> None:
        unit = large.width / 48
        for start, end, girth in (((17, 9), (42, 9), 3.6), ((9, 17), (9, 42), 3.6), ((22, 22), (2, 2), 3.8)):
            for color, share in ((GOLD, 1), (PALE_GOLD, 0.4)):
                pygame.draw.polygon(large, color, [at * unit for at in leaf(start, end, girth * share)])

    return smooth((side, side), GOLD, draw)


def hatching(size: Size, light: Color, dark: Color, pitch: int) -> Surface:
    def draw(large: Surface) -> None:
        large.fill(dark)
        step, tall = pitch * OVERSAMPLE, large.height
        for x in range(-tall, large.width, step):
            stripe = [(x, tall), (x + step * 0.55, tall), (x + step * 0.55 + tall / 2, 0), (x + tall / 2, 0)]
            pygame.draw.polygon(large, light, stripe)

    return smooth(size, dark, draw)


def glow(size: Size, color: Color, strength: int) -> Surface:
    """A soft ellipse that fades to nothing at its edge."""
    small = blank((96, 96), (*color, 0))
    for radius in range(47, 0, -1):
        fade = (1 + math.cos(math.pi * radius / 47)) / 2
        pygame.draw.circle(small, (*color, round(strength * fade)), (48, 48), radius)
    return pygame.transform.smoothscale(small, size)
