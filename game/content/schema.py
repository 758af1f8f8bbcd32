"""The tables of a content file. The types drive validation, and the notes go into the JSON Schema."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, field

from game.content.fields import (
    MAX_NUMBER,
    MOST_HITS,
    Amount,
    Art,
    Change,
    Entry,
    FighterId,
    GearId,
    ItemId,
    Level,
    LongText,
    MoveId,
    Name,
    Percent,
    RoleId,
    Rules,
    ScrollId,
    ShortText,
    SpeciesId,
    Spoken,
    StatusId,
    Table,
    TraitId,
    WayId,
    Words,
)
from game.content.trait_tables import Deeds
from game.engine.tactics import Pick, When
from game.engine.terms import Element, Reach, Slot

FORMAT = 1

Heroes = Annotated[tuple[FighterId, ...], Meta(max_length=3)]
Enemies = Annotated[tuple[FighterId, ...], Meta(min_length=1, max_length=4)]
Hits = Annotated[int, Meta(ge=1, le=MOST_HITS)]
Manner = Literal["leap", "roots", "forge", "embers", "thorns", "glass", "bell"]
Requirements = tuple[ShortText, ...] | dict[str, ShortText]
Elements = Annotated[tuple[Element, ...], Meta(max_length=2)]


class Species(StrEnum):
    """The ids of the game's own. Content may add others."""

    WIZARD = auto()
    ELF = auto()
    DWARF = auto()
    MONSTER = auto()


def known_species(species_id: str) -> str:
    """The member of `Species`, if it is one."""
    return next((member for member in Species if member == species_id), species_id)


class SpeciesEntry(Entry, frozen=True, kw_only=True):
    """A fighter of any but `monster` is a hero. Its `art` is an icon."""

    books: bool = False  # Its heroes carry spellbooks, and study spells.
    wears: tuple[SpeciesId, ...] = ()  # They can also equip the gear of these.


class EffectTable(Table, frozen=True, kw_only=True):
    hp: Change = 0  # Added to HP.
    mp: Change = 0  # Added to MP.
    max_hp: Change = 0  # Added to max HP, first.
    max_mp: Change = 0  # Added to max MP, first.
    speed: Change = 0  # Added to speed; the order stays as it was.
    resistance: Change = 0  # Added to resistance.


class TacticTable(Table, frozen=True, kw_only=True):
    do: Annotated[str, Meta(extra={"table": "moves", "also": ["attack", "defend"]})]  # What it does.
    weight: Annotated[int, Meta(ge=1, le=MAX_NUMBER)] = 1  # Its odds against the other tactics that apply.
    when: When = When.ALWAYS  # The condition on which it applies.
    below: Percent = 50  # The share of HP under which someone counts as hurt.
    first: Level = 1  # The first round in which it applies.
    every: Level = 1  # From then on, it applies once in so many rounds.
    target: Pick = Pick.RANDOM  # How it picks among the legal targets.


class Growth(Table, frozen=True, kw_only=True):
    max_hp: Amount = 0  # Gained with each level.
    max_mp: Amount = 0  # Gained with each level.
    strength: Amount = 0  # Gained with each level.
    magic: Amount = 0  # Gained with each level.
    defense: Amount = 0  # Gained with each level.
    magic_defense: Amount = 0  # Gained with each level.


class Changes(Table, frozen=True, kw_only=True):
    """Fields that stand in for a fighter's own."""

    about: Words | None = None
    strength: Amount | None = None
    magic: Amount | None = None
    defense: Amount | None = None
    magic_defense: Amount | None = None
    elements: Elements | None = None
    vulnerability: dict[Element, Amount] | None = None
    immune: tuple[StatusId, ...] | bool | None = None
    moves: tuple[MoveId, ...] | None = None
    tactics: tuple[TacticTable, ...] | None = None
    stagger: Amount | None = None
    traits: tuple[TraitId, ...] | None = None


class PhaseTable(Changes, frozen=True, kw_only=True):
    """Each field given stands in for the fighter's own from then on; moves and traits are added."""

    below: Annotated[int, Meta(ge=1, le=99)]  # The percent of HP at which it begins.
    says: Spoken = ""  # The line that it speaks then, while the clock is held.


