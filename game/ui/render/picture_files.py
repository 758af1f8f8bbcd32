"""Reads the file of a picture, as the `[pictures]` of the mods say that it is to be shown."""

import math
from collections.abc import Mapping
from pathlib import Path

import pygame
from pygame import Surface

from game import packs, resources
from game.content.media import MAX_PICTURE_SIDE, picture_size
from game.content.schema import PictureEntry
from game.ui.render import shapes

_PLAIN = PictureEntry()
# Pixel art is enlarged past any size that it is shown at, since it is enlarging that blurs.
_SHARP_SIDE = {"figures": 900, "icons": 256, "tokens": 512, "marks": 256}
_SHARP_SCENERY = 1920

_styles: dict[str, PictureEntry] = {}


def use(styles: Mapping[str, PictureEntry]) -> None:
    _styles.clear()
    _styles.update({packs.plain_name(key): style for key, style in styles.items()})


def style_of(name: str) -> PictureEntry:
    return _styles.get(packs.plain_name(name), _PLAIN)


def load(path: Path) -> Surface:
    """Raises `pygame.error` or `OSError`."""
    return load_enlarged(path)[0]


def load_enlarged(path: Path) -> tuple[Surface, int]:
    """With the number of times that it is larger than its file."""
    if path.is_relative_to(resources.ASSETS):
        return pygame.image.load(bytes(path)), 1
    if max(picture_size(path)) > MAX_PICTURE_SIDE:  # a few bytes can ask for gigabytes
        raise pygame.error("the picture is too big")
    picture, style = pygame.image.load(packs.source(path)), style_of(path.stem)
    if style.flip:
        picture = pygame.transform.flip(picture, True, False)
    folder, times = path.parent.name.lower(), 1
    if folder == "props" and style.scale:  # they are shown at the size that they come in
        resize = pygame.transform.scale_by if style.pixel_art else pygame.transform.smoothscale_by
        return resize(shapes.converted(picture), min(style.scale, _SHARP_SCENERY / max(picture.size))), 1
    if style.pixel_art and folder not in ("props", "effects"):
        times = math.ceil(_SHARP_SIDE.get(folder, _SHARP_SCENERY) / max(picture.size))
    return (pygame.transform.scale_by(picture, times) if times > 1 else picture), times
