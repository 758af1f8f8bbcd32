"""The turns of a record."""

from msgspec import Struct

from game.engine import Action, Event, State
from game.match.record import Record, Turn


class Moment(Struct, frozen=True):
    entry: int  # how many of the record's entries came before it
    before: State
    action: Action
    events: tuple[Event, ...]
    after: State

    @property
    def number(self) -> int:
        """As players count turns, from 1."""
        return self.before.turn + 1


def moments_of(record: Record) -> list[Moment]:
    return [
        Moment(n, before, entry.action, entry.events, after)
        for n, (before, entry, after) in enumerate(record.steps())
        if isinstance(entry, Turn)
    ]
