"""`batalla replay FILE`: a replay in words, checked against the engine."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import engine
from game.cli.context import Context, UsageError
from game.match.record import Turn
from game.storage import replays
from game.terminal.telling import tell_end, tell_lines
from game.text.narration import presentation, tell
from game.text.translate import _, fill, ngettext


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("a replay"))


def run(args: Namespace, context: Context) -> int:
    record = replays.load(args.file)
    disagreement = record.first_disagreement()
    turns = sum(isinstance(entry, Turn) for entry in record.entries[:disagreement])
    tell_lines(presentation(engine.start(record.setup, record.seed)))
    for before, entry, _after in record.steps():
        tell_lines(tell(before, entry.events))
    if disagreement is None:
        print(ngettext("The engine agrees on its one turn.", "The engine agrees on all {n} turns.", turns))
    tell_end(record.last_state())
    if disagreement is not None:
        message = _(
            "{file} is not what the engine plays, from turn {n} on: it was edited, or made under other rules."
        )
        raise UsageError(fill(message, {"file": args.file.name, "n": turns + 1}))
    return 0
