"""`batalla simulate`: many battles with no window, and what they add up to."""

import json
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from game import plugins
from game.ai import POLICIES, Difficulty
from game.ai.bots import Bot
from game.ai.pool import WorkerDied, cores, spread
from game.ai.tally import Tally
from game.cli import expedition_report, journey_report
from game.cli.bots import bot_named
from game.cli.context import Context, UsageError, complain
from game.cli.tally_report import figures, print_tables
from game.content import Content
from game.content.mistakes import nearest
from game.content.validation import Names
from game.engine import CLOCK_MS, PACE_MS, Side
from game.engine.rules import BUILT_IN, RULE_SETS
from game.modes.expedition.simulation import ExpeditionSimulation, ExpeditionTally
from game.modes.journey.route import first_road
from game.modes.journey.simulation import JourneySimulation, JourneyTally
from game.modes.simulation import Simulation, encounters_of
from game.storage.files import StorageError
from game.terminal.progress import progress_bar
from game.text.translate import _

_BATTLES = 120  # a whole number of turns through both the sequence and the duel pairings
_JOURNEYS, _EXPEDITIONS = 10, 20

T = TypeVar("T", Tally, JourneyTally, ExpeditionTally)


def add_arguments(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument(
        "--rules", choices=list(RULE_SETS), type=str.lower, help=_("play every battle of that mode in turn")
    )
    what.add_argument("--encounter", metavar="ID", help=_("play one encounter"))
    what.add_argument("--journey", action="store_true", help=_("play whole journeys, with no retry"))
    what.add_argument("--expedition", action="store_true", help=_("play whole expeditions"))
    parser.add_argument("--road", metavar="ID", help=_("the journeys' road (default: the game's own)"))
    parser.add_argument("--rank", type=int, metavar="N", help=_("the expeditions' rank (default: 0)"))
    parser.add_argument(
        "--draft",
        choices=("planned", "random"),
        type=str.lower,
        help=_("how the expeditions' rewards are picked (default: planned)"),
    )
    for flag, default, about in (
        ("--heroes", "search", _("who plays the heroes (default: search)")),
        ("--enemies", None, _("who plays the enemies (default: the game's own opponent)")),
    ):
        parser.add_argument(flag, type=_player, default=default, metavar="POLICY", help=about)
    parser.epilog = _("A policy is {names}, or your own bot as FILE.py:CLASS.", names=", ".join(POLICIES))
    parser.add_argument(
        "--difficulty",
        choices=[each.value for each in Difficulty],
        type=str.lower,
        default=Difficulty.NORMAL,
        help=_("how well the game's own opponent plays (default: normal)"),
    )
    parser.add_argument(
        "--pace",
        type=_pace_ms,
        default=PACE_MS[Side.HEROES],
        metavar="SECONDS",
        help=_("the time charged for a hero's action (default: 4)"),
    )
    parser.add_argument("--battles", type=_count, metavar="N", help=_("how many to play"))
    parser.add_argument(
        "--jobs",
        type=_count,
        default=cores(),
        metavar="N",
        help=_("processes to use (default: one per core)"),
    )
    parser.add_argument(
        "--save-replays", type=Path, metavar="DIR", help=_("keep every battle in this folder, to watch")
    )
    parser.add_argument("--json", action="store_true", help=_("print JSON instead of tables"))


def run(args: Namespace, context: Context) -> int:
    content = context.content
    for player in (args.heroes, args.enemies):
        if isinstance(player, Bot):
            player.find()  # now, rather than in every worker
    if args.save_replays and os.path.isfile(args.save_replays):  # noqa: PTH113 (it never raises)
        raise UsageError(
            _("{path} is a file, not a folder, so nothing can be kept there.", path=args.save_replays)
        )
    players = (args.heroes, args.enemies, Difficulty(args.difficulty), context.seed or 0)
    if args.road is not None and not args.journey:
        raise UsageError(_("--road goes with --journey."))
    if args.expedition:
        return _run_expeditions(args, context)
    if args.rank is not None or args.draft:
        raise UsageError(_("--rank and --draft go with --expedition."))
    if args.journey:
        road = first_road(content) if args.road is None else _road(content, args.road)
        journeys = _add_up(
            JourneySimulation(content, *players, args.pace, replays=args.save_replays, road=road),
            JourneyTally(),
            args.battles or _JOURNEYS,
            args.jobs,
        )
        if args.json:
            print(json.dumps(journey_report.figures(journeys, content, road)))
        else:
            journey_report.print_tables(journeys, content, road)
        return 0
    if args.rules and RULE_SETS[args.rules].family == "quest" and not content.sequence():
        raise UsageError(_("A mod has left this mode with no battles."))
    encounters = encounters_of(content, args.rules) if args.rules else (_encounter(content, args.encounter),)
    rules = None if args.rules in BUILT_IN else args.rules
    simulation = Simulation(
        content, encounters, *players, hero_ms=args.pace, rules=rules, replays=args.save_replays
    )
    tally = _add_up(simulation, Tally(), args.battles or _BATTLES, args.jobs)
    if args.json:
        print(json.dumps(figures(tally)))
    else:
        print_tables(tally, content)
    return 0


def _run_expeditions(args: Namespace, context: Context) -> int:
    content, rank = context.content, args.rank or 0
    if not 0 <= rank <= len(content.tables.ranks):
        raise UsageError(_("The rank must be from 0 to {n}.", n=len(content.tables.ranks)))
    if args.difficulty != Difficulty.NORMAL:
        raise UsageError(_("The Expedition has ranks in place of difficulties: use --rank."))
    simulation = ExpeditionSimulation(
        content,
        args.heroes,
        args.enemies,
        context.seed or 0,
        args.pace,
        rank,
        args.draft or "planned",
        args.save_replays,
    )
    tally = _add_up(simulation, ExpeditionTally(), args.battles or _EXPEDITIONS, args.jobs)
    if args.json:
        print(json.dumps(expedition_report.figures(tally, content)))
    else:
        expedition_report.print_tables(tally, content)
    return 0


def _add_up(simulation: Callable[[range], T], tally: T, count: int, jobs: int) -> T:
    work = partial(_in_worker, plugins.preloaded, simulation)
    try:
        with (
            progress_bar(_("Simulating"), count) as advance,
            closing(spread(work, count, jobs)) as parts,
        ):
            for part in parts:
                tally.add(part)
                advance(part.battles)
    except KeyboardInterrupt:
        complain(_("Stopped after {done} of {total} battles.", done=tally.battles, total=count))
        raise
    except WorkerDied as error:
        raise UsageError(
            _("A process of the simulation died. Did a bot end it, or fill the memory?")
        ) from error
    return tally


def _in_worker(files: list[Path], simulation: Callable[[range], T], numbers: range) -> T:
    plugins.preload(files)
    with plugins.blaming(StorageError):
        return simulation(numbers)


def _player(text: str) -> str | Bot:
    if text.lower() in POLICIES:
        return text.lower()
    with suppress(ArgumentTypeError):
        return bot_named(text)
    raise ArgumentTypeError(_("it must be {names}, or FILE.py:CLASS", names=", ".join(POLICIES)))


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 100 and 1 <= int(text) <= 10**9):
        raise ArgumentTypeError(_("it must be a whole number from 1 to 1000000000"))
    return int(text)


def _pace_ms(text: str) -> int:
    with suppress(ValueError, OverflowError):
        if 1 <= (ms := round(1000 * float(text))) <= CLOCK_MS:
            return ms
    raise ArgumentTypeError(_("it must be a number of seconds from 0.001 to 180"))


def _encounter(content: Content, word: str) -> str:
    known = content.tables.encounters
    for key in (word, word.lower()):
        if key in known:
            return key
    names = ", ".join(nearest(word, known, 3) or content.sequence())
    raise UsageError(_("There is no encounter '{word}'. Try: {names}.", word=word[:60], names=names))


def _road(content: Content, word: str) -> str:
    if road := Names(content.tables.roads).find(word):
        return road
    names = ", ".join(content.tables.roads)
    raise UsageError(_("There is no road '{word}'. Try: {names}.", word=word[:60], names=names))
