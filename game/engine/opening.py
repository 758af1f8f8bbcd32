"""From a setup to the first state: ids, turn order and each fighter's commands."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.choices import Action, Aim, Command, key_of
from game.engine.dice import mix
from game.engine.records import Fighter, Setup
from game.engine.rules import RULE_SETS
from game.engine.state import STATUS_TURNS, Form, State, Unit
from game.engine.terms import Side

# A fighter's place in the order, its id and its side.
_Seat = tuple[int, str, Side]


def start(setup: Setup, seed: int = 0) -> State:
    """The battle before anyone acts. The seed only breaks ties in speed, and is not kept."""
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
    units = tuple(_unit(setup, fighters[n], seats[n], seats) for n in order)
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


def _unit(setup: Setup, fighter: Fighter, seat: _Seat, seats: list[_Seat]) -> Unit:
    if not RULE_SETS[setup.rules].has_traits:  # they would be shown, and do nothing
        fighter = replace(fighter, starts_with=(), enrages=0, phases=())
    shapes = (fighter, *(phase.fighter for phase in fighter.phases))
    forms = tuple(_form(setup, shape, seat, seats) for shape in shapes)
    totals = forms[0].totals
    hp = totals.max_hp if fighter.hp is None else min(fighter.hp, totals.max_hp)
    mp = totals.max_mp if fighter.mp is None else min(fighter.mp, totals.max_mp)
    statuses = dict.fromkeys(fighter.starts_with if hp else (), STATUS_TURNS)
    return Unit(
        seat[1], seat[2], forms[0], forms, hp, mp, totals.max_hp, totals.max_mp, totals.speed,
        totals.resistance, statuses,
    )  # fmt: skip


def _form(setup: Setup, fighter: Fighter, seat: _Seat, seats: list[_Seat]) -> Form:
    commands = {}
    for command in RULE_SETS[setup.rules].commands(setup, fighter, seat[2]):
        choices = () if command.barred else _choices(command, seat, seats)
        commands[key_of(command.aimed_at(seat[1]))] = replace(command, choices=choices)
    return Form(fighter, fighter.totals(), commands)


def _choices(command: Command, seat: _Seat, seats: list[_Seat]) -> tuple[tuple[int, Action], ...]:
    aim, side = command.aim, seat[2]
    if aim is Aim.FOE:
        targets = [other for other in seats if other[2] is not side]
    elif aim is Aim.ALLY or aim is Aim.FALLEN_ALLY:
        targets = [other for other in seats if other[2] is side]
    elif aim is Aim.ANYONE:
        targets = sorted(seats, key=lambda other: other[2] is side)
    else:
        targets = [seat]
    return tuple([(place, command.aimed_at(unit_id)) for place, unit_id, _ in targets])
