"""Things that stand beside the road."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import pygame

from game import resources
from game.ui.places.loading import read_picture, resized

FALLBACK = "waystone"
FOOT_MARGIN = 30  # a prop's ground point is in the middle, this far above the bottom of its picture


@dataclass(frozen=True)
class Prop:
    picture: pygame.Surface
    foot_margin: int

    def rect(self, feet: tuple[float, float]) -> pygame.Rect:
        """The pixels it covers when it stands on `feet`."""
        return self.picture.get_rect(midbottom=(round(feet[0]), round(feet[1]) + self.foot_margin))

    def draw(self, target: pygame.Surface, feet: tuple[float, float]) -> None:
        target.blit(self.picture, self.rect(feet))


def prop(name: str, scale: float) -> Prop:
    """A prop with its shadow; at scale 1 it suits heroes 430 pixels tall."""
    return _kept_prop(name, scale, tuple(resources.folders()))


@lru_cache(maxsize=16)
def _kept_prop(name: str, scale: float, _mods: tuple[Path, ...]) -> Prop:
    picture = read_picture(f"art/props/{name}") or read_picture(f"art/props/{FALLBACK}")
    picture = picture or pygame.Surface((1, 1), pygame.SRCALPHA)
    width, height = (max(1, round(side * scale)) for side in picture.get_size())
    return Prop(resized(picture, (width, height)), round(FOOT_MARGIN * scale))
