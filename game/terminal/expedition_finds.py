"""An expedition's rewards, merchant and build, in the terminal."""

from functools import partial

from game.content import Content
from game.engine import Gear, Item, Scroll
from game.modes.campaign.obstacles import obstacle_text
from game.modes.campaign.perks import ranks_up_to
from game.modes.campaign.trade import to_sell
from game.modes.expedition import advice, cards, finds, merchant, travel
from game.modes.expedition.cards import Card
from game.modes.expedition.finds import Placement
from game.modes.expedition.session import ExpeditionSession
from game.modes.journey import questions
from game.modes.journey.words import gold_text
from game.storage.expedition import Find
from game.terminal.campaign import attempt, condition, purse, ware_label
from game.terminal.prompts import MenuLine, choose_or_back
from game.text.descriptions import gear_facts, perk_lines
from game.text.lines import capital, listed
from game.text.moves import subject_facts
from game.text.translate import _, say

INDENT = "\n   "


def card_text(card: Card, *notes: str) -> str:
    """What it does, with whatever that speaks of on further lines."""
    heading = f"{card.name} ({' · '.join(filter(None, (card.kind, *notes)))})."
    return INDENT.join([" ".join([heading, *card.lines[:1]]), *card.lines[1:]])


def described(thing: Gear | Item | Scroll) -> str:
    facts = gear_facts(thing) if isinstance(thing, Gear) else subject_facts(thing)
    perks = perk_lines(thing) if isinstance(thing, Gear) else []
    return " ".join([f"{say(thing.look.name)}: {', '.join(facts).rstrip('.')}.", *perks])


def reward_lines(session: ExpeditionSession) -> list[MenuLine]:
    def pick(find: Find) -> None:
        if placement := _place(session, find):
            session.do(travel.pick, find, placement)

    def pass_over() -> None:
        if choose_or_back(_("Are you sure?"), [(_("Take none"), True)]):
            session.do(travel.pass_over)

    offers = [(_offer_text(session, find), partial(pick, find)) for find in travel.offers(session.run)]
    return [*offers, (_("Take none"), pass_over)]


def merchant_lines(session: ExpeditionSession) -> list[MenuLine]:
    """Leaving comes first, so that 1 goes forward."""
    content, run = session.content, session.run

    def leave() -> None:
        if choose_or_back(_("There is no coming back here."), [(_("Move on"), True)]):
            session.do(merchant.leave)

    lines: list[MenuLine] = [(_("Move on"), leave)]
    for find in session.expedition.stock:
        price = gold_text(merchant.price(content, run, find))
        lines.append((_offer_text(session, find, price), partial(_buy, session, find)))
    for ware in merchant.supplies(content, run):
        question = partial(questions.buying, run, ware)
        lines.append(
            (ware_label(ware, described), partial(attempt, session, question, merchant.buy, ware.thing))
        )
    return [*lines, (_("Sell"), partial(_sell, session))]


def tell_build(session: ExpeditionSession) -> None:
    content, run = session.content, session.run
    for key in run.party:
        hero = session.fighter(key)
        print(condition(hero))
        for move in hero.moves:
            print(" ", _with_way(content, cards.skill_card(content, move)))
        if hero.gear:
            print(" ", _("Gear: {names}.", names=listed(say(piece.look.name) for piece in hero.gear)))
    ranks = range(1, len(ranks_up_to(content, session.expedition.plan.rank)) + 1)
    for title, told in (
        (_("Relics"), [_with_way(content, cards.relic_card(content, k)) for k in session.expedition.relics]),
        (_("Ways"), [_way_text(session, *each) for each in finds.way_counts(content, run).most_common()]),
        (_("This rank's rules"), [card_text(cards.rank_card(content, rank)) for rank in ranks]),
    ):
        if told:
            print(f"{title}:", *told, sep="\n  ")
    print(_("Code: {code}", code=session.expedition.code))


def _with_way(content: Content, card: Card) -> str:
    return card_text(card, cards.name_in(content.tables.ways, card.way) if card.way else "")


def _way_text(session: ExpeditionSession, way: str, count: int) -> str:
    content = session.content
    card, needed = cards.way_card(content, way), content.expedition.mastery
    return card_text(
        card._replace(kind=_("Mastered") if count >= needed else _("{n} of {most}", n=count, most=needed))
    )


def _offer_text(session: ExpeditionSession, find: Find, price: str = "") -> str:
    content, run = session.content, session.run
    best = advice.best_placement(content, run, find)
    whom = cards.placement_text(content, run, find, best)[0]
    note = whom if find.kind == "gear" else cards.way_progress(content, run, find)
    return card_text(cards.offer_card(content, run, find, best), note, price)


def _place(session: ExpeditionSession, find: Find, bill: str = "") -> Placement | None:
    """It also confirms the choice, so a relic is asked about too."""
    content, run = session.content, session.run
    card, offered, lines = cards.find_card(content, find), cards.way_progress(content, run, find), []
    for placement in advice.ranked_placements(content, run, find):
        who, facts = cards.placement_text(content, run, find, placement)
        progress = cards.way_progress(content, run, find, placement)
        told = (who, capital(", ".join(facts)), "" if progress == offered else progress or _("No way gains"))
        lines.append((". ".join(filter(None, told)), placement))
    question = (f"{card.name}.", card.flavour, bill, "" if find.kind == "relic" else _("Who takes it?"))
    return choose_or_back(" ".join(filter(None, question)), lines)


def _buy(session: ExpeditionSession, find: Find) -> None:
    content, run = session.content, session.run
    if reason := session.refusal(merchant.buy_find, find, advice.best_placement(content, run, find)):
        print(obstacle_text(reason))
        return
    bill = _("Costs {what}.", what=gold_text(merchant.price(content, run, find)))
    if placement := _place(session, find, bill):
        session.do(merchant.buy_find, find, placement)


def _sell(session: ExpeditionSession) -> None:
    if not to_sell(session.content, session.run):
        print(_("The pack is empty."))
    while lines := [(ware_label(ware, described), ware) for ware in to_sell(session.content, session.run)]:
        if not (ware := choose_or_back(purse(session), lines)):
            return
        attempt(session, partial(questions.selling, ware), merchant.sell, ware.thing)
