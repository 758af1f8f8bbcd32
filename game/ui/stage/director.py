"""Writes one turn's script, and remembers what is needed from one event to the next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine import Command, Event, State, Trait
from game.engine.events import Damaged, Healed, Revived
from game.text.traits import trait_name
from game.ui.render.canvas import SCREEN
from game.ui.render.letters import Ink
from game.ui.stage import motions
from game.ui.stage.effects import lettering
from game.ui.stage.effects.body import ARRIVAL, Burst, Flight
from game.ui.stage.puppet import Puppet
from game.ui.stage.script import Motion, Script, Shot
from game.ui.theme import WIDTH
from game.ui.widgets.traits import trait_color, trait_icon

READING_SECONDS = 0.72
_TAG_SECONDS = 0.9
_HIGHEST_NUMBER = 250  # under the name of the move
_HIGHEST_WORD = 200
_LINE = 46
_CAPITAL = 0.62  # the width of one, to its size
_TALLEST_STACK = 8 * _LINE  # then the words start again from the top


class Firing(NamedTuple):
    bearer: str
    trait: Trait
    caused: range  # the places of its events in the turn


class Director:
    def __init__(self, state: State, events: Sequence[Event], puppets: Mapping[str, Puppet]) -> None:
        self.script = Script()
        self.state = state  # before the event in hand
        self.events = events
        self.place = 0  # of that event
        self.firing: Firing | None = None  # the latest
        self.answered: set[str] = set()  # those who have left their place to strike back
        self.puppets = puppets
        self.bodies = {unit: puppet.body for unit, puppet in puppets.items()}  # as the action lands
        self.now = 0.0  # when the next event lands; it never goes back
        self.command: Command | None = None
        self.actor = ""
        self.arrivals: dict[str, float] = {}  # when the action reaches each target
        self.cured: set[str] = set()
        self._numbers: Counter[str] = Counter()
        self._lines: Counter[str] = Counter()
        self._raised: dict[str, float] = defaultdict(float)  # how far up each fighter's lines have gone
        self._written: list[tuple[str, Rect, float]] = []  # over whom, where and when
        self._named: set[tuple[str, str]] = set()

    @property
    def cause(self) -> Trait | None:
        """The trait that brought about the event in hand."""
        return self.firing.trait if self.firing and self.place in self.firing.caused else None

    def has_number(self, unit: str) -> bool:
        return self._numbers[unit] > 0

    def wait_until(self, time: float) -> None:
        self.now = max(self.now, time)

    def move(self, unit: str, seconds: float, motion: Motion, start: float | None = None) -> None:
        self.script.featured.add(unit)
        self.script.motions[unit].add(self.now if start is None else start, seconds, motion)

    def pose(self, unit: str, name: str, seconds: float) -> None:
        self.move(unit, seconds, partial(motions.pose, name))

    def flinch(self, unit: str) -> None:
        self.move(unit, 0.42, motions.flinch)

    def show(
        self,
        burst: Burst,
        unit: str,
        seconds: float = 0.7,
        start: float | None = None,
        *,
        behind: bool = False,
    ) -> None:
        body = self.bodies[unit]
        self.script.featured.add(unit)
        track = self.script.ground if behind else self.script.air
        track.add(self.now if start is None else start, seconds, lambda brush, t: burst(brush, t, body))

    def send(self, flight: Flight, origin: Vector2, unit: str, start: float, travel: float) -> None:
        body = self.bodies[unit]
        self.script.air.add(start, travel / ARRIVAL, lambda brush, t: flight(brush, t, origin, body))

    def sound(self, name: str, start: float | None = None) -> None:
        """One sound serves for several targets."""
        time = self.now if start is None else start
        if name and not any(name == other and abs(time - at) < 0.2 for at, other in self.script.sounds):
            self.script.sounds.add((time, name))

    def jolt(self, force: float, stop: float = 0) -> None:
        """Shake the picture. The turn's first stop also holds it still for a moment."""
        self.script.shakes.add(self.now, 0.22 + force / 100, force)
        if stop and not self.script.stop[1]:
            self.script.stop = (self.now + 0.02, stop)

    def lean_in(self, units: Iterable[str], start: float, seconds: float, closeness: float = 1) -> None:
        """The camera closes in on these fighters, and draws back again."""
        xs = [self.bodies[unit].feet.x for unit in units]
        if xs:  # the wider they stand, the less it can close in
            closeness *= 1 - (max(xs) - min(xs)) / WIDTH / 2
            self.script.shots.add(start, seconds, Shot((min(xs) + max(xs)) / 2, closeness))

    def number(self, unit: str, text: str, ink: Ink) -> None:
        earlier = self._numbers[unit]
        self._numbers[unit] += 1
        aside = self.bodies[unit].facing * 190 * (0, 1, -1)[earlier % 3]
        size = lettering.SMALL_NUMBER_SIZE if earlier or len(self.arrivals) > 1 else lettering.NUMBER_SIZE
        self._pop(text, ink, size, self._over(unit) + Vector2(aside, 0))

    def word(self, unit: str, text: str, ink: Ink, size: int = lettering.WORD_SIZE) -> None:
        """Each goes on a line of its own, under the place for a number."""
        self._pop(
            text.upper(),
            ink,
            size,
            self._next_line(unit, size - lettering.WORD_SIZE, len(text) * size * _CAPITAL),
        )

    def name_trait(self, unit: str, trait: Trait) -> None:
        """Once in a turn, however often it fires."""
        if (unit, trait.key) not in self._named:
            self._named.add((unit, trait.key))
            tag = lettering.Tag(trait_name(trait), trait_icon(trait), trait_color(trait))
            at = self._next_line(unit, 8, 78 + len(tag.name) * 15)
            self.script.words.add(self.now, _TAG_SECONDS, partial(lettering.tag, tag, at))

    def _next_line(self, unit: str, extra: int, width: float) -> Vector2:
        """It skips a line that a neighbour's word is on. `width` is a guess, since a script has no fonts."""
        others = [
            box
            for who, box, since in self._written
            if who != unit and abs(self.now - since) < READING_SECONDS
        ]
        for _try in range(3):
            at = self._line_at(unit, self._lines[unit] % _TALLEST_STACK + extra / 2)
            self._lines[unit] += _LINE + extra
            box = Rect(0, 0, width, _LINE - 6).move_to(center=at).clamp(SCREEN)
            if box.collidelist(others) < 0:
                break
        self._written.append((unit, box, self.now))
        return at

    def _line_at(self, unit: str, used: float) -> Vector2:
        """Lines go down from a number. With no number they first go up, to leave the fighter in view."""
        first = self._over(unit) + Vector2(0, 78)
        numbered = any(
            isinstance(event, (Damaged, Healed, Revived)) and event.unit == unit for event in self.events
        )
        room = 0 if numbered else (first.y - _HIGHEST_WORD) // _LINE * _LINE
        if used <= room + _LINE / 2:
            self._raised[unit] = used
            return first - Vector2(0, used)
        return first + Vector2(0, used - self._raised[unit])

    def _over(self, unit: str) -> Vector2:
        body = self.bodies[unit]
        y = min(body.head.y, body.feet.y - 250) - 135
        # Over a giant there is no room, so its numbers go before its face.
        aside = body.facing * min(210, max(0, body.height - 420) * 2)
        return Vector2(body.head.x + aside, max(_HIGHEST_NUMBER, y))

    def _pop(self, text: str, ink: Ink, size: int, at: Vector2) -> None:
        self.script.words.add(self.now, READING_SECONDS, partial(lettering.popup, text, ink, size, at))
