"""Mistakes in the Expedition's tables that no single field shows."""

from typing import get_args

from game.content.catalogue import Content
from game.content.expedition_tables import BandKind, EventEntry
from game.content.mistakes import Problem, Where
from game.content.tables import Tables
from game.content.validation import Validator


def check_expedition(own: Tables, content: Content, check: Validator) -> None:
    if check.mistakes:  # what is left of a misread record would only be blamed for the gap
        return
    for key, event in own.events.items():
        _check_event(event, check, ("events", key, "choices"))
    held = {(band.region, band.kind) for band in content.tables.bands.values()}
    # A band that replaces another may leave its old region without one.
    for key in content.tables.regions if own.bands else own.regions:
        for kind in get_args(BandKind):
            if (key, kind) not in held:
                check.note(("regions", key), Problem.NO_BAND, kind)
    for key, move in own.moves.items():
        if move.way and not move.skill:
            check.note(("moves", key, "skill"), Problem.MISSING_FIELD, "skill")


def _check_event(event: EventEntry, check: Validator, where: Where) -> None:
    if all(choice.price or choice.takes_relic for choice in event.choices):
        check.note(where, Problem.NO_FREE_CHOICE)
    for n, choice in enumerate(event.choices):
        if (total := sum(outcome.odds for outcome in choice.outcomes)) != 100:
            check.note((*where, n, "outcomes"), Problem.BAD_ODDS, total)
        for m, outcome in enumerate(choice.outcomes):
            if outcome.way and outcome.find in (None, "gear"):
                check.note((*where, n, "outcomes", m, "way"), Problem.NO_EFFECT_HERE, "way")
            if outcome.fight and outcome.find:
                check.note((*where, n, "outcomes", m, "find"), Problem.NO_EFFECT_HERE, "find")
