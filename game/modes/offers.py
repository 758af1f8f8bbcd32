"""What Battle mode and the Arena have on offer, given the player's progress."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content, Loadout, load_content
from game.engine import Slot
from game.storage.profile import ProfileFile


class Allowance(NamedTuple):
    """What a party may bring to one battle."""

    rules: str
    level: int | None  # without one, heroes keep their own and all gear is on offer
    roles: Sequence[str] = ()
    lessons: Sequence[str] = ()  # the spells that a wizard can study
    studies: int = 0  # and how many of them


def open_battles(content: Content, progress: ProfileFile) -> list[str]:
    """Those up to the last one won, and the next. No mod closes one by moving or adding a battle."""
    reached = {*progress.opened, *_reached(content, progress.won), *_reached(load_content(), progress.won)}
    return [key for key in content.sequence() if key in reached]


def next_battle(content: Content, encounter_id: str) -> str | None:
    sequence = content.sequence()
    following = sequence[sequence.index(encounter_id) + 1 :]
    return following[0] if following else None


def roles_on_offer(content: Content, progress: ProfileFile) -> list[str]:
    earned = {*progress.roles, *_prizes(content, progress.won), *_prizes(load_content(), progress.won)}
    return [key for key, role in content.tables.roles.items() if not role.earned or key in earned]


def teaching_battles(content: Content, before: str | None = None) -> list[str]:
    """Those after which each wizard studies one more spell."""
    sequence = content.sequence()
    earlier = sequence[: sequence.index(before)] if before in sequence else sequence
    return [key for key in earlier if content.tables.encounters[key].spells]


def allowance_for(content: Content, encounter_id: str, progress: ProfileFile) -> Allowance:
    """Like level and gear, study goes by the battle, so that an early one stays a contest."""
    encounters, teachers = content.tables.encounters, teaching_battles(content, encounter_id)
    lessons = list(dict.fromkeys(spell for key in teachers for spell in encounters[key].spells))
    encounter = encounters[encounter_id]
    return Allowance(
        encounter.rules, encounter.level, roles_on_offer(content, progress), lessons, len(teachers)
    )


def gear_on_offer(
    content: Content, hero_id: str, slot: Slot, level: int | None = 1, rules: str = "quest"
) -> list[str]:
    """What a hero can put in a slot at a party level, or at any. What only monsters wear is never offered."""
    own = content.entry(hero_id, rules).gear
    return [
        key
        for key, piece in content.tables.gear.items()
        if piece.slot is slot
        and (key in own or ((level is None or piece.level <= level) and content.can_equip(hero_id, key)))
    ]


def can_study(content: Content, hero_id: str) -> bool:
    return content.species_of(hero_id).books


def fit(content: Content, loadout: Loadout, allowed: Allowance) -> Loadout:
    """A remembered loadout, with the hero's own gear and role in place of any that is not on offer here."""
    first = content.loadout(loadout.hero, allowed.rules)
    own = {content.tables.gear[key].slot: key for key in first.gear}
    gear: dict[Slot, str | None] = {}
    for key in filter(content.tables.gear.__contains__, loadout.gear):
        slot = content.tables.gear[key].slot
        offered = key in gear_on_offer(content, loadout.hero, slot, allowed.level, allowed.rules)
        gear[slot] = key if offered else own.get(slot)
    spells = [key for key in dict.fromkeys(loadout.spells) if key in allowed.lessons]
    return replace(
        first,
        gear=tuple(filter(None, gear.values())),
        role=loadout.role if loadout.role in allowed.roles else first.role,
        spells=tuple(spells[: allowed.studies * can_study(content, loadout.hero)]),
    )


def _reached(content: Content, won: Collection[str]) -> list[str]:
    sequence = content.sequence()
    return sequence[: max((n + 1 for n, key in enumerate(sequence) if key in won), default=0) + 1]


def _prizes(content: Content, won: Collection[str]) -> list[str | None]:
    return [encounter.earns for key, encounter in content.tables.encounters.items() if key in won]
