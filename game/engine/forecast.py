"""What an action would do. It is the rules themselves run over the die, so it cannot lie."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from game.engine.choices import Action, target_of
from game.engine.draft import Draft
from game.engine.events import (
    Blocked,
    Covered,
    Damaged,
    Event,
    Healed,
    Revived,
    StatusGained,
    UnitEvent,
    WoundUp,
)
from game.engine.legality import refusal
from game.engine.state import State, Unit
from game.engine.terms import Block, Factor, Refused, Source, Status
from game.engine.turns import act, close_turn

Range = tuple[int, int]  # least and most


class Impact(Struct, frozen=True):
    """What the action does to one unit. The ranges count only the rolls on which it lands."""

    before: Unit
    after: tuple[Unit, Unit]  # with the least and with the most HP left
    damage: Range | None  # None if it is not hit
    lands: Fraction
    knocks_out: Fraction
    factors: tuple[Factor, ...]
    blocked_by: Block | None
    gains: tuple[Status, ...]  # new or refreshed
    healing: Range | None = None  # None if it gains no HP


class Forecast(Struct, frozen=True):
    actor: Unit
    action: Action
    impacts: tuple[Impact, ...]  # those it is aimed at, then the actor if it changes too
    outcomes: tuple[tuple[Fraction, tuple[Event, ...]], ...]  # every way the whole turn can go
    wins: Fraction  # the chance that it ends the battle in the actor's favour
    delayed: bool = False  # a wind-up: the impacts come a turn later
    covered: str | None = None  # the target, if an ally of theirs takes the hit instead


class Trial(Struct, frozen=True):
    """A whole turn, played on one roll."""

    before: State
    action: Action
    events: tuple[Event, ...]
    own: tuple[Event, ...]  # those of the action itself, before the end of the turn
    units: tuple[Unit, ...]  # at that point
    after: State

    @property
    def winds_up(self) -> bool:
        return isinstance(self.events[0], WoundUp)


Trials = Sequence[tuple[Fraction, Trial]]  # each with its chance


def forecast(state: State, action: Action, unit: Unit | None = None) -> Forecast:
    """For the actor, or for another unit as if it were its turn. Raises `Refused`."""
    if reason := refusal(state, action, unit):
        raise Refused(reason)
    if unit is not None:
        state = replace(state, active=state.places[unit.id])
    trials = landing = over_the_die(state, action)
    if trials[0][1].winds_up:
        ready = tuple(replace(each, wound_up=True) if each is state.actor else each for each in state.units)
        landing = over_the_die(replace(state, units=ready), action)
    return summary(trials, landing)


def try_roll(state: State, action: Action, roll: int) -> Trial:
    draft = Draft(state)
    act(draft, action, roll)
    own, units = tuple(draft.events), tuple(draft.units)
    close_turn(draft)
    return Trial(state, action, tuple(draft.events), own, units, draft.state())


def over_the_die(state: State, action: Action) -> Trials:
    """Each way that the turn can go, once."""
    found: dict[tuple[Event, ...], tuple[int, Trial]] = {}
    for roll, faces in state.rules.chances(state, state.actor, action):
        trial = try_roll(state, action, roll)
        found[trial.events] = faces + found.get(trial.events, (0,))[0], trial
    return [(Fraction(faces, len(state.rules.die)), trial) for faces, trial in found.values()]


def summary(trials: Trials, landing: Trials) -> Forecast:
    """`landing` are the turns in which the action takes effect. They may start from different states."""
    first = trials[0][1]
    actor = first.before.actor
    events = [event for _, trial in landing for event in trial.own[1:]]
    covered = next((event.ally for event in events if isinstance(event, Covered)), None)
    aimed = None if covered else target_of(first.action)
    touched = dict.fromkeys([aimed, *(event.unit for event in events if isinstance(event, UnitEvent))])
    ids = sorted((each for each in touched if each), key=lambda each: each == actor.id and each != aimed)
    won = (chance for chance, trial in trials if (end := trial.after.outcome) and end.winner is actor.side)
    return Forecast(
        actor,
        first.action,
        tuple(impact for each in ids if (impact := _impact(each, landing))),
        tuple((chance, trial.events) for chance, trial in trials),
        sum(won, Fraction(0)),
        first.winds_up,
        covered,
    )


def _impact(unit_id: str, trials: Trials) -> Impact | None:
    place = trials[0][1].before.places[unit_id]
    reached, landed, hits, heals, gains, blocked_by = [], [], [], [], [], None
    for chance, trial in trials:
        mine = [event for event in trial.own[1:] if isinstance(event, UnitEvent) and event.unit == unit_id]
        if not mine and unit_id not in (target_of(trial.action), trial.before.actor.id):
            continue
        struck = [event for event in mine if isinstance(event, Damaged) and event.source is Source.ACTION]
        block = next((event.by for event in mine if isinstance(event, Blocked)), None)
        hits += struck
        gains += [event.status for event in mine if isinstance(event, StatusGained)]
        blocked_by = block or blocked_by
        reached.append((chance, trial))
        if struck or not block:
            landed.append((chance, trial))
            heals.append(sum(map(_gain, mine)))
    if not reached:
        return None
    results = sorted((trial for _, trial in landed or reached), key=lambda trial: trial.units[place].hp)
    amounts = [hit.amount for hit in hits]
    fatal = (
        chance for chance, trial in reached if trial.before.units[place].hp and not trial.units[place].hp
    )
    return Impact(
        results[-1].before.units[place],
        (results[0].units[place], results[-1].units[place]),
        (min(amounts), max(amounts)) if hits else None,
        sum((chance for chance, _ in landed), Fraction(0)),
        sum(fatal, Fraction(0)),
        hits[0].factors if hits else (),
        blocked_by,
        tuple(dict.fromkeys(gains)),
        (min(heals), max(heals)) if any(heals) else None,
    )


def _gain(event: Event) -> int:
    return event.amount if isinstance(event, Healed) else event.hp if isinstance(event, Revived) else 0
