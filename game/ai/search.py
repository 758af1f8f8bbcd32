"""Looking ahead over the dice, within a budget of nodes.

Every sensible action is played out for a round, then the better ones for a round more, and so on until the
budget is spent. Along a line, monsters keep to their intents and tactics, and everyone else takes what
looks best a step ahead; where nothing is announced, as in a duel, every reply is tried instead.
"""

from game.ai.evaluation import evaluate, haste_for
from game.ai.lookahead import as_actor, candidates, outcomes
from game.ai.policy import Policy, Thinking
from game.ai.tactics import Brute, Tactics
from game.engine import Action, Side, State, Unit, intent

NODES = 1700
_MOST_ROUNDS = 4
_NODES_PER_SLICE = 8
_FACES = 3  # of the die, for a hit that is sure to come; one that is only being considered gets the middle

Branches = list[tuple[float, State, float]]  # each outcome's chance, its state and how that evaluates


class _OutOfNodes(Exception):
    pass


class Search(Policy):
    def __init__(self, seed: int = 0, nodes: int = NODES, rounds: int = _MOST_ROUNDS) -> None:
        super().__init__(seed)
        self.nodes = nodes
        self.rounds = rounds

    def think(self, state: State, unit: Unit) -> Thinking[Action]:
        return (yield from self.rank(state, unit))[0]

    def rank(self, state: State, unit: Unit) -> Thinking[list[Action]]:
        """The unit's sensible actions, best first."""
        state = as_actor(state, unit)
        ranked = candidates(state)
        if len(ranked) == 1:
            return ranked
        lines = _Lines(state, self.seed, self.nodes)
        contenders = len(ranked)
        for rounds in range(self.rounds + 1):
            values: dict[Action, float] = {}
            try:
                for action in ranked[:contenders]:
                    values[action] = yield from lines.value(action, rounds)
            except _OutOfNodes:
                break
            finally:
                # The leaders went first, so even a pass that was cut short ranks them fairly.
                ranked[: len(values)] = sorted(values, key=lambda action: -values[action])
            # Looking further would only find ways to tidy up first, while the clock runs.
            if not rounds and _wins_outright(state, ranked[0]):
                break
            if rounds and state.rules.has_intents:
                contenders = max(2, contenders // 3)
        return ranked

    def value(self, state: State, action: Action, rounds: int = 1) -> Thinking[float]:
        """What a legal action is worth to the actor's side, that many rounds on. It has no budget."""
        return _Lines(state, self.seed, None).value(action, rounds)


class _Lines:
    """The lines of play from one state. Values are the heroes' until `value` turns them to the actor's."""

    def __init__(self, root: State, seed: int, nodes: int | None) -> None:
        self._root = root
        self._budget, self._haste = nodes, haste_for(root)
        self._nodes = self._paused_at = 0
        self._horizon = (0, 0)
        # Only a guess at the monsters: they draw their real tactics from a seed that this never sees.
        self._monsters = (Tactics if root.rules.has_difficulty else Brute)(seed)

    def value(self, action: Action, rounds: int) -> Thinking[float]:
        root = self._root
        self._horizon = (root.round + rounds, root.active)
        value = yield from self._follow((yield from self._try(root, action, _FACES)))
        return value if root.actor.side is Side.HEROES else -value

    def _try(self, state: State, action: Action, faces: int) -> Thinking[Branches]:
        if self._budget is not None and self._nodes >= self._budget:
            raise _OutOfNodes
        if self._nodes - self._paused_at >= _NODES_PER_SLICE:
            self._paused_at = self._nodes
            yield
        chances = [
            (chance, after, evaluate(after, self._haste)) for chance, after in outcomes(state, action, faces)
        ]
        self._nodes += len(chances)
        return chances

    def _follow(self, chances: Branches) -> Thinking[float]:
        """Their expected value. Only the most typical is played on, and what it gains stands for the rest."""
        value = _expected(chances)
        going_on = [each for each in chances if not each[1].outcome]
        if going_on:
            _, state, worth = going_on[0]
            if (state.round, state.active) < self._horizon:
                value += sum([each[0] for each in going_on]) * ((yield from self._play_on(state)) - worth)
        return value

    def _play_on(self, state: State) -> Thinking[float]:
        actor = state.actor
        best = max if actor.side is Side.HEROES else min
        action = intent(state, actor)
        if action is None and state.rules.has_intents and actor.side is not Side.HEROES:
            action = self._monsters.pick(state, actor)
        if action is not None:
            return (yield from self._follow((yield from self._try(state, action, _FACES))))
        tried = []
        for action in candidates(state):
            tried.append((yield from self._try(state, action, 1)))
        if state.rules.has_intents:
            return (yield from self._follow(best(tried, key=_expected)))
        values = []
        for chances in tried:
            values.append((yield from self._follow(chances)))
        return best(values)


def _wins_outright(state: State, action: Action) -> bool:
    ends = (after.outcome for _, after in outcomes(state, action, _FACES))
    return all(end is not None and end.winner is state.actor.side for end in ends)


def _expected(chances: Branches) -> float:
    return sum([chance * worth for chance, _, worth in chances])
