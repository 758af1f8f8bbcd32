"""The tables of the Journey: roads, their chapters, the stops along them, and the tips shown in battle."""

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
    ScrollId,
    Table,
    Words,
)

MERCHANT = "merchant"

ChapterId = Annotated[str, Meta(extra={"table": "chapters"})]
StopId = Annotated[str, Meta(extra={"table": "stops"})]
TableauId = Annotated[str, Meta(extra={"table": "tableaux"})]
Speaker = Annotated[str, Meta(extra={"table": "fighters", "also": [MERCHANT]})]
Scale = Annotated[int, Meta(ge=1, le=10_000)]


class StopKind(StrEnum):
    AMBUSH = auto()
    ENEMY = auto()
    CHAMPION = auto()
    PIT = auto()
    BOSS = auto()
    FORK = auto()
    CHEST = auto()
    CAMP = auto()
    MERCHANT = auto()
    COMPANION = auto()
    STORY = auto()


class Mood(StrEnum):
    NEUTRAL = auto()
    GLAD = auto()
    CROSS = auto()
    WORRIED = auto()
    SAD = auto()
    WRY = auto()


# The kinds of stop that hold a battle, with its rule set.
RULES_OF = {
    StopKind.AMBUSH: "quest",
    StopKind.ENEMY: "quest",
    StopKind.BOSS: "quest",
    StopKind.CHAMPION: "duel",
    StopKind.PIT: "classic",
}
_OPTIONAL = (StopKind.PIT, StopKind.CHEST, StopKind.MERCHANT)
_PROPS = {
    StopKind.AMBUSH: "zone",
    StopKind.CHAMPION: "banner",
    StopKind.PIT: "pit",
    StopKind.FORK: "signpost",
    StopKind.CHEST: "chest_closed",
    StopKind.CAMP: "camp",
    StopKind.MERCHANT: "stall",
    StopKind.STORY: "waystone",
}


class Cue(StrEnum):
    """When a tip shows. Each is looked for as a hero's turn begins."""

    START = auto()
    HEAVY_BLOW = auto()
    WEAKNESS = auto()
    CHAIN = auto()
    STAGGER = auto()
    ENCHANTMENT = auto()
    HURT = auto()


class Spotlight(StrEnum):
    FORECAST = auto()
    INTENTS = auto()
    WEAKNESSES = auto()
    CHAIN = auto()
    TURNS = auto()
    MENU = auto()
    CLOCK = auto()


class Speech(Table, frozen=True, kw_only=True):
    who: Speaker | None = None  # A fighter or `merchant`; the narrator if left out.
    text: Words  # What they say.
    mood: Mood = Mood.NEUTRAL  # The speaker's face and gesture, if their figure has them.
    name: Name = ""  # What the speaker is called in this line of a road, if not by their own name.
    tableau: TableauId | None = None  # Shown in place of the road, from this line until another names one.


class Way(Table, frozen=True, kw_only=True):
    name: Name = ""  # What the signpost says.
    about: Words = ""  # What to expect.
    rich: bool = False  # Marks it as the dangerous way that pays.
    stops: tuple[StopId, ...] = ()  # What lies along it, before it rejoins the road. None may be a fork.


class StopEntry(Entry, frozen=True, kw_only=True):
    kind: StopKind  # Ambush, enemy and boss use `quest` rules, champion `duel`, and pit `classic`.
    follows: StopId | None = None  # Puts it on the road after that stop, without replacing a chapter.
    place: Art = ""  # Another backdrop, from here until a later stop of the chapter names one.
    host: Name = ""  # The name that its one foe, or its merchant, goes by.
    host_art: Art = ""  # The figure of that foe or merchant, if not the usual one.
    before: tuple[Speech, ...] = ()  # Said on arriving.
    after: tuple[Speech, ...] = ()  # Said once it is won or done.
    enemies: Annotated[tuple[FighterId, ...], Meta(max_length=4)] = ()  # The foes of a battle.
    enemy_level: Level | None = None  # Their level, if not their own. A pit takes no notice of it.
    vigor: Scale = 100  # Percent of their max HP.
    might: Scale = 100  # Percent of their strength and magic.
    experience: Amount = 0  # Gained here.
    gold: Amount = 0  # Gained here.
    loot: tuple[GearId, ...] = ()  # Gear gained here. A weapon won in a pit goes straight into a hand.
    items: dict[ItemId, Amount] = field(default_factory=dict)  # Gained; a camp tops the pack up to these.
    scrolls: tuple[ScrollId, ...] = ()  # They go to the grimoire.
    earns: RoleId | None = None  # A role gained here.
    joins: FighterId | None = None  # A companion gained here.
    spells: tuple[MoveId, ...] = ()  # What wizards can study at a camp, one spell each.
    stock: tuple[GearId, ...] = ()  # The gear that a merchant sells, one of each.
    supplies: dict[ItemId, Amount] = field(default_factory=dict)  # The items that a merchant sells.
    ways: dict[str, Way] = field(default_factory=dict)  # The ways of a fork, by id.

    @property
    def rules(self) -> str | None:
        """The rule set of its battle, if it holds one."""
        return RULES_OF.get(self.kind)

    @property
    def optional(self) -> bool:
        return self.kind in _OPTIONAL

    @property
    def prop(self) -> str | None:
        return self.art or _PROPS.get(self.kind)

    @property
    def figures(self) -> tuple[str, ...]:
        """Who is seen standing there: fighters' ids, or `merchant`."""
        if self.kind is StopKind.MERCHANT:
            return (MERCHANT,)
        if self.kind in (StopKind.ENEMY, StopKind.CHAMPION, StopKind.BOSS):
            return self.enemies
        return (self.joins,) if self.joins and not self.rules else ()


class ChapterEntry(Entry, frozen=True, kw_only=True):
    stops: Annotated[tuple[StopId, ...], Meta(min_length=1)]  # In order. Its `art` is the backdrop.


class RoadEntry(Entry, frozen=True, kw_only=True):
    chapters: Annotated[tuple[ChapterId, ...], Meta(min_length=1)]  # In order.
    heroes: Annotated[tuple[FighterId, ...], Meta(min_length=1, max_length=3)]  # Who sets out.
    gold: Amount = 0  # What they set out with.
    items: dict[ItemId, Amount] = field(default_factory=dict)  # What they set out with.
    scrolls: tuple[ScrollId, ...] = ()  # What they set out with.
    levels: tuple[Amount, ...] = ()  # The total experience needed for level 2, 3 and so on.
    retraining: Amount = 15  # The gold that changing a talent costs, for each level that the party has.
    ending: tuple[Speech, ...] = ()  # Said at the end of the road.
    finale: TableauId | None = None  # Shown behind the journey's figures, which cover its left.


class TipEntry(Entry, frozen=True, kw_only=True):
    stop: StopId | None = None  # The battle in which it shows; any, if left out. Its `about` is its text.
    when: Cue = Cue.START  # The moment at which it shows, once.
    spotlight: Spotlight | None = None  # The part of the screen that it points at.
