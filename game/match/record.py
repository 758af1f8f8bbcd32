"""The record of a battle. A replay is a finished one; a save in mid-battle is an unfinished one."""

from collections.abc import Iterator

from msgspec import Struct

from game import engine
from game.ai.difficulty import Difficulty
from game.engine import Action, Event, Refusal, Refused, Setup, Side, State
from game.engine.turns import Transition

FORMAT = 2


class _Entry(Struct, frozen=True, tag_field="input", tag=str.lower):
    events: tuple[Event, ...]


class Turn(_Entry, frozen=True):
    action: Action


class Intent(_Entry, frozen=True):
    unit: str
    action: Action


class Time(_Entry, frozen=True):
    ms: int
    side: Side


Entry = Turn | Intent | Time


class Record(Struct, frozen=True):
    """Inputs, to check it by, and events, to watch it by: watching needs neither rules nor content."""

    format: int
    setup: Setup
    seed: int
    difficulty: Difficulty
    enemy_seed: int
    entries: tuple[Entry, ...]
    practice: bool = False
    hinted: bool = False

    def steps(self) -> Iterator[tuple[State, Entry, State]]:
        """Each entry between the states before and after it."""
        state = engine.start(self.setup, self.seed)
        for entry in self.entries:
            before, state = state, engine.fold(state, entry.events)
            yield before, entry, state

    def last_state(self) -> State:
        events = (event for entry in self.entries for event in entry.events)
        return engine.fold(engine.start(self.setup, self.seed), events)

    def first_disagreement(self) -> int | None:
        """The index of the first entry whose events are not what today's engine makes of its input."""
        for n, (before, entry, _) in enumerate(self.steps()):
            try:
                if self._rerun(before, entry)[1] != entry.events:
                    return n
            except Refused:
                return n
        return None

    def _rerun(self, state: State, entry: Entry) -> Transition:
        if isinstance(entry, Turn):
            return engine.play(state, entry.action, engine.roll_for(state, self.seed))
        if isinstance(entry, Time):
            return engine.elapse(state, entry.ms, entry.side)
        if entry.unit not in state.places:
            raise Refused(Refusal.WRONG_TARGET)
        return engine.announce(state, state[entry.unit], entry.action)
