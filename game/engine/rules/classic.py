"""Arena: every action is an effect, which a foe's resistance may block whole."""

from collections.abc import Iterator

from game.engine import changes
from game.engine.choices import Aim, Command, Group
from game.engine.draft import Draft
from game.engine.events import Blocked
from game.engine.records import Fighter, Item, Scroll, Setup
from game.engine.rules.base import DEFEND, Chances, RuleSet, heroes_only
from game.engine.state import Unit
from game.engine.terms import Refusal, Side, Slot, Source

DEFEND_HEALS_PERCENT = 10


class Classic(RuleSet):
    id = "classic"
    family = "classic"
    die = range(1, 101)
    stats = ("max_hp", "max_mp", "speed", "resistance")
    has_difficulty = False
    glossary = "arena"

    def commands(self, setup: Setup, fighter: Fighter, side: Side) -> Iterator[Command]:
        unarmed = None if fighter.wearing(Slot.WEAPON) else Refusal.NO_WEAPON
        yield Command(Group.ATTACK, Aim.ANYONE, barred=unarmed)
        for scroll in setup.grimoire:
            yield Command(Group.MAGIC, Aim.ANYONE, scroll, scroll.mp, heroes_only(side))
        for item, _ in setup.inventory:
            barred = heroes_only(side) or (Refusal.NO_REVIVES if item.revive else None)
            yield Command(Group.ITEM, Aim.ANYONE, item, barred=barred)
        yield DEFEND

    def uses_roll(self, actor: Unit, command: Command, target: Unit | None) -> bool:
        return target is not None and target.side is not actor.side

    def faces(self, target: Unit | None) -> Chances:
        blocking = target.resistance if target else 0
        return tuple((roll, count) for roll, count in ((1, blocking), (100, 100 - blocking)) if count)

    def perform(self, draft: Draft, actor: Unit, command: Command, target: Unit | None, roll: int) -> None:
        subject = command.subject
        if target is None:
            changes.heal(draft, actor, changes.share(actor.max_hp, DEFEND_HEALS_PERCENT))
            return
        if self.uses_roll(actor, command, target) and roll <= target.resistance:
            draft.emit(Blocked(target.id))
        elif isinstance(subject, Item):
            changes.apply_item(draft, target, subject)
        elif isinstance(subject, Scroll):
            changes.affect(draft, target, subject.effect)
        elif weapon := actor.fighter.wearing(Slot.WEAPON):
            changes.affect(draft, target, weapon.effect, -weapon.attack)
        # The cost comes after the effect, and is paid even when that was blocked.
        if isinstance(subject, Item):
            changes.spend(draft, subject)
        changes.change_mp(draft, draft[actor.id], -command.mp, Source.COST)
