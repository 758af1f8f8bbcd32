"""The last touch on a rendered illustration: worn parchment, a marker's outline, or paint and bloom."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Field = NDArray[np.float32]


def _noise(dice: np.random.Generator, size: tuple[int, int], cell: int, finest: int = 2) -> Field:
    """Clouds of about `cell` pixels with finer ones over them, spread by about 1 around 0."""
    total, weight = np.zeros(size[::-1], np.float32), 0.9
    while cell >= finest:
        coarse = dice.standard_normal((size[1] // cell + 2, size[0] // cell + 2), np.float32)
        total += weight * np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BICUBIC))
        cell, weight = cell // 2, weight * 0.62
    return total


def _field(picture: Image.Image) -> Field:
    return np.asarray(picture, np.float32) / np.float32(255)


def _picture(field: Field) -> Image.Image:
    return Image.fromarray((np.clip(field, 0, 1) * 255).round().astype(np.uint8))


def parchment(drawing: Image.Image, seed: int) -> Image.Image:
    """Soaks a drawing on white into a stained, folded sheet with torn edges."""
    dice, size = np.random.default_rng(seed), drawing.size
    rows, columns = np.indices(size[::-1], np.float32)
    edge = np.minimum(np.minimum(rows, size[1] - rows), np.minimum(columns, size[0] - columns))
    folds = [np.abs(columns - size[0] * quarter / 4 + _noise(dice, size, 200, 50)) for quarter in (1, 2, 3)]
    fold = np.minimum.reduce(folds)
    nicks = np.clip(_noise(dice, size, 36) - 1.3, 0, 2) * 13 + np.clip(20 - fold * 1.7, 0, 20)
    inland = np.minimum(edge - 17 + 4.5 * _noise(dice, size, 130) - nicks, edge - 2)
    burn = np.exp(-np.clip(inland, 0, None) / 9) * 0.85 + np.exp(-edge / 110) * 0.5
    stain = _noise(dice, size, 300)
    age = 0.035 * stain + 0.05 * np.exp(-((stain - 1.2) ** 2) * 90) + 0.016 * _noise(dice, size, 3, 1)
    age += burn * (1 + 0.2 * _noise(dice, size, 50)) + 0.09 * np.exp(-fold / 2) + 0.04 * np.exp(-fold / 30)
    paper = np.array([0.945, 0.875, 0.715]) * np.exp(-age[..., None] * np.array([0.5, 0.85, 1.35]))
    # Pigment pools unevenly, and thins out where hands have worn the margin.
    pigment = np.clip(0.95 + 0.13 * _noise(dice, size, 44), 0.5, 1.5) * np.clip(inland / 22, 0, 1)
    colours = paper * np.clip(_field(drawing.convert("RGB")), 0.02, 1) ** pigment[..., None]
    return _picture(np.dstack([colours, np.clip(inland / 1.5 + 0.5, 0, 1)]))


def marker(drawing: Image.Image, _seed: int) -> Image.Image:
    """Adds an outline bold enough to last at a third of the size."""
    spread = drawing.getchannel("A").filter(ImageFilter.GaussianBlur(2.4))
    outline = Image.new("RGBA", drawing.size, "#20121c")
    outline.putalpha(spread.point(lambda level: max(0, min(255, (level - 14) * 9))))
    return Image.alpha_composite(outline, drawing)


def painting(drawing: Image.Image, seed: int) -> Image.Image:
    """Lets the lights bloom, darkens the corners and adds the tooth of paper."""
    dice, size, colours = np.random.default_rng(seed), drawing.size, _field(drawing.convert("RGB"))
    lights = _picture(colours * np.clip(colours.max(axis=2, keepdims=True) * 3 - 2, 0, 1))
    for radius in (7, 36):
        colours = 1 - (1 - colours) * (1 - 0.2 * _field(lights.filter(ImageFilter.GaussianBlur(radius))))
    rows, columns = np.indices(size[::-1], np.float32)
    corner = (columns / size[0] - 0.5) ** 2 + (rows / size[1] - 0.5) ** 2
    tooth = 1 + 0.022 * _noise(dice, size, 24) + 0.018 * _noise(dice, size, 2, 1)
    return _picture(colours * (tooth * (1.04 - 1.7 * corner**2))[..., None])
