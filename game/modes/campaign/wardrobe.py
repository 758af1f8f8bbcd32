"""What a campaign's party can be changed to."""

from collections.abc import Mapping, Sequence

from game.content import Loadout
from game.engine import RULE_SETS, Fighter, Slot
from game.modes.campaign import party
from game.modes.campaign.session import CampaignSession
from game.modes.wardrobe import Wardrobe
from game.text.translate import _, say


class CampaignWardrobe(Wardrobe):
    def __init__(self, session: CampaignSession) -> None:
        self._session, self.content = session, session.content

    def party(self) -> Sequence[Loadout]:
        run = self._session.run
        return [run.heroes[key].loadout for key in run.party[: RULE_SETS[self.rules].max_heroes]]

    def fighter(self, loadout: Loadout) -> Fighter:
        return party.fighter(self.content, party.with_loadout(self._session.run, loadout), loadout.hero)

    def heroes(self) -> Sequence[Loadout]:
        return [hero.loadout for hero in self._session.run.heroes.values()]

    def roles(self) -> Sequence[str]:
        return party.roles(self.content, self._session.run)

    def gear(self, index: int, slot: Slot) -> Sequence[str]:
        if not RULE_SETS[self.rules].has_gear:
            return []
        run = self._session.run
        worn = party.worn(self.content, run, run.party[index], slot)
        spare = party.spare_gear(self.content, run, run.party[index], slot)
        return list(dict.fromkeys([worn, *spare] if worn else spare))

    def locked(self, index: int, slot: Slot) -> Mapping[str, str]:
        run, locked = self._session.run, {}
        for other in run.heroes if RULE_SETS[self.rules].has_gear else ():
            key = party.worn(self.content, run, other, slot)
            if key and key not in self.gear(index, slot) and self.content.can_equip(run.party[index], key):
                name = say(self.content.tables.fighters[other].name or other)
                locked[key] = _("{name} must take it off first.", name=name)
        return locked

    def change(self, index: int, loadout: Loadout) -> None:
        session, hero = self._session, loadout.hero
        if session.run.party[index] != hero:
            session.do(party.place, index, hero)
        if loadout.role and loadout.role != session.run.heroes[hero].loadout.role:
            session.do(party.set_role, hero, loadout.role)
        wanted = {self.content.gear[key].slot: key for key in loadout.gear}
        for slot in Slot:
            if wanted.get(slot) != party.worn(self.content, session.run, hero, slot):
                session.do(party.equip, hero, slot, wanted.get(slot))
