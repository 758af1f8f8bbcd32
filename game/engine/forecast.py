"""What an action would do. It is the rules themselves run over the die, so it cannot lie."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import takewhile
from typing import TypeGuard

from msgspec import Struct
from msgspec.structs import replace

from game.engine.choices import Action, target_of
from game.engine.draft import Draft
from game.engine.events import (
    Blocked,
    Charged,
    Cooling,
    Covered,
    Damaged,
    Event,
    Healed,
    Revived,
    StatusGained,
    Summoned,
    Triggered,
    TurnPassed,
    UnitEvent,
    WoundUp,
)
from game.engine.legality import refusal
from game.engine.records import Trait
from game.engine.rules.base import Chances
from game.engine.state import State, Unit
from game.engine.terms import Block, Factor, Refused, Source
from game.engine.thinking import Thinking, finish
from game.engine.turns import act, close_turn, rolls_of

Range = tuple[int, int]  # least and most


class Impact(Struct, frozen=True):
    """What the action does to one unit. The ranges count only the rolls on which it lands."""

    before: Unit
    after: tuple[Unit, Unit]  # with the least and with the most HP left
    damage: Range | None  # of all its hits and traits together; None if it takes none
    lands: Fraction
    knocks_out: Fraction
    factors: tuple[Factor, ...]
    blocked_by: Block | None
    gains: tuple[str, ...]  # new or refreshed
    healing: Range | None = None  # None if it gains no HP
    direct: Range | None = None  # the part of the damage that is the action's own
    hits: int = 0  # the most that the action itself lands on it


class Part(Struct, frozen=True):
    """What one bearer's trait adds to the turn, however often it fires."""

    bearer: Unit
    trait: Trait
    chance: Fraction
    damage: dict[str, Range]  # by unit, on the rolls on which it fires
    healing: dict[str, Range]
    others: tuple[Event, ...]  # the rest of what it does, on one of those rolls


class Forecast(Struct, frozen=True):
    actor: Unit
    action: Action
    impacts: tuple[Impact, ...]  # those it is aimed at, then the actor if it changes too
    outcomes: tuple[tuple[Fraction, tuple[Event, ...]], ...]  # every way the whole turn can go
    wins: Fraction  # the chance that it ends the battle in the actor's favour
    delayed: bool = False  # a wind-up: the impacts come a turn later
    covered: str | None = None  # the target, if an ally of theirs takes the hit instead
    parts: tuple[Part, ...] = ()  # up to the end of the turn, in the order that they first fire
    summons: tuple[str, ...] = ()  # the fighters that the action itself calls


class Trial(Struct, frozen=True):
    """A whole turn, played on one roll."""

    before: State
    action: Action
    events: tuple[Event, ...]
    own: tuple[Event, ...]  # the action's own, and of what answers it, before the end of the turn
    units: tuple[Unit, ...]  # at that point
    after: State

    @property
    def winds_up(self) -> bool:
        return isinstance(self.events[0], WoundUp)


Trials = Sequence[tuple[Fraction, Trial]]  # each with its chance


def forecast(state: State, action: Action, unit: Unit | None = None) -> Forecast:
    """For the actor, or for another unit as if it were its turn. Raises `Refused`."""
    return finish(forecasting(state, action, unit))


def forecasting(state: State, action: Action, unit: Unit | None = None) -> Thinking[Forecast]:
    """The same, pausing after each roll."""
    if reason := refusal(state, action, unit):
        raise Refused(reason)
    if unit is not None:
        state = replace(state, active=state.places[unit.id])
    trials = landing = yield from over_the_die(state, action)
    if trials[0][1].winds_up:
        landing = yield from over_the_die(wound_up(state), action)
    return summary(trials, landing)


def wound_up(state: State) -> State:
    """As if the actor had spent its last turn winding up."""
    actor = state.actor
    return replace(
        state, units=tuple(replace(each, wound_up=True) if each is actor else each for each in state.units)
    )


def try_roll(state: State, action: Action, roll: int) -> Trial:
    draft = Draft(state)
    act(draft, action, roll)
    own, units = tuple(draft.events), tuple(draft.units)
    close_turn(draft)
    return Trial(state, action, tuple(draft.events), own, units, draft.state())


def chances_of(state: State, action: Action) -> Chances:
    """The die, or one certain result."""
    return rolls_of(state, action) or ((state.rules.die[-1], len(state.rules.die)),)


def over_the_die(state: State, action: Action) -> Thinking[Trials]:
    """Each way that the turn can go, once."""
    found: dict[tuple[Event, ...], tuple[int, Trial]] = {}
    for roll, faces in chances_of(state, action):
        trial = try_roll(state, action, roll)
        found[trial.events] = faces + found.get(trial.events, (0,))[0], trial
        yield
    return [(Fraction(faces, len(state.rules.die)), trial) for faces, trial in found.values()]


