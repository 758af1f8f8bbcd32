"""Reads scenery, which a mod may have replaced with anything; None stands for missing or broken."""

from pathlib import Path

import msgspec
import pygame

from game import resources
from game.ui.render import picture_files, shapes
from game.ui.render.places.plan import Plan


def find_picture(stem: str) -> Path | None:
    return resources.find(stem, ".png", ".webp", ".jpg")


def read_picture(stem: str) -> pygame.Surface | None:
    path = find_picture(stem)
    try:
        picture = picture_files.load(path) if path else None
    except (pygame.error, OSError):
        return None
    if picture is None:
        return None
    translucent = picture.get_flags() & pygame.SRCALPHA or picture.get_colorkey()
    return shapes.converted(picture, translucent=bool(translucent))


def read_plan(folder: str) -> Plan:
    """An empty plan, which shows only the flat picture, if there is none to read."""
    path = resources.find(f"{folder}/place", ".json")
    try:
        return msgspec.json.decode(path.read_bytes(), type=Plan) if path else Plan()
    except (msgspec.DecodeError, OSError):
        return Plan()


def resized(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return picture if picture.get_size() == size else pygame.transform.smoothscale(picture, size)
