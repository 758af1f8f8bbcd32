"""The tables in which traits, statuses and the effects of moves are written."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.expedition_tables import Perks
from game.content.fields import (
    Amount,
    Change,
    Entry,
    FighterId,
    MoveId,
    Percent,
    RoleId,
    StatusId,
    Table,
    WayId,
)
from game.engine.terms import Element
from game.engine.traits.vocabulary import Basis, On, Times, To

Factor = Annotated[int, Meta(ge=0, le=10_000)]
Few = Annotated[int, Meta(ge=1, le=99)]


class ConditionTable(Table, frozen=True, kw_only=True):
    """All that is given must hold. The first six ask about the move, and the rest about a fighter."""

    kind: Literal["physical", "magic", "heal", "enchant"] | None = None  # The move's kind.
    element: Element | None = None  # Its element.
    weakness: bool | None = None  # Whether it strikes a weakness.
    guarded: bool | None = None  # Whether a guard halves it.
    new_element: bool | None = None  # Whether it has an element, and not the last to strike that enemy.
    landing: StatusId | None = None  # The status that has just landed.
    of: Literal["self", "other"] = "self"  # The fighter that the rest ask about.
    foe: bool | None = None  # Whether it is on the other side from the bearer.
    role: RoleId | None = None  # It has this role.
    status: StatusId | None = None  # It is under this status.
    without: StatusId | None = None  # It is not under this status.
    staggered: bool | None = None  # Whether it is staggered.
    guarding: bool | None = None  # Whether its guard is up.
    winding_up: bool | None = None  # Whether it has wound up a move.
    aimed_at: bool | None = None  # Whether a foe's intent is aimed at it.
    alone: bool | None = None  # Whether it is the last of its side.
    new_move: bool | None = None  # Whether it is acting, and not with the same move as last time.
    hp_below: Percent | None = None  # Its share of HP is under this.
    hp_above: Percent | None = None  # Its share of HP is over this.
    mp_below: Percent | None = None  # Its share of MP is under this.
    mp_above: Percent | None = None  # Its share of MP is over this.
    chain_above: Amount | None = None  # Its chain, in percent, is over this.
    charges: Few | None = None  # The trait holds at least so many.


Conditions = Annotated[tuple[ConditionTable, ...], Meta(max_length=8)]


class DeedTable(Table, frozen=True, kw_only=True):
    """One effect: exactly one of the fields up to `summon`, and any of the five after it."""

    hurt: Amount | None = None  # Takes HP. It is no hit: defence, guard, modifiers and chain play no part.
    heal: Amount | None = None  # Restores HP.
    strike: Amount | None = None  # The bearer lands a physical hit of this power, on the action's roll.
    spell: Amount | None = None  # The bearer lands a magic hit of this power, of `element`.
    mp: Change | None = None  # Adds MP, or takes it.
    chain: Change | None = None  # Adds points to an enemy's chain, or takes them.
    enrage: Change | None = None  # Adds so many percent to the damage dealt, for the rest of the battle.
    charge: Change | None = None  # Adds to the trait's own charges, or takes them.
    discharge: bool | None = None  # Empties the trait's own charges.
    status: StatusId | None = None  # Leaves that status, `stacks` times.
    spread: StatusId | None = None  # Copies that status and its stacks from `other`, or else from the bearer.
    consume: StatusId | None = None  # Ends that status. Later effects count its stacks with `times`.
    cleanse: bool | None = None  # Ends harmful statuses.
    hold: bool | None = None  # Keeps an enemy's chain from draining on its next turn.
    recover: bool | None = None  # Ends a stagger and empties the chain.
    guard: bool | None = None  # Raises a guard or, with `false`, breaks one.
    redirect: bool | None = None  # A foe's announced move, if it has one target, turns on the bearer.
    expose: Element | None = None  # An enemy takes at least 150% from that element, until one such hit.
    shift: RoleId | None = None  # Changes the role.
    summon: FighterId | None = None  # It joins the bearer's side, last in the order, if there is room.
    to: To = To.SELF  # Whom it reaches. It never reaches the fallen.
    percent_of: Basis | None = None  # Makes the number a percent of this.
    times: Times | None = None  # Multiplies the number.
    element: Element | None = None  # A `spell`'s.
    stacks: Few = 1  # A `status`'s.

    def verbs(self) -> list[str]:
        return [
            verb
            for verb in VERBS
            if (value := getattr(self, verb)) is not None and (value is not False or verb == "guard")
        ]


VERBS = DeedTable.__struct_fields__[: DeedTable.__struct_fields__.index("to")]
Deeds = Annotated[tuple[DeedTable, ...], Meta(max_length=16)]


class TriggerTable(Table, frozen=True, kw_only=True):
    on: On  # What happens to the bearer.
    when: Conditions = ()  # They are asked as it fires.
    do: Annotated[tuple[DeedTable, ...], Meta(min_length=1, max_length=16)]  # Its effects, in order.


class ModifierTable(Table, frozen=True, kw_only=True):
    """In its conditions, `other` is the other party to the hit or the heal."""

    damage_dealt: Factor | None = None  # Percent of a hit, before its one rounding.
    damage_taken: Factor | None = None  # Percent of a hit taken.
    defense: Factor | None = None  # Percent of the bearer's physical defence.
    healing: Factor | None = None  # Percent of what its healing moves restore.
    chain_dealt: Factor | None = None  # Percent of the chain that its role builds.
    chain_taken: Factor | None = None  # Percent of the chain built on it.
    absorbs: bool = False  # A status that swallows a hit whole, and loses a stack.
    covers: bool = False  # The bearer takes the single hits aimed at its allies.
    holds_phase: bool = False  # No one wound takes it past the start of its next phase.
    when: Conditions = ()  # They are asked at each hit.
    times: Times | None = None  # Multiplies each percent's distance from 100.


class RuleEntry(Entry, frozen=True, kw_only=True):
    triggers: Annotated[tuple[TriggerTable, ...], Meta(max_length=16)] = ()  # What it answers, and how.
    modifiers: Annotated[tuple[ModifierTable, ...], Meta(max_length=16)] = ()  # What it changes.
    moves: tuple[MoveId, ...] = ()  # Moves that it brings. A status brings none.
    limit: Amount = 0  # The most times that it fires in a battle; 0 for no limit.
    charges: Annotated[int, Meta(ge=0, le=99)] = 0  # The most that it can hold.


class TraitEntry(RuleEntry, frozen=True, kw_only=True):
    """Players are told what it does in words made from these fields, so `about` is only for colour."""

    relic: bool = False  # It can be found on the Expedition, where every hero bears it.
    way: WayId | None = None  # The way to build that it counts towards there.
    perks: Perks = Perks()  # What it changes there outside battle.
    elite: bool = False  # The Expedition's elites can bear it.


class StatusEntry(RuleEntry, frozen=True, kw_only=True):
    turns: Annotated[int, Meta(ge=1, le=1000)] = 3  # Its bearer's turns that it lasts, from each landing.
    harmful: bool = False  # It is aimed at foes, and cures end it.
    stacks: Few = 1  # The most times that it stacks.
    tuned: Literal["regen", "fury"] | None = None  # Takes its number from that field of `[tuning]`.
