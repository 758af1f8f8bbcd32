"""The Journey's party, pack, merchant and spellbooks, in the terminal."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

from game.engine import RULE_SETS, Fighter
from game.modes.campaign import party
from game.modes.campaign.obstacles import obstacle_text
from game.modes.campaign.session import RunChange
from game.modes.campaign.trade import Ware, to_sell
from game.modes.journey import battles, camp, questions, shop, uses, words
from game.modes.journey.questions import Question
from game.modes.journey.session import JourneySession
from game.modes.journey.wardrobe import JourneyWardrobe
from game.terminal.prompts import choose_or_back
from game.text.descriptions import comparison, subject_facts
from game.text.lines import listed
from game.text.terms import element_name
from game.text.translate import _, say

P = ParamSpec("P")


def condition(hero: Fighter, rules: str = "quest") -> str:
    """Such as `Saelith, Ravager: 90 of 125 HP, 20 of 20 MP.`"""
    totals = hero.totals()
    names = ", ".join(say(each.look.name) for each in (hero, hero.role) if each)
    facts = [_("{n} of {most} HP", n=hero.hp, most=totals.max_hp)]
    if RULE_SETS[rules].has_mp:
        facts.append(_("{n} of {most} MP", n=hero.mp, most=totals.max_mp))
    return f"{names}: {', '.join(facts)}."


def agrees(question: Question) -> bool:
    return bool(choose_or_back(question.text, [(question.yes, True)]))


def pick_champion(journey: JourneySession) -> None:
    content, run = journey.content, journey.run
    rules = JourneyWardrobe(journey).rules
    duellists = [battles.entrant(content, run, key, rules) for key in run.heroes]
    lines = [
        (f"{condition(hero, rules)} ({listed(map(element_name, hero.elements))})", hero.id)
        for hero in duellists
    ]
    if hero_id := choose_or_back(_("Who fights for you?"), lines):
        journey.do(party.lead, hero_id)


def open_pack(journey: JourneySession) -> None:
    """The items can be used; spare gear and the grimoire are only listed."""
    content, run = journey.content, journey.run
    for title, things in (
        (_("Spare gear"), [_described(content.gear[key]) for key in run.bag]),
        (_("Grimoire"), [_described(content.scrolls[key]) for key in run.grimoire]),
    ):
        if things:
            print(f"{title}:", *things, sep="\n  ")
    if not run.items:
        print(_("The pack is empty."))
        return
    lines = [(f"{_described(content.items[key])} ×{count}", key) for key, count in run.items.items()]
    if (key := choose_or_back(_("Which one?"), lines)) and (hero_id := _pick_hero(journey, _("On whom?"))):
        attempt(journey, partial(questions.using, content, run, key, hero_id), party.use_item, key, hero_id)
        print(condition(journey.fighter(hero_id)))


def study(journey: JourneySession) -> None:
    content, run = journey.content, journey.run
    lessons = [(hero, key) for hero in camp.wizards(content, run) for key in camp.lessons(content, run, hero)]
    lessons.sort(key=lambda each: (each[0] in run.students, not camp.is_new(content, run, *each)))
    if not lessons:
        print(_("There is nothing new to learn here."))
    elif lesson := choose_or_back(
        _("Which one?"), [(_lesson_label(journey, *each), each) for each in lessons]
    ):
        attempt(journey, partial(questions.studying, content, run, *lesson), camp.study, *lesson)


def trade(journey: JourneySession) -> None:
    while wares := choose_or_back(_purse(journey), [(_("Buy"), shop.for_sale), (_("Sell"), to_sell)]):
        while lines := [(_ware_label(ware), ware) for ware in wares(journey.content, journey.run)]:
            if not (ware := choose_or_back(_purse(journey), lines)):
                break
            if wares is shop.for_sale:
                attempt(journey, partial(questions.buying, journey.run, ware), shop.buy, ware.thing)
            else:
                attempt(journey, partial(questions.selling, ware), shop.sell, ware.thing)


def attempt(
    journey: JourneySession,
    question: Callable[[], Question],
    command: RunChange[P],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Say why it cannot be done, or else ask and do it."""
    if reason := journey.refusal(command, *args, **kwargs):
        print(obstacle_text(reason))
    elif agrees(question()):
        journey.do(command, *args, **kwargs)


def _purse(journey: JourneySession) -> str:
    return _("You have {gold}.", gold=words.gold_text(journey.run.gold))


def _described(thing: uses.Thing) -> str:
    return f"{say(thing.look.name)}: {uses.in_full(thing)}"


def _lesson_label(journey: JourneySession, hero_id: str, move_id: str) -> str:
    content, before, move = journey.content, journey.fighter(hero_id), journey.content.moves[move_id]
    names = f"{say(before.look.name)}, {say(move.look.name)}"
    if reason := journey.refusal(camp.study, hero_id, move_id):
        return f"{names}. {obstacle_text(reason)}"
    after = party.fighter(content, camp.study(content, journey.run, hero_id, move_id), hero_id)
    facts = subject_facts(move) if camp.is_new(content, journey.run, hero_id, move_id) else [_("Known")]
    return f"{names}: {', '.join(facts + comparison(before, after))}."


def _ware_label(ware: Ware) -> str:
    return f"{_described(ware.thing)} {words.gold_text(ware.price)}, " + _("{n} left", n=ware.left)


def _pick_hero(journey: JourneySession, question: str) -> str | None:
    run = journey.run
    lines = [
        (condition(journey.fighter(key)) + ("" if key in run.party else " " + _("In reserve.")), key)
        for key in dict.fromkeys((*run.party, *run.heroes))
    ]
    return choose_or_back(question, lines)
