"""What every policy is."""

from abc import ABC, abstractmethod

from game.engine import Action, State, Unit
from game.engine.dice import mix, scramble
from game.engine.thinking import Thinking as Thinking
from game.engine.thinking import finish as finish
from game.engine.thinking import pondered


class Policy(ABC):
    """A choice depends only on the policy's own seed and the state, which holds no future roll."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = mix(seed)  # hashed, so that neighbouring seeds share nothing

    @abstractmethod
    def think(self, state: State, unit: Unit) -> Action | Thinking[Action]:
        """A legal action for the unit: the actor, or an enemy about to announce its intent.

        It may be a plain method, or a generator that pauses with `yield` and then returns the action.
        """

    def choose(self, state: State, unit: Unit | None = None) -> Action:
        return finish(pondered(self.think(state, unit or state.actor)))

    def luck(self, state: State, unit: Unit) -> int:
        """64 random bits for the unit's coming turn. Having no memory, a resumed battle goes the same way."""
        return scramble(self.seed + (coming_round(state, unit) << 8) + state.places[unit.id])


class Reflex(Policy):
    """A policy too quick to need a pause."""

    @abstractmethod
    def pick(self, state: State, unit: Unit) -> Action: ...

    def think(self, state: State, unit: Unit) -> Thinking[Action]:
        yield from ()
        return self.pick(state, unit)

    def choose(self, state: State, unit: Unit | None = None) -> Action:
        return self.pick(state, unit or state.actor)


def coming_round(state: State, unit: Unit) -> int:
    """The round of the unit's next turn."""
    return state.round + (state.places[unit.id] < state.active)
