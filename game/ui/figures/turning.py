"""Turns the parts of figures, which is most of what a new pose costs.

A rough turn is quick, and passes unseen in motion. A smooth one takes longer than a frame can spare, so
it is ordered from another thread: pygame lets go of the interpreter while it turns a picture.
"""

from collections.abc import Hashable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple

from pygame import Surface, transform

from game.ui.drawing.cache import SurfaceCache
from game.ui.figures.cache import LASTING, PASSING, PICTURES
from game.ui.figures.rig import Point

_MOST_ORDERS = 48  # about what the thread turns between two frames
_PIXELS_IN_HASTE = 80_000
_CLOSE_ENOUGH = (0.5, -0.5, 1, -1)  # degrees
_SMITH = ThreadPoolExecutor(1, "figures")
_ORDERS: dict[Hashable, tuple[SurfaceCache, Future[Surface]]] = {}


class Part(NamedTuple):
    name: str  # the same for every part that looks the same upright
    source: Surface
    size: tuple[int, int]
    flipped: bool
    grey: bool
    angle: float
    centre: Point

    @property
    def key(self) -> tuple[str, float]:
        return self.name, self.angle


def upright(part: Part) -> Surface:
    def make() -> Surface:
        picture = transform.flip(transform.smoothscale(part.source, part.size), part.flipped, False)
        return transform.grayscale(picture) if part.grey else picture

    return PICTURES.fetch(part.name, make)


def ready(part: Part) -> Surface | None:
    """The smooth picture, if it has been made."""
    if not part.angle:
        return PICTURES.get(part.name)
    return LASTING.get(part.key) or PASSING.get(part.key)


def smooth(part: Part) -> Surface:
    if not part.angle:
        return upright(part)
    return ready(part) or PASSING.fetch(part.key, lambda: transform.rotozoom(upright(part), part.angle, 1))


def quick(part: Part) -> Surface:
    """The smooth picture if it is ready, and otherwise a stand-in."""
    if picture := ready(part) or _at_hand(part):
        return picture
    if not part.angle:
        return upright(part)
    return PASSING.fetch((part.key, "rough"), lambda: transform.rotate(upright(part), part.angle))


def hasten(parts: Iterable[Part]) -> bool:
    """Make as many stand-ins as a busy frame can afford. Returns whether that was all of them."""
    pixels = 0
    for part in parts:
        if not _at_hand(part):
            if pixels > _PIXELS_IN_HASTE:
                return False
            quick(part)
            pixels += part.size[0] * part.size[1]
    return True


def rough_out(parts: Iterable[Part]) -> Iterator[None]:
    """Have something to show for every part, making one in each step."""
    _collect()
    for part in parts:
        if not (ready(part) or _at_hand(part)):
            quick(part)
            yield


def order(parts: Iterable[Part], store: SurfaceCache = PASSING) -> Iterator[None]:
    """Ask for smooth turns. Those that find the thread too busy are not made."""
    _collect()
    for part in parts:
        if len(_ORDERS) < _MOST_ORDERS and not (ready(part) or part.key in _ORDERS):
            if not PICTURES.get(part.name):
                upright(part)
                yield
            if part.angle:
                # A copy of its own, because SDL refuses to draw a surface while it is being turned.
                source = PICTURES.fetch((part.name, "spare"), upright(part).copy)
                _ORDERS[part.key] = store, _SMITH.submit(transform.rotozoom, source, part.angle, 1)
                yield


def finish_orders() -> None:
    """Wait for the thread. Not for use in a frame."""
    wait([turn for _store, turn in _ORDERS.values()])
    _collect()


def _at_hand(part: Part) -> Surface | None:
    """A rough turn, or a smooth one of nearly the same angle, which a breathing figure mostly has."""
    near = (LASTING.get((part.name, part.angle + off)) for off in _CLOSE_ENOUGH)
    return next(filter(None, near), None) or PASSING.get((part.key, "rough"))


def _collect() -> None:
    for key, (store, turn) in list(_ORDERS.items()):
        if not turn.done():
            return
        del _ORDERS[key]
        PASSING.forget((key, "rough"))
        store.put(key, turn.result())
