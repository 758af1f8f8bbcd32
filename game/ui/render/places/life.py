"""What moves in a place. All of it is a function of the time, so nothing needs updating."""

import math
import random
from functools import lru_cache

import pygame

from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.picture import Picture
from game.ui.render.places.plan import WIDTH, Colour, Light, Swarm

_SHADES = 32  # of each light, from out to full


@lru_cache(maxsize=2)
def _disc(radius: int) -> Picture:
    small = shapes.blank((2 * radius, 2 * radius), (255, 255, 255, 0))
    for ring in range(radius - 1, 0, -1):
        strength = (1 - (ring - 1) / (radius - 1)) ** 2.2
        pygame.draw.circle(small, (255, 255, 255, round(255 * strength)), (radius, radius), ring)
    return Picture(small)


@lru_cache(maxsize=1)
def _leaf() -> Picture:
    outline = [(0, 26), (12, 15), (28, 14), (47, 22), (32, 32), (14, 33)]
    return Picture(shapes.polygon((24, 24), [(x / 2, y / 2) for x, y in outline]))


@lru_cache(maxsize=1)
def _drop() -> Picture:
    drop = shapes.blank((8, 64), (255, 255, 255, 0))
    for row in range(64):
        drop.fill((255, 255, 255, min(row * 4, (64 - row) * 24)), (2, row, 4, 1))
    return Picture(drop)


def _shades(colour: Colour, faintest: float) -> list[Colour]:
    shares = [faintest + (1 - faintest) * step / _SHADES for step in range(_SHADES + 1)]
    return [(int(colour[0] * share), int(colour[1] * share), int(colour[2] * share)) for share in shares]


class Specks:
    def __init__(self, swarm: Swarm) -> None:
        self._swarm, self._shades = swarm, _shades(swarm.colour, 0)
        dice, (_, top, _, height) = random.Random(repr(swarm)), swarm.area
        self._specks = [
            (
                dice.random(),
                top + dice.random() * height,
                dice.random(),
                dice.uniform(0.7, 1.3) / swarm.seconds,
                2 * swarm.radius * dice.choice((0.6, 0.8, 1)),
            )
            for _ in range(swarm.count)
        ]

    def draw(self, canvas: Canvas, seconds: float, scroll: float) -> None:
        swarm, sin, shades = self._swarm, math.sin, self._shades
        scale, from_x, from_y = canvas.view(swarm.parallax)
        left, width = swarm.area[0] - scroll * swarm.parallax, swarm.area[2]
        (drift, fall), sway, pi = swarm.travel, swarm.sway, math.pi
        placed = []
        for across, top, phase, pace, size in self._specks:
            lives = seconds * pace + phase
            age = lives % 1
            swing = sin(age * 9 + phase * 40)
            # Each life starts somewhere else, so the eye finds no loop.
            x = left + (across + (lives - age) * 0.618) % 1 * width + drift * age + sway * swing
            placed.append(
                (
                    from_x + x % WIDTH * scale,
                    from_y + (top + fall * age) * scale,
                    size * scale,
                    sin(age * pi),
                    swing * 110 + phase * 180,
                )
            )
        sprite, colour = canvas.backend.sprite, shades[-1]
        if swarm.streak:
            drop, long, slant = (
                _drop(),
                swarm.streak / (2 * swarm.radius),
                math.degrees(math.atan2(-drift, fall)),
            )
            for x, y, size, strength, _ in placed:
                sprite(drop, x, y, size, size * long, slant, int(strength * 200), colour)
        elif swarm.leaves:
            leaf = _leaf()
            for x, y, size, strength, angle in placed:
                sprite(leaf, x, y, size, size, angle, min(255, int(strength * 900)), colour)
        else:
            lights = [
                (x, y, size, size, shades[int(strength * _SHADES)]) for x, y, size, strength, _ in placed
            ]
            canvas.backend.lights(_disc(16), lights)


class Flicker:
    def __init__(self, light: Light) -> None:
        self._light, self._shades = light, _shades(light.colour, 0.4)

    def draw(self, canvas: Canvas, seconds: float, scroll: float) -> None:
        light, (scale, from_x, from_y) = self._light, canvas.view(self._light.parallax)
        size = 2 * light.radius * scale
        for x, y in light.spots:
            beat = seconds * light.pace + x
            shade = self._shades[
                int(_SHADES * (0.5 + 0.3 * math.sin(beat * 5.3) + 0.19 * math.sin(beat * 12.7)))
            ]
            left = (x - light.radius - scroll * light.parallax) % WIDTH
            for copy in (left, left - WIDTH) if left > WIDTH - 2 * light.radius else (left,):
                at = from_x + (copy + light.radius) * scale, from_y + y * scale
                canvas.backend.lights(_disc(64), [(*at, size, size, shade)])
