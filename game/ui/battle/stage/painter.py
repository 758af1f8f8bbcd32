"""Draws one frame of the stage, from the backdrop up to the numbers."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Surface

from game.engine import State
from game.ui import theme
from game.ui.battle.stage.puppet import Puppet, Stance, resting
from game.ui.battle.stage.script import Painting, Script, Track
from game.ui.drawing.canvas import Canvas
from game.ui.effects import lettering, marks, sprites
from game.ui.effects.brush import Brush
from game.ui.effects.curves import hold
from game.ui.places import backdrop

_SECONDS_AHEAD, _PIXELS_AHEAD = 0.075, 170_000  # the pixels take about a millisecond
_CROWD = 4  # more effects than this at once are each drawn more simply


class Painter:
    def __init__(self, place: str, puppets: Mapping[str, Puppet]) -> None:
        self._place, self._puppets = place, puppets
        self._sprites = sprites.load()
        self._seconds = 0.0
        self._scenery_seconds = 0.0  # stops while the scenery holds still, so that nothing jumps afterwards
        self._still = Surface((0, 0))  # the scenery and the onlookers, during a climax
        self._still_of: Script | None = None
        self._still_is_dark = False

    def update(self, dt: float) -> None:
        self._seconds += dt
        if self._still_of is None:
            self._scenery_seconds += dt

    def draw_waiting(
        self, canvas: Canvas, state: State, actor: str | None, targets: Sequence[str], *, calm: bool
    ) -> None:
        """Between turns, with the rings and arrows of a choice."""
        brush, stances = self._begin(canvas, state, calm)
        self._still_of = None
        seconds = 0 if calm else self._seconds
        self._draw_scenery(brush)
        self._draw_shadows(canvas, stances)
        if actor and actor not in targets:
            marks.draw_ring(brush, seconds, self._puppets[actor].body, theme.PALE_GOLD)
        for unit in targets:
            marks.draw_ring(brush, -seconds, self._puppets[unit].body, theme.ORANGE)
        self._draw_fighters(canvas, state, stances, hurried=False)
        self._draw_marks(brush, state, stances)
        self._draw_foreground(brush)
        for unit in targets:
            marks.draw_pointer(brush, seconds, self._puppets[unit].body)

    def draw(self, canvas: Canvas, state: State, script: Script, time: float, *, calm: bool) -> None:
        brush, stances = self._begin(canvas, state, calm)
        for unit in script.motions:
            script.move(unit, stances[unit], time)
            stances[unit].flash &= not calm
        self._work_ahead(canvas, state, script, time)
        players = {
            unit: stances[unit]
            for unit, track in script.motions.items()
            if track.plays_between(*script.climax)
        }
        onlookers = {unit: stance for unit, stance in stances.items() if unit not in players}
        self._draw_onlookers(brush, state, onlookers, script, time)
        self._draw_shadows(canvas, players)
        brush.crowded = sum(1 for _ in script.air.at(time)) > _CROWD
        _paint(script.ground, brush, time)
        self._draw_fighters(canvas, state, players, hurried=True)
        self._draw_marks(brush, state, stances if self._still_of is None else players)
        _paint(script.air, brush, time)
        self._draw_foreground(brush)
        if not calm and (shake := canvas.point(script.shake(time))) != (0, 0):
            canvas.surface.scroll(*shake)
        _paint(script.words, brush, time)

    def _begin(self, canvas: Canvas, state: State, calm: bool) -> tuple[Brush, dict[str, Stance]]:
        if self._still.size != canvas.surface.size:
            self._still, self._still_of = canvas.surface.copy(), None
            lettering.prepare(canvas)
            for puppet in self._puppets.values():
                puppet.prepare(canvas)
        stances = {unit: resting(state[unit], state, self._scenery_seconds) for unit in self._puppets}
        return Brush(canvas, self._sprites, calm=calm), stances

    def _work_ahead(self, canvas: Canvas, state: State, script: Script, time: float) -> None:
        """Spread the cost of what is about to show over the frames before it."""
        pixels: float = _PIXELS_AHEAD
        for unit in script.motions:
            stance = Stance("idle", 0)
            script.move(unit, stance, time + _SECONDS_AHEAD)
            if stance.pose != "idle":
                pixels = self._puppets[unit].rehearse(stance, state[unit].phase, pixels)
        if script.chores and pixels == _PIXELS_AHEAD and time:
            script.chores.popleft()(canvas)

    def _draw_onlookers(
        self, brush: Brush, state: State, onlookers: Mapping[str, Stance], script: Script, time: float
    ) -> None:
        """And the scenery behind them, and the gloom over both."""
        canvas, climax = brush.canvas, script.climax[0] <= time < script.climax[1]
        area = canvas.surface.get_clip()
        if climax and self._still_of is script:
            canvas.surface.blit(self._still)
        else:
            self._draw_scenery(brush)
            self._draw_shadows(canvas, onlookers)
            self._draw_fighters(canvas, state, onlookers, hurried=True)
            self._still_of, self._still_is_dark = script if climax else None, False
            if climax:
                self._draw_marks(brush, state, onlookers)
                self._still.blit(canvas.surface, area, area)
        for color, t in () if brush.calm or self._still_is_dark else script.gloom.at(time):
            share = hold(t, 0.14, 0.16)
            canvas.surface.fill(theme.mix(theme.WHITE, color, share), special_flags=pygame.BLEND_RGB_MULT)
            if climax and share == 1:
                self._still.blit(canvas.surface, area, area)
                self._still_is_dark = True

    def _draw_scenery(self, brush: Brush) -> None:
        surface = brush.canvas.surface
        backdrop(self._place, surface.size).draw(surface, 0 if brush.calm else self._scenery_seconds)

    def _draw_foreground(self, brush: Brush) -> None:
        surface = brush.canvas.surface
        backdrop(self._place, surface.size).draw_foreground(
            surface, 0 if brush.calm else self._scenery_seconds
        )

    def _draw_shadows(self, canvas: Canvas, stances: Mapping[str, Stance]) -> None:
        for unit, stance in stances.items():
            self._puppets[unit].draw_shadow(canvas, stance)

    def _draw_fighters(
        self, canvas: Canvas, state: State, stances: Mapping[str, Stance], *, hurried: bool
    ) -> None:
        def depth(unit: str) -> tuple[float, ...]:
            stance = stances[unit]
            return (
                stance.in_front,
                not state[unit].fighter.boss,
                not stance.grey,
                self._puppets[unit].body.feet.y,
            )

        for unit in sorted(stances, key=depth):
            self._puppets[unit].draw(canvas, stances[unit], state[unit].phase, hurried=hurried)

    def _draw_marks(self, brush: Brush, state: State, stances: Mapping[str, Stance]) -> None:
        for unit, stance in () if state.outcome else stances.items():
            if state[unit].alive:
                body = self._puppets[unit].body_in(stance)
                marks.draw_marks(brush, 0 if brush.calm else self._scenery_seconds, body, state[unit])


def _paint(track: Track[Painting], brush: Brush, time: float) -> None:
    for painting, t in track.at(time):
        painting(brush, t)