class Variant(Changes, frozen=True, kw_only=True):
    """Each field given stands in for the fighter's own under that rule set."""

    max_hp: Annotated[int, Meta(ge=1, le=MAX_NUMBER)] | None = None
    max_mp: Amount | None = None
    level: Level | None = None
    speed: Amount | None = None
    control: Amount | None = None
    resistance: Percent | None = None
    gear: tuple[GearId, ...] | None = None


class CeremonyTable(Table, frozen=True, kw_only=True):
    """How a boss enters, changes phase and falls. None of it affects the battle."""

    title: Name = ""  # Under its name, as it enters.
    manner: Manner = "leap"  # Its motions, effects and sounds.
    last_words: Spoken = ""  # The line that it speaks as it falls, while the clock is held.
    music: Art = ""  # Its tune, in `audio/music`; `boss` if left out.
    last_music: Art = ""  # Takes over at the same position in its last phase; `boss_last` goes with `boss`.


class DifficultyTraits(Table, frozen=True, kw_only=True):
    easy: tuple[TraitId, ...] = ()  # Those that it has on Easy.
    hard: tuple[TraitId, ...] = ()  # Those that it has on Hard.


Talents = tuple[Annotated[tuple[TraitId, ...], Meta(min_length=2, max_length=3)], ...]


class FighterEntry(Entry, frozen=True, kw_only=True):
    max_hp: Annotated[int, Meta(ge=1, le=MAX_NUMBER)]  # Health.
    max_mp: Amount = 0  # Mana.
    level: Level = 1  # The level at which it has these numbers; in a duel, part of the damage.
    speed: Amount = 0  # The fastest acts first.
    strength: Amount = 0  # Physical attack, before gear.
    magic: Amount = 0  # Magic attack and healing, before gear.
    control: Amount = 0  # Part of the damage in a duel.
    defense: Amount = 0  # Taken off physical hits.
    magic_defense: Amount = 0  # Taken off magic hits on a hero.
    resistance: Percent = 0  # The chance to block a foe's effect in the Arena.
    elements: Elements = ()  # Its types.
    vulnerability: dict[Element, Amount] = field(default_factory=dict)  # Percent of magic damage by element.
    immune: tuple[StatusId, ...] | bool = ()  # Statuses that never land on it; `true` for all harmful ones.
    gear: tuple[GearId, ...] = ()  # What it wears, one piece to a slot.
    moves: tuple[MoveId, ...] = ()  # What it can cast, besides its gear's and its role's moves.
    species: SpeciesId = Species.MONSTER  # Any but `monster` makes it a hero that players can pick.
    role: RoleId | None = None  # Its role until the player picks another.
    boss: bool = False  # Brings a boss's music, entrance and fall.
    ceremony: CeremonyTable | None = None  # A boss's own title, manner, last words and music.
    stagger: Amount = 0  # The chain, in percent, at which it staggers; 0 for the tuning's.
    traits: tuple[TraitId, ...] = ()  # The rules of its own.
    traits_on: DifficultyTraits = DifficultyTraits()  # Further ones, as an enemy at that difficulty.
    talents: Talents = ()  # On the Journey, the traits to pick one of at level 2, at level 3, and so on.
    enrages: Amount = 0  # Short for a trait that does `enrage` as each ally falls.
    starts_with: tuple[StatusId, ...] = ()  # Statuses that it enters a battle with.
    tactics: tuple[TacticTable, ...] = ()  # How it fights; with none that applies, it attacks at random.
    phases: Annotated[tuple[PhaseTable, ...], Meta(max_length=5)] = ()  # What it becomes as its HP falls.
    growth: Growth = Growth()  # What it gains with each level.
    duel: Variant | None = None  # Its numbers in a duel. With this table it can be picked for one.
    classic: Variant | None = None  # Its numbers in the Arena. With this table it appears there.


