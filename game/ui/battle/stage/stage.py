"""Plays scripts one after another, and draws the picture."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Vector2
from pygame.typing import Point

from game.engine import Event, State, fold
from game.ui import theme
from game.ui.battle.stage.choreography import choreograph, entrance
from game.ui.battle.stage.puppet import Stance, cast, resting
from game.ui.battle.stage.script import Painting, Script, Track
from game.ui.drawing.canvas import Canvas
from game.ui.effects import lettering, marks, sprites
from game.ui.effects.brush import Brush
from game.ui.effects.curves import hold
from game.ui.places import backdrop
from game.ui.timing import Cap, Playback

if TYPE_CHECKING:
    from game.ui.app import App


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
        self._place = place or state.setup.look.art
        self._puppets = cast(state)
        self._sprites = sprites.load()
        self._seconds = 0.0
        self._waiting: deque[tuple[Event, ...]] = deque()
        self._script = Script()
        self._playback: Playback | None = None
        lettering.prepare(app.canvas)

    def feet(self, unit: str) -> Vector2:
        return self._puppets[unit].body.feet.copy()

    def head(self, unit: str) -> Vector2:
        return self._puppets[unit].body.head.copy()

    def rect(self, unit: str) -> Rect:
        return self._puppets[unit].rect.copy()

    def unit_at(self, point: Point) -> str | None:
        """Where two boxes overlap, the fighter whose middle is nearer."""
        under = [unit for unit, puppet in self._puppets.items() if puppet.rect.collidepoint(point)]
        return min(under, key=lambda unit: abs(self._puppets[unit].rect.centerx - point[0]), default=None)

    @property
    def busy(self) -> bool:
        return self._playback is not None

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
            self._script.sounds.clear()
            self._playback.skip()
            self._advance(silent=True)

    def jump_to(self, state: State) -> None:
        """Show another moment of the same battle. What was queued is dropped, and nobody is told."""
        self.shown = state
        self._waiting.clear()
        self._script, self._playback = Script(), None

    def update(self, dt: float) -> None:
        self._seconds += dt
        if self._playback:
            self._playback.update(dt * self.rate)
            self._advance()

    def draw(self, canvas: Canvas) -> None:
        calm, script, time = self._app.settings.reduced_motion, self._script, self._time()
        brush, surface = Brush(canvas, self._sprites, calm=calm), canvas.surface
        scenery, seconds = backdrop(self._place, surface.size), 0 if calm else self._seconds
        stances = {unit: self._stance(unit, time, calm) for unit in self._puppets}
        scenery.draw(surface, seconds)
        for color, t in () if calm else script.gloom.at(time):
            surface.fill(
                theme.mix(theme.WHITE, color, hold(t, 0.25, 0.3)), special_flags=pygame.BLEND_RGB_MULT
            )
        for unit, puppet in self._puppets.items():
            puppet.prepare(canvas)
            puppet.draw_shadow(canvas, stances[unit])
        if not self.busy:
            self._draw_rings(brush, seconds)
        _paint(script.ground, brush, time)
        self._draw_fighters(brush, stances, seconds)
        _paint(script.air, brush, time)
        scenery.draw_foreground(surface, seconds)
        if not calm and (shake := script.shake(time)):
            surface.scroll(*canvas.point(shake))
        _paint(script.words, brush, time)
        for unit in () if self.busy else self.targets:
            marks.draw_pointer(brush, seconds, self._puppets[unit].body)

    def _begin(self, script: Script) -> None:
        self._script = script
        self._playback = Playback(script.length, Cap.ACTION, self._app.settings.battle_speed)

    def _time(self) -> float:
        return self._script.action_time(self._playback.time) if self._playback else 0

    def _advance(self, *, silent: bool = False) -> None:
        """Land what is due, and go on to the next turn when this one is over."""
        while self._playback or self._waiting:
            if not self._playback:
                self._begin(choreograph(self.shown, self._waiting.popleft(), self._puppets))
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
                self._script, self._playback = Script(), None
            else:
                return

    def _stance(self, unit: str, time: float, calm: bool) -> Stance:
        stance = resting(self.shown[unit], self.shown, self._seconds)
        if unit in self._script.motions:
            for motion, t in self._script.motions[unit].at(time):
                motion(stance, t)
        if calm:
            stance.flash = None
        return stance

    def _draw_rings(self, brush: Brush, seconds: float) -> None:
        if self.actor and self.actor not in self.targets:
            marks.draw_ring(brush, seconds, self._puppets[self.actor].body, theme.PALE_GOLD)
        for unit in self.targets:
            marks.draw_ring(brush, -seconds, self._puppets[unit].body, theme.ORANGE)

    def _draw_fighters(self, brush: Brush, stances: dict[str, Stance], seconds: float) -> None:
        def depth(unit: str) -> tuple[bool, bool, bool, float]:
            stance, puppet = stances[unit], self._puppets[unit]
            return stance.in_front, not stance.grey, not self.shown[unit].fighter.boss, puppet.body.feet.y

        for name in sorted(stances, key=depth):
            unit, puppet, stance = self.shown[name], self._puppets[name], stances[name]
            puppet.draw(brush.canvas, stance, unit.phase)
            if unit.alive and not self.shown.outcome:
                marks.draw_marks(brush, seconds, puppet.body.moved(stance.offset), unit)


def _paint(track: Track[Painting], brush: Brush, time: float) -> None:
    for painting, t in track.at(time):
        painting(brush, t)
