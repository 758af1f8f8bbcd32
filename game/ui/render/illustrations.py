"""The Expedition's painted pictures: maps, their markers and events. A mod may leave any of them out."""

import contextlib

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point, RectLike

from game import resources
from game.ui import theme
from game.ui.render import picture_files, shapes
from game.ui.render.backend import Size
from game.ui.render.canvas import Canvas, icon_pixels
from game.ui.render.figures.stills import cut_round, face_of
from game.ui.render.places.backdrop import still
from game.ui.theme import Color

_PAPER, _SCORCHED = ((236, 218, 168), (220, 194, 138)), (122, 78, 38)
_TURN = 6  # degrees between the dashes that are kept


def parchment(canvas: Canvas, box: RectLike, art: str) -> None:
    """A region's map; without one, a blank sheet."""

    def make(size: Size) -> Surface:
        if painted := _read(f"art/maps/{art}"):
            return pygame.transform.smoothscale(painted, size)
        return shapes.rounded(size, canvas.length(18), _PAPER, _SCORCHED, 10 * canvas.scale)

    canvas.stamp(("parchment", art), box, make)


def marker(canvas: Canvas, name: str, center: Point, size: int, *, faded: bool = False) -> Rect:
    """A stop's mark, or the party's. A `faded` one is in the map's own ink. Returns its box."""

    def make() -> Surface:
        side = canvas.length(size)
        painted = _read(f"art/maps/marks/{name}") or shapes.rounded((64, 64), 32, _PAPER, _SCORCHED, 8)
        picture = pygame.transform.smoothscale(painted, (side, side))
        if faded:
            picture = pygame.transform.grayscale(picture)
            picture.fill((70, 40, 8, 0), special_flags=pygame.BLEND_RGBA_ADD)
            picture.fill((236, 212, 170, 150), special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    canvas.blit(canvas.cached(("marker", name, size, faded), make), center, "center")
    return Rect(center[0] - size / 2, center[1] - size / 2, size, size)


def dash(canvas: Canvas, center: Point, heading: Vector2, girth: int, color: Color, alpha: int = 255) -> None:
    """One stroke of a road."""
    angle = round(heading.angle_to((1, 0)) / _TURN) * _TURN

    def make() -> Surface:
        size = (canvas.length(2 * (girth + 8)), canvas.length(2 * girth))
        return pygame.transform.rotozoom(shapes.rounded(size, size[1], [color], None, 0), angle, 0.5)

    canvas.blit(canvas.cached(("dash", angle, girth, color), make), center, "center", alpha)


def vignette(canvas: Canvas, box: RectLike, art: str, place: str) -> None:
    """An event's picture in a gold frame, cropped to fill `box`; without one, a view of the `place`."""

    def make(size: Size) -> Surface:
        whole = _read(f"art/events/{art}") or shapes.converted(still(place, (1280, 720)))
        shown = Rect((0, 0), size).fit(whole.get_rect()).clip(whole.get_rect())
        picture = pygame.transform.smoothscale(whole.subsurface(shown), size)
        radius = canvas.length(12)
        shapes.masked(picture, shapes.rounded(size, radius, [theme.WHITE], None, 0))
        picture.blit(shapes.rounded(size, radius, [(*theme.GOLD, 0)], theme.GOLD, 3 * canvas.scale), (0, 0))
        return picture

    canvas.stamp(("vignette", art, place), box, make)


def silhouette(canvas: Canvas, name: str, center: Point, size: int, *, face: bool = False) -> None:
    """The shape of a token or an icon, or of a figure's `face`, that has yet to be found."""

    def make() -> Surface:
        if face:  # it fills its disc, so a little of it has to show
            picture, light = (
                cut_round(face_of(name), canvas.length(size), grey=True, flipped=True),
                (30, 30, 52),
            )
        else:
            picture, light = (
                icon_pixels(name, canvas.length(round(size * 0.92)), theme.WHITE),
                (0, 0, 0),
            )
        picture.fill((*light, 255), special_flags=pygame.BLEND_RGBA_MULT)
        picture.fill((*theme.NIGHT, 0), special_flags=pygame.BLEND_RGBA_ADD)
        return picture

    canvas.blit(canvas.cached(("silhouette", name, size, face), make), center, "center")


def _read(stem: str) -> Surface | None:
    """None if there is no such picture, or a mod has broken it."""
    if path := resources.find(stem, ".png", ".webp"):
        with contextlib.suppress(pygame.error, OSError):
            return shapes.converted(picture_files.load(path))
    return None
