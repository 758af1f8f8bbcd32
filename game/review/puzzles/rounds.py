"""The round of a puzzle: everyone has one turn, unless the goal is settled sooner."""

from msgspec import Struct

from game.content.puzzle_tables import Goal
from game.engine import Action, Event, Side, State, Unit
from game.engine.events import KnockedOut
from game.engine.turns import take_turn


class Round(Struct, frozen=True, gc=False):
    goal: Goal
    state: State
    ends: tuple[int, int]  # the round and the place in the order of the first turn that is not part of it
    reached: bool | None = None  # None while it is open

    @property
    def heroes_move(self) -> bool:
        return self.reached is None and self.state.actor.side is Side.HEROES

    def waiting(self) -> list[Unit]:
        """Those who have yet to take their turn, the actor first."""
        return _waiting(self.state, self.ends)


class Step(Struct, frozen=True, gc=False):
    """One turn."""

    events: list[Event]
    after: Round
    rolled: bool  # whether the die had any part in it


def open_round(goal: Goal, state: State) -> Round:
    return Round(goal, state, (state.round + 1, state.active))


def take_step(before: Round, action: Action, roll: int) -> Step:
    """The action must be legal."""
    draft = take_turn(before.state, action, roll)
    state = draft.state()
    after = Round(before.goal, state, before.ends, _reached(before, draft.events, state))
    return Step(draft.events, after, draft.rolled)


def _waiting(state: State, ends: tuple[int, int]) -> list[Unit]:
    places = state.places
    return [
        unit
        for unit in state.upcoming()
        if (state.round + (places[unit.id] < state.active), places[unit.id]) < ends
    ]


def _reached(before: Round, events: list[Event], state: State) -> bool | None:
    goal, actor = before.goal, before.state.actor
    if goal is Goal.STOP and actor.wound_up and actor.side is Side.ENEMIES:
        return False
    if goal is Goal.SURVIVE and any(
        type(event) is KnockedOut and state[event.unit].side is Side.HEROES for event in events
    ):
        return False
    if state.outcome:
        return state.won
    if goal is Goal.WIN:
        return False if (state.round, state.active) >= before.ends else None
    return None if any(_endangers(goal, state, unit) for unit in _waiting(state, before.ends)) else True


def _endangers(goal: Goal, state: State, unit: Unit) -> bool:
    """Whether its turn could still spoil the goal. A hero's can, since poison drains at the end of it."""
    if goal is Goal.STOP:
        return unit.wound_up and unit.side is Side.ENEMIES
    return unit.side is Side.ENEMIES or any(state.status(key).harmful for key in unit.statuses)
