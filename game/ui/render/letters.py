"""Large outlined letters, for the numbers and words that pop over a fighter."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import Face, font, own, runs, suited
from game.ui.render.picture import Picture
from game.ui.theme import WHITE, Color, mix

_LARGEST_WORD = 60  # anything larger is set in the display face


class Ink(NamedTuple):
    color: Color
    rim: Color


def picture(canvas: Canvas, text: str, ink: Ink, size: int) -> Picture:
    return canvas.cached(("letters", text, ink, size, canvas.legible), lambda: _set(canvas, text, ink, size))


def _face(canvas: Canvas, size: int) -> str:
    return "legible_bold" if canvas.legible else "display" if size > _LARGEST_WORD else "bold"


def _rim(pixels: int) -> int:
    return max(2, round(pixels**0.5 * 0.68))


@lru_cache(maxsize=96)
def _glyph(text: str, face: Face, pixels: int) -> tuple[Surface, Surface]:
    """White letters, and their outline."""
    letters = font(face, pixels).render(text, True, WHITE)
    return letters, shapes.outline(letters, _rim(pixels))


def _set(canvas: Canvas, text: str, ink: Ink, size: int) -> Surface:
    name, pixels = suited(_face(canvas, size), text), canvas.length(size)
    rim = _rim(pixels)
    parts = [
        (face, part)
        for face, run in runs(name, text)
        for part in (run if size > _LARGEST_WORD and run.isascii() else [run])
        if font(face, pixels).size(part)[0]
    ] or [(own(name), " ")]
    glyphs = [_glyph(part, face, pixels) for face, part in parts]
    ascents = [font(face, pixels).get_ascent() for face, _part in parts]
    drops = [max(ascents) - ascent for ascent in ascents]  # to one baseline
    height = max(y + outline.height for y, (_, outline) in zip(drops, glyphs, strict=True))
    whole = sum(letters.width for letters, _ in glyphs) + 2 * rim, height + rim
    inked, faces = shapes.blank(whole, (*WHITE, 0)), shapes.blank(whole, (*WHITE, 0))
    x = 0
    for y, (letters, outline) in zip(drops, glyphs, strict=True):
        inked.fblits([(outline, (x, y)), (outline, (x, y + rim * 2 // 3))])
        faces.blit(letters, (x + rim, y + rim))
        x += letters.width
    inked.fill(ink.rim, special_flags=pygame.BLEND_RGB_MULT)
    shades = (WHITE, mix(ink.color, WHITE, 0.95), mix(ink.color, WHITE, 0.4), ink.color, ink.color)
    inked.blit(shapes.masked(faces, shapes.gradient(whole, shades)))
    return inked
