"""Print candidate puzzles for a set, as TOML: `python -m tools.assets.mining SET [--battles N] [--seed N]`.

Each comes with its solutions in a comment. Choosing among them, and their words, are left to the reader.
"""

import argparse
import json
from collections.abc import Iterator
from random import Random

import msgspec

from game.content import Content, load_content
from game.content.puzzle_tables import Piece, PuzzleEntry
from game.engine import events, target_of
from game.engine.choices import move_name
from game.modes.puzzles.attempt import Attempt, Puzzle
from game.review.puzzles.solver import Line, Solver
from tools.assets.mining.battles import draw_position
from tools.assets.mining.paring import Find, pared, solved, tightened
from tools.assets.mining.themes import THEMES, Theme, parts_of


def mine(content: Content, theme: Theme, battles: int, seed: int) -> Iterator[Find]:
    """No two are solved by the same moves."""
    luck, seen = Random(seed), set()
    wanted = {*theme.marks, *(key for way in theme.ways for part in parts_of(content, way) for key in part)}

    def on_theme(find: Find) -> bool:
        trapped = _marks(find, Solver(find.start).greedy_line()).intersection(theme.traps)
        return bool(trapped) or all(wanted & _marks(find, line) for line in find.solutions)

    for _ in range(battles):
        entry = draw_position(content, theme, luck)
        entry = entry and tightened(content, entry)
        if entry and (find := solved(content, entry)):
            moves = tuple(sorted(move_name(action) for _hero, action in find.solutions[0]))
            if moves not in seen and on_theme(find) and on_theme(find := pared(content, find)):
                seen.add(moves)
                yield find


def _marks(find: Find, line: Line) -> set[str]:
    attempt, marks = Attempt(Puzzle("", "", find.start)), {move_name(action) for _hero, action in line}
    for event in [event for _hero, action in line for turn in attempt.play(action) for event in turn]:
        marks.add(type(event).__name__)
        if isinstance(event, events.Triggered):
            marks.add(event.trait)
        elif isinstance(event, events.Damaged):
            marks.update(str(why) for why, _ in event.factors)
    return {mark.rpartition(".")[2] for mark in marks}


def line_text(line: Line) -> str:
    """Such as `saelith volley, brokmar attack orc`."""
    return ", ".join(f"{hero} {move_name(action)} {target_of(action) or ''}".strip() for hero, action in line)


def entry_text(content: Content, entry: PuzzleEntry) -> str:
    """Its fields as a person would write them, with a line to a fighter."""
    lines = [f'goal = "{entry.goal}"', f'first = "{entry.first}"']
    lines += [
        f"{name} = {_inline(given)}" for name in ("relics", "inventory") if (given := getattr(entry, name))
    ]
    for name, pieces in (("heroes", entry.heroes), ("enemies", entry.enemies)):
        lines += [f"{name} = [", *(f"    {_inline(_given(content, piece))}," for piece in pieces), "]"]
    return "\n".join(lines)


def _given(content: Content, piece: Piece) -> dict[str, object]:
    own = content.tables.fighters[piece.who]
    usual = msgspec.structs.asdict(type(piece)(who="")) | {"role": own.role, "gear": own.gear}
    fields = msgspec.structs.asdict(piece).items()
    return {name: value for name, value in fields if value is not None and value != usual[name]}


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(each)}" for key, each in value.items()) + " }"
    return json.dumps(value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", choices=THEMES)
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args, content = parser.parse_args(), load_content()
    for n, find in enumerate(mine(content, THEMES[args.set], args.battles, args.seed), 1):
        print(f"# Of {find.lines} lines: {'; or '.join(map(line_text, find.solutions))}")
        print(f'[puzzles.{args.set}_{args.seed}_{n}]\nset = "{args.set}"')
        print(entry_text(content, find.entry), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
