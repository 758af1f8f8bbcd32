"""Mistakes in a puzzle that show once its position is set up. Whether it can be solved is for the solver."""

from contextlib import suppress
from pathlib import Path

from game import resources
from game.content.catalogue import Content
from game.content.mistakes import Problem, Where
from game.content.positions import intents_for, position
from game.content.puzzle_tables import FoePiece, Goal, Piece, PuzzleEntry
from game.content.tables import Tables
from game.content.validation import Names, Validator
from game.engine import Side, State, Unit, target_of


def check_puzzles(own: Tables, content: Content, check: Validator) -> None:
    # A test sets up the game's own, which would slow every launch.
    if check.mistakes or Path(check.file).is_relative_to(resources.ASSETS):
        return
    for key, entry in own.puzzles.items():
        with suppress(KeyError):  # it names a record that was misread in another file, and reported there
            check_puzzle(entry, content, check, ("puzzles", key))


def check_puzzle(entry: PuzzleEntry, content: Content, check: Validator, where: Where) -> None:
    sides = {Side.HEROES: entry.heroes, Side.ENEMIES: entry.enemies}
    for side, pieces in sides.items():
        if all(piece.hp == 0 for piece in pieces):
            check.note((*where, side.value), Problem.NOBODY_STANDING)
            return
    state = position(content, entry)
    standing = [unit.id for unit in state.side(Side.HEROES) if unit.hp]
    if entry.first and not Names(standing).find(entry.first):
        check.note((*where, "first"), Problem.NOT_ALLOWED, entry.first, standing)
    for side, pieces in sides.items():
        for n, (unit, piece) in enumerate(zip(state.side(side), pieces, strict=True)):
            _check_piece(unit, piece, check, (*where, side.value, n))
            if isinstance(piece, FoePiece) and unit.intent:
                _check_intent(state, unit, piece, check, (*where, side.value, n))
    if entry.goal is Goal.STOP and not any(unit.wound_up for unit in state.units):
        check.note((*where, "goal"), Problem.NOTHING_TO_STOP)


def _check_piece(unit: Unit, piece: Piece, check: Validator, where: Where) -> None:
    for name, given, most in (("hp", piece.hp, unit.max_hp), ("mp", piece.mp, unit.max_mp)):
        if given and given > most:
            check.note((*where, name), Problem.OUT_OF_RANGE, given, (0, most))
    holding = {trait.id for trait in unit.traits if trait.charges}
    for key in piece.charges:
        if key not in holding:
            check.note((*where, "charges"), Problem.NO_EFFECT_HERE, key)


def _check_intent(state: State, unit: Unit, piece: FoePiece, check: Validator, where: Where) -> None:
    legal = intents_for(state, unit, piece)
    targets = [target for action in legal if (target := target_of(action))]
    if not legal:
        check.note((*where, "intent"), Problem.UNKNOWN_MOVE, piece.intent)
    elif piece.target and not targets:
        check.note((*where, "target"), Problem.NO_EFFECT_HERE, "target")
    elif piece.target and not Names(targets).find(piece.target):
        check.note((*where, "target"), Problem.NOT_ALLOWED, piece.target, targets)
    elif piece.wound_up and not getattr(getattr(unit.command(legal[0]), "subject", None), "windup", False):
        check.note((*where, "wound_up"), Problem.NO_EFFECT_HERE, "wound_up")
    if piece.chain >= (threshold := state.threshold(unit)):
        check.note((*where, "chain"), Problem.OUT_OF_RANGE, piece.chain, (100, threshold - 1))
