"""Duel: one formula of level, control and elements, where an attack may also choose a weakness."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine import changes
from game.engine.choices import Aim, Command, Group
from game.engine.draft import Draft
from game.engine.events import Attuned, GuardRaised
from game.engine.records import BaseMove, Fighter, Magic, Physical, Setup
from game.engine.rules.base import DEFEND, Addends, RuleSet
from game.engine.state import Unit
from game.engine.terms import Element, Factor, Side, Why, affinity

STAB_PERCENT = 150
_BASE = 6
_SCALE = 100**3  # the denominator of the three percents: STAB, types and roll


class Duel(RuleSet):
    id = "duel"
    family = "duel"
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
        factors = self._factors(actor, command, target)
        numerator = _flat(actor) + _rolled(factors, roll)
        shown = [pair for pair in factors if pair[1] != 100]
        amount = changes.through_guard(draft, target, numerator, _SCALE, shown)
        changes.hurt(draft, target, amount, factors=tuple(shown))
        attuned = move.element if move and move.attunes else None
        if attuned is not actor.attuned:
            draft.emit(Attuned(actor.id, attuned))

    def addends(self, actor: Unit, command: Command, target: Unit) -> Addends:
        factors = self._factors(actor, command, target)
        low, high = (Fraction(_rolled(factors, roll), _SCALE) for roll in (self.die[0], self.die[-1]))
        return Addends(Fraction(_flat(actor), _SCALE), _BASE, (low, high))

    def _factors(self, actor: Unit, command: Command, target: Unit) -> tuple[Factor, Factor]:
        element = command.subject.element if isinstance(command.subject, BaseMove) else None
        stab = STAB_PERCENT if element in actor.form.fighter.elements else 100
        return (Why.STAB, stab), (Why.ELEMENT, self.element_factor(target, element))


def _flat(actor: Unit) -> int:
    fighter = actor.form.fighter
    return (6 * fighter.level + fighter.control) * _SCALE // 4


def _rolled(factors: tuple[Factor, Factor], roll: int) -> int:
    (_, stab), (_, types) = factors
    return _BASE * stab * types * roll
