"""What an expedition has besides its party. The map is kept whole, so no later version redraws it."""

from datetime import date
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

_Count = Annotated[int, Meta(ge=0)]
RunId = Annotated[str, Meta(pattern=r"^[0-9a-f]{1,32}$")]  # it names a folder


class Site(StrEnum):
    """What a stop of the map holds."""

    BATTLE = auto()
    ELITE = auto()
    BOSS = auto()
    CAMP = auto()
    MERCHANT = auto()
    TREASURE = auto()
    EVENT = auto()


class Phase(StrEnum):
    """What the player is being asked."""

    MAP = auto()
    BATTLE = auto()
    REWARD = auto()
    LESSON = auto()
    CAMP = auto()
    MERCHANT = auto()
    EVENT = auto()
    OUTCOME = auto()  # of the event's choice
    WON = auto()
    LOST = auto()


class Plan(Struct, frozen=True):
    """All that decides a run before its first choice, and so all that its code holds."""

    seed: _Count
    rank: _Count
    heroes: tuple[str, ...]
    roles: tuple[str, ...]
    keepsake: str | None


class Node(Struct, frozen=True, omit_defaults=True):
    """A stop of the map."""

    id: str
    column: _Count
    site: Site
    next: tuple[str, ...] = ()
    band: str | None = None  # at an event, the elite band that an outcome may call
    traits: tuple[str, ...] = ()  # the elite traits of its leader
    event: str | None = None


class Chart(Struct, frozen=True):
    """One region's map. Its nodes run by column, and within one from top to bottom; the boss is the last."""

    region: str
    nodes: tuple[Node, ...]


class Find(Struct, frozen=True):
    kind: Literal["relic", "skill", "gear"]
    id: str


class Visit(Struct, frozen=True, omit_defaults=True):
    node: Node
    region: str
    health: _Count = 100  # the party's, in percent, on leaving
    finds: tuple[Find, ...] = ()  # taken there
    turns: _Count = 0  # the heroes', if there was a battle
    fought: bool = False


class Expedition(Struct, frozen=True, omit_defaults=True):
    id: RunId
    plan: Plan
    code: str
    charts: tuple[Chart, ...]
    level: Annotated[int, Meta(ge=1, le=1000)]
    daily: date | None = None
    phase: Phase = Phase.MAP
    region: _Count = 0  # a place in `charts`
    route: tuple[Visit, ...] = ()
    relics: tuple[str, ...] = ()
    max_hp: int = 0  # percent, from events
    rewards: tuple[tuple[Find, ...], ...] = ()  # still to be picked from, in turn
    lessons: _Count = 0  # skills still to be improved
    stock: tuple[Find, ...] = ()  # what this merchant has left
    outcome: tuple[_Count, _Count] | None = None  # the event's choice, and what came of it
    # Both mark the result.
    hinted: bool = False
    clock: bool = True
