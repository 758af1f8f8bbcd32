"""Light and weather, which follow a place's id as words: `forest--night--rain`.

Light is painted into the pictures as they load, so it costs a frame nothing. Weather is more specks.
"""

from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Color, Surface

from game.ui.render import shapes
from game.ui.render.places.plan import HEIGHT, WIDTH, Colour, Flat, Plan, Swarm

_BAND = 6  # rows that share a colour
_HORIZON = 620
_BRIGHT = 145  # the least red of a fire
Gradient = tuple[Colour, Colour, Colour]  # at the top, the horizon and the bottom


class Grade(NamedTuple):
    grey: int  # how much of its own colour a picture loses, from 0 to 255
    times: Gradient
    plus: Gradient


LIGHTS = {
    "dawn": Grade(
        70, ((255, 226, 214), (255, 232, 200), (226, 214, 226)), ((34, 18, 22), (46, 28, 14), (4, 2, 10))
    ),
    "dusk": Grade(
        120, ((170, 140, 190), (255, 170, 126), (160, 134, 190)), ((22, 4, 22), (34, 10, 10), (4, 0, 12))
    ),
    "night": Grade(
        120, ((96, 122, 200), (116, 146, 214), (110, 130, 200)), ((0, 0, 10), (0, 4, 14), (0, 0, 6))
    ),
    "overcast": Grade(
        120, ((168, 182, 204), (190, 204, 218), (200, 210, 230)), ((4, 6, 12), (8, 12, 18), (0, 2, 6))
    ),
    "mist": Grade(
        90, ((190, 196, 200), (132, 138, 142), (224, 228, 232)), ((36, 42, 48), (84, 94, 100), (8, 12, 16))
    ),
    "firelight": Grade(
        100, ((150, 116, 150), (255, 180, 132), (220, 150, 150)), ((4, 0, 8), (30, 8, 0), (8, 0, 6))
    ),
}
# Behind the figures, and in front of them.
WEATHERS = {
    "rain": (
        Swarm(70, (196, 216, 230), 3, (0, -20, WIDTH, 300), (-90, 520), 0.55, parallax=0.7, streak=80),
        Swarm(18, (206, 222, 236), 4, (0, -60, WIDTH, 260), (-156, 900), 0.6, parallax=1.3, streak=140),
    ),
    "ash": (
        Swarm(36, (196, 192, 200), 4, (0, -10, WIDTH, 320), (-140, 440), 10, 18, 0.7, leaves=True),
        Swarm(7, (176, 170, 182), 7, (0, -20, WIDTH, 200), (-300, 900), 10, 40, 1.3, leaves=True),
    ),
    "ashstorm": (
        Swarm(110, (206, 202, 208), 6, (0, -10, WIDTH, 560), (-420, 360), 5, 18, 0.7, leaves=True),
        Swarm(26, (186, 180, 190), 10, (0, -20, WIDTH, 520), (-820, 620), 4, 40, 1.3, leaves=True),
    ),
    "snow": (
        Swarm(80, (236, 244, 255), 8, (0, -10, WIDTH, 460), (-300, 380), 5, 18, 0.7),
        Swarm(16, (236, 244, 255), 14, (0, -20, WIDTH, 300), (-620, 800), 5, 40, 1.3),
    ),
    "embers": (
        Swarm(34, (255, 140, 44), 8, (0, 480, WIDTH, 220), (110, -420), 5, 24, 0.7),
        Swarm(7, (255, 124, 36), 12, (0, 820, WIDTH, 200), (220, -560), 5, 36, 1.3),
    ),
    "fireflies": (
        Swarm(30, (190, 255, 150), 12, (0, 260, WIDTH, 440), (60, -40), 5, 26, 0.7),
        Swarm(6, (190, 255, 150), 17, (0, 600, WIDTH, 360), (-80, -60), 6, 34, 1.3),
    ),
}
TURNED = "turned"  # seen in a mirror, as another stretch of the same country


