"""Firing the triggers that wait, in the order that their events happened."""

from game.engine.draft import Draft
from game.engine.events import Triggered
from game.engine.terms import Source
from game.engine.traits.deeds import Doer, perform
from game.engine.traits.notices import Waiting
from game.engine.traits.occasions import holds
from game.engine.traits.vocabulary import On

MOST_FIRINGS = 64
_STATUS, _TRAIT = Source.STATUS, Source.TRAIT


def answer(draft: Draft) -> None:
    """Empty the queue. What a trigger causes joins its end."""
    fired = 0
    if draft.urgent:
        answer_urgent(draft)
    for each in draft.waiting:  # which grows meanwhile
        fired += _fire(draft, each)
        if draft.urgent:
            answer_urgent(draft)
        if fired == MOST_FIRINGS:
            break
    draft.waiting.clear()


def answer_urgent(draft: Draft) -> None:
    while draft.urgent:
        _fire(draft, draft.urgent.pop(0))


def _fire(draft: Draft, waiting: Waiting) -> bool:
    """Whether it did anything. One that changes nothing is not shown, and does not count against a limit."""
    then, other, trait, trigger = waiting.bearer, waiting.other, waiting.trait, waiting.trigger
    bearer = draft.units[draft.places[then.id]]
    if not bearer.hp and trigger.on is not On.KNOCKED_OUT:
        return False
    if trait.limit and bearer.fired.get(trait.key, 0) >= trait.limit:
        return False
    if other is not None and (now := draft[other.id]).hp:
        other = now
    asked = bearer if bearer.hp else then
    if trigger.when and not holds(draft, trigger.when, trait, asked, other):
        return False
    # The first release's rules keep the events that they always had.
    quiet = trigger.at_once or trait.key == trait.id
    outer, first = (draft.agent, draft.lineage), len(draft.events)
    draft.agent, draft.lineage = None if trait.turns else bearer.id, waiting.lineage
    perform(draft, trigger.do, Doer(asked, other, waiting.occasion, _STATUS if quiet else _TRAIT, trait))
    draft.agent, draft.lineage = outer
    caused = len(draft.events) - first
    if caused and (not quiet or trait.limit):
        count = bearer.fired.get(trait.key, 0) + 1 if trait.limit else 0
        shown = Triggered(bearer.id, trait.key, caused, count)
        shown.apply(draft)
        draft.events.insert(first, shown)
    return caused > 0
