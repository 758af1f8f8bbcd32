"""What the Journey's party can be changed to."""

from collections.abc import Mapping, Sequence

from game.content import Loadout
from game.engine import RULE_SETS, Fighter, Slot
from game.modes.journey import battles, party
from game.modes.journey.session import JourneySession
from game.modes.wardrobe import Wardrobe
from game.storage.run import RunStage
from game.text.translate import _, say


class JourneyWardrobe(Wardrobe):
    """Before a battle, it shows the heroes under that battle's rules."""

    def __init__(self, journey: JourneySession) -> None:
        self._journey, self.content = journey, journey.content
        facing = journey.stage is RunStage.AT_STOP and journey.stop.entry.rules
        self.rules = facing or battles.GROWING_RULES

    def party(self) -> Sequence[Loadout]:
        run = self._journey.run
        return [run.heroes[key].loadout for key in run.party[: RULE_SETS[self.rules].max_heroes]]

    def fighter(self, loadout: Loadout) -> Fighter:
        run = party.with_loadout(self._journey.run, loadout)
        return battles.entrant(self.content, run, loadout.hero, self.rules)

    def heroes(self) -> Sequence[Loadout]:
        return [hero.loadout for hero in self._journey.run.heroes.values()]

    def roles(self) -> Sequence[str]:
        return party.roles(self.content, self._journey.run)

    def gear(self, index: int, slot: Slot) -> Sequence[str]:
        if not RULE_SETS[self.rules].has_gear:
            return []
        run = self._journey.run
        worn = party.worn(self.content, run, run.party[index], slot)
        spare = party.spare_gear(self.content, run, run.party[index], slot)
        return list(dict.fromkeys([worn, *spare] if worn else spare))

    def locked(self, index: int, slot: Slot) -> Mapping[str, str]:
        run, locked = self._journey.run, {}
        for other in run.heroes if RULE_SETS[self.rules].has_gear else ():
            key = party.worn(self.content, run, other, slot)
            if key and key not in self.gear(index, slot) and self.content.can_equip(run.party[index], key):
                name = say(self.content.tables.fighters[other].name or other)
                locked[key] = _("{name} must take it off first.", name=name)
        return locked

    def change(self, index: int, loadout: Loadout) -> None:
        journey, hero = self._journey, loadout.hero
        if journey.run.party[index] != hero:
            journey.do(party.place, index, hero)
        if loadout.role and loadout.role != journey.run.heroes[hero].loadout.role:
            journey.do(party.set_role, hero, loadout.role)
        wanted = {self.content.gear[key].slot: key for key in loadout.gear}
        for slot in Slot:
            if wanted.get(slot) != party.worn(self.content, journey.run, hero, slot):
                journey.do(party.equip, hero, slot, wanted.get(slot))
