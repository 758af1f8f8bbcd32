"""Duel: one formula of level, control and elements, where an attack may also choose a weakness."""

from collections.abc import Iterator

from game.engine import changes
from game.engine.choices import Aim, Command, Group
from game.engine.draft import Draft
from game.engine.events import Attuned, GuardRaised
from game.engine.records import BaseMove, Fighter, Magic, Physical, Setup
from game.engine.rules.base import DEFEND, RuleSet
from game.engine.state import Unit
from game.engine.terms import Element, Factor, Side, Why, affinity

STAB_PERCENT = 150


class Duel(RuleSet):
    id = "duel"
    max_heroes = max_enemies = 1
    stats = ("max_hp", "level", "control", "speed")
    has_mp = has_gear = False
    # Both sides answer what the other just did; a move announced beforehand would make the duel unequal.
    has_intents = False

    def commands(self, setup: Setup, fighter: Fighter, side: Side) -> Iterator[Command]:
        yield Command(Group.ATTACK, Aim.FOE)
        for move in fighter.known_moves():
            if move.element and isinstance(move, (Physical, Magic)):
                yield Command(Group.MAGIC, Aim.FOE, move)
        yield DEFEND

    def uses_roll(self, actor: Unit, command: Command, target: Unit | None) -> bool:
        return target is not None

    def element_factor(self, target: Unit, element: Element | None) -> int:
        return affinity(element, target.types)

    def perform(self, draft: Draft, actor: Unit, command: Command, target: Unit | None, roll: int) -> None:
        if target is None:
            draft.emit(GuardRaised(actor.id))
            return
        move = command.subject if isinstance(command.subject, BaseMove) else None
        element = move.element if move else None
        fighter = actor.form.fighter
        stab = STAB_PERCENT if element in fighter.elements else 100
        against = self.element_factor(target, element)
        factors: list[Factor] = [
            pair for pair in ((Why.STAB, stab), (Why.ELEMENT, against)) if pair[1] != 100
        ]
        # (6 level + control) / 4 + 6 STAB types roll, over the denominator of the three percents.
        scale = 100**3
        numerator = (6 * fighter.level + fighter.control) * scale // 4 + 6 * stab * against * roll
        changes.strike(draft, target, numerator, scale, factors)
        attuned = element if move and move.attunes else None
        if attuned is not actor.attuned:
            draft.emit(Attuned(actor.id, attuned))
