"""Printing a battle, and faults."""

from collections.abc import Iterable, Sequence

from game.engine import Event, Side, State, start
from game.engine.events import Acted, TurnPassed, WoundUp
from game.engine.outlook import outlook
from game.match import Record
from game.storage.files import StorageError
from game.storage.messages import explain
from game.text.descriptions import nature_text, unit_text
from game.text.forecasts import drift_text, intent_text
from game.text.lines import Sentence, plain
from game.text.narration import cause_of, figures_of, presentation, tell, tell_prologue, verdict
from game.text.terms import clock_text
from game.text.translate import _, say


def warn(error: StorageError) -> None:
    print(explain(error))


def tell_lines(lines: Iterable[Sentence]) -> None:
    for line in lines:
        print(plain(line))


def tell_record(record: Record) -> None:
    """All but its end."""
    tell_lines(presentation(start(record.setup, record.seed)) + tell_prologue(record.setup, record.seed))
    for before, entry, _after in record.steps():
        tell_step(before, entry.events)


def tell_step(before: State, events: Sequence[Event]) -> None:
    """A turn begins with its number, by which the review speaks of it."""
    lines = [plain(line) for line in tell(before, events)]
    if lines and any(isinstance(event, (Acted, WoundUp, TurnPassed)) for event in events):
        lines[0] = _("Turn {n}. {line}", n=before.turn + 1, line=lines[0])
    for line in lines:
        print(line)


def tell_intents(state: State, *, why: bool = False) -> None:
    coming = outlook(state)
    for key, threat in coming.threats.items():
        if threat.actor.side is not state.actor.side:
            moves = [drift_text(state, key, coming.chains[key])] if key in coming.chains else []
            print(intent_text(state, threat, why=why), *moves)


def time_left(state: State) -> str:
    if state.remaining_ms is None:
        return _("The clock is off.")
    return _("Time left: {time}.", time=clock_text(state.remaining_ms, countdown=True))


def tell_status(state: State) -> None:
    for side in Side:
        for unit in state.side(side):
            about = say(unit.fighter.look.about) if side is Side.ENEMIES else ""
            print(
                " ".join(
                    filter(None, (unit_text(state, unit), nature_text(state, unit) if unit.hp else "", about))
                )
            )
    tell_lines(presentation(state)[1:])
    tell_intents(state, why=True)
    print(time_left(state))


def tell_end(state: State) -> None:
    """The last line is the verdict alone, so that a listener or a program cannot miss it."""
    print(figures_of(state))
    print(verdict(state) if state.outcome else cause_of(state))
