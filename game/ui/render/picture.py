"""Pixels that either back end can draw, and the bounded stores that they are kept in."""

from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, ClassVar, Generic, TypeVar

from pygame import Surface

T = TypeVar("T")
_OVERHEAD = 512  # so that many tiny pictures count too
_SERIALS = count()


class Picture:
    """It never changes. Unless a back end made it, it keeps its surface, and so outlives a lost device."""

    __slots__ = ("__weakref__", "serial", "size", "surface", "texture")
    orphans: ClassVar[deque[list[Any]]] = deque()  # textures, each in a list that the back end is to empty

    def __init__(self, surface: Surface) -> None:
        self.surface, self.size = surface, surface.size
        self.serial = next(_SERIALS)  # for a cache to name it without keeping it alive
        self.texture: Any = None

    def __del__(self) -> None:
        """The collector runs on any thread, but a driver may only be called from the one that draws."""
        if self.texture is not None:
            orphan, self.texture = [self.texture], None
            self.orphans.append(orphan)

    @property
    def bytes(self) -> int:
        return 4 * self.size[0] * self.size[1] + _OVERHEAD


def surface_bytes(surface: Surface) -> int:
    return 4 * surface.width * surface.height + _OVERHEAD


class Store(Generic[T]):
    """Forgets what was least recently used, once it outgrows its limit."""

    def __init__(self, megabytes: float, weigh: Callable[[T], int]) -> None:
        self.limit_bytes, self.bytes = int(megabytes * 2**20), 0
        self._weigh = weigh
        self._kept: OrderedDict[Hashable, T] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable) -> T | None:
        found = self._kept.get(key)
        if found is not None:
            self._kept.move_to_end(key)
        return found

    def put(self, key: Hashable, value: T) -> T:
        if key in self._kept:
            self.bytes -= self._weigh(self._kept.pop(key))
        self._kept[key] = value
        self.bytes += self._weigh(value)
        while self.bytes > self.limit_bytes:
            self.bytes -= self._weigh(self._kept.popitem(last=False)[1])
        return value

    def fetch(self, key: Hashable, make: Callable[[], T]) -> T:
        found = self.get(key)
        return self.put(key, make()) if found is None else found

    def clear(self) -> None:
        self._kept.clear()
        self.bytes = 0


def picture_store(megabytes: float) -> Store[Picture]:
    return Store(megabytes, lambda picture: picture.bytes)
