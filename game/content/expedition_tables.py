"""The tables of the Expedition. Its relics, skills and gear are traits, moves and gear with a mark."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.content.fields import (
    Amount,
    Art,
    Entry,
    FighterId,
    ItemId,
    Level,
    MoveId,
    Name,
    Percent,
    Table,
    TraitId,
    WayId,
    Words,
)
from game.content.roads import Scale, Speech

RegionId = Annotated[str, Meta(extra={"table": "regions"})]
Points = Annotated[int, Meta(ge=-100, le=1000)]
Few = Annotated[int, Meta(ge=0, le=3)]
BandKind = Literal["battle", "elite", "boss"]
Signature = Annotated[str, Meta(extra={"table": "moves", "also": ["defend", "heal"]})]


class Perks(Table, frozen=True, kw_only=True):
    """Those of the party's relics and of the run's ranks add up."""

    max_hp: Points = 0  # Percent added to the heroes' max HP.
    max_mp: Points = 0  # And to their max MP.
    gold: Points = 0  # Percent added to the gold from battles.
    prices: Points = 0  # Percent added to merchants' prices.
    mending: Points = 0  # Percent of max HP recovered after each battle.
    rest: Points = 0  # Added to the percent that resting at a camp restores.
    respite: Points = 0  # Added to the percent restored after a boss.
    offers: Few = 0  # Further rewards to pick from.
    lessons: Few = 0  # Further skills improved by studying at a camp.


class RegionEntry(Entry, frozen=True, kw_only=True):
    """Its `art` is its map."""

    stage: Level = 1  # Its place in a run. Of those with the same stage, one is drawn.
    place: Art = "forest"  # The backdrop of its battles.
    level: Level = 1  # The level of the heroes there, and of its ordinary foes.
    vigor: Scale = 100  # Percent of its foes' max HP.
    might: Scale = 100  # Percent of their strength and magic.
    gold: Amount = 0  # For a battle; twice that for an elite or a boss.


class BandEntry(Entry, frozen=True, kw_only=True):
    """Foes that fight together. The last is the leader: in an elite band, it bears the elite traits."""

    region: RegionId  # Where it roams.
    kind: BandKind = "battle"  # The kind of stop that it can hold.
    enemies: Annotated[tuple[FighterId, ...], Meta(min_length=1, max_length=4)]  # The foes.
    leader: Name = ""  # The name that its leader goes by.
    leader_art: Art = ""  # The figure of its leader, if not the usual one.
    place: Art = ""  # Another backdrop than the region's.
    vigor: Scale = 100  # Percent of their max HP, on top of the region's.
    might: Scale = 100  # Percent of their strength and magic, likewise.
    followers: Scale = 100  # Percent of max HP for all but the leader, on top of that.


class OutcomeTable(Table, frozen=True, kw_only=True):
    odds: Annotated[int, Meta(ge=1, le=100)] = 100  # In percent. Those of a choice add up to 100.
    text: Words = ""  # What is told afterwards.
    gold: Amount = 0  # Gained.
    hp: Annotated[int, Meta(ge=-100, le=100)] = 0  # Percent of max HP for each hero. It leaves at least 1.
    max_hp: Points = 0  # Percent added to the heroes' max HP for the rest of the run.
    items: dict[ItemId, Amount] = field(default_factory=dict)  # Gained.
    relic: TraitId | None = None  # Borne from then on, like it or not.
    find: Literal["relic", "skill", "gear"] | None = None  # One is drawn, and named before the choice.
    way: WayId | None = None  # The way that it is drawn from, while any is left.
    lessons: Few = 0  # Skills to improve.
    fight: bool = False  # An elite band attacks, and pays as usual.


class ChoiceTable(Table, frozen=True, kw_only=True):
    text: Words  # What the party does.
    price: Amount = 0  # In gold.
    takes_relic: bool = False  # It costs one of the party's relics, which is named before the choice.
    outcomes: Annotated[tuple[OutcomeTable, ...], Meta(min_length=1, max_length=3)]  # One is drawn.


class EventEntry(Entry, frozen=True, kw_only=True):
    """Its `about` sets the scene, and its `art` is its picture."""

    regions: tuple[RegionId, ...] = ()  # Where it happens; anywhere, if left out.
    choices: Annotated[tuple[ChoiceTable, ...], Meta(min_length=1, max_length=4)]  # In order.


class WayEntry(Entry, frozen=True, kw_only=True):
    """A way to build. Relics and skills name the one that they count towards."""

    mastery: TraitId  # Every hero bears it while the party holds enough of the way's relics and skills.
    keepsake: TraitId | None = None  # A relic that later runs can set out with, once it has been mastered.
    signature: tuple[Signature, ...] = ()  # For the simulator: what it rewards besides its own skills.


class RankEntry(Entry, frozen=True, kw_only=True):
    """One rule. A run at a rank has the rules of all the ranks written up to it."""

    perks: Perks = Perks()  # What it changes outside battle.
    against: tuple[BandKind, ...] = ("battle", "elite", "boss")  # The bands that the rest apply to.
    vigor: Points = 0  # Percent added to their max HP.
    might: Points = 0  # Percent added to their strength and magic.
    elite_traits: Few = 0  # Further ones for their leader.
    traits: tuple[TraitId, ...] = ()  # For each of them.


class ExpeditionTable(Table, frozen=True, kw_only=True):
    gold: Amount = 0  # What the party sets out with.
    items: dict[ItemId, Amount] = field(default_factory=dict)  # What the party sets out with.
    keepsake: TraitId | None = None  # The relic that needs no unlocking.
    most_skills: Annotated[int, Meta(ge=1, le=8)] = 3  # That a hero holds. They start with their first moves.
    kits: dict[FighterId, tuple[MoveId, ...]] = field(default_factory=dict)  # Other skills to start with.
    mastery: Level = 4  # The relics and skills of one way that it takes to master it.
    rest: Percent = 40  # Of max HP, restored by resting at a camp.
    respite: Percent = 100  # Restored after a boss.
    improvement: Scale = 140  # Percent of its figures that an improved skill has.
    relic_price: Amount = 100  # At a merchant's.
    skill_price: Amount = 60  # At a merchant's.
    supplies: dict[ItemId, Amount] = field(default_factory=dict)  # The items that each merchant sells.
    ending: tuple[Speech, ...] = ()  # Said after the last boss.
