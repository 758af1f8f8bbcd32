"""What moves in a place. All of it is a function of the time, so nothing needs updating."""

import math
import random

import pygame

from game.ui.drawing.canvas import blit_faded
from game.ui.places.plan import WIDTH, Colour, Light, Swarm

STEPS = 8  # pictures of each speck or glow, from faint to full
_GLOW_DETAIL = 24


def _glows(colour: Colour, radius: float, faintest: float) -> list[pygame.Surface]:
    """Soft discs on black, to be added to the scene."""
    small = pygame.Surface((2 * _GLOW_DETAIL, 2 * _GLOW_DETAIL))
    for ring in range(_GLOW_DETAIL - 1, 0, -1):
        strength = (1 - (ring - 1) / (_GLOW_DETAIL - 1)) ** 2.2
        pygame.draw.circle(small, [round(part * strength) for part in colour], small.get_rect().center, ring)
    full = pygame.transform.smoothscale(small, [max(2, round(2 * radius))] * 2)
    glows = [full.copy() for _ in range(STEPS)]
    for step, glow in enumerate(glows, 1):
        shade = pygame.Surface(full.get_size())
        shade.fill([round(255 * (faintest + (1 - faintest) * step / STEPS))] * 3)
        glow.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return glows


def _leaves(colour: Colour, radius: float) -> list[pygame.Surface]:
    """One leaf through half a turn."""
    leaf = pygame.Surface((48, 48), pygame.SRCALPHA)
    leaf.fill((*colour, 0))
    pygame.draw.polygon(leaf, colour, [(0, 26), (12, 15), (28, 14), (47, 22), (32, 32), (14, 33)])
    return [pygame.transform.rotozoom(leaf, 180 * step / STEPS, radius / 24) for step in range(STEPS)]


class Specks:
    def __init__(self, swarm: Swarm, scale: float) -> None:
        self._swarm, self._scale = swarm, scale
        radii = [swarm.radius * scale * share for share in (0.6, 0.8, 1)]
        sizes = [_leaves(swarm.colour, r) if swarm.leaves else _glows(swarm.colour, r, 0) for r in radii]
        dice = random.Random(repr(swarm))
        self._specks = []
        _, top, _, height = swarm.area
        for _ in range(swarm.count):
            across, down, phase, pace = dice.random(), dice.random(), dice.random(), dice.uniform(0.7, 1.3)
            pictures = dice.choice(sizes)
            half = pictures[0].width / 2
            self._specks.append(
                (across, (top + down * height) * scale - half, phase, pace / swarm.seconds, half, pictures)
            )

    def draw(self, target: pygame.Surface, seconds: float, scroll: float) -> None:
        swarm, scale, sin = self._swarm, self._scale, math.sin
        left, width = swarm.area[0] - scroll * swarm.parallax, swarm.area[2]
        drift, fall, sway, leaves = swarm.travel[0], swarm.travel[1] * scale, swarm.sway, swarm.leaves
        glows = []
        for across, top, phase, pace, half, pictures in self._specks:
            lives, age = divmod(seconds * pace + phase, 1)
            swing, strength = sin(age * 9 + phase * 40), sin(age * math.pi)
            # Each life starts somewhere else, so the eye finds no loop.
            x = left + (across + lives * 0.618) % 1 * width + drift * age + sway * swing
            spot = (x % WIDTH * scale - half, top + fall * age)
            if leaves:
                leaf = pictures[int(swing * 5 + phase * STEPS) % STEPS]
                blit_faded(target, leaf, spot, int(strength * 900))
            else:
                glows.append((pictures[int(strength * (STEPS - 0.01))], spot))
        target.fblits(glows, pygame.BLEND_RGB_ADD)


class Flicker:
    def __init__(self, light: Light, scale: float) -> None:
        self._light, self._scale = light, scale
        self._glows = _glows(light.colour, light.radius * scale, 0.4)

    def draw(self, target: pygame.Surface, seconds: float, scroll: float) -> None:
        light = self._light
        for x, y in light.spots:
            beat = seconds * light.pace + x
            strength = 0.5 + 0.3 * math.sin(beat * 5.3) + 0.19 * math.sin(beat * 12.7)
            glow = self._glows[int(strength * STEPS)]
            left = (x - light.radius - scroll * light.parallax) % WIDTH
            for copy in (left, left - WIDTH):
                spot = (copy * self._scale, (y - light.radius) * self._scale)
                target.blit(glow, spot, special_flags=pygame.BLEND_RGB_ADD)
