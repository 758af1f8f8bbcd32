"""Every way that the coming turns can go, with the heroes standing by and the foes keeping their intents."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction

from game.engine.choices import Action, Reel
from game.engine.events import Damaged, Event, Triggered
from game.engine.forecast import Trial, chances_of, try_roll
from game.engine.legality import intent
from game.engine.state import State
from game.engine.thinking import Thinking

_PASS = Reel()  # it does nothing, and ends the turn
# What happens, with the amounts left out.
_Story = tuple[Hashable, ...]


class Node:
    """A foe's turn, or one in which a trait fires, and all that can follow. With no branches, the end."""

    def __init__(self, state: State, *, passes: bool = False) -> None:
        self.state, self.passes = state, passes
        self.branches: list[tuple[Fraction, Trial, Node]] = []
        self.stories: dict[_Story, Fraction] = {(): Fraction(1)}


class Tree:
    """Four foes' dice can fall 65,536 ways. A higher roll only ever hits harder, though, so when two rolls
    give the same stories at the same odds, those between them do too, with amounts between theirs.

    It grows while it `goes_on`, which is asked with the foes who have yet to carry out their intents.
    """

    def __init__(self, root: State, goes_on: Callable[[State, frozenset[str]], bool]) -> None:
        self._root, self._goes_on = root, goes_on
        self._known: dict[Hashable, Node] = {}
        self.nodes: list[Node] = []  # each after all that follow it, so the first turn is the last
        self.blind = False  # whether a foe with no intent had a turn, which it was made to pass

    def grow(self, first: Action | None = None) -> Thinking[Node]:
        """`first` is what the actor does, if not what it is bound to."""
        state = self._root
        waiting = frozenset(unit.id for unit in state.upcoming() if intent(state, unit))
        if first:
            return (yield from self._turn(state, first, waiting, ()))
        return (yield from self._next(state, waiting, ()))[1]

    def _next(self, state: State, waiting: frozenset[str], past: _Story) -> Thinking[tuple[_Story, Node]]:
        """The story up to the next turn that matters, and that turn."""
        story: _Story = ()
        while not state.outcome and self._goes_on(state, waiting):
            actor = state.actor
            action = intent(state, actor) if actor.hp and actor.id in waiting else None
            self.blind |= actor.side is not self._root.actor.side and not intent(state, actor)
            passed = None if action else try_roll(state, _PASS, state.rules.die[-1])
            if passed is None or any(type(event) is Triggered for event in passed.events):
                key = past + story, *[(unit.hp, unit.mp, unit.chain, unit.rage) for unit in state.units]
                if key not in self._known:
                    self._known[key] = yield from self._turn(state, action, waiting, past + story)
                return story, self._known[key]
            state, waiting, story = passed.after, waiting - {actor.id}, story + _story(passed.events)
        self.nodes.append(end := Node(state))
        return story, end

    def _turn(
        self, state: State, bound: Action | None, waiting: frozenset[str], past: _Story
    ) -> Thinking[Node]:
        actor, action = state.actor, bound or _PASS
        rolls = chances_of(state, action)
        tried: dict[int, tuple[Trial, _Story, Node]] = {}

        spans = [(0, len(rolls) - 1)]
        for low, high in spans:  # which grow meanwhile
            for face in {low, high} - tried.keys():
                trial = try_roll(state, action, rolls[face][0])
                story, left = _story(trial.events), waiting if trial.winds_up else waiting - {actor.id}
                passing, then = yield from self._next(trial.after, left, past + story)
                tried[face] = trial, story + passing, then
                yield
            futures = [(tried[face][1], tried[face][2].stories) for face in (low, high)]
            if futures[0] != futures[1] and high - low > 1:
                spans += (low, (low + high) // 2), ((low + high) // 2, high)
        node, faces = Node(state, passes=bound is None), sorted(tried)
        node.stories = defaultdict(Fraction)
        for face, following in zip(faces, [*faces[1:], len(rolls)], strict=True):
            chance = Fraction(sum(count for _, count in rolls[face:following]), len(state.rules.die))
            trial, story, after = tried[face]
            node.branches.append((chance, trial, after))
            for rest, odds in after.stories.items():
                node.stories[story + rest] += chance * odds
        self.nodes.append(node)
        return node


def comes_round(root: State, state: State) -> bool:
    """Whether the turn has come back to the actor of `root`, or has passed over where they fell."""
    return (state.round, state.active) >= (root.round + 1, state.places.get(root.actor.id, root.active))


def _story(events: Iterable[Event]) -> _Story:
    return tuple([(type(event), getattr(event, "unit", ""), _detail(event)) for event in events])


def _detail(event: Event) -> Hashable:
    if isinstance(event, Damaged):
        return tuple([why for why, _ in event.factors])  # a modifier may depend on a share of HP
    return getattr(event, "status", None) or getattr(event, "trait", None)
