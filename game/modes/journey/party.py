"""The heroes between battles: who fights, in what role, wearing what."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import Fighter, Slot
from game.engine.changes import share
from game.modes.journey.obstacles import Obstacle, require
from game.storage.run import Hero, Run, RunStage

PARTY_SIZE = 3


def level(content: Content, run: Run) -> int:
    """The heroes share one, so nobody falls behind in reserve."""
    return 1 + bisect_right(sorted(content.tables.roads[run.road].levels), run.experience)


def next_level(content: Content, run: Run) -> tuple[int, int] | None:
    """The experience gained within this level and all that it takes; None at the highest."""
    steps, reached = [0, *sorted(content.tables.roads[run.road].levels)], level(content, run)
    if reached == len(steps):
        return None
    return run.experience - steps[reached - 1], steps[reached] - steps[reached - 1]


def fighter(content: Content, run: Run, hero_id: str) -> Fighter:
    """A hero as they stand, with `hp` and `mp` set. Nobody stays fallen between battles."""
    hero = run.heroes[hero_id]
    whole = content.fighter(hero.loadout, level=level(content, run))
    totals = whole.totals()
    return replace(whole, hp=max(1, totals.max_hp - hero.wounds), mp=max(0, totals.max_mp - hero.spent_mp))


def roles(content: Content, run: Run) -> list[str]:
    return [key for key, role in content.tables.roles.items() if not role.earned or key in run.roles]


def worn(content: Content, run: Run, hero_id: str, slot: Slot) -> str | None:
    return next((key for key in run.heroes[hero_id].loadout.gear if content.gear[key].slot is slot), None)


def spare_gear(content: Content, run: Run, hero_id: str, slot: Slot) -> list[str]:
    """What the bag holds that a hero can wear in a slot."""
    return [
        key
        for key in dict.fromkeys(run.bag)
        if content.gear[key].slot is slot and content.can_equip(hero_id, key)
    ]


def choose(content: Content, run: Run, hero_ids: Sequence[str]) -> Run:
    """Set who fights."""
    _require_idle(run, *hero_ids)
    require(0 < len(set(hero_ids)) == len(hero_ids) <= PARTY_SIZE, Obstacle.PARTY_SIZE)
    return replace(run, party=tuple(hero_ids))


def lead(content: Content, run: Run, hero_id: str) -> Run:
    """Put a hero first, to answer a champion. One from the reserve takes the place of the last."""
    return choose(content, run, list(dict.fromkeys((hero_id, *run.party)))[:PARTY_SIZE])


def set_role(content: Content, run: Run, hero_id: str, role_id: str) -> Run:
    _require_idle(run, hero_id)
    require(role_id in roles(content, run), Obstacle.NOT_EARNED)
    return with_loadout(run, replace(run.heroes[hero_id].loadout, role=role_id))


def equip(content: Content, run: Run, hero_id: str, slot: Slot, gear_id: str | None) -> Run:
    """Wear a piece from the bag or, with None, nothing. What was worn goes to the bag."""
    _require_idle(run, hero_id)
    bag = run.bag
    if gear_id is not None:
        require(gear_id in bag and content.gear[gear_id].slot is slot, Obstacle.NOT_OWNED)
        require(content.can_equip(hero_id, gear_id), Obstacle.WRONG_SPECIES)
        bag = without(bag, gear_id)
    if old := worn(content, run, hero_id, slot):
        bag = (*bag, old)
    return with_loadout(replace(run, bag=bag), content.wear(run.heroes[hero_id].loadout, slot, gear_id))


def use_item(content: Content, run: Run, item_id: str, hero_id: str) -> Run:
    """Only what restores HP or MP is of use on the road."""
    _require_idle(run, hero_id)
    require(run.items.get(item_id), Obstacle.NOT_OWNED)
    item, hero = content.items[item_id], run.heroes[hero_id]
    totals = fighter(content, run, hero_id).totals()
    healing = max(0, item.effect.hp + share(totals.max_hp, item.heal))
    wounds, spent_mp = min(hero.wounds, totals.max_hp - 1), min(hero.spent_mp, totals.max_mp)
    mended = Hero(hero.loadout, max(0, wounds - healing), max(0, spent_mp - max(0, item.effect.mp)))
    require(not item.revive and (mended.wounds, mended.spent_mp) != (wounds, spent_mp), Obstacle.NO_USE)
    return replace(run, heroes={**run.heroes, hero_id: mended}, items=added(run.items, {item_id: -1}))


def recruit(content: Content, run: Run, hero_id: str) -> Run:
    """A companion joins with their own gear, and in their own role if that is known."""
    loadout, known = content.loadout(hero_id), roles(content, run)
    if loadout.role not in known:
        loadout = replace(loadout, role=next(iter(known), None))
    heroes = {**run.heroes, hero_id: Hero(loadout)}
    return replace(run, heroes=heroes, party=(*run.party, hero_id)[:PARTY_SIZE])


def with_loadout(run: Run, loadout: Loadout) -> Run:
    hero = replace(run.heroes[loadout.hero], loadout=loadout)
    return replace(run, heroes={**run.heroes, loadout.hero: hero})


def added(items: Mapping[str, int], more: Mapping[str, int]) -> dict[str, int]:
    counts = {key: items.get(key, 0) + more.get(key, 0) for key in (*items, *more)}
    return {key: count for key, count in counts.items() if count > 0}


def without(bag: tuple[str, ...], gear_id: str) -> tuple[str, ...]:
    place = bag.index(gear_id)
    return bag[:place] + bag[place + 1 :]


def _require_idle(run: Run, *hero_ids: str) -> None:
    require(run.stage is not RunStage.FIGHTING, Obstacle.NOT_NOW)
    require(all(key in run.heroes for key in hero_ids), Obstacle.UNKNOWN)
