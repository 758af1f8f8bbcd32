"""Choosing heroes, roles and gear in the terminal."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.content import Content, Loadout
from game.engine import RULE_SETS, Fighter, Slot
from game.modes.sequence import gear_on_offer, roles_on_offer
from game.storage.profile import Profile
from game.terminal.prompts import choose_or_back
from game.text.descriptions import gear_facts, stat_value
from game.text.terms import slot_name, stat_name
from game.text.translate import _, say


def summary(fighter: Fighter, rules: str) -> str:
    """A fighter's name, role and totals."""
    rule_set = RULE_SETS[rules]
    role = f", {say(fighter.role.look.name)}" if fighter.role and rule_set.has_roles else ""
    stats = ", ".join(f"{stat_name(stat)} {stat_value(fighter, stat)}" for stat in rule_set.stats)
    return f"{say(fighter.look.name)}{role}: {stats}."


class PartyEditor:
    def __init__(self, content: Content, profile: Profile, rules: str, level: int | None = None) -> None:
        self._content, self._profile, self._rules, self._level = content, profile, rules, level
        self.party = profile.party(content, level or 1, rules)

    def describe(self, loadout: Loadout) -> str:
        return summary(self._content.fighter(loadout, self._rules, self._level), self._rules)

    def edit(self) -> None:
        while True:
            lines = [(self.describe(loadout), place) for place, loadout in enumerate(self.party)]
            if (place := choose_or_back(_("Whom do you change?"), lines)) is None:
                return
            while change := choose_or_back(
                self.describe(self.party[place]), self._changes(self.party[place])
            ):
                self.party[place] = change() or self.party[place]
                self._profile.remember(self.party, self._rules)

    def _changes(self, loadout: Loadout) -> list[tuple[str, Callable[[], Loadout | None]]]:
        fighter = self._content.fighter(loadout, self._rules)
        changes = [(_("Swap for another hero"), self._pick_hero)]
        if RULE_SETS[self._rules].has_roles:
            changes.append((_("Change the role"), lambda: self._pick_role(loadout)))
        for slot in Slot:
            if self._offer(loadout, slot):
                piece = fighter.wearing(slot)
                worn = say(piece.look.name) if piece else _("Nothing")
                changes.append((f"{slot_name(slot)}: {worn}", partial(self._pick_gear, loadout, slot)))
        return changes

    def _offer(self, loadout: Loadout, slot: Slot) -> list[str]:
        return gear_on_offer(self._content, loadout.hero, slot, self._level or 1, self._rules)

    def _pick_hero(self) -> Loadout | None:
        taken = {loadout.hero for loadout in self.party}
        others = [key for key in self._content.heroes(self._rules) if key not in taken]
        loadouts = [
            self._profile.loadout(self._content, key, self._level or 1, self._rules) for key in others
        ]
        return choose_or_back(_("Which one?"), [(self.describe(loadout), loadout) for loadout in loadouts])

    def _pick_role(self, loadout: Loadout) -> Loadout | None:
        roles = [self._content.roles[key] for key in roles_on_offer(self._content, self._profile.value.won)]
        lines = [(f"{say(r.look.name)}. {say(r.look.about)}", replace(loadout, role=r.id)) for r in roles]
        return choose_or_back(_("Which one?"), lines)

    def _pick_gear(self, loadout: Loadout, slot: Slot) -> Loadout | None:
        content = self._content
        lines = [
            (
                f"{say(piece.look.name)}: {', '.join(gear_facts(piece))}.",
                content.wear(loadout, slot, piece.id),
            )
            for piece in map(content.gear.__getitem__, self._offer(loadout, slot))
        ]
        return choose_or_back(_("Which one?"), [*lines, (_("Nothing"), content.wear(loadout, slot, None))])
