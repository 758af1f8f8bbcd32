"""Wounds, healing, statuses and effects: the clamping and the consequences that all rule sets share."""

from game.engine.draft import Draft
from game.engine.events import (
    Blocked,
    Damaged,
    Enraged,
    GuardSpent,
    Healed,
    ItemSpent,
    KnockedOut,
    MpChanged,
    PhaseChanged,
    Revived,
    StatsChanged,
    StatusEnded,
    StatusGained,
)
from game.engine.records import Effect, Item
from game.engine.state import STATUS_TURNS, Unit
from game.engine.terms import HARMFUL, Block, Factor, Source, Status, Why


def share(whole: int, percent: int) -> int:
    """A percent of a number, rounded up."""
    return -(-whole * percent // 100)


def hurt(
    draft: Draft, unit: Unit, amount: int, source: Source = Source.ACTION, factors: tuple[Factor, ...] = ()
) -> None:
    hp = max(0, unit.hp - amount)
    draft.emit(Damaged(unit.id, amount, hp, source, factors))
    if not hp:
        draft.emit(KnockedOut(unit.id))
        for ally in draft.units:
            if ally.form.fighter.enrages and ally.hp and ally.side is unit.side:
                draft.emit(Enraged(ally.id, ally.rage + ally.form.fighter.enrages))
    elif len(unit.forms) > 1:
        reached = sum(100 * hp <= phase.below * unit.max_hp for phase in unit.forms[0].fighter.phases)
        if reached > unit.phase:
            draft.emit(PhaseChanged(unit.id, reached))


def strike(draft: Draft, target: Unit, numerator: int, denominator: int, factors: list[Factor]) -> None:
    """Land a hit given as an exact fraction: a guard halves it, and only then is it rounded down."""
    if target.guard:
        denominator *= 2
        factors.append((Why.GUARD, 50))
        draft.emit(GuardSpent(target.id))
    hurt(draft, target, max(0, numerator // denominator), factors=tuple(factors))


def heal(draft: Draft, unit: Unit, amount: int, source: Source = Source.ACTION) -> None:
    hp = min(unit.max_hp, unit.hp + amount)
    draft.emit(Healed(unit.id, hp - unit.hp, hp, source))


def change_mp(draft: Draft, unit: Unit, amount: int, source: Source = Source.ACTION) -> None:
    mp = min(unit.max_mp, max(0, unit.mp + amount))
    if mp != unit.mp:
        draft.emit(MpChanged(unit.id, mp - unit.mp, mp, source))


def enchant(draft: Draft, unit: Unit, status: Status) -> bool:
    """Whether it landed."""
    if status in unit.form.fighter.immune:
        draft.emit(Blocked(unit.id, Block.IMMUNITY))
        return False
    draft.emit(StatusGained(unit.id, status, STATUS_TURNS))
    return True


def cure(draft: Draft, unit: Unit) -> None:
    for status in unit.statuses:
        if status in HARMFUL:
            draft.emit(StatusEnded(unit.id, status))


def affect(draft: Draft, unit: Unit, effect: Effect, extra_hp: int = 0) -> None:
    """Add an effect, maxima first, then clamp."""
    if effect.max_hp or effect.max_mp or effect.speed or effect.resistance:
        draft.emit(
            StatsChanged(
                unit.id,
                max(0, unit.max_hp + effect.max_hp),
                max(0, unit.max_mp + effect.max_mp),
                max(0, unit.speed + effect.speed),
                min(100, max(0, unit.resistance + effect.resistance)),
            )
        )
        unit = draft[unit.id]
    change_mp(draft, unit, effect.mp)
    wanted = effect.hp + extra_hp
    change = min(wanted, unit.max_hp - unit.hp)
    if change < 0:
        hurt(draft, unit, -change)
    elif wanted > 0:
        heal(draft, unit, change)


def spend(draft: Draft, item: Item) -> None:
    draft.emit(ItemSpent(item.id, draft.inventory[item.id] - 1))


def apply_item(draft: Draft, unit: Unit, item: Item) -> None:
    if item.revive:
        draft.emit(Revived(unit.id, max(1, share(unit.max_hp, item.revive))))
        unit = draft[unit.id]
    if item.cure:
        cure(draft, unit)
    affect(draft, unit, item.effect, share(max(0, unit.max_hp + item.effect.max_hp), item.heal))
