"""What an action would do. It is the rules themselves run over the die, so it cannot lie."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from game.engine.choices import Action, target_of
from game.engine.draft import Draft
from game.engine.events import Blocked, Covered, Damaged, Event, StatusGained, UnitEvent, WoundUp
from game.engine.legality import actions, intent, refusal
from game.engine.state import State, Unit
from game.engine.terms import Block, Factor, Refused, Source, Status
from game.engine.turns import act, close_turn


class Impact(Struct, frozen=True):
    """What the action does to one unit. The ranges count only the rolls on which it lands."""

    before: Unit
    after: tuple[Unit, Unit]  # with the least and with the most HP left
    damage: tuple[int, int] | None  # least and most; None if it is not hit
    lands: Fraction
    knocks_out: Fraction
    factors: tuple[Factor, ...]
    blocked_by: Block | None
    gains: tuple[Status, ...]  # new or refreshed


class Forecast(Struct, frozen=True):
    actor: Unit
    action: Action
    impacts: tuple[Impact, ...]  # those it is aimed at, then the actor if it changes too
    outcomes: tuple[tuple[Fraction, tuple[Event, ...]], ...]  # every way the whole turn can go
    wins: Fraction  # the chance that it ends the battle in the actor's favour
    delayed: bool = False  # a wind-up: the impacts come a turn later
    covered: str | None = None  # the target, if an ally of theirs takes the hit instead


def forecast(state: State, action: Action, unit: Unit | None = None) -> Forecast:
    """For the actor, or for another unit as if it were its turn. Raises `Refused`."""
    if reason := refusal(state, action, unit):
        raise Refused(reason)
    if unit is not None:
        state = replace(state, active=state.places[unit.id])
    runs = _runs(state, action)
    actor = state.actor
    delayed = isinstance(runs[0].events[0], WoundUp)
    shown = runs
    if delayed:
        ready = tuple(replace(each, wound_up=True) if each is actor else each for each in state.units)
        shown = _runs(replace(state, units=ready), action)

    events = [event for run in shown for event in run.events[1 : run.acted]]
    covered = next((event.ally for event in events if isinstance(event, Covered)), None)
    aimed = None if covered else target_of(action)
    touched = dict.fromkeys([aimed, *(event.unit for event in events if isinstance(event, UnitEvent))])
    ids = sorted((each for each in touched if each), key=lambda each: each == actor.id and each != aimed)
    return Forecast(
        actor,
        action,
        tuple(_impact(state[each], state.places[each], shown) for each in ids),
        tuple((run.chance, run.events) for run in runs),
        sum((run.chance for run in runs if run.wins), Fraction(0)),
        delayed,
        covered,
    )


def threat(state: State, unit: Unit) -> Forecast | None:
    """What the unit will do on its turn or, where nothing is announced, the hardest hit it could land."""
    if state.outcome or not unit.hp:
        return None
    if bound := intent(state, unit):
        return forecast(state, bound, unit)
    if state.rules.has_intents:
        return None

    def hardest(candidate: Forecast) -> int:
        return sum(sum(impact.damage or ()) for impact in candidate.impacts)

    return max((forecast(state, action, unit) for action in actions(state, unit)), key=hardest)


class _Run(Struct, frozen=True):
    chance: Fraction
    events: tuple[Event, ...]
    acted: int  # how many of the events are the action's own, before the end of the turn
    units: tuple[Unit, ...]  # at that point
    wins: bool


def _runs(state: State, action: Action) -> list[_Run]:
    runs: dict[tuple[Event, ...], _Run] = {}
    for roll, faces in state.rules.chances(state, state.actor, action):
        draft = Draft(state)
        act(draft, action, roll)
        acted, units = len(draft.events), tuple(draft.units)
        close_turn(draft)
        events = tuple(draft.events)
        chance = Fraction(faces, len(state.rules.die)) + (runs[events].chance if events in runs else 0)
        wins = draft.outcome is not None and draft.outcome.winner is state.actor.side
        runs[events] = _Run(chance, events, acted, units, wins)
    return list(runs.values())


def _impact(before: Unit, place: int, runs: list[_Run]) -> Impact:
    landed, hits, gains, blocked_by = [], [], [], None
    for run in runs:
        mine = [e for e in run.events[: run.acted] if isinstance(e, UnitEvent) and e.unit == before.id]
        struck = [event for event in mine if isinstance(event, Damaged) and event.source is Source.ACTION]
        block = next((event.by for event in mine if isinstance(event, Blocked)), None)
        hits += struck
        gains += [event.status for event in mine if isinstance(event, StatusGained)]
        blocked_by = block or blocked_by
        if struck or not block:
            landed.append(run)
    results = sorted((run.units[place] for run in landed or runs), key=lambda unit: unit.hp)
    amounts = [hit.amount for hit in hits]
    return Impact(
        before,
        (results[0], results[-1]),
        (min(amounts), max(amounts)) if hits else None,
        sum((run.chance for run in landed), Fraction(0)),
        sum((run.chance for run in runs if before.hp and not run.units[place].hp), Fraction(0)),
        hits[0].factors if hits else (),
        blocked_by,
        tuple(dict.fromkeys(gains)),
    )
