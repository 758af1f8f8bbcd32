"""HP, MP and chain as they are shown: sliding to each new value, with a trail behind a loss."""

from typing import NamedTuple

from game.engine import State, Unit
from game.ui.render.paint import Trail

_CATCH_UP = 11  # the share of the gap closed in a second, were it to stay as wide


class Reading(NamedTuple):
    hp: int
    mp: int
    chain: int
    trail: float  # as a share of max HP


class Gauges:
    def __init__(self, state: State) -> None:
        self._values: dict[str, list[float]] = {}
        self._trails: dict[str, Trail] = {}
        self._readings: dict[str, Reading] = {}
        self.follow(state, 0)

    def follow(self, state: State, dt: float) -> None:
        step = min(1.0, _CATCH_UP * dt)
        for unit in state.units:
            if unit.id not in self._values:
                self._values[unit.id] = [float(value) for value in _values(unit)]
                self._trails[unit.id] = Trail(share(unit.hp, unit.max_hp))
            values, goals, trail = self._values[unit.id], _values(unit), self._trails[unit.id]
            if self._readings.get(unit.id) != (*goals, share(unit.hp, unit.max_hp)):
                values[:] = [now + (goal - now) * step for now, goal in zip(values, goals, strict=True)]
                hp, mp, chain = map(round, values)
                trail.follow(share(hp, unit.max_hp), dt)
                self._readings[unit.id] = Reading(hp, mp, chain, trail.share)

    def __getitem__(self, unit_id: str) -> Reading:
        return self._readings[unit_id]


def share(value: int, most: int) -> float:
    return value / most if most > 0 else 0.0


def _values(unit: Unit) -> tuple[int, int, int]:
    return unit.hp, unit.mp, unit.chain
