"""What `art/places/<id>/place.json` says. Lengths are in 1920×1080 units, and times in seconds."""

import msgspec

WIDTH, HEIGHT = 1920, 1080

Colour = tuple[int, int, int]


class Flat(msgspec.Struct, frozen=True):
    """A picture as wide as the screen, whose right edge joins its left."""

    name: str
    top: float
    height: int
    parallax: float  # 1 moves with the road, 0 stays with the sky
    drift: float = 0  # per second


class Swarm(msgspec.Struct, frozen=True):
    """Specks that appear in an area, travel, fade and start again: embers, fireflies, dust, leaves."""

    count: int
    colour: Colour
    radius: int
    area: tuple[float, float, float, float]  # left, top, width, height
    travel: tuple[float, float]
    seconds: float
    sway: float = 0
    parallax: float = 1
    leaves: bool = False  # solid and tumbling, instead of glowing
    streak: int = 0  # the length of each, if they are drawn as falling water


class Light(msgspec.Struct, frozen=True):
    """A flickering glow, at each of several spots."""

    spots: list[tuple[float, float]]
    colour: Colour
    radius: int
    parallax: float = 1
    pace: float = 1  # 1 is a torch


class Plan(msgspec.Struct, frozen=True, omit_defaults=True):
    layers: list[Flat] = []  # behind the figures, from far to near; `still` is these at scroll 0
    mists: list[Flat] = []
    lights: list[Light] = []
    swarms: list[Swarm] = []
    foreground: list[Flat] = []
    near_swarms: list[Swarm] = []
