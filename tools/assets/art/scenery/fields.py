"""Fields: a number for each pixel of the screen. Every one repeats sideways, so no picture has a seam."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import fft, ndimage

from game.ui.render.places.plan import HEIGHT, WIDTH

Field = NDArray[Any]
Amount = Field | float

X: Field = np.arange(WIDTH, dtype=np.float32)[None, :]
Y: Field = np.arange(HEIGHT, dtype=np.float32)[:, None]
EDGES = ("nearest", "wrap")


def step(field: Field, low: float, high: float) -> Field:
    """0 at `low` and 1 at `high`, eased between."""
    share = np.clip((field - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def ramp(stops: dict[int, float]) -> Field:
    """Values at some heights, blended between."""
    return np.asarray(np.interp(Y, list(stops), list(stops.values())), np.float32)


def across(x: float) -> Field:
    """The signed distance from `x`, the short way round."""
    return np.asarray((X - x + WIDTH / 2) % WIDTH - WIDTH / 2)


def spot(x: float, y: float, width: float, height: float) -> Field:
    return np.asarray(np.exp(-((across(x) / width) ** 2)) * np.exp(-(((Y - y) / height) ** 2)))


def wave(crest: float) -> Field:
    """1 at `crest`, and -1 half a screen away."""
    return np.asarray(np.cos((X - crest) * (2 * np.pi / WIDTH)))


def noise(seed: int, width: float, height: float, smooth: float = 1.5, rows: int = HEIGHT) -> Field:
    """Blotches of about this size, mostly within ±2; the lower `smooth`, the more fine detail."""
    pitch = np.hypot(fft.rfftfreq(WIDTH)[None, :] * width, fft.fftfreq(rows)[:, None] * height)
    weights = (0.3 + pitch.astype(np.float32) ** 2) ** (-smooth / 2 - 0.25)
    weights[0, 0] = 0
    white = np.random.default_rng(seed).standard_normal((*pitch.shape, 2), np.float32)
    field: Field = fft.irfft2(white.view(np.complex64)[..., 0] * weights, (rows, WIDTH))
    return np.asarray(field / field.std())


def blur(field: Field, radius: float) -> Field:
    if radius < 2:
        return np.asarray(ndimage.gaussian_filter(field, radius, mode=EDGES))
    for _ in range(2):
        field = ndimage.uniform_filter(field, int(radius) * 2 + 1, mode=EDGES)
    return field


def shift(field: Field, right: int, down: int) -> Field:
    return np.roll(field[np.clip(np.arange(HEIGHT) - down, 0, HEIGHT - 1)], right, 1)


def warp(field: Field, right: Amount, down: Amount) -> Field:
    """Move each pixel by its own amount."""
    x, y = X - right, np.clip(Y - down, 0, HEIGHT - 1.01)
    left, top = np.floor(x), np.floor(y)
    dx, dy = x - left, y - top
    row, column = top.astype(np.int32) * WIDTH, left.astype(np.int32) % WIDTH
    beside = (column + 1) % WIDTH
    upper = field.take(row + column) * (1 - dx) + field.take(row + beside) * dx
    lower = field.take(row + WIDTH + column) * (1 - dx) + field.take(row + WIDTH + beside) * dx
    return np.asarray(upper * (1 - dy) + lower * dy, np.float32)


def facing(height: Field, right: Amount, up: Amount) -> Field:
    """From -1 to 1: how squarely a surface with this relief faces a light from that side."""
    east = (np.roll(height, 1, 1) - np.roll(height, -1, 1)) / 2
    north = np.gradient(height, axis=0)
    return np.asarray((east * right + north * up) / np.sqrt(1 + east**2 + north**2))


def shafts(seed: int, slant: float) -> Field:
    """Parallel beams of light, from 0 to 1."""
    beams = noise(seed, 130, 6000, 1.3)
    return step(warp(beams, Y * slant, 0), -0.2, 2)
