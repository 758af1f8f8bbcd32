"""The puzzles of some content, set up and proved."""

from pathlib import Path

from game.content import Content, ContentError, load_content
from game.content.mistakes import Mistake, Problem
from game.content.positions import position
from game.engine.thinking import finish
from game.review.puzzles.rounds import Round, open_round
from game.review.puzzles.solver import MOST_EVENTS, MOST_LINES, Solver, TooBig


def round_of(content: Content, puzzle_id: str) -> Round:
    """The game's own are set up with its own numbers, so a mod that rebalances a monster spoils none."""
    entry, own = content.tables.puzzles[puzzle_id], load_content()
    if own.tables.puzzles.get(puzzle_id) == entry:
        content = own
    return open_round(entry.goal, position(content, entry))


def prove_puzzles(content: Content, base: Content, file: Path) -> None:
    """Find a solution to each that the file has laid over `base`. Raises `ContentError`."""
    limits = (str(MOST_LINES), str(MOST_EVENTS))
    mistakes = [
        Mistake(str(file), ("puzzles", key), problem, "", limits)
        for key, entry in content.tables.puzzles.items()
        if base.tables.puzzles.get(key) is not entry and (problem := _problem(round_of(content, key)))
    ]
    if mistakes:
        raise ContentError(mistakes)


def _problem(start: Round) -> Problem | None:
    solver = Solver(start)
    try:
        if finish(solver.solution()) is not None:
            return None
        lucky = any(end.reached or solver.on_lowest_rolls(line).reached for line, end in solver.lines())
    except TooBig:
        return Problem.TOO_MUCH_WORK
    return Problem.ONLY_WITH_LUCK if lucky else Problem.NO_SOLUTION
