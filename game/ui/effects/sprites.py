"""The baked pictures of `assets/art/effects`, scaled, turned and tinted within a budget of memory."""

import contextlib
import math
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game import resources
from game.ui.drawing.cache import SurfaceCache
from game.ui.theme import Color

FRAMES = 16  # side by side in a flipbook
PICTURES = SurfaceCache(megabytes=22)
_FILES = (resources.ASSETS / "art" / "effects").glob("*.webp")
# The small ones first: they are needed first.
_NAMES = [path.stem for path in sorted(_FILES, key=lambda path: path.stat().st_size)]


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
    """The files are decoded in the background while the fighters walk on, so that nothing waits for them."""

    def __init__(self) -> None:
        reader = ThreadPoolExecutor(1, "effects")
        paths = {name: resources.find(f"art/effects/{name}", ".png", ".webp") for name in _NAMES}
        self._sources = {name: reader.submit(_read, path) for name, path in paths.items()}
        reader.shutdown(wait=False)

    def picture(
        self, name: str, height: int, stretch: float, angle: int, tint: Color | None, frame: int | None
    ) -> Surface:
        """`stretch` multiplies the width, and mirrors the picture when it is negative."""

        def make() -> Surface:
            if angle:
                return pygame.transform.rotozoom(
                    self.picture(name, height, stretch, 0, tint, frame), -angle, 1
                )
            source = self._sources[name].result()
            if frame is not None:
                side = source.width // FRAMES
                source = source.subsurface(frame * side, 0, side, source.height)
            width = round(height * abs(stretch) * source.width / source.height)
            picture = source.convert_alpha()
            if abs(height / source.height - 1) > 0.04 or abs(stretch) != 1:
                picture = pygame.transform.smoothscale(picture, (max(1, width), height))
            if tint:
                picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            return pygame.transform.flip(picture, True, False) if stretch < 0 else picture

        return PICTURES.get((name, height, stretch, angle, tint, frame), make)

    def light(self, name: str, size: tuple[int, int], color: Color) -> Surface:
        """On black, to be added to the screen."""

        def white() -> Surface:
            source = self._sources[name].result()
            flat = Surface(source.size)
            flat.blit(source.convert_alpha())
            return pygame.transform.smoothscale(flat, size)

        def tinted() -> Surface:
            light = PICTURES.get((name, size), white).copy()
            light.fill(color, special_flags=pygame.BLEND_RGB_MULT)
            return light

        return PICTURES.get((name, size, color), tinted)


def _read(path: Path | None) -> Surface:
    """A picture that a mod has broken is left blank."""
    with contextlib.suppress(pygame.error, OSError):
        if path and (picture := pygame.image.load(path)).width >= FRAMES:
            return picture
    return Surface((FRAMES, FRAMES), pygame.SRCALPHA)
