"""Battle mode: a sequence of rising difficulty, in which roles are earned and better gear is offered."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import RULE_SETS, Setup, Slot


def battle_setup(content: Content, encounter_id: str, party: Sequence[Loadout]) -> Setup:
    encounter = content.tables.encounters[encounter_id]
    party = party[: RULE_SETS[encounter.rules].max_heroes]
    return content.setup(
        encounter, [content.fighter(hero, encounter.rules, encounter.level) for hero in party]
    )


def open_battles(content: Content, won: Collection[str]) -> list[str]:
    """Those up to the last one won, and the next."""
    sequence = content.sequence()
    reached = max((n + 1 for n, key in enumerate(sequence) if key in won), default=0)
    return sequence[: reached + 1]


def next_battle(content: Content, encounter_id: str) -> str | None:
    sequence = content.sequence()
    following = sequence[sequence.index(encounter_id) + 1 :]
    return following[0] if following else None


def roles_on_offer(content: Content, won: Collection[str]) -> list[str]:
    earned = {encounter.earns for key, encounter in content.tables.encounters.items() if key in won}
    return [key for key, role in content.tables.roles.items() if not role.earned or key in earned]


def gear_on_offer(
    content: Content, hero_id: str, slot: Slot, level: int = 1, rules: str = "quest"
) -> list[str]:
    """What a hero can put in a slot at a party level. What only monsters wear is never offered."""
    own = content.entry(hero_id, rules).gear
    return [
        key
        for key, piece in content.tables.gear.items()
        if piece.slot is slot and (key in own or (piece.level <= level and content.can_equip(hero_id, key)))
    ]


def fit(
    content: Content, loadout: Loadout, level: int, won: Collection[str], rules: str = "quest"
) -> Loadout:
    """A remembered loadout, with the hero's own gear and role in place of any that is not on offer here."""
    first = content.loadout(loadout.hero, rules)
    own = {content.tables.gear[key].slot: key for key in first.gear}
    gear: dict[Slot, str | None] = {}
    for key in filter(content.tables.gear.__contains__, loadout.gear):
        slot = content.tables.gear[key].slot
        gear[slot] = key if key in gear_on_offer(content, loadout.hero, slot, level, rules) else own.get(slot)
    role = loadout.role if loadout.role in roles_on_offer(content, won) else first.role
    return replace(first, gear=tuple(filter(None, gear.values())), role=role)
