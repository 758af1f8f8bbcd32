"""Works out the coming frames of a turn in spare time, so that its busiest ones only have to be drawn."""

from collections.abc import Callable, Iterator, Mapping

from game.engine import State
from game.ui.battle.stage.puppet import Puppet, Stance
from game.ui.battle.stage.script import Painting, Script, Track
from game.ui.drawing.canvas import Canvas
from game.ui.effects.brush import Brush, Dab
from game.ui.figures import turning

# How many ticks ahead each kind of work is done. Turned parts are large, so they are not made long before.
_EFFECTS, _SMOOTH_POSES, _ROUGH_POSES = 40, 14, 8
_CROWD = 4  # more effects than this at once are each drawn more simply
_DIGITS = 4  # of a time; sums of ticks differ in the last ones

Clock = Callable[[int], float]  # the script's time, that many ticks from now
Work = Callable[[float], Iterator[None]]


class _Errand:
    """Does some work for each of the coming moments, once."""

    def __init__(self, ticks_ahead: int) -> None:
        self._ticks_ahead = ticks_ahead
        self._done_until = 0.0

    def steps(self, clock: Clock, work: Work) -> Iterator[None]:
        for ticks in range(1, self._ticks_ahead + 1):
            if (time := round(clock(ticks), _DIGITS)) > self._done_until:
                yield from work(time)
                self._done_until = time


class WarmUp:
    def __init__(self, script: Script, puppets: Mapping[str, Puppet]) -> None:
        self.script, self._puppets = script, puppets
        self._dabs: dict[float, dict[Painting, list[Dab]]] = {}
        self._made_for: object = None
        self._effects, self._smooth, self._rough = map(_Errand, (_EFFECTS, _SMOOTH_POSES, _ROUGH_POSES))

    def look_ahead(self, canvas: Canvas, state: State, clock: Clock, *, calm: bool) -> None:
        if (settings := (canvas.scale, canvas.legible, calm)) != self._made_for:
            self._made_for, self._dabs = settings, {}
        now = round(clock(0), _DIGITS)
        while self._dabs and (first := next(iter(self._dabs))) < now:
            del self._dabs[first]
        for errand, work in (
            (self._rough, lambda time: self._rough_out(state, time)),
            (self._effects, lambda time: self._note_effects(canvas, time, calm)),
            (self._smooth, lambda time: self._order(state, time)),
        ):
            canvas.budget.defer(errand.steps(clock, work))

    def paint(self, track: Track[Painting], brush: Brush, time: float) -> None:
        """What was not rehearsed is worked out now."""
        time = round(time, _DIGITS)
        noted, brush.crowded = self._dabs.get(time, {}), self._crowded(time)
        for painting, t in track.at(time):
            if painting in noted:
                brush.apply(noted[painting])
            else:
                painting(brush, t)

    def _crowded(self, time: float) -> bool:
        return sum(1 for _ in self.script.air.at(time)) > _CROWD

    def _note_effects(self, canvas: Canvas, time: float, calm: bool) -> Iterator[None]:
        noted = self._dabs.setdefault(time, {})
        for track in (self.script.ground, self.script.air, self.script.words):
            for painting, t in track.at(time):
                if painting not in noted:
                    brush = Brush(canvas, calm=calm, dabs=noted.setdefault(painting, []))
                    brush.crowded = self._crowded(time)
                    painting(brush, t)
                    yield

    def _order(self, state: State, time: float) -> Iterator[None]:
        for puppet, stance, phase in self._posing(state, time):
            yield from turning.order(puppet.parts(stance, phase))

    def _rough_out(self, state: State, time: float) -> Iterator[None]:
        for puppet, stance, phase in self._posing(state, time):
            yield from turning.rough_out(puppet.parts(stance, phase))

    def _posing(self, state: State, time: float) -> Iterator[tuple[Puppet, Stance, int]]:
        for unit in self.script.motions.keys() & state.places.keys():
            stance = Stance("idle", 0)
            self.script.move(unit, stance, time)
            if stance.pose != "idle":
                yield self._puppets[unit], stance, state[unit].phase
