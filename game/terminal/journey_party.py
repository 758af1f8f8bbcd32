"""The Journey's champion, merchant and spellbooks, in the terminal."""

from functools import partial

from game.modes.campaign import party
from game.modes.campaign.obstacles import obstacle_text
from game.modes.campaign.trade import to_sell
from game.modes.journey import battles, camp, questions, shop, uses
from game.modes.journey.session import JourneySession
from game.modes.journey.wardrobe import JourneyWardrobe
from game.terminal.campaign import attempt, condition, purse, ware_label
from game.terminal.prompts import choose_or_back
from game.text.descriptions import comparison
from game.text.lines import listed
from game.text.moves import subject_facts
from game.text.terms import element_name
from game.text.translate import _, say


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
    while wares := choose_or_back(purse(journey), [(_("Buy"), shop.for_sale), (_("Sell"), to_sell)]):
        while lines := [(ware_label(ware, described), ware) for ware in wares(journey.content, journey.run)]:
            if not (ware := choose_or_back(purse(journey), lines)):
                break
            if wares is shop.for_sale:
                attempt(journey, partial(questions.buying, journey.run, ware), shop.buy, ware.thing)
            else:
                attempt(journey, partial(questions.selling, ware), shop.sell, ware.thing)


def described(thing: uses.Thing) -> str:
    return f"{say(thing.look.name)}: {uses.in_full(thing)}"


def _lesson_label(journey: JourneySession, hero_id: str, move_id: str) -> str:
    content, before, move = journey.content, journey.fighter(hero_id), journey.content.moves[move_id]
    names = f"{say(before.look.name)}, {say(move.look.name)}"
    if reason := journey.refusal(camp.study, hero_id, move_id):
        return f"{names}. {obstacle_text(reason)}"
    after = party.fighter(content, camp.study(content, journey.run, hero_id, move_id), hero_id)
    facts = subject_facts(move) if camp.is_new(content, journey.run, hero_id, move_id) else [_("Known")]
    return f"{names}: {', '.join(facts + comparison(before, after))}."
