"""Study at camp. The rest itself comes with arriving: see `travel.arrive`."""

from msgspec.structs import replace

from game.content import Content
from game.content.roads import StopKind
from game.engine import Slot
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.campaign.party import fighter, with_loadout, worn
from game.modes.journey.travel import standing_at
from game.storage.run import Run


def wizards(content: Content, run: Run) -> list[str]:
    return [key for key in run.heroes if content.species_of(key).books]


def students(content: Content, run: Run) -> list[str]:
    """The wizards who could still study tonight; first, those with a new spell to learn."""
    waiting = [
        key
        for key in wizards(content, run)
        if key not in run.students and worn(content, run, key, Slot.BOOK) and lessons(content, run, key)
    ]
    return sorted(waiting, key=lambda key: not is_new(content, run, key, lessons(content, run, key)[0]))


def lessons(content: Content, run: Run, hero_id: str) -> list[str]:
    """The spells of this camp that are not yet in a wizard's book, the new ones first."""
    loadout, book = run.heroes[hero_id].loadout, worn(content, run, hero_id, Slot.BOOK)
    written = (*loadout.spells, *(content.tables.gear[book].spells if book else ()))
    spells = [key for key in standing_at(content, run, StopKind.CAMP).spells if key not in written]
    return sorted(spells, key=lambda key: not is_new(content, run, hero_id, key))


def is_new(content: Content, run: Run, hero_id: str, move_id: str) -> bool:
    """One that a role or a staff already gives only strengthens the book."""
    return all(move.id != move_id for move in fighter(content, run, hero_id).known_moves())


def study(content: Content, run: Run, hero_id: str, move_id: str) -> Run:
    """Write one spell into the book. It follows the wizard to any other book."""
    require(
        move_id in standing_at(content, run, StopKind.CAMP).spells and hero_id in run.heroes, Obstacle.UNKNOWN
    )
    require(worn(content, run, hero_id, Slot.BOOK), Obstacle.NO_BOOK)
    require(move_id in lessons(content, run, hero_id), Obstacle.ALREADY_KNOWN)
    require(hero_id not in run.students, Obstacle.ALREADY_STUDIED)
    loadout = run.heroes[hero_id].loadout
    run = replace(run, students=(*run.students, hero_id))
    return with_loadout(run, replace(loadout, spells=(*loadout.spells, move_id)))
