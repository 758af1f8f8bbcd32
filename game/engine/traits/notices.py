"""Queuing the triggers that an event wakes. Only rules do this, never a fold, so a replay fires nothing."""

from typing import TYPE_CHECKING

from msgspec import Struct

from game.engine.records import Trait
from game.engine.state import Unit
from game.engine.traits.kits import clauses_of
from game.engine.traits.occasions import PLAIN, Occasion, fits
from game.engine.traits.vocabulary import On, Trigger

if TYPE_CHECKING:
    from game.engine.draft import Draft

Lineage = tuple[tuple[str, str, Trigger], ...]  # the triggers that led here, each with its bearer and trait


class Waiting(Struct, gc=False):
    """Its two units are as the event found them, which is all that is left to ask of the fallen."""

    bearer: Unit
    other: Unit | None
    trait: Trait
    trigger: Trigger
    occasion: Occasion
    lineage: Lineage


def notice(draft: "Draft", *parts: tuple[On, Unit | None, Unit | None], occasion: Occasion = PLAIN) -> None:
    """One event, as each bearer has part in it: what it is to them, they themselves, and `other`."""
    woken = []
    for on, bearer, other in parts:
        if bearer is not None and (
            on in bearer.form.kit.clauses or (bearer.statuses and on in bearer.form.book.statuses_with)
        ):
            for trait, trigger in clauses_of(bearer, on):
                # What is asked of the move cannot change while the trigger waits.
                if trigger.when and not fits(trigger.when, occasion):
                    continue
                mark = (bearer.id, trait.key, trigger)
                if mark not in draft.lineage:
                    woken.append(Waiting(bearer, other, trait, trigger, occasion, (*draft.lineage, mark)))
    if woken:
        _queue(draft, woken)


def _queue(draft: "Draft", woken: list[Waiting]) -> None:
    if len(woken) > 1:
        woken.sort(key=lambda each: draft.places[each.bearer.id])
    for each in woken:
        (draft.urgent if each.trigger.at_once else draft.waiting).append(each)
