"""What a rule set must supply. Order, legality, statuses and victory are shared."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple

from game.engine.choices import Action, Aim, Command, Group, target_of
from game.engine.draft import Draft
from game.engine.records import Fighter, Setup, Totals
from game.engine.state import State, Unit
from game.engine.terms import Element, Factor, Refusal, Side

STATS = (*Totals.__struct_fields__, "level", "control")
DEFEND = Command(Group.DEFEND, Aim.NOBODY)
# Rolls that stand for the die, each with the number of faces that give its result.
Chances = tuple[tuple[int, int], ...]


class Addends(NamedTuple):
    """The two terms of a damage formula that is a sum, before any guard and before rounding."""

    flat: Fraction
    base: int  # what the hit's factors and the roll multiply
    rolled: tuple[Fraction, Fraction]  # the product, on the lowest and the highest roll


class RuleSet(ABC):
    id: ClassVar[str]
    # The built-in rule set whose fighters and battles it takes from the content.
    family: ClassVar[Literal["quest", "duel", "classic"]] = "quest"
    die: ClassVar[range] = range(85, 101)
    # Its format, which front ends and policies read instead of asking for its id.
    max_heroes: ClassVar[int] = 3
    max_enemies: ClassVar[int] = 4
    stats: ClassVar[tuple[str, ...]] = ("max_hp", "speed")  # those of `STATS` that matter here
    has_mp: ClassVar[bool] = True
    has_gear: ClassVar[bool] = True
    has_roles: ClassVar[bool] = False  # and with them chain and stagger
    has_traits: ClassVar[bool] = False  # and with them statuses and phases
    has_intents: ClassVar[bool] = True
    has_difficulty: ClassVar[bool] = True  # false where the rules themselves say what monsters do
    glossary: ClassVar[Literal["usual", "arena"]] = "usual"  # the words for its stats and menus

    @abstractmethod
    def commands(self, setup: Setup, fighter: Fighter, side: Side) -> Iterator[Command]:
        """A fighter's menu for the whole battle."""

    @abstractmethod
    def uses_roll(self, actor: Unit, command: Command, target: Unit | None) -> bool: ...

    @abstractmethod
    def perform(self, draft: Draft, actor: Unit, command: Command, target: Unit | None, roll: int) -> None:
        """Emit what a legal command does, its cost included."""

    def element_factor(self, target: Unit, element: Element | None) -> int:
        """What an element multiplies a hit on this target by, in percent."""
        return 100

    def addends(self, actor: Unit, command: Command, target: Unit) -> Addends | None:
        """The terms of a hit, where its factors do not account for all of it."""
        return None

    def healing_factors(
        self, state: State, actor: Unit, command: Command, target: Unit
    ) -> tuple[Factor, ...]:
        """What the HP that a command restores is the product of."""
        return ()

    def faces(self, target: Unit | None) -> Chances:
        """The die, for an action that uses it."""
        return tuple((roll, 1) for roll in self.die)

    def rolls(self, state: State, actor: Unit, action: Action) -> Chances:
        """The die as this action meets it; empty if it needs no roll."""
        command, target_id = actor.command(action), target_of(action)
        target = None if target_id is None else state[target_id]
        return self.faces(target) if command and self.uses_roll(actor, command, target) else ()

    def chances(self, state: State, actor: Unit, action: Action) -> Chances:
        """The die, or one certain result."""
        return self.rolls(state, actor, action) or ((self.die[-1], len(self.die)),)

    def __reduce__(self) -> tuple[object, ...]:
        return _by_id, (self.id,)


def _by_id(rules_id: str) -> RuleSet:
    from game.engine.rules import RULE_SETS

    return RULE_SETS[rules_id]


def heroes_only(side: Side) -> Refusal | None:
    return None if side is Side.HEROES else Refusal.HEROES_ONLY
