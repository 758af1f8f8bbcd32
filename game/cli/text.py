"""`batalla text`: the game as a conversation."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.ai.difficulty import Difficulty
from game.cli.bots import add_bot_flag
from game.cli.context import Context, UsageError
from game.engine import RULE_SETS
from game.modes.expedition.codes import BadCode
from game.modes.player import Player
from game.modes.seeds import Seeds
from game.terminal.modes import play_file, play_mode
from game.terminal.outpost import play_expedition
from game.terminal.prompts import Left
from game.terminal.telling import warn
from game.text.translate import _


def add_arguments(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("file", nargs="?", type=Path, metavar="FILE", help=_("a battle file to play"))
    what.add_argument("--rules", choices=RULE_SETS, type=str.lower, help=_("the rule set; asked if left out"))
    what.add_argument("--journey", action="store_true", help=_("play the Journey, with the same saves"))
    what.add_argument("--daily", action="store_true", help=_("play the Daily Arena"))
    what.add_argument("--puzzles", action="store_true", help=_("solve puzzles, with the same progress"))
    parser.add_argument(
        "--expedition",
        action="store_true",
        help=_("play the Expedition, with the same saves; with --daily, today's"),
    )
    parser.add_argument("--code", help=_("play the expedition that has this code"))
    add_bot_flag(parser)
    parser.add_argument("--no-clock", action="store_true", help=_("play without the three-minute limit"))
    parser.add_argument(
        "--difficulty",
        choices=[each.value for each in Difficulty],
        type=str.lower,
        help=_("how well enemies play"),
    )


def run(args: Namespace, context: Context) -> int:
    expedition = args.expedition or args.code is not None
    others = args.file or args.rules or args.journey or args.puzzles
    if expedition and (others or (args.daily and args.code is not None)):
        raise UsageError(_("--expedition goes alone, with --daily or with --code."))
    if expedition and args.difficulty:
        raise UsageError(_("The Expedition has ranks in place of difficulties."))
    mode = next((mode for mode in ("journey", "daily", "puzzles") if getattr(args, mode)), args.rules)
    if args.bot:
        mode = mode or "duel"
        if expedition or args.file or mode not in RULE_SETS or RULE_SETS[mode].family != "duel":
            raise UsageError(_("--bot goes only with a duel."))
        args.bot.find()
    settings = context.settings
    player = Player(
        context.content,
        context.data_dir,
        Seeds(context.seed),
        Difficulty(args.difficulty or settings.difficulty),
        clock=settings.clock and not args.no_clock,
        warn=warn,
        bot=args.bot,
    )
    try:
        if expedition:
            play_expedition(player, daily=args.daily, code=args.code)
        elif args.file:
            play_file(player, args.file)
        else:
            play_mode(player, mode)
    except BadCode as error:
        raise UsageError(str(error)) from error
    except (Left, KeyboardInterrupt):
        print()
        print(_("Farewell."))
    return 0
