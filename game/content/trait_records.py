"""From the tables of traits to the engine's vocabulary, and what the result names by id."""

from collections.abc import Iterable, Iterator
from typing import cast

from msgspec.structs import asdict

from game.content.trait_tables import ConditionTable, DeedTable, ModifierTable, TriggerTable
from game.engine.records import Fighter, Move, Role, Trait
from game.engine.terms import known_status
from game.engine.traits import vocabulary as words
from game.engine.traits.vocabulary import Aspect, Condition, Deed, Modifier, Trigger

MEASURED = {
    "hurt": words.Hurt,
    "heal": words.Mend,
    "strike": words.Strike,
    "spell": words.Spell,
    "mp": words.Mana,
    "chain": words.Chain,
    "enrage": words.Enrage,
    "charge": words.Charge,
}
_WITH_A_VALUE = {
    "spread": words.Spread,
    "consume": words.Consume,
    "guard": words.Guard,
    "expose": words.Expose,
    "shift": words.Shift,
    "summon": words.Summon,
}
_BARE = {
    "discharge": words.Discharge,
    "cleanse": words.Cleanse,
    "hold": words.Hold,
    "recover": words.Recover,
    "redirect": words.Redirect,
}

Name = tuple[str, str]  # a table and an id


def deeds(tables: Iterable[DeedTable]) -> tuple[Deed, ...]:
    return tuple(_deed(table, verb) for table in tables for verb in table.verbs())


def triggers(tables: Iterable[TriggerTable]) -> tuple[Trigger, ...]:
    return tuple(Trigger(table.on, deeds(table.do), _conditions(table.when)) for table in tables)


def modifiers(tables: Iterable[ModifierTable]) -> tuple[Modifier, ...]:
    return tuple(
        Modifier(aspect, 100 if value is True else value, _conditions(table.when), table.times)
        for table in tables
        for aspect in Aspect
        if (value := getattr(table, aspect)) is not None and value is not False
    )


def named_by(record: Move | Trait | Role | Fighter) -> Iterator[Name]:
    """The statuses, roles and fighters that it, or any record that it holds, names."""
    if isinstance(record, Fighter):
        yield from (("statuses", key) for key in record.starts_with + record.immune)
        held: Iterable[Move | Trait | Role | Fighter] = (
            *record.known_moves(), *record.known_traits(), *(phase.fighter for phase in record.phases)
        )  # fmt: skip
    elif isinstance(record, Role):
        held = (*record.moves, *record.traits)
    elif isinstance(record, Trait):
        held = record.moves
        for when in [each.when for each in record.triggers] + [each.when for each in record.modifiers]:
            for condition in when:
                yield from (
                    ("statuses", key)
                    for key in (condition.status, condition.without, condition.landing)
                    if key
                )
                yield from [("roles", condition.role)] if condition.role else []
        yield from _named_by_deeds(deed for trigger in record.triggers for deed in trigger.do)
    else:
        held = ()
        yield from [("statuses", record.status)] if record.status else []
        yield from _named_by_deeds(record.do + record.after)
    for each in held:
        yield from named_by(each)


def _named_by_deeds(found: Iterable[Deed]) -> Iterator[Name]:
    for deed in found:
        if isinstance(deed, words.OnStatus):
            yield "statuses", deed.status
        elif isinstance(deed, words.Shift):
            yield "roles", deed.role
        elif isinstance(deed, words.Summon):
            yield "fighters", deed.fighter


def _conditions(tables: Iterable[ConditionTable]) -> tuple[Condition, ...]:
    return tuple(Condition(**asdict(table)) for table in tables)


def _deed(table: DeedTable, verb: str) -> Deed:
    value = getattr(table, verb)
    deed: object
    if verb == "spell":
        deed = words.Spell(value, table.percent_of, table.times, table.element, to=table.to)
    elif verb in MEASURED:
        deed = MEASURED[verb](value, table.percent_of, table.times, to=table.to)
    elif verb == "status":
        deed = words.Inflict(known_status(value), table.stacks, to=table.to)
    else:
        deed = _BARE[verb](to=table.to) if verb in _BARE else _WITH_A_VALUE[verb](value, to=table.to)
    return cast(Deed, deed)
