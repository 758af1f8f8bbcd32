"""Tokens: the full-colour pictures of `art/tokens`, each shown in place of the tinted icon of its name."""

import contextlib
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game import resources
from game.content.art_names import HEIRS
from game.ui.render import picture_files, shapes


def exists(name: str) -> bool:
    return _find(name, resources.edition()) is not None


def of_item(art: str) -> str:
    """Its token, or else its icon. The prefix leaves that icon as it is for the traits that borrow it."""
    return f"item_{art}" if exists(f"item_{art}") else art


def of_scroll(scroll_id: str) -> str:
    return f"scroll_{scroll_id}" if exists(f"scroll_{scroll_id}") else "scroll"


def read(name: str, side: int) -> Surface | None:
    """None if there is no such token, or a mod has broken it."""
    picture = load(name)
    return picture and pygame.transform.smoothscale(picture, (side, side))


def load(name: str) -> Surface | None:
    return _decoded(name, resources.edition()) if exists(name) else None


@lru_cache(maxsize=32)  # each is shown at several sizes
def _decoded(name: str, edition: int) -> Surface | None:
    if path := _find(name, edition):
        with contextlib.suppress(pygame.error, OSError):
            return shapes.converted(picture_files.load(path))
    return None


@lru_cache(maxsize=1024)  # it is asked on every frame
def _find(name: str, _edition: int) -> Path | None:
    found = resources.find(f"art/tokens/{name}", ".png", ".webp")
    return found or (_find(HEIRS[name], _edition) if name in HEIRS else None)
