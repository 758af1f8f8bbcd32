"""`batalla replay FILE`: a replay in words, checked against the engine."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.ai.pool import cores
from game.cli.context import Context, UsageError
from game.cli.progress import progress_bar
from game.match.record import Record, Turn
from game.review import Review, Reviewer
from game.storage import replays
from game.terminal.telling import tell_end, tell_record
from game.text.review import review_lines
from game.text.translate import _, fill, ngettext


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("a replay"))
    parser.add_argument(
        "--review", action="store_true", help=_("add the chance to win, the costliest choices and the luck")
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
    if args.review:
        print(f"{_('Review')}:", *review_lines(_reviewed(record)), sep="\n")
    tell_end(record.last_state())
    if disagreement is not None:
        message = _(
            "{file} is not what the engine plays, from turn {n} on: it was edited, or made under other rules."
        )
        raise UsageError(fill(message, {"file": args.file.name, "n": turns + 1}))
    return 0


def _reviewed(record: Record) -> Review:
    reviewer, shown = Reviewer(record, second_process=cores() > 1), 0
    with progress_bar(_("Review"), 100) as advance:
        work = reviewer.review()
        while True:
            try:
                next(work)
            except StopIteration as done:
                review: Review = done.value
                return review
            percent = int(100 * reviewer.progress)
            advance(percent - shown)
            shown = percent
