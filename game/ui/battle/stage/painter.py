"""Draws one frame of the stage, from the backdrop up to the numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Vector2

from game.engine import State
from game.ui import theme
from game.ui.battle.stage.backcloth import Backcloth, Onlookers
from game.ui.battle.stage.puppet import Stance, resting
from game.ui.battle.stage.script import Script
from game.ui.battle.stage.troupe import Troupe
from game.ui.battle.stage.warm_up import WarmUp
from game.ui.drawing.canvas import Canvas
from game.ui.effects import lettering, marks
from game.ui.effects.brush import Brush
from game.ui.places import backdrop
from game.ui.theme import Color

_ENTRANCE = 0.12  # seconds before they move that fighters are taken out of the backcloth
_LONGEST_LAG = 4  # frames; then the scenery's time waits for the backcloth, so that nothing jumps afterwards


class Painter:
    def __init__(self, place: str, troupe: Troupe) -> None:
        self._place, self._troupe, self._puppets = place, troupe, troupe.puppets
        self._interval = WarmUp(Script(), troupe.puppets)  # between turns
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
        brush = self._draw_scene(canvas, state, self._interval, 0, rings, calm)
        canvas.budget.defer(self._keep_flinches(state))
        for unit in targets:
            marks.draw_pointer(brush, 0 if calm else self._seconds, self._puppets[unit].body)

    def draw(self, canvas: Canvas, state: State, rehearsal: WarmUp, time: float, *, calm: bool) -> None:
        brush = self._draw_scene(canvas, state, rehearsal, time, {}, calm)
        rehearsal.paint(rehearsal.script.words, brush, time)

    def _draw_scene(
        self,
        canvas: Canvas,
        state: State,
        rehearsal: WarmUp,
        time: float,
        rings: Mapping[str, Color],
        calm: bool,
    ) -> Brush:
        self._prepare(canvas)
        script = rehearsal.script
        stances = {
            unit: resting(state[unit], state, self._scenery_seconds) for unit in self._troupe.in_view(state)
        }
        for unit in script.motions.keys() & stances.keys():
            script.move(unit, stances[unit], time)
            stances[unit].flash &= not calm
        gloom = None if calm else script.darkness(time)
        cast = Onlookers(
            {
                unit: (stance.pose, state[unit].phase)
                for unit, stance in stances.items()
                if not script.needs(unit, time, time + _ENTRANCE)
            },
            rings,
            gloom if gloom == script.darkness(time + _ENTRANCE) else None,
        )
        paint = partial(self._paint_backcloth, canvas, state, cast, stances, calm)
        shake, resting_now = (
            Vector2() if calm else script.shake(time),
            script.climax[0] <= time < script.climax[1],
        )
        shown = self._backcloth.draw(canvas, cast, paint, may_rest=resting_now, shake=shake)
        if gloom and not shown.gloom:
            canvas.surface.fill(gloom, special_flags=pygame.BLEND_RGB_MULT)
        players = {
            unit: replace(stance, offset=stance.offset + shake)
            for unit, stance in stances.items()
            if unit not in shown.onlookers
        }
        brush = Brush(canvas, calm=calm)
        self._draw_shadows(canvas, players)
        rehearsal.paint(script.ground, brush, time)
        for unit in self._back_to_front(state, players):
            self._puppets[unit].draw(canvas, players[unit], state[unit].phase)
        for unit, stance in players.items():
            self._draw_marks(brush, state, unit, stance)
        rehearsal.paint(script.air, brush, time)
        self._draw_foreground(brush)
        return brush

    def _paint_backcloth(
        self, canvas: Canvas, state: State, cast: Onlookers, stances: Mapping[str, Stance], calm: bool
    ) -> Iterator[None]:
        brush = Brush(canvas, calm=calm)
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
            self._puppets[unit].draw(canvas, onlookers[unit], state[unit].phase)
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

    def _keep_flinches(self, state: State) -> Iterator[None]:
        for unit in state.units:
            yield from self._puppets[unit.id].keep_flinch(unit.phase)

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
