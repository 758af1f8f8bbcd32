"""The next state while events are being applied to it."""

from typing import TYPE_CHECKING

from game.engine.state import State, Unit

if TYPE_CHECKING:
    from game.engine.events import Event
    from game.engine.traits.notices import Lineage, Waiting


class Draft:
    """Rules read it and `emit`; only events write to it. So playing and replaying share one path."""

    def __init__(self, state: State) -> None:
        self.before = state
        self.places = state.places
        self.units = list(state.units)
        self.active = state.active
        self.inventory = state.inventory
        self.turn = state.turn
        self.round = state.round
        self.damage_taken = state.damage_taken
        self.clock = state.clock
        self.outcome = state.outcome
        self.events: list[Event] = []
        # Of the rules at work, and never part of a state.
        self.roll = 100
        self.rolled = False  # whether anything has used it
        self.fell = False  # whether anyone has
        self.agent: str | None = None  # who is causing what happens, if anyone
        self.varied: str | None = None  # the actor, if its move is another than its last
        self.lineage: Lineage = ()
        self.waiting: list[Waiting] = []
        self.urgent: list[Waiting] = []

    def __getitem__(self, unit_id: str) -> Unit:
        return self.units[self.places[unit_id]]

    def emit(self, event: "Event") -> None:
        self.events.append(event)
        event.apply(self)

    def state(self) -> State:
        before = self.before
        return State(
            before.setup, before.rules, self.places, tuple(self.units), self.active, self.inventory,
            self.turn, self.round, self.damage_taken, self.clock, self.outcome,
        )  # fmt: skip
