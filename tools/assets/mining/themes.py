"""What each set of puzzles is mined from, and what its solutions must use."""

from typing import NamedTuple

from game.content import Content
from game.content.puzzle_tables import Goal

WIN, SURVIVE, STOP = Goal
# Foes that fight together, by the level of the heroes who meet them.
FOES = {
    2: ("spider", "orc", "wolf", "wisp", "boar", "sporecap", "crow"),
    5: ("troll", "shaman", "beetle", "bat", "delver", "salamander", "crab"),
    8: ("wight", "sentinel", "drake", "sapper", "gargoyle", "drummer"),
}
BOSSES = {4: ("hollow_king", "briar_hart"), 7: ("colossus", "glass_worm"), 10: ("ash_queen", "bell_warden")}


class Theme(NamedTuple):
    goals: tuple[Goal, ...]
    # A solution must show one of these: the id of a move, trait or factor, or the name of an event.
    marks: tuple[str, ...] = ()
    traps: tuple[str, ...] = ()  # or else what `greedy` plays must show one of these
    ways: tuple[str, ...] = ()  # its parties have skills and relics of one of these, which are marks too
    moves: tuple[str, ...] = ()  # one hero has one of these
    roles: tuple[str, ...] = ()  # and one has one of these
    items: tuple[str, ...] = ()
    levels: tuple[int, ...] = (2, 5, 8)
    chain: int = 100  # some foe's is at least this


THEMES = {
    "weak_spots": Theme((WIN,), ("element",), levels=(2, 5)),
    "intents": Theme(
        (SURVIVE,),
        ("GuardSpent", "Covered", "Redirected", "Blocked", "Healed", "chill"),
        moves=("taunt", "aegis", "hamstring", "cura"),
        roles=("protector", "sanador"),
        items=("pocion", "panacea"),
    ),
    "wind_ups": Theme((STOP,), ("Staggered",), roles=("saboteador", "sanador")),
    "staggers": Theme((WIN,), ("stagger",), items=("eter", "cola_de_fenix"), chain=130),
    "enchantments": Theme(
        (WIN, WIN, SURVIVE),
        ("anticoraza", "antimagia", "bio", "fury"),
        moves=("anticoraza", "antimagia", "bio", "war_rune"),
        roles=("saboteador",),
    ),
    "monsters": Theme(
        (WIN, SURVIVE, SURVIVE),
        ("volatile", "Covered", "Blocked"),
        traps=(
            "volatile",
            "pack_rage",
            "dying_curse",
            "vow",
            "grudge",
            "geode",
            "spines",
            "last_flare",
            "bully",
        ),
    ),
    "shield_and_mirror": Theme((WIN,), ways=("guard", "mirror")),
    "mercy_and_blood": Theme((WIN, WIN, STOP), ways=("mercy", "blood"), items=("pocion",)),
    "canker": Theme((WIN,), ways=("canker",)),
    "prism_and_flood": Theme((WIN,), ways=("prism", "flood"), items=("eter",)),
    "chain_and_relay": Theme((WIN, WIN, STOP), ways=("chain", "relay")),
    "bosses": Theme(
        (WIN, SURVIVE, STOP),
        ways=("guard", "mirror", "mercy", "blood", "canker", "prism", "flood", "chain", "relay"),
        levels=tuple(BOSSES),
    ),
}


def parts_of(content: Content, way: str) -> tuple[list[str], list[str]]:
    """A way's skills, and its relics."""
    tables = content.tables
    return (
        [key for key, move in tables.moves.items() if move.way == way],
        [key for key, trait in tables.traits.items() if trait.way == way],
    )
