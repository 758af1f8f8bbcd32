"""Moving along the road. Each stop pays once, and going back takes back what came after."""

from msgspec.structs import replace

from game.content import Content
from game.content.roads import StopEntry, StopKind
from game.engine import Slot
from game.modes.campaign import party
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.journey.route import current, route, upcoming
from game.storage.run import Hero, Run, RunStage, Spoils


def set_out(content: Content, road_id: str, seed: int) -> Run:
    road, first = content.tables.roads[road_id], route(content, road_id, {})[0]
    run = Run(
        road_id,
        seed,
        first.id,
        {},
        (),
        gold=road.gold,
        items=party.added({}, road.items),
        grimoire=road.scrolls,
    )
    for hero_id in road.heroes:
        run = party.recruit(content, run, hero_id)
    return replace(run, camp=run)


def standing_at(content: Content, run: Run, kind: StopKind) -> StopEntry:
    stop = current(content, run).entry
    require(run.stage is RunStage.AT_STOP and stop.kind is kind, Obstacle.NOT_NOW)
    return stop


def arrive(content: Content, run: Run) -> Run:
    """Reach the stop. A camp restores everyone, tops the pack up, and becomes the place to go back to."""
    require(run.stage is RunStage.WALKING, Obstacle.NOT_NOW)
    run, stop = replace(run, stage=RunStage.AT_STOP), current(content, run).entry
    if stop.kind is not StopKind.CAMP:
        return run
    rations = {key: max(0, count - run.items.get(key, 0)) for key, count in stop.items.items()}
    rested = {key: Hero(hero.loadout) for key, hero in run.heroes.items()}
    run = replace(run, heroes=rested, items=party.added(run.items, rations), camp=None)
    return replace(run, camp=run)


def finish(content: Content, run: Run) -> Run:
    """Be done with a stop that holds no battle or choice: open the chest, welcome the companion, pack up."""
    stop = current(content, run).entry
    require(
        run.stage is RunStage.AT_STOP and not stop.rules and stop.kind is not StopKind.FORK, Obstacle.NOT_NOW
    )
    return reward(content, run)


def take_way(content: Content, run: Run, way_id: str) -> Run:
    require(way_id in standing_at(content, run, StopKind.FORK).ways, Obstacle.UNKNOWN)
    return reward(content, replace(run, ways={**run.ways, run.at: way_id}))


def skip(content: Content, run: Run) -> Run:
    """Walk past a pit, a chest or a merchant, for good."""
    require(run.stage in (RunStage.WALKING, RunStage.AT_STOP, RunStage.DEFEATED), Obstacle.NOT_NOW)
    require(current(content, run).entry.optional, Obstacle.BLOCKS_THE_ROAD)
    return head_on(content, replace(run, passed=(*run.passed, run.at)))


def move_on(content: Content, run: Run) -> Run:
    """Once the spoils have been shown."""
    require(run.stage is RunStage.REWARDED, Obstacle.NOT_NOW)
    return head_on(content, run)


def return_to_camp(content: Content, run: Run) -> Run:
    """Everything but the chronicle goes back to how it was there."""
    require(run.camp and run.stage not in (RunStage.FIGHTING, RunStage.ENDED), Obstacle.NOT_NOW)
    return replace(run.camp or run, camp=run.camp, chronicle=run.chronicle)


def head_on(content: Content, run: Run) -> Run:
    """Walk towards the first stop that has not been passed."""
    run = replace(run, bought=(), students=(), spoils=Spoils())
    if stop := upcoming(content, run):
        return replace(run, at=stop.id, stage=RunStage.WALKING)
    return replace(run, at=route(content, run.road, run.ways)[-1].id, stage=RunStage.ENDED)


def reward(content: Content, before: Run) -> Run:
    """Give what the stop holds, and count it as passed."""
    stop = current(content, before).entry
    items = {} if stop.kind is StopKind.CAMP else party.added({}, stop.items)
    scrolls = tuple(key for key in dict.fromkeys(stop.scrolls) if key not in before.grimoire)
    role = None if stop.earns in party.roles(content, before) else stop.earns
    companion = None if stop.joins in before.heroes else stop.joins
    run = replace(
        before,
        stage=RunStage.REWARDED,
        passed=(*before.passed, before.at),
        experience=before.experience + stop.experience,
        gold=before.gold + stop.gold,
        bag=before.bag + stop.loot,
        items=party.added(before.items, items),
        grimoire=before.grimoire + scrolls,
        roles=(*before.roles, role) if role else before.roles,
    )
    if companion:
        run = party.recruit(content, run, companion)
    handed = {}
    for key in stop.loot if stop.kind is StopKind.PIT else ():
        bearer = next((hero for hero in (*run.party, *run.heroes) if content.can_equip(hero, key)), None)
        if bearer and content.gear[key].slot is Slot.WEAPON:
            run, handed[key] = party.equip(content, run, bearer, Slot.WEAPON, key), bearer
    level = party.level(content, run)
    risen = level if level > party.level(content, before) else None
    spoils = Spoils(
        stop.experience,
        risen,
        stop.gold,
        stop.loot,
        handed,
        items,
        scrolls,
        role,
        companion,
        before.spoils.met,
    )
    return replace(run, spoils=spoils)
