"""Holds the review to its word in simulation: `python -m tools.checks.honesty`. Exits with 1 on a miss.

The review was tuned on `--seed 1`, and changed after runs of 2 to 4; never after one of the default.
"""

import argparse
import itertools
import math
import statistics
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from game import engine
from game.ai.pool import cores, spread
from game.content import load_content
from game.review.chances import Doubt, doubted
from game.terminal.progress import progress_bar
from tools.checks.honesty.blunders import BLUNDERS
from tools.checks.honesty.trials import PLAYERS, POLICIES, Forecasts, Planted, Reviewed, Trials

T = TypeVar("T")
WORST_GAP, FEWEST_BATTLES = 0.10, 50
LEAST_FLAGGED, FEWEST_PLANTED = 0.9, 30
MOST_FALSE_ALARMS = 0.02
LEAST_ACCURACY_GAP = 10


def chances(battle: Forecasts, doubt: Doubt | None = None) -> list[float]:
    return [statistics.fmean(doubted(run, doubt or battle.doubt) for run in runs) for runs in battle.points]


def fifths(battles: Iterable[Forecasts]) -> list[tuple[int, float, float]]:
    """For each fifth of the range: battles, the mean prediction, and the share of predictions that won."""
    bins: list[list[tuple[int, float, bool]]] = [[] for _ in range(5)]
    for n, battle in enumerate(battles):
        for chance in chances(battle):
            bins[min(4, int(chance * 5))].append((n, chance, battle.won))
    return [
        (
            len({n for n, _, _ in held}),
            sum(chance for _, chance, _ in held) / max(1, len(held)),
            sum(won for _, _, won in held) / max(1, len(held)),
        )
        for held in bins
    ]


def report_forecasts(battles: Sequence[Forecasts]) -> bool:
    print("Real minus predicted wins in each fifth, in points (battles)")
    honest = True
    for group in (*engine.RULE_SETS, *PLAYERS):
        rows = fifths(battle for battle in battles if group in (battle.rules, battle.player))
        print(f"  {group:<8}", *(f"{100 * (real - said):+5.1f} ({count:>3})" for count, said, real in rows))
        if group in engine.RULE_SETS:
            honest &= all(
                count >= FEWEST_BATTLES and abs(real - said) <= WORST_GAP for count, said, real in rows
            )
    return honest


def fitted(battles: Sequence[Forecasts]) -> Doubt:
    """By least log loss, a step at a time."""

    def loss(doubt: Doubt) -> float:
        told = ((chance, battle.won) for battle in battles for chance in chances(battle, doubt))
        return -sum(math.log(0.005 + (chance if won else 1 - chance)) for chance, won in told)

    best = battles[0].doubt
    for size in (1, 1, 1, 0.5, 0.5, 0.25, 0.25, 0.12):
        steps = itertools.product((-size, 0, size), repeat=2)
        near = (Doubt(best.spread * 1.5**a, best.slippage + 0.004 * b) for a, b in steps)
        best = min(near, key=loss)
    return best


def report_blunders(planted: Sequence[Planted]) -> bool:
    print("Planted blunders flagged")
    honest = True
    for kind in BLUNDERS:
        found = [each.flagged for each in planted if each.kind == kind.__name__]
        print(f"  {kind.__name__:<14} {sum(found)} of {len(found)}")
        honest &= len(found) >= FEWEST_PLANTED and sum(found) >= LEAST_FLAGGED * len(found)
    return honest


def report_deep_play(reviews: Sequence[Reviewed]) -> bool:
    faulted, choices = sum(each.faulted for each in reviews), sum(each.choices for each in reviews)
    print(f"False alarms: {faulted} of a deep search's {choices} choices ({faulted / choices:.1%})")
    seconds = [each.seconds for each in reviews]
    print(f"CPU for a review: median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s")
    return faulted <= MOST_FALSE_ALARMS * choices


def report_accuracy(figures: Sequence[tuple[str, float]]) -> bool:
    means = [statistics.fmean(figure for who, figure in figures if who == name) for name in POLICIES]
    print("Mean accuracy:", *(f"{name} {mean:.1f}" for name, mean in zip(POLICIES, means, strict=True)))
    return all(higher - lower >= LEAST_ACCURACY_GAP for lower, higher in itertools.pairwise(means))


def _gather(title: str, work: Callable[[range], list[T]], count: int, jobs: int) -> list[T]:
    results: list[T] = []
    with progress_bar(title, count) as advance:
        for batch in spread(work, count, jobs):
            results += batch
            advance(len(batch))
    return results


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=1000, help="of each rule set, for the chance to win")
    parser.add_argument("--blunders", type=int, default=40, help="of each kind")
    parser.add_argument("--deep", type=int, default=30, help="battles played by a deep search")
    parser.add_argument("--accuracy", type=int, default=18, help="battles for each policy")
    parser.add_argument(
        "--fit", action="store_true", help="also print the constants that fit the battles best"
    )
    parser.add_argument("--seed", type=int, default=5)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args(arguments)
    trials, honest = Trials(load_content(), args.seed), True
    if battles := _gather("Forecasts", trials.forecasts, args.battles * len(engine.RULE_SETS), args.jobs):
        honest &= report_forecasts(battles)
        for rules in engine.RULE_SETS if args.fit else ():
            print(rules, fitted([battle for battle in battles if battle.rules == rules]))
    if planted := _gather("Blunders", trials.blunders, args.blunders * len(BLUNDERS), args.jobs):
        honest &= report_blunders(planted)
    if reviews := _gather("Deep play", trials.deep_play, args.deep, args.jobs):
        honest &= report_deep_play(reviews)
    if figures := _gather("Accuracy", trials.accuracies, args.accuracy * len(POLICIES), args.jobs):
        honest &= report_accuracy(figures)
    return 0 if honest else 1


if __name__ == "__main__":
    sys.exit(main())
