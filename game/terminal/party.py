"""Choosing heroes, roles, gear and study in the terminal, from the same shelves as in the window."""

from game.engine import RULE_SETS, Fighter
from game.modes.wardrobe import Offer, Shelf, Wardrobe, shelves
from game.terminal.prompts import choose_or_back
from game.text.descriptions import comparison, stat_text
from game.text.terms import stat_name
from game.text.traits import trait_line
from game.text.translate import _, say


def summary(fighter: Fighter, rules: str) -> str:
    """A fighter's name, role and totals."""
    rule_set = RULE_SETS[rules]
    role = f", {say(fighter.role.look.name)}" if fighter.role and rule_set.has_roles else ""
    stats = ", ".join(f"{stat_name(stat, rule_set)} {stat_text(fighter, stat)}" for stat in rule_set.stats)
    return f"{say(fighter.look.name)}{role}: {stats}."


def party_lines(wardrobe: Wardrobe) -> list[str]:
    return [summary(wardrobe.fighter(loadout), wardrobe.rules) for loadout in wardrobe.party()]


def edit_party(wardrobe: Wardrobe) -> None:
    while True:
        lines = [(line, index) for index, line in enumerate(party_lines(wardrobe))]
        if (index := choose_or_back(_("Whom do you change?"), lines)) is None:
            return
        while shelf := choose_or_back(
            party_lines(wardrobe)[index], [(_shelf_label(each), each) for each in shelves(wardrobe, index)]
        ):
            offers = [(_offer_label(each) + _changes(wardrobe, index, each), each) for each in shelf.offers]
            offer = choose_or_back(_("Which one?"), offers)
            if offer and offer.reason:
                print(offer.reason)
            elif offer:
                wardrobe.change(index, offer.loadout)


def _changes(wardrobe: Wardrobe, index: int, offer: Offer) -> str:
    before, after = wardrobe.fighter(wardrobe.party()[index]), wardrobe.fighter(offer.loadout)
    if before.id != after.id:
        return " " + summary(after, wardrobe.rules)
    changes = ", ".join(comparison(before, after, RULE_SETS[wardrobe.rules]))
    return changes and f" {changes}."


def _shelf_label(shelf: Shelf) -> str:
    return f"{shelf.title}: {shelf.offers[shelf.taken].name}"


def _offer_label(offer: Offer) -> str:
    facts = "; ".join((*offer.facts, *offer.moves))
    unavailable = offer.reason and _("Unavailable: {reason}", reason=offer.reason)
    told = (
        f"{offer.name}.",
        unavailable,
        offer.about,
        facts and f"({facts})",
        *map(trait_line, offer.traits),
    )
    return " ".join(filter(None, told))
