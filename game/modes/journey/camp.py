"""Study at camp. The rest itself comes with arriving: see `travel.arrive`."""

from msgspec.structs import replace

from game.content import Content
from game.content.roads import StopKind
from game.content.schema import Species
from game.engine import Slot
from game.modes.journey.obstacles import Obstacle, require
from game.modes.journey.party import with_loadout, worn
from game.modes.journey.travel import standing_at
from game.storage.run import Run


def wizards(content: Content, run: Run) -> list[str]:
    return [key for key in run.heroes if content.tables.fighters[key].species is Species.WIZARD]


def lessons(content: Content, run: Run, hero_id: str) -> list[str]:
    """The spells of this camp that a wizard has yet to learn."""
    loadout, book = run.heroes[hero_id].loadout, worn(content, run, hero_id, Slot.BOOK)
    known = (*loadout.spells, *(content.tables.gear[book].spells if book else ()))
    return [key for key in standing_at(content, run, StopKind.CAMP).spells if key not in known]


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
