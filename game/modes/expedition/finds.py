"""Relics, skills and gear: what can be found, what it counts towards, and what taking it does."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.content import Content
from game.content.schema import Species
from game.engine import Trait
from game.modes.campaign import party
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.expedition import state
from game.modes.expedition.lots import drawn
from game.storage.expedition import Find
from game.storage.run import Run

Kind = Literal["relic", "skill", "gear"]
# Until a way is mastered, a find has this many more tickets in a draw for each of its way that is held.
AFFINITY = 2


class Placement(NamedTuple):
    """Who takes a skill or a piece of gear, and the one that they give up for it. A relic needs neither."""

    hero: str | None = None
    instead_of: str | None = None


def pool(content: Content, kind: Kind) -> list[Find]:
    tables = content.tables
    ids = {
        "relic": [key for key, trait in tables.traits.items() if trait.relic],
        "skill": [key for key, move in tables.moves.items() if move.skill],
        "gear": [
            key for key, each in tables.gear.items() if each.price and Species.MONSTER not in each.species
        ],
    }
    return [Find(kind, key) for key in ids[kind]]


def way_of(content: Content, find: Find) -> str | None:
    if find.kind == "gear":
        return None
    return (content.tables.traits if find.kind == "relic" else content.tables.moves)[find.id].way


def held(run: Run) -> list[Find]:
    heroes = run.heroes.values()
    return [
        *(Find("relic", key) for key in state.of(run).relics),
        *(Find("skill", key) for hero in heroes for key in hero.skills or ()),
        *(Find("gear", key) for hero in heroes for key in hero.loadout.gear),
        *(Find("gear", key) for key in run.bag),
    ]


def way_counts(content: Content, run: Run) -> Counter[str]:
    return Counter(way for find in held(run) if (way := way_of(content, find)))


def mastered(content: Content, run: Run) -> list[str]:
    return [way for way, count in way_counts(content, run).items() if count >= content.expedition.mastery]


def borne(content: Content, run: Run) -> tuple[Trait, ...]:
    """What every hero bears in battle: masteries, and the relics that do anything there."""
    keys = [*(content.tables.ways[way].mastery for way in mastered(content, run)), *state.of(run).relics]
    traits = (content.traits[key] for key in keys)
    return tuple(filter(fights, traits))


def fights(relic: Trait) -> bool:
    """Whether it does anything in battle."""
    return bool(relic.triggers or relic.modifiers or relic.moves)


def draw(
    content: Content,
    run: Run,
    kinds: Sequence[Kind],
    *purpose: object,
    besides: Collection[Find] = (),
    way: str | None = None,
) -> tuple[Find, ...]:
    """One of each of `kinds`, as far as any is left that the party lacks and could use."""
    counts, taken = way_counts(content, run), {*held(run), *besides}
    affinity = 0 if mastered(content, run) else AFFINITY

    def tickets(find: Find) -> int:
        return 1 + affinity * counts[way_of(content, find) or ""]

    hats = {}
    for kind in dict.fromkeys(kinds):
        left = [find for find in pool(content, kind) if find not in taken and _suits(content, run, find)]
        hat = drawn(left, run.seed, run.at, *purpose, weight=tickets)
        hats[kind] = iter(sorted(hat, key=lambda find: way_of(content, find) != way) if way else hat)
    return tuple(find for kind in kinds if (find := next(hats[kind], None)))


def placements(content: Content, run: Run, find: Find) -> list[Placement]:
    """Every way to take it."""
    if find.kind == "relic":
        return [Placement()]
    if find.kind == "gear":
        slot = content.gear[find.id].slot
        wearers = [key for key in run.party if content.can_equip(key, find.id)]
        return [Placement(key, party.worn(content, run, key, slot)) for key in wearers]
    found = []
    for key in run.party:
        skills = run.heroes[key].skills or ()
        full = len(skills) >= content.expedition.most_skills
        found += [Placement(key, old) for old in skills] if full else [Placement(key)]
    return found


def with_find(content: Content, run: Run, find: Find, placement: Placement) -> Run:
    """Gear that is taken off goes to the bag. A skill that is given up is forgotten, improved or not."""
    require(placement in placements(content, run, find), Obstacle.UNKNOWN)
    if placement.hero is None:
        return state.changed(run, relics=(*state.of(run).relics, find.id))
    if find.kind == "gear":
        run = replace(run, bag=(*run.bag, find.id))
        return party.equip(content, run, placement.hero, content.gear[find.id].slot, find.id)
    hero, old = run.heroes[placement.hero], placement.instead_of
    skills = [find.id if key == old else key for key in hero.skills or ()] + ([] if old else [find.id])
    hero = replace(hero, skills=tuple(skills), improved=tuple(key for key in hero.improved if key != old))
    return replace(run, heroes={**run.heroes, placement.hero: hero})


def take(content: Content, run: Run, find: Find, placement: Placement) -> Run:
    """The same, and written in the route."""
    return state.logged(
        with_find(content, run, find, placement), finds=(*state.of(run).route[-1].finds, find)
    )


def _suits(content: Content, run: Run, find: Find) -> bool:
    """Gear is of about the party's level, and never what a hero of theirs could have set out with."""
    if find.kind != "gear":
        return True
    piece = content.tables.gear[find.id]
    fresh = bool(piece.traits or piece.element) or piece.level > 1
    wearable = any(content.can_equip(key, find.id) for key in run.party)
    return fresh and wearable and piece.level <= party.level(content, run) + 1
