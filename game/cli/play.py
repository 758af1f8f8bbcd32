"""`batalla [FILE]`: the window."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from game.cli.bots import add_bot_flag
from game.cli.context import Context, UsageError
from game.cli.usage import require_file
from game.storage.settings import Renderer
from game.text.translate import _


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help=_("a battle file or a replay to open, or a mod to install"),
    )
    parser.add_argument(
        "--renderer",
        choices=get_args(Renderer),
        type=str.lower,
        help=_("how to draw (default: as in Settings)"),
    )
    add_bot_flag(parser)


def run(args: Namespace, context: Context) -> int:
    if args.bot and args.file:
        raise UsageError(_("--bot goes only with a duel."))
    # With no console to read an error in, the window reports a bad file instead.
    if args.bot and sys.stderr:
        args.bot.find()
    if args.file and sys.stderr:
        _check(args.file, context)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui import window

    try:
        return window.run(
            context.data_dir,
            language=context.forced_language,
            seed=context.seed,
            file=args.file,
            renderer=args.renderer,
            bot=args.bot,
        )
    except window.NoDisplay as error:
        raise UsageError(
            _("There is no display to open a window on. To play here, run: batalla text")
        ) from error


def _check(path: Path, context: Context) -> None:
    from game.content import load_battle
    from game.content.mods import is_mod
    from game.storage import replays

    require_file(str(path))
    if is_mod(path):
        return
    if replays.is_replay(path):
        replays.load(path)
    else:
        load_battle(path, context.content)
