"""The Journey's party, pack, merchant and spellbooks, in the terminal."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

from game.engine import RULE_SETS, Fighter, Gear, Item, Slot
from game.modes.journey import battles, camp, party, shop, words
from game.modes.journey.obstacles import Denied
from game.modes.journey.session import JourneySession, RunChange
from game.terminal.party import summary
from game.terminal.prompts import choose_or_back
from game.text.descriptions import gear_facts, subject_facts
from game.text.lines import listed
from game.text.terms import element_name, slot_name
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


def edit(journey: JourneySession) -> None:
    while hero_id := _pick_hero(journey, _("Whom do you change?")):
        while change := choose_or_back(
            summary(journey.fighter(hero_id), "quest"), _changes(journey, hero_id)
        ):
            change()


def pick_champion(journey: JourneySession) -> None:
    content, run = journey.content, journey.run
    duellists = [battles.setup(content, party.lead(content, run, key)).heroes[0] for key in run.heroes]
    lines = [
        (f"{condition(hero, 'duel')} ({listed(map(element_name, hero.elements))})", hero.id)
        for hero in duellists
    ]
    if hero_id := choose_or_back(_("Who fights for you?"), lines):
        _try(journey, party.lead, hero_id)


def use_item(journey: JourneySession) -> None:
    items = journey.content.items
    if not journey.run.items:
        print(_("The pack is empty."))
        return
    lines = [(f"{_described(items[key])} ×{count}", key) for key, count in journey.run.items.items()]
    if (key := choose_or_back(_("Which one?"), lines)) and (hero_id := _pick_hero(journey, _("On whom?"))):
        _try(journey, party.use_item, key, hero_id)
        print(condition(journey.fighter(hero_id)))


def study(journey: JourneySession) -> None:
    content, run = journey.content, journey.run
    lessons = [(hero, key) for hero in camp.wizards(content, run) for key in camp.lessons(content, run, hero)]
    if not lessons:
        print(_("There is nothing new to learn here."))
    elif lesson := choose_or_back(
        _("Which one?"), [(_lesson_label(journey, *each), each) for each in lessons]
    ):
        _try(journey, camp.study, *lesson)


def trade(journey: JourneySession) -> None:
    sides = [(_("Buy"), (shop.for_sale, shop.buy)), (_("Sell"), (shop.to_sell, shop.sell))]
    while side := choose_or_back(_purse(journey), sides):
        wares, deal = side
        while lines := [(_ware_label(ware), ware.thing) for ware in wares(journey.content, journey.run)]:
            if not (thing := choose_or_back(_purse(journey), lines)):
                break
            _try(journey, deal, thing)


def _try(journey: JourneySession, command: RunChange[P], *args: P.args, **kwargs: P.kwargs) -> None:
    try:
        journey.do(command, *args, **kwargs)
    except Denied as refused:
        print(words.refusal_text(refused.reason))


def _purse(journey: JourneySession) -> str:
    return _("You have {gold}.", gold=words.gold_text(journey.run.gold))


def _described(thing: Gear | Item) -> str:
    facts = gear_facts(thing) if isinstance(thing, Gear) else subject_facts(thing)
    return f"{say(thing.look.name)}: {', '.join(facts)}."


def _lesson_label(journey: JourneySession, hero_id: str, move_id: str) -> str:
    content, before, move = journey.content, journey.fighter(hero_id), journey.content.moves[move_id]
    names = f"{say(before.look.name)}, {say(move.look.name)}"
    if reason := journey.refusal(camp.study, hero_id, move_id):
        return f"{names}. {words.refusal_text(reason)}"
    after = party.fighter(content, camp.study(content, journey.run, hero_id, move_id), hero_id)
    return f"{names}: {', '.join(subject_facts(move) + words.comparison(before, after))}."


def _ware_label(ware: shop.Ware) -> str:
    return f"{_described(ware.thing)} {words.gold_text(ware.price)}, " + _("{n} left", n=ware.left)


def _pick_hero(journey: JourneySession, question: str) -> str | None:
    run = journey.run
    lines = [
        (condition(journey.fighter(key)) + ("" if key in run.party else " " + _("In reserve.")), key)
        for key in dict.fromkeys((*run.party, *run.heroes))
    ]
    return choose_or_back(question, lines)


def _changes(journey: JourneySession, hero_id: str) -> list[tuple[str, Callable[[], None]]]:
    changes: list[tuple[str, Callable[[], None]]] = [(_("Change the role"), partial(_role, journey, hero_id))]
    if len(journey.run.heroes) > len(journey.run.party):
        changes.append((_("Swap for another hero"), partial(_swap, journey, hero_id)))
    for slot in Slot:
        piece = journey.fighter(hero_id).wearing(slot)
        if piece or party.spare_gear(journey.content, journey.run, hero_id, slot):
            label = f"{slot_name(slot)}: {say(piece.look.name) if piece else _('Nothing')}"
            changes.append((label, partial(_gear, journey, hero_id, slot)))
    return changes


def _swap(journey: JourneySession, hero_id: str) -> None:
    """With someone from the other side of the line between party and reserve."""
    fighting = journey.run.party
    others = [key for key in journey.run.heroes if (key in fighting) != (hero_id in fighting)]
    if other := choose_or_back(_("Which one?"), [(condition(journey.fighter(key)), key) for key in others]):
        _try(journey, party.choose, [{hero_id: other, other: hero_id}.get(key, key) for key in fighting])


def _role(journey: JourneySession, hero_id: str) -> None:
    roles = [journey.content.roles[key] for key in party.roles(journey.content, journey.run)]
    lines = [(f"{say(role.look.name)}. {say(role.look.about)}", role.id) for role in roles]
    if role_id := choose_or_back(_("Which one?"), lines):
        _try(journey, party.set_role, hero_id, role_id)


def _gear(journey: JourneySession, hero_id: str, slot: Slot) -> None:
    content, run = journey.content, journey.run
    lines = []
    for key in (*party.spare_gear(content, run, hero_id, slot), None):
        after = party.fighter(content, party.equip(content, run, hero_id, slot, key), hero_id)
        name = _described(content.gear[key]) if key else _("Nothing") + "."
        lines.append((f"{name} {', '.join(words.comparison(journey.fighter(hero_id), after))}", (key,)))
    if chosen := choose_or_back(_("Which one?"), lines):
        _try(journey, party.equip, hero_id, slot, *chosen)
