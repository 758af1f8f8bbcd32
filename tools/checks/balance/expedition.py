"""The Expedition's targets."""

import itertools
from collections.abc import Iterator

from game.ai.tally import interval
from game.content import Content
from game.modes.expedition import finds
from game.modes.expedition.simulation import ExpeditionTally
from game.storage.expedition import Site
from tools.checks.balance.rows import Row, wins
from tools.checks.balance.study import THOUGHTFUL_MS, Study

# For search, which takes about three seconds a run. A run's number gives the same map at every rank.
RUNS, RUNS_BETWEEN = 60, 30
_MIDDLE_RANK, _DRAFT_GAP = 5, 20
_MOST_TURNS = {Site.BATTLE: 10, Site.BOSS: 16}


def expedition_rows(study: Study) -> Iterator[Row]:
    first = study.explore("search", 0, RUNS, ms=THOUGHTFUL_MS)
    yield wins("expedition: search at pace 8, rank 0", first, 80)
    yield wins("expedition: habit, rank 0", study.explore("habit", 0, 200), most=25)
    for site, most in _MOST_TURNS.items():
        turns = first.median_turns(site) or 0
        yield Row(
            f"expedition: heroes' turns, median {site}", str(turns), f"{most} at most", 0 < turns <= most
        )
    last, everything = len(study.content.tables.ranks), ExpeditionTally()
    ladder = [first] + [
        study.explore("search", rank, RUNS if rank in (_MIDDLE_RANK, last) else RUNS_BETWEEN)
        for rank in range(1, last + 1)
    ]
    yield wins(f"expedition: search, rank {last}", ladder[last], 15, 40)
    yield _falling(ladder)
    planned, drawn = ladder[_MIDDLE_RANK], study.explore("search", _MIDDLE_RANK, RUNS, "random")
    yield Row(
        f"expedition: planned and random drafts, rank {_MIDDLE_RANK}",
        f"{planned.wins} and {drawn.wins} of {drawn.battles}",
        f"{_DRAFT_GAP} points apart",
        100 * (planned.wins - drawn.wins) >= _DRAFT_GAP * drawn.battles,
    )
    for tally in ladder:
        everything.add(tally)
    yield from (_way(everything, way) for way in study.content.tables.ways)
    everything.add(drawn)
    pools = (*finds.pool(study.content, "relic"), *finds.pool(study.content, "skill"))
    dead = [find.id for find in pools if not everything.won_with[find]]
    yield Row("expedition: relics and skills in no won run", ", ".join(dead) or "none", "none", not dead)


def own_moves(content: Content) -> set[str]:
    """Those that no other mode has: skills, and the moves of monsters met only here."""
    tables = content.tables
    elsewhere = {foe for encounter in tables.encounters.values() for foe in encounter.enemies}
    foes = {foe for band in tables.bands.values() for foe in band.enemies} - elsewhere
    entries = [tables.fighters[foe] for foe in foes]
    known = [each.moves for each in entries] + [
        phase.moves or () for each in entries for phase in each.phases
    ]
    skills = {key for key, move in tables.moves.items() if move.skill}
    return skills | {move for moves in known for move in moves}


def _falling(ladder: list[ExpeditionTally]) -> Row:
    """Neighbouring ranks differ by less than a sample's noise, so a rise counts only if it is beyond that."""
    rises = [
        rank
        for rank, (lower, higher) in enumerate(itertools.pairwise(ladder), 1)
        if interval(higher.wins, higher.battles)[0] > lower.wins / lower.battles
    ]
    rates = " ".join(f"{100 * tally.wins / tally.battles:.0f}" for tally in ladder)
    return Row(
        "expedition: search's wins by rank, in percent", rates + " ", "no rise beyond noise", not rises
    )


def _way(tally: ExpeditionTally, way: str) -> Row:
    own, usual = tally.signature_share(way, True), tally.signature_share(way, False)
    share = tally.won_by[way] / max(1, tally.wins)
    return Row(
        f"expedition: {way}, share of wins; its action",
        f"{share:.0%}; {own:.1%} against {usual:.1%}",
        "some, 30% at most; doubled",
        0 < share <= 0.3 and own >= 2 * usual,
    )
