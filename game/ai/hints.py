"""What `search` would do now, and the plainest thing to be said for it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from game.ai.policy import Thinking
from game.ai.search import Search
from game.engine import Action, Defend, Forecast, Impact, State, actions, forecast, play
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
    # Later ones, placed by `_ORDER`: the values of the rest are released.
    OUT_OF_REACH = auto()
    SETS_OFF = auto()
    LEAVES_IT = auto()


_AHEAD_OF = {
    Reason.OUT_OF_REACH: Reason.SOFTENS_BLOW,
    Reason.SETS_OFF: Reason.BUILDS_CHAIN,
    Reason.LEAVES_IT: Reason.HEALS,
}
_ORDER = {reason: _AHEAD_OF.get(reason, reason).value - (reason in _AHEAD_OF) / 2 for reason in Reason}
_TIME_TO_SPARE = 1.5  # times what winning would take at the pace so far


class Hint(Struct, frozen=True):
    action: Action
    reason: Reason
    unit: str  # whom the reason is about


def hint(state: State) -> Thinking[Hint]:
    """For the actor of a battle that is not over."""
    ranked = yield from Search().rank(state, state.actor)
    yield
    return explain(state, advised(state, ranked))


def advised(state: State, ranked: Sequence[Action]) -> Action:
    """The first of a search's actions, unless that only passes time and there is none to spare."""
    idle = (Reason.WAITS, Reason.LEAVES_IT, Reason.HEALS)
    if (
        isinstance(ranked[0], Defend)
        and state.remaining_ms is not None
        and explain(state, ranked[0]).reason in idle
    ):
        blows = {action: dealt for action in ranked if (dealt := damage_of(state, action))}
        foes_hp = sum(unit.hp for unit in state.side(state.actor.side.other))
        own = sum(unit.side is state.actor.side for unit in state.upcoming())
        turn_ms = state.elapsed_ms / max(1, state.turn) * len(state.upcoming()) / own
        if blows and (foes_hp / max(blows.values()) + 1) * turn_ms * _TIME_TO_SPARE > state.remaining_ms:
            return next(iter(blows))
    return ranked[0]


def explain(state: State, action: Action) -> Hint:
    """The most telling thing that a legal action does."""
    return merits(state, action)[0]


def merits(state: State, action: Action) -> list[Hint]:
    """All that can truly be said for it, the most telling first."""
    found = sorted(_reasons(state, forecast(state, action)), key=lambda pair: _ORDER[pair[0]])
    return [Hint(action, reason, unit) for reason, unit in found]


def damage_of(state: State, action: Action) -> int:
    """To foes, on average."""
    impacts = [each for each in forecast(state, action).impacts if each.before.side is not state.actor.side]
    return round(sum(each.lands * sum(each.damage) / 2 for each in impacts if each.damage))


def reply_to(state: State, action: Action) -> int:
    """The most damage that the actor could then take before acting again."""
    after = play(state, action, state.rules.die[0])[0]
    return outlook(after).incoming.get(state.actor.id, (0, 0))[1]


def _reasons(state: State, expected: Forecast) -> Iterator[tuple[Reason, str]]:
    actor = expected.actor
    yield Reason.WAITS, actor.id
    if expected.wins == 1:
        yield Reason.WINS, actor.id
    foes = {unit.id for unit in state.upcoming() if unit.side is not actor.side}
    if len(foes) > 1 and foes <= {impact.before.id for impact in expected.impacts if impact.direct}:
        yield Reason.HITS_ALL, actor.id
    if any(
        part.bearer.side is actor.side and not part.trait.turns and part.damage for part in expected.parts
    ):
        yield Reason.SETS_OFF, actor.id
    for impact in expected.impacts:
        found = _for_friend(impact) if impact.before.side is actor.side else _against_foe(impact)
        yield from (
            (reason, impact.before.id)
            for reason in found
            if reason is not Reason.ATTUNES or _softens(state, expected.action)
        )
    if isinstance(expected.action, Defend):
        yield from _for_defending(state, expected)


def _softens(state: State, action: Action) -> bool:
    """Whether some other attack would leave the actor open to a harder reply."""
    others = (each for each in actions(state) if not isinstance(each, Defend) and each != action)
    own = reply_to(state, action)
    return any(own < reply_to(state, each) for each in others)


def _for_defending(state: State, expected: Forecast) -> Iterator[tuple[Reason, str]]:
    actor, coming = state.actor, outlook(state)
    after = next((impact.after[0] for impact in expected.impacts if impact.before.id == actor.id), actor)
    blows = [
        (damage, each.actor.id)
        for each, damage in coming.blows_on(actor.id)
        if each.actor.side is not actor.side
    ]
    if blows and after.guard and not actor.guard:
        yield Reason.SOFTENS_BLOW, max(blows)[1]
    if blows and actor.hp <= coming.incoming.get(actor.id, (0, 0))[1] < after.hp:
        yield Reason.OUT_OF_REACH, max(blows)[1]
    following = state.upcoming()[1]
    if following.side is actor.side and any(
        forecast(state, each, following).wins for each in actions(state, following)
    ):
        yield Reason.LEAVES_IT, following.id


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
