"""From a puzzle's record to the engine's state."""

from msgspec.structs import replace

from game.content.catalogue import Content, Loadout
from game.content.puzzle_tables import FoePiece, HeroPiece, Piece, PuzzleEntry, PuzzleSetEntry
from game.content.validation import Names
from game.engine import Action, Fighter, Look, Setup, Side, State, Unit, actions, target_of
from game.engine.choices import move_name
from game.engine.opening import line_up
from game.engine.records import Lore
from game.engine.state import STAGGER_TURNS


def position(content: Content, entry: PuzzleEntry) -> State:
    """Each side must have someone standing. What else is amiss is left out; `puzzle_checks` reports it."""
    place = content.tables.puzzle_sets.get(entry.set or "", PuzzleSetEntry()).place
    setup = Setup(
        "quest",
        tuple(_fighter(content, piece) for piece in entry.heroes),
        tuple(_fighter(content, piece) for piece in entry.enemies),
        inventory=tuple((content.items[key], count) for key, count in entry.inventory.items() if count),
        tuning=content.tuning,
        clock=False,
        look=Look(entry.name, art=place),
        relics=tuple(content.traits[key] for key in dict.fromkeys(entry.relics)),
    )
    state = line_up(setup, 0)
    pieces = dict(zip(state.places, (*entry.heroes, *entry.enemies), strict=True))
    state = replace(state, units=tuple(_unit(unit, pieces[unit.id]) for unit in state.units))
    units = tuple(
        _foe(state, unit, piece) if isinstance(piece := pieces[unit.id], FoePiece) and unit.hp else unit
        for unit in state.units
    )
    standing = [unit.id for unit in units if unit.hp and unit.side is Side.HEROES]
    return replace(state, units=units, active=state.places[Names(standing).find(entry.first) or standing[0]])


def intents_for(state: State, unit: Unit, piece: FoePiece) -> list[Action]:
    """Every legal action with the move that it has announced."""
    free = replace(unit, intent=None, staggered=0)
    return [action for action in actions(state, free) if move_name(action) == piece.intent]


def _fighter(content: Content, piece: Piece) -> Fighter:
    own = content.loadout(piece.who)
    gear, role, moves = own.gear, own.role, None
    if isinstance(piece, HeroPiece):
        gear, role, moves = gear if piece.gear is None else piece.gear, piece.role or role, piece.moves
    fighter = content.fighter(Loadout(piece.who, gear, role, talents=piece.traits), level=piece.level)
    if moves is not None:
        fighter = replace(fighter, moves=tuple(content.moves[key] for key in dict.fromkeys(moves)))
    lore, borne = fighter.lore or Lore(), [content.statuses[key] for key in (*piece.statuses, *piece.stacks)]
    lore = replace(lore, statuses=(*lore.statuses, *borne))
    return replace(fighter, hp=piece.hp, mp=piece.mp, starts_with=(), lore=lore)


def _unit(unit: Unit, piece: Piece) -> Unit:
    if not unit.hp:
        return unit
    book = unit.form.book
    phase = sum(100 * unit.hp <= each.below * unit.max_hp for each in unit.fighter.phases)
    stacks = {key: min(count, book.statuses[key].stacks) for key, count in piece.stacks.items()}
    turns = {key: book.statuses[key].turns for key in stacks} | piece.statuses
    charged = [trait for trait in unit.forms[phase].kit.traits if trait.charges and trait.id in piece.charges]
    return replace(
        unit,
        form=unit.forms[phase],
        phase=phase,
        statuses={book.statuses[key].id: count for key, count in turns.items()},
        stacks={key: count for key, count in stacks.items() if count > 1},
        charges={trait.key: min(piece.charges[trait.id], trait.charges) for trait in charged},
        guard=piece.guard,
    )


def _foe(state: State, unit: Unit, piece: FoePiece) -> Unit:
    unit = replace(unit, chain=piece.chain, held=piece.held, rage=piece.rage)
    if piece.staggered:
        return replace(unit, staggered=STAGGER_TURNS, chain=max(unit.chain, state.threshold(unit)))
    target, legal = Names(state.places).find(piece.target), intents_for(state, unit, piece)
    aimed = [action for action in legal if target_of(action) == target]
    return replace(unit, intent=[*aimed, *legal, *actions(state, unit)][0], wound_up=piece.wound_up)
