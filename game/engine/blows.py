"""One hit under `quest` rules, a move's or a trait's. It reports the very factors that it multiplies by."""

from game.engine import changes
from game.engine.draft import Draft
from game.engine.events import Blocked, Exposed, StatusEnded, StatusGained
from game.engine.records import Magic, Move, Trait
from game.engine.state import Unit
from game.engine.terms import Block, Factor, Side, Source, Why
from game.engine.traits.notices import notice
from game.engine.traits.occasions import Occasion, modifiers
from game.engine.traits.vocabulary import OF_A_HIT, Aspect, On

# Looking a member up on its enum costs as much as the rest of a step here.
_HEROES = Side.HEROES
_DEALT, _TAKEN, _DEFENSE, _ABSORBS = Aspect.DAMAGE_DEALT, Aspect.DAMAGE_TAKEN, Aspect.DEFENSE, Aspect.ABSORBS
_HIT, _IS_HIT, _ALLY_IS_HIT = On.HIT, On.IS_HIT, On.ALLY_IS_HIT
_ATTACK, _POWER, _ARMOUR = Why.ATTACK, Why.POWER, Why.DEFENSE
_ROLE, _CHAIN, _TOUGHNESS = Why.ROLE, Why.CHAIN, Why.TOUGHNESS
_HARDEST = 10**50  # modifiers multiply without end, and a record must be able to hold the result


def land(draft: Draft, actor: Unit, move: Move, target: Unit, source: Source) -> Occasion | None:
    """What came of it, or None if it was absorbed and so was no hit."""
    # A physical move's element counts only when it is the weapon's.
    elemental = target.side is not _HEROES and (type(move) is Magic or move is actor.form.plain_attack)
    element = target.vulnerability(move.element) if elemental else 100
    tint = move.element if elemental and actor.form.book.minds_elements else None
    new_element = tint is not None and tint is not target.last_element
    occasion = Occasion(move, element > 100, target.guard, 0, None, new_element)
    if target.statuses and (wards := modifiers(draft, _ABSORBS, target, actor, occasion)):
        _absorb(draft, target, wards[0][0])
        return None
    numerator, denominator, factors = _damage(draft, actor, move, target, element, occasion)
    amount = changes.clamp(changes.through_guard(draft, target, numerator, denominator, factors), 0, _HARDEST)
    lost = changes.clamp(changes.allowed(draft, target, amount), 0, target.hp)
    occasion = Occasion(move, element > 100, target.guard, lost, None, new_element)
    if not actor.form.book.heard.isdisjoint(OF_A_HIT):
        _notice_hit(draft, actor, target, occasion)
    changes.hurt(draft, target, amount, source, tuple(factors), tint)
    if target.exposed and elemental and target.exposed is move.element and lost < target.hp:
        draft.emit(Exposed(target.id, None))
    return occasion


def _absorb(draft: Draft, target: Unit, ward: Trait) -> None:
    draft.emit(Blocked(target.id, Block.WARD))
    if (left := target.stacks.get(ward.id, 1) - 1) > 0:
        draft.emit(StatusGained(target.id, ward.id, target.statuses[ward.id], left))
    elif ward.turns:
        draft.emit(StatusEnded(target.id, ward.id))


def _notice_hit(draft: Draft, actor: Unit, target: Unit, occasion: Occasion) -> None:
    if target.guard:
        notice(draft, (On.GUARD_SPENT, target, actor), occasion=occasion)
    parts = [(_HIT, actor, target), (_IS_HIT, target, actor)]
    if _ALLY_IS_HIT in actor.form.book.heard:
        for ally in draft.units:
            if ally.side is target.side and ally.hp and ally.id != target.id:
                parts.append((_ALLY_IS_HIT, ally, actor))
    notice(draft, *parts, occasion=occasion)


def _damage(
    draft: Draft, actor: Unit, move: Move, target: Unit, element: int, occasion: Occasion
) -> tuple[int, int, list[Factor]]:
    """Numerator, denominator and reasons, before any guard."""
    magic, on_hero = type(move) is Magic, target.side is _HEROES
    attack = actor.form.totals.magic_attack if magic else actor.form.totals.attack
    reasons: list[Factor] = [(_ATTACK, attack)]
    if move.power != 100:
        reasons.append((_POWER, move.power))
    numerator, denominator = attack * move.power, 100

    if not magic:
        defense = target.form.totals.defense
        reasons.append((_ARMOUR, defense))
        defense *= 100
        for trait, percent in modifiers(draft, _DEFENSE, target, actor, occasion):
            reasons.append((trait.key, percent))
            numerator, denominator, defense = numerator * 100, denominator * 100, defense * percent
        numerator -= defense
    elif on_hero:
        reasons.append((Why.MAGIC_DEFENSE, target.form.totals.magic_defense))
        numerator -= target.form.totals.magic_defense * 100
    if on_hero:
        numerator, denominator, draft.rolled = numerator * draft.roll, denominator * 100, True

    for factor in _multipliers(draft, actor, target, element, occasion):
        if factor[1] != 100:
            reasons.append(factor)
            numerator *= factor[1]
            denominator *= 100
    return numerator, denominator, reasons


def _multipliers(draft: Draft, actor: Unit, target: Unit, element: int, occasion: Occasion) -> list[Factor]:
    factors: list[Factor] = [(Why.ELEMENT, element)] if element != 100 else []
    for trait, percent in modifiers(draft, _TAKEN, target, actor, occasion):
        factors.append((trait.key, percent))
    # Only a role brings the chain in, so a fighter without one gets the bare formula.
    if role := actor.form.fighter.role:
        factors += (_ROLE, role.damage), (_CHAIN, target.chain)
        if target.staggered:
            factors.append((Why.STAGGER, role.stagger_damage))
    if role := target.form.fighter.role:
        factors.append((_TOUGHNESS, role.damage_taken))
    for trait, percent in modifiers(draft, _DEALT, actor, target, occasion):
        factors.append((trait.key, percent))
    if actor.rage:
        factors.append((Why.RAGE, 100 + actor.rage))
    return factors
