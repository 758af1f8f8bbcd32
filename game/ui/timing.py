"""The tick, and the one place that limits how long an animation may last."""

import time
from collections.abc import Iterator
from enum import Enum

from game.storage.settings import Speed

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

_RATES: dict[Speed, float] = {"normal": 1, "fast": 2, "instant": float("inf")}
_SLICE = 0.0015  # seconds of a tick that one piece of thinking may take


class Cap(Enum):
    """The most seconds that an animation of each kind may take."""

    ACTION = 2.0
    RESULT = 3.0
    CEREMONY = 6.5  # a boss's, with its words to read; the clock is held


class Playback:
    """Plays an animation written to last `length` seconds, faster if its cap or the battle speed asks."""

    def __init__(self, length: float, cap: Cap, speed: Speed = "normal") -> None:
        self.length = length
        # A tick short of the cap, because the end is only noticed on a tick.
        self.duration = min(length, cap.value - TICK) / _RATES[speed]
        self._elapsed = 0.0

    def update(self, dt: float) -> None:
        self._elapsed += dt

    def skip(self) -> None:
        self._elapsed = self.duration

    @property
    def done(self) -> bool:
        return self._elapsed >= self.duration

    @property
    def time(self) -> float:
        """The place in the animation, in the seconds it was written in."""
        return self.time_after(0)

    def time_after(self, seconds: float) -> float:
        """What `time` will be."""
        elapsed = self._elapsed + seconds
        return self.length if elapsed >= self.duration else elapsed / self.duration * self.length

    def between(self, start: float, end: float) -> float:
        """How far along the part from `start` to `end` seconds is, from 0 to 1."""
        return clamp((self.time - start) / (end - start))


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def time_slice(seconds: float = _SLICE) -> Iterator[None]:
    """Once, and then again until the time is used."""
    deadline = time.perf_counter() + seconds
    yield
    while time.perf_counter() < deadline:
        yield


def work_on(steps: Iterator[None], seconds: float = _SLICE) -> None:
    for _step in zip(time_slice(seconds), steps, strict=False):
        pass
