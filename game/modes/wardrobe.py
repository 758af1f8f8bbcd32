"""What a party can be changed to, in words and ready to show."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import RULE_SETS, Fighter, Gear, Slot, Trait
from game.text.descriptions import gear_facts, role_facts
from game.text.moves import move_facts
from game.text.terms import slot_name
from game.text.translate import _, say


class Wardrobe(ABC):
    """What a mode lets the player choose from. `index` is a place in the party."""

    content: Content
    rules: str = "quest"

    @abstractmethod
    def party(self) -> Sequence[Loadout]: ...

    @abstractmethod
    def fighter(self, loadout: Loadout) -> Fighter:
        """The hero as they would enter a battle."""

    @abstractmethod
    def heroes(self) -> Sequence[Loadout]:
        """Everyone who can join, the party included."""

    @abstractmethod
    def roles(self) -> Sequence[str]:
        """Those earned; the rest are shown locked."""

    @abstractmethod
    def gear(self, index: int, slot: Slot) -> Sequence[str]:
        """What the hero can wear there, the piece now worn included."""

    @abstractmethod
    def change(self, index: int, loadout: Loadout) -> None:
        """If the loadout is of a hero elsewhere in the party, the two swap places."""

    def locked(self, index: int, slot: Slot) -> Mapping[str, str]:
        """Pieces to show although they cannot be worn yet, each with the reason."""
        return {}

    def lessons(self, index: int) -> tuple[Sequence[str], int]:
        """The spells that the hero can study here, and how many of them at once."""
        return (), 0


class Offer(NamedTuple):
    name: str
    icon: str
    loadout: Loadout  # the hero after taking it
    taken: bool
    about: str
    facts: Sequence[str] = ()
    reason: str = ""
    face: str = ""  # a portrait in place of the icon
    moves: Sequence[str] = ()  # what each move that it brings does
    traits: Sequence[Trait] = ()  # those that it brings, where the rules have any


class Shelf(NamedTuple):
    title: str
    offers: Sequence[Offer]
    study: bool = False

    @property
    def taken(self) -> int:
        return next((number for number, offer in enumerate(self.offers) if offer.taken), 0)


def shelves(wardrobe: Wardrobe, index: int) -> list[Shelf]:
    """Everything that one place in the party can be changed to."""
    content, now = wardrobe.content, wardrobe.party()[index]
    rules = RULE_SETS[wardrobe.rules]

    def hero(loadout: Loadout) -> Offer:
        fighter = wardrobe.fighter(loadout)
        look, moves = fighter.look, [say(move.look.name) for move in fighter.known_moves() if rules.has_roles]
        return Offer(
            say(look.name),
            "",
            loadout,
            loadout.hero == now.hero,
            say(look.about),
            moves,
            face=look.art,
            traits=fighter.traits if rules.has_traits else (),
        )

    def role(key: str) -> Offer:
        look, facts = content.roles[key].look, role_facts(content.roles[key])
        moves = [move_facts(move) for move in content.roles[key].moves]
        reason = "" if key in wardrobe.roles() else _("This role has yet to be earned.")
        return Offer(
            say(look.name),
            look.art,
            replace(now, role=key),
            key == now.role,
            say(look.about),
            facts,
            reason,
            moves=moves,
            traits=content.roles[key].traits,
        )

    def piece(slot: Slot, key: str, reason: str = "") -> Offer:
        loadout = content.wear(now, slot, key)
        worn = wardrobe.fighter(loadout).wearing(slot) or content.gear[key]  # with the spells studied
        icon = gear_icon(content, worn)
        return Offer(
            say(worn.look.name),
            icon,
            loadout,
            key in now.gear,
            say(worn.look.about),
            gear_facts(worn, rules),
            reason,
            moves=[move_facts(move) for move in worn.spells + worn.moves if rules.has_roles],
            traits=worn.traits if rules.has_traits else (),
        )

    result = [Shelf(_("Hero"), [hero(each) for each in wardrobe.heroes()])]
    if rules.has_roles and content.roles:
        result.append(Shelf(_("Role"), [role(key) for key in content.roles]))
    for slot in Slot:
        pieces = [piece(slot, key) for key in wardrobe.gear(index, slot)]
        later = [piece(slot, key, reason) for key, reason in wardrobe.locked(index, slot).items()]
        if pieces or later:
            empty = not any(offer.taken for offer in pieces)
            nothing = Offer(
                _("Nothing"), "minus", content.wear(now, slot, None), empty, _("Leave this slot empty.")
            )
            result.append(Shelf(slot_name(slot), [*pieces, nothing, *later]))
    spells, count = wardrobe.lessons(index)
    return result + [_study_shelf(wardrobe, now, spells, place, count) for place in range(count)]


def _study_shelf(wardrobe: Wardrobe, now: Loadout, spells: Sequence[str], place: int, count: int) -> Shelf:
    """One of the pages that a wizard writes. It can be written again between any two battles."""
    written = now.spells[place : place + 1]

    def with_page(*keys: str) -> Loadout:
        return replace(now, spells=(*now.spells[:place], *keys, *now.spells[place + 1 :]))

    unwritten = wardrobe.fighter(with_page())
    known = {move.id for move in unwritten.known_moves()}
    reason = "" if unwritten.wearing(Slot.BOOK) else _("Only a wizard who carries a book can study.")
    offers = [
        Offer(_("Nothing"), "minus", with_page(), not written, _("Choose a spell to write in the book."))
    ]
    for move in (wardrobe.content.moves[key] for key in spells if key not in known or key in written):
        look, facts = move.look, [move_facts(move)]
        taken = move.id in written
        offers.append(
            Offer(say(look.name), look.art, with_page(move.id), taken, say(look.about), facts, reason)
        )
    return Shelf(_("Study") + (f" {place + 1}" if count > 1 else ""), offers, study=True)


def gear_icon(content: Content, piece: Gear) -> str:
    entry = content.tables.gear.get(piece.id)
    return (entry and entry.icon) or ("sword" if piece.slot is Slot.WEAPON else piece.slot.value)
