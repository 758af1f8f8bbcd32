"""Cliff faces, and the joints of floors."""

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from game.ui.render.places.plan import HEIGHT, WIDTH
from tools.assets.art.scenery.fields import Amount, Field, X, Y, across, noise, shift, step


def _facets(seed: int, width: float, height: float, right: Amount) -> Field:
    dice, stretch = np.random.default_rng(seed), width / height
    centres = dice.random((int(WIDTH * HEIGHT / width / height), 2)) * (WIDTH, HEIGHT * stretch)
    x = (X + noise(seed, 90, 70, 1.6) * width / 16) % WIDTH % WIDTH
    y = (Y + noise(seed + 1, 90, 70, 1.6) * height / 22) * stretch
    distances, cells = cKDTree(centres, boxsize=(WIDTH, 0)).query(np.stack([x, y], axis=-1), k=2)
    cell, inside = cells[..., 0], (distances[..., 1] - distances[..., 0]) / width
    east = ((x - centres[cell, 0] + WIDTH / 2) % WIDTH - WIDTH / 2) / width
    north = (centres[cell, 1] - y) / width
    toward = east * right + north * 0.8
    bevel = step(inside, 0.16, 0.1) * np.clip(toward * 2, -0.5, 0.7)
    return np.asarray(dice.uniform(-0.3, 0.3, len(centres))[cell] + toward * 0.4 + bevel * 0.5, np.float32)


def cliff(seed: int, width: float, height: float, right: Amount) -> Field:
    """The light on rock that has split into blocks of about this size, from about -1 to 1."""
    return _facets(seed, width, height, right) + _facets(seed + 2, width / 2.6, height / 3.4, right) * 0.32


def joints(tone: Field) -> Field:
    """How far it is to the edge of each stone of a paving, foreshortened."""
    within = (tone == shift(tone, 1, 0)) & (tone == shift(tone, 0, 1))
    distance = ndimage.distance_transform_edt(np.pad(within, ((0, 0), (64, 64)), "wrap"), sampling=(1.8, 1))
    return np.asarray(distance[:, 64:-64], np.float32)


def rings(x: float, y: float, course: float, length: float) -> tuple[Field, Field, Field]:
    """Stones laid round a point: the distance from a joint, each stone's tone (0 to 1), and its ring."""
    depth = np.log(np.maximum(Y - 480, 1) / (y - 480)) * 1150
    ring = np.hypot(across(x), depth) / course
    count = 2 * np.maximum(np.round((np.floor(ring) + 0.5) * course * np.pi / length), 1)
    turn = np.arctan2(np.abs(across(x)), depth) / (2 * np.pi) * count + np.floor(ring) * 0.5
    gaps = [(0.5 - np.abs(share % 1 - 0.5)) * size + 0.01 for share, size in ((ring, course), (turn, length))]
    tone = np.sin(np.floor(turn) * 12.9 + np.floor(ring) * 78.2) * 437.5 % 1
    return (gaps[0] ** -2 + gaps[1] ** -2) ** -0.5, tone, ring
