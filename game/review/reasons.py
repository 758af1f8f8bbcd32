"""The most concrete thing to be said for a better move. Each is tried on the engine before it is said."""

from collections.abc import Sequence

from msgspec import Struct

from game import engine
from game.ai import Hint, Reason, Thinking
from game.ai.hints import merits
from game.engine import Action, events
from game.review.faults import doomed
from game.review.moments import Moment
from game.review.rehearsal import Rehearsal

_RUNS = range(5000, 5012)


class Rescue(Struct, frozen=True):
    """Someone who really fell within the round, and with the better move would have stood."""

    unit: str
    blow: Moment


def reason_for(
    rehearsal: Rehearsal, moment: Moment, better: Action, moments: Sequence[Moment]
) -> Thinking[Rescue | Hint]:
    state = moment.before
    ours = merits(state, better)
    if ours[0].reason is Reason.WINS:
        return ours[0]
    for later in moments:
        in_the_round = (later.before.round, later.before.active) < (state.round + 1, state.active)
        if later.entry < moment.entry or not in_the_round:
            continue
        for event in later.events:
            friend = (
                isinstance(event, events.KnockedOut)
                and event.unit in state.places
                and state[event.unit].side is state.actor.side
            )
            if (
                isinstance(event, events.KnockedOut)
                and friend
                and (yield from _saves(rehearsal, moment, better, event.unit))
            ):
                return Rescue(event.unit, later)
    # What both moves would have done is no reason to prefer one.
    shared = (
        {(merit.reason, merit.unit) for merit in merits(state, moment.action)}
        if not engine.refusal(state, moment.action)
        else set()
    )
    return next((merit for merit in ours if (merit.reason, merit.unit) not in shared), ours[0])


def _saves(rehearsal: Rehearsal, moment: Moment, better: Action, unit: str) -> Thinking[bool]:
    """Where blows are announced, that is exact. Elsewhere it must hold on every run."""
    state = moment.before
    if state.rules.has_intents and unit in doomed(state, moment.action):
        return unit not in doomed(state, better)
    anyway = 0
    for run in _RUNS:
        if not (yield from rehearsal.play(state, run, better, rounds=1))[unit].alive:
            return False
        anyway += (yield from rehearsal.play(state, run, moment.action, rounds=1))[unit].alive
    return 2 * anyway <= len(_RUNS)
