"""The engine's speed and memory, and how long the computer thinks: `python -m tools.bench.engine`.

Times are CPU time on one core. Exits with 1 if a target is missed.
"""

import argparse
import gc
import json
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from game import engine
from game.ai import Search, make_policy, opponent, playout
from game.ai.difficulty import Difficulty
from game.content import load_content
from game.engine import Action, Side, State
from game.engine.rules import RULE_SETS
from game.modes.simulation import Simulation, encounters_of

LEAST_RATIO = 10
MOST_GROWTH = 1.05
MOST_THINKING_S = 0.3

Check = tuple[str, bool]


def actions_per_second(simulation: Simulation, seconds: float) -> float:
    """Drawing each party and starting each battle are part of the time."""
    began, actions, first = time.process_time(), 0, 0
    while (spent := time.process_time() - began) < seconds:
        actions += simulation(range(first, first + 24)).actions
        first += 24
    return actions / spent


def baseline_rate(command: str) -> float:
    printed = subprocess.run(shlex.split(command), stdout=subprocess.PIPE, text=True, check=True).stdout
    return float(json.loads(printed.splitlines()[-1])["actions_per_s"])


def speed(simulation: Simulation, baseline: str | None) -> Iterator[Check]:
    # Measured on both sides of the baseline, so that a change in the machine's load shows in both.
    before = actions_per_second(simulation, 3)
    theirs = baseline_rate(baseline) if baseline else None
    ours = (before + actions_per_second(simulation, 3)) / 2
    yield f"random quest battles: {ours:,.0f} actions per CPU second", True
    if theirs:
        yield f"baseline: {theirs:,.0f}, so {ours / theirs:.1f} times as fast", ours >= LEAST_RATIO * theirs


def memory(simulation: Simulation) -> Iterator[Check]:
    blocks = []
    for numbers in (range(1000), range(1000, 10_000)):
        simulation(numbers)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    text = f"blocks of memory in use: {blocks[0]:,} after 1,000 battles, {blocks[1]:,} after 10,000"
    yield text, blocks[1] <= MOST_GROWTH * blocks[0]


def thinking(rules: str) -> Check:
    """What `search` takes for each hero's turn in a dozen battles."""
    content = load_content()
    simulation = Simulation(content, encounters_of(content, rules))
    search = Search()
    thoughts: list[float] = []
    slices: list[float] = []

    def think(state: State, _action: Action) -> None:
        if state.actor.side is Side.HEROES:
            began = paused = time.process_time()
            for _ in search.think(state, state.actor):
                slices.append(time.process_time() - paused)
                paused = time.process_time()
            thoughts.append(time.process_time() - began)

    for number in range(12):
        state = engine.start(simulation.setup(number, number), number)
        playout(state, make_policy("greedy"), opponent(Difficulty.NORMAL, state.rules), number, think)
    text = (
        f"search in {rules}: {statistics.median(thoughts):.3f} s a choice, {max(thoughts):.3f} s at most; "
        f"{1000 * statistics.median(slices):.1f} ms between pauses, {1000 * max(slices):.1f} ms at most"
    )
    return text, max(thoughts) <= MOST_THINKING_S


def checks(baseline: str | None) -> Iterator[Check]:
    content = load_content()
    simulation = Simulation(content, encounters_of(content, "quest"), "random", "random")
    yield from speed(simulation, baseline)
    yield from memory(simulation)
    yield from map(thinking, RULE_SETS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--baseline", metavar="COMMAND", help="another simulator, whose last line is JSON with actions_per_s"
    )
    missed = False
    for text, met in checks(parser.parse_args().baseline):
        print(text if met else f"MISSED: {text}", flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
