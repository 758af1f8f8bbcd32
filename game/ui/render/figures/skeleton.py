"""Where a pose puts a figure's joints. It runs for every figure in every frame, so it is all flat tuples."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from game.ui.render.figures.rig import BODY, EASES, HIDDEN, REST, Cutout, Point, Pose, Shift

Moves = Sequence[tuple[float, float, float, str]]  # x, y, angle and drawing, for each joint
# Where a pivot has gone, measured from the feet; its layer's angle; and that angle's sine and cosine.
Joint = tuple[float, float, float, float, float]
_RADIAN = math.pi / 180


class Skeleton:
    """Joints are numbered so that each comes after its parent. The first is `BODY`."""

    def __init__(self, layers: Sequence[Cutout], feet: Point) -> None:
        self.numbers = {BODY: 0}
        self.pivots = [feet]
        self._bones: list[tuple[int, float, float]] = [(-1, 0, 0)]  # the parent, and the way from its pivot
        by_name = {layer.name: layer for layer in layers}

        def number(name: str) -> int:
            if name not in self.numbers:
                layer = by_name[name]
                parent = number(layer.parent)
                (x, y), (from_x, from_y) = layer.pivot, self.pivots[parent]
                self.numbers[name] = len(self.pivots)
                self.pivots.append(layer.pivot)
                self._bones.append((parent, x - from_x, y - from_y))
            return self.numbers[name]

        for name in by_name:
            number(name)

    def moves(self, shifts: Mapping[str, Shift]) -> Moves:
        return [
            (each.x, each.y, each.angle, each.show) for each in (shifts.get(n, REST) for n in self.numbers)
        ]

    def place(self, start: Moves, end: Moves, share: float) -> list[Joint]:
        joints: list[Joint] = []
        sin, cos = math.sin, math.cos
        for (parent, x, y), (x0, y0, a0, _), (x1, y1, a1, _) in zip(self._bones, start, end, strict=True):
            x, y, angle = x + x0 + (x1 - x0) * share, y + y0 + (y1 - y0) * share, a0 + (a1 - a0) * share
            if parent >= 0:
                at_x, at_y, turned, s, c = joints[parent]
                x, y, angle = at_x + x * c - y * s, at_y + x * s + y * c, angle + turned
            joints.append((x, y, angle, sin(angle * _RADIAN), cos(angle * _RADIAN)))
        return joints

    def carry(self, joints: Sequence[Joint], layer: str, point: Point) -> Point:
        """Where a point drawn on a layer has gone. A layer that it lacks counts as the body."""
        number = self.numbers.get(layer, 0)
        x, y = self.pivots[number]
        return from_pivot(joints[number], (point[0] - x, point[1] - y))


def from_pivot(joint: Joint, way: Point) -> Point:
    x, y, _, sin, cos = joint
    return x + way[0] * cos - way[1] * sin, y + way[0] * sin + way[1] * cos


def mixed(start: Moves, end: Moves, share: float) -> Moves:
    return [
        (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, a0 + (a1 - a0) * share, show)
        for (x0, y0, a0, show), (x1, y1, a1, _) in zip(start, end, strict=True)
    ]


def meeting(start: Moves, end: Moves) -> tuple[Moves, Moves]:
    """Two poses that can be mixed: joints turn the short way, and what only one shows stays where it is."""
    pairs = []
    for one, (x, y, angle, show) in zip(start, end, strict=True):
        other = (x, y, one[2] + (angle - one[2] + 180) % 360 - 180, show)
        pairs.append((other if one[3] == HIDDEN != show else one, one if show == HIDDEN != one[3] else other))
    return [one for one, _ in pairs], [other for _, other in pairs]


class Animation:
    """One pose of one skeleton."""

    def __init__(self, skeleton: Skeleton, pose: Pose) -> None:
        self.impact = pose.impact
        self._keys = [(key.at, skeleton.moves(key.moves), EASES[key.ease]) for key in pose.keys]

    def between(self, progress: float) -> tuple[Moves, Moves, float]:
        """The keys before and after, and how far it has gone from one to the other."""
        for (start, before, _), (end, after, ease) in pairwise(self._keys):
            if start <= progress < end:
                return before, after, ease((progress - start) / (end - start))
        held = self._keys[0 if progress < self._keys[0][0] else -1][1]
        return held, held, 0
