"""Wounds, healing, statuses and effects: the clamping and the consequences that all rule sets share."""

from game.engine.draft import Draft
from game.engine.events import (
    Blocked,
    Damaged,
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
from game.engine.records import Effect, Item, Move
from game.engine.state import Unit
from game.engine.terms import Block, Element, Factor, Source, Why
from game.engine.traits.notices import notice
from game.engine.traits.occasions import Occasion, modifiers
from game.engine.traits.vocabulary import Aspect, On

_OF_HEALING, _OF_A_STATUS = (On.HEALS, On.IS_HEALED), (On.INFLICTS, On.GAINS_STATUS)


def share(whole: int, percent: int) -> int:
    """A percent of a number, rounded up."""
    return -(-whole * percent // 100)


def clamp(value: int, least: int, most: int) -> int:
    return least if value < least else most if value > most else value


def hp_price(user: Unit, move: Move) -> int:
    """It never takes the last point."""
    return min(share(user.max_hp, move.hp_cost), user.hp - 1)


def hurt(
    draft: Draft,
    unit: Unit,
    amount: int,
    source: Source = Source.ACTION,
    factors: tuple[Factor, ...] = (),
    element: Element | None = None,
) -> None:
    """Take that many HP, and knock the unit out at 0."""
    if phased := len(unit.forms) > 1:
        amount = allowed(draft, unit, amount)
    hp = unit.hp - amount if amount < unit.hp else 0
    draft.emit(Damaged(unit.id, amount, hp, source, factors, element))
    if not hp:
        _fall(draft, draft[unit.id])
    elif phased:
        _change_phase(draft, draft[unit.id])


def _change_phase(draft: Draft, unit: Unit) -> None:
    reached = sum(100 * unit.hp <= phase.below * unit.max_hp for phase in unit.forms[0].fighter.phases)
    if reached > unit.phase:
        draft.emit(PhaseChanged(unit.id, reached))
        notice(draft, (On.CHANGES_PHASE, draft[unit.id], None))


def allowed(draft: Draft, unit: Unit, amount: int) -> int:
    """As much of a wound as counts: one who holds its phase stops at the start of the next."""
    if unit.phase + 1 < len(unit.forms) and modifiers(draft, Aspect.HOLDS_PHASE, unit, None):
        line = unit.forms[0].fighter.phases[unit.phase].below * unit.max_hp // 100
        return min(amount, max(0, unit.hp - line))
    return amount


def _fall(draft: Draft, unit: Unit) -> None:
    draft.emit(KnockedOut(unit.id))
    draft.fell = True
    slayer = agent_of(draft) if draft.agent != unit.id else None
    standing = [each for each in draft.units if each.hp]
    news = [(On.ALLY_FALLS if each.side is unit.side else On.FOE_FALLS, each, unit) for each in standing]
    notice(draft, (On.KNOCKED_OUT, unit, slayer), (On.KNOCKS_OUT, slayer, unit), *news)


def agent_of(draft: Draft) -> Unit | None:
    return None if draft.agent is None else draft.units[draft.places[draft.agent]]


def through_guard(draft: Draft, target: Unit, numerator: int, denominator: int, factors: list[Factor]) -> int:
    """The damage of a hit given as an exact fraction: a guard halves it, and only then is it rounded down."""
    if target.guard:
        denominator *= 2
        factors.append((Why.GUARD, 50))
        draft.emit(GuardSpent(target.id))
    return numerator // denominator if numerator > 0 else 0


def heal(
    draft: Draft, unit: Unit, amount: int, source: Source = Source.ACTION, move: Move | None = None
) -> None:
    """Restore that many HP, as far as there is room."""
    hp = min(unit.max_hp, unit.hp + amount)
    draft.emit(Healed(unit.id, hp - unit.hp, hp, source))
    if hp > unit.hp and not unit.form.book.heard.isdisjoint(_OF_HEALING):
        healer, occasion = agent_of(draft), Occasion(move, amount=hp - unit.hp)
        notice(draft, (On.HEALS, healer, unit), (On.IS_HEALED, unit, healer), occasion=occasion)


def change_mp(draft: Draft, unit: Unit, amount: int, source: Source = Source.ACTION) -> None:
    mp = clamp(unit.mp + amount, 0, unit.max_mp)
    if mp != unit.mp:
        draft.emit(MpChanged(unit.id, mp - unit.mp, mp, source))


def enchant(draft: Draft, unit: Unit, status: str, stacks: int = 1, move: Move | None = None) -> bool:
    """Whether it landed."""
    rule = unit.form.book.statuses[status]
    if unit.is_immune(status):
        draft.emit(Blocked(unit.id, Block.IMMUNITY))
        return False
    had = unit.stacks.get(status, 1) if status in unit.statuses else 0
    draft.emit(StatusGained(unit.id, rule.id, rule.turns, min(had + stacks, rule.stacks)))
    if not unit.form.book.heard.isdisjoint(_OF_A_STATUS):
        giver, occasion = agent_of(draft), Occasion(move, landing=status)
        notice(draft, (On.INFLICTS, giver, unit), (On.GAINS_STATUS, draft[unit.id], giver), occasion=occasion)
    return True


def cure(draft: Draft, unit: Unit) -> None:
    for status in unit.statuses:
        if unit.form.book.statuses[status].harmful:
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
