"""From a setup to the first state: ids, turn order, and the traits that fire before anyone acts."""

from collections.abc import Sequence

from game.engine.book import Book
from game.engine.dice import mix
from game.engine.draft import Draft
from game.engine.records import Setup
from game.engine.rules import RULE_SETS
from game.engine.state import State
from game.engine.terms import Side
from game.engine.turns import Transition, open_battle


def start(setup: Setup, seed: int = 0) -> State:
    """The battle before anyone acts. The seed only breaks ties in speed, and is not kept."""
    return prologue(line_up(setup, seed))[0]


def prologue(lined_up: State) -> Transition:
    """What traits do before the first turn. It follows from the setup, so a record does not hold it."""
    draft = Draft(lined_up)
    open_battle(draft)
    return draft.state(), tuple(draft.events)


def line_up(setup: Setup, seed: int) -> State:
    rules = RULE_SETS.get(setup.rules)
    if rules is None:
        raise ValueError(f"unknown rules {setup.rules!r}; there are {', '.join(RULE_SETS)}")
    for party, most in ((setup.heroes, rules.max_heroes), (setup.enemies, rules.max_enemies)):
        if len(party) > most or all(fighter.hp == 0 for fighter in party):
            raise ValueError(f"each side needs a standing fighter, and this one can have {most} at most")

    fighters = setup.heroes + setup.enemies
    ids = unit_ids([fighter.id for fighter in fighters])
    order = sorted(range(len(fighters)), key=lambda n: (-fighters[n].totals().speed, mix(seed, -1, n)))
    seats = [
        (order.index(n), ids[n], Side.HEROES if n < len(setup.heroes) else Side.ENEMIES)
        for n in range(len(fighters))
    ]
    book = Book(setup, rules)
    units = tuple([book.unit(fighters[n], seats[n], seats) for n in order])
    return State(
        setup,
        rules,
        places={unit_id: place for place, unit_id, _ in seats},
        units=units,
        active=next(place for place, unit in enumerate(units) if unit.hp),
        inventory={item.id: count for item, count in setup.inventory if count},
    )


def unit_ids(fighter_ids: Sequence[str]) -> list[str]:
    """Twins become `bat`, `bat_2`..., passing over any id that another fighter has as its own."""
    ids: list[str] = []
    for fighter_id in fighter_ids:
        unit_id, number = fighter_id, 1
        while unit_id in ids or (number > 1 and unit_id in fighter_ids):
            number += 1
            unit_id = f"{fighter_id}_{number}"
        ids.append(unit_id)
    return ids
