"""Policies by name, and the computer's side at each difficulty."""

from game.ai.difficulty import Difficulty
from game.ai.evaluation import evaluate
from game.ai.habit import Habit
from game.ai.lookahead import as_actor, outcomes
from game.ai.policy import Policy, Reflex, Thinking
from game.ai.search import Search
from game.ai.simple import Basic, Greedy, Random
from game.ai.tactics import Brute, Tactics, draw_tactic
from game.engine import Action, Side, State, Unit
from game.engine.dice import mix
from game.engine.forecast import wound_up
from game.engine.rules.base import RuleSet

POLICIES: dict[str, type[Policy]] = {
    "random": Random,
    "basic": Basic,
    "habit": Habit,
    "greedy": Greedy,
    "search": Search,
    "tactics": Tactics,
}


def make_policy(name: str, seed: int = 0) -> Policy:
    if name not in POLICIES:
        raise ValueError(f"unknown policy {name!r}; there are {', '.join(POLICIES)}")
    return POLICIES[name](seed)


def opponent(difficulty: Difficulty, rules: RuleSet, seed: int = 0) -> Policy:
    """Who plays the enemies."""
    if not rules.has_difficulty:
        return Brute(seed)
    if rules.has_intents:
        monsters: dict[Difficulty, Policy] = {
            Difficulty.EASY: _Lapsing(Tactics(seed), Brute(seed), 45, seed),
            Difficulty.NORMAL: Tactics(seed),
            Difficulty.HARD: _Cunning(seed),
        }
        return monsters[difficulty]
    duellists: dict[Difficulty, Policy] = {
        Difficulty.EASY: _Lapsing(Greedy(seed), Random(seed), 40, seed),
        Difficulty.NORMAL: _Lapsing(Search(seed, rounds=1), Greedy(seed), 50, seed),
        Difficulty.HARD: Search(seed),
    }
    return duellists[difficulty]


class _Lapsing(Policy):
    """Plays one way, but on some percent of its turns a worse one."""

    def __init__(self, usual: Policy, lapse: Policy, percent: int, seed: int) -> None:
        super().__init__(mix(seed, 1))
        self._usual, self._lapse, self._percent = usual, lapse, percent

    def think(self, state: State, unit: Unit) -> Action | Thinking[Action]:
        lapses = self.luck(state, unit) % 100 < self._percent
        return (self._lapse if lapses else self._usual).think(state, unit)


class _Cunning(Reflex):
    """Stays in character, but weighs two of its tactics, and each target that they leave open."""

    def pick(self, state: State, unit: Unit) -> Action:
        luck = self.luck(state, unit)
        choices = dict.fromkeys([*draw_tactic(state, unit, luck), *draw_tactic(state, unit, luck >> 32)])
        # A wind-up is judged by the blow that ends it.
        trial = wound_up(as_actor(state, unit))
        sign = 1 if unit.side is Side.HEROES else -1
        return max(choices, key=lambda action: sign * evaluate(outcomes(trial, action, 1)[0][1]))
