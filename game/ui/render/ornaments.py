"""Pictures that only one screen needs, and that the canvas's own shapes cannot make."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import RectLike

from game.resources import ASSETS
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.backend import Size
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.places.backdrop import still
from game.ui.theme import Color

_VEIL = (*theme.NIGHT, 165)


def logo(canvas: Canvas, box: RectLike) -> None:
    path = ASSETS / "art" / "logo.png"
    canvas.stamp(
        "logo",
        box,
        lambda size: pygame.transform.smoothscale(shapes.converted(pygame.image.load(path)), size),
    )


def thumbnail(canvas: Canvas, box: RectLike, place: str) -> None:
    canvas.stamp(("thumbnail", place), box, lambda size: still(place, size))


def strike_through(canvas: Canvas, box: RectLike) -> None:
    def make(size: Size) -> Surface:
        corners = [(0.04, 0.88), (0.86, 0.02), (0.96, 0.12), (0.14, 0.98)]
        return shapes.polygon(size, [(x * size[0], y * size[1]) for x, y in corners], theme.RED)

    canvas.stamp("struck", box, make)


def spotlight(canvas: Canvas, holes: Sequence[Rect]) -> None:
    """Darkens all but these boxes."""

    def make(size: Size) -> Surface:
        veil, scale = shapes.blank(size, _VEIL), size[0] / theme.WIDTH
        for hole in holes:
            veil.fill((*theme.NIGHT, 0), [side * scale for side in hole.inflate(-4, -4)])
        return veil

    canvas.stamp(("spotlight", *map(tuple, holes)), SCREEN, make, soft=(960, 540))


def rays(canvas: Canvas, box: RectLike, alpha: int) -> None:
    canvas.stamp("rays", box, _rays, alpha, soft=(248, 184))


def curve(
    canvas: Canvas, plot: Rect, shares: tuple[tuple[float, float], ...], color: Color, girth: float
) -> None:
    """A graph's line through these shares of the plot, over a wash that fades towards the floor."""
    rim = 6
    canvas.stamp(
        ("curve", shares, color),
        plot.inflate(2 * rim, 2 * rim),
        lambda size: _curve(size, shares, color, rim * canvas.scale, girth * canvas.scale),
    )


def _rays(size: Size) -> Surface:
    """Shafts of light from above, drawn small so that enlarging them softens their edges."""
    small, source = shapes.blank((248, 184), (*theme.PALE_GOLD, 0)), Vector2(124, -30)
    for angle in range(-28, 29, 8):
        shaft = [source, *(source + Vector2(0, 260).rotate(angle + side) for side in (-2.2, 2.2))]
        pygame.draw.polygon(small, (*theme.PALE_GOLD, 84), shaft)
    white, clear = theme.WHITE, (*theme.WHITE, 0)
    shapes.masked(small, shapes.gradient(small.size, (white, white, clear)))
    shapes.masked(small, shapes.gradient(small.size, (clear, white, white, clear), across=True))
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), size)


def _curve(
    size: Size, shares: Sequence[tuple[float, float]], color: Color, rim: float, girth: float
) -> Surface:
    """The line, over a wash that fades towards the floor."""
    width, height = size
    line = [Vector2(rim + x * (width - 2 * rim), rim + y * (height - 2 * rim)) for x, y in shares]
    floor = [Vector2(line[-1].x, height - rim), Vector2(line[0].x, height - rim)]
    wash = shapes.masked(
        shapes.gradient(size, ((*color, 150), (*color, 24))), shapes.polygon(size, line + floor)
    )

    def stroke(large: Surface) -> None:
        zoom = large.width / width
        for start, end in pairwise(line):
            if start != end:
                side = (end - start).normalize().rotate(90) * girth
                corners = (start + side, end + side, end - side, start - side)
                pygame.draw.polygon(large, bright, [corner * zoom for corner in corners])

    bright = theme.mix(color, theme.WHITE, 0.3)
    wash.blit(shapes.smooth(size, bright, stroke), (0, 0))
    return wash
