"""The heroes between battles: who fights, in what role, wearing what."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import Fighter, Slot
from game.engine.changes import share
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.campaign.perks import perks_of
from game.modes.campaign.skills import skill_of
from game.storage.run import Hero, Run, RunStage

PARTY_SIZE = 3


def level(content: Content, run: Run) -> int:
    """The heroes share one, so nobody falls behind in reserve."""
    if run.expedition:
        return run.expedition.level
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
    whole = _unhurt(content, run, hero)
    totals = whole.totals()
    return replace(whole, hp=max(1, totals.max_hp - hero.wounds), mp=max(0, totals.max_mp - hero.spent_mp))


def _unhurt(content: Content, run: Run, hero: Hero) -> Fighter:
    usual = content.fighter(hero.loadout, level=level(content, run))
    if hero.skills is None:
        return usual
    perks = perks_of(content, run)
    return replace(
        usual,
        moves=tuple(skill_of(content, hero, key) for key in hero.skills),
        max_hp=max(1, usual.max_hp * (100 + perks.max_hp) // 100),
        max_mp=max(0, usual.max_mp * (100 + perks.max_mp) // 100),
    )


def roles(content: Content, run: Run) -> list[str]:
    return [
        key
        for key, role in content.tables.roles.items()
        if not role.earned or key in run.roles or run.expedition
    ]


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


def place(content: Content, run: Run, index: int, hero_id: str) -> Run:
    """Give a hero a place in the party. The two change places, so that the rest stay as they were."""
    swapped = {run.party[index]: hero_id, hero_id: run.party[index]}
    return choose(content, run, [swapped.get(key, key) for key in run.party])


def lead(content: Content, run: Run, hero_id: str) -> Run:
    """Put a hero first, to answer a champion."""
    return place(content, run, 0, hero_id)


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
    item, totals = content.items[item_id], fighter(content, run, hero_id).totals()
    whole = item.heal >= 100
    healing = run.heroes[hero_id].wounds if whole else item.effect.hp + share(totals.max_hp, item.heal)
    mended = adjusted(content, run, hero_id, max(0, healing), max(0, item.effect.mp))
    require(not item.revive and mended != adjusted(content, run, hero_id, 0, 0), Obstacle.NO_USE)
    return replace(run, heroes={**run.heroes, hero_id: mended}, items=added(run.items, {item_id: -1}))


def adjusted(content: Content, run: Run, hero_id: str, hp: int, mp: int) -> Hero:
    """A hero who has gained, or lost, so much HP and MP. Every change to either comes through here.

    It counts from what is missing, never from what shows, or taking a charm off would wipe wounds out.
    """
    hero = _within_reach(content, run, hero_id)
    return replace(hero, wounds=max(0, hero.wounds - hp), spent_mp=max(0, hero.spent_mp - mp))


def owed(content: Content, run: Run, hero_id: str) -> tuple[int, int]:
    """The HP and MP that are missing beyond what the gear now worn can show. Mending pays them first."""
    hero, totals = _within_reach(content, run, hero_id), fighter(content, run, hero_id).totals()
    return max(0, hero.wounds - totals.max_hp + 1), max(0, hero.spent_mp - totals.max_mp)


def _within_reach(content: Content, run: Run, hero_id: str) -> Hero:
    """More cannot be missing than the party's best gear would give, as after a mod has lowered a maximum."""
    hero = run.heroes[hero_id]
    owned = {*run.bag, *(key for each in run.heroes.values() for key in each.loadout.gear)}
    pieces = [
        content.gear[key] for key in owned if key in hero.loadout.gear or content.can_equip(hero_id, key)
    ]
    bare = _unhurt(content, run, replace(hero, loadout=replace(hero.loadout, gear=())))
    slots = [[piece for piece in pieces if piece.slot is slot] for slot in Slot]
    most_hp = bare.max_hp + sum(max([0, *(piece.max_hp for piece in slot)]) for slot in slots)
    most_mp = bare.max_mp + sum(max([0, *(piece.max_mp for piece in slot)]) for slot in slots)
    return replace(hero, wounds=min(hero.wounds, most_hp - 1), spent_mp=min(hero.spent_mp, most_mp))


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
