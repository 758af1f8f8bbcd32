"""The `batalla` command. A subcommand is a module with `add_arguments(parser)` and `run(args, context)`."""

import contextlib
import importlib
import io
import logging
import os
import sys
from collections.abc import Sequence

from game import plugins
from game.cli.context import Context, UsageError, complain
from game.cli.usage import COMMANDS, common_flags, make_parser, require_file
from game.content.mistakes import ContentError
from game.storage.backlog import backlog_of
from game.storage.files import StorageError
from game.storage.messages import explain
from game.text.mistakes import mistake_text
from game.text.plugins import trouble_lines
from game.text.translate import _

__all__ = ["main"]

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    _use_utf8()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        if sys.stdout:
            sys.stdout.flush()
        return status
    except ContentError as error:
        complain(*map(mistake_text, error.mistakes))
    except StorageError as error:
        complain(explain(error))
    except plugins.PluginError as error:
        complain(*trouble_lines(error))
    except UsageError as error:
        complain(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # a reader may leave early, as `head` does
            complain(_("The command could not finish: {reason}", reason=error))
        _drop_unwritable_output()
        return 1
    return BAD_INPUT


def _run(argv: list[str]) -> int:
    # The common flags are read first, so that help and errors come in the right language.
    common, rest = common_flags().parse_known_args(argv)
    if common.verbose:
        logging.basicConfig(level=logging.INFO, format="%(name)s: %(message)s")
    context = Context(common.data_dir, common.lang, common.seed)
    if {"-h", "--help"} & set(rest):
        context.languages()  # so that it lists the mods' too
    name = rest.pop(0) if rest and rest[0] in COMMANDS else None
    if name is None and len(rest) > 1 and not rest[0].startswith("-"):
        require_file(rest[0])  # or argparse would blame the words after a mistyped command
    # Only the chosen command is imported, which keeps the window's launch short.
    command = importlib.import_module(f"game.cli.{name or 'play'}")
    try:
        plugins.preload(common.load)
        with plugins.blaming(ContentError, StorageError, UsageError, OSError):
            parser = make_parser(name)
            command.add_arguments(parser)
            status: int = command.run(parser.parse_args(rest, common), context)
    finally:
        backlog_of(context.data_dir).catch_up()
    return status


def _drop_unwritable_output() -> None:
    """Python would otherwise fail again when it flushes at exit."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _use_utf8() -> None:
    """Windows gives a pipe a legacy code page, which lacks some of the game's signs."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding="utf-8", errors="replace")
