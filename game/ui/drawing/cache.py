"""Pictures that are costly to make, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_OVERHEAD = 512  # so that many tiny pictures count too


class SurfaceCache:
    """Forgets the least recently used pictures once they outgrow the limit."""

    def __init__(self, megabytes: int) -> None:
        self.limit_bytes = megabytes * 2**20
        self.bytes = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def fetch(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self.get(key)
        if surface is None:
            self.put(key, surface := make())
        return surface

    def put(self, key: Hashable, surface: Surface) -> None:
        self.forget(key)
        self._surfaces[key] = surface
        self.bytes += weight(surface)
        while self.bytes > self.limit_bytes:
            self.forget(next(iter(self._surfaces)))

    def forget(self, key: Hashable) -> None:
        if key in self._surfaces:
            self.bytes -= weight(self._surfaces.pop(key))

    def clear(self) -> None:
        self._surfaces.clear()
        self.bytes = 0


def weight(surface: Surface) -> int:
    """In bytes. A cropped picture keeps the whole of its parent alive."""
    return surface.get_pitch() * surface.get_abs_parent().height + _OVERHEAD
