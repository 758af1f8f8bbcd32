"""A fighter's traits, sorted by what they answer or change, so that no rule has to search them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from game.engine.records import Trait
from game.engine.traits.vocabulary import Aspect, Modifier, On, Trigger

if TYPE_CHECKING:
    from game.engine.state import Unit

T = TypeVar("T", Trigger, Modifier)


Clause = tuple[Trait, T]


class Kit(Struct, frozen=True):
    traits: tuple[Trait, ...]
    clauses: dict[On | Aspect, tuple[Clause[Any], ...]]


def kit_of(traits: Iterable[Trait]) -> Kit:
    """A trait borne twice counts once."""
    distinct = tuple({trait.id: trait for trait in traits}.values())
    clauses: dict[On | Aspect, tuple[Clause[Any], ...]] = {}
    for trait in distinct:
        for trigger in trait.triggers:
            clauses[trigger.on] = (*clauses.get(trigger.on, ()), (trait, trigger))
        for modifier in trait.modifiers:
            clauses[modifier.aspect] = (*clauses.get(modifier.aspect, ()), (trait, modifier))
    return Kit(distinct, clauses)


def clauses_of(unit: "Unit", key: On | Aspect) -> tuple[Clause[Any], ...]:
    """Those of its statuses, the helpful first, and then those of its traits."""
    form = unit.form
    own = form.kit.clauses.get(key, ())
    if (
        unit.statuses
        and (possible := form.book.statuses_with.get(key))
        and not possible.isdisjoint(unit.statuses)
    ):
        for clause in form.book.status_clauses[key][::-1]:
            if clause[0].id in unit.statuses:
                own = (clause, *own)
    return own
