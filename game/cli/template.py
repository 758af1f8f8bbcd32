"""`batalla template FILE`: every line of the game, for a translator to fill in."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.context import Context, UsageError
from game.content.words import printable
from game.storage import files
from game.text.template import lines_of, template_of
from game.text.translate import _


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path", type=Path, metavar="FILE", help=_("where to write it, such as batalla.pot or french/fr.po")
    )


def run(args: Namespace, context: Context) -> int:
    if os.path.lexists(args.path):  # it may hold somebody's month of work
        raise UsageError(_("{path} is already there, and is left as it is.", path=args.path))
    lines = lines_of(context.content)
    files.write_bytes(args.path, template_of(lines).encode())
    print(printable(_("Wrote {path}. Lines to translate: {n}.", path=args.path, n=len(lines))))
    return 0
