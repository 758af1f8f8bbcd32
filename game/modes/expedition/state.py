"""Where a run stands on its map, and the steps that every kind of stop ends with."""

from typing import Any

from msgspec.structs import replace

from game.content import Content
from game.content.expedition_tables import RegionEntry
from game.engine.changes import share
from game.modes.campaign import party
from game.modes.campaign.obstacles import Obstacle, require
from game.storage.expedition import Chart, Expedition, Node, Phase
from game.storage.run import Run, RunStage


def of(run: Run) -> Expedition:
    assert run.expedition, "a journey was taken for an expedition"
    return run.expedition


def changed(run: Run, **fields: Any) -> Run:
    return replace(run, expedition=replace(of(run), **fields))


def chart(run: Run) -> Chart:
    return of(run).charts[of(run).region]


def region(content: Content, run: Run) -> RegionEntry:
    return content.tables.regions[chart(run).region]


def here(run: Run) -> Node:
    """The stop last reached. There is one in every phase but the first `MAP`."""
    return of(run).route[-1].node


def ahead(run: Run) -> list[Node]:
    """The stops that the party can go to next."""
    nodes = chart(run).nodes
    at = next((node for node in nodes if node.id == run.at), None)
    return [node for node in nodes if (node.id in at.next if at else node.column == 0)]


def require_phase(run: Run, phase: Phase) -> None:
    require(of(run).phase is phase, Obstacle.NOT_NOW)


def logged(run: Run, **fields: Any) -> Run:
    """With that written in the route's last visit."""
    *before, visit = of(run).route
    return changed(run, route=(*before, replace(visit, **fields)))


def unimproved(run: Run) -> list[tuple[str, str]]:
    """Each hero, with each skill that they could still improve."""
    heroes = [(key, run.heroes[key]) for key in run.party]
    return [(key, skill) for key, hero in heroes for skill in hero.skills or () if skill not in hero.improved]


def health(content: Content, run: Run) -> int:
    """The party's HP, in percent. It is never 0, which in a route marks a defeat."""
    heroes = [party.fighter(content, run, key) for key in run.party]
    return max(1, 100 * sum(hero.hp or 0 for hero in heroes) // sum(hero.totals().max_hp for hero in heroes))


def mended(content: Content, run: Run, percent: int) -> Run:
    """Each hero gains, or loses, that share of max HP."""
    heroes = {}
    for key in run.heroes:
        fighter = party.fighter(content, run, key)
        amount = share(fighter.totals().max_hp, abs(percent))
        change = amount if percent > 0 else -min(amount, (fighter.hp or 1) - 1)
        heroes[key] = party.adjusted(content, run, key, change, 0)
    return replace(run, heroes=heroes)


def onward(content: Content, run: Run) -> Run:
    """To whatever is still owed at this stop, or else back to the map."""
    if rewards := tuple(filter(None, of(run).rewards)):
        return changed(run, phase=Phase.REWARD, rewards=rewards)
    if of(run).lessons and unimproved(run):
        return changed(run, phase=Phase.LESSON)
    run = logged(replace(run, stage=RunStage.WALKING, bought=()), health=health(content, run))
    return changed(run, phase=Phase.MAP, rewards=(), lessons=0, stock=(), outcome=None)


def ended(run: Run, *, won: bool) -> Run:
    return changed(replace(run, stage=RunStage.ENDED), phase=Phase.WON if won else Phase.LOST, rewards=())
