"""Finds and loads the art behind an id. A missing or broken file gives the shade, or an empty hand."""

import logging
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec
import pygame
from pygame import Surface

from game import resources
from game.ui.figures.cache import ATLASES, PICTURES
from game.ui.figures.rig import BODY, DEFAULT, Cutout, Drawing, Emitter, Held, Pose, Rig

SHADE = resources.ASSETS / "art" / "figures" / "shade.json"
PLAIN_HEIGHT_LIMIT = 620  # a taller plain picture would run under the turn order
_DECODERS = ThreadPoolExecutor(2, "atlases")
UNREADABLE = (OSError, ValueError, pygame.error, msgspec.MsgspecError)

Description = TypeVar("Description", Rig, Held)
log = logging.getLogger(__name__)
# A figure keeps its picture after the cache has let it go, and the next figure can share it.
_IN_USE: WeakValueDictionary[Path, Surface] = WeakValueDictionary()
_COMING: dict[Path, Future[Surface]] = {}


class Art(NamedTuple, Generic[Description]):
    path: Path
    description: Description
    atlas: Surface


def find_figure(art_id: str) -> Path:
    return resources.find(f"art/figures/{art_id}", ".png", ".json") or SHADE


def load_figure(art_id: str) -> Art[Rig]:
    path = find_figure(art_id)
    try:
        return _plain_figure(path) if path.suffix == ".png" else _rigged_figure(path)
    except UNREADABLE as error:
        log.warning("Cannot use the figure %s: %s", path, error)
        return _rigged_figure(SHADE)


def load_gear(gear_id: str | None) -> Art[Held] | None:
    path = resources.find(f"art/gear/{gear_id}", ".json") if gear_id else None
    if path is None:
        return None
    try:
        gear = msgspec.json.decode(path.read_bytes(), type=Held)
        return Art(path, gear, load_picture(path.with_suffix(".webp")))
    except UNREADABLE as error:
        log.warning("Cannot use the gear picture %s: %s", path, error)
        return None


def load_picture(path: Path) -> Surface:
    return PICTURES.fetch(path, lambda: _decoded(path))


def preload(art_ids: Iterable[str]) -> None:
    """Start decoding figures that are about to be made; it is the slowest part of starting a battle."""
    rigs = [path for path in dict.fromkeys(map(find_figure, art_ids)) if path.suffix == ".json"]
    atlases = [path for rig in rigs if (path := rig.with_suffix(".webp")).is_file() and path not in _IN_USE]
    for path in sorted(atlases, key=lambda path: -path.stat().st_size):  # or a giant's would end alone
        if path not in _COMING:
            _COMING[path] = _DECODERS.submit(_read_picture, path)


def _decoded(path: Path) -> Surface:
    if (picture := _IN_USE.get(path)) is None:
        picture = _IN_USE[path] = _COMING.pop(path).result() if path in _COMING else _read_picture(path)
    return picture


def _read_picture(path: Path) -> Surface:
    # Converting to a given format works before a window exists, unlike convert_alpha().
    return pygame.image.load(bytes(path)).convert(Surface((1, 1), pygame.SRCALPHA))


@lru_cache(maxsize=32)
def _read_rig(path: Path) -> Rig:
    return msgspec.json.decode(path.read_bytes(), type=Rig)


def _rigged_figure(path: Path) -> Art[Rig]:
    return Art(path, _read_rig(path), ATLASES.fetch(path, lambda: _decoded(path.with_suffix(".webp"))))


def _plain_figure(path: Path) -> Art[Rig]:
    """A single picture, standing on the middle of its lower edge and moving as a whole."""
    picture = load_picture(path)
    picture = picture.subsurface(picture.get_bounding_rect())
    if not picture.height:
        raise ValueError("the picture is empty")
    if (longest := max(picture.size)) > PLAIN_HEIGHT_LIMIT:
        size = [max(1, side * PLAIN_HEIGHT_LIMIT // longest) for side in picture.size]
        picture = pygame.transform.smoothscale(picture, size)
    width, height = picture.size
    radius = min(width / 2, height / 4)
    layer = Cutout("picture", (0, 0), {DEFAULT: Drawing((0, 0, width, height), (0, -height / 2))})
    emitter = Emitter(BODY, (width * 0.4, -height * 0.6))
    rig = Rig((0, 0), (0, -height / 2), (0, radius - height, radius), emitter, [layer], whole_body_poses())
    return Art(path, rig, picture)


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
        for name, pose in _read_rig(SHADE).poses.items()
    }
