"""Pictures that are costly to make, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_OVERHEAD = 512  # so that many tiny pictures count too


class SurfaceCache:
    def __init__(self, megabytes: int) -> None:
        self._budget = megabytes * 2**20
        self._used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._used += _weight(surface)
        while self._used > self._budget:
            self._used -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._used = 0


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + _OVERHEAD
