"""What the enemies are about to do, found by running the rules forward in order.

Heroes let their turns pass, so their statuses wear as they would. Each foe then finds the guards, wards,
statuses and deaths that came before it, on every way that the dice can fall.
"""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.events import Event
from game.engine.forecast import (
    Forecast,
    Range,
    Trial,
    forecasting,
    over_the_die,
    summary,
    widest,
    wound_up,
    wounds,
)
from game.engine.futures import Node, Tree, comes_round
from game.engine.legality import actions, intent
from game.engine.state import State, Unit
from game.engine.thinking import Thinking, finish


class Drift(NamedTuple):
    """A foe's chain now, and once its next turn is over."""

    now: int
    then: Range


class Outlook(Struct, frozen=True):
    threats: dict[str, Forecast]  # by foe, in turn order
    incoming: dict[str, Range]  # by victim, all the damage of the coming round
    chains: dict[str, Drift] = {}  # of the foes whose chain may move

    def blows_on(self, unit_id: str) -> list[tuple[Forecast, Range]]:
        return [
            (coming, impact.damage)
            for coming in self.threats.values()
            for impact in coming.impacts
            if impact.before.id == unit_id and impact.damage
        ]


def threat(state: State, unit: Unit) -> Forecast | None:
    """What the unit will do on its turn or, where nothing is announced, the hardest hit it could land."""
    return outlook(state).threats.get(unit.id)


def outlook(state: State) -> Outlook:
    return finish(foresee(state))


def foresee(state: State) -> Thinking[Outlook]:
    """The same, pausing after each turn that it tries. A crowd near a death can take longer than a frame."""
    if state.outcome:
        return Outlook({}, {})
    if not state.rules.has_intents:
        return (yield from _hardest_hits(state))
    bound = {unit.id: action for unit in state.upcoming() if (action := intent(state, unit))}
    tree = Tree(state, lambda then, waiting: any(then[key].hp for key in waiting))
    root = yield from tree.grow()
    turns = _turns_by_unit(root)
    threats = {}
    for key, action in bound.items():
        if key in turns:
            threats[key] = yield from _threat(state, turns[key])
        else:  # the battle ends before its turn, so it shows what it would do as things stand
            threats[key] = yield from forecasting(state, action, state[key])
        yield
    return Outlook(threats, _incoming(state, tree)[root], drifts(state, tree))


def _hardest_hits(state: State) -> Thinking[Outlook]:
    def weight(candidate: Forecast) -> int:
        return sum(sum(impact.damage or ()) for impact in candidate.impacts)

    threats = {}
    for unit in state.upcoming():
        candidates = []
        for action in actions(state, unit):
            candidates.append((yield from forecasting(state, action, unit)))
        threats[unit.id] = max(candidates, key=weight)
    impacts = [impact for coming in threats.values() for impact in coming.impacts]
    incoming = {impact.before.id: impact.damage for impact in impacts if impact.damage}
    return Outlook(threats, incoming)


def drifts(root: State, tree: Tree) -> dict[str, Drift]:
    """It leaves out a foe that is staggered now, and the ways in which one falls."""
    chains = defaultdict(set)
    for node in tree.nodes:
        if node.branches and not node.passes and not comes_round(root, node.state):
            key = node.state.actor.id
            for _, trial, _ in node.branches:
                if key in trial.after.places and trial.after[key].hp:
                    chains[key].add(trial.after[key].chain)
    return {
        key: Drift(root[key].chain, (min(each), max(each)))
        for key, each in chains.items()
        if each != {root[key].chain} and not root[key].staggered
    }


def _incoming(root: State, tree: Tree) -> dict[Node, dict[str, Range]]:
    """From each turn to the end of the round, the least and the most that each unit takes."""
    totals: dict[Node, dict[str, Range]] = {}
    for node in tree.nodes:
        branches = [] if comes_round(root, node.state) else node.branches
        totals[node] = widest([_with_wounds(trial.events, totals[after]) for _, trial, after in branches])
    return totals


def _with_wounds(events: Iterable[Event], later: dict[str, Range]) -> dict[str, Range]:
    taken = dict(later)
    for event in filter(wounds, events):
        least, most = taken.get(event.unit, (0, 0))
        taken[event.unit] = least + event.amount, most + event.amount
    return taken


def _turns_by_unit(root: Node) -> dict[str, list[tuple[Fraction, Trial]]]:
    """Each foe's turns in the tree, with the chance of each."""
    turns = defaultdict(list)
    level = {root: Fraction(1)}
    while level:
        below: dict[Node, Fraction] = defaultdict(Fraction)
        for node, reached in level.items():
            for chance, trial, after in node.branches:
                if not node.passes:
                    turns[trial.before.actor.id].append((reached * chance, trial))
                below[after] += reached * chance
        level = below
    return turns


def _threat(root: State, turns: list[tuple[Fraction, Trial]]) -> Thinking[Forecast]:
    """Its action and `outcomes` are those of the likeliest case; its impacts cover them all."""
    opening = [turn for turn in turns if turn[1].winds_up] or turns
    likeliest = max(opening, key=lambda turn: turn[0])[1]
    landing = [turn for turn in turns if not turn[1].winds_up]
    if not landing:  # it never does
        landing = list((yield from over_the_die(wound_up(likeliest.before), likeliest.action)))
    landing.sort(key=lambda turn: turn[1].action != likeliest.action)
    trials = yield from over_the_die(likeliest.before, likeliest.action)
    whole = summary(trials, landing)
    # Someone who has yet to be summoned has no place to show it.
    return replace(whole, impacts=tuple(each for each in whole.impacts if each.before.id in root.places))
