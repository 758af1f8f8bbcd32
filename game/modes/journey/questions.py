"""What is asked before anything that cannot be undone, so that no single slip spends or loses something."""

from typing import NamedTuple

from game.content import Content
from game.content.roads import Way
from game.modes.campaign import party
from game.modes.campaign.trade import Ware
from game.modes.journey import camp, talents, words
from game.modes.journey.route import current
from game.storage.run import Run
from game.text.descriptions import comparison
from game.text.lines import listed
from game.text.moves import move_facts
from game.text.terms import stat_name
from game.text.traits import glossary, trait_name
from game.text.translate import _, say


class Question(NamedTuple):
    title: str
    text: str
    yes: str  # it says what it does, so that it cannot be taken for Cancel


def buying(run: Run, ware: Ware) -> Question:
    text = _(
        "Buy {name} for {price}? You would have {left} left.",
        name=say(ware.thing.look.name),
        price=words.gold_text(ware.price),
        left=words.gold_text(run.gold - ware.price),
    )
    return Question(_("Buy"), text, _("Buy it"))


def selling(ware: Ware) -> Question:
    text = _("Sell {name} for {price}?", name=say(ware.thing.look.name), price=words.gold_text(ware.price))
    return Question(_("Sell"), text, _("Sell it"))


def using(content: Content, run: Run, item_id: str, hero_id: str) -> Question:
    """Raises `Denied`, as using it would."""
    used = party.use_item(content, run, item_id, hero_id)
    before, after = (party.fighter(content, each, hero_id) for each in (run, used))
    gauges = (("hp", before.hp, after.hp), ("mp", before.mp, after.mp))
    name = say(content.items[item_id].look.name)
    told = [
        _("Use {item} on {name}?", item=name, name=say(before.look.name)),
        *(f"{stat_name(stat)} {was} → {now}." for stat, was, now in gauges if was != now),
        words.owed_text(content, run, hero_id),
    ]
    return Question(name, " ".join(filter(None, told)), _("Use it"))


def studying(content: Content, run: Run, hero_id: str, move_id: str) -> Question:
    """Raises `Denied`, as studying it would."""
    before, move = party.fighter(content, run, hero_id), content.moves[move_id]
    after = party.fighter(content, camp.study(content, run, hero_id, move_id), hero_id)
    name = say(before.look.name)
    if camp.is_new(content, run, hero_id, move_id):
        text = _("{name} learns {spell}.", name=name, spell=move_facts(move, roomy=True))
        text = " ".join((text, *glossary(move)))
    else:
        text = _(
            "{name} already casts {spell}, and would gain no new spell.", name=name, spell=say(move.look.name)
        )
    gains = ", ".join(comparison(before, after))
    told = (text, f"{gains}." if gains else _("No number changes."), _("It takes the whole night."))
    return Question(_("Study"), " ".join(told), _("Spend the night"))


def training(content: Content, run: Run, tier: talents.Tier, talent_id: str) -> Question:
    name, new = say(party.fighter(content, run, tier.hero).look.name), trait_name(content.traits[talent_id])
    if not tier.picked:
        return Question(_("Talents"), _("{name} learns {spell}.", name=name, spell=new), _("Learn it"))
    price = talents.retraining_price(content, run)
    text = _(
        "{name} gives up {old} and learns {new}, for {price}. You would have {left} left.",
        name=name,
        old=trait_name(content.traits[tier.picked]),
        new=new,
        price=words.gold_text(price),
        left=words.gold_text(run.gold - price),
    )
    return Question(_("Retrain talents"), text, _("Pay for it"))


def taking_way(key: str, way: Way) -> Question:
    text = say(way.about) + " " + _("The ways meet again, but only one can be taken.")
    return Question(say(way.name) or key, text.strip(), _("Take this way"))


def walking_past(content: Content, run: Run) -> Question:
    text = _("There is no coming back here.") + " " + words.prize_text(content, current(content, run).entry)
    return Question(_("Walk past"), text, _("Give up the prize"))


def leaving_wares() -> Question:
    text = _("You have not seen the wares.") + " " + _("There is no coming back here.")
    return Question(_("Move on"), text, _("Leave for good"))


def leaving_lessons(content: Content, run: Run) -> Question:
    names = listed(say(party.fighter(content, run, key).look.name) for key in camp.students(content, run))
    text = _("Tonight's study would be lost for {names}.", names=names)
    return Question(_("Break camp"), text, _("Skip the study"))


def going_back(content: Content, run: Run) -> Question:
    text = _("Everything goes back to how it was there, and the battles since must be won again.")
    return Question(words.return_label(content, run), text, _("Give up progress"))


def restarting() -> Question:
    return Question(
        _("Retry"), _("The battle starts again, and this try counts as a defeat."), _("Give up this try")
    )
