"""The one turn loop: who must decide next, and what their decision does.

A match, a playout and the coach's trials all go through it. It is here, and not beside the match, because
`game.ai.playout` needs it too.
"""

from collections.abc import Callable, Mapping
from typing import Protocol

from game.engine.choices import Action
from game.engine.events import Event
from game.engine.legality import intent, refusal, unannounced
from game.engine.state import State, Unit
from game.engine.terms import Refusal, Refused, Side
from game.engine.thinking import Thinking
from game.engine.turns import announce, roll_for, spend_time, take_turn

Watcher = Callable[[State, Action], object]  # sees each legal action just before it is played


class Controller(Protocol):
    """Whoever decides for a side without being waited for, such as a policy."""

    def think(self, state: State, unit: Unit) -> Action | Thinking[Action]: ...

    def choose(self, state: State, unit: Unit | None = None) -> Action: ...


class TurnLoop:
    """A side whose controller is None is a person's, whose actions come through `submit`.

    With a `pace`, each turn is charged that side's milliseconds; without one, time is the caller's to report.
    """

    def __init__(
        self,
        state: State,
        seed: int,
        controllers: Mapping[Side, Controller | None],
        pace: Mapping[Side, int] | None = None,
    ) -> None:
        self.state = state
        self.controllers = dict(controllers)
        self._seed, self._pace = seed, pace

    def due(self) -> tuple[Unit, bool]:
        """Who decides next, and whether that is to announce an intent, which comes before any turn."""
        undecided = unannounced(self.state)
        return (undecided[0], True) if undecided else (self.state.actor, False)

    def submit(self, action: Action) -> tuple[Event, ...]:
        """The decision that is due. Raises `Refused`, having changed nothing, whoever sent it."""
        unit, announces = self.due()
        return self._announce(unit, action) if announces else self._act(action)

    def play_turn(self, action: Action | None = None, watch: Watcher | None = None) -> None:
        """Ask for the intents that are due, and for the actor's action unless it is given; then play it."""
        for unit in unannounced(self.state):
            self._announce(unit, self._ask(unit))
        actor = self.state.units[self.state.active]
        if action is None and (bound := intent(self.state, actor)):
            self._play(bound, watch)  # which is legal by its making
        else:
            self._act(action or self._ask(actor), watch)

    def _ask(self, unit: Unit) -> Action:
        if (controller := self.controllers[unit.side]) is None:
            raise Refused(Refusal.NOT_ITS_TURN)
        return controller.choose(self.state, unit)

    def _announce(self, unit: Unit, action: Action) -> tuple[Event, ...]:
        self.state, events = announce(self.state, unit, action)
        return events

    def _act(self, action: Action, watch: Watcher | None = None) -> tuple[Event, ...]:
        if reason := refusal(self.state, action):
            raise Refused(reason)
        return self._play(action, watch)

    def _play(self, action: Action, watch: Watcher | None) -> tuple[Event, ...]:
        state = self.state
        if watch:
            watch(state, action)
        draft = take_turn(state, action, roll_for(state, self._seed))
        if self._pace:
            side = state.units[state.active].side
            spend_time(draft, self._pace[side], side)
        self.state = draft.state()
        return tuple(draft.events)
