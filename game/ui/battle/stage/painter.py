"""Draws one frame of the stage, from the backdrop up to the numbers."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import pygame

from game.engine import State
from game.ui import theme
from game.ui.battle.stage.backcloth import Backcloth, Cast
from game.ui.battle.stage.puppet import Puppet, Stance, resting
from game.ui.battle.stage.script import Painting, Script, Track
from game.ui.drawing.canvas import Canvas
from game.ui.effects import lettering, marks, sprites
from game.ui.effects.brush import Brush
from game.ui.places import backdrop
from game.ui.theme import Color
from game.ui.timing import TICK

_ENTRANCE = 0.12  # seconds before they move that fighters are taken out of the backcloth
_REHEARSED_AHEAD = 0.5  # seconds
_LONGEST_LAG = 4  # frames; then the scenery's time waits for the backcloth, so that nothing jumps afterwards
_CROWD = 4  # more effects than this at once are each drawn more simply


class Painter:
    def __init__(self, place: str, puppets: Mapping[str, Puppet]) -> None:
        self._place, self._puppets = place, puppets
        self._sprites = sprites.load()
        self._seconds = self._scenery_seconds = 0.0
        self._backcloth = Backcloth()
        self._size = (0, 0)

    def update(self, dt: float) -> None:
        self._seconds += dt
        if self._backcloth.age <= _LONGEST_LAG:
            self._scenery_seconds += dt

    def cut(self) -> None:
        """The next frame shows another moment altogether."""
        self._backcloth.forget()

    def draw_waiting(
        self, canvas: Canvas, state: State, actor: str | None, targets: Sequence[str], *, calm: bool
    ) -> None:
        """Between turns, with the rings and arrows of a choice."""
        rings = ({actor: theme.PALE_GOLD} if actor else {}) | dict.fromkeys(targets, theme.ORANGE)
        brush = self._draw_scene(canvas, state, Script(), 0, rings, calm)
        for unit in targets:
            marks.draw_pointer(brush, 0 if calm else self._seconds, self._puppets[unit].body)

    def draw(self, canvas: Canvas, state: State, script: Script, time: float, *, calm: bool) -> None:
        brush = self._draw_scene(canvas, state, script, time, {}, calm)
        if not calm and (shake := canvas.point(script.shake(time))) != (0, 0):
            canvas.surface.scroll(*shake)
        _paint(script.words, brush, time)
        # It falls due as the poses come near, or they would all be turned in the frame that shows them.
        late = (
            (time + _REHEARSED_AHEAD / 2 - script.rehearsed) / TICK if script.rehearsed < script.end else -1
        )
        canvas.budget.defer(self._rehearse(state, script, time), late, least=3)
        canvas.budget.defer(_chores(canvas, script), late=-1)

    def _draw_scene(
        self,
        canvas: Canvas,
        state: State,
        script: Script,
        time: float,
        rings: Mapping[str, Color],
        calm: bool,
    ) -> Brush:
        self._prepare(canvas)
        stances = {unit: resting(state[unit], state, self._scenery_seconds) for unit in self._puppets}
        for unit in script.motions:
            script.move(unit, stances[unit], time)
            stances[unit].flash &= not calm
        gloom = None if calm else script.darkness(time)
        cast = Cast(
            {
                unit: (stance.pose, state[unit].phase)
                for unit, stance in stances.items()
                if not script.needs(unit, time, time + _ENTRANCE)
            },
            rings,
            gloom if gloom == script.darkness(time + _ENTRANCE) else None,
        )
        paint = partial(self._paint_backcloth, canvas, state, cast, stances, calm)
        shown = self._backcloth.draw(
            canvas, cast, paint, may_rest=script.climax[0] <= time < script.climax[1]
        )
        if gloom and not shown.gloom:
            canvas.surface.fill(gloom, special_flags=pygame.BLEND_RGB_MULT)
        players = {unit: stance for unit, stance in stances.items() if unit not in shown.onlookers}
        brush = Brush(canvas, self._sprites, calm=calm)
        brush.crowded = sum(1 for _ in script.air.at(time)) > _CROWD
        self._draw_shadows(canvas, players)
        _paint(script.ground, brush, time)
        for unit in self._back_to_front(state, players):
            self._puppets[unit].draw(canvas, players[unit], state[unit].phase, hurried=True)
        for unit, stance in players.items():
            self._draw_marks(brush, state, unit, stance)
        _paint(script.air, brush, time)
        self._draw_foreground(brush)
        return brush

    def _paint_backcloth(
        self, canvas: Canvas, state: State, cast: Cast, stances: Mapping[str, Stance], calm: bool
    ) -> Iterator[None]:
        brush = Brush(canvas, self._sprites, calm=calm)
        onlookers = {unit: stances[unit] for unit in cast.onlookers}
        scenery = backdrop(self._place, canvas.surface.size)
        scenery.draw_land(canvas.surface)
        yield
        scenery.draw_life(canvas.surface, 0 if calm else self._scenery_seconds)
        yield
        self._draw_shadows(canvas, onlookers)
        for unit, color in cast.rings.items():
            turning = 0 if calm else -self._seconds if color == theme.ORANGE else self._seconds
            marks.draw_ring(brush, turning, self._puppets[unit].body, color)
        for unit in self._back_to_front(state, onlookers):
            yield
            hurried = not cast.rings or canvas.budget.spent
            self._puppets[unit].draw(canvas, onlookers[unit], state[unit].phase, hurried=hurried)
        yield
        for unit, stance in onlookers.items():
            self._draw_marks(brush, state, unit, stance)
        if cast.gloom:
            yield
            canvas.surface.fill(cast.gloom, special_flags=pygame.BLEND_RGB_MULT)

    def _prepare(self, canvas: Canvas) -> None:
        if self._size != canvas.surface.size:
            self._size = canvas.surface.size
            lettering.prepare(canvas)
            for puppet in self._puppets.values():
                puppet.prepare(canvas)

    def _rehearse(self, state: State, script: Script, time: float) -> Iterator[None]:
        """Turn the parts of the poses that are about to show."""
        script.rehearsed = max(script.rehearsed, time)
        while script.rehearsed < min(script.end, time + _REHEARSED_AHEAD):
            for unit in script.motions:
                stance = Stance("idle", 0)
                script.move(unit, stance, script.rehearsed + TICK)
                if stance.pose != "idle":
                    yield from self._puppets[unit].rehearse(stance, state[unit].phase)
            script.rehearsed += TICK

    def _draw_foreground(self, brush: Brush) -> None:
        surface = brush.canvas.surface
        backdrop(self._place, surface.size).draw_foreground(
            surface, 0 if brush.calm else self._scenery_seconds
        )

    def _draw_shadows(self, canvas: Canvas, stances: Mapping[str, Stance]) -> None:
        for unit, stance in stances.items():
            self._puppets[unit].draw_shadow(canvas, stance)

    def _back_to_front(self, state: State, stances: Mapping[str, Stance]) -> list[str]:
        def depth(unit: str) -> tuple[float, ...]:
            stance = stances[unit]
            return (
                stance.in_front,
                not state[unit].fighter.boss,
                not stance.grey,
                self._puppets[unit].body.feet.y,
            )

        return sorted(stances, key=depth)

    def _draw_marks(self, brush: Brush, state: State, unit: str, stance: Stance) -> None:
        if state[unit].alive and not state.outcome:
            body = self._puppets[unit].body_in(stance)
            marks.draw_marks(brush, 0 if brush.calm else self._scenery_seconds, body, state[unit])


def _chores(canvas: Canvas, script: Script) -> Iterator[object]:
    while script.chores:
        yield script.chores.popleft()(canvas)


def _paint(track: Track[Painting], brush: Brush, time: float) -> None:
    for painting, t in track.at(time):
        painting(brush, t)
