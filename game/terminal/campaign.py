"""What the Journey and the Expedition ask alike: the pack, and anything that cannot be undone."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

from game.engine import RULE_SETS, Fighter, Gear, Item, Scroll
from game.modes.campaign import party
from game.modes.campaign.obstacles import obstacle_text
from game.modes.campaign.session import CampaignSession, RunChange
from game.modes.campaign.trade import Ware
from game.modes.journey import questions
from game.modes.journey.questions import Question
from game.modes.journey.words import gold_text
from game.terminal.prompts import choose_or_back
from game.text.translate import _, say

P = ParamSpec("P")
Describer = Callable[[Gear | Item | Scroll], str]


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


def attempt(
    session: CampaignSession,
    question: Callable[[], Question],
    command: RunChange[P],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Say why it cannot be done, or else ask and do it."""
    if reason := session.refusal(command, *args, **kwargs):
        print(obstacle_text(reason))
    elif agrees(question()):
        session.do(command, *args, **kwargs)


def open_pack(session: CampaignSession, described: Describer) -> None:
    """The items can be used; spare gear and the grimoire are only listed."""
    content, run = session.content, session.run
    for title, things in (
        (_("Spare gear"), [described(content.gear[key]) for key in run.bag]),
        (_("Grimoire"), [described(content.scrolls[key]) for key in run.grimoire]),
    ):
        if things:
            print(f"{title}:", *things, sep="\n  ")
    if not run.items:
        print(_("The pack is empty."))
        return
    lines = [(f"{described(content.items[key])} ×{count}", key) for key, count in run.items.items()]
    if (key := choose_or_back(_("Which one?"), lines)) and (hero_id := _pick_hero(session, _("On whom?"))):
        attempt(session, partial(questions.using, content, run, key, hero_id), party.use_item, key, hero_id)
        print(condition(session.fighter(hero_id)))


def purse(session: CampaignSession) -> str:
    return _("You have {gold}.", gold=gold_text(session.run.gold))


def ware_label(ware: Ware, described: Describer) -> str:
    return f"{described(ware.thing)} {gold_text(ware.price)}, " + _("{n} left", n=ware.left)


def _pick_hero(session: CampaignSession, question: str) -> str | None:
    run = session.run
    lines = [
        (condition(session.fighter(key)) + ("" if key in run.party else " " + _("In reserve.")), key)
        for key in dict.fromkeys((*run.party, *run.heroes))
    ]
    return choose_or_back(question, lines)
