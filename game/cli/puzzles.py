"""`batalla puzzles`: every puzzle, proved."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.context import Context
from game.engine.thinking import finish
from game.review.puzzles.catalogue import round_of
from game.review.puzzles.solver import Proof, Solver, TooBig
from game.text.puzzles import goal_name
from game.text.translate import _, ngettext, say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON for each puzzle"))


def run(args: Namespace, context: Context) -> int:
    content, failed = context.content, False
    for key, entry in content.tables.puzzles.items():
        try:
            proof = finish(Solver(round_of(content, key)).prove())
        except TooBig:
            proof = None
        failed |= not (proof and proof.solutions)
        if args.json:
            about = {"id": key, "set": entry.set, "name": say(entry.name or key), "goal": entry.goal}
            print(json.dumps(about | _figures(proof)))
        else:
            print(f"{say(entry.name or key)} ({key}). {goal_name(entry.goal)}. {_told(proof)}")
    return int(failed)


def _figures(proof: Proof | None) -> dict[str, int | None]:
    return {
        "solutions": len(proof.solutions) if proof else None,
        "lines": proof.lines if proof else None,
        "greedy_solves": proof.greedy_solves if proof else None,
    }


def _told(proof: Proof | None) -> str:
    if proof is None:
        return _("It is too big to prove.")
    count, lines = len(proof.solutions), proof.lines
    return ngettext("{n} solution in {lines} lines.", "{n} solutions in {lines} lines.", count, lines=lines)
