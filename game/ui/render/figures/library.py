"""Finds and reads the art behind an id. A missing or broken file gives the shade, or an empty hand."""

import logging
from functools import lru_cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec
import pygame
from pygame import Surface

from game import resources
from game.ui.render import picture_files, shapes
from game.ui.render.figures.rig import BODY, DEFAULT, Cutout, Drawing, Emitter, Held, Pose, Rig
from game.ui.render.picture import Store, surface_bytes

SHADE = resources.ASSETS / "art" / "figures" / "shade.json"
PLAIN_HEIGHT_LIMIT = 620  # a taller plain picture would run under the turn order
_PIXEL_ART_SIDE, _LARGEST_RIG = 400, 2
UNREADABLE = (OSError, ValueError, pygame.error, msgspec.MsgspecError)
ATLASES = Store(12, surface_bytes)  # menus show one hero at several sizes

Description = TypeVar("Description", Rig, Held)
log = logging.getLogger(__name__)


class Art(NamedTuple, Generic[Description]):
    path: Path
    description: Description


AnyArt = Art[Rig] | Art[Held]


def find_figure(art_id: str) -> Path:
    return (
        resources.find(f"art/figures/{picture_files.style_of(art_id).source or art_id}", ".png", ".json")
        or SHADE
    )


def load_figure(art_id: str) -> Art[Rig]:
    path = find_figure(art_id)
    try:
        return _sized(path, picture_files.style_of(art_id).scale)
    except UNREADABLE as error:
        log.warning("Cannot use the figure %s: %s", path, error)
        return _figure(SHADE)


def load_gear(gear_id: str | None) -> Art[Held] | None:
    path = resources.find(f"art/gear/{gear_id}", ".json") if gear_id else None
    try:
        return _gear(path) if path else None
    except UNREADABLE as error:
        log.warning("Cannot use the gear picture %s: %s", path, error)
        return None


def read_picture(path: Path) -> Surface:
    """With 32 bits to a pixel, in whatever order: converting a whole atlas would double its memory."""
    picture = picture_files.load(path)
    return picture if picture.get_bitsize() == 32 and picture.get_masks()[3] else shapes.converted(picture)


def read_atlas(art: AnyArt) -> Surface:
    """One that has been spoilt since it was first read is blank."""
    try:
        return _plain(art.path)[0] if _is_plain(art.path) else read_picture(art.path.with_suffix(".webp"))
    except UNREADABLE as error:
        log.warning("Cannot use the picture of %s: %s", art.path, error)
        return Surface((1, 1), pygame.SRCALPHA)


def forget() -> None:
    """For when mods change."""
    ATLASES.clear()
    _figure.cache_clear()
    _sized.cache_clear()
    _gear.cache_clear()


@lru_cache(maxsize=48)
def _sized(path: Path, scale: float | None) -> Art[Rig]:
    if not _is_plain(path):
        rig = _figure(path).description
        size = min(rig.size * scale, _LARGEST_RIG) if scale else rig.size
        return Art(path, msgspec.structs.replace(rig, size=size))
    picture, detail = _plain(path)
    if scale is None and picture_files.style_of(path.stem).pixel_art:
        scale = max(1, _PIXEL_ART_SIDE * detail // max(picture.size))
    zoom = max(detail / (scale or 1), max(picture.size) / PLAIN_HEIGHT_LIMIT)
    return Art(path, _whole_body_rig(picture.size, zoom))


@lru_cache(maxsize=48)
def _figure(path: Path) -> Art[Rig]:
    return _proven(Art(path, msgspec.json.decode(path.read_bytes(), type=Rig)))


@lru_cache(maxsize=48)
def _gear(path: Path) -> Art[Held]:
    return _proven(Art(path, msgspec.json.decode(path.read_bytes(), type=Held)))


def _proven(art: Art[Description]) -> Art[Description]:
    """The game's own atlases are not read until they are drawn, but a mod's may be broken."""
    if not art.path.is_relative_to(resources.ASSETS):
        ATLASES.put(art.path, read_picture(art.path.with_suffix(".webp")))
    return art


def _is_plain(path: Path) -> bool:
    return path.suffix.lower() == ".png"


def _plain(path: Path) -> tuple[Surface, float]:
    """Trimmed, and with its pixels to one of the file's."""
    picture, detail = picture_files.load_enlarged(path)
    picture = shapes.converted(picture)
    picture = picture.subsurface(picture.get_bounding_rect())
    if not picture.height:
        raise ValueError("the picture is empty")
    if (shrink := 2 * PLAIN_HEIGHT_LIMIT / max(picture.size)) < 1:  # enough for a 4K screen
        size = [max(1, round(side * shrink)) for side in picture.size]
        return pygame.transform.smoothscale(picture, size), detail * shrink
    return picture.copy(), detail


def _whole_body_rig(pixels: tuple[int, int], zoom: float) -> Rig:
    """A single picture, standing on the middle of its lower edge and moving as a whole."""
    width, height = pixels[0] / zoom, pixels[1] / zoom
    radius = min(width / 2, height / 4)
    layer = Cutout("picture", (0, 0), {DEFAULT: Drawing((0, 0, *pixels), (0, -height / 2))})
    emitter = Emitter(BODY, (width * 0.4, -height * 0.6))
    face = (0, radius - height, radius)
    return Rig((0, 0), (0, -height / 2), face, emitter, [layer], whole_body_poses(), zoom=zoom)


@lru_cache(maxsize=1)
def whole_body_poses() -> dict[str, Pose]:
    """The shade's poses without its limbs, which suit any figure."""
    replace = msgspec.structs.replace
    return {
        name: replace(
            pose,
            keys=[
                replace(key, moves={BODY: key.moves[BODY]} if BODY in key.moves else {}) for key in pose.keys
            ],
        )
        for name, pose in _figure(SHADE).description.poses.items()
    }
