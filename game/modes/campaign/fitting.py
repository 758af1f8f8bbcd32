"""Whether a stored party makes sense, and how it fits content that may have changed since."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from game.content import Content
from game.match import Record
from game.modes.campaign.party import PARTY_SIZE
from game.storage.run import Hero, Run, RunStage

Needed = tuple[Container[str], Iterable[str | None]]  # a table, and the ids that it should have


def lacking(content: Content, run: Run, *further: Needed) -> list[str]:
    """The records that the party names, or that are `further` needed, and that the content does not have."""
    tables, heroes = content.tables, run.heroes.values()
    needed: tuple[Needed, ...] = (
        *further,
        (tables.fighters, run.heroes),
        (tables.gear, [*run.bag, *(key for each in heroes for key in each.loadout.gear)]),
        (tables.moves, [key for each in heroes for key in each.loadout.spells + (each.skills or ())]),
        (tables.traits, [key for each in heroes for key in each.loadout.talents]),
        (tables.roles, [*run.roles, *(each.loadout.role for each in heroes)]),
        (tables.items, run.items),
        (tables.scrolls, run.grimoire),
    )
    return list(
        dict.fromkeys(key for table, keys in needed for key in keys if key is not None and key not in table)
    )


def stripped(content: Content, run: Run) -> Run:
    """The party without what the content lacks."""
    tables = content.tables
    heroes = {key: _hero(content, hero) for key, hero in run.heroes.items() if key in tables.fighters}
    return replace(
        run,
        heroes=heroes,
        party=among(run.party, heroes) or tuple(heroes)[:PARTY_SIZE],
        # The battle may be using what has gone, so it starts again.
        stage=RunStage.AT_STOP if run.stage is RunStage.FIGHTING else run.stage,
        bag=among(run.bag, tables.gear),
        items={key: count for key, count in run.items.items() if key in tables.items},
        grimoire=among(run.grimoire, tables.scrolls),
        roles=among(run.roles, tables.roles),
    )


def _hero(content: Content, hero: Hero) -> Hero:
    tables, loadout = content.tables, hero.loadout
    loadout = replace(
        loadout,
        gear=among(loadout.gear, tables.gear),
        spells=among(loadout.spells, tables.moves),
        role=loadout.role if loadout.role in tables.roles else next(iter(tables.roles), None),
    )
    return replace(hero, loadout=loadout, skills=hero.skills and among(hero.skills, tables.moves))


def among(ids: tuple[str, ...], known: Container[str]) -> tuple[str, ...]:
    return tuple(key for key in ids if key in known)


def has_party(run: Run) -> bool:
    return (
        0 < len(set(run.party)) == len(run.party) <= PARTY_SIZE
        and set(run.party) <= set(run.heroes)
        and all(key == hero.loadout.hero for key, hero in run.heroes.items())
    )


def battle_agrees(run: Run, battle: Record | None) -> bool:
    if battle is None:
        return run.stage is not RunStage.FIGHTING
    setup = battle.setup
    return (
        run.stage is RunStage.FIGHTING
        and not setup.versus
        and all(hero.id in run.heroes for hero in setup.heroes)
        and all(item.id in run.items for item, _ in setup.inventory)
    )
