"""The baked pictures of `assets/art/effects`."""

import contextlib
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Surface

from game import resources
from game.ui.render import picture_files
from game.ui.render.loader import Job
from game.ui.render.picture import Picture

FRAMES = 16  # side by side in a flipbook
_FLIPBOOKS = ("blast", "blaze", "flame", "smoke", "tornado")
_FILES = (resources.ASSETS / "art" / "effects").glob("*.webp")
# The small ones first: they are needed first.
_NAMES = [path.stem for path in sorted(_FILES, key=lambda path: path.stat().st_size)]


def load() -> "Sprites":
    return _kept(resources.edition())


@lru_cache(maxsize=1)
def _kept(_edition: int) -> "Sprites":
    return Sprites()


class Sprites:
    """The files are decoded in the background, from the title screen on, so that nothing waits for them."""

    def __init__(self) -> None:
        paths = {name: resources.find(f"art/effects/{name}", ".png", ".webp") for name in _NAMES}
        self._pages = {
            name: Job(partial(_read, path, FRAMES if name in _FLIPBOOKS else 1))
            for name, path in paths.items()
        }
        self._halves: dict[int, Picture] = {}

    def picture(self, name: str, frame: float = 0, height: float = 1e9) -> Picture:
        """`frame` runs through a flipbook from 0 to 1. Shrunk to under twice `height`, or it shimmers."""
        pages = self._pages[name].result
        picture = pages[int(frame * len(pages)) % len(pages)]
        while picture.size[1] > 2 * height and min(picture.size) > 8 and len(pages) == 1:
            if picture.serial not in self._halves:
                self._halves[picture.serial] = Picture(pygame.transform.smoothscale_by(picture.surface, 0.5))
            picture = self._halves[picture.serial]
        return picture


def _read(path: Path | None, frames: int) -> list[Picture]:
    """A picture that a mod has broken is left blank."""
    blank = Surface((1, 1), pygame.SRCALPHA)
    with contextlib.suppress(pygame.error, OSError):
        if path and (strip := picture_files.load(path)).width >= frames:
            # Converting holds the interpreter's lock, so it is done a page at a time: no frame waits long.
            width = strip.width // frames
            pages = (strip.subsurface(n * width, 0, width, strip.height) for n in range(frames))
            return [Picture(page.convert(blank)) for page in pages]
    return [Picture(blank)]
