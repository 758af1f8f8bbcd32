"""The maps of a run, drawn from its seed."""

import itertools
from collections.abc import Iterator

from game.content import Content
from game.modes.campaign.perks import ranks_up_to
from game.modes.expedition.lots import by_odds, drawn, lot
from game.storage.expedition import Chart, Node, Site

Spot = tuple[int, int]  # a column and a row
Roads = dict[Spot, list[Spot]]

# For each column, the fewest and the most stops. The camps and the boss are the last two.
_HEIGHTS = ((3, 3), (3, 4), (3, 4), (3, 4), (3, 4), (2, 3), (1, 1))
_MIDDLE = (2, 3, 4)  # where merchants, elites and treasure lie
_ODDS = {
    1: {Site.BATTLE: 3, Site.EVENT: 4},
    2: {Site.BATTLE: 5, Site.EVENT: 3},
    3: {Site.BATTLE: 5, Site.EVENT: 3, Site.ELITE: 2, Site.CAMP: 1},
    4: {Site.BATTLE: 4, Site.EVENT: 2, Site.ELITE: 2},
}


def draw_charts(content: Content, seed: int, rank: int) -> tuple[Chart, ...]:
    regions, charts = content.tables.regions, []
    told: list[str] = []  # the events so far, so that none comes twice while another is left
    for stage in sorted({region.stage for region in regions.values()}):
        region = drawn([key for key in regions if regions[key].stage == stage], seed, "region")[0]
        charts.append(_chart(content, region, lot(seed, "chart", stage), rank, told))
    return tuple(charts)


def paths(roads: Roads) -> Iterator[list[Spot]]:
    waiting = [[spot] for spot in roads if spot[0] == 0]
    for path in waiting:  # which grows meanwhile
        waiting += [[*path, spot] for spot in roads[path[-1]]]
        if not roads[path[-1]]:
            yield path


def _chart(content: Content, region: str, seed: int, rank: int, told: list[str]) -> Chart:
    tables, roads = content.tables, _roads(seed)
    decks = {
        kind: itertools.cycle(
            drawn([k for k, band in tables.bands.items() if (band.region, band.kind) == (region, kind)], seed)
        )
        for kind in (Site.BATTLE, Site.ELITE, Site.BOSS)
    }
    events = drawn([k for k, each in tables.events.items() if region in (each.regions or (region,))], seed)
    elite_traits = [key for key, trait in tables.traits.items() if trait.elite]

    def name(spot: Spot) -> str:
        return f"{region}-{spot[0]}-{spot[1]}"

    nodes = []
    for spot, site in sorted(_sites(roads, seed).items()):
        event = min(events, key=told.count, default=None) if site is Site.EVENT else None
        told += [event] if event else []
        site = Site.BATTLE if site is Site.EVENT and not event else site
        kind = Site.ELITE if event and _may_fight(content, event) else site
        count = (kind is Site.ELITE) + sum(
            each.elite_traits for each in ranks_up_to(content, rank) if kind in each.against
        )
        traits = tuple(drawn(elite_traits, seed, spot)[:count]) if count else ()
        band = next(decks[kind]) if kind in decks else None
        nodes.append(Node(name(spot), spot[0], site, tuple(map(name, roads[spot])), band, traits, event))
    return Chart(region, tuple(nodes))


def _may_fight(content: Content, event: str) -> bool:
    return any(each.fight for choice in content.tables.events[event].choices for each in choice.outcomes)


def _roads(seed: int) -> Roads:
    """Each column is joined to the next by a staircase, so no roads cross and no stop is left out."""
    heights = [low + lot(seed, "height", n) % (high - low + 1) for n, (low, high) in enumerate(_HEIGHTS)]
    roads: Roads = {(column, row): [] for column, height in enumerate(heights) for row in range(height)}
    for column, (here, there) in enumerate(itertools.pairwise(heights)):
        row = to = 0
        while True:
            roads[column, row].append((column + 1, to))
            # Whichever side lags is likelier to step, which keeps roads short and spreads the forks.
            lag = (2 * to + 1) * here - (2 * row + 1) * there
            steps = {(1, 0): 6 if lag >= 0 else 0, (0, 1): 6 if lag <= 0 else 0, (1, 1): 2}
            open_steps = {s: n for s, n in steps.items() if n and row + s[0] < here and to + s[1] < there}
            if not open_steps:
                break
            down, across = by_odds(open_steps, seed, "step", column, row, to)
            row, to = row + down, to + across
    return roads


def _sites(roads: Roads, seed: int) -> dict[Spot, Site]:
    last = len(_HEIGHTS) - 1
    fixed = {0: Site.BATTLE, last - 1: Site.CAMP, last: Site.BOSS}
    sites = {spot: fixed[spot[0]] for spot in roads if spot[0] in fixed}
    sites |= dict.fromkeys(_merchants(roads, seed), Site.MERCHANT)
    leading = {spot: [other for other in roads if spot in roads[other]] for spot in roads}
    # Treasure is free, so it lies where the only way in, or out, is past an elite.
    hoards = [
        (spot, guards[0])
        for spot in roads
        for guards in (leading[spot], roads[spot])
        if len(guards) == 1 and all(each[0] in _MIDDLE and each not in sites for each in (spot, guards[0]))
    ]
    for hoard, guard in drawn(hoards, seed, "treasure")[:1]:
        sites |= {hoard: Site.TREASURE, guard: Site.ELITE}
    free = [spot for spot in roads if spot not in sites]
    sites |= dict.fromkeys(drawn([s for s in free if s[0] in _MIDDLE], seed, "elite")[:1], Site.ELITE)
    for spot in (spot for spot in free if spot not in sites):
        # No two of a kind in a row but battles; and a fork between two battles is no choice of risk.
        before = {sites.get(other) for other in leading[spot] + roads[spot]} - {Site.BATTLE}
        beside = sites.get((spot[0], spot[1] - 1))
        odds = {site: n * (1 if site is beside else 4) for site, n in _ODDS[spot[0]].items()}
        sites[spot] = by_odds({site: n for site, n in odds.items() if site not in before}, seed, "site", spot)
    return sites


def _merchants(roads: Roads, seed: int) -> set[Spot]:
    """As few as it takes for every path to meet one, in a column that differs from path to path."""
    every = [set(path) for path in paths(roads)]
    middle = [spot for spot in roads if spot[0] in _MIDDLE]
    cuts: list[set[Spot]] = []
    for attempt in range(4):
        cut = set(middle)
        for spot in drawn(middle, seed, "merchants", attempt):
            if all(path & (cut - {spot}) for path in every):
                cut.remove(spot)
        cuts.append(cut)
    return min(cuts, key=lambda cut: (len(cut) > 4, len({spot[0] for spot in cut}) == 1, len(cut)))
