"""Measure balance against its targets: `python -m tools.checks.balance`. Exits with 1 on a miss."""

import argparse
import sys

from game.ai.pool import cores
from game.content import load_content
from tools.checks.balance.battles import (
    arena_rows,
    content_rows,
    duel_rows,
    journey_rows,
    quest_rows,
    role_rows,
)
from tools.checks.balance.expedition import expedition_rows
from tools.checks.balance.study import Study

SECTIONS = {
    "duel": duel_rows,
    "arena": arena_rows,
    "quest": quest_rows,
    "journey": journey_rows,
    "roles": role_rows,
    "content": content_rows,
    "expedition": expedition_rows,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of battles")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    args = parser.parse_args()
    study = Study(load_content(), args.seed, args.scale, args.jobs)
    missed = False
    for section in args.only:
        for row in SECTIONS[section](study):
            print(f"{'ok' if row.met else 'MISSED':7}{row.measure:62}{row.result:30}{row.target}", flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
