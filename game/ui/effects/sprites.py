"""The baked pictures of `assets/art/effects`, scaled, turned and tinted within a budget of memory."""

import contextlib
import math
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game import resources
from game.ui.drawing.cache import SurfaceCache
from game.ui.theme import Color

FRAMES = 16  # side by side in a flipbook
PICTURES = SurfaceCache(megabytes=28)
_NAMES = tuple(sorted(path.stem for path in (resources.ASSETS / "art" / "effects").glob("*.webp")))


def stepped(length: float, step: float = 1.06) -> int:
    """The nearest of a few lengths, so that a picture that grows is scaled only a few times."""
    return round(step ** round(math.log(max(length, 1), step)))


def load() -> "Sprites":
    return _kept(tuple(resources.folders()))


@lru_cache(maxsize=1)
def _kept(_mods: tuple[Path, ...]) -> "Sprites":
    PICTURES.clear()
    return Sprites()


class Sprites:
    """Every picture is read at once, so that no effect waits for the disk."""

    def __init__(self) -> None:
        self._sources = {name: _read(name) for name in _NAMES}

    def picture(
        self, name: str, height: int, stretch: float, angle: int, tint: Color | None, frame: int | None
    ) -> Surface:
        """`stretch` multiplies the width, and mirrors the picture when it is negative."""

        def make() -> Surface:
            if angle:
                return pygame.transform.rotozoom(
                    self.picture(name, height, stretch, 0, tint, frame), -angle, 1
                )
            source = self._sources[name]
            if frame is not None:
                side = source.width // FRAMES
                source = source.subsurface(frame * side, 0, side, source.height)
            width = round(height * abs(stretch) * source.width / source.height)
            picture = pygame.transform.smoothscale(source, (max(1, width), height))
            if tint:
                picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            return pygame.transform.flip(picture, True, False) if stretch < 0 else picture

        return PICTURES.get((name, height, stretch, angle, tint, frame), make)

    def light(self, name: str, size: tuple[int, int]) -> Surface:
        """White on black, to be added to the screen."""

        def make() -> Surface:
            flat = Surface(self._sources[name].size)
            flat.blit(self._sources[name])
            return pygame.transform.smoothscale(flat, size)

        return PICTURES.get((name, size), make)


def _read(name: str) -> Surface:
    if path := resources.find(f"art/effects/{name}", ".png", ".webp"):
        with contextlib.suppress(pygame.error, OSError):
            picture = pygame.image.load(path).convert_alpha()
            if picture.width >= FRAMES:
                return picture
    return Surface((FRAMES, FRAMES), pygame.SRCALPHA)
