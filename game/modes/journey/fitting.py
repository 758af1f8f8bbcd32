"""Whether a run from a file makes sense, and how it fits content that may have changed since."""

from msgspec.structs import replace

from game.content import Content
from game.match import Record
from game.modes.journey.party import PARTY_SIZE
from game.modes.journey.route import stops_of
from game.modes.journey.travel import head_on
from game.storage.run import Run, RunStage


def check_whole(run: Run, battle: Record | None) -> None:
    """Raises `ValueError`, naming the part that contradicts the rest."""
    camp = run.camp
    parts = {
        "battle": (run.stage is RunStage.FIGHTING) == (battle is not None)
        and (battle is None or _fought_by(run, battle)),
        "camp": camp is not None and camp.camp is None and camp.stage in (RunStage.WALKING, RunStage.AT_STOP),
        "party": all(_has_party(each) for each in (run, camp) if each),
    }
    for part, holds in parts.items():
        if not holds:
            raise ValueError(part)


def missing(content: Content, run: Run) -> list[str]:
    """The records that the run cannot do without, and that the content lacks."""
    loadouts, spoils, tables = [hero.loadout for hero in run.heroes.values()], run.spoils, content.tables
    needed = (
        (tables.roads, [run.road]),
        (tables.fighters, [*run.heroes, *spoils.handed.values(), spoils.companion]),
        (tables.gear, [*run.bag, *spoils.gear, *(key for each in loadouts for key in each.gear)]),
        (tables.moves, [key for each in loadouts for key in each.spells]),
        (tables.roles, [*run.roles, spoils.role, *(each.role for each in loadouts)]),
        (tables.items, [*run.items, *spoils.items]),
        (tables.scrolls, [*run.grimoire, *spoils.scrolls]),
    )
    lacking = [key for table, keys in needed for key in keys if key is not None and key not in table]
    return list(dict.fromkeys(lacking + (missing(content, run.camp) if run.camp else [])))


def fit(content: Content, run: Run) -> Run:
    """If its stop has gone from the road, or no longer holds its battle, the party walks on to the next."""
    fighters = content.tables.fighters
    run = replace(
        run,
        camp=run.camp and fit(content, run.camp),
        spoils=replace(run.spoils, met=tuple(key for key in run.spoils.met if key in fighters)),
        chronicle=replace(
            run.chronicle, bestiary=tuple(key for key in run.chronicle.bestiary if key in fighters)
        ),
    )
    stop = next((stop for stop in stops_of(content, run) if stop.id == run.at), None)
    if stop is None or (run.stage in (RunStage.FIGHTING, RunStage.DEFEATED) and not stop.entry.rules):
        return head_on(content, run)
    return run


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
