"""Which of a review's slips make a puzzle: the better move was sure of a goal, and the one played was not."""

from contextlib import suppress

from game.content.puzzle_tables import Goal
from game.engine import Action, Side, State
from game.engine.thinking import Thinking
from game.review.puzzles.rounds import open_round
from game.review.puzzles.solver import Choice, Solver, TooBig

_MOST_EVENTS = 30_000  # for one goal


def missed_goal(state: State, played: Action, better: Action) -> Thinking[Goal | None]:
    """Both actions must be legal."""
    if not state.rules.has_intents or state.actor.side is not Side.HEROES:
        return None
    hero, wound_up = state.actor.id, any(unit.wound_up and unit.hp for unit in state.side(Side.ENEMIES))
    for goal in (Goal.WIN, Goal.SURVIVE, *([Goal.STOP] if wound_up else [])):
        solver = Solver(open_round(goal, state), _MOST_EVENTS)
        with suppress(TooBig):
            if (yield from solver.solution((Choice(hero, played),))):
                continue
            if (yield from solver.solution((Choice(hero, better),))):
                return goal
    return None
