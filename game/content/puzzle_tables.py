"""The tables of puzzles: a position under `quest` rules, and a goal for one round."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, field

from game.content.fields import (
    Amount,
    Art,
    Entry,
    FighterId,
    GearId,
    ItemId,
    Level,
    MoveId,
    Name,
    RoleId,
    ShortText,
    Spoken,
    StatusId,
    Table,
    TraitId,
)

PuzzleSetId = Annotated[str, Meta(extra={"table": "puzzle_sets"})]
IntentId = Annotated[str, Meta(extra={"table": "moves", "also": ["attack", "defend"]})]
Count = Annotated[int, Meta(ge=1, le=1000)]


class Goal(StrEnum):
    WIN = auto()
    SURVIVE = auto()  # no hero falls
    STOP = auto()  # no blow that is already wound up lands


class Piece(Table, frozen=True, kw_only=True):
    who: FighterId  # The fighter. Twins are `wolf`, `wolf_2` and so on to `first` and `target`.
    level: Level | None = None  # Its level, if not its own.
    hp: Amount | None = None  # Full if left out.
    mp: Amount | None = None  # Full if left out.
    traits: tuple[TraitId, ...] = ()  # Further traits.
    statuses: dict[StatusId, Count] = field(default_factory=dict)  # The turns that each has left.
    stacks: dict[StatusId, Count] = field(default_factory=dict)  # Of those that have more than one.
    charges: dict[TraitId, Count] = field(default_factory=dict)  # Held by its traits.
    guard: bool = False  # It is on guard.


class HeroPiece(Piece, frozen=True, kw_only=True):
    role: RoleId | None = None  # Stands in for their own.
    gear: tuple[GearId, ...] | None = None  # Stands in for their own.
    moves: tuple[MoveId, ...] | None = None  # Stand in for their own; gear and role add theirs.


class FoePiece(Piece, frozen=True, kw_only=True):
    intent: IntentId = "attack"  # What it has announced.
    target: ShortText = ""  # At whom; the first that it can reach if left out.
    wound_up: bool = False  # Its wind-up is done, so the blow lands on this turn.
    chain: Annotated[int, Meta(ge=100, le=1000)] = 100  # In percent.
    held: bool = False  # The chain will not drain on its turn.
    staggered: bool = False  # It loses its turn, and so has no intent.
    rage: Amount = 0  # Percent added to its damage.


class PuzzleSetEntry(Entry, frozen=True, kw_only=True):
    """Its `art` is an icon. Sets, and the puzzles of each, are offered in the order that they are written."""

    place: Art = "forest"  # The backdrop of its puzzles.


class PuzzleEntry(Table, frozen=True, kw_only=True):
    """Nothing fires for `battle_start`, and `starts_with` adds nothing: the position is all as written."""

    name: Name = ""  # Its title; the id if left out.
    hint: Spoken = ""  # The first hint: a nudge towards the idea. The solver gives the rest.
    why: Spoken = ""  # Why the solution works. It is told once that is found.
    set: PuzzleSetId | None = None  # Without one, it is listed under More puzzles.
    goal: Goal  # Win, lose nobody, or stop every blow that is wound up.
    heroes: Annotated[tuple[HeroPiece, ...], Meta(min_length=1, max_length=3)]  # The party.
    enemies: Annotated[tuple[FoePiece, ...], Meta(min_length=1, max_length=4)]  # The foes.
    first: ShortText = ""  # The hero who opens the round; the fastest if left out. The rest follow by speed.
    relics: tuple[TraitId, ...] = ()  # Traits that every hero bears.
    inventory: dict[ItemId, Amount] = field(default_factory=dict)  # The items that they share.
