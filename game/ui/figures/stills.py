"""Portraits and pictures of held gear. They are cached and shared, so copy one before drawing on it."""

from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from game.ui.figures.cache import PICTURES
from game.ui.figures.figure import Figure
from game.ui.figures.library import UNREADABLE, find_figure, load_figure, load_gear, load_picture
from game.ui.figures.rig import DEFAULT

SHOWCASE_TILT = -40  # long weapons fill a square best along its diagonal


def portrait(
    art_id: str, diameter: int, *, grey: bool = False, flipped: bool = False, phase: int = 1
) -> Surface:
    """The face, cut to a circle, on a transparent ground."""
    path = find_figure(art_id)

    def make() -> Surface:
        face = pygame.transform.smoothscale(_face(art_id, path, phase), (diameter, diameter))
        face = pygame.transform.flip(pygame.transform.grayscale(face) if grey else face, flipped, False)
        disc = Surface((diameter * 2, diameter * 2), pygame.SRCALPHA)
        disc.fill((255, 255, 255, 0))
        pygame.draw.circle(disc, "white", (diameter, diameter), diameter)
        face.blit(pygame.transform.smoothscale(disc, face.size), special_flags=pygame.BLEND_RGBA_MULT)
        return face

    return PICTURES.fetch(("portrait", path, diameter, grey, flipped, phase), make)


def gear_picture(gear_id: str, side: int) -> Surface | None:
    """A weapon or shield fitted into a square, or None for gear that is not held."""
    art = load_gear(gear_id)
    if art is None or DEFAULT not in art.description.drawings:
        return None

    def make() -> Surface:
        piece = art.atlas.subsurface(art.description.drawings[DEFAULT].area)
        if art.description.grip == "staff":
            piece = piece.subsurface(0, 0, piece.width, piece.height // 2)  # a whole one is a mere line
        if art.description.grip != "shield":
            piece = pygame.transform.rotozoom(piece, SHOWCASE_TILT, 1)
        piece = piece.subsurface(piece.get_bounding_rect())
        square = Surface((max(piece.size),) * 2, pygame.SRCALPHA)
        square.blit(piece, piece.get_rect(center=square.get_rect().center))
        return pygame.transform.smoothscale(square, (side, side))

    return PICTURES.fetch(("gear", art.path, side), make)


def _face(art_id: str, path: Path, phase: int) -> Surface:
    if path.suffix == ".json":
        for suffix in (f".face{phase}.webp", ".face1.webp"):
            with suppress(*UNREADABLE):
                return load_picture(path.with_suffix(suffix))
    rig = load_figure(art_id).description
    x, y, radius = rig.face
    face = Surface((max(1, radius * 2),) * 2, pygame.SRCALPHA)
    Figure(art_id, phase=phase).draw(face, (rig.feet[0] - x + radius, rig.feet[1] - y + radius))
    return face
