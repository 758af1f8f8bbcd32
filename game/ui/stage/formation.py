"""Where each fighter stands and how large it is drawn, so that any line-up fills the picture."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import Rect, Vector2

from game.ui.theme import WIDTH

TOP = 130
PLATE_PITCH = 272  # from one enemy's plate to the next
_EDGE = 14
_RECOIL = 80  # behind the last hero, for a blow to knock them into
_NARROWEST_GAP, _WIDEST_GAP = 130, 170  # between the sides; the second is on top of the first
_TUCK = 0.88  # the corners of a figure's box are mostly air, so neighbours' boxes may overlap a little
_HERO_PITCH = 265  # room to fall in
_HERO_ROWS, _ENEMY_ROWS = (736, 756), (708, 696)
# Neighbours fall apart rather than in a heap, and before the feet of those who stand.
_HERO_FALLS = (12, 44)
_SHORT, _BACK_ROW = 270, 664  # a foe this low stands further back, or the tags on its plate would hide it


class Build(NamedTuple):
    box: Rect  # around the figure at its natural size, from its feet, as it faces the other side
    boss: bool
    reach: int  # the furthest to the right of its feet, in any phase and any pose that it holds
    vacant: bool = False  # a seat kept for a summons; it serves as the gap between the sides


class Mark(NamedTuple):
    feet: Vector2
    scale: float
    falls: int  # how much nearer the viewer they lie


def arrange(heroes: Sequence[Build], enemies: Sequence[Build]) -> list[Mark]:
    """A mark for each hero and then each enemy, from left to right."""
    builds = [*heroes, *enemies]
    rows = [_HERO_ROWS[number % 2] for number in range(len(heroes))]
    rows += [_enemy_row(number, build) for number, build in enumerate(enemies)]
    if len(builds) == 2:
        rows = [_ENEMY_ROWS[0]] * 2
    # Beside a boss everyone else is drawn smaller, so that it towers.
    largest = 0.86 if any(build.boss for build in builds) else 1.12 if len(builds) == 2 else 1.0
    vacancy = any(build.vacant for build in builds[len(heroes) - 1 : len(heroes) + 1])
    for percent in range(100, 9, -2):
        wanted = [(1.1 if build.boss else largest) * percent / 100 for build in builds]
        scales = [
            min(scale, (row - TOP) / max(1, -build.box.top))
            for scale, row, build in zip(wanted, rows, builds, strict=True)
        ]
        steps = _steps(builds, scales, len(heroes), vacancy)
        if sum(steps) <= WIDTH:
            break
    xs = accumulate(_spread(steps, len(heroes), vacancy))
    falls = [_HERO_FALLS[number % 2] for number in range(len(heroes))] + [0] * len(enemies)
    return [
        Mark(Vector2(round(x), row), scale, fall)
        for x, row, scale, fall in zip(xs, rows, scales, falls, strict=False)
    ]


def _enemy_row(number: int, build: Build) -> int:
    return _BACK_ROW if -build.box.top < _SHORT else _ENEMY_ROWS[0 if build.boss else number % 2]


def _steps(builds: Sequence[Build], scales: Sequence[float], heroes: int, vacancy: bool) -> list[float]:
    """The least distances from the left edge to the first feet, on to the next, and to the right edge."""
    sides = [(-b.box.left * scale, b.box.right * scale) for b, scale in zip(builds, scales, strict=True)]
    steps = [sides[0][0] + (_RECOIL if vacancy else _EDGE)]
    for number, (one, other) in enumerate(pairwise(sides), 1):
        touching = one[1] + other[0]
        if number == heroes:
            steps.append(touching + (0 if vacancy else _NARROWEST_GAP))
        elif number < heroes:
            steps.append(max(touching * _TUCK, _HERO_PITCH * scales[number]))
        else:
            steps.append(max(touching * _TUCK, PLATE_PITCH + 1))
    return [*steps, max(builds[-1].reach * scales[-1], PLATE_PITCH / 2) + _EDGE]


def _spread(steps: list[float], heroes: int, vacancy: bool) -> list[float]:
    """A little of the spare room goes between the sides and between neighbours; the rest, at the edges."""
    spare = max(0, WIDTH - sum(steps))
    gap = 0 if vacancy else min(spare * 0.4, _WIDEST_GAP)
    each = min((spare - gap) / (len(steps) - 1), 44)
    edge = (spare - gap - each * (len(steps) - 3)) / 2
    extra = [edge, *(gap if number == heroes else each for number in range(1, len(steps) - 1)), edge]
    if len(steps) == 3:
        # Two fighters mirror each other, and leave the corners to the menus.
        apart = max(steps[1] + 120, 700)
        left = min((WIDTH - apart) / 2, WIDTH - apart - steps[2])
        return [left, apart, WIDTH - left - apart]
    return [step + more for step, more in zip(steps, extra, strict=True)]
