"""The first release's statuses and flags, in the vocabulary.

A setup made by hand, or stored before there were traits, names these statuses without defining them. The
game's own definitions are content and may be rebalanced; these never change, so that such a battle goes as
it always did.
"""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.records import Enchant, Heal, Look, Move, Trait, Tuning
from game.engine.terms import HARMFUL, Status
from game.engine.traits.vocabulary import (
    Aspect,
    Basis,
    Cleanse,
    Condition,
    Deed,
    Enrage,
    Hurt,
    Mana,
    Measured,
    Mend,
    Modifier,
    On,
    To,
    Trigger,
)

_MAGIC = (Condition(kind="magic"),)


def _status(status: Status, spanish: str, part: Modifier | Trigger) -> Trait:
    return Trait(
        status,
        Look({"en": status.title(), "es": spanish}, art=status),
        (part,) if isinstance(part, Trigger) else (),
        (part,) if isinstance(part, Modifier) else (),
        turns=3,
        harmful=status in HARMFUL,
        tuned="regen" if status is Status.REGEN else "fury" if status is Status.FURY else None,
    )


STATUSES = (
    _status(Status.ANTICORAZA, "Anticoraza", Modifier(Aspect.DEFENSE, 50)),
    _status(Status.ANTIMAGIA, "Antimagia", Modifier(Aspect.DAMAGE_TAKEN, 150, _MAGIC)),
    _status(Status.BIO, "Bio", Trigger(On.TURN_END, (Hurt(8, Basis.MAX_HP),))),
    _status(Status.REGEN, "Regeneración", Trigger(On.TURN_END, (Mend(10, Basis.MAX_HP),))),
    _status(Status.WARD, "Barrera", Modifier(Aspect.ABSORBS, when=_MAGIC)),
    _status(Status.FURY, "Furia", Modifier(Aspect.DAMAGE_DEALT, 150)),
    _status(Status.COVER, "Cobertura", Modifier(Aspect.COVERS, when=(Condition(staggered=False),))),
)


def tuned(status: Trait, tuning: Tuning) -> Trait:
    """With its one number taken from the tuning, where the first release kept two of them."""
    if status.tuned is None:
        return status
    number = getattr(tuning, status.tuned)

    def retuned(deed: Deed) -> Deed:
        return replace(deed, amount=number) if isinstance(deed, Measured) else deed

    triggers = tuple(replace(each, do=tuple(map(retuned, each.do))) for each in status.triggers)
    modifiers = tuple(replace(each, percent=number) for each in status.modifiers)
    return replace(status, triggers=triggers, modifiers=modifiers)


def rage(percent: int) -> Trait:
    """What a fighter's `enrages` stands for."""
    trigger = Trigger(On.ALLY_FALLS, (Enrage(percent),), at_once=True)
    return Trait("enrages", Look({"en": "Rage", "es": "Rabia"}, art="claw"), (trigger,))


class Routine(NamedTuple):
    """All that a move does besides its hit, healing and status."""

    first: tuple[Deed, ...] = ()  # on each target, beforehand
    each: tuple[Deed, ...] = ()  # after each hit, or each target helped
    last: tuple[Deed, ...] = ()  # once


NO_ROUTINE = Routine()


def routine(move: Move) -> Routine:
    """Its own effects, and those that `cure`, `drain`, `burn` and `sacrifice` are short for."""
    if not (move.do or move.after or move.cure or move.drain or move.burn or move.sacrifice):
        return NO_ROUTINE
    supports = isinstance(move, (Heal, Enchant))
    drain: tuple[Deed, ...] = (Mend(move.drain, Basis.AMOUNT),) if move.drain else ()
    burn: tuple[Deed, ...] = (Mana(-move.burn, to=To.OTHER),) if move.burn else ()
    return Routine(
        (Cleanse(to=To.OTHER),) if move.cure and supports else (),
        move.do if supports else drain + burn + move.do,
        move.after + (Hurt(100, Basis.HP),) * move.sacrifice,
    )
