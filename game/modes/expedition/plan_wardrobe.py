"""The heroes and roles that a run can set out with."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import Fighter, Slot
from game.modes.campaign import party
from game.modes.expedition import plans, travel
from game.modes.wardrobe import Wardrobe
from game.storage.expedition import Plan


class PlanWardrobe(Wardrobe):
    """Its `plan` follows each change. Gear is no part of one."""

    def __init__(self, content: Content, plan: Plan) -> None:
        self.content, self.plan = content, plan

    def party(self) -> Sequence[Loadout]:
        return list(map(self._loadout, self.plan.heroes))

    def fighter(self, loadout: Loadout) -> Fighter:
        alone = replace(self.plan, heroes=(loadout.hero,), roles=(loadout.role or "",))
        return party.fighter(self.content, travel.set_out(self.content, alone), loadout.hero)

    def heroes(self) -> Sequence[Loadout]:
        return list(map(self._loadout, self.content.heroes()))

    def roles(self) -> Sequence[str]:
        return list(self.content.roles)

    def gear(self, index: int, slot: Slot) -> Sequence[str]:
        return []

    def change(self, index: int, loadout: Loadout) -> None:
        plan = plans.with_hero(self.content, self.plan, index, loadout.hero)
        self.plan = plans.with_role(plan, index, loadout.role or plan.roles[index])

    def _loadout(self, hero_id: str) -> Loadout:
        roles = dict(zip(self.plan.heroes, self.plan.roles, strict=True))
        role = roles.get(hero_id) or plans.usual_role(self.content, hero_id)
        return travel.recruit(self.content, hero_id, role).loadout
