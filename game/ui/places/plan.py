"""What `art/places/<id>/place.json` says. Lengths are in 1920×1080 units, and times in seconds."""

from typing import Annotated

import msgspec

WIDTH, HEIGHT = 1920, 1080

Channel = Annotated[int, msgspec.Meta(ge=0, le=255)]
Colour = tuple[Channel, Channel, Channel]
Length = Annotated[int, msgspec.Meta(ge=1, le=HEIGHT)]
Place = Annotated[float, msgspec.Meta(ge=-2 * WIDTH, le=2 * WIDTH)]
Parallax = Annotated[float, msgspec.Meta(ge=0, le=10)]  # 1 moves with the road, 0 stays with the sky


class Layer(msgspec.Struct, frozen=True):
    """A picture as wide as the screen, whose right edge joins its left."""

    name: str
    top: Place
    height: Length
    parallax: Parallax
    drift: Place = 0  # per second


class Swarm(msgspec.Struct, frozen=True):
    """Specks that appear in an area, travel, fade and start again: embers, fireflies, dust, leaves."""

    count: Annotated[int, msgspec.Meta(ge=0, le=200)]
    colour: Colour
    radius: Annotated[int, msgspec.Meta(ge=1, le=60)]
    area: tuple[Place, Place, Place, Place]  # left, top, width, height
    travel: tuple[Place, Place]
    seconds: Annotated[float, msgspec.Meta(ge=0.1, le=600)]
    sway: Place = 0
    parallax: Parallax = 1
    leaves: bool = False  # solid and tumbling, instead of glowing


class Light(msgspec.Struct, frozen=True):
    """A flickering glow, at each of several spots."""

    spots: Annotated[list[tuple[Place, Place]], msgspec.Meta(max_length=20)]
    colour: Colour
    radius: Annotated[int, msgspec.Meta(ge=1, le=300)]
    parallax: Parallax = 1
    pace: Annotated[float, msgspec.Meta(ge=0, le=10)] = 1  # 1 is a torch


class Plan(msgspec.Struct, frozen=True, omit_defaults=True):
    layers: list[Layer] = []  # behind the figures, from far to near; `still` is these at scroll 0
    mists: list[Layer] = []
    lights: list[Light] = []
    swarms: list[Swarm] = []
    foreground: list[Layer] = []
    near_swarms: list[Swarm] = []
