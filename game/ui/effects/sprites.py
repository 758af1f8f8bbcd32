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
_FLIPBOOKS = ("blast", "blaze", "flame", "smoke", "tornado")
PICTURES = SurfaceCache(megabytes=16)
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
    """The files are decoded in the background, from the title screen on, so that nothing waits for them."""

    def __init__(self) -> None:
        reader = ThreadPoolExecutor(1, "effects")
        paths = {name: resources.find(f"art/effects/{name}", ".png", ".webp") for name in _NAMES}
        self._sources = {
            name: reader.submit(_read, path, FRAMES if name in _FLIPBOOKS else 1)
            for name, path in paths.items()
        }
        reader.shutdown(wait=False)

    def picture(
        self, name: str, height: int, stretch: float, angle: int, tint: Color | None, frame: int
    ) -> Surface:
        """`stretch` multiplies the width, and mirrors the picture when it is negative."""
        source = self._sources[name].result()[frame]
        if abs(height / source.height - 1) < 0.04 and (stretch, angle, tint) == (1, 0, None):
            return source

        def make() -> Surface:
            if angle:
                upright = self.picture(name, height, stretch, 0, tint, frame)
                return pygame.transform.rotozoom(upright, -angle, 1)
            width = round(height * abs(stretch) * source.width / source.height)
            picture = pygame.transform.smoothscale(source, (max(1, width), height))
            if tint:
                picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            return pygame.transform.flip(picture, True, False) if stretch < 0 else picture

        return PICTURES.fetch((name, height, stretch, angle, tint, frame), make)

    def light(self, name: str, size: tuple[int, int], color: Color) -> Surface:
        """On black, to be added to the screen."""

        def white() -> Surface:
            source = self._sources[name].result()[0]
            flat = Surface(source.size)
            flat.blit(source)
            return pygame.transform.scale(flat, size)  # it is soft already

        def tinted() -> Surface:
            light = PICTURES.fetch((name, size), white).copy()
            light.fill(color, special_flags=pygame.BLEND_RGB_MULT)
            return light

        return PICTURES.fetch((name, size, color), tinted)


def _read(path: Path | None, frames: int) -> list[Surface]:
    """A picture that a mod has broken is left blank."""
    blank = Surface((1, 1), pygame.SRCALPHA)
    with contextlib.suppress(pygame.error, OSError):
        if path and (strip := pygame.image.load(bytes(path))).width >= frames:
            # Converting holds the interpreter's lock, so it is done a page at a time: no frame waits long.
            width = strip.width // frames
            return [strip.subsurface(n * width, 0, width, strip.height).convert(blank) for n in range(frames)]
    return [blank] * frames
