"""What effects paint with: smooth flat shapes, baked sprites and added light, all in 1920×1080 units."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from game.ui.drawing.canvas import Canvas, blit_faded
from game.ui.effects import sprites
from game.ui.effects.curves import scatter
from game.ui.effects.sprites import FRAMES, stepped
from game.ui.theme import Color, mix

_LEVELS = 8  # of a light's strength; each is tinted once and kept

Palette = tuple[Color, ...]  # from the rim to the core
Dab = tuple[Callable[..., object], tuple[Any, ...]]  # a drawing function, and what follows the surface

_CYCLE_STEPS, _CYCLES_KEPT = 32, 512
_CYCLES: dict[Hashable, list[Dab]] = {}


class Body(NamedTuple):
    """Where a fighter is, for the effects that play on it."""

    feet: Vector2
    chest: Vector2
    head: Vector2
    width: float
    facing: int  # 1 to the right, -1 to the left

    @property
    def height(self) -> float:
        return self.feet.y - self.head.y

    @property
    def size(self) -> float:
        """How much to enlarge an effect. There are only two sizes, so that fighters share pictures."""
        return 1.2 if self.height > 480 else 1

    def moved(self, offset: Vector2) -> "Body":
        return Body(self.feet + offset, self.chest + offset, self.head + offset, self.width, self.facing)


class Brush:
    """Given a list of `dabs`, it notes there what it would draw, for `apply` to draw later."""

    def __init__(self, canvas: Canvas, *, calm: bool = False, dabs: list[Dab] | None = None) -> None:
        self.canvas = canvas
        self.calm = calm  # reduced motion: nothing may flash or flicker
        self.crowded = False  # many effects are playing, so each uses half of its particles
        self._surface, self._scale, self._pictures = canvas.surface, canvas.scale, sprites.load()
        self._dabs = dabs

    def apply(self, dabs: list[Dab]) -> None:
        for draw, arguments in dabs:
            draw(self._surface, *arguments)

    def particles(self, count: int, seed: int) -> Sequence[tuple[float, float, float]]:
        return scatter(count, seed)[:: 2 if self.crowded else 1]

    def shape(self, points: Sequence[Vector2], color: Color, *, smooth: bool = True) -> None:
        """Smoothing doubles the cost, and is not missed between two bright colours."""
        if self._scale != 1:
            points = [point * self._scale for point in points]
        self._dab(pygame.draw.polygon, color, points)
        if smooth:
            self._dab(pygame.draw.aalines, color, True, points)

    def place(self, picture: Surface, at: Point, anchor: str = "center", alpha: float = 1) -> None:
        """A picture that is already at the canvas's scale."""
        corner = picture.get_rect(**{anchor: self.canvas.point(at)}).topleft
        self._dab(blit_faded, picture, corner, round(255 * min(1, alpha)))

    def stroke(
        self, path: Sequence[Vector2], width: float, palette: Palette, widths: Sequence[float] = ()
    ) -> None:
        """A line that tapers to both ends, or as `widths` say, with each colour inside the one before."""
        if width < 0.8:
            return
        last = len(path) - 1
        sides = []
        for number in range(last + 1):
            along = path[min(last, number + 1)] - path[max(0, number - 1)]
            share = widths[number] if widths else math.sin(math.pi * (number / last) ** 1.5)
            sides.append(Vector2(-along.y, along.x) * (share * width / 2 / (along.length() or 1)))
        for layer, color in enumerate(palette):
            inset = 1 - layer / len(palette)
            left = [point + side * inset for point, side in zip(path, sides, strict=True)]
            right = [point - side * inset for point, side in zip(path, sides, strict=True)]
            self.shape(left + right[::-1], color, smooth=not (layer and self.crowded))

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
        steps = max(5, round(abs(end - start) / 13))
        angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
        path = [centre + Vector2(math.cos(a) * radii[0], math.sin(a) * radii[1]).rotate(tilt) for a in angles]
        self.stroke(path, width, palette)

    def streak(self, tail: Vector2, head: Vector2, width: float, color: Color) -> None:
        along = head - tail
        if width >= 0.8 and (length := along.length()) >= 2:
            side, belly = Vector2(-along.y, along.x) * (width / 2 / length), tail + along * 0.75
            self.shape((tail, belly + side, head, belly - side), color, smooth=not self.crowded)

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
        """Centred on `at`, or `standing` on it. `frame` runs through a flipbook from 0 to 1, and wraps."""
        if height < 3 or alpha <= 0.02:
            return
        page = int(frame * FRAMES) % FRAMES
        turn = round(angle / 5) * 5 % 360
        pixels = stepped(height * self._scale)
        picture = self._pictures.picture(name, pixels, round(stretch, 1), turn, tint, page)
        self.place(picture, at, "midbottom" if standing else "center", alpha)

    def cycle(self, shapes: Callable[..., None], at: Vector2, turns: float, *looks: Hashable) -> None:
        """Shapes that repeat in one place for long: `shapes(brush, at, share, *looks)` is worked out once."""
        step = int(turns * _CYCLE_STEPS) % _CYCLE_STEPS
        key = (shapes, round(at.x), round(at.y), step, looks, self._scale)
        if key not in _CYCLES:
            if len(_CYCLES) >= _CYCLES_KEPT:
                del _CYCLES[next(iter(_CYCLES))]
            shapes(Brush(self.canvas, dabs=_CYCLES.setdefault(key, [])), at, step / _CYCLE_STEPS, *looks)
        self.apply(_CYCLES[key])

    def glow(self, at: Point, radius: float, color: Color, strength: float = 1, squash: float = 1) -> None:
        """Light that is added to whatever is under it, figures included."""
        self._light("glow", at, (radius * 1.5, radius * 1.5 * squash), color, strength)

    def beam(self, foot: Point, width: float, height: float, color: Color, strength: float = 1) -> None:
        self._light("beam", (foot[0], foot[1] - height * 0.42), (width, height), color, strength)

    def _light(self, name: str, at: Point, size: Point, color: Color, strength: float) -> None:
        level = round(min(1, strength) * (0.45 if self.calm else 1) * _LEVELS)
        if level <= 0:
            return
        pixels = stepped(size[0] * self._scale, 1.3), stepped(size[1] * self._scale, 1.3)
        light = self._pictures.light(name, pixels, mix((0, 0, 0), color, level / _LEVELS))
        corner = light.get_rect(center=self.canvas.point(at))
        self._dab(Surface.blit, light, corner, None, pygame.BLEND_RGB_ADD)

    def _dab(self, draw: Callable[..., object], *arguments: object) -> None:
        if self._dabs is None:
            draw(self._surface, *arguments)
        else:
            self._dabs.append((draw, arguments))


# Plays on one fighter.
Burst = Callable[[Brush, float, Body], None]
# Leaves a point at t = 0 and reaches a fighter at ARRIVAL; the rest of the time is for its wake.
Flight = Callable[[Brush, float, Vector2, Body], None]
ARRIVAL = 0.5
