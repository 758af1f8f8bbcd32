"""Puzzles in words: goals, verdicts and hints."""

from game.content.puzzle_tables import Goal
from game.text.translate import N_, _

_GOALS = {
    Goal.WIN: N_("Win this round"),
    Goal.SURVIVE: N_("Lose nobody this round"),
    Goal.STOP: N_("Stop the wind-up"),
}


def goal_name(goal: Goal) -> str:
    return _(_GOALS[goal])
