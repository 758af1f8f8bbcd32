"""The timeline of one animation: what moves, shows, sounds and lands, and when."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import Vector2

from game.engine import Event
from game.ui.battle.stage.puppet import Stance
from game.ui.effects.brush import Brush
from game.ui.effects.curves import hold
from game.ui.theme import WHITE, Color, mix

T = TypeVar("T")
Motion = Callable[[Stance, float], None]
Painting = Callable[[Brush, float], None]


class Clip(NamedTuple, Generic[T]):
    start: float
    seconds: float
    what: T


class Track(Generic[T]):
    def __init__(self) -> None:
        self.clips: list[Clip[T]] = []

    def add(self, start: float, seconds: float, what: T) -> None:
        self.clips.append(Clip(start, seconds, what))

    def at(self, time: float) -> Iterator[tuple[T, float]]:
        """What is playing, in the order it was added, and how far along from 0 to 1."""
        for start, seconds, what in self.clips:
            if start <= time < start + seconds:
                yield what, (time - start) / seconds

    def plays_between(self, start: float, end: float) -> bool:
        return any(clip.start < end and start < clip.start + clip.seconds for clip in self.clips)

    @property
    def end(self) -> float:
        return max((clip.start + clip.seconds for clip in self.clips), default=0)


@dataclass
class Script:
    """Times are in seconds of action. A stop holds the action still, so the script lasts a little longer."""

    landings: deque[tuple[float, Event]] = field(default_factory=deque)  # in the engine's order
    sounds: set[tuple[float, str]] = field(default_factory=set)
    motions: defaultdict[str, Track[Motion]] = field(default_factory=lambda: defaultdict(Track))
    ground: Track[Painting] = field(default_factory=Track)  # behind the fighters
    air: Track[Painting] = field(default_factory=Track)
    words: Track[Painting] = field(default_factory=Track)  # over everything
    shakes: Track[float] = field(default_factory=Track)
    gloom: Track[Color] = field(default_factory=Track)  # darkens the backdrop, so that a spell stands out
    stop: tuple[float, float] = (0, 0)  # when, and for how long
    # From when until when the scenery and the onlookers may hold still, to leave the frame to the effects.
    climax: tuple[float, float] = (0, 0)

    @property
    def end(self) -> float:
        tracks: list[Track[Any]] = [self.ground, self.air, self.words, self.gloom, *self.motions.values()]
        return max(self.landings[-1][0] if self.landings else 0, *(track.end for track in tracks))

    @property
    def length(self) -> float:
        return self.end + self.stop[1]

    def action_time(self, elapsed: float) -> float:
        when, seconds = self.stop
        return elapsed if elapsed < when else max(when, elapsed - seconds)

    def move(self, unit: str, stance: Stance, time: float) -> None:
        for motion, t in self.motions[unit].at(time):
            motion(stance, t)

    def needs(self, unit: str, start: float, end: float) -> bool:
        """Whether the fighter moves between these times, or has a part in the climax."""
        track = self.motions.get(unit)
        return track is not None and (track.plays_between(start, end) or track.plays_between(*self.climax))

    def darkness(self, time: float) -> Color | None:
        """What multiplies the colours of the scenery and the onlookers."""
        return next((mix(WHITE, color, hold(t, 0.14, 0.16)) for color, t in self.gloom.at(time)), None)

    def shake(self, time: float) -> Vector2:
        force = max((force * (1 - t) ** 2 for force, t in self.shakes.at(time)), default=0)
        return Vector2(math.cos(time * 95), 0.6 * math.sin(time * 71)) * force
