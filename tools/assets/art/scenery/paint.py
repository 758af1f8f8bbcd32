"""A sheet of paint as large as the screen, and the layers of a finished place."""

import dataclasses
import io
from pathlib import Path
from typing import Self

import numpy as np
import resvg_py
from PIL import Image
from scipy import ndimage

from game.ui.render.places.plan import HEIGHT, WIDTH, Plan
from tools.assets.art.scenery.fields import EDGES, Amount, Field, blur, noise, shift, warp

DRAWINGS = Path(__file__).parent.parent / "svg" / "places"


def _channels(colour: str) -> Field:
    return (np.array(list(bytes.fromhex(colour[1:])), np.float32) / 255)[:, None, None]


class Paint:
    """Colour planes, already multiplied by `alpha`. Its methods change it and return it, so they chain."""

    def __init__(self, colour: str = "#000000", alpha: Amount = 0) -> None:
        self.alpha: Field = np.clip(np.zeros((HEIGHT, WIDTH), np.float32) + alpha, 0, 1).astype(np.float32)
        self.colour: Field = _channels(colour) * self.alpha

    @classmethod
    def graded(cls, field: Field, stops: dict[float, str], alpha: Amount = 1) -> Self:
        """Colour a field through a gradient."""
        paint = cls(alpha=alpha)
        for plane, values in enumerate(np.array([_channels(stop).ravel() for stop in stops.values()]).T):
            paint.colour[plane] = np.interp(field, list(stops), values) * paint.alpha
        return paint

    @classmethod
    def drawn(cls, *shapes: str) -> Self:
        """SVG shapes; whatever leaves by one side comes back by the other."""
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
            f'<g id="all">{"".join(shapes)}</g>'
            f'<use href="#all" x="{WIDTH}"/><use href="#all" x="-{WIDTH}"/></svg>'
        )
        picture = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))))
        planes = (
            np.ascontiguousarray(np.asarray(picture.convert("RGBA")).transpose(2, 0, 1), np.float32) / 255
        )
        paint = cls(alpha=planes[3])
        paint.colour = planes[:3] * planes[3]
        return paint

    def add(self, *others: "Paint") -> Self:
        for other in others:
            clear = 1 - other.alpha
            self.colour *= clear
            self.colour += other.colour
            self.alpha = self.alpha * clear + other.alpha
        return self

    def wash(self, colour: str, amount: Amount) -> Self:
        """Paint over everything, bare or not."""
        return self.add(Paint(colour, amount))

    def tint(self, colour: str, amount: Amount) -> Self:
        """Paint only where there is paint."""
        share = np.clip(amount, 0, 1).astype(np.float32)
        self.colour *= 1 - share
        self.colour += _channels(colour) * (self.alpha * share)
        return self

    def light(self, colour: str, amount: Amount) -> Self:
        """Shine on the paint: pale parts brighten most, so its detail stays."""
        self.colour += (self.colour * 2.4 + 0.06 * self.alpha) * _channels(colour) * amount
        np.minimum(self.colour, self.alpha, out=self.colour)
        return self

    def shade(self, factor: Amount) -> Self:
        self.colour = np.clip(self.colour * factor, 0, self.alpha).astype(np.float32)
        return self

    def keep(self, share: Amount) -> Self:
        self.colour *= share
        self.alpha *= share
        return self

    def rim(self, colour: str, right: int, up: int, amount: Amount) -> Self:
        """Light the edges that face that way."""
        return self.tint(colour, (1 - shift(blur(self.alpha, 1), -right, up)) * amount)

    def bend(self, right: Amount, down: Amount) -> Self:
        self.colour = np.stack([warp(plane, right, down) for plane in self.colour])
        self.alpha = warp(self.alpha, right, down)
        return self

    def weather(self, seed: int, chips: float = 0.5) -> Self:
        """Chip the edges and stain the faces, so that drawn shapes pass for old stone."""
        stains = 0.07 * noise(seed, 70, 40, 0.8) + 0.06 * noise(seed + 1, 22, 260, 1)
        return self.shade(1 + stains).bend(chips * noise(seed + 2, 26, 26), chips * noise(seed + 3, 26, 26))

    def brushed(self, size: int) -> Self:
        """Turn fine detail into flat dabs and keep the edges (a Kuwahara filter)."""
        planes = np.stack([*self.colour, self.alpha])
        means = ndimage.uniform_filter(planes, size * 2 + 1, mode=EDGES, axes=(1, 2))
        squares = ndimage.uniform_filter(planes.sum(0) ** 2, size * 2 + 1, mode=EDGES)
        calm = (np.abs(squares - means.sum(0) ** 2) * 1000 + 0.02) ** -3
        corners = [(right, down) for right in (-size, size) for down in (-size, size)]
        mixed = [
            np.sum([shift(plane, *corner) for corner in corners], axis=0) for plane in (*(means * calm), calm)
        ]
        planes = np.clip([blur(plane / mixed[4], 0.6) for plane in mixed[:4]], 0, 1)
        self.colour, self.alpha = planes[:3], planes[3]
        return self

    def glowing(self, colour: str, radius: float, strength: float) -> "Paint":
        """This paint inside a halo."""
        halo = blur(self.alpha, radius) + blur(self.alpha, radius / 4) / 2
        return Paint(colour, 1 - np.exp(-halo * strength)).add(self)

    def picture(self) -> Image.Image:
        planes = np.clip(np.stack([*(self.colour / np.maximum(self.alpha, 1e-4)), self.alpha]), 0, 1)
        return Image.fromarray((planes.transpose(1, 2, 0) * 255 + 0.5).astype(np.uint8))


@dataclasses.dataclass(frozen=True)
class Painting:
    layers: dict[float, Paint]  # by parallax, from far to near; the first is opaque
    mist: Paint | None
    foreground: Paint
    life: Plan  # its lights and swarms
    currents: dict[float, Paint] = dataclasses.field(
        default_factory=dict
    )  # what flows over the ground, by its speed


@dataclasses.dataclass(frozen=True)
class Repainting:
    """Another place, made of one that is already baked."""

    layers: dict[int, Paint]  # those that differ, by their number from the far one
    life: Plan | None = None  # its own lights and swarms, if the others' do not suit it


def drawing(name: str) -> str:
    """The shapes in `svg/places/<name>.svg`, drawn about the point where they stand."""
    svg = (DRAWINGS / f"{name}.svg").read_text("utf-8")
    return svg[svg.index(">") + 1 : svg.rindex("</svg>")]