class GearEntry(Entry, frozen=True, kw_only=True):
    slot: Slot  # Where it is worn.
    attack: Amount = 0  # Added to both attacks; in the Arena, a weapon's damage.
    defense: Amount = 0  # Added to physical defence.
    magic_defense: Amount = 0  # Added to magic defence.
    effect: EffectTable = EffectTable()  # What a weapon does in the Arena, besides its damage.
    spells: tuple[MoveId, ...] = ()  # A book's spells. Its three values are the sums of theirs.
    moves: tuple[MoveId, ...] = ()  # Moves that its bearer gains.
    traits: tuple[TraitId, ...] = ()  # Traits that its bearer gains.
    element: Element | None = None  # A weapon's: the plain attack then meets an enemy's vulnerability to it.
    max_hp: Change = 0  # Added to its bearer's.
    max_mp: Change = 0  # Added to its bearer's.
    speed: Change = 0  # Added to its bearer's.
    resistance: Annotated[int, Meta(ge=-100, le=100)] = 0  # Added to its bearer's.
    species: tuple[SpeciesId, ...] = ()  # Who can equip it; every hero if left out.
    level: Level = 1  # The party level from which Battle mode offers it.
    price: Amount = 0  # In gold. With one, it can be found on the Expedition from its level on.
    icon: Art = ""  # Its icon in menus; that of its slot if left out.


class MoveEntry(Entry, frozen=True, kw_only=True):
    kind: Literal["physical", "magic", "heal", "enchant"] = "physical"  # The formula that it uses.
    element: Element | None = None  # Its element.
    power: Amount = 100  # Percent of the user's attack.
    mp: Amount = 0  # Its cost.
    status: StatusId | None = None  # What it leaves on its target. An enchantment needs this or effects.
    attunes: bool = False  # In a duel, its element becomes the user's second type.
    reach: Reach = Reach.ONE  # One target, a whole side, or (for helpful moves) the user.
    chain: Amount = 100  # Percent of the chain that the user's role builds.
    windup: bool = False  # Takes a turn to prepare, in which a stagger cancels it.
    hits: Hits = 1  # How many, on one roll; those left when the target falls are lost.
    cooldown: Annotated[int, Meta(ge=0, le=1000)] = 0  # Its user's turns before it can be used again.
    hp_cost: Percent = 0  # Share of max HP that it costs. It never takes the last point.
    do: Deeds = ()  # Effects after each hit, or each target helped, who is `other`.
    after: Deeds = ()  # Effects once, at the end.
    hostile: bool = False  # An enchantment with no status is aimed at foes.
    drain: Percent = 0  # Short for a `do` that heals the user by this share of the damage.
    burn: Amount = 0  # Short for a `do` that takes this MP from the target.
    sacrifice: bool = False  # Short for an `after` that takes all the user's HP.
    cure: bool = False  # A heal or an enchantment first does `cleanse`.
    skill: bool = False  # Heroes can learn it on the Expedition.
    way: WayId | None = None  # The way to build that it counts towards there.
    attack: Amount = 0  # What it adds to a book.
    defense: Amount = 0  # What it adds to a book.
    magic_defense: Amount = 0  # What it adds to a book.


class ScrollEntry(Entry, frozen=True, kw_only=True):
    mp: Amount = 0  # Its cost.
    effect: EffectTable = EffectTable()  # What it does.


class ItemEntry(Entry, frozen=True, kw_only=True):
    effect: EffectTable = EffectTable()  # What it does.
    heal: Percent = 0  # Share of max HP that it heals.
    revive: Percent = 0  # Share of max HP that it revives with.
    cure: bool = False  # Removes harmful statuses.
    price: Amount = 0  # In gold, on the Journey.


class RoleEntry(Entry, frozen=True, kw_only=True):
    chain: Amount = 0  # Points that a hit adds to the chain.
    weak_chain: Amount = 0  # Further points on a weakness.
    enchant_chain: Amount = 0  # Points that an enchantment adds.
    holds: bool = False  # Its hits keep the chain from draining on the enemy's next turn.
    damage: Amount = 100  # Percent of damage dealt.
    stagger_damage: Amount = 100  # Percent of damage dealt to a staggered enemy.
    healing: Amount = 100  # Percent of healing given.
    damage_taken: Amount = 100  # Percent of damage taken.
    moves: tuple[MoveId, ...] = ()  # Moves that it brings.
    traits: tuple[TraitId, ...] = ()  # Traits that it brings.
    earned: bool = False  # Has to be won before it can be picked.


