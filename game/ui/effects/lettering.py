"""The numbers and words that pop over a fighter."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.typeset import font
from game.ui.effects.brush import Brush
from game.ui.effects.curves import span
from game.ui.effects.sprites import PICTURES
from game.ui.theme import NIGHT, STRONG, WHITE, WIDTH, Color, mix
from game.ui.timing import clamp


class Ink(NamedTuple):
    color: Color
    rim: Color


class Tag(NamedTuple):
    name: str
    icon: str
    color: Color


GOLD = Ink((255, 180, 28), (58, 14, 22))
RED = Ink((255, 72, 48), (52, 8, 24))
GREEN = Ink((96, 224, 104), (10, 44, 30))
BLUE = Ink((104, 176, 255), (14, 22, 66))
VIOLET = Ink((204, 132, 255), (38, 12, 62))
LIME = Ink((176, 224, 48), (40, 16, 56))
SILVER = Ink((176, 192, 224), (24, 22, 48))

NUMBER_SIZE = 124
SMALL_NUMBER_SIZE = 96
WORD_SIZE = 42
SHOUT_SIZE = 56
_LEAP = 0.16
_LARGEST_WORD = 60  # anything larger is set in the display face


def popup(text: str, ink: Ink, size: int, at: Vector2, brush: Brush, t: float) -> None:
    """Leaps out, hangs long enough to be read, and floats away."""
    _float(picture(text, ink, size, brush.canvas), at, brush, t)


def tag(shown: Tag, at: Vector2, brush: Brush, t: float) -> None:
    """Like `popup`, but on a plate with an icon, so that a cause is not taken for a result."""
    canvas = brush.canvas
    key = shown, canvas.scale, canvas.legible, canvas.text_scale
    _float(PICTURES.fetch(key, lambda: _set_tag(canvas, shown)), at, brush, t)


def _set_tag(canvas: Canvas, shown: Tag) -> Surface:
    name, icon, color = shown
    style = STRONG._replace(size=32)
    width = canvas.measure(name, style, 420, 36)[0]
    box = Rect(0, 0, width + 78, 50)
    surface = shapes.blank(canvas.px(box).size, (*NIGHT, 0))
    with canvas.aside(surface):
        canvas.rounded(
            box, mix(color, NIGHT, 0.68), mix(color, NIGHT, 0.9), radius=25, border=color, thickness=3
        )
        canvas.icon(icon, (32, box.centery), 32, color)
        canvas.text(name, (56, 7, width, 36), style, WHITE)
    return surface


def _float(letters: Surface, at: Vector2, brush: Brush, t: float) -> None:
    canvas = brush.canvas
    half = letters.width / canvas.scale / 2
    place = Vector2(clamp(at.x, half + 10, WIDTH - half - 10), at.y - 14 * t - 26 * span(t, 0.8, 1) ** 2)
    if t < _LEAP and not brush.calm:
        left = 1 - t / _LEAP
        letters = pygame.transform.smoothscale_by(letters, 1 + 0.4 * left**2)
        place.y += 24 * left**3
    brush.place(letters, place, alpha=1 - span(t, 0.82, 1))


def picture(text: str, ink: Ink, size: int, canvas: Canvas) -> Surface:
    return PICTURES.fetch(
        (text, ink, size, canvas.scale, canvas.legible), lambda: _set(canvas, text, ink, size)
    )


def prepare(canvas: Canvas) -> None:
    """Outline the digits now: it is the slow part of a number."""
    for size in (NUMBER_SIZE, SMALL_NUMBER_SIZE):
        for digit in "0123456789+":
            _glyph(digit, _face(canvas, size), canvas.length(size))


def _face(canvas: Canvas, size: int) -> str:
    return "legible_bold" if canvas.legible else "display" if size > _LARGEST_WORD else "bold"


def _rim(pixels: int) -> int:
    return max(2, round(pixels**0.5 * 0.68))


@lru_cache(maxsize=96)
def _glyph(text: str, face: str, pixels: int) -> tuple[Surface, Surface]:
    """White letters, and their outline."""
    letters, outline = (font(face, pixels, rim).render(text, True, WHITE) for rim in (0, _rim(pixels)))
    return letters, outline


def _set(canvas: Canvas, text: str, ink: Ink, size: int) -> Surface:
    face, pixels = _face(canvas, size), canvas.length(size)
    rim = _rim(pixels)
    glyphs = [_glyph(part, face, pixels) for part in (text if size > _LARGEST_WORD else [text])]
    whole = sum(letters.width for letters, _ in glyphs) + 2 * rim, glyphs[0][1].height + rim
    inked, faces = shapes.blank(whole, (*WHITE, 0)), shapes.blank(whole, (*WHITE, 0))
    x = 0
    for letters, outline in glyphs:
        inked.fblits([(outline, (x, 0)), (outline, (x, rim * 2 // 3))])
        faces.blit(letters, (x + rim, rim))
        x += letters.width
    inked.fill(ink.rim, special_flags=pygame.BLEND_RGB_MULT)
    shades = (WHITE, mix(ink.color, WHITE, 0.95), mix(ink.color, WHITE, 0.4), ink.color, ink.color)
    inked.blit(shapes.masked(faces, shapes.gradient(whole, shades)))
    return inked
