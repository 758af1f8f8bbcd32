"""Plays turns one after another, and keeps the state that is on screen."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Vector2
from pygame.typing import Point

from game.engine import Event, Side, State, fold
from game.engine.events import Revived, Summoned
from game.ui.render.canvas import Canvas
from game.ui.stage import ceremonies
from game.ui.stage.ceremonies import Rite
from game.ui.stage.choreography import choreograph, entrance
from game.ui.stage.painter import Painter
from game.ui.stage.script import Caption, Script
from game.ui.stage.troupe import Troupe
from game.ui.timing import Cap, Playback

if TYPE_CHECKING:
    from game.ui.app import App

_GRACE = 0.35  # seconds in which a press meant for the action does not dismiss a line unread


class Showing(NamedTuple):
    """A boss's ceremony as it plays, in the seconds that it was written in."""

    caption: Caption
    age: float
    left: float


class Stage:
    """Positions are in 1920×1080 units, with everyone at rest.

    `shown` is the state on screen. Each event is folded into it as it lands, in the engine's order, and
    then `on_event(event, state_before)` is called.
    """

    def __init__(
        self,
        app: "App",
        state: State,
        on_event: Callable[[Event, State], object] | None = None,
        place: str | None = None,
    ) -> None:
        self.shown = state
        self.actor: str | None = None
        self.targets: tuple[str, ...] = ()
        self.rate = 1.0
        self._app, self._on_event = app, on_event
        self._troupe = Troupe(state)
        self._puppets = self._troupe.puppets
        self._painter = Painter(place or state.setup.look.art, self._troupe)
        self._waiting: deque[tuple[Event, ...]] = deque()
        self._parts: deque[tuple[Event, ...] | Rite] = deque()  # what is left of the turn that is playing
        self._playback: Playback | None = None
        self._script = Script()  # of the turn that is playing, or the last
        self._seconds = 0.0
        self._painter.load(app.canvas, state)

    def feet(self, unit: str) -> Vector2:
        return self._puppets[unit].body.feet.copy()

    def head(self, unit: str) -> Vector2:
        return self._puppets[unit].body.head.copy()

    def rect(self, unit: str) -> Rect:
        return self._puppets[unit].rect.copy()

    def in_view(self) -> list[str]:
        return self._troupe.in_view(self.shown)

    def columns(self, side: Side) -> list[float]:
        return self._troupe.columns(side)

    def unit_at(self, point: Point) -> str | None:
        """Where two boxes overlap, the fighter whose middle is nearer."""
        under = [unit for unit in self.in_view() if self._puppets[unit].rect.collidepoint(point)]
        return min(under, key=lambda unit: abs(self._puppets[unit].rect.centerx - point[0]), default=None)

    @property
    def busy(self) -> bool:
        return self._playback is not None

    @property
    def ceremony(self) -> Showing | None:
        """The entrance, change of phase or fall of a boss that is playing now."""
        if not (self.busy and (caption := self._script.caption)):
            return None
        time = self._time(self._app.canvas.lead)
        return Showing(caption, time, self._script.length - time)

    @property
    def in_suspense(self) -> bool:
        """Whether a boss is yet to be seen to change or fall, though `shown` may say that it has."""
        return self.busy and (bool(self._script.delays) or self._time() < self._script.height)

    def enter(self) -> None:
        """Play the opening."""
        self.skip()
        self._begin(entrance(self.shown, self._puppets))
        self._advance()

    def play(self, events: Iterable[Event]) -> None:
        """Queue one turn. Events that have nothing to show land at once, if nothing is playing."""
        self._waiting.append(tuple(events))
        self._advance()

    def skip(self) -> None:
        """Land everything that is playing or queued, in silence."""
        while self._playback:
            self._skip_script(self._playback)

    def hurry(self) -> None:
        """Like `skip`, but it stops at a boss's ceremony, which takes a press of its own."""
        if (showing := self.ceremony) and showing.caption.line and showing.age < _GRACE:
            return
        while self._playback:
            self._skip_script(self._playback)
            if self.ceremony:
                return

    def _skip_script(self, playback: Playback) -> None:
        self._script.sounds.clear()
        playback.skip()
        self._advance(silent=True)

    def jump_to(self, state: State) -> None:
        """Show another moment of the same battle. What was queued is dropped, and nobody is told."""
        self.shown = state
        self._troupe.follow(state)
        self._waiting.clear()
        self._parts.clear()
        self._playback = None

    def update(self, dt: float) -> None:
        self._seconds += dt
        if self._playback:
            self._playback.update(dt * self.rate)
            self._advance()

    def draw(self, canvas: Canvas) -> None:
        seconds = self._seconds + canvas.lead
        if self.busy:
            self._painter.draw(canvas, self.shown, seconds, self._script, self._time(canvas.lead))
        else:
            self._painter.draw_waiting(canvas, self.shown, seconds, self.actor, self.targets)

    def _begin(self, script: Script) -> None:
        self._script = script
        cap = Cap.CEREMONY if script.caption else Cap.ACTION
        self._playback = Playback(script.length, cap, self._app.settings.battle_speed)

    def _next_script(self) -> Script:
        if not self._parts:
            events = self._waiting.popleft()
            if any(isinstance(event, (Summoned, Revived)) for event in events):
                self._troupe.follow(fold(self.shown, events))
            self._parts += ceremonies.with_rites(self.shown, events)
        part = self._parts.popleft()
        rites = [each for each in self._parts if isinstance(each, Rite)]
        if isinstance(part, Rite):
            return ceremonies.perform(part, self.shown, self._puppets, rites)
        return choreograph(self.shown, part, self._puppets, rites)

    def _time(self, lead: float = 0) -> float:
        playback = self._playback
        return self._script.action_time(playback.time_after(lead * self.rate)) if playback else 0

    def _advance(self, *, silent: bool = False) -> None:
        """Land what is due, and go on to the next turn when this one is over."""
        while self._playback or self._parts or self._waiting:
            if not self._playback:
                self._begin(self._next_script())
                continue
            script, done, time = self._script, self._playback.done, self._time()
            due = sorted(sound for sound in script.sounds if done or sound[0] <= time)
            script.sounds.difference_update(due)
            # With no animation the sounds would all come together, so only the last is played.
            for _, name in () if silent else due[-1:] if done else due:
                self._app.audio.play(name)
            if script.landings and (done or script.landings[0][0] <= time):
                event, before = script.landings.popleft()[1], self.shown
                self.shown = fold(before, (event,))
                if self._on_event:
                    self._on_event(event, before)
            elif done:
                self._playback = None
            else:
                return
