"""A journey or an expedition at one moment. It names records by id, so a save outlives changes to content."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct, field

from game.content import Loadout
from game.storage.expedition import Expedition

Count = Annotated[int, Meta(ge=0)]


class RunStage(StrEnum):
    WALKING = auto()  # towards the stop
    AT_STOP = auto()
    FIGHTING = auto()
    DEFEATED = auto()
    REWARDED = auto()  # the spoils and the stop's last lines are still to be shown
    ENDED = auto()


class Hero(Struct, frozen=True, omit_defaults=True):
    loadout: Loadout
    # What is missing, not what is left, so that changing gear neither heals nor hurts.
    wounds: Count = 0
    spent_mp: Count = 0
    # On an expedition, the moves that stand in for their own, and those of them that have been improved.
    skills: tuple[str, ...] | None = None
    improved: tuple[str, ...] = ()


class Spoils(Struct, frozen=True, omit_defaults=True):
    """What a stop gave."""

    experience: int = 0
    level: int | None = None  # the level reached, if it rose
    gold: int = 0
    gear: tuple[str, ...] = ()
    handed: dict[str, str] = field(default_factory=dict)  # of that gear, a pit's weapons, with who holds each
    items: dict[str, int] = field(default_factory=dict)
    scrolls: tuple[str, ...] = ()
    role: str | None = None
    companion: str | None = None
    met: tuple[str, ...] = ()  # new to the bestiary


class Chronicle(Struct, frozen=True, omit_defaults=True):
    """What going back to camp does not undo."""

    victories: Count = 0
    defeats: Count = 0
    turns: Count = 0
    battle_ms: Count = 0
    damage_taken: Count = 0
    staggers: Count = 0
    best_hit: Count = 0
    bestiary: tuple[str, ...] = ()
    tips: tuple[str, ...] = ()


class Run(Struct, frozen=True, omit_defaults=True):
    road: str
    seed: int
    at: str  # the stop that the party stands at or walks towards; at the end, the last one
    heroes: dict[str, Hero]
    party: tuple[str, ...]  # who fights; the first of them answers a champion
    stage: RunStage = RunStage.WALKING
    passed: tuple[str, ...] = ()
    ways: dict[str, str] = field(default_factory=dict)  # the way taken at each fork
    experience: Count = 0
    gold: Count = 0
    bag: tuple[str, ...] = ()  # gear that nobody wears
    items: dict[str, Count] = field(default_factory=dict)
    grimoire: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()  # those earned
    # Both for this stop only.
    bought: tuple[str, ...] = ()
    students: tuple[str, ...] = ()
    spoils: Spoils = Spoils()
    chronicle: Chronicle = Chronicle()
    camp: "Run | None" = None  # as it was on reaching the last camp, or on setting out
    expedition: Expedition | None = None  # it has no `road` then, and `at` is a stop of its map
