"""From a position to a puzzle: tightened until few lines work, and rid of what plays no part."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content
from game.content.positions import position
from game.content.puzzle_checks import check_puzzle
from game.content.puzzle_tables import Goal, PuzzleEntry
from game.content.validation import Validator
from game.engine import Side
from game.engine.thinking import finish
from game.review.puzzles.rounds import Round, open_round
from game.review.puzzles.solver import Line, Solver, TooBig

MOST_SOLUTIONS = 2
_MOST_EVENTS = 40_000  # a player should be able to hold it in mind, and a test to prove it quickly
_CHAINS = range(100, 260, 5)
_SPARE = 2  # points that a tightened solution has in hand


class Find(NamedTuple):
    entry: PuzzleEntry
    start: Round
    lines: int
    solutions: list[Line]


def solved(content: Content, entry: PuzzleEntry) -> Find | None:
    """None unless it is well written, few lines work even with luck, and `greedy` plays none of them."""
    check = Validator("")
    check_puzzle(entry, content, check, ())
    if check.mistakes:
        return None
    start = open_round(entry.goal, position(content, entry))
    solver, count, hopeful = Solver(start, _MOST_EVENTS), 0, []
    try:
        if next(solver.lines(solver.greedy_line()))[1].reached:
            return None
        for line, end in solver.lines():
            count += 1
            hopeful += [line] if end.reached else []
            if len(hopeful) > 2 * MOST_SOLUTIONS:
                return None
        sure = [line for line in hopeful if not finish(solver.upset(line))]
    except TooBig:
        return None
    return Find(entry, start, count, sure) if 0 < len(sure) <= MOST_SOLUTIONS else None


def tightened(content: Content, entry: PuzzleEntry) -> PuzzleEntry | None:
    """With the foes' HP or chain moved to where the best line only just reaches the goal."""
    try:
        if entry.goal is Goal.SURVIVE:
            return entry
        return (_just_won if entry.goal is Goal.WIN else _just_stopped)(content, entry)
    except TooBig:
        return None


def _solver(content: Content, entry: PuzzleEntry) -> Solver:
    return Solver(open_round(entry.goal, position(content, entry)), _MOST_EVENTS)


def _just_stopped(content: Content, entry: PuzzleEntry) -> PuzzleEntry:
    def at(chain: int) -> PuzzleEntry:
        foes = (replace(piece, chain=chain) if piece.wound_up else piece for piece in entry.enemies)
        return replace(entry, enemies=tuple(foes))

    def can_stop(chain: int) -> bool:
        return any(end.reached for _line, end in _solver(content, at(chain)).lines())

    return at(_CHAINS[bisect_left(_CHAINS[:-1], True, key=can_stop)])


def _just_won(content: Content, entry: PuzzleEntry) -> PuzzleEntry | None:
    solver = _solver(content, entry)

    def left(end: Round) -> list[int]:
        return [unit.hp for unit in end.state.side(Side.ENEMIES)]

    nearest = min(solver.lines(), key=lambda each: sum(left(each[1])))[0]
    spared = left(solver.on_lowest_rolls(nearest))
    foes = [
        replace(piece, hp=(piece.hp or 0) - hp - _SPARE) if hp else piece
        for piece, hp in zip(entry.enemies, spared, strict=False)
    ]
    return replace(entry, enemies=tuple(foes)) if all((piece.hp or 0) > 9 for piece in foes) else None


def pared(content: Content, find: Find) -> Find:
    """Each detail goes if the same lines solve it without. Unused moves stay, as the wrong turnings."""
    for plainer in _plainer(find.entry):
        if (again := solved(content, plainer)) and again.solutions == find.solutions:
            return pared(content, again)
    return find


def _plainer(entry: PuzzleEntry) -> Iterator[PuzzleEntry]:
    for relic in entry.relics:
        yield replace(entry, relics=tuple(each for each in entry.relics if each != relic))
    for side in ("heroes", "enemies"):
        pieces = getattr(entry, side)
        for n, piece in enumerate(pieces):
            bare = type(piece)(who=piece.who)
            for names in (
                ("statuses", "stacks"),
                ("charges",),
                ("guard",),
                ("rage",),
                ("held",),
                ("chain", "held"),
            ):
                reset = replace(piece, **{name: getattr(bare, name) for name in names if hasattr(bare, name)})
                if reset != piece:
                    yield replace(entry, **{side: (*pieces[:n], reset, *pieces[n + 1 :])})
            if piece.hp == 0:
                yield replace(entry, **{side: pieces[:n] + pieces[n + 1 :]})
