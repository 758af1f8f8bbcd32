"""Study at camp. The rest itself comes with arriving: see `travel.arrive`."""

from msgspec.structs import replace

from game.content import Content
from game.content.roads import Kind
from game.content.schema import Species
from game.engine import Slot
from game.journey.party import with_loadout, worn
from game.journey.run import Refusal, Run, require
from game.journey.travel import standing_at


def wizards(content: Content, run: Run) -> list[str]:
    return [key for key in run.heroes if content.tables.fighters[key].species is Species.WIZARD]


def lessons(content: Content, run: Run, hero_id: str) -> list[str]:
    """The spells of this camp that a wizard has yet to learn."""
    loadout, book = run.heroes[hero_id].loadout, worn(content, run, hero_id, Slot.BOOK)
    known = (*loadout.spells, *(content.tables.gear[book].spells if book else ()))
    return [key for key in standing_at(content, run, Kind.CAMP).spells if key not in known]


def study(content: Content, run: Run, hero_id: str, move_id: str) -> Run:
    """Write one spell into the book. It follows the wizard to any other book."""
    require(move_id in standing_at(content, run, Kind.CAMP).spells and hero_id in run.heroes, Refusal.UNKNOWN)
    require(worn(content, run, hero_id, Slot.BOOK), Refusal.NO_BOOK)
    require(move_id in lessons(content, run, hero_id), Refusal.ALREADY_KNOWN)
    require(hero_id not in run.students, Refusal.ALREADY_STUDIED)
    loadout = run.heroes[hero_id].loadout
    run = replace(run, students=(*run.students, hero_id))
    return with_loadout(run, replace(loadout, spells=(*loadout.spells, move_id)))
