"""The timeline of one animation: what moves, shows, sounds and lands, and when."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine import Event, Unit
from game.ui.render.brush import Brush
from game.ui.render.camera import CLOSEST, Camera
from game.ui.stage.effects.curves import hold, smooth
from game.ui.stage.puppet import Stance
from game.ui.theme import WHITE, WIDTH, Color, mix
from game.ui.timing import clamp

T = TypeVar("T")
Motion = Callable[[Stance, float], None]
Painting = Callable[[Brush, float], None]


class Shot(NamedTuple):
    on: float  # the column that the camera closes in on
    closeness: float  # 1 is as close as it goes


class Caption(NamedTuple):
    """The words of a boss's ceremony."""

    unit: Unit
    start: float
    line: Callable[[], str] | None = None  # with none, its name and title are shown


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
    shots: Track[Shot] = field(default_factory=Track)
    framed: tuple[float, float] | None = None  # the columns that the camera must keep in view
    featured: set[str] = field(default_factory=set)  # those with a part, whom the gloom does not darken
    caption: Caption | None = None  # a boss's ceremony has one
    height: float = 0  # when a ceremony's boss changes or falls
    delays: dict[str, Callable[[Stance], None]] = field(default_factory=dict)  # for those with one to come

    @property
    def end(self) -> float:
        tracks: list[Track[Any]] = [
            self.ground,
            self.air,
            self.words,
            self.gloom,
            self.shots,
            *self.motions.values(),
        ]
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
        if unit in self.delays:
            self.delays[unit](stance)

    def darkness(self, time: float) -> Color | None:
        """What multiplies the colours of the scenery and the onlookers."""
        return next((mix(WHITE, color, hold(t, 0.14, 0.16)) for color, t in self.gloom.at(time)), None)

    def camera(self, time: float) -> Camera:
        """Shots that overlap blend into one another."""
        force = max((force * (1 - t) ** 2 for force, t in self.shakes.at(time)), default=0)
        shake = force * math.cos(time * 95), force * 0.6 * math.sin(time * 71)
        pulls = [(shot.on, shot.closeness * smooth(hold(t, 0.35, 0.35))) for shot, t in self.shots.at(time)]
        if not (total := sum(pull for _, pull in pulls)):
            return Camera(shake=shake)
        on = sum(x * pull for x, pull in pulls) / total
        # The column that stays in place lies beyond them, so that they are drawn towards the middle.
        focus = clamp(WIDTH / 2 + (on - WIDTH / 2) * 1.2, 0, WIDTH)
        camera = Camera(1 + (CLOSEST - 1) * min(1, total), focus, shake)
        return camera.keeping(*self.framed) if self.framed else camera
