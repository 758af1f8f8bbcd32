"""Whether a run from a file makes sense, and how it fits content that may have changed since."""

from collections.abc import Container

from msgspec.structs import replace

from game.content import Content, Loadout
from game.match import Record
from game.modes.journey.party import PARTY_SIZE
from game.modes.journey.route import stops_of, upcoming
from game.modes.journey.talents import still_offered
from game.modes.journey.travel import head_on
from game.storage.run import Run, RunStage, Spoils

# An earlier version left the camp at the end of a road that a mod had cut short; `fit` mends that.
_CAMP_STAGES = (RunStage.WALKING, RunStage.AT_STOP, RunStage.ENDED)


def check_whole(run: Run, battle: Record | None) -> None:
    """Raises `ValueError`, naming the part that contradicts the rest."""
    camp = run.camp
    parts = {
        "battle": (run.stage is RunStage.FIGHTING) == (battle is not None)
        and (battle is None or _fought_by(run, battle)),
        "camp": camp is not None
        and camp.camp is None
        and camp.road == run.road
        and camp.stage in _CAMP_STAGES,
        "party": all(_has_party(each) for each in (run, camp) if each),
    }
    for part, holds in parts.items():
        if not holds:
            raise ValueError(part)


def missing(content: Content, run: Run) -> list[str]:
    """The records that the run names, and that the content lacks."""
    loadouts, spoils, tables = [hero.loadout for hero in run.heroes.values()], run.spoils, content.tables
    needed = (
        (tables.roads, [run.road]),
        (tables.fighters, [*run.heroes, *spoils.handed.values(), spoils.companion]),
        (tables.gear, [*run.bag, *spoils.gear, *(key for each in loadouts for key in each.gear)]),
        (tables.moves, [key for each in loadouts for key in each.spells]),
        (tables.traits, [key for each in loadouts for key in each.talents]),
        (tables.roles, [*run.roles, spoils.role, *(each.role for each in loadouts)]),
        (tables.items, [*run.items, *spoils.items]),
        (tables.scrolls, [*run.grimoire, *spoils.scrolls]),
    )
    lacking = [key for table, keys in needed for key in keys if key is not None and key not in table]
    return list(dict.fromkeys(lacking + (missing(content, run.camp) if run.camp else [])))


def fit(content: Content, run: Run) -> Run | None:
    """The run without what the content lacks, on the road as it is now. None without a road or any hero."""
    if run.road not in content.tables.roads or not (fitted := _fit_one(content, run)):
        return None
    camp = run.camp and _fit_one(content, run.camp)
    if not camp:
        camp = replace(head_on(content, fitted), camp=None)
    if camp.stage is RunStage.ENDED:  # going back to camp must never end the journey
        camp = replace(camp, at=fitted.at, stage=RunStage.WALKING)
    return replace(fitted, camp=camp)


def _fit_one(content: Content, run: Run) -> Run | None:
    """If its stop has gone from the road, or no longer holds its battle, the party walks on to the next."""
    run = still_offered(content, _stripped(content, run))
    if not run.heroes:
        return None
    stop = next((stop for stop in stops_of(content, run) if stop.id == run.at), None)
    in_battle = run.stage in (RunStage.FIGHTING, RunStage.DEFEATED)
    # A road that had been cut short may go on again.
    reopened = run.stage is RunStage.ENDED and upcoming(content, run)
    if stop is None or reopened or (in_battle and not stop.entry.rules):
        return head_on(content, run)
    return run


def _stripped(content: Content, run: Run) -> Run:
    tables = content.tables
    run = replace(
        run,
        spoils=replace(run.spoils, met=_among(run.spoils.met, tables.fighters)),
        chronicle=replace(run.chronicle, bestiary=_among(run.chronicle.bestiary, tables.fighters)),
    )
    if not missing(content, replace(run, camp=None)):
        return run
    heroes = {
        key: replace(hero, loadout=_loadout(content, hero.loadout))
        for key, hero in run.heroes.items()
        if key in tables.fighters
    }
    return replace(
        run,
        heroes=heroes,
        party=_among(run.party, heroes) or tuple(heroes)[:PARTY_SIZE],
        # The battle may be using what has gone, so it starts again.
        stage=RunStage.AT_STOP if run.stage is RunStage.FIGHTING else run.stage,
        bag=_among(run.bag, tables.gear),
        items={key: count for key, count in run.items.items() if key in tables.items},
        grimoire=_among(run.grimoire, tables.scrolls),
        roles=_among(run.roles, tables.roles),
        spoils=Spoils(run.spoils.experience, run.spoils.level, run.spoils.gold),
    )


def _loadout(content: Content, loadout: Loadout) -> Loadout:
    tables = content.tables
    role = loadout.role if loadout.role in tables.roles else next(iter(tables.roles), None)
    return replace(
        loadout,
        gear=_among(loadout.gear, tables.gear),
        spells=_among(loadout.spells, tables.moves),
        role=role,
    )


def _among(ids: tuple[str, ...], known: Container[str]) -> tuple[str, ...]:
    return tuple(key for key in ids if key in known)


def _has_party(run: Run) -> bool:
    return (
        0 < len(set(run.party)) == len(run.party) <= PARTY_SIZE
        and set(run.party) <= set(run.heroes)
        and all(key == hero.loadout.hero for key, hero in run.heroes.items())
    )


def _fought_by(run: Run, battle: Record) -> bool:
    setup = battle.setup
    return (
        not setup.versus
        and all(hero.id in run.heroes for hero in setup.heroes)
        and all(item.id in run.items for item, _ in setup.inventory)
    )
