"""One store, bounded in bytes, for every picture that figures load, scale or turn."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    """Forgets the least recently used pictures once they outgrow the limit."""

    def __init__(self, limit_bytes: int) -> None:
        self.limit_bytes = limit_bytes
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
            surface = self._surfaces[key] = make()
            self.bytes += _weight(surface)
            while self.bytes > self.limit_bytes:
                self.forget(next(iter(self._surfaces)))
        return surface

    def forget(self, key: Hashable) -> None:
        if key in self._surfaces:
            self.bytes -= _weight(self._surfaces.pop(key))


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_abs_parent().height


PICTURES = SurfaceCache(48 * 2**20)
