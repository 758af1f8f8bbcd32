"""Turns the poses written in TOML into plain keys: fills in stances and bends limbs to reach their marks."""

import math
from typing import Any

import msgspec

from game.ui.render.figures.rig import BODY, DEFAULT, HIDDEN, Cutout, Key, Point, Pose, Shift
from game.ui.render.figures.skeleton import Joint, Skeleton

Table = dict[str, Any]


def build_poses(poses: Table, stances: Table, layers: list[Cutout], feet: Point) -> dict[str, Pose]:
    """Every written pose, and a version of each for every grip that has a stance."""
    names = {*poses, *(f"{name}:{grip}" for name in poses if ":" not in name for grip in stances)}
    built = {}
    for name in sorted(names):
        plain, _, grip = name.partition(":")
        if grip == "default":
            continue
        written = poses.get(name) or poses[plain]
        stance = _overlaid(stances.get("default", {}), stances.get(grip, {}))
        keys: list[Key] = []
        try:
            for key in written["keys"]:
                keys.append(_build_key(key, stance, keys[-1] if keys else Key(0), layers, feet))
            built[name] = msgspec.convert({**written, "keys": msgspec.to_builtins(keys)}, Pose)
        except (ValueError, msgspec.ValidationError) as error:
            raise ValueError(f"pose {name}: {error}") from error
    return built


def _overlaid(under: Table, over: Table) -> Table:
    return {name: {**under.get(name, {}), **over.get(name, {})} for name in {**under, **over}}


def _build_key(written: Table, stance: Table, previous: Key, layers: list[Cutout], feet: Point) -> Key:
    tables = _overlaid(stance, {name: each for name, each in written.items() if name not in ("at", "ease")})
    by_name = {layer.name: layer for layer in layers}
    marks = {name: (table.pop("to"), table.pop("bend", 1)) for name, table in tables.items() if "to" in table}
    moves = {name: msgspec.convert(table, Shift) for name, table in tables.items()}
    for name, move in moves.items():
        if name == BODY:
            continue
        if name not in by_name:
            raise ValueError(f"no layer is named {name!r}")
        if not by_name[name].holds and move.show not in (DEFAULT, HIDDEN, *by_name[name].drawings):
            raise ValueError(f"there is no drawing {name}--{move.show}")
    for name, (mark, bend) in marks.items():
        lower = by_name[by_name[name].parent]
        moves |= _reach(
            (by_name[lower.parent], lower, by_name[name]), mark, bend, moves, previous, layers, feet
        )
    return Key(written["at"], moves, written.get("ease", "smooth"))


def _reach(
    limb: tuple[Cutout, Cutout, Cutout],
    mark: Point,
    bend: int,
    moves: dict[str, Shift],
    previous: Key,
    layers: list[Cutout],
    feet: Point,
) -> dict[str, Shift]:
    """Turn a limb's two bones so that its end lies on the mark, at the given angle to the ground."""
    upper, lower, end = limb
    joints = place_joints(layers, feet, moves)
    root, carried = joints[upper.name][:2], joints[upper.parent][2]
    first, second = math.dist(upper.pivot, lower.pivot), math.dist(lower.pivot, end.pivot)
    span = min(max(math.dist(root, mark), abs(first - second) + 1), first + second)
    opening = math.acos(min(1, (first**2 + span**2 - second**2) / (2 * first * span)))
    heading = _heading(root, mark) + bend * math.degrees(opening)
    knee = (
        root[0] + first * math.cos(math.radians(heading)),
        root[1] + first * math.sin(math.radians(heading)),
    )

    def nearest_turn(layer: Cutout, angle: float) -> float:
        before = previous.moves.get(layer.name, Shift()).angle
        return before + (angle - before + 180) % 360 - 180

    upper_angle = nearest_turn(upper, heading - _heading(upper.pivot, lower.pivot) - carried)
    # Measured from the straight limb, so that the way from one key to the next never folds it over.
    straight = _heading(upper.pivot, lower.pivot) - _heading(lower.pivot, end.pivot)
    lower_angle = straight + (_heading(knee, mark) - heading + 180) % 360 - 180
    angles = (upper_angle, lower_angle, moves[end.name].angle - carried - upper_angle - lower_angle)
    return {
        layer.name: msgspec.structs.replace(moves.get(layer.name, Shift()), angle=round(angle, 1))
        for layer, angle in zip(limb, angles, strict=True)
    }


def _heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def place_joints(layers: list[Cutout], feet: Point, moves: dict[str, Shift]) -> dict[str, Joint]:
    skeleton = Skeleton(layers, feet)
    still = skeleton.moves(moves)
    return dict(zip(skeleton.numbers, skeleton.place(still, still, 0), strict=True))
