"""Mistakes that no single field shows."""

from game.content.catalogue import Content
from game.content.expedition_checks import check_expedition
from game.content.mistakes import Problem, Where
from game.content.puzzle_checks import check_puzzles
from game.content.road_checks import check_roads
from game.content.schema import FighterEntry, Lineup
from game.content.tables import Tables
from game.content.trait_checks import check_traits
from game.content.validation import Validator
from game.engine.rules import RULE_SETS
from game.engine.terms import Slot


def check_records(own: Tables, content: Content, check: Validator) -> None:
    """Hold one file's records against all the content. A record that failed to read is passed over."""
    for key, move in own.moves.items():
        if move.kind == "enchant" and not (move.status or move.do or move.after):
            _note_once(check, ("moves", key, "status"), Problem.MISSING_FIELD, "status")
    for key, piece in own.gear.items():
        if piece.spells and piece.slot is not Slot.BOOK:
            check.note(("gear", key, "spells"), Problem.NOT_A_BOOK, piece.slot)
        if piece.element and piece.slot is not Slot.WEAPON:
            check.note(("gear", key, "element"), Problem.NO_EFFECT_HERE, "element")
    for key, fighter in own.fighters.items():
        _check_slots(fighter.gear, content, check, ("fighters", key, "gear"))
        for rules in ("duel", "classic"):
            if (variant := getattr(fighter, rules)) and variant.gear:
                _check_slots(variant.gear, content, check, ("fighters", key, rules, "gear"))
        if fighter.classic:
            _check_arena_weapon(key, content, check)
        _check_tactics(key, fighter, content, check)
    for key, encounter in own.encounters.items():
        _check_lineup(encounter, content, check, ("encounters", key))
    if own.battle:
        _check_lineup(own.battle, content, check, ("battle",))
    check_traits(own, check)
    check_roads(own, content, check)
    check_expedition(own, content, check)
    check_puzzles(own, content, check)


def _note_once(check: Validator, where: Where, problem: Problem, value: str = "") -> None:
    if not any(mistake.where == where for mistake in check.mistakes):
        check.note(where, problem, value)


def _check_slots(gear: tuple[str, ...], content: Content, check: Validator, where: Where) -> None:
    worn: dict[Slot, str] = {}
    for key in gear:
        if piece := content.tables.gear.get(key):
            if piece.slot in worn:
                check.note(where, Problem.SAME_SLOT, key, (worn[piece.slot], piece.slot))
            worn[piece.slot] = key


def _check_arena_weapon(fighter_id: str, content: Content, check: Validator) -> None:
    for key in content.entry(fighter_id, "classic").gear:
        piece = content.tables.gear.get(key)
        if piece and piece.slot is Slot.WEAPON and not piece.attack:
            _note_once(check, ("gear", key, "attack"), Problem.HARMLESS_WEAPON)


def _check_tactics(key: str, fighter: FighterEntry, content: Content, check: Validator) -> None:
    tables = content.tables
    known = {"attack", "defend", *fighter.moves}
    for piece in filter(None, map(tables.gear.get, fighter.gear)):
        known.update(piece.spells, piece.moves)
    if role := tables.roles.get(fighter.role or ""):
        known.update(role.moves)
    for trait in filter(None, map(tables.traits.get, fighter.traits)):
        known.update(trait.moves)
    for n, tactic in enumerate(fighter.tactics):
        if tactic.do not in known:
            check.note(("fighters", key, "tactics", n, "do"), Problem.UNKNOWN_MOVE, tactic.do)


def _check_lineup(lineup: Lineup, content: Content, check: Validator, where: Where) -> None:
    rules = RULE_SETS[lineup.rules]
    for name, party, most in (
        ("heroes", lineup.heroes, rules.max_heroes),
        ("enemies", lineup.enemies, rules.max_enemies),
    ):
        if len(party) > most:
            check.note((*where, name), Problem.TOO_MANY, len(party), [most])
        if lineup.rules == "classic":
            for key in filter(content.tables.fighters.__contains__, party):
                _check_arena_weapon(key, content, check)
