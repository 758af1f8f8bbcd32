"""Traits that read well and could never work."""

from collections.abc import Iterable

from game.content.mistakes import Problem, Where
from game.content.tables import Tables
from game.content.trait_records import MEASURED
from game.content.trait_tables import VERBS, ConditionTable, DeedTable, RuleEntry, StatusEntry
from game.content.validation import Validator
from game.engine.traits.vocabulary import (
    OF_A_HIT,
    SOLITARY,
    WITH_A_MOVE,
    WITH_AN_AMOUNT,
    Aspect,
    Basis,
    On,
    Times,
    To,
)

# The events in which each question about the move has an answer.
_ASKED_ON = {
    "kind": WITH_A_MOVE,
    "element": WITH_A_MOVE,
    "weakness": OF_A_HIT,
    "guarded": OF_A_HIT,
    "new_element": OF_A_HIT,
    "landing": {On.INFLICTS, On.GAINS_STATUS},
}


def check_traits(own: Tables, check: Validator) -> None:
    for table, entries in (("traits", own.traits), ("statuses", own.statuses)):
        for key, entry in entries.items():
            if not _misread(check, (table, key)):
                _check_trait(entry, check, (table, key))
    for key, move in own.moves.items():
        if not _misread(check, ("moves", key)):
            _check_deeds(move.do, On.HIT, None, check, ("moves", key, "do"))
            _check_deeds(move.after, None, None, check, ("moves", key, "after"))


def _misread(check: Validator, where: Where) -> bool:
    """What is left of a record with a mistake would only be blamed for the gap."""
    return any(mistake.where[:2] == where for mistake in check.mistakes)


def _check_trait(entry: RuleEntry, check: Validator, where: Where) -> None:
    status = isinstance(entry, StatusEntry)
    if status and entry.moves:
        check.note((*where, "moves"), Problem.NO_EFFECT_HERE, "moves")
    for n, trigger in enumerate(entry.triggers):
        here = (*where, "triggers", n)
        _check_conditions(trigger.when, trigger.on, entry, check, (*here, "when"))
        _check_deeds(trigger.do, trigger.on, entry, check, (*here, "do"))
    for n, modifier in enumerate(entry.modifiers):
        here = (*where, "modifiers", n)
        if all(getattr(modifier, aspect) is None or getattr(modifier, aspect) is False for aspect in Aspect):
            check.note(here, Problem.NEEDS_ONE_OF, "", Aspect)
        if modifier.absorbs and not status:
            check.note((*here, "absorbs"), Problem.ONLY_ON_A_STATUS, "absorbs")
        _check_conditions(modifier.when, On.HIT, entry, check, (*here, "when"))
        _check_times(modifier.times, entry, False, check, here)


def _check_conditions(
    conditions: Iterable[ConditionTable], on: On, entry: RuleEntry, check: Validator, where: Where
) -> None:
    for n, condition in enumerate(conditions):
        if condition.of == "other" and on in SOLITARY:
            check.note((*where, n, "of"), Problem.NOBODY_ELSE, on)
        for field, events in _ASKED_ON.items():
            if getattr(condition, field) is not None and on not in events:
                check.note((*where, n, field), Problem.ONLY_ON_EVENTS, field, sorted(events))
        if (condition.charges or 0) > entry.charges:
            check.note((*where, n, "charges"), Problem.NEEDS_CHARGES, condition.charges)


def _check_deeds(
    deeds: Iterable[DeedTable], on: On | None, entry: RuleEntry | None, check: Validator, where: Where
) -> None:
    consumed = False
    for n, deed in enumerate(deeds):
        here, verbs = (*where, n), deed.verbs()
        if len(verbs) != 1:
            check.note(here, Problem.ONE_EFFECT if verbs else Problem.NEEDS_ONE_OF, ", ".join(verbs), VERBS)
            continue
        verb = verbs[0]
        idle = {
            "percent_of": deed.percent_of and verb not in MEASURED,
            "times": deed.times and verb not in MEASURED,
            "element": deed.element and verb != "spell",
            "stacks": deed.stacks > 1 and verb != "status",
            "to": deed.to is not To.SELF and verb in ("charge", "discharge", "summon"),
        }
        for field in (field for field, unused in idle.items() if unused):
            check.note((*here, field), Problem.NO_EFFECT_HERE, field)
        if deed.to is To.OTHER and on in SOLITARY:
            check.note((*here, "to"), Problem.NOBODY_ELSE, on)
        if deed.percent_of is Basis.AMOUNT and on not in WITH_AN_AMOUNT:
            check.note((*here, "percent_of"), Problem.ONLY_ON_EVENTS, "amount", sorted(WITH_AN_AMOUNT))
        if verb in ("charge", "discharge") and not (entry and entry.charges):
            check.note((*here, verb), Problem.NEEDS_CHARGES, 1)
        _check_times(deed.times, entry, consumed, check, here)
        consumed |= verb == "consume"


def _check_times(
    times: Times | None, entry: RuleEntry | None, consumed: bool, check: Validator, where: Where
) -> None:
    if times is Times.CHARGES and not (entry and entry.charges):
        check.note((*where, "times"), Problem.NEEDS_CHARGES, 1)
    if times is Times.STACKS and not (consumed or isinstance(entry, StatusEntry)):
        check.note((*where, "times"), Problem.NO_STACKS)
