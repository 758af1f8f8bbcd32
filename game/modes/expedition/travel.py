"""Setting out, going from stop to stop, and picking rewards."""

from datetime import date

from msgspec.structs import replace

from game.content import Content
from game.modes.campaign import party
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.expedition import battles, codes, finds, merchant, state
from game.modes.expedition.charting import draw_charts
from game.modes.expedition.finds import Placement
from game.storage.expedition import Expedition, Find, Phase, Plan, Site, Visit
from game.storage.run import Hero, Run, RunStage

_ASKS = {Site.CAMP: Phase.CAMP, Site.MERCHANT: Phase.MERCHANT, Site.EVENT: Phase.EVENT}


def first_skills(content: Content, hero_id: str) -> tuple[str, ...]:
    rules = content.expedition
    return rules.kits.get(hero_id, content.tables.fighters[hero_id].moves)[: rules.most_skills]


def recruit(content: Content, hero_id: str, role: str) -> Hero:
    return Hero(replace(content.loadout(hero_id), role=role), skills=first_skills(content, hero_id))


def set_out(content: Content, plan: Plan, run_id: str = "0", daily: date | None = None) -> Run:
    require(0 < len(set(plan.heroes)) == len(plan.heroes) <= party.PARTY_SIZE, Obstacle.PARTY_SIZE)
    charts = draw_charts(content, plan.seed, plan.rank)
    expedition = Expedition(
        run_id,
        plan,
        codes.code_of(content, plan),
        charts,
        content.tables.regions[charts[0].region].level,
        daily,
        relics=(plan.keepsake,) if plan.keepsake else (),
    )
    heroes = {key: recruit(content, key, role) for key, role in zip(plan.heroes, plan.roles, strict=True)}
    rules = content.expedition
    items = party.added({}, rules.items)
    return Run("", plan.seed, "", heroes, plan.heroes, gold=rules.gold, items=items, expedition=expedition)


def go(content: Content, run: Run, node_id: str) -> Run:
    state.require_phase(run, Phase.MAP)
    node = next((node for node in state.ahead(run) if node.id == node_id), None)
    require(node, Obstacle.UNKNOWN)
    assert node
    visit = Visit(node, state.chart(run).region, state.health(content, run))
    run = replace(run, at=node.id, stage=RunStage.AT_STOP, passed=(*run.passed, node.id))
    run = state.changed(run, route=(*state.of(run).route, visit), phase=_ASKS.get(node.site, Phase.BATTLE))
    if node.site is Site.TREASURE:
        return state.onward(content, state.changed(run, rewards=battles.rewards(content, run, node.site)))
    return merchant.stock_up(content, run) if node.site is Site.MERCHANT else run


def offers(run: Run) -> tuple[Find, ...]:
    """What there is to pick from now."""
    return state.of(run).rewards[0] if state.of(run).phase is Phase.REWARD else ()


def pick(content: Content, run: Run, find: Find, placement: Placement) -> Run:
    require(find in offers(run), Obstacle.UNKNOWN)
    return pass_over(content, finds.take(content, run, find, placement))


def pass_over(content: Content, run: Run) -> Run:
    """Take none of them."""
    state.require_phase(run, Phase.REWARD)
    return state.onward(content, state.changed(run, rewards=state.of(run).rewards[1:]))


def abandon(content: Content, run: Run) -> Run:
    require(run.stage not in (RunStage.ENDED, RunStage.FIGHTING), Obstacle.NOT_NOW)
    return state.ended(run, won=False)
