"""A battle played to its end with nobody watching."""

from collections.abc import Callable, Mapping

from game.ai.policy import Policy
from game.engine import PACE_MS, Action, Side, State
from game.engine.turn_loop import TurnLoop

# With the clock off, two sides that cannot hurt each other would go on for ever.
MOST_TURNS = 2000


def playout(
    state: State,
    heroes: Policy,
    enemies: Policy,
    seed: int,
    watch: Callable[[State, Action], object] | None = None,
    pace: Mapping[Side, int] = PACE_MS,
) -> State:
    """The last state, with `seed` for the dice. `watch` sees each turn beforehand.

    `pace` is the milliseconds that each side is charged for an action. Raises `Refused` if a policy chooses
    an illegal action. There is no outcome only if the clock is off and `MOST_TURNS` went by.
    """
    loop = TurnLoop(state, seed, {Side.HEROES: heroes, Side.ENEMIES: enemies}, pace)
    for _ in range(MOST_TURNS):
        if loop.state.outcome:
            break
        loop.play_turn(watch=watch)
    return loop.state
