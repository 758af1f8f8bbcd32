"""The numbers and words that pop over a fighter."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2
from pygame.font import Font

from game.resources import ASSETS
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.effects.brush import Brush
from game.ui.effects.curves import pop, span
from game.ui.effects.sprites import PICTURES
from game.ui.theme import WHITE, WIDTH, Color, mix
from game.ui.timing import clamp, ease_out


class Ink(NamedTuple):
    color: Color
    rim: Color


GOLD = Ink((255, 176, 48), (58, 14, 22))
RED = Ink((255, 92, 72), (52, 8, 24))
GREEN = Ink((96, 224, 104), (10, 44, 30))
BLUE = Ink((104, 176, 255), (14, 22, 66))
VIOLET = Ink((204, 132, 255), (38, 12, 62))
LIME = Ink((176, 224, 48), (40, 16, 56))
SILVER = Ink((176, 192, 224), (24, 22, 48))

NUMBER_SIZE = 124
WORD_SIZE = 38
SHOUT_SIZE = 54
_LARGEST_WORD = 60  # anything larger is set in the display face


def popup(text: str, ink: Ink, size: int, at: Vector2, brush: Brush, t: float) -> None:
    """Leaps out, hangs long enough to be read, and floats away."""
    canvas = brush.canvas
    picture = PICTURES.get(
        (text, ink, size, canvas.scale, canvas.legible), lambda: _set(canvas, text, ink, size)
    )
    half = picture.width / canvas.scale / 2
    place = Vector2(clamp(at.x, half + 10, WIDTH - half - 10), at.y - 14 * t - 26 * span(t, 0.8, 1) ** 2)
    if t < 0.22 and not brush.calm:
        picture = pygame.transform.smoothscale_by(
            picture, 0.75 + 0.25 * pop(t / 0.22) + 0.5 * (1 - t / 0.22) ** 2
        )
        place.y += 34 * (1 - ease_out(t / 0.22))
    canvas.blit(picture, place, "center", round(255 * (1 - span(t, 0.82, 1))))


def prepare(canvas: Canvas) -> None:
    """Outline the digits now: it is the slow part of a number."""
    for digit in "0123456789+":
        _glyph(digit, _face(canvas, NUMBER_SIZE), canvas.length(NUMBER_SIZE))


def _face(canvas: Canvas, size: int) -> str:
    return "legible_bold" if canvas.legible else "display" if size > _LARGEST_WORD else "bold"


@lru_cache(maxsize=16)
def _font(face: str, pixels: int, outline: int) -> Font:
    font = Font(ASSETS / "fonts" / f"{face}.ttf", pixels)
    font.outline = outline
    return font


def _rim(pixels: int) -> int:
    return max(2, round(pixels**0.5 * 0.68))


def _glyph(text: str, face: str, pixels: int) -> tuple[Surface, Surface]:
    """White letters, and their outline."""
    letters, outline = (
        PICTURES.get(
            (text, face, pixels, rim), lambda rim=rim: _font(face, pixels, rim).render(text, True, WHITE)
        )  # type: ignore[misc]
        for rim in (0, _rim(pixels))
    )
    return letters, outline


def _set(canvas: Canvas, text: str, ink: Ink, size: int) -> Surface:
    face, pixels = _face(canvas, size), canvas.length(size)
    rim = _rim(pixels)
    glyphs = [_glyph(part, face, pixels) for part in (text if size == NUMBER_SIZE else [text])]
    whole = sum(letters.width for letters, _ in glyphs) + 2 * rim, glyphs[0][1].height + rim
    picture, faces = shapes.blank(whole, (*WHITE, 0)), shapes.blank(whole, (*WHITE, 0))
    x = 0
    for letters, outline in glyphs:
        picture.fblits([(outline, (x, 0)), (outline, (x, rim * 2 // 3))])
        faces.blit(letters, (x + rim, rim))
        x += letters.width
    picture.fill(ink.rim, special_flags=pygame.BLEND_RGB_MULT)
    shades = (WHITE, WHITE, mix(ink.color, WHITE, 0.6), ink.color, mix(ink.color, ink.rim, 0.25))
    picture.blit(shapes.masked(faces, shapes.gradient(whole, shades)))
    return picture
