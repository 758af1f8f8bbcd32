"""Clouds, mountains, paving and mist."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from scipy.spatial import cKDTree

from game.ui.render.places.plan import HEIGHT, WIDTH
from tools.assets.art.scenery.fields import (
    Amount,
    Field,
    X,
    Y,
    across,
    blur,
    facing,
    noise,
    ramp,
    shift,
    step,
    warp,
)
from tools.assets.art.scenery.paint import Paint
from tools.assets.art.scenery.relief import Relief

HORIZON = 620
_RANGE_DEPTH = 640
_SLOPE = 1.45


def clouds(seed: int, cover: Amount, width: float, height: float) -> tuple[Field, Field]:
    """Where there is cloud, and how much light its underside catches (about -1 to 1)."""
    billows = np.abs(noise(seed + 1, width / 4, height / 2.2, 2)) * 0.3
    density = warp(noise(seed, width, height, 1.7) + billows, 16 * noise(seed + 2, 160, 90, 2), 0) + cover
    soft = blur(density, 5)
    return step(density, 0, 0.45), (density - shift(soft, 0, -12)) * 0.8 + (soft - shift(soft, 0, -36)) * 0.3


def _raise_ridge(
    land: Field, dice: Random, start: tuple[float, float, float], heading: float, fall: float
) -> None:
    """Walk downhill from `start` (x, depth, height), heaping up a sharp crest that throws off spurs."""
    x, depth, height = start
    while height > 20:
        reach = int(min(height / _SLOPE, 170))
        rows = np.arange(max(0, int(depth) - reach), min(_RANGE_DEPTH, int(depth) + reach))[:, None]
        columns = np.arange(int(x) - reach, int(x) + reach)[None, :]
        heap = height - np.hypot(columns - x, rows - depth).astype(np.float32) * _SLOPE
        land[rows, columns % WIDTH] = np.maximum(land[rows, columns % WIDTH], heap)
        if fall < 1 and dice.random() < 0.5:
            _raise_ridge(land, dice, (x, depth, height), heading + dice.choice((-1, 1)), 1.05)
        turn, stride = heading + dice.uniform(-0.7, 0.7), dice.uniform(12, 26)
        x, depth = x + math.cos(turn) * stride, depth + math.sin(turn) * stride
        height -= stride * fall * dice.uniform(0, 2)


def mountains(seed: int, foot: int, peaks: Sequence[tuple[int, int, int]], sun: float) -> tuple[Field, Field]:
    """Where a range stands and how it is lit (-1 to 1). A peak is its x, its height and its half width."""
    depth = np.arange(_RANGE_DEPTH, dtype=np.float32)[:, None]
    dice, land = Random(seed), np.zeros((_RANGE_DEPTH, WIDTH), np.float32)
    for x, height, width in peaks:
        summit = (x, dice.uniform(380, 460), height)
        land = np.maximum(land, height - np.hypot(across(x), depth - summit[1]) * _SLOPE * 0.85)
        for heading in (-0.1, -0.9, -1.6, -2.3, -3.05):
            _raise_ridge(land, dice, summit, heading, min(0.9, height / width * dice.uniform(0.8, 1.1)))
    land += noise(seed, 50, 50, 1.7, _RANGE_DEPTH) * 2.2
    light = facing(land, np.tanh(-across(sun) / 120) * step(np.abs(across(sun)), 960, 900), 0.25)
    # Seen from the front: each pixel shows the nearest ground that reaches its height.
    skyline = np.maximum.accumulate(land + depth * 0.1, axis=0)
    rises = foot - Y[:, 0]
    seen = np.stack([np.searchsorted(column, rises) for column in skyline.T], axis=1)
    shown = np.take_along_axis(light, np.minimum(seen, _RANGE_DEPTH - 1), axis=0)
    return np.clip(skyline[-1] - (foot - Y), 0, 1), shown


@dataclass(frozen=True)
class Paving:
    inside: Field  # distance from the nearest joint
    tone: Field  # of each stone, from 0 to 1
    middle: Field  # the y of each stone's middle


def paving(seed: int, stone: float, disorder: float, top: int = HORIZON - 40) -> Paving:
    """Stones that grow and open out toward the viewer."""
    dice = Random(seed)
    away = np.log(np.maximum(Y - top + 90, 1)) * stone * 9

    def centres() -> Iterator[tuple[float, float, float]]:
        y = float(top)
        while y < HEIGHT + 80:
            count, start = round(WIDTH / (stone * (0.55 + (y - top) / 420))), dice.random()
            gap = (y - top + 90) / 9.5
            for index in range(count):
                level = y + dice.uniform(-1, 1) * gap * disorder
                x = (index + start + dice.uniform(-0.33, 0.33)) * WIDTH / count % WIDTH
                yield x, np.log(level - top + 90) * stone * 9, level
            y += gap

    stones = np.array(list(centres()))
    pixels = np.stack(np.broadcast_arrays(X, away[top:]), axis=-1)
    distances, nearest = cKDTree(stones[:, :2], boxsize=(WIDTH, 0)).query(pixels, k=2)
    tones = np.random.default_rng(seed).random(len(stones))
    fields = (distances[..., 1] - distances[..., 0], tones[nearest[..., 0]], stones[nearest[..., 0], 2])
    return Paving(*(np.pad(field.astype(np.float32), ((top, 0), (0, 0))) for field in fields))


def slabs(present: Field, tone: Field, stops: dict[float, str]) -> Paint:
    """Stones with a lit top edge and a dark side, wherever `present` is 1."""
    side = Paint(stops[min(stops)], np.maximum(shift(present, 0, 2), shift(present, 0, 5)) * 0.8)
    return side.add(Paint.graded(tone + 0.3 * (1 - shift(present, 0, 2)), stops, present))


def soil(seed: int) -> Field:
    """Blotches on level ground: thin far away, and broad nearby."""
    near = step(Y, HORIZON, 900)
    return np.asarray(noise(seed, 170, 16, 0.9) * (1 - near) + noise(seed + 1, 260, 50, 0.95) * near)


def below(line: Field) -> Field:
    return np.asarray(np.clip(Y - line, 0, 1))


def scatter(dice: Random, count: int, top: float, bottom: float) -> list[tuple[float, float, float]]:
    """Spots on the ground from far to near: x, y and the scale of things there."""
    levels = sorted(dice.uniform(top, bottom) for _ in range(count))
    return [(dice.uniform(0, WIDTH), y, 0.5 + max(0, y - HORIZON) / 300) for y in levels]


def mist(seed: int, colour: str, strength: float, y: int = 590) -> Paint:
    band = step(ramp({y - 100: 0, y + 10: 1, y + 80: 0}), 0, 1)
    return Paint(colour, step(noise(seed, 420, 60, 1.7), -1, 1.8) * band * strength)


def boulders(dice: Random, spots: Sequence[tuple[float, float, float]], stops: dict[float, str]) -> Paint:
    """Rocks with their shadows, coloured through `stops` from -0.5 (shade) to 0.9 (lit)."""
    rocks = Relief()
    for x, y, scale in spots:
        rocks.rock(dice, x, y, dice.uniform(22, 56) * scale, dice.uniform(16, 34) * scale)
    light = rocks.lit(0.3, 0.9, noise(29, 30, 30, 1.2))
    shadows = Paint("#08060e", blur(shift(rocks.alpha, 2, 3), 3) * 0.75)
    return shadows.add(Paint.graded(light, stops, rocks.alpha).brushed(2))
