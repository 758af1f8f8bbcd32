"""Everything that can happen. An event carries resulting values, so applying it needs no rule."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.engine.choices import Action, Reel, move_name
from game.engine.draft import Draft
from game.engine.state import BASE_CHAIN, STAGGER_TURNS, Outcome, State, Unit
from game.engine.terms import Block, Element, Factor, Side, Source

_HEROES = Side.HEROES


class BaseEvent(Struct, frozen=True, gc=False, omit_defaults=True, tag_field="event", tag=True):
    def apply(self, draft: Draft) -> None:
        raise NotImplementedError


class UnitEvent(BaseEvent, frozen=True):
    unit: str

    def changed(self, unit: Unit) -> Unit:
        return unit

    def apply(self, draft: Draft) -> None:
        place = draft.places[self.unit]
        draft.units[place] = self.changed(draft.units[place])


class Announced(UnitEvent, frozen=True):
    action: Action

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, intent=self.action)


class Acted(UnitEvent, frozen=True):
    action: Action

    def changed(self, unit: Unit) -> Unit:
        move = unit.last_move if type(self.action) is Reel else move_name(self.action)
        return replace(unit, intent=None, wound_up=False, last_move=move)


class Redirected(Announced, frozen=True):
    """Its intent now has another target."""


class WoundUp(UnitEvent, frozen=True):
    """The turn went on gathering strength; the action lands on the next."""

    action: Action

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, intent=self.action, wound_up=True)


class Damaged(UnitEvent, frozen=True):
    amount: int  # the whole blow, overkill included
    hp: int
    source: Source = Source.ACTION
    factors: tuple[Factor, ...] = ()
    element: Element | None = None  # only where some trait asks, so that older records still agree

    def apply(self, draft: Draft) -> None:
        place = draft.places[self.unit]
        unit = draft.units[place]
        if unit.side is _HEROES:
            draft.damage_taken += unit.hp - self.hp
        if self.element:
            unit = replace(unit, last_element=self.element)
        draft.units[place] = replace(unit, hp=self.hp)


class Healed(UnitEvent, frozen=True):
    amount: int  # what was really gained
    hp: int
    source: Source = Source.ACTION

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, hp=self.hp)


class Revived(UnitEvent, frozen=True):
    hp: int

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, hp=self.hp)


class KnockedOut(UnitEvent, frozen=True):
    def changed(self, unit: Unit) -> Unit:
        return replace(
            unit, statuses={}, guard=False, attuned=None, chain=BASE_CHAIN, held=False, staggered=0,
            intent=None, wound_up=False, stacks={}, exposed=None,
        )  # fmt: skip


class MpChanged(UnitEvent, frozen=True):
    amount: int
    mp: int
    source: Source = Source.ACTION

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, mp=self.mp)


class StatsChanged(UnitEvent, frozen=True):
    max_hp: int
    max_mp: int
    speed: int
    resistance: int

    def changed(self, unit: Unit) -> Unit:
        return replace(
            unit, max_hp=self.max_hp, max_mp=self.max_mp, speed=self.speed, resistance=self.resistance
        )


class Blocked(UnitEvent, frozen=True):
    by: Block = Block.RESISTANCE


class Covered(UnitEvent, frozen=True):
    """`unit` steps in front of `ally`, and takes the hit that follows."""

    ally: str


class GuardRaised(UnitEvent, frozen=True):
    def changed(self, unit: Unit) -> Unit:
        return replace(unit, guard=True)


class GuardSpent(UnitEvent, frozen=True):
    def changed(self, unit: Unit) -> Unit:
        return replace(unit, guard=False)


class _StatusSet(UnitEvent, frozen=True):
    status: str
    turns: int

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, statuses={**unit.statuses, self.status: self.turns})


class StatusGained(_StatusSet, frozen=True):
    stacks: int = 1

    def changed(self, unit: Unit) -> Unit:
        stacks = _with(unit.stacks, self.status, self.stacks if self.stacks > 1 else 0)
        return replace(unit, statuses={**unit.statuses, self.status: self.turns}, stacks=stacks)


class StatusTicked(_StatusSet, frozen=True):
    pass


class StatusEnded(UnitEvent, frozen=True):
    status: str

    def changed(self, unit: Unit) -> Unit:
        return replace(
            unit, statuses=_with(unit.statuses, self.status, 0), stacks=_with(unit.stacks, self.status, 0)
        )


class Attuned(UnitEvent, frozen=True):
    element: Element | None

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, attuned=self.element)


class ChainChanged(UnitEvent, frozen=True):
    chain: int
    held: bool

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, chain=self.chain, held=self.held)


class Staggered(UnitEvent, frozen=True):
    def changed(self, unit: Unit) -> Unit:
        return replace(unit, staggered=STAGGER_TURNS, intent=None, wound_up=False)


class StaggerTicked(UnitEvent, frozen=True):
    turns: int

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, staggered=self.turns)


class Recovered(UnitEvent, frozen=True):
    def changed(self, unit: Unit) -> Unit:
        return replace(unit, staggered=0, chain=BASE_CHAIN, held=False)


class Enraged(UnitEvent, frozen=True):
    rage: int

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, rage=self.rage)


class PhaseChanged(UnitEvent, frozen=True):
    phase: int

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, phase=self.phase, form=unit.forms[self.phase])


class Triggered(UnitEvent, frozen=True):
    """A trait of the unit's fires, and is the cause of the next few events."""

    trait: str  # its key
    caused: int
    fired: int = 0  # how often so far, if it has a limit

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, fired={**unit.fired, self.trait: self.fired}) if self.fired else unit


