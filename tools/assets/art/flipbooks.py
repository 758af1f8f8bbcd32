"""Fire, smoke and wind, frame by frame: a smooth field cut into flat bands, as an animator paints it."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

FRAMES = 16  # game.ui.render.sprites cuts every strip into this many
Field = NDArray[np.float64]
Bands = Sequence[tuple[float, tuple[int, int, int]]]

FIRE: Bands = (
    (0.0, (150, 28, 32)),
    (0.05, (220, 60, 28)),
    (0.2, (255, 132, 28)),
    (0.4, (255, 200, 60)),
    (0.62, (255, 250, 224)),
)
SMOKE: Bands = ((0.0, (196, 192, 208)), (0.2, (226, 222, 232)), (0.45, (255, 255, 255)))
GALE: Bands = ((0.0, (56, 176, 140)), (0.12, (150, 240, 192)), (0.36, (240, 255, 244)))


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
    """Tongues of flame that burst outwards, cool from the rim, and tear into wisps."""
    x, y = _grid(384, 384)
    y = y + 0.16 * time
    radius, around = np.hypot(x, y), np.arctan2(y, x) * 4 / np.pi
    around = around + 0.16 * _noise(x * 3, y * 3 + time * 2, 1)
    reach = 0.34 + 0.44 * (1 - (1 - time) ** 4)
    tongues = 0.8 - 2.4 * np.abs(_noise(around * 3, radius * 1.1 - time * 1.6, 4))
    tongues += 0.5 * _noise(around, radius - time * 2, 6)
    curls = _noise(x * 4.5, y * 4.5 + time * 4, 9)
    ball = 1 - radius / reach + (0.3 * tongues + 0.1 * curls) * np.clip(radius / reach * 1.3, 0, 1)
    hollow = radius / reach + 0.35 * curls + 0.15 * tongues + 1.3 - 2.7 * time
    heat = np.minimum(ball * (1.5 - 0.7 * time), hollow * 0.8) - np.clip(radius - 0.78, 0, 1) * 3
    return _paint(heat, heat, FIRE)


def _smoke(time: float) -> Image.Image:
    light, inside = _billows(*_grid(192, 192), time, 9, 3)
    return _paint(light * 0.62, inside, SMOKE)


def _flame(time: float) -> Image.Image:
    """Loops, because the noise scrolls by exactly its period."""
    x, y = _grid(168, 288)
    return _burning(x, y, time, 1)


def _blaze(time: float) -> Image.Image:
    """A wide fire on the ground."""
    x, y = _grid(340, 272)
    return _burning(x, y + 0.1 * x**2 + 0.045 * _noise(x * 7, y + time * 8, 3), time, 2.9)


def _burning(x: Field, y: Field, time: float, tongues: float) -> Image.Image:
    up = (0.76 - y) / 1.76
    rise = y * 2.2 + time * 8
    x = x + 0.3 / tongues * np.clip(up + 0.1, 0, 1) * _noise(x * 1.2 * tongues, rise, 7)
    body = 1 - np.hypot(x / (0.88 - 0.3 * np.clip(up, 0, 1)), np.where(up > 0, up / 0.62, up / 0.12))
    licks = 0.62 * np.clip(up * 2.4 + 0.3, 0, 1) * _noise(x * 4 * tongues, rise, 11)
    heat = 0.85 * body + licks - np.clip(up - 0.8, 0, 1) * 2
    return _paint(heat, heat, FIRE)


def _tornado(time: float) -> Image.Image:
    """Bands that wind up a swaying funnel, with gaps that let its victim show."""
    x, y = _grid(380, 440)
    up = np.clip((0.94 - y) / 1.75, 0, None)
    across = (x - 0.09 * np.sin(up * 5 + time * 2 * np.pi) * (1.1 - up)) / (0.24 + 0.66 * up**1.5)
    side = np.clip(across, -1, 1)
    picture = Image.new("RGBA", (380, 440))
    for nearness, opacity in ((-1, 0.5), (1, 0.95)):
        level = up + nearness * (0.025 + 0.05 * up) * np.sqrt(1 - side**2) + 0.035 * side
        turn = np.arccos(side) * nearness / np.pi
        spiral = level * 8 + turn * 0.5 - time * 2
        gusts = 0.62 * np.sin(spiral * 2 * np.pi) + 0.6 * _noise(turn * 3 + time * 8, level * 30, 13)
        ends = np.clip(level - 0.93, 0, 1) * 22 + np.clip(y - 0.9, 0, 1) * 22
        band = gusts - 0.14 + 0.5 * side**4 - np.clip(np.abs(across) - 0.9, 0, 9) * 7 - ends
        layer = _paint(band * (0.7 if nearness > 0 else 0.25), band, GALE)
        layer.putalpha(Image.fromarray((np.asarray(layer)[..., 3] * opacity).astype(np.uint8)))
        picture.alpha_composite(layer)
    return picture


FLIPBOOKS = {"blast": _blast, "smoke": _smoke, "flame": _flame, "blaze": _blaze, "tornado": _tornado}


def strip(frame: Callable[[float], Image.Image]) -> Image.Image:
    """The frames side by side."""
    return Image.fromarray(np.hstack([np.asarray(frame(number / FRAMES)) for number in range(FRAMES)]))
