"""The baked description of a figure or a held piece of gear, and where a pose puts its layers."""

import math
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]
Point = tuple[Coordinate, Coordinate]
Progress = Annotated[float, Meta(ge=0, le=1)]
Ease = Literal["smooth", "linear", "in", "out"]

BODY = "body"  # the root of every layer; it turns about the feet
DEFAULT = ""  # the drawing that a layer shows at rest
HIDDEN = "none"

EASES: dict[Ease, Callable[[float], float]] = {
    "smooth": lambda t: t * t * (3 - 2 * t),
    "linear": lambda t: t,
    "in": lambda t: t * t,
    "out": lambda t: t * (2 - t),
}


class Drawing(Struct, frozen=True):
    area: tuple[int, int, int, int]  # in the atlas
    centre: Point  # from the layer's pivot
    outline: tuple[Point, ...] = ()  # its outermost solid points, from the pivot; so measuring reads no pixels


class Cutout(Struct, frozen=True, omit_defaults=True):
    name: str
    pivot: Point
    drawings: dict[str, Drawing]
    parent: str = BODY
    holds: Literal["weapon", "shield"] | None = None


class Shift(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    x: Coordinate = 0
    y: Coordinate = 0
    angle: Coordinate = 0
    show: str = DEFAULT


class Key(Struct, frozen=True, omit_defaults=True):
    at: Progress
    moves: dict[str, Shift] = {}
    ease: Ease = "smooth"  # of the way to this key


class Pose(Struct, frozen=True):
    keys: Annotated[list[Key], Meta(min_length=1)]
    impact: Progress = 0.5

    def moves(self, progress: float) -> Mapping[str, Shift]:
        for before, after in pairwise(self.keys):
            if before.at <= progress < after.at:
                share = EASES[after.ease]((progress - before.at) / (after.at - before.at))
                return {
                    name: _between(before.moves.get(name, REST), after.moves.get(name, REST), share)
                    for name in before.moves.keys() | after.moves.keys()
                }
        return self.keys[0 if progress < self.keys[0].at else -1].moves


class Emitter(Struct, frozen=True):
    layer: str
    at: Point


class Rig(Struct, frozen=True, omit_defaults=True):
    feet: Point
    chest: Point
    face: tuple[Coordinate, Coordinate, Coordinate]  # centre and radius
    emitter: Emitter
    layers: list[Cutout]  # in drawing order
    poses: dict[str, Pose]  # "attack", or "attack:bow" for one grip
    size: Annotated[float, Meta(ge=0.1, le=2)] = 1  # it is shown this much larger than it is drawn
    zoom: Annotated[float, Meta(ge=0.25, le=8)] = 1  # atlas pixels per figure pixel

    def __post_init__(self) -> None:
        parents = {layer.name: layer.parent for layer in self.layers}
        for name in [*parents, self.emitter.layer]:
            ancestor = name
            for _ in parents:
                ancestor = parents.get(ancestor, ancestor)
            if ancestor != BODY or BODY in parents:
                raise ValueError(f"layer {name!r} does not hang from {BODY!r}")


class Held(Struct, frozen=True):
    grip: str
    emitter: Point  # from the hand
    zoom: Annotated[float, Meta(ge=0.25, le=8)]  # atlas pixels per figure pixel
    drawings: dict[str, Drawing]


class Joint(NamedTuple):
    """Where a layer's pivot has gone, measured from the feet, and how far the layer has turned."""

    x: float
    y: float
    angle: float
    pivot: Point

    def carry(self, point: Point) -> Point:
        """Where a point drawn on this layer has gone."""
        x, y = turned((point[0] - self.pivot[0], point[1] - self.pivot[1]), self.angle)
        return self.x + x, self.y + y


REST = Shift()


def turned(point: Point, degrees: float) -> Point:
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def place_joints(layers: list[Cutout], feet: Point, moves: Mapping[str, Shift]) -> dict[str, Joint]:
    by_name = {layer.name: layer for layer in layers}
    body = moves.get(BODY, REST)
    joints = {BODY: Joint(body.x, body.y, body.angle, feet)}

    def place(name: str) -> Joint:
        if name not in joints:
            layer, move = by_name[name], moves.get(name, REST)
            parent = place(layer.parent)
            x, y = parent.carry((layer.pivot[0] + move.x, layer.pivot[1] + move.y))
            joints[name] = Joint(x, y, parent.angle + move.angle, layer.pivot)
        return joints[name]

    for name in by_name:
        place(name)
    return joints


def _between(start: Shift, end: Shift, share: float) -> Shift:
    return Shift(
        start.x + (end.x - start.x) * share,
        start.y + (end.y - start.y) * share,
        start.angle + (end.angle - start.angle) * share,
        start.show,
    )
