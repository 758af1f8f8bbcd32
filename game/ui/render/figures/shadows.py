"""What a figure casts on the ground."""

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.ui.render import shapes
from game.ui.render.brush import Brush
from game.ui.render.canvas import Canvas
from game.ui.render.figures.figure import Figure
from game.ui.theme import INK

_POOL = 48  # the height of the dark under a fighter's feet
_DETAIL = 0.25  # pixels to a unit


def draw_shadow(brush: Brush, figure: Figure, box: Rect, feet: Point, *, fallen: bool) -> None:
    """A pool of dark under the feet, and before it the silhouette of one who stands, within `box`."""
    canvas, x, y = brush.canvas, feet[0], feet[1]
    size = canvas.length(box.width * 0.9), canvas.length(_POOL)
    brush.place(canvas.cached(("pool", size), lambda: shapes.glow(size, INK, 255)), feet)
    if not fallen:
        cast = canvas.cached(("shadow", figure.name, box.size), lambda: _silhouette(canvas, figure, box))
        brush.place(cast, (x + box.centerx, y + _POOL / 2 - 4 + box.height / 8), canvas.camera.zoom)


def _silhouette(canvas: Canvas, figure: Figure, box: Rect) -> Surface:
    """Laid towards the viewer, and fading with distance."""
    small = shapes.blank((max(1, round(box.width * _DETAIL)), max(1, round(box.height * _DETAIL))))
    for part, (x, y), size, angle, mirrored in figure.pieces(canvas):
        part = pygame.transform.smoothscale(part, [max(1, side * _DETAIL) for side in size])
        part = pygame.transform.rotate(pygame.transform.flip(part, mirrored, False), -angle)
        small.blit(part, part.get_rect(center=((x - box.x) * _DETAIL, (y - box.y) * _DETAIL)))
    shapes.masked(small, shapes.gradient(small.size, ((*INK, 0), (*INK, 120))))
    return pygame.transform.smoothscale(
        pygame.transform.flip(small, False, True), canvas.px((0, 0, box.width, box.height / 4)).size
    )
