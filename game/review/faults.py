"""What is certainly wrong with a move, beside another. Each is read off the forecast, so each is a fact."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from game import engine
from game.ai.hints import reply_to
from game.engine import Action, Defend, Forecast, Impact, State, Use
from game.engine.outlook import outlook
from game.engine.terms import Block, Why


class Flaw(Enum):
    """From the gravest down."""

    MISSED_WIN = auto()
    LEFT_TO_FALL = auto()
    HIT_AN_ALLY = auto()
    HEALED_A_FOE = auto()
    MISSED_KILL = auto()
    ALREADY_ON_GUARD = auto()
    IMMUNE = auto()
    WASTED = auto()
    RESISTED = auto()


class Fault(Struct, frozen=True):
    flaw: Flaw
    unit: str  # whom it is about


def faults_of(state: State, played: Action, better: Action) -> tuple[Fault, ...]:
    ours, other = engine.forecast(state, played), engine.forecast(state, better)
    found = [*_alone(state, ours), *_beside(state, ours, other)]
    return tuple(sorted(dict.fromkeys(found), key=lambda fault: fault.flaw.value))


def doomed(state: State, action: Action) -> dict[str, bool]:
    """The actor's friends whom announced blows could then fell, each with whether they surely would."""
    side, odds = state.actor.side, dict[str, list[bool]]()
    faces = {state.rules.die[0], state.rules.die[-1]}
    for roll in sorted(faces):
        for threat in outlook(engine.play(state, action, roll)[0]).threats.values():
            for impact in () if threat.delayed or threat.actor.side is side else threat.impacts:
                if impact.knocks_out and impact.before.side is side:
                    odds.setdefault(impact.before.id, []).append(impact.knocks_out == 1)
    return {key: sum(sure) >= len(faces) for key, sure in odds.items()}


def _alone(state: State, played: Forecast) -> Iterator[Fault]:
    actor = state.actor
    if isinstance(played.action, Defend) and actor.guard and not played.parts:
        yield Fault(Flaw.ALREADY_ON_GUARD, actor.id)
    if isinstance(played.action, Use) and not played.parts and all(map(_unchanged, played.impacts)):
        yield Fault(Flaw.WASTED, actor.id)
    for impact in played.impacts:
        unit = impact.before
        if unit.side is actor.side:
            hurt = impact.direct and impact.direct[1] and unit.id == engine.target_of(played.action)
            if hurt and all(after.mp <= unit.mp for after in impact.after):  # some scrolls trade HP for MP
                yield Fault(Flaw.HIT_AN_ALLY, unit.id)
        elif impact.blocked_by is Block.IMMUNITY and not impact.damage:
            yield Fault(Flaw.IMMUNE, unit.id)
        elif impact.healing and not impact.damage and unit.id == engine.target_of(played.action):
            yield Fault(Flaw.HEALED_A_FOE, unit.id)


def _beside(state: State, played: Forecast, better: Forecast) -> Iterator[Fault]:
    side = state.actor.side
    if better.wins == 1 > played.wins:
        yield Fault(Flaw.MISSED_WIN, state.actor.id)
        return
    if state.rules.has_intents and (
        falling := [key for key, sure in doomed(state, played.action).items() if sure]
    ):
        anyway = doomed(state, better.action)
        yield from (Fault(Flaw.LEFT_TO_FALL, key) for key in falling if key not in anyway)
    struck = {each.before.id: each for each in played.impacts if each.damage and each.before.side is not side}
    for impact in (each for each in better.impacts if each.before.side is not side):
        instead = struck.get(impact.before.id)
        if impact.knocks_out == 1 and not struck:
            yield Fault(Flaw.MISSED_KILL, impact.before.id)
        if instead and _element(instead) < 100 <= _element(impact) and _no_safer(state, played, better):
            yield Fault(Flaw.RESISTED, impact.before.id)


def _unchanged(impact: Impact) -> bool:
    """In all that an item can change."""
    units = (impact.before, *impact.after)
    looks = [
        (each.hp, each.mp, each.max_hp, each.max_mp, each.speed, each.resistance, each.statuses)
        for each in units
    ]
    return all(look == looks[0] for look in looks)


def _element(impact: Impact) -> int:
    return dict(impact.factors).get(Why.ELEMENT, 100)


def _no_safer(state: State, played: Forecast, better: Forecast) -> bool:
    """In a duel, a resisted element may be chosen for the weakness that it leaves."""
    return state.rules.has_intents or reply_to(state, played.action) >= reply_to(state, better.action)