class Weather:
    """Words that it does not know change nothing."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self._grades = [LIGHTS[word] for word in words if word in LIGHTS]
        self._falls = [WEATHERS[word] for word in words if word in WEATHERS]
        self._turned = TURNED in words

    def lit(self, picture: Surface, layer: Flat) -> Surface:
        """It may paint over the picture that it is given."""
        if self._turned:
            picture = pygame.transform.flip(picture, True, False)
        fires = _fires(picture) if self._grades else None
        for grade in self._grades:
            _paint(picture, layer, grade)
        if fires:
            picture.blit(fires, special_flags=pygame.BLEND_RGB_MAX)
        return picture

    def over(self, plan: Plan) -> Plan:
        plan = _mirrored(plan) if self._turned else plan
        return replace(
            plan,
            swarms=[*plan.swarms, *(far for far, _ in self._falls)],
            near_swarms=[*plan.near_swarms, *(near for _, near in self._falls)],
        )


def _fires(picture: Surface) -> Surface:
    """Its flames and lamps, on black. They make their own light, so no night dims them."""
    size = max(1, picture.width // 4), max(1, picture.height // 4)
    pixels = pygame.image.tobytes(pygame.transform.smoothscale(picture, size), "RGBA")
    bright, warm, swapped = (
        pygame.image.frombytes(pixels, size, order) for order in ("RGBA", "RGBA", "BGRA")
    )
    # In the red channel: the lesser of how far red is above blue, and how near it is to full.
    warm.blit(swapped, special_flags=pygame.BLEND_RGB_SUB)
    warm.fill((0, 255, 255), special_flags=pygame.BLEND_RGB_SUB)
    bright.fill((_BRIGHT, 255, 255), special_flags=pygame.BLEND_RGB_SUB)
    warm.blit(bright, special_flags=pygame.BLEND_RGB_MIN)
    share = shapes.converted(pygame.transform.grayscale(warm))
    for _ in range(3):
        share.blit(share.copy(), special_flags=pygame.BLEND_RGB_ADD)
    fires = pygame.transform.smoothscale(share, picture.size)
    fires.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    return fires


def _paint(picture: Surface, layer: Flat, grade: Grade) -> None:
    # Only multiplying and adding leave a picture's alpha as it was.
    grey = pygame.transform.grayscale(picture)
    grey.fill([grade.grey] * 3, special_flags=pygame.BLEND_RGB_MULT)
    picture.fill([255 - grade.grey] * 3, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(grey, special_flags=pygame.BLEND_RGB_ADD)
    for row in range(0, picture.height, _BAND):
        y, band = layer.top + layer.height * row / picture.height, (0, row, picture.width, _BAND)
        picture.fill(_at(grade.times, y), band, pygame.BLEND_RGB_MULT)
        picture.fill(_at(grade.plus, y), band, pygame.BLEND_RGB_ADD)


def _at(gradient: Gradient, y: float) -> Color:
    top, horizon, bottom = gradient
    end, reach = (top, _HORIZON) if y < _HORIZON else (bottom, HEIGHT - _HORIZON)
    return Color(horizon).lerp(end, pygame.math.smoothstep(0, 1, abs(y - _HORIZON) / reach))


def _mirrored(plan: Plan) -> Plan:
    def turned(swarm: Swarm) -> Swarm:
        (left, top, width, height), (drift, fall) = swarm.area, swarm.travel
        return replace(swarm, area=(WIDTH - left - width, top, width, height), travel=(-drift, fall))

    return replace(
        plan,
        mists=[replace(mist, drift=-mist.drift) for mist in plan.mists],
        lights=[replace(light, spots=[(WIDTH - x, y) for x, y in light.spots]) for light in plan.lights],
        swarms=[*map(turned, plan.swarms)],
        near_swarms=[*map(turned, plan.near_swarms)],
    )
