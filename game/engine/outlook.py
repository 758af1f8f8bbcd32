"""What the enemies are about to do, found by running the rules forward in order.

Heroes let their turns pass, so their statuses wear as they would. Each foe then finds the guards, wards,
statuses and deaths that came before it, on every way that the dice can fall.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from fractions import Fraction

from msgspec import Struct

from game.engine.draft import Draft
from game.engine.events import Damaged, Event
from game.engine.forecast import Forecast, Range, Trial, forecast, over_the_die, summary, try_roll
from game.engine.legality import actions, intent
from game.engine.state import State, Unit
from game.engine.terms import Source
from game.engine.turns import close_turn

_NOTHING = (0, 0)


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
    if state.outcome:
        return Outlook({}, {}, {})
    if not state.rules.has_intents:
        return _hardest_hits(state)
    bound = {unit.id: action for unit in state.upcoming() if (action := intent(state, unit))}
    tree = _Tree(state)
    root = tree.grow(state, frozenset(bound), ())[1]
    turns = _turns_by_unit(root)
    threats = {
        # A foe whose turn cannot come, since the battle ends first, shows what it would do as things stand.
        key: _threat(turns[key]) if key in turns else forecast(state, action, state[key])
        for key, action in bound.items()
    }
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
    """A foe's turn, and all that can follow it. With no branches it is the end."""

    def __init__(self) -> None:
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

    def grow(self, state: State, waiting: frozenset[str], past: _Story) -> tuple[_Story, _Node]:
        """The story up to the next turn of a foe that is `waiting` to act, and that turn."""
        story: _Story = ()
        while not state.outcome and any(state[key].hp for key in waiting):
            actor = state.actor
            if actor.hp and actor.id in waiting and intent(state, actor):
                key = past + story, *[unit.hp for unit in state.units]
                if key not in self._nodes:
                    self._nodes[key] = self._turn(state, waiting, past + story)
                return story, self._nodes[key]
            draft = Draft(state)
            close_turn(draft)
            state, waiting, story = draft.state(), waiting - {actor.id}, story + _story(draft.events)
        return story, _Node()

    def _turn(self, state: State, waiting: frozenset[str], past: _Story) -> _Node:
        actor = state.actor
        action = intent(state, actor)
        assert action is not None
        rolls = state.rules.chances(state, actor, action)
        tried: dict[int, tuple[Trial, _Story, _Node]] = {}

        def future(face: int) -> object:
            if face not in tried:
                trial = try_roll(state, action, rolls[face][0])
                story, left = _story(trial.events), waiting if trial.winds_up else waiting - {actor.id}
                passing, following = self.grow(trial.after, left, past + story)
                tried[face] = trial, story + passing, following
            return tried[face][1], tried[face][2].stories

        def explore(low: int, high: int) -> None:
            if future(low) != future(high) and high - low > 1:
                explore(low, (low + high) // 2)
                explore((low + high) // 2, high)

        explore(0, len(rolls) - 1)
        node, faces = _Node(), sorted(tried)
        node.stories = defaultdict(Fraction)
        for face, following in zip(faces, [*faces[1:], len(rolls)], strict=True):
            chance = Fraction(sum(count for _, count in rolls[face:following]), len(state.rules.die))
            trial, story, after = tried[face]
            node.branches.append((chance, trial, after))
            for rest, odds in after.stories.items():
                node.stories[story + rest] += chance * odds
        late = actor.wound_up and not self._root[actor.id].wound_up
        node.eventual = _totals((trial.own, after.eventual) for _, trial, after in node.branches)
        node.incoming = _totals(
            (() if late else trial.own, after.incoming) for _, trial, after in node.branches
        )
        return node


def _story(events: Iterable[Event]) -> _Story:
    return tuple(
        [(type(event), getattr(event, "unit", ""), getattr(event, "status", "")) for event in events]
    )


def _totals(branches: Iterable[tuple[Iterable[Event], dict[str, Range]]]) -> dict[str, Range]:
    """The least and the most that each unit takes, given each branch's events and what follows them."""
    sums = []
    for events, later in branches:
        taken = dict(later)
        for event in events:
            if isinstance(event, Damaged) and event.source is Source.ACTION:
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
                turns[trial.before.actor.id].append((reached * chance, trial))
                below[after] += reached * chance
        level = below
    return turns


def _threat(turns: list[tuple[Fraction, Trial]]) -> Forecast:
    """Its action and `outcomes` are those of the likeliest case; its impacts cover them all."""
    opening = [turn for turn in turns if turn[1].winds_up] or turns
    likeliest = max(opening, key=lambda turn: turn[0])[1]
    landing = [turn for turn in turns if not turn[1].winds_up]
    if not landing:
        return forecast(likeliest.before, likeliest.action)
    landing.sort(key=lambda turn: turn[1].action != likeliest.action)
    return summary(over_the_die(likeliest.before, likeliest.action), landing)
