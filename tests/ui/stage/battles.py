"""Battles set up to the moment that a test is about."""

from msgspec.structs import replace

from game.content import load_content
from game.engine import Look, Setup, resolve, start
from game.ui.timing import TICK

CONTENT = load_content()


def battle(heroes="ilvaran saelith", enemies="orc", *, rules="quest", actor=None, moves=(), **changes):
    """Everyone also knows `moves`. `orc={"hp": 1}` changes a unit."""

    def side(ids):
        fighters = (CONTENT.fighter(key, rules) for key in ids.split())
        extra = tuple(CONTENT.moves[move] for move in moves)
        return tuple(replace(each, moves=each.moves + extra, max_mp=999) for each in fighters)

    items = tuple((item, 1) for item in CONTENT.items.values())
    scrolls = tuple(CONTENT.scrolls.values())
    state = start(Setup(rules, side(heroes), side(enemies), scrolls, items, look=Look(art="forest")))
    units = tuple(replace(unit, **changes.get(unit.id, {})) for unit in state.units)
    return replace(state, units=units, active=state.places[actor or heroes.split()[0]])


def turn(state, action):
    return resolve(state, action, state.rules.die[-1])


def play_out(stage, events, canvas=None, draw_every=1):
    """The seconds that the stage stays busy, up to a boss's ceremony if one follows."""
    stage.play(events)
    ticks = held = 0
    while stage.busy:
        held += bool(held or stage.ceremony)
        stage.update(TICK)
        ticks += 1
        if canvas and ticks % draw_every == 0:
            stage.draw(canvas)
    return (ticks - held) * TICK
