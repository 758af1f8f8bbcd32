"""What the enemies are about to do, found by running the rules forward in order.

Heroes let their turns pass, so their statuses wear as they would. Each foe then finds the guards, wards,
statuses and deaths that came before it, on every way that the dice can fall.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from game.engine.choices import Action, Reel
from game.engine.events import Damaged, Event, Triggered
from game.engine.forecast import (
    Forecast,
    Range,
    Trial,
    chances_of,
    forecast,
    over_the_die,
    summary,
    try_roll,
    wound_up,
    wounds,
)
from game.engine.legality import actions, intent
from game.engine.state import State, Unit
from game.engine.thinking import Thinking, finish

_NOTHING = (0, 0)
_PASS = Reel()  # it does nothing, and ends the turn


class Outlook(Struct, frozen=True):
    threats: dict[str, Forecast]  # by foe, in turn order
    # By victim, all the damage of the coming round, and the same with the wind-ups that land in the next.
    incoming: dict[str, Range]
    eventual: dict[str, Range]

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
        return Outlook({}, {}, {})
    if not state.rules.has_intents:
        return _hardest_hits(state)
    bound = {unit.id: action for unit in state.upcoming() if (action := intent(state, unit))}
    tree = _Tree(state)
    root = (yield from tree.grow(state, frozenset(bound), ()))[1]
    turns = _turns_by_unit(root)
    threats = {}
    for key, action in bound.items():
        if key in turns:
            threats[key] = yield from _threat(state, turns[key])
        else:  # the battle ends before its turn, so it shows what it would do as things stand
            threats[key] = forecast(state, action, state[key])
        yield
    return Outlook(threats, root.incoming, root.eventual)


def _hardest_hits(state: State) -> Outlook:
    def weight(candidate: Forecast) -> int:
        return sum(sum(impact.damage or ()) for impact in candidate.impacts)

    threats = {
        unit.id: max((forecast(state, action, unit) for action in actions(state, unit)), key=weight)
        for unit in state.upcoming()
    }
    impacts = [impact for coming in threats.values() for impact in coming.impacts]
    incoming = {impact.before.id: impact.damage for impact in impacts if impact.damage}
    return Outlook(threats, incoming, incoming)


# What happens, with the amounts left out.
_Story = tuple[Hashable, ...]


class _Node:
    """A foe's turn, or one in which a trait fires, and all that can follow. With no branches, the end."""

    def __init__(self, *, passes: bool = False) -> None:
        self.passes = passes
        self.branches: list[tuple[Fraction, Trial, _Node]] = []
        self.stories: dict[_Story, Fraction] = {(): Fraction(1)}
        self.incoming: dict[str, Range] = {}
        self.eventual: dict[str, Range] = {}


class _Tree:
    """Four foes' dice can fall 65,536 ways. A higher roll only ever hits harder, though, so when two rolls
    give the same stories at the same odds, those between them do too, with amounts between theirs."""

    def __init__(self, root: State) -> None:
        self._root = root
        self._nodes: dict[Hashable, _Node] = {}

    def grow(self, state: State, waiting: frozenset[str], past: _Story) -> Thinking[tuple[_Story, _Node]]:
        """The story up to the next turn that matters while a foe is `waiting`, and that turn."""
        story: _Story = ()
        while not state.outcome and any(state[key].hp for key in waiting):
            actor = state.actor
            action = intent(state, actor) if actor.hp and actor.id in waiting else None
            passed = None if action else try_roll(state, _PASS, state.rules.die[-1])
            if passed is None or any(type(event) is Triggered for event in passed.events):
                key = past + story, *[(unit.hp, unit.mp, unit.chain, unit.rage) for unit in state.units]
                if key not in self._nodes:
                    self._nodes[key] = yield from self._turn(state, action, waiting, past + story)
                return story, self._nodes[key]
            state, waiting, story = passed.after, waiting - {actor.id}, story + _story(passed.events)
        return story, _Node()

    def _turn(
        self, state: State, bound: Action | None, waiting: frozenset[str], past: _Story
    ) -> Thinking[_Node]:
        actor, action, root = state.actor, bound or _PASS, self._root
        rolls = chances_of(state, action)
        tried: dict[int, tuple[Trial, _Story, _Node]] = {}

        spans = [(0, len(rolls) - 1)]
        for low, high in spans:  # which grow meanwhile
            for face in {low, high} - tried.keys():
                trial = try_roll(state, action, rolls[face][0])
                story, left = _story(trial.events), waiting if trial.winds_up else waiting - {actor.id}
                passing, then = yield from self.grow(trial.after, left, past + story)
                tried[face] = trial, story + passing, then
                yield
            futures = [(tried[face][1], tried[face][2].stories) for face in (low, high)]
            if futures[0] != futures[1] and high - low > 1:
                spans += (low, (low + high) // 2), ((low + high) // 2, high)
        node, faces = _Node(passes=bound is None), sorted(tried)
        node.stories = defaultdict(Fraction)
        for face, following in zip(faces, [*faces[1:], len(rolls)], strict=True):
            chance = Fraction(sum(count for _, count in rolls[face:following]), len(state.rules.die))
            trial, story, after = tried[face]
            node.branches.append((chance, trial, after))
            for rest, odds in after.stories.items():
                node.stories[story + rest] += chance * odds
        late = (state.round, state.active) >= (root.round + 1, root.active)
        node.eventual = _totals((trial.events, after.eventual) for _, trial, after in node.branches)
        node.incoming = _totals(
            (() if late else trial.events, after.incoming) for _, trial, after in node.branches
        )
        return node


def _story(events: Iterable[Event]) -> _Story:
    return tuple([(type(event), getattr(event, "unit", ""), _detail(event)) for event in events])


def _detail(event: Event) -> Hashable:
    if isinstance(event, Damaged):
        return tuple([why for why, _ in event.factors])  # a modifier may depend on a share of HP
    return getattr(event, "status", None) or getattr(event, "trait", None)


def _totals(branches: Iterable[tuple[Iterable[Event], dict[str, Range]]]) -> dict[str, Range]:
    """The least and the most that each unit takes, given each branch's events and what follows them."""
    sums = []
    for events, later in branches:
        taken = dict(later)
        for event in events:
            if wounds(event):
                least, most = taken.get(event.unit, _NOTHING)
                taken[event.unit] = least + event.amount, most + event.amount
        sums.append(taken)
    return {
        key: (
            min(each.get(key, _NOTHING)[0] for each in sums),
            max(each.get(key, _NOTHING)[1] for each in sums),
        )
        for key in dict.fromkeys(key for each in sums for key in each)
    }


def _turns_by_unit(root: _Node) -> dict[str, list[tuple[Fraction, Trial]]]:
    """Each foe's turns in the tree, with the chance of each."""
    turns = defaultdict(list)
    level = {root: Fraction(1)}
    while level:
        below: dict[_Node, Fraction] = defaultdict(Fraction)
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
    landing = landing or list(over_the_die(wound_up(likeliest.before), likeliest.action))  # it never does
    landing.sort(key=lambda turn: turn[1].action != likeliest.action)
    yield
    trials = over_the_die(likeliest.before, likeliest.action)
    yield
    whole = summary(trials, landing)
    # Someone who has yet to be summoned has no place to show it.
    return replace(whole, impacts=tuple(each for each in whole.impacts if each.before.id in root.places))
