"""A place on screen: parallax layers that repeat sideways, with mist, lights and specks over them."""

import math
from functools import cached_property, partial

import pygame
from pygame import Rect, Surface

from game.content.places import Place
from game.ui.render import shapes
from game.ui.render.backend import Backend, Copy, Size
from game.ui.render.canvas import Canvas
from game.ui.render.loader import shared
from game.ui.render.picture import Picture
from game.ui.render.places.life import Flicker, Specks
from game.ui.render.places.loading import find_picture, read_picture, read_plan, resized
from game.ui.render.places.plan import HEIGHT, WIDTH, Flat, Plan
from game.ui.render.places.props import draw_prop
from game.ui.render.places.weather import Weather

FALLBACK = "forest"
_OPAQUE = bytes(range(250, 256))  # scaling rounds an alpha down
_NIGHT = (18, 22, 44)
_WHOLE = Flat("still", 0, HEIGHT, 1)
_PROP_SPOTS = [((1540, 684), 0.78)]  # where the road leaves it, and a step behind the foes
# An ambush's totems flank it, as on the road. Among the foes, one would pass for another of them.
_ZONE_SPOTS = [((1090, 664), 0.46), ((1850, 664), 0.46)]


class _Strip:
    """A layer, at the frame's own size for a back end that cannot scale it."""

    def __init__(self, layer: Flat, picture: Surface, backend: Backend) -> None:
        self._layer, top = layer, round(layer.top * backend.size[1] / HEIGHT)
        if not backend.scales:
            bottom = round((layer.top + layer.height) * backend.size[1] / HEIGHT)
            picture = resized(picture, (backend.size[0], bottom - top))
        self.bands = [(backend.hold(picture), top)]

    def streamline(self, hidden_from: int) -> int:
        """Drop the rows that nearer layers hide, and copy its own opaque ones instead of blending them.

        Returns the row from which all that lies behind it is hidden.
        """
        picture, top = self.bands[0][0].surface, self.bands[0][1]
        width, shown = picture.width, max(0, min(picture.height, hidden_from - top))
        alphas = pygame.image.tobytes(picture, "ARGB")[: 4 * width * shown : 4]
        sheer = math.ceil(len(alphas.rstrip(_OPAQUE)) / width)
        self.bands = [
            (Picture(picture.subsurface(0, 0, width, sheer).copy()), top),
            (
                Picture(
                    shapes.converted(picture.subsurface(0, sheer, width, shown - sheer), translucent=False)
                ),
                top + sheer,
            ),
        ]
        return top + sheer if shown and top + shown == hidden_from else hidden_from

    def draw(self, canvas: Canvas, seconds: float, scroll: float) -> None:
        layer, camera = self._layer, canvas.camera
        # It joins up sideways but has nothing above it, so it shakes only sideways.
        scale, x, y = camera._replace(shake=(camera.shake[0], 0)).view(canvas.scale, layer.parallax)
        width = WIDTH * scale
        left = (x + (seconds * layer.drift - scroll * layer.parallax) * scale) % width
        if canvas.backend.scales:
            picture, height = self.bands[0][0], layer.height * scale
            for start in (left, left - width):
                if start < canvas.size[0] and start + width > 0:
                    middle = y + layer.top * scale + height / 2
                    canvas.backend.sprite(picture, start + width / 2, middle, width, height, 0, 255, None)
            return
        copies: list[Copy] = [
            (picture, None, Rect((round(left) - back, top + round(y)), picture.size), 255)
            for picture, top in self.bands
            for back in (0, picture.size[0])
        ]
        canvas.backend.copy(copies)


def _open(place: str, weather: Weather, size: Size) -> tuple[str, Plan, Surface]:
    """The folder, plan and flat picture of a place, or of the fallback."""
    for folder in (f"art/places/{place}", f"art/places/{FALLBACK}"):
        plan, picture = Plan(), read_picture(folder)
        if picture is None:
            plan, picture = read_plan(folder), read_picture(f"{folder}/still")
        if picture is not None:
            flat = resized(picture, size)
            if flat.get_masks()[3]:
                flat, sheer = shapes.solid(size, _NIGHT), flat
                flat.blit(sheer)
            return folder, weather.over(plan), weather.lit(flat, _WHOLE)
    return "", Plan(), shapes.solid(size, _NIGHT)


