"""`batalla text`: the game as a conversation."""

from argparse import ArgumentParser, Namespace

from game.ai.difficulty import Difficulty
from game.cli.context import Context
from game.engine import RULE_SETS
from game.modes.player import Player
from game.modes.seeds import Seeds
from game.terminal.modes import play_mode
from game.terminal.prompts import Left
from game.terminal.telling import warn
from game.text.translate import _


def add_arguments(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--rules", choices=RULE_SETS, type=str.lower, help=_("the rule set; asked if left out"))
    what.add_argument("--journey", action="store_true", help=_("play the Journey, with the same saves"))
    what.add_argument("--daily", action="store_true", help=_("play the Daily Arena"))
    parser.add_argument("--no-clock", action="store_true", help=_("play without the three-minute limit"))
    parser.add_argument(
        "--difficulty",
        choices=[each.value for each in Difficulty],
        type=str.lower,
        help=_("how well enemies play"),
    )


def run(args: Namespace, context: Context) -> int:
    settings = context.settings
    player = Player(
        context.content,
        context.data_dir,
        Seeds(context.seed),
        Difficulty(args.difficulty or settings.difficulty),
        clock=settings.clock and not args.no_clock,
        warn=warn,
    )
    try:
        play_mode(player, "journey" if args.journey else "daily" if args.daily else args.rules)
    except (Left, KeyboardInterrupt):
        print()
        print(_("Farewell."))
    return 0
