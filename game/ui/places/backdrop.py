"""A place on screen: parallax layers that repeat sideways, with mist, lights and specks over them."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

import pygame

from game import resources
from game.ui.places.life import Flicker, Specks
from game.ui.places.loading import read_picture, read_plan, resized
from game.ui.places.plan import HEIGHT, WIDTH, Flat, Plan

FALLBACK = "forest"
_DECODERS = 3
_OPAQUE = bytes(range(250, 256))  # scaling rounds an alpha down
_NIGHT = (18, 22, 44)

Size = tuple[int, int]
_Map = Callable[..., Iterator[pygame.Surface | None]]


class _Strip:
    def __init__(self, layer: Flat, picture: pygame.Surface, size: Size) -> None:
        self._layer = layer
        top = round(layer.top * size[1] / HEIGHT)
        bottom = round((layer.top + layer.height) * size[1] / HEIGHT)
        self._bands = [(resized(picture, (size[0], bottom - top)), top)]

    def streamline(self, hidden_from: int) -> int:
        """Drop the rows that nearer layers hide, and copy its own opaque ones instead of blending them.

        Returns the row from which all that lies behind it is hidden.
        """
        picture, top = self._bands[0]
        width, shown = picture.width, max(0, min(picture.height, hidden_from - top))
        alphas = pygame.image.tobytes(picture, "ARGB")[: 4 * width * shown : 4]
        sheer = math.ceil(len(alphas.rstrip(_OPAQUE)) / width)
        self._bands = [
            (picture.subsurface(0, 0, width, sheer).copy(), top),
            (picture.subsurface(0, sheer, width, shown - sheer).convert(), top + sheer),
        ]
        return top + sheer if shown and top + shown == hidden_from else hidden_from

    def draw(self, target: pygame.Surface, seconds: float, scroll: float) -> None:
        for picture, top in self._bands:
            width = picture.width
            left = (
                round((seconds * self._layer.drift - scroll * self._layer.parallax) * width / WIDTH) % width
            )
            target.fblits([(picture, (left, top)), (picture, (left - width, top))])


def _open(place: str, size: Size) -> tuple[str, Plan, pygame.Surface]:
    """The folder, plan and flat picture of a place, or of the fallback."""
    flat = pygame.Surface(size)
    flat.fill(_NIGHT)
    for folder in (f"art/places/{place}", f"art/places/{FALLBACK}"):
        plan, picture = Plan(), read_picture(folder)
        if picture is None:
            plan, picture = read_plan(folder), read_picture(f"{folder}/still")
        if picture is not None:
            flat.blit(resized(picture, size))
            return folder, plan, flat
    return "", Plan(), flat


class Backdrop:
    """Draws a place over a whole 16:9 canvas. `scroll` is how far right the camera is, in 1920×1080 units."""

    def __init__(self, place: str, size: Size) -> None:
        self.size = size
        self._folder, self._plan, self._flat = _open(place, size)
        self._flat_scroll = self._last_scroll = 0.0
        plan, scale = self._plan, size[0] / WIDTH
        self._life: list[_Strip | Flicker | Specks] = [
            *self._strips(plan.mists),
            *(Flicker(light, scale) for light in plan.lights),
            *(Specks(swarm, scale) for swarm in plan.swarms),
        ]
        self._foreground: list[_Strip | Specks] = [
            *self._strips(plan.foreground),
            *(Specks(swarm, scale) for swarm in plan.near_swarms),
        ]

    def prepare_to_scroll(self) -> None:
        """Load the separate layers now, so that the first step along the road does not stutter."""
        _ = self._layers

    def draw(self, target: pygame.Surface, seconds: float, scroll: float = 0) -> None:
        """Everything behind the figures."""
        self.draw_land(target, scroll)
        self.draw_life(target, seconds, scroll)

    def draw_land(self, target: pygame.Surface, scroll: float = 0) -> None:
        if scroll == self._last_scroll != self._flat_scroll:  # the camera has come to rest
            self._draw_layers(self._flat, scroll)
            self._flat_scroll = scroll
        if scroll == self._flat_scroll:
            target.blit(self._flat)
        else:
            self._draw_layers(target, scroll)
        self._last_scroll = scroll

    def draw_life(self, target: pygame.Surface, seconds: float, scroll: float = 0) -> None:
        for part in self._life:
            part.draw(target, seconds, scroll)

    def draw_foreground(self, target: pygame.Surface, seconds: float, scroll: float = 0) -> None:
        """Everything in front of the figures."""
        for part in self._foreground:
            part.draw(target, seconds, scroll)

    def _draw_layers(self, target: pygame.Surface, scroll: float) -> None:
        for layer in self._layers:
            layer.draw(target, 0, scroll)

    @cached_property
    def _layers(self) -> list[_Strip]:
        with ThreadPoolExecutor(_DECODERS) as pool:
            strips = self._strips(self._plan.layers, pool.map)
        if strips and len(strips) == len(self._plan.layers):
            hidden_from = self.size[1]
            for strip in reversed(strips):
                hidden_from = strip.streamline(hidden_from)
            return strips
        # Without all its layers, a place scrolls as one picture.
        return [_Strip(Flat("still", 0, HEIGHT, 1), self._flat.copy(), self.size)]

    def _strips(self, layers: list[Flat], each: _Map = map) -> list[_Strip]:
        pictures = each(read_picture, [f"{self._folder}/{layer.name}" for layer in layers])
        return [
            _Strip(layer, picture, self.size)
            for layer, picture in zip(layers, pictures, strict=True)
            if picture
        ]


def backdrop(place: str, size: Size) -> Backdrop:
    """A shared Backdrop; the last one asked for is kept."""
    return _kept_backdrop(place, size, tuple(resources.folders()))


def still(place: str, size: Size) -> pygame.Surface:
    """A new flat picture of a place, for menus and thumbnails."""
    return _open(place, size)[2]


@lru_cache(maxsize=1)
def _kept_backdrop(place: str, size: Size, _mods: tuple[Path, ...]) -> Backdrop:
    return Backdrop(place, size)
