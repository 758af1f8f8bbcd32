"""Playing on from a position many times over, with dice and foes' draws that are not the battle's own."""

from game import engine
from game.ai import Difficulty, Policy, Thinking, make_policy, opponent
from game.ai.policy import Reflex
from game.engine import Action, Side, State, Unit
from game.engine.dice import mix
from game.engine.turn_loop import TurnLoop
from game.match.record import Record, Time, Turn
from game.review.steady import Steady

_MOST_TURNS = 150  # with the clock off, two sides that cannot hurt each other would go on for ever
_NODES_PER_SLICE = 30
_LONGEST_TURN_MS = 20_000  # one long absence says nothing about a player's pace
_GREEDY_NODES = 12
_SALT = 0x5EED
_TRAITS_PER_TURN = 25  # so many, borne in all, make a turn take as long again


class Rehearsal:
    """Run number `n` always has the same dice, so choices tried on the same runs differ by little else."""

    def __init__(self, record: Record) -> None:
        self.steady = Steady()
        self._record = record
        self._pace = pace_of(record)
        self._paused_at = 0
        borne = sum(len(unit.traits) for unit in engine.start(record.setup, record.seed).units)
        self._cost = 1 + borne / _TRAITS_PER_TURN

    @property
    def nodes(self) -> int:
        return self.steady.nodes

    @property
    def work(self) -> float:
        """The turns tried so far, each by about how long it takes."""
        return self.steady.nodes * self._cost

    def charge(self, nodes: int) -> None:
        """For turns tried elsewhere."""
        self.steady.nodes += nodes

    def play(self, state: State, run: int, first: Action | None = None, rounds: int = 0) -> Thinking[State]:
        """The end of the battle, or the position that many `rounds` on, after `first` if it is given."""
        seed, last_turn = mix(_SALT, run), state.turn + _MOST_TURNS
        horizon = (state.round + (rounds or _MOST_TURNS), state.active)
        foes = opponent(self._record.difficulty, state.rules, seed)
        if state.setup.versus or not state.rules.has_intents:
            foes = _Rival(
                self.steady, foes, Difficulty.HARD if state.setup.versus else self._record.difficulty
            )
        loop = TurnLoop(state, seed, {Side.HEROES: self.steady, Side.ENEMIES: foes}, self._pace)
        while not state.outcome and state.turn < last_turn and (state.round, state.active) < horizon:
            if self.nodes - self._paused_at >= _NODES_PER_SLICE:
                self._paused_at = self.nodes
                yield
            self.steady.nodes += 1 + len(engine.unannounced(state))
            loop.play_turn(first)
            state, first = loop.state, None
        return state


class _Rival(Reflex):
    """A duellist's own search is far too slow to ask thousands of times, so the steady player stands in."""

    def __init__(self, steady: Steady, own: Policy, difficulty: Difficulty) -> None:
        super().__init__()
        self._steady, self._own, self._difficulty = steady, own, difficulty

    def pick(self, state: State, unit: Unit) -> Action:
        own, difficulty = self._own, self._difficulty
        if difficulty is Difficulty.HARD or (difficulty is Difficulty.NORMAL and own.luck(state, unit) % 2):
            return self._steady.pick(state, unit)
        self._steady.nodes += _GREEDY_NODES
        return (own if difficulty is Difficulty.EASY else make_policy("greedy", own.seed)).choose(state)


def is_player(state: State) -> bool:
    """Whether a person has the turn."""
    return state.setup.versus or state.actor.side is Side.HEROES


def pace_of(record: Record) -> dict[Side, int]:
    """The milliseconds that a turn of each side really took, on average."""
    spent, turns = dict.fromkeys(Side, 0), dict.fromkeys(Side, 0)
    for before, entry, _ in record.steps():
        if isinstance(entry, Time):
            spent[entry.side] += max(0, min(entry.ms, _LONGEST_TURN_MS))
        elif isinstance(entry, Turn):
            turns[before.actor.side] += 1
    return {side: spent[side] // max(1, turns[side]) for side in Side}
