"""Fire and smoke, frame by frame: a field of heat cut into flat bands, as an animator would paint it."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

FRAMES = 16  # game.ui.effects.sprites cuts every strip into this many
Field = NDArray[np.float64]
Bands = Sequence[tuple[float, tuple[int, int, int]]]

FIRE: Bands = (
    (0.0, (150, 28, 32)),
    (0.05, (220, 60, 28)),
    (0.2, (255, 132, 28)),
    (0.4, (255, 200, 60)),
    (0.62, (255, 250, 224)),
)
SMOKE: Bands = ((0.0, (150, 146, 168)), (0.14, (204, 200, 214)), (0.42, (255, 255, 255)))


def _grid(width: int, height: int) -> tuple[Field, Field]:
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    return x, y


def _noise(x: Field, y: Field, seed: int) -> Field:
    """Smooth, from about -1 to 1, and repeating every 8."""
    lattice = np.random.default_rng(seed).uniform(-1, 1, (8, 8))
    return np.asarray(ndimage.map_coordinates(lattice, [y, x], order=3, mode="grid-wrap"))


def _paint(heat: Field, edge: Field, bands: Bands) -> Image.Image:
    """Colour by `heat`, wherever `edge` is above zero."""
    colour = np.zeros((*heat.shape, 3)) + bands[0][1]
    for level, shade in bands[1:]:
        share = np.clip((heat - level) / 0.05 + 0.5, 0, 1)[..., None]
        colour += (np.array(shade) - colour) * share
    slope = np.hypot(*np.gradient(edge)) + 1e-6
    alpha = np.clip(edge / slope / 1.5 + 0.5, 0, 1) * 255
    return Image.fromarray(np.dstack([colour, alpha]).astype(np.uint8))


def _billows(x: Field, y: Field, time: float, count: int, seed: int) -> tuple[Field, Field]:
    """Balls that fly apart and are eaten from below: how lit each point is, and how far inside it lies."""
    rng = np.random.default_rng(seed)
    x, y = x + 0.03 * _noise(x * 5, y * 5 + time * 3, 1), y + 0.03 * _noise(x * 5, y * 5 + time * 3, 2)
    spread = 1 - (1 - min(1, time + 0.1)) ** 4
    light, inside = np.zeros_like(x), np.full_like(x, -1)
    for number in range(count):
        angle, far = number * 2.4, np.sqrt(1 - number / count) * rng.uniform(0.5, 0.66)
        radius = rng.uniform(0.2, 0.3) * (0.35 + 0.65 * spread) * (1.35 - far * 0.6)
        dx = (x - np.cos(angle) * far * spread) / radius
        dy = (y - np.sin(angle) * far * spread * 0.9 + 0.1 * time) / radius
        eaten = np.clip((time - rng.uniform(0.3, 0.5)) / 0.55, 0, 1)
        bite = np.hypot(dx + np.cos(angle) * (1 - eaten), dy + np.sin(angle) * (1 - eaten)) - 1.15 * eaten
        ball = 1 - np.hypot(dx, dy)
        if eaten:
            ball = np.minimum(ball, bite)
        lit = np.minimum(1 - np.hypot(dx + 0.15, dy + 0.25) ** 2 * 0.8, ball * 5)
        cover = np.clip(ball * 30, 0, 1)
        light += (lit - light) * cover
        inside = np.maximum(inside, ball)
    return light, inside


def _blast(time: float) -> Image.Image:
    x, y = _grid(384, 384)
    light, inside = _billows(x, y, time, 22, 5)
    core = np.clip(1 - np.hypot(x, y) / 0.8, 0, 1) * max(0, 1 - time * 1.7)
    heat = light * (0.72 - 0.62 * time) + core * 0.9 * np.clip(inside * 6, 0, 1)
    return _paint(heat, inside, FIRE)


def _smoke(time: float) -> Image.Image:
    light, inside = _billows(*_grid(192, 192), time, 9, 3)
    return _paint(light * 0.62, inside, SMOKE)


def _flame(time: float) -> Image.Image:
    """Loops, because the noise scrolls by exactly its period."""
    x, y = _grid(160, 272)
    up = (0.62 - y) / 1.6
    rise = y * 2.2 + time * 8
    x = x + 0.34 * np.clip(up + 0.1, 0, 1) * _noise(x * 1.2, rise, 7)
    body = 1 - np.hypot(x / (0.8 - 0.3 * np.clip(up, 0, 1)), np.where(up > 0, up / 0.74, up / 0.21))
    heat = body + 0.42 * np.clip(up * 1.7, 0, 1) * _noise(x * 4.2, rise, 11) - np.clip(up - 0.8, 0, 1) * 2
    return _paint(heat, heat, FIRE)


FLIPBOOKS = {"blast": _blast, "smoke": _smoke, "flame": _flame}


def strip(frame: Callable[[float], Image.Image]) -> Image.Image:
    """The frames side by side."""
    return Image.fromarray(np.hstack([np.asarray(frame(number / FRAMES)) for number in range(FRAMES)]))
