"""Check the maps of many expeditions: `python -m tools.checks.balance.maps [COUNT]`; 1 means a fault."""

import argparse
import itertools
import sys

from game.content import load_content
from game.modes.expedition.charting import draw_charts
from game.storage.expedition import Chart, Site


def map_faults(chart: Chart) -> list[str]:
    """Worked out from the stored map alone, so that it shares no mistake with what drew it."""
    nodes = {node.id: node for node in chart.nodes}
    order, boss = {key: n for n, key in enumerate(nodes)}, chart.nodes[-1]
    roads = [(node, nodes.get(key)) for node in chart.nodes for key in node.next]
    if astray := [start.id for start, end in roads if not end or end.column != start.column + 1]:
        return [f"a road from {key} does not lead to the next column" for key in astray]
    faults = [f"{node.id} is a dead end" for node in chart.nodes[:-1] if not node.next]
    if [node for node in chart.nodes if node.site is Site.BOSS] != [boss] or boss.next:
        faults.append("the boss is not last and alone")
    reached = {key for node in chart.nodes for key in node.next}
    faults += [f"no road leads to {key}" for key, node in nodes.items() if node.column and key not in reached]
    for upper, lower in itertools.combinations((node for node in chart.nodes if node.next), 2):
        ends = [[order[key] for key in node.next] for node in (upper, lower)]
        if upper.column == lower.column and max(ends[0]) > min(ends[1]):
            faults.append(f"roads from {upper.id} and {lower.id} cross")
    for site in (Site.CAMP, Site.MERCHANT):
        without = {node.id for node in chart.nodes if node.column == 0}
        for node in chart.nodes:
            if node.id in without and node.site is not site:
                without.update(node.next)
        if boss.id in without:
            faults.append(f"a path meets no {site}")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=10_000, help="how many runs to draw")
    content, count, maps, faults = load_content(), parser.parse_args().count, 0, 0
    for seed in range(count):
        for chart in draw_charts(content, seed, rank=0):
            maps += 1
            for fault in map_faults(chart):
                faults += 1
                print(f"seed {seed}, {chart.region}: {fault}")
    print(f"{maps} maps of {count} runs: {faults} faults.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
