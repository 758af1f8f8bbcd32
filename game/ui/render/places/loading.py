"""Reads scenery, which a mod may have replaced with anything; None stands for missing or broken."""

from functools import partial
from pathlib import Path

import msgspec
import pygame

from game import resources
from game.ui.render import picture_files, shapes
from game.ui.render.loader import Job
from game.ui.render.places.plan import Plan

_ahead: dict[Path, Job[pygame.Surface]] = {}


def find_picture(stem: str) -> Path | None:
    return resources.find(stem, ".png", ".webp", ".jpg")


def read_ahead(place: str) -> None:
    """Decode its flat picture in the background. It is dropped if a mod's is read instead."""
    if path := find_picture(f"art/places/{place}/still"):
        _ahead[path] = Job(partial(picture_files.load, path))


def read_picture(stem: str) -> pygame.Surface | None:
    if (path := find_picture(stem)) is None:
        return None
    begun = _ahead.get(path)
    _ahead.clear()
    try:
        picture = begun.result if begun else picture_files.load(path)
    except (pygame.error, OSError):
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