class Charged(UnitEvent, frozen=True):
    trait: str
    charges: int

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, charges=_with(unit.charges, self.trait, self.charges))


class Cooling(UnitEvent, frozen=True):
    move: str
    turns: int

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, cooldowns=_with(unit.cooldowns, self.move, self.turns))


class Exposed(UnitEvent, frozen=True):
    element: Element | None

    def changed(self, unit: Unit) -> Unit:
        return replace(unit, exposed=self.element)


class RoleShifted(UnitEvent, frozen=True):
    role: str

    def apply(self, draft: Draft) -> None:
        unit = draft[self.unit]
        draft.units[draft.places[self.unit]] = unit.form.book.shift(draft, unit, self.role)


class Summoned(UnitEvent, frozen=True):
    """`unit` calls a fighter to its side, who is `newcomer` from then on."""

    fighter: str
    newcomer: str

    def apply(self, draft: Draft) -> None:
        summoner = draft[self.unit]
        summoner.form.book.admit(draft, self.fighter, self.newcomer, summoner.side)


class ItemSpent(BaseEvent, frozen=True):
    item: str
    left: int

    def apply(self, draft: Draft) -> None:
        counts = {**draft.inventory, self.item: self.left}
        draft.inventory = {item: count for item, count in counts.items() if count}


class TurnPassed(BaseEvent, frozen=True):
    to: str
    turn: int
    round: int

    def apply(self, draft: Draft) -> None:
        draft.active, draft.turn, draft.round = draft.places[self.to], self.turn, self.round


class TimePassed(BaseEvent, frozen=True):
    clock: tuple[int, int]

    def apply(self, draft: Draft) -> None:
        draft.clock = self.clock


class Ended(BaseEvent, frozen=True):
    outcome: Outcome

    def apply(self, draft: Draft) -> None:
        draft.outcome = self.outcome


Event = (
    Announced | Acted | WoundUp | Damaged | Healed | Revived | KnockedOut | MpChanged | StatsChanged | Blocked
    | Covered | GuardRaised | GuardSpent | StatusGained | StatusTicked | StatusEnded | Attuned | ChainChanged
    | Staggered | StaggerTicked | Recovered | Enraged | PhaseChanged | ItemSpent | TurnPassed | TimePassed
    | Ended | Redirected | Triggered | Charged | Cooling | Exposed | RoleShifted | Summoned
)  # fmt: skip


def _with(counts: dict[str, int], key: str, count: int) -> dict[str, int]:
    """A copy with that count, in which a 0 is left out."""
    if count:
        return {**counts, key: count}
    return {each: value for each, value in counts.items() if each != key} if key in counts else counts


def fold(state: State, events: Iterable[Event]) -> State:
    """The state after these events."""
    draft = Draft(state)
    for event in events:
        event.apply(draft)
    return draft.state()
