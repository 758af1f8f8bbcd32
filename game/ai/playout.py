"""A battle played to its end with nobody watching."""

from collections.abc import Callable

from game.ai.policy import Policy
from game.engine import PACE_MS, Action, Side, State, intent, roll_for, unannounced
from game.engine.draft import Draft
from game.engine.events import Announced
from game.engine.turns import spend_time, take_turn

# With the clock off, two sides that cannot hurt each other would go on for ever.
MOST_TURNS = 2000


def playout(
    state: State,
    heroes: Policy,
    enemies: Policy,
    seed: int,
    watch: Callable[[State, Action], object] | None = None,
) -> State:
    """The last state, at the headless pace, with `seed` for the dice. `watch` sees each turn beforehand.

    It has no outcome only if the clock is off and `MOST_TURNS` went by.
    """
    for _ in range(MOST_TURNS):
        if state.outcome:
            break
        for unit in unannounced(state):
            draft = Draft(state)
            draft.emit(Announced(unit.id, enemies.choose(state, unit)))
            state = draft.state()
        actor = state.units[state.active]
        action = intent(state, actor) or (heroes if actor.side is Side.HEROES else enemies).choose(
            state, actor
        )
        if watch:
            watch(state, action)
        draft = take_turn(state, action, roll_for(state, seed))
        spend_time(draft, PACE_MS[actor.side], actor.side)
        state = draft.state()
    return state
