"""The damage of a hit in `quest`. The factors that it reports are the ones that it multiplies by."""

from game.engine.records import Magic, Move, Tuning
from game.engine.state import Unit
from game.engine.terms import Factor, Side, Status, Why

ANTIMAGIA_PERCENT = 150


def damage(tuning: Tuning, actor: Unit, move: Move, target: Unit, roll: int) -> tuple[int, int, list[Factor]]:
    """Numerator, denominator and reasons, before any guard."""
    magic = type(move) is Magic
    on_hero = target.side is Side.HEROES
    attack = actor.form.totals.magic_attack if magic else actor.form.totals.attack
    reasons = [(Why.ATTACK, attack)]
    if move.power != 100:
        reasons.append((Why.POWER, move.power))
    numerator, denominator = attack * move.power, 100

    if not magic:
        defense = target.form.totals.defense
        reasons.append((Why.DEFENSE, defense))
        if target.statuses and Status.ANTICORAZA in target.statuses:
            reasons.append((Why.ANTICORAZA, 50))
            numerator -= defense * 50
        else:
            numerator -= defense * 100
    elif on_hero:
        reasons.append((Why.MAGIC_DEFENSE, target.form.totals.magic_defense))
        numerator -= target.form.totals.magic_defense * 100
    if on_hero:
        numerator *= roll
        denominator *= 100

    for factor in _multipliers(tuning, actor, move, target, on_hero):
        if factor[1] != 100:
            reasons.append(factor)
            numerator *= factor[1]
            denominator *= 100
    return numerator, denominator, reasons


def _multipliers(tuning: Tuning, actor: Unit, move: Move, target: Unit, on_hero: bool) -> list[Factor]:
    factors: list[Factor] = []
    if type(move) is Magic:
        if not on_hero:
            factors.append((Why.ELEMENT, target.vulnerability(move.element)))
        if Status.ANTIMAGIA in target.statuses:
            factors.append((Why.ANTIMAGIA, ANTIMAGIA_PERCENT))
    # Only a role brings the chain in, so a fighter without one gets the bare formula.
    if role := actor.form.fighter.role:
        factors += (Why.ROLE, role.damage), (Why.CHAIN, target.chain)
        if target.staggered:
            factors.append((Why.STAGGER, role.stagger_damage))
    if role := target.form.fighter.role:
        factors.append((Why.TOUGHNESS, role.damage_taken))
    if actor.statuses and Status.FURY in actor.statuses:
        factors.append((Why.FURY, tuning.fury))
    if actor.rage:
        factors.append((Why.RAGE, 100 + actor.rage))
    return factors
