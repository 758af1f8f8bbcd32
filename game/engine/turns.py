"""The three inputs that move a battle on: an action, an announcement and time."""

from msgspec.structs import replace

from game.engine import chain
from game.engine.choices import Action, target_of
from game.engine.dice import throw
from game.engine.draft import Draft
from game.engine.events import (
    Acted,
    Announced,
    Cooling,
    Ended,
    Event,
    StatusEnded,
    StatusTicked,
    TimePassed,
    TurnPassed,
    WoundUp,
)
from game.engine.legality import refusal
from game.engine.rules.base import Chances
from game.engine.state import BASE_CHAIN, CLOCK_MS, Outcome, State, Unit
from game.engine.terms import Refused, Side, Termination
from game.engine.traits.kits import clauses_of
from game.engine.traits.notices import notice
from game.engine.traits.reactions import answer
from game.engine.traits.vocabulary import On

_TURN_START, _TURN_END, _HEROES = On.TURN_START, On.TURN_END, Side.HEROES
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
    event, units, place = Announced(unit.id, action), list(state.units), state.places[unit.id]
    units[place] = event.changed(units[place])
    return replace(state, units=tuple(units)), (event,)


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


def rolls_of(state: State, action: Action) -> Chances:
    """The die as the actor's whole turn meets it, traits included; empty if nothing uses it."""
    rules = state.rules
    if rolls := rules.rolls(state, state.actor, action):
        return rolls
    return rules.faces(None) if rules.has_traits and take_turn(state, action, rules.die[-1]).rolled else ()


def open_battle(draft: Draft) -> None:
    """Nobody has rolled yet, so a hit here lands in full."""
    if On.BATTLE_START in draft.units[0].form.book.heard:
        notice(draft, *[(On.BATTLE_START, unit, None) for unit in draft.units])
        answer(draft)
    if not (draft.fell and _ends(draft)):
        _begin_turn(draft)


def act(draft: Draft, action: Action, roll: int) -> None:
    """The action, and all that answers it."""
    actor = draft.units[draft.active]
    rules = draft.before.rules
    command = actor.command(action)
    move = command and command.subject
    draft.roll, draft.agent = roll, actor.id
    if getattr(move, "windup", False) and rules.has_intents and not actor.wound_up:
        draft.emit(WoundUp(actor.id, action))
        foes = [(On.FOE_WINDS_UP, unit, actor) for unit in draft.units if unit.side is not actor.side]
        notice(draft, (On.WINDS_UP, actor, None), *foes)
    else:
        draft.emit(Acted(actor.id, action))
        if draft.units[draft.active].last_move != actor.last_move:
            draft.varied = actor.id
        if command:
            target_id = target_of(action)
            rules.perform(draft, actor, command, None if target_id is None else draft[target_id], roll)
    if draft.waiting or draft.urgent:
        answer(draft)
    draft.agent = None


def close_turn(draft: Draft) -> None:
    # An action that ends the battle is followed by no drain, so a poisoned winner stays the winner.
    if draft.fell and _ends(draft):
        return
    actor = draft.units[draft.active]
    if actor.statuses or _TURN_END in actor.form.kit.clauses:
        notice(draft, (_TURN_END, actor, None))
        if draft.waiting:
            answer(draft)
        for status, turns in draft[actor.id].statuses.items():
            draft.emit(
                StatusTicked(actor.id, status, turns - 1) if turns > 1 else StatusEnded(actor.id, status)
            )
        if draft.fell and _ends(draft):
            return
        actor = draft.units[draft.active]
    for move, turns in actor.cooldowns.items():
        draft.emit(Cooling(actor.id, move, turns - 1))
    if actor.chain > BASE_CHAIN or actor.staggered:
        chain.settle(draft, actor)
        if draft.waiting:
            answer(draft)
            if draft.fell and _ends(draft):
                return
    _pass_turn(draft, draft.turn + 1)
    _begin_turn(draft)


def _pass_turn(draft: Draft, turn: int) -> None:
    units = draft.units
    place = (draft.active + 1) % len(units)
    while not units[place].hp:
        place = (place + 1) % len(units)
    draft.emit(TurnPassed(units[place].id, turn, draft.round + (place <= draft.active)))


def _begin_turn(draft: Draft) -> None:
    """Whoever falls as their turn starts loses it, so the state never waits on the fallen."""
    actor = draft.units[draft.active]
    if actor.hp and not clauses_of(actor, _TURN_START):
        return
    started = set()
    while True:
        # Summons can replace the fallen for ever; a turn starts only for those who were there.
        if actor.hp and actor.id not in started and actor.id in draft.before.places:
            started.add(actor.id)
            notice(draft, (_TURN_START, actor, None))
            if draft.waiting:
                answer(draft)
                if draft.fell and _ends(draft):
                    return
        if draft.units[draft.active].hp:
            return
        _pass_turn(draft, draft.turn)
        actor = draft.units[draft.active]


def spend_time(draft: Draft, ms: int, side: Side) -> None:
    setup = draft.before.setup
    heroes, enemies = draft.clock
    runs_out = setup.clock and heroes + enemies + ms >= CLOCK_MS
    if runs_out:
        ms = CLOCK_MS - heroes - enemies
    heroes, enemies = (heroes + ms, enemies) if side is _HEROES else (heroes, enemies + ms)
    draft.emit(TimePassed((heroes, enemies)))
    if runs_out and not draft.outcome:
        loser = Side.HEROES
        if setup.versus:
            loser = side if heroes == enemies else Side.HEROES if heroes > enemies else Side.ENEMIES
        draft.emit(Ended(Outcome(loser.other, Termination.CLOCK)))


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
