"""What a party can be changed to, in words and ready to show."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import RULE_SETS, Fighter, Gear, Slot
from game.modes.sequence import gear_on_offer, roles_on_offer
from game.storage.profile import Profile
from game.text.descriptions import gear_facts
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


class Offer(NamedTuple):
    name: str
    icon: str
    loadout: Loadout  # the hero after taking it
    taken: bool
    about: str
    facts: Sequence[str] = ()
    reason: str = ""
    face: str = ""  # a portrait in place of the icon


class Shelf(NamedTuple):
    title: str
    offers: Sequence[Offer]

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
            say(look.name), "", loadout, loadout.hero == now.hero, say(look.about), moves, face=look.art
        )

    def role(key: str) -> Offer:
        look, moves = content.roles[key].look, [say(move.look.name) for move in content.roles[key].moves]
        reason = "" if key in wardrobe.roles() else _("This role has yet to be earned.")
        return Offer(
            say(look.name), look.art, replace(now, role=key), key == now.role, say(look.about), moves, reason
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
            gear_facts(worn),
            reason,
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
    return result


def gear_icon(content: Content, piece: Gear) -> str:
    entry = content.tables.gear.get(piece.id)
    return (entry and entry.icon) or ("sword" if piece.slot is Slot.WEAPON else piece.slot.value)


class ProfileWardrobe(Wardrobe):
    """The party of Battle mode or of the Arena, as the profile remembers it."""

    def __init__(self, content: Content, profile: Profile, rules: str, level: int | None = None) -> None:
        """Without a `level`, heroes keep their own and all gear is on offer."""
        self.content, self.rules = content, rules
        self._profile, self._level = profile, level
        self._top_level = max((piece.level for piece in content.tables.gear.values()), default=1)
        self._gear_level = level or self._top_level
        self._party = profile.party(content, self._gear_level, rules)

    def party(self) -> Sequence[Loadout]:
        return self._party

    def fighter(self, loadout: Loadout) -> Fighter:
        return self.content.fighter(loadout, self.rules, self._level)

    def heroes(self) -> Sequence[Loadout]:
        heroes = self.content.heroes(self.rules)
        return [self._profile.loadout(self.content, hero, self._gear_level, self.rules) for hero in heroes]

    def roles(self) -> Sequence[str]:
        return roles_on_offer(self.content, self._profile.value.won)

    def gear(self, index: int, slot: Slot) -> Sequence[str]:
        return gear_on_offer(self.content, self._party[index].hero, slot, self._gear_level, self.rules)

    def locked(self, index: int, slot: Slot) -> Mapping[str, str]:
        ever = gear_on_offer(self.content, self._party[index].hero, slot, self._top_level, self.rules)
        levels = sorted(
            (self.content.tables.gear[key].level, key) for key in {*ever} - {*self.gear(index, slot)}
        )
        return {key: _("On offer from level {n}.", n=level) for level, key in levels}

    def change(self, index: int, loadout: Loadout) -> None:
        leaving = self._party[index]
        self._party = [leaving if each.hero == loadout.hero else each for each in self._party]
        self._party[index] = loadout
        self._profile.remember(self._party, self.rules)
