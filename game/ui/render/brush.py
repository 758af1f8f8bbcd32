"""What effects paint with: smooth flat shapes, baked sprites and added light, all in 1920×1080 units."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.ui.render import sprites
from game.ui.render.backend import Palette
from game.ui.render.canvas import Canvas
from game.ui.render.picture import Picture
from game.ui.theme import Color

_LEAST_LAMP = 100  # the radius from which a glow lights the figures near it


class Lamp(NamedTuple):
    """A light that falls on figures."""

    at: Point
    reach: float
    color: Color


@lru_cache(maxsize=64)
def _taper(steps: int) -> list[float]:
    return [math.sin(math.pi * (step / steps) ** 1.5) for step in range(steps + 1)]


def _at_once(draw: Callable[..., object], *arguments: object) -> None:
    draw(*arguments)


class Brush:
    """It sees through the camera that the canvas has when it is made.

    One that is `held` draws nothing until `release`. So an effect's `lamps` are known in time for the
    figures, which are drawn under it.
    """

    def __init__(self, canvas: Canvas, *, held: bool = False) -> None:
        self.canvas = canvas
        self.calm = canvas.still  # reduced motion: nothing may flash or flicker
        self.lamps: list[Lamp] = []
        self._backend, self._pictures = canvas.backend, sprites.load()
        self._scale, self._x, self._y = canvas.view()
        self._origin = Vector2(self._x, self._y)
        self._held: list[tuple[Any, ...]] = []
        self._draw: Callable[..., None] = (lambda *call: self._held.append(call)) if held else _at_once

    def release(self) -> None:
        for draw, *arguments in self._held:
            draw(*arguments)
        self._held.clear()

    def shape(self, outline: Sequence[Vector2], cores: Sequence[Vector2], color: Color) -> None:
        """A polygon. Each of `cores` is inside it, in sight of that point of the outline and the next."""
        self._draw(self._backend.shape, self._pixels(outline), self._pixels(cores), color)

    def stroke(
        self, path: Sequence[Vector2], width: float, palette: Palette, widths: Sequence[float] = ()
    ) -> None:
        """A line that tapers to both ends, or as `widths` say, with each colour inside the one before."""
        if width < 0.8:
            return
        last, half, sides = len(path) - 1, width * self._scale / 2, []
        for number in range(last + 1):
            x, y = path[min(last, number + 1)] - path[max(0, number - 1)]
            share = (widths or _taper(last))[number]
            share *= half / (math.hypot(x, y) or 1)
            sides.append(Vector2(-y * share, x * share))
        self._draw(self._backend.ribbon, self._pixels(path), sides, palette)

    def arc(
        self,
        centre: Vector2,
        radii: Point,
        start: float,
        end: float,
        width: float,
        palette: Palette,
        tilt: float = 0,
    ) -> None:
        """A crescent along an ellipse, thickest towards its end. Angles are degrees, clockwise."""
        if width < 0.8:
            return
        steps = max(5, round(abs(end - start) / 13))
        turn, half, wide, tall = (
            math.radians(end - start) / steps,
            width * self._scale / 2,
            radii[0],
            radii[1],
        )
        middle, scale, first = centre * self._scale + self._origin, self._scale, math.radians(start)
        path, sides = [], []
        for step, share in enumerate(_taper(steps)):
            sin, cos = math.sin(first + turn * step), math.cos(first + turn * step)
            path.append(middle + Vector2(cos * wide * scale, sin * tall * scale).rotate(tilt))
            share *= half / (math.hypot(cos * tall, sin * wide) or 1)
            sides.append(Vector2(cos * tall * share, sin * wide * share).rotate(tilt))
        self._draw(self._backend.ribbon, path, sides, palette)

    def streak(self, tail: Vector2, head: Vector2, width: float, color: Color) -> None:
        if width >= 0.8 and tail.distance_squared_to(head) >= 4:
            scale, origin = self._scale, self._origin
            self._draw(
                self._backend.streak, tail * scale + origin, head * scale + origin, width * scale, color
            )

    def sprite(
        self,
        name: str,
        at: Point,
        height: float,
        *,
        alpha: float = 1,
        angle: float = 0,
        stretch: float = 1,
        tint: Color | None = None,
        frame: float = 0,
        standing: bool = False,
    ) -> None:
        """Centred on `at`, or `standing` on it. `frame` runs through a flipbook from 0 to 1, and wraps.

        `stretch` multiplies the width, and mirrors the picture when it is negative.
        """
        if height < 3 or alpha <= 0.02:
            return
        scale = self._scale
        picture = self._pictures.picture(name, frame, height * scale * max(1, abs(stretch)))
        width = height * stretch * picture.size[0] / picture.size[1]
        x, y = self._x + at[0] * scale, self._y + (at[1] - standing * height / 2) * scale
        opacity = 255 if alpha >= 1 else round(255 * alpha)
        self._draw(self._backend.sprite, picture, x, y, width * scale, height * scale, angle, opacity, tint)

    def place(self, picture: Picture, at: Point, grown: float = 1, alpha: float = 1) -> None:
        """A picture that is already at the canvas's scale, centred."""
        (width, height), opacity = picture.size, round(255 * max(0, min(1, alpha)))
        x, y = self._x + at[0] * self._scale, self._y + at[1] * self._scale
        self._draw(self._backend.sprite, picture, x, y, width * grown, height * grown, 0, opacity, None)

    def icon(self, name: str, at: Point, size: int, color: Color, alpha: float = 1) -> None:
        self.place(self.canvas.icon_picture(name, size, color), at, alpha=alpha)

    def glow(self, at: Point, radius: float, color: Color, strength: float = 1, squash: float = 1) -> None:
        """Light that is added to whatever is under it."""
        self._light("glow", at, radius * 1.5, radius * 1.5 * squash, color, strength)
        if radius >= _LEAST_LAMP:
            self.lamp(at, 2.2 * radius, color, strength)

    def beam(self, foot: Point, width: float, height: float, color: Color, strength: float = 1) -> None:
        self._light("beam", (foot[0], foot[1] - height * 0.42), width, height, color, strength)

    def lamp(self, at: Point, reach: float, color: Color, strength: float = 1) -> None:
        """Light that only the figures show."""
        if strength > 0.05:
            self.lamps.append(Lamp(at, reach, self._dimmed(color, strength)))

    def _light(
        self, name: str, at: Point, width: float, height: float, color: Color, strength: float
    ) -> None:
        if strength > 0.05:
            scale = self._scale
            x, y, picture = self._x + at[0] * scale, self._y + at[1] * scale, self._pictures.picture(name)
            light = x, y, width * scale, height * scale, self._dimmed(color, strength)
            self._draw(self._backend.lights, picture, (light,))

    def _dimmed(self, color: Color, strength: float) -> Color:
        share = min(1, strength) * (0.45 if self.calm else 1)
        return int(color[0] * share), int(color[1] * share), int(color[2] * share)

    def _pixels(self, points: Sequence[Vector2]) -> list[Vector2]:
        scale, origin = self._scale, self._origin
        return [point * scale + origin for point in points]
