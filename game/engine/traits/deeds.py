"""What each effect of a trigger or of a move does."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.engine import chain, changes, events
from game.engine.blows import land
from game.engine.choices import Aim, target_of
from game.engine.draft import Draft
from game.engine.records import Magic, Physical, Trait
from game.engine.state import BASE_CHAIN, Unit
from game.engine.terms import Side, Source
from game.engine.traits import vocabulary as words
from game.engine.traits.notices import notice
from game.engine.traits.occasions import Occasion, multiple
from game.engine.traits.vocabulary import Basis, Deed, Measured, On, Times, To

_SELF, _OTHER, _MAX_HP = To.SELF, To.OTHER, Basis.MAX_HP
_FRIENDLY = (To.ALLIES, To.OTHER_ALLIES, To.WEAKEST_ALLY)


class Doer(Struct, gc=False):
    """A trait's bearer or a move's user, and what they are answering."""

    unit: Unit
    other: Unit | None
    occasion: Occasion
    source: Source
    trait: Trait | None = None
    consumed: int | None = None  # the stacks that an earlier effect of the same list took


def perform(draft: Draft, deeds: tuple[Deed, ...], doer: Doer) -> None:
    for deed in deeds:
        if own := _OWN.get(type(deed)):
            own(draft, deed, doer)
            continue
        for target_id in _targets(draft, deed.to, doer):
            if (target := draft[target_id]).hp:
                _AIMED[type(deed)](draft, deed, doer, target)


def _targets(draft: Draft, to: To, doer: Doer) -> list[str]:
    me, other = doer.unit, doer.other
    if to is _SELF:
        return [me.id]
    if to is _OTHER:
        return [other.id] if other else []
    return _among_all(draft, to, me, other)


def _among_all(draft: Draft, to: To, me: Unit, other: Unit | None) -> list[str]:
    friendly = to in _FRIENDLY
    standing = [unit for unit in draft.units if unit.hp and (unit.side is me.side) is friendly]
    if standing and to is To.WEAKEST_FOE:
        return [min(standing, key=lambda unit: unit.hp).id]
    if standing and to is To.WEAKEST_ALLY:
        return [min(standing, key=lambda unit: (unit.hp << 64) // unit.max_hp).id]
    spared = me.id if to is To.OTHER_ALLIES else other.id if to is To.OTHER_FOES and other else None
    return [unit.id for unit in standing if unit.id != spared]


def _amount(draft: Draft, deed: Measured, doer: Doer, target: Unit) -> int:
    amount, basis = deed.amount, deed.percent_of
    if doer.consumed is not None and deed.times is Times.STACKS:
        amount *= doer.consumed
    elif deed.times:
        bearer = draft[doer.unit.id]
        amount *= multiple(deed.times, doer.trait, bearer if bearer.hp else doer.unit)
    if basis is None:
        return amount
    if basis is _MAX_HP or basis is Basis.HP:
        return changes.share(target.max_hp if basis is _MAX_HP else target.hp, amount)
    if basis is Basis.THREAT:
        return _threat(target) * amount // 100
    if basis is Basis.CHAIN:
        return ((doer.other or target).chain - BASE_CHAIN) * amount // 100
    totals = doer.unit.form.totals
    whole = {Basis.ATTACK: totals.attack, Basis.MAGIC: totals.magic_attack}.get(basis, doer.occasion.amount)
    return whole * amount // 100


def _threat(unit: Unit) -> int:
    command = unit.intent and unit.command(unit.intent)
    if not command or command.aim is Aim.NOBODY:
        return 0
    move, totals = command.subject or unit.form.plain_attack, unit.form.totals
    if not isinstance(move, (Physical, Magic)):
        return 0
    return (totals.magic_attack if isinstance(move, Magic) else totals.attack) * move.power // 100


def _hurt(draft: Draft, deed: words.Hurt, doer: Doer, target: Unit) -> None:
    own_price = doer.source is Source.ACTION and target.id == doer.unit.id
    if (amount := _amount(draft, deed, doer, target)) > 0:
        changes.hurt(draft, target, amount, Source.COST if own_price else doer.source)


def _mend(draft: Draft, deed: words.Mend, doer: Doer, target: Unit) -> None:
    amount, source = max(0, _amount(draft, deed, doer, target)), doer.source
    if source is Source.ACTION and deed.percent_of is Basis.AMOUNT:
        source = Source.DRAIN
    if source is not Source.TRAIT or (amount and target.hp < target.max_hp):
        changes.heal(draft, target, amount, source)


def _strike(draft: Draft, deed: words.Strike | words.Spell, doer: Doer, target: Unit) -> None:
    if (power := _amount(draft, deed, doer, target)) <= 0:
        return
    move = (
        Magic("", power=power, element=deed.element)
        if isinstance(deed, words.Spell)
        else Physical("", power=power)
    )
    if landed := land(draft, draft[doer.unit.id], move, target, doer.source):
        chain.follow_hit(draft, draft[doer.unit.id], draft[target.id], move, landed)


def _mana(draft: Draft, deed: words.Mana, doer: Doer, target: Unit) -> None:
    changes.change_mp(draft, target, _amount(draft, deed, doer, target), doer.source)


def _chain(draft: Draft, deed: words.Chain, doer: Doer, target: Unit) -> None:
    chain.build(draft, target, _amount(draft, deed, doer, target), holds=False)


def _enrage(draft: Draft, deed: words.Enrage, doer: Doer, target: Unit) -> None:
    if (rage := max(0, target.rage + _amount(draft, deed, doer, target))) != target.rage:
        draft.emit(events.Enraged(target.id, rage))


def _spread(draft: Draft, deed: words.Spread, doer: Doer, target: Unit) -> None:
    carrier = doer.other or doer.unit
    if deed.status in carrier.statuses and target.id != carrier.id:
        changes.enchant(draft, target, deed.status, carrier.stacks.get(deed.status, 1))


def _consume(draft: Draft, deed: words.Consume, doer: Doer) -> None:
    doer.consumed = 0
    for target in map(draft.__getitem__, _targets(draft, deed.to, doer)):
        if deed.status in target.statuses:
            doer.consumed += target.stacks.get(deed.status, 1)
            draft.emit(events.StatusEnded(target.id, deed.status))


def _guard(draft: Draft, deed: words.Guard, doer: Doer, target: Unit) -> None:
    if target.guard is not deed.raised:
        draft.emit(events.GuardRaised(target.id) if deed.raised else events.GuardSpent(target.id))


def _redirect(draft: Draft, deed: words.Redirect, doer: Doer, target: Unit) -> None:
    me, action = draft[doer.unit.id], target.intent
    command = action and target.command(action)
    turnable = command and command.aim is Aim.FOE and me.hp and me.side is not target.side
    if action and turnable and target_of(action) != me.id:
        draft.emit(events.Redirected(target.id, replace(action, target=me.id)))


def _recover(draft: Draft, deed: words.Recover, doer: Doer, target: Unit) -> None:
    if target.staggered:
        chain.recover(draft, target)
    elif target.chain > BASE_CHAIN:
        draft.emit(events.ChainChanged(target.id, BASE_CHAIN, False))


def _expose(draft: Draft, deed: words.Expose, doer: Doer, target: Unit) -> None:
    exposed = replace(target, exposed=deed.element)
    if target.side is Side.ENEMIES and exposed.vulnerability(deed.element) > target.vulnerability(
        deed.element
    ):
        draft.emit(events.Exposed(target.id, deed.element))


def _shift(draft: Draft, deed: words.Shift, doer: Doer, target: Unit) -> None:
    role = target.form.fighter.role
    if role is None or role.id != deed.role:
        draft.emit(events.RoleShifted(target.id, deed.role))
        notice(draft, (On.CHANGES_ROLE, draft[target.id], None))


def _charge(draft: Draft, deed: words.Charge | words.Discharge, doer: Doer) -> None:
    trait, bearer = doer.trait, draft[doer.unit.id]
    if trait is None or not bearer.hp:
        return
    held = bearer.charges.get(trait.key, 0)
    wanted = held + _amount(draft, deed, doer, bearer) if isinstance(deed, words.Charge) else 0
    if (charges := max(0, min(wanted, trait.charges))) != held:
        draft.emit(events.Charged(bearer.id, trait.key, charges))


def _summon(draft: Draft, deed: words.Summon, doer: Doer) -> None:
    side, rules = doer.unit.side, draft.before.rules
    most = rules.max_heroes if side is Side.HEROES else rules.max_enemies
    if sum(unit.hp > 0 and unit.side is side for unit in draft.units) < most:
        newcomer, number = deed.fighter, 1
        while newcomer in draft.places:
            number += 1
            newcomer = f"{deed.fighter}_{number}"
        draft.emit(events.Summoned(doer.unit.id, deed.fighter, newcomer))


# Those that find their own targets, or have none.
_OWN: dict[type, Callable[[Draft, Any, Doer], None]] = {
    words.Consume: _consume,
    words.Charge: _charge,
    words.Discharge: _charge,
    words.Summon: _summon,
}
_AIMED: dict[type, Callable[[Draft, Any, Doer, Unit], object]] = {
    words.Hurt: _hurt,
    words.Mend: _mend,
    words.Strike: _strike,
    words.Spell: _strike,
    words.Mana: _mana,
    words.Chain: _chain,
    words.Enrage: _enrage,
    words.Inflict: lambda draft, deed, _doer, target: changes.enchant(
        draft, target, deed.status, deed.stacks
    ),
    words.Spread: _spread,
    words.Cleanse: lambda draft, _deed, _doer, target: changes.cure(draft, target),
    words.Hold: lambda draft, _deed, _doer, target: chain.build(draft, target, 0, holds=True),
    words.Guard: _guard,
    words.Redirect: _redirect,
    words.Recover: _recover,
    words.Expose: _expose,
    words.Shift: _shift,
}
