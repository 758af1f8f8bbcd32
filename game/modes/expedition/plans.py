"""What a run can set out with."""

from datetime import date

from msgspec.structs import replace

from game.content import Content
from game.modes.campaign.party import PARTY_SIZE
from game.modes.expedition.lots import drawn, lot
from game.storage.expedition import Plan
from game.storage.history import HistoryFile

SEEDS = 2**22  # as many as a code has room for


def every_keepsake(content: Content) -> list[str | None]:
    """The first needs no unlocking. Each takes the place of the others, so unlocks add no power."""
    unlocked = [way.keepsake for way in content.tables.ways.values() if way.keepsake]
    return list(dict.fromkeys([content.expedition.keepsake, *unlocked]))


def open_keepsakes(content: Content, history: HistoryFile) -> list[str | None]:
    ways = content.tables.ways
    earned = {ways[key].keepsake for key in history.found.get("ways", ()) if key in ways}
    return [key for n, key in enumerate(every_keepsake(content)) if n == 0 or key in earned]


def open_rank(content: Content, history: HistoryFile) -> int:
    return max(0, min(history.open_rank, len(content.tables.ranks)))


def usual_role(content: Content, hero_id: str) -> str:
    return content.loadout(hero_id).role or next(iter(content.roles))


def suggested(content: Content, history: HistoryFile, seed: int) -> Plan:
    """The last run's party, as far as it is still on offer, at the highest rank that is open."""
    heroes = tuple(content.first_party())
    roles = tuple(usual_role(content, key) for key in heroes)
    keepsakes = open_keepsakes(content, history)
    keepsake = keepsakes[0]
    for last in [each.plan for each in history.runs if not each.daily][-1:]:
        whole = 0 < len(set(last.heroes)) == len(last.heroes) == len(last.roles) <= PARTY_SIZE
        if whole and set(last.heroes) <= set(content.heroes()) and set(last.roles) <= set(content.roles):
            heroes, roles = last.heroes, last.roles
        keepsake = last.keepsake if last.keepsake in keepsakes else keepsake
    return Plan(seed % SEEDS, open_rank(content, history), heroes, roles, keepsake)


def with_hero(content: Content, plan: Plan, index: int, hero_id: str) -> Plan:
    """In their usual role. One who is already in the party changes places, and keeps theirs."""
    members = list(zip(plan.heroes, plan.roles, strict=True))
    if hero_id in plan.heroes:
        other = plan.heroes.index(hero_id)
        members[index], members[other] = members[other], members[index]
    else:
        members[index] = hero_id, usual_role(content, hero_id)
    heroes, roles = zip(*members, strict=True)
    return replace(plan, heroes=heroes, roles=roles)


def with_role(plan: Plan, index: int, role: str) -> Plan:
    return replace(plan, roles=(*plan.roles[:index], role, *plan.roles[index + 1 :]))


def drawn_plan(content: Content, seed: int, rank: int = 0) -> Plan:
    """One hero of each species and any keepsake. One of the heroes has any role, and the rest their own."""
    kin: dict[str, str] = {}
    for key in drawn(content.heroes(), seed, "heroes"):
        kin.setdefault(content.tables.fighters[key].species, key)
    heroes = tuple(kin[species] for species in content.tables.species if species in list(kin)[:PARTY_SIZE])
    roles = [usual_role(content, key) for key in heroes]
    for key in drawn([key for key, role in zip(heroes, roles, strict=True) if roles.count(role) > 1], seed)[
        :1
    ]:
        roles[heroes.index(key)] = drawn(content.roles, seed, "role")[0]
    keepsake = drawn(every_keepsake(content), seed, "keepsake")[0]
    return Plan(lot(seed, "plan") % SEEDS, rank, heroes, tuple(roles), keepsake)


def daily_plan(content: Content, day: date) -> Plan:
    return drawn_plan(content, day.toordinal())
