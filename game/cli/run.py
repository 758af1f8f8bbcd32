"""`batalla run FILE`: a scripted battle, in words or as JSON lines."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import engine
from game.cli.context import Context, complain
from game.content import load_battle
from game.match.scripted import Played, run_script
from game.terminal.telling import tell_end, tell_lines
from game.text.narration import presentation, tell, tell_prologue
from game.text.terms import clock_text, refusal_text
from game.text.translate import _


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("a battle file"))
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON for each step"))


def run(args: Namespace, context: Context) -> int:
    battle = load_battle(args.file, context.content)
    seed = battle.seed if context.seed is None else context.seed
    steps = list(run_script(battle, seed))  # whole, so that a bad file prints nothing but its mistake
    opening = engine.start(battle.setup, seed)
    if not args.json:
        tell_lines(presentation(opening) + tell_prologue(battle.setup, seed))
    failed = False
    for number, played in enumerate(steps, 1):
        if args.json:
            print(json.dumps(played.summary()))
        else:
            _tell(number, played)
        for key, wanted, found in played.surprises():
            failed = True
            values = {"wanted": json.dumps(wanted), "found": json.dumps(found)}
            complain(_("Step {n}: {key} should be {wanted}, but is {found}.", n=number, key=key, **values))
    if not args.json:
        tell_end(steps[-1].after if steps else opening)
    return int(failed)


def _tell(number: int, played: Played) -> None:
    if played.refusal:
        print(_("Step {n} is refused. {reason}", n=number, reason=refusal_text(played.refusal)))
    elif played.step.action is None:
        print(_("Time passes, to {time}.", time=clock_text(played.after.elapsed_ms)))
    tell_lines(tell(played.before, played.events))
