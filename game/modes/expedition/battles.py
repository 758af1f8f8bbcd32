"""An expedition's battles: who stands on each side, and what the result does to the run."""

from msgspec.structs import replace

from game.content import Content
from game.content.schema import Lineup
from game.engine import Fighter, Setup, Side
from game.match import Record
from game.match.record import Turn
from game.modes.campaign import party
from game.modes.campaign.fights import chronicled, in_every_phase, scaled
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.campaign.perks import perks_of, ranks_up_to
from game.modes.expedition import finds, state
from game.storage.expedition import Find, Node, Phase, Site
from game.storage.run import Run, RunStage

_REWARD: tuple[finds.Kind, ...] = ("skill", "relic", "gear")
_RELIC: tuple[finds.Kind, ...] = ("relic",)
_FURTHER: tuple[finds.Kind, ...] = ("relic", "skill", "relic")  # what the `offers` perk adds


def foes(content: Content, run: Run, node: Node) -> tuple[Fighter, ...]:
    """Those of a stop of any region's map, exactly as they will be met."""
    band = content.tables.bands[node.band or ""]
    region = content.tables.regions[band.region]
    rules = [each for each in ranks_up_to(content, state.of(run).plan.rank) if band.kind in each.against]
    vigor = region.vigor * band.vigor * max(1, 100 + sum(rule.vigor for rule in rules)) // 10_000
    might = region.might * band.might * max(1, 100 + sum(rule.might for rule in rules)) // 10_000
    shared = [key for rule in rules for key in rule.traits]

    def foe(key: str, leads: bool) -> Fighter:
        extra = tuple(content.traits[each] for each in (*(node.traits if leads else ()), *shared))
        usual = content.fighter(key, level=None if content.tables.fighters[key].boss else region.level)

        def mark(shape: Fighter) -> Fighter:
            own = replace(
                shape.look, name=band.leader or shape.look.name, art=band.leader_art or shape.look.art
            )
            return replace(shape, traits=shape.traits + extra, look=own if leads else shape.look)

        return scaled(in_every_phase(usual, mark), vigor if leads else vigor * band.followers // 100, might)

    return tuple(foe(key, n == len(band.enemies)) for n, key in enumerate(band.enemies, 1))


def setup(content: Content, run: Run, node: Node) -> Setup:
    """A stop's battle, as it would start now."""
    band = content.tables.bands[node.band or ""]
    place = band.place or content.tables.regions[band.region].place
    lineup = Lineup(name=band.name, about=band.about, enemies=(), place=place)
    heroes = [party.fighter(content, run, key) for key in run.party]
    supplied = content.setup(lineup, heroes, inventory=run.items)
    return replace(supplied, enemies=foes(content, run, node), relics=finds.borne(content, run))


def bounty(content: Content, run: Run, node: Node) -> int:
    """The gold for winning it."""
    band = content.tables.bands[node.band or ""]
    usual = content.tables.regions[band.region].gold * (1 if band.kind == "battle" else 2)
    return max(0, usual * (100 + perks_of(content, run).gold) // 100)


def reward_kinds(content: Content, run: Run, site: Site) -> list[tuple[finds.Kind, ...]]:
    """For each pick that a stop gives, what is on offer."""
    further = _FURTHER[: perks_of(content, run).offers]
    relics = _RELIC * (3 + len(further))
    usual = _REWARD + further
    return {Site.BATTLE: [usual], Site.BOSS: [relics], Site.TREASURE: [relics]}.get(site, [relics, usual])


def rewards(content: Content, run: Run, site: Site) -> tuple[tuple[Find, ...], ...]:
    picks: list[tuple[Find, ...]] = []
    for kinds in reward_kinds(content, run, site):
        shown = [find for pick in picks for find in pick]
        picks.append(finds.draw(content, run, kinds, "reward", len(picks), besides=shown))
    return tuple(picks)


def respite(content: Content, run: Run) -> int:
    """The percent of max HP restored after a boss."""
    return max(0, min(100, content.expedition.respite + perks_of(content, run).respite))


def is_last(run: Run, node: Node) -> bool:
    return node.id == state.of(run).charts[-1].nodes[-1].id


def begin(content: Content, run: Run) -> Run:
    state.require_phase(run, Phase.BATTLE)
    require(run.stage is not RunStage.FIGHTING, Obstacle.NOT_NOW)
    met = dict.fromkeys((*run.chronicle.bestiary, *(foe.id for foe in foes(content, run, state.here(run)))))
    return replace(run, stage=RunStage.FIGHTING, chronicle=replace(run.chronicle, bestiary=tuple(met)))


def settle(content: Content, run: Run, record: Record) -> Run:
    """Wounds and spent items carry on, and MP comes back. A defeat, or giving up, ends the run."""
    require(run.stage is RunStage.FIGHTING, Obstacle.NOT_NOW)
    end, node, before = record.last_state(), state.here(run), state.of(run)
    turns = sum(isinstance(entry, Turn) and at.actor.side is Side.HEROES for at, entry, _ in record.steps())
    heroes = {
        each.id: party.adjusted(content, run, each.id, max(1, end[each.id].hp) - (each.hp or 0), 0)
        for each in record.setup.heroes
    }
    run = replace(
        state.changed(run, hinted=before.hinted or record.hinted, clock=before.clock and record.setup.clock),
        stage=RunStage.AT_STOP,
        heroes=run.heroes | heroes,
        items=dict(end.inventory),
        chronicle=chronicled(run.chronicle, record, end),
    )
    run = state.logged(run, fought=True, turns=turns, health=state.health(content, run) if end.won else 0)
    if not end.won or is_last(run, node):
        return state.ended(run, won=end.won)
    run = replace(run, gold=run.gold + bounty(content, run, node))
    run = state.mended(content, run, max(0, perks_of(content, run).mending))
    if node.site is Site.BOSS:
        run = state.changed(run, region=before.region + 1)
        run = state.changed(run, level=state.region(content, run).level)
        run = state.mended(content, run, respite(content, run))
    return state.onward(content, state.changed(run, rewards=rewards(content, run, node.site)))