class Lineup(Entry, frozen=True, kw_only=True):
    rules: Rules = "quest"  # The rule set.
    enemies: Enemies  # The foes.
    heroes: Heroes = ()  # The party, until the player picks another.
    grimoire: tuple[ScrollId, ...] = ()  # The scrolls that the heroes can read.
    inventory: dict[ItemId, Amount] = field(default_factory=dict)  # The items that they share.
    relics: tuple[TraitId, ...] = ()  # Traits that every hero bears.
    place: Art = "forest"  # The backdrop.


class EncounterEntry(Lineup, frozen=True, kw_only=True):
    sequence: Amount = 0  # Its position among the battles of Battle mode; 0 to stay out of them.
    level: Level = 1  # The party's level in Battle mode.
    enemy_level: Level | None = None  # The foes' level, if not their own.
    earns: RoleId | None = None  # A role that winning it earns.
    spells: tuple[
        MoveId, ...
    ] = ()  # In later battles each wizard studies one more spell; these join the list.


class PlaceEntry(Table, frozen=True, kw_only=True):
    """Its id is that of a backdrop."""

    music: Art = "battle"  # The tune of its battles, in `audio/music`.


class PictureEntry(Table, frozen=True, kw_only=True):
    """Its id is the name of a picture's file, less the folder and `.png`."""

    pixel_art: bool = False  # Keeps its edges sharp. With no `scale`, a figure gets a hero's height.
    scale: Annotated[float, Meta(ge=0.01, le=100)] | None = None  # Multiplies a figure's or a prop's size.
    flip: bool = False  # Mirrors a PNG, such as a figure that was drawn facing left.
    source: Art = ""  # Shows that figure instead of a file, at this `scale`.


class TuningTable(Table, frozen=True, kw_only=True):
    stagger: Annotated[int, Meta(ge=101, le=MAX_NUMBER)] = 200  # The usual chain at which an enemy staggers.
    chain_drain: Amount = 30  # Points of chain lost on the enemy's turn.
    chain_max: Annotated[int, Meta(ge=100, le=MAX_NUMBER)] = 300  # The highest chain.
    regen: Percent = 10  # Share of max HP that `regen` heals each turn.
    fury: Amount = 150  # Percent of damage dealt under `fury`.


class Expectation(Table, frozen=True, kw_only=True):
    hp: dict[str, int] | None = None  # HP of the fighters named.
    mp: dict[str, int] | None = None  # MP of the fighters named.
    inventory: dict[ItemId, int] | None = None  # The whole inventory.
    next: str | None = None  # Who acts next.
    outcome: Literal["victory", "defeat"] | None = None  # The result.
    damage_taken: int | None = None  # The score.
    refused: bool | None = None  # Whether the step was refused.


class ScriptStep(Table, frozen=True, kw_only=True):
    do: LongText | None = None  # `ACTOR attack TARGET`, `ACTOR defend`, `ACTOR cast|use WHAT TARGET`.
    roll: Change | None = None  # The die; the seed decides if left out.
    wait: Annotated[float, Meta(ge=0, le=MAX_NUMBER)] | None = None  # Seconds that pass, instead of `do`.
    expect: Expectation = Expectation()  # What must hold afterwards.


class BattleTable(Lineup, frozen=True, kw_only=True):
    rules: Rules  # The rule set.
    heroes: Annotated[tuple[FighterId, ...], Meta(min_length=1, max_length=3)]  # The party.
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)] = 0  # Decides ties and rolls.
    script: Annotated[tuple[ScriptStep, ...], Meta(max_length=20_000)] = ()  # The steps that `run` plays.


class ModTable(Table, frozen=True, kw_only=True):
    name: Name = ""  # What the list of mods shows; the folder's name if left out.
    about: Words = ""  # What it adds.
    author: ShortText = ""  # Who made it.
    version: ShortText = ""  # The mod's own version, such as `"1.2"`.
    requires: Requirements = ()  # The mods that it builds on; as a table, their least versions.

    @property
    def least_versions(self) -> dict[str, str]:
        return self.requires if isinstance(self.requires, dict) else dict.fromkeys(self.requires, "")
