"""The three inputs that move a battle on: an action, an announcement and time."""

from game.engine import changes
from game.engine.choices import Action, target_of
from game.engine.dice import throw
from game.engine.draft import Draft
from game.engine.events import (
    Acted,
    Announced,
    Ended,
    Event,
    StatusEnded,
    StatusTicked,
    TimePassed,
    TurnPassed,
    WoundUp,
)
from game.engine.legality import refusal
from game.engine.records import BaseMove
from game.engine.rules import chain
from game.engine.state import BASE_CHAIN, CLOCK_MS, Outcome, State, Unit
from game.engine.terms import Refused, Side, Source, Status, Termination

BIO_PERCENT = 8
# What headless play charges for an action, so that every battle ends.
PACE_MS = {Side.HEROES: 4000, Side.ENEMIES: 1500}

Transition = tuple[State, tuple[Event, ...]]


def roll_for(state: State, seed: int) -> int:
    """The roll of the coming action."""
    return throw(state.rules.die, seed, state.turn)


def play(state: State, action: Action, roll: int) -> Transition:
    """The actor's turn: the next state, and the events that lead to it. Raises `Refused`."""
    if reason := refusal(state, action):
        raise Refused(reason)
    draft = take_turn(state, action, roll)
    return draft.state(), tuple(draft.events)


def resolve(state: State, action: Action, roll: int) -> tuple[Event, ...]:
    """The events of the actor's turn. Raises `Refused`."""
    return play(state, action, roll)[1]


def announce(state: State, unit: Unit, action: Action) -> Transition:
    """Bind a unit to the action of its next turn. Raises `Refused`."""
    if reason := refusal(state, action, unit):
        raise Refused(reason)
    draft = Draft(state)
    draft.emit(Announced(unit.id, action))
    return draft.state(), tuple(draft.events)


def elapse(state: State, ms: int, side: Side | None = None) -> Transition:
    """Charge time to a side, by default the actor's. After the end, time changes nothing."""
    if state.outcome or ms <= 0:
        return state, ()
    draft = Draft(state)
    spend_time(draft, ms, side or state.actor.side)
    return draft.state(), tuple(draft.events)


def take_turn(state: State, action: Action, roll: int) -> Draft:
    """`play` for an action known to be legal, left as a draft so that more can follow."""
    draft = Draft(state)
    act(draft, action, roll)
    close_turn(draft)
    return draft


def act(draft: Draft, action: Action, roll: int) -> None:
    actor = draft.units[draft.active]
    rules = draft.before.rules
    command = actor.command(action)
    move = command and command.subject
    if isinstance(move, BaseMove) and move.windup and rules.has_intents and not actor.wound_up:
        draft.emit(WoundUp(actor.id, action))
        return
    draft.emit(Acted(actor.id, action))
    if command:
        target_id = target_of(action)
        rules.perform(draft, actor, command, None if target_id is None else draft[target_id], roll)


def close_turn(draft: Draft) -> None:
    # An action that ends the battle is followed by no drain, so a poisoned winner stays the winner.
    if _ends(draft):
        return
    actor = draft.units[draft.active]
    if actor.statuses:
        _wear_statuses(draft, actor)
        if _ends(draft):
            return
        actor = draft.units[draft.active]
    if actor.chain > BASE_CHAIN or actor.staggered:
        chain.settle(draft, actor)
    units = draft.units
    place = (draft.active + 1) % len(units)
    while not units[place].hp:
        place = (place + 1) % len(units)
    draft.emit(TurnPassed(units[place].id, draft.turn + 1, draft.round + (place <= draft.active)))


def spend_time(draft: Draft, ms: int, side: Side) -> None:
    setup = draft.before.setup
    heroes, enemies = draft.clock
    if setup.clock:
        ms = min(ms, CLOCK_MS - heroes - enemies)
    heroes, enemies = (heroes + ms, enemies) if side is Side.HEROES else (heroes, enemies + ms)
    draft.emit(TimePassed((heroes, enemies)))
    if setup.clock and heroes + enemies >= CLOCK_MS and not draft.outcome:
        loser = Side.HEROES
        if setup.versus:
            loser = side if heroes == enemies else Side.HEROES if heroes > enemies else Side.ENEMIES
        draft.emit(Ended(Outcome(loser.other, Termination.CLOCK)))


def _wear_statuses(draft: Draft, unit: Unit) -> None:
    if Status.REGEN in unit.statuses:
        changes.heal(draft, unit, changes.share(unit.max_hp, draft.before.setup.tuning.regen), Source.STATUS)
    if Status.BIO in unit.statuses:
        changes.hurt(draft, draft[unit.id], changes.share(unit.max_hp, BIO_PERCENT), Source.STATUS)
    for status, turns in draft[unit.id].statuses.items():
        draft.emit(StatusTicked(unit.id, status, turns - 1) if turns > 1 else StatusEnded(unit.id, status))


def _ends(draft: Draft) -> bool:
    standing = None
    for unit in draft.units:
        if unit.hp:
            if standing is not None and unit.side is not standing:
                return False
            standing = unit.side
    # If a blast leaves nobody standing, the heroes have fallen all the same.
    draft.emit(Ended(Outcome(standing or Side.ENEMIES, Termination.KNOCKOUT)))
    return True
