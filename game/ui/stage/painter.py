"""Draws one frame of the stage, from the backdrop up to the numbers."""

from collections.abc import Iterable, Mapping, Sequence

from game.engine import Side, State
from game.ui import theme
from game.ui.render import figures
from game.ui.render.brush import Brush
from game.ui.render.camera import AT_REST
from game.ui.render.canvas import Canvas
from game.ui.render.places import Backdrop, backdrop
from game.ui.stage.effects import marks
from game.ui.stage.puppet import Stance, resting
from game.ui.stage.script import Painting, Script, Track
from game.ui.stage.troupe import Troupe
from game.ui.theme import Color

_INTERVAL = Script()  # between turns


class Painter:
    def __init__(self, place: str, troupe: Troupe) -> None:
        self._place, self._troupe, self._puppets = place, troupe, troupe.puppets
        self._loading: figures.Loading | None = None

    def load(self, canvas: Canvas, state: State) -> None:
        """Everything that is slow to read, those who may be summoned too. The first frame waits for it."""
        canvas.make_room()
        self._scenery(canvas)
        self._loading = figures.Loading(canvas, self._troupe.figures(state))

    def draw_waiting(
        self, canvas: Canvas, state: State, seconds: float, actor: str | None, targets: Sequence[str]
    ) -> None:
        """Between turns, with the rings and arrows of a choice."""
        rings = ({actor: theme.PALE_GOLD} if actor else {}) | dict.fromkeys(targets, theme.ORANGE)
        self._draw_field(canvas, state, seconds, _INTERVAL, 0, rings)
        for unit in targets:
            marks.draw_pointer(Brush(canvas), seconds, self._puppets[unit].body)

    def draw(self, canvas: Canvas, state: State, seconds: float, script: Script, time: float) -> None:
        with canvas.looking(AT_REST if canvas.still else script.camera(time)):
            self._draw_field(canvas, state, seconds, script, time, {})
            _paint(script.words, Brush(canvas), time)

    def _draw_field(
        self,
        canvas: Canvas,
        state: State,
        seconds: float,
        script: Script,
        time: float,
        rings: Mapping[str, Color],
    ) -> None:
        if self._loading:
            self._loading.finish(canvas)
            self._loading = None
        stances = {unit: resting(state[unit], state, seconds) for unit in self._troupe.in_view(state)}
        for unit in (script.motions.keys() | script.delays.keys()) & stances.keys():
            script.move(unit, stances[unit], time)
            stances[unit].flash &= not canvas.still
        seconds = 0 if canvas.still else seconds
        # What is in the air is worked out first, because its light falls on the fighters under it.
        ground, air = Brush(canvas, held=True), Brush(canvas, held=True)
        _paint(script.ground, ground, time)
        for unit, stance in stances.items():
            if state[unit].alive and not (state.outcome or script.caption):
                marks.draw_marks(air, seconds, self._puppets[unit].body_in(stance), state[unit])
        _paint(script.air, air, time)
        lamps = ground.lamps + air.lamps

        def draw_fighters(units: Iterable[str]) -> None:
            for unit in units:
                self._puppets[unit].draw(canvas, stances[unit], state[unit].phase, lamps)

        scenery, brush = self._scenery(canvas), Brush(canvas)
        scenery.draw(canvas, seconds)
        for unit, stance in stances.items():
            self._puppets[unit].draw_shadow(brush, stance)
        for unit, color in rings.items():
            marks.draw_ring(
                brush, -seconds if color == theme.ORANGE else seconds, self._puppets[unit].body, color
            )
        order = self._back_to_front(state, stances)
        if gloom := None if canvas.still else script.darkness(time):
            draw_fighters(unit for unit in order if unit not in script.featured)
            canvas.darken(gloom)
            order = [unit for unit in order if unit in script.featured]
        ground.release()
        draw_fighters(order)
        air.release()
        scenery.draw_foreground(canvas, seconds)

    def _scenery(self, canvas: Canvas) -> Backdrop:
        return backdrop(self._place, canvas, layered=canvas.has_depth)

    def _back_to_front(self, state: State, stances: Mapping[str, Stance]) -> list[str]:
        def depth(unit: str) -> tuple[float, ...]:
            stance = stances[unit]
            return (
                stance.in_front,
                not state[unit].fighter.boss,
                stance.pose == "ko" if state[unit].side is Side.HEROES else not stance.grey,
                self._puppets[unit].body.feet.y,
            )

        return sorted(stances, key=depth)


def _paint(track: Track[Painting], brush: Brush, time: float) -> None:
    for painting, t in track.at(time):
        painting(brush, t)
