"""The most concrete thing to be said for a better move."""

from collections.abc import Sequence

from msgspec import Struct

from game.ai import Hint, Thinking
from game.ai.hints import explain
from game.engine import Action, events
from game.review.choices import Suspect
from game.review.moments import Moment
from game.review.rehearsal import Rehearsal

_RUNS = range(5000, 5010)
_SAVED_IN, _MORE_OFTEN = 9, 5  # of those runs


class Rescue(Struct, frozen=True):
    """Someone who really fell within the round, and with the better move would have stood."""

    unit: str
    blow: Moment


def reason_for(rehearsal: Rehearsal, suspect: Suspect, moments: Sequence[Moment]) -> Thinking[Rescue | Hint]:
    moment, state = suspect.moment, suspect.moment.before
    for later in moments:
        in_the_round = (later.before.round, later.before.active) < (state.round + 1, state.active)
        if later.entry < moment.entry or not in_the_round:
            continue
        for event in later.events:
            if isinstance(event, events.KnockedOut) and state[event.unit].side is state.actor.side:
                saved = yield from _survivals(rehearsal, moment, suspect.better, event.unit)
                anyway = yield from _survivals(rehearsal, moment, moment.action, event.unit)
                if saved >= max(_SAVED_IN, anyway + _MORE_OFTEN):
                    return Rescue(event.unit, later)
    return explain(state, suspect.better)


def _survivals(rehearsal: Rehearsal, moment: Moment, action: Action, unit: str) -> Thinking[int]:
    count = 0
    for run in _RUNS:
        count += (yield from rehearsal.play(moment.before, run, action, rounds=1))[unit].alive
    return count
