"""The party of Battle mode or of the Arena, as the profile remembers it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import RULE_SETS, Fighter, Slot
from game.modes import offers
from game.modes.offers import Allowance
from game.modes.wardrobe import Wardrobe
from game.storage.profile import Profile
from game.text.translate import _


class ProfileWardrobe(Wardrobe):
    def __init__(self, content: Content, profile: Profile, allowed: Allowance) -> None:
        self.content, self.rules = content, allowed.rules
        self._profile, self._allowed = profile, allowed
        # The last party or, if any of it went with a mod, the first.
        last = list(dict.fromkeys(profile.value.parties.get(self.rules, ())))
        usable = 0 < len(last) <= RULE_SETS[self.rules].max_heroes and {*last} <= {
            *content.heroes(self.rules)
        }
        self._party = [
            self._as_last_prepared(key) for key in (last if usable else content.first_party(self.rules))
        ]

    def party(self) -> Sequence[Loadout]:
        return self._party

    def fighter(self, loadout: Loadout) -> Fighter:
        return self.content.fighter(loadout, self.rules, self._allowed.level)

    def heroes(self) -> Sequence[Loadout]:
        return [self._as_last_prepared(hero) for hero in self.content.heroes(self.rules)]

    def roles(self) -> Sequence[str]:
        return self._allowed.roles

    def gear(self, index: int, slot: Slot) -> Sequence[str]:
        return offers.gear_on_offer(
            self.content, self._party[index].hero, slot, self._allowed.level, self.rules
        )

    def locked(self, index: int, slot: Slot) -> Mapping[str, str]:
        ever = offers.gear_on_offer(self.content, self._party[index].hero, slot, None, self.rules)
        levels = sorted(
            (self.content.tables.gear[key].level, key) for key in {*ever} - {*self.gear(index, slot)}
        )
        return {key: _("On offer from level {n}.", n=level) for level, key in levels}

    def lessons(self, index: int) -> tuple[Sequence[str], int]:
        wizard = offers.can_study(self.content, self._party[index].hero)
        return (self._allowed.lessons, self._allowed.studies) if wizard else ((), 0)

    def change(self, index: int, loadout: Loadout) -> None:
        leaving = self._party[index]
        self._party = [leaving if each.hero == loadout.hero else each for each in self._party]
        self._party[index] = loadout
        # Only the hero who changed: the others may have left better things behind for an earlier battle.
        self._profile.remember([each.hero for each in self._party], loadout, self.rules)

    def _as_last_prepared(self, hero_id: str) -> Loadout:
        last = self._profile.value.loadouts.get(self.rules, {}).get(hero_id)
        wanted = replace(last, hero=hero_id) if last else self.content.loadout(hero_id, self.rules)
        return offers.fit(self.content, wanted, self._allowed)
