"""Naming a bot on the command line."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import TYPE_CHECKING

from game.text.translate import _

if TYPE_CHECKING:
    from game.ai.bots import Bot


def bot_named(text: str) -> "Bot":
    """For argparse. It runs nothing yet. A file with no class passes, so that its classes can be listed."""
    from game.ai.bots import Bot  # on use, so that the window opens no later

    path, _colon, name = (text, "", "") if text.lower().endswith(".py") else text.rpartition(":")
    if not path.lower().endswith(".py"):
        raise ArgumentTypeError(_("it must be FILE.py:CLASS"))
    return Bot(Path(path), name)


def add_bot_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--bot", type=bot_named, metavar="FILE.py:CLASS", help=_("duel your own bot"))
