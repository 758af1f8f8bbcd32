"""Figures that stand still: portraits, held gear on show, and one moment of a pose as a picture."""

from contextlib import suppress

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.ui import theme
from game.ui.render import shapes
from game.ui.render.backend import Size
from game.ui.render.canvas import Canvas
from game.ui.render.figures import library
from game.ui.render.figures.figure import Figure
from game.ui.render.figures.library import UNREADABLE, find_figure, load_figure, load_gear, read_picture
from game.ui.render.figures.rig import DEFAULT
from game.ui.render.figures.sheets import SHEETS
from game.ui.render.software import Software
from game.ui.theme import Color

SHOWCASE_TILT = -40  # long weapons fill a square best along its diagonal


def forget() -> None:
    """For when mods change."""
    library.forget()
    SHEETS.clear()


def draw_portrait(
    canvas: Canvas,
    art: str,
    center: Point,
    diameter: int,
    ring: Color = theme.GOLD,
    *,
    grey: bool = False,
    flipped: bool = False,
    phase: int = 1,
    mood: str | None = None,
) -> Rect:
    """A face in a ring. Returns its box."""

    def make(size: Size) -> Surface:
        disc = shapes.rounded(size, size[0], (theme.mix(ring, theme.PANEL, 0.7), theme.PANEL_DEEP), None, 0)
        whole = canvas.material(("face", art, phase, mood), lambda: face_of(art, phase, mood))
        face = cut_round(whole, canvas.length(diameter - 4), grey=grey, flipped=flipped)
        disc.blit(face, face.get_rect(center=disc.get_rect().center))
        rim = (1.6 + diameter / 60) * canvas.scale
        disc.blit(shapes.rounded(size, size[0], [(*ring, 0)], ring, rim), (0, 0))
        return disc

    box = Rect(center[0] - diameter / 2, center[1] - diameter / 2, diameter, diameter)
    canvas.stamp(("portrait", art, ring, grey, flipped, phase, mood), box, make)
    return box


def cut_round(face: Surface, diameter: int, *, grey: bool = False, flipped: bool = False) -> Surface:
    face = pygame.transform.smoothscale(face, (diameter, diameter))
    face = pygame.transform.flip(pygame.transform.grayscale(face) if grey else face, flipped, False)
    return shapes.masked(face, shapes.rounded(face.size, diameter, [theme.WHITE], None, 0))


def face_of(art_id: str, phase: int = 1, mood: str | None = None) -> Surface:
    """A square. Without a portrait for that mood or phase, it is the usual one."""
    if (path := find_figure(art_id)).suffix == ".json":
        for name in filter(None, (mood, f"face{phase}", "face1")):
            with suppress(*UNREADABLE):
                return shapes.converted(read_picture(path.with_suffix(f".{name}.webp")))
    rig = load_figure(art_id).description
    x, y, radius = rig.face
    box = Rect(x - radius - rig.feet[0], y - radius - rig.feet[1], max(1, 2 * radius), max(1, 2 * radius))
    return picture_of(Figure(art_id, 1 / rig.size, phase=phase), box=box)


def picture_of(figure: Figure, pose: str = "idle", progress: float = 0, box: Rect | None = None) -> Surface:
    """What lies in `box`, from its feet, at a pixel to a unit. By default, all of it."""
    box = box or figure.bounds(pose, progress)
    canvas = Canvas(Software(shapes.blank((max(1, box.width), max(1, box.height)))))
    canvas.scale = 1
    figure.draw(canvas, (-box.x, -box.y), pose, progress)
    return canvas.backend.screenshot()


def is_held(gear_id: str) -> bool:
    art = load_gear(gear_id)
    return art is not None and DEFAULT in art.description.drawings


def draw_gear(canvas: Canvas, gear_id: str, center: Point, side: int) -> None:
    picture = canvas.cached(("gear", gear_id, side), lambda: gear_picture(gear_id, canvas.length(side)))
    canvas.blit(picture, center, "center")


def gear_picture(gear_id: str, side: int) -> Surface:
    """A weapon or shield fitted into a square, which is empty for gear that is not held."""
    art = load_gear(gear_id)
    if art is None or DEFAULT not in art.description.drawings:
        return shapes.blank((side, side))
    atlas = library.read_atlas(art)
    piece = atlas.subsurface(atlas.get_rect().clip(art.description.drawings[DEFAULT].area))
    if art.description.grip == "staff":
        piece = piece.subsurface(0, 0, piece.width, piece.height // 2)  # a whole one is a mere line
    if art.description.grip != "shield":
        piece = pygame.transform.rotozoom(piece, SHOWCASE_TILT, 1)
    piece = piece.subsurface(piece.get_bounding_rect())
    square = shapes.blank((max(1, *piece.size),) * 2)
    square.blit(piece, piece.get_rect(center=square.get_rect().center))
    return pygame.transform.smoothscale(square, (side, side))
