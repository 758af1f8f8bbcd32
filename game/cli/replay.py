"""`batalla replay FILE`: a replay in words, checked against the engine."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.context import Context, UsageError
from game.match.record import Turn
from game.storage import replays
from game.terminal.coach import make_puzzles, reviewed, tell_better_line
from game.terminal.telling import tell_end, tell_record
from game.text.review import review_lines
from game.text.translate import _, fill, ngettext


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("a replay"))
    parser.add_argument(
        "--review",
        action="store_true",
        help=_("add the chance to win, a grade for each choice, and the luck"),
    )
    parser.add_argument(
        "--show", action="store_true", help=_("add the review, and play out the better line of each lesson")
    )


def run(args: Namespace, context: Context) -> int:
    if os.path.exists(args.file) and not replays.is_replay(args.file):  # noqa: PTH110 (it never raises)
        raise UsageError(_("{file} is not a replay.", file=args.file))
    record = replays.load(args.file)
    disagreement = record.first_disagreement()
    turns = sum(isinstance(entry, Turn) for entry in record.entries[:disagreement])
    tell_record(record)
    if disagreement is None:
        print(ngettext("The engine agrees on its one turn.", "The engine agrees on all {n} turns.", turns))
    if args.review or args.show:
        review = reviewed(record)
        print(f"{_('Review')}:", *review_lines(review), sep="\n")
        for slip in review.cards if args.show else ():
            tell_better_line(record, slip)
        make_puzzles(record, review, context.data_dir)
    tell_end(record.last_state())
    if disagreement is not None:
        message = _(
            "{file} is not what the engine plays, from turn {n} on: it was edited, or made under other rules."
        )
        raise UsageError(fill(message, {"file": args.file.name, "n": turns + 1}))
    return 0
