"""Arena and Daily Arena: three heroes against a random group, scored by damage taken."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from msgspec.structs import replace

from game.content import Content, Loadout, load_content
from game.engine import Setup
from game.engine.dice import mix
from game.match import Match

ENCOUNTER = "arena"
MOST_MONSTERS = 3


def draw_monsters(content: Content, seed: int, count: int | None = None) -> tuple[str, ...]:
    pool = content.monsters("classic")
    count = count or 1 + mix(seed) % MOST_MONSTERS
    return tuple(sorted(pool[mix(seed, n) % len(pool)] for n in range(count)))


def arena_setup(content: Content, party: Sequence[Loadout], monsters: Sequence[str]) -> Setup:
    encounter = replace(content.tables.encounters[ENCOUNTER], rules="classic", enemies=tuple(monsters))
    return content.setup(encounter, [content.fighter(hero, "classic") for hero in party])


def group_of(setup: Setup) -> str:
    """The key of a table of scores, such as `bat+bat+orc`."""
    return "+".join(sorted(monster.id for monster in setup.enemies))


def daily_match(day: date, clock: bool = True) -> Match:
    """The same party, monsters and dice for everyone on a date, so it leaves mods out."""
    content, seed = load_content(), day.toordinal()
    heroes = content.heroes("classic")
    party = sorted(heroes, key=lambda key: mix(seed, -1, heroes.index(key)))[:3]
    loadouts = [content.loadout(key, "classic") for key in party]
    setup = arena_setup(content, loadouts, draw_monsters(content, seed, MOST_MONSTERS))
    return Match(replace(setup, clock=clock), mix(seed, -2) >> 16, enemy_seed=seed)


def streak(days_won: Collection[date], today: date) -> int:
    """Days won in a row. Today counts once won, and breaks nothing until it is over."""
    day = today if today in days_won else today - timedelta(1)
    count = 0
    while day - timedelta(count) in days_won:
        count += 1
    return count
