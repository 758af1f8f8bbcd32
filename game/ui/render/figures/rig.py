"""The baked description of a figure or a held piece of gear."""

from collections.abc import Callable
from typing import Annotated, Literal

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


class Drawing(Struct, frozen=True, gc=False):
    area: tuple[int, int, int, int]  # in the atlas
    centre: Point  # from the layer's pivot
    outline: tuple[
        Point, ...
    ] = ()  # its outermost solid points, from the pivot; so measuring reads no pixels

    def corners(self, zoom: float) -> list[Point]:
        (x, y), (width, height) = self.centre, self.area[2:]
        return [
            (x + across * width / zoom, y + down * height / zoom)
            for across in (-0.5, 0.5)
            for down in (-0.5, 0.5)
        ]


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

    def areas(self) -> list[tuple[int, int, int, int]]:
        return [drawing.area for layer in self.layers for drawing in layer.drawings.values()]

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

    def areas(self) -> list[tuple[int, int, int, int]]:
        return [drawing.area for drawing in self.drawings.values()]


REST = Shift()
