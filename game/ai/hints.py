"""What `search` would do now, and the plainest thing to be said for it."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from game.ai.policy import Thinking
from game.ai.search import Search
from game.engine import Action, Defend, Forecast, Impact, State, forecast
from game.engine.outlook import outlook
from game.engine.state import BASE_CHAIN
from game.engine.terms import Block, Why


class Reason(Enum):
    """From the most telling to the least."""

    WINS = auto()
    REVIVES = auto()
    KNOCKS_OUT = auto()
    INTERRUPTS = auto()
    STAGGERS = auto()
    SOFTENS_BLOW = auto()
    CURES = auto()
    PUNISHES = auto()
    HITS_ALL = auto()
    WEAKNESS = auto()
    BREAKS_WARD = auto()
    WEAKENS = auto()
    ATTUNES = auto()
    HOLDS_CHAIN = auto()
    BUILDS_CHAIN = auto()
    DAMAGES = auto()
    HEALS = auto()
    RESTORES_MP = auto()
    STRENGTHENS = auto()
    WAITS = auto()


class Hint(Struct, frozen=True):
    action: Action
    reason: Reason
    unit: str  # whom the reason is about


def hint(state: State) -> Thinking[Hint]:
    """For the actor of a battle that is not over."""
    action = yield from Search().think(state, state.actor)
    yield
    return explain(state, action)


def explain(state: State, action: Action) -> Hint:
    """The most telling thing that a legal action does."""
    reason, unit = min(_reasons(state, forecast(state, action)), key=lambda found: found[0].value)
    return Hint(action, reason, unit)


def _reasons(state: State, expected: Forecast) -> Iterator[tuple[Reason, str]]:
    actor = expected.actor
    yield Reason.WAITS, actor.id
    if expected.wins == 1:
        yield Reason.WINS, actor.id
    if sum(impact.direct is not None for impact in expected.impacts) > 1:
        yield Reason.HITS_ALL, actor.id
    for impact in expected.impacts:
        found = _for_friend(impact) if impact.before.side is actor.side else _against_foe(impact)
        yield from ((reason, impact.before.id) for reason in found)
    if isinstance(expected.action, Defend) and any(impact.after[0].guard for impact in expected.impacts):
        blows = [(damage, coming.actor.id) for coming, damage in outlook(state).blows_on(actor.id)]
        if blows:
            yield Reason.SOFTENS_BLOW, max(blows)[1]


def _against_foe(impact: Impact) -> Iterator[Reason]:
    before, after = impact.before, impact.after[0]
    factors = dict(impact.factors)
    checks = {
        Reason.KNOCKS_OUT: 2 * impact.knocks_out >= 1,
        Reason.INTERRUPTS: before.wound_up and after.staggered > before.staggered,
        Reason.STAGGERS: after.staggered > before.staggered,
        Reason.PUNISHES: before.staggered and impact.damage,
        Reason.WEAKNESS: factors.get(Why.ELEMENT, 100) > 100,
        Reason.BREAKS_WARD: impact.blocked_by is Block.WARD,
        Reason.WEAKENS: after.resistance < before.resistance or _gains_status(impact),
        Reason.HOLDS_CHAIN: after.held and not before.held and before.chain > BASE_CHAIN,
        Reason.BUILDS_CHAIN: after.chain > before.chain and not after.held,
        Reason.DAMAGES: after.hp < before.hp,
    }
    return (reason for reason, holds in checks.items() if holds)


def _for_friend(impact: Impact) -> Iterator[Reason]:
    before, after = impact.before, impact.after[0]
    checks = {
        Reason.REVIVES: after.alive and not before.alive,
        Reason.CURES: any(
            after.form.book.statuses[key].harmful for key in before.statuses.keys() - after.statuses.keys()
        ),
        Reason.ATTUNES: after.attuned and after.attuned is not before.attuned,
        Reason.HEALS: after.hp > before.hp,
        Reason.RESTORES_MP: after.mp > before.mp,
        Reason.STRENGTHENS: after.resistance > before.resistance or _gains_status(impact),
    }
    return (reason for reason, holds in checks.items() if holds)


def _gains_status(impact: Impact) -> bool:
    had = impact.before.statuses
    return any(turns > had.get(status, 0) for status, turns in impact.after[0].statuses.items())