class Backdrop:
    """Draws a place over the whole canvas. `scroll` is how far right the camera is, in units.

    A place is stored flat and in layers, which scroll and part under a camera. Each is read only if wanted.
    """

    def __init__(self, place: str, canvas: Canvas, *, layered: bool = False) -> None:
        self._id, words, self.prop = Place.named(place)
        self._weather, self._backend = Weather(words), canvas.backend
        self._folder = f"art/places/{self._id}"
        self._plan = self._weather.over(Plan() if find_picture(self._folder) else read_plan(self._folder))
        self.layered = layered
        self.prepare()
        plan = self._plan
        self._life: list[_Strip | Flicker | Specks] = [
            *self._strips(plan.mists),
            *map(Flicker, plan.lights),
            *map(Specks, plan.swarms),
        ]
        self._foreground: list[_Strip | Specks] = [
            *self._strips(plan.foreground),
            *map(Specks, plan.near_swarms),
        ]

    def prepare(self) -> None:
        """Read it now, so that no frame has to."""
        self._shown()

    def draw(self, canvas: Canvas, seconds: float, scroll: float = 0) -> None:
        """Everything behind the figures."""
        for layer in self._layers if scroll else self._shown():
            layer.draw(canvas, 0, scroll)
        for part in self._life:
            part.draw(canvas, seconds, scroll)
        spots = _ZONE_SPOTS if self.prop.startswith("zone") else _PROP_SPOTS
        for feet, size in spots if self.prop else ():
            draw_prop(canvas, self.prop, feet, size, seconds)

    def draw_foreground(self, canvas: Canvas, seconds: float, scroll: float = 0) -> None:
        """Everything in front of the figures."""
        for part in self._foreground:
            part.draw(canvas, seconds, scroll)

    def _shown(self) -> list[_Strip]:
        return self._layers if self.layered else self._flat

    @cached_property
    def _flat(self) -> list[_Strip]:
        """If it cannot be read, the place becomes the fallback."""
        size = min(self._backend.size, (WIDTH, HEIGHT))
        self._folder, self._plan, picture = _open(self._id, self._weather, size)
        return [_Strip(_WHOLE, picture, self._backend)]

    @cached_property
    def _layers(self) -> list[_Strip]:
        strips = self._strips(self._plan.layers)
        if not strips or len(strips) < len(self._plan.layers):
            return self._flat  # without all its layers, a place moves as one picture
        if not self._backend.scales:
            hidden_from = self._backend.size[1]
            for strip in reversed(strips):
                hidden_from = strip.streamline(hidden_from)
        return strips

    def _strips(self, layers: list[Flat]) -> list[_Strip]:
        def read(layer: Flat) -> Surface | None:
            picture = read_picture(f"{self._folder}/{layer.name}")
            return picture and self._weather.lit(picture, layer)

        pictures = shared([partial(read, layer) for layer in layers])()
        return [
            _Strip(layer, each, self._backend) for layer, each in zip(layers, pictures, strict=True) if each
        ]


_last: dict[tuple[str, tuple[str, ...], int], Backdrop] = {}


def backdrop(place: str, canvas: Canvas, *, layered: bool | None = None) -> Backdrop:
    """A shared Backdrop; only the last one asked for is kept. By default it stays as it was last drawn."""
    named = Place.named(place)
    if (key := (named.id, named.weather, canvas.edition)) not in _last:
        _last.clear()
        _last[key] = Backdrop(place, canvas, layered=bool(layered))
    elif layered is not None:
        _last[key].layered = layered
        _last[key].prepare()
    _last[key].prop = named.prop
    return _last[key]


def still(place: str, size: Size) -> Surface:
    """A new flat picture of a place, for thumbnails."""
    named = Place.named(place)
    return _open(named.id, Weather(named.weather), size)[2]
