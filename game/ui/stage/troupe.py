"""Who stands where, as newcomers are summoned and others fall."""

from dataclasses import dataclass

from game.engine import Fighter, Side, State, Unit
from game.ui.render.figures import Figure
from game.ui.stage.formation import Build, Mark, arrange
from game.ui.stage.puppet import Puppet, build_of, figures_of
from game.ui.widgets.cast import founders_of


@dataclass(eq=False)
class _Seat:
    build: Build  # of whoever it was measured for


class Troupe:
    """A side that can summon keeps a seat ready, and then reuses those of the fallen.

    Only when none is left does everyone move up to make another.
    """

    def __init__(self, state: State) -> None:
        self.puppets: dict[str, Puppet] = {}  # changed in place, since the painter holds it too
        self._seats: dict[Side, list[_Seat]] = {side: [] for side in Side}
        self._seat_of: dict[str, _Seat] = {}
        self._marks: dict[_Seat, Mark] = {}
        for side in Side:
            founders = founders_of(state, side)
            for unit in founders:
                self._seat_of[unit.id] = _Seat(build_of(unit.forms[0].fighter, side))
                self._seats[side].append(self._seat_of[unit.id])
            most = state.rules.max_heroes if side is Side.HEROES else state.rules.max_enemies
            if (expected := _first_summon(founders)) and len(founders) < most:
                self._add_seat(expected, side, vacant=True)
        self.follow(state)

    def follow(self, state: State) -> None:
        """Give everyone in `state` a puppet, and each of those standing a seat to themselves."""
        self._seat_of = {key: seat for key, seat in self._seat_of.items() if key in state.places}
        taken = set()
        for unit in map(state.__getitem__, state.places):
            if unit.id not in self._seat_of or (unit.alive and self._seat_of[unit.id] in taken):
                self._seat_of[unit.id] = self._free_seat(state, unit)
            if unit.alive:
                taken.add(self._seat_of[unit.id])
        seats = self._seats[Side.HEROES] + self._seats[Side.ENEMIES]
        marks = arrange(*([seat.build for seat in self._seats[side]] for side in Side))
        self._marks = dict(zip(seats, marks, strict=True))
        for key in self.puppets.keys() - state.places.keys():
            del self.puppets[key]
        for key, seat in self._seat_of.items():
            if key not in self.puppets or self.puppets[key].place != self._marks[seat]:
                self.puppets[key] = Puppet(state[key], self._marks[seat], seat.build)

    def figures(self, state: State) -> list[Figure]:
        """Those on stage, and the first that each side may summon, as it would stand in each free seat."""
        figures = [figure for puppet in self.puppets.values() for figure in puppet.figures]
        for side in Side:
            if expected := _first_summon(founders_of(state, side)):
                for seat in self._seats[side]:
                    if not seat.build.boss:
                        figures += figures_of(expected, side, self._marks[seat], seat.build)
        return figures

    def in_view(self, state: State) -> list[str]:
        """All but the fallen whose seat another has taken."""
        last_standing = sorted(state.places, key=lambda key: state[key].alive)
        sitters = {self._seat_of[key]: key for key in last_standing}.values()
        return [key for key in state.places if key in sitters or state[key].alive]

    def columns(self, side: Side) -> list[float]:
        """Where each seat of a side is, from left to right, taken or not."""
        return [self._marks[seat].feet.x for seat in self._seats[side]]

    def _free_seat(self, state: State, unit: Unit) -> _Seat:
        founders = [each.id for each in founders_of(state, Side.HEROES)]  # who may be revived where they lie
        kept = {seat for key, seat in self._seat_of.items() if state[key].alive or key in founders}
        free = [seat for seat in self._seats[unit.side] if seat not in kept]
        # An escort's seat before the empty one, so that no gap opens between a boss and its guard.
        free.sort(key=lambda seat: (seat.build.boss, seat not in self._seat_of.values()))
        return free[0] if free else self._add_seat(unit.fighter, unit.side)

    def _add_seat(self, fighter: Fighter, side: Side, *, vacant: bool = False) -> _Seat:
        """In front of its side."""
        seat, seats = _Seat(build_of(fighter, side)._replace(vacant=vacant)), self._seats[side]
        seats.insert(len(seats) if side is Side.HEROES else 0, seat)
        return seat


def _first_summon(units: tuple[Unit, ...]) -> Fighter | None:
    forms = [form for unit in units for form in unit.forms]
    lores = [record.lore for form in forms for record in (*form.kit.traits, *form.fighter.known_moves())]
    return next((fighter for lore in lores if lore for fighter in lore.fighters), None)
