"""What Defend is worth: the round up to the actor's next turn, run forward with it and without."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.choices import Action, Defend, Reel
from game.engine.events import Damaged, GuardRaised, Healed
from game.engine.forecast import Forecast, Part, Range, Trial, firings, part_of, widest
from game.engine.futures import Node, Tree, comes_round
from game.engine.legality import intent
from game.engine.outlook import Drift, drifts, foresee
from game.engine.state import State
from game.engine.terms import Source, Status
from game.engine.thinking import Thinking, finish
from game.engine.turns import play

_Parts = dict[tuple[str, str], Part]  # by bearer and trait
# These act at the end of their bearer's turn with no event that names them.
_QUIET: dict[str, type[Damaged | Healed]] = {Status.BIO: Damaged, Status.REGEN: Healed}


class Guarding(NamedTuple):
    """At the actor's next turn, if no ally acts. Where nothing is announced, after the hardest hit."""

    bare: dict[str, Range]  # each unit's HP, if the actor lets the turn pass
    braced: dict[str, Range]  # and if they defend
    parts: tuple[Part, ...]  # of the actor's traits, and of any others that fire only if they defend
    chains: dict[str, Drift]  # if they defend
    blind: bool = False  # a foe that has announced nothing acts meanwhile, and is not counted


def raises_guard(state: State, expected: Forecast) -> bool:
    """Whether it is a Defend that guards, by someone who is free to choose."""
    guards = GuardRaised(state.actor.id) in expected.outcomes[0][1]
    return isinstance(expected.action, Defend) and guards and not intent(state, state.actor)


def guarding(state: State) -> Guarding:
    return finish(weigh_guard(state))


def weigh_guard(state: State) -> Thinking[Guarding]:
    """The same, pausing after each turn that it tries."""
    if not state.rules.has_intents:
        bare = yield from _after_hardest_hit(state, state)
        braced = yield from _after_hardest_hit(state, play(state, Defend(), state.rules.die[-1])[0])
        return Guarding(bare, braced, (), {})
    (idle, anyway), (tree, parts) = (yield from _round(state, Reel())), (yield from _round(state, Defend()))
    return Guarding(
        _health(state, idle),
        _health(state, tree),
        tuple(part for key, part in parts.items() if key[0] == state.actor.id or key not in anyway),
        drifts(state, tree),
        idle.blind or tree.blind,
    )


def _after_hardest_hit(root: State, state: State) -> Thinking[dict[str, Range]]:
    hp = state[root.actor.id].hp
    least, most = (yield from foresee(state)).incoming.get(root.actor.id, (0, 0))
    return {root.actor.id: (max(0, hp - most), max(0, hp - least))}


def _round(root: State, first: Action) -> Thinking[tuple[Tree, _Parts]]:
    tree = Tree(root, lambda state, _waiting: not comes_round(root, state))
    start = yield from tree.grow(first)
    parts: dict[Node, _Parts] = {}
    for node in tree.nodes:
        ways = [(chance, _followed(_fired(trial), parts[after])) for chance, trial, after in node.branches]
        keys = dict.fromkeys(key for _, way in ways for key in way)
        parts[node] = {key: _either([(odds, way[key]) for odds, way in ways if key in way]) for key in keys}
        yield
    return tree, parts[start]


def _health(root: State, tree: Tree) -> dict[str, Range]:
    ends = [node.state for node in tree.nodes if not node.branches]
    # A newcomer may have taken the place of one who fell.
    left = {key: [end[key].hp if key in end.places else 0 for end in ends] for key in root.places}
    return {key: (min(each), max(each)) for key, each in left.items()}


def _fired(trial: Trial) -> _Parts:
    fired, actor = firings(trial.events), trial.before.actor
    for status, kind in _QUIET.items():
        own = (event for event in trial.events if isinstance(event, kind) and event.unit == actor.id)
        if status in actor.statuses and (tolls := [each for each in own if each.source is Source.STATUS]):
            fired[actor.id, status] = [*tolls]
    return {key: part_of(*key, [(Fraction(1), trial, events)]) for key, events in fired.items()}


def _followed(now: _Parts, later: _Parts) -> _Parts:
    """What surely fires in one turn, and then what may in the rest."""
    both = now | later
    for key in now.keys() & later.keys():
        first, then = now[key], later[key]
        sure = then.chance == 1
        both[key] = replace(
            first,
            damage=_added(first.damage, then.damage, sure),
            healing=_added(first.healing, then.healing, sure),
            others=first.others + (then.others if sure else ()),
        )
    return both


def _added(first: dict[str, Range], then: dict[str, Range], sure: bool) -> dict[str, Range]:
    sums = dict(first)
    for key, (least, most) in then.items():
        low, high = first.get(key, (0, 0))
        sums[key] = low + least * sure, high + most
    return sums


def _either(ways: Sequence[tuple[Fraction, Part]]) -> Part:
    """Over the rolls on which it fires. Of its other effects, it keeps those that it has on all of them."""
    parts = [part for _, part in ways]
    return replace(
        parts[0],
        chance=sum((chance * part.chance for chance, part in ways), Fraction(0)),
        damage=widest([part.damage for part in parts]),
        healing=widest([part.healing for part in parts]),
        others=tuple(event for event in parts[0].others if all(event in part.others for part in parts)),
    )