def summary(trials: Trials, landing: Trials) -> Forecast:
    """`landing` are the turns in which the action takes effect. They may start from different states."""
    first = trials[0][1]
    actor = first.before.actor
    events = [event for _, trial in landing for event in trial.own[1:]]
    covered = next((event.ally for event in events if isinstance(event, Covered)), None)
    aimed = None if covered else target_of(first.action)
    touched = dict.fromkeys([aimed, *(event.unit for event in events if _changes(event))])
    present = [each for each in touched if each and each in first.before.places]  # not the newly summoned
    ids = sorted(present, key=lambda each: each == actor.id and each != aimed)
    own = takewhile(lambda event: not isinstance(event, Triggered), landing[0][1].own)
    won = (chance for chance, trial in trials if (end := trial.after.outcome) and end.winner is actor.side)
    return Forecast(
        actor,
        first.action,
        tuple(impact for each in ids if (impact := _impact(each, landing))),
        tuple((chance, trial.events) for chance, trial in trials),
        sum(won, Fraction(0)),
        first.winds_up,
        covered,
        _parts(landing),
        tuple(event.fighter for event in own if isinstance(event, Summoned)),
    )


def wounds(event: object) -> TypeGuard[Damaged]:
    """Whether it is damage that a forecast counts: not a cost, and not Bio's toll."""
    return isinstance(event, Damaged) and event.source in (Source.ACTION, Source.TRAIT)


def _changes(event: Event) -> TypeGuard[UnitEvent]:
    return isinstance(event, UnitEvent) and not isinstance(event, (Triggered, Charged, Cooling))


def _span(amounts: Sequence[int]) -> Range | None:
    return (min(amounts), max(amounts)) if amounts else None


def _impact(unit_id: str, trials: Trials) -> Impact | None:
    reached, landed, totals, heals, gains, blocked_by = [], [], [], [], [], None
    blows: list[list[Damaged]] = []
    for chance, trial in trials:
        mine = [event for event in trial.own[1:] if _changes(event) and event.unit == unit_id]
        if not mine and unit_id not in (target_of(trial.action), trial.before.actor.id):
            continue
        struck = list(filter(wounds, mine))
        block = next((event.by for event in mine if isinstance(event, Blocked)), None)
        if struck:
            totals.append(sum(event.amount for event in struck))
        if own := [event for event in struck if event.source is Source.ACTION]:
            blows.append(own)
        gains += [event.status for event in mine if isinstance(event, StatusGained)]
        blocked_by = block or blocked_by
        outcome = chance, trial.before[unit_id], trial.units[trial.before.places[unit_id]]
        reached.append(outcome)
        if struck or not block:
            landed.append(outcome)
            heals.append(sum(map(_gain, mine)))
    if not reached:
        return None
    results = sorted(landed or reached, key=lambda outcome: outcome[2].hp)
    return Impact(
        results[-1][1],
        (results[0][2], results[-1][2]),
        _span(totals),
        sum((chance for chance, _, _ in landed), Fraction(0)),
        sum((chance for chance, before, after in reached if before.hp and not after.hp), Fraction(0)),
        blows[0][0].factors if blows else (),
        blocked_by,
        tuple(dict.fromkeys(gains)),
        _span(heals) if any(heals) else None,
        _span([sum(event.amount for event in own) for own in blows]),
        max(map(len, blows), default=0),
    )


def widest(cases: Sequence[dict[str, Range]]) -> dict[str, Range]:
    """By unit, the range that holds every case. One that leaves a unit out counts as 0 for it."""
    keys = dict.fromkeys(key for case in cases for key in case)
    ends = {key: [end for case in cases for end in case.get(key, (0,))] for key in keys}
    return {key: (min(each), max(each)) for key, each in ends.items()}


def firings(happened: Iterable[Event]) -> dict[tuple[str, str], list[Event]]:
    """All that each trait caused, by its bearer and its key."""
    events = tuple(happened)
    caused: dict[tuple[str, str], list[Event]] = {}
    for n, event in enumerate(events):
        if isinstance(event, Triggered):
            caused.setdefault((event.unit, event.trait), []).extend(events[n + 1 : n + 1 + event.caused])
    return caused


def _parts(trials: Trials) -> tuple[Part, ...]:
    fired: dict[tuple[str, str], list[tuple[Fraction, Trial, list[Event]]]] = {}
    for chance, trial in trials:
        turn = takewhile(lambda event: not isinstance(event, TurnPassed), trial.events)
        for key, events in firings(turn).items():
            fired.setdefault(key, []).append((chance, trial, events))
    return tuple(part_of(*key, each) for key, each in fired.items())


def part_of(bearer: str, key: str, fired: list[tuple[Fraction, Trial, list[Event]]]) -> Part:
    def ranges(kind: type[Damaged | Healed]) -> dict[str, Range]:
        changes = [[event for event in events if isinstance(event, kind)] for _, _, events in fired]
        units = dict.fromkeys(event.unit for each in changes for event in each)
        sums = {unit: [sum(e.amount for e in each if e.unit == unit) for each in changes] for unit in units}
        return {unit: (min(amounts), max(amounts)) for unit, amounts in sums.items()}

    _, trial, events = max(fired, key=lambda firing: firing[0])
    others = tuple(event for event in events if not isinstance(event, (Damaged, Healed)))
    chance = sum((firing[0] for firing in fired), Fraction(0))
    return Part(trial.after[bearer], trial.after.trait(key), chance, ranges(Damaged), ranges(Healed), others)


def _gain(event: object) -> int:
    return event.amount if isinstance(event, Healed) else event.hp if isinstance(event, Revived) else 0
