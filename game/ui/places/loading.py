"""Reads scenery, which a mod may have replaced with anything; None stands for missing or broken."""

from typing import TypeVar

import msgspec
import pygame

from game import resources

Record = TypeVar("Record")


def read_picture(stem: str) -> pygame.Surface | None:
    path = resources.find(stem, ".png", ".webp", ".jpg")
    try:
        picture = pygame.image.load(path) if path else None
    except (pygame.error, OSError):
        return None
    if picture is None:
        return None
    translucent = picture.get_flags() & pygame.SRCALPHA or picture.get_colorkey()
    return picture.convert_alpha() if translucent else picture.convert()


def read_record(stem: str, kind: type[Record]) -> Record | None:
    path = resources.find(stem, ".json")
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind) if path else None
    except (msgspec.DecodeError, OSError, UnicodeError):
        return None


def resized(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return picture if picture.get_size() == size else pygame.transform.smoothscale(picture, size)
