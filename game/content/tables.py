"""A whole content file."""

from typing import Annotated, Any, get_args

from msgspec import Meta, field

from game.content import schema
from game.content.expedition_tables import (
    BandEntry,
    EventEntry,
    ExpeditionTable,
    RankEntry,
    RegionEntry,
    WayEntry,
)
from game.content.fields import Table
from game.content.puzzle_tables import PuzzleEntry, PuzzleSetEntry
from game.content.roads import ChapterEntry, RoadEntry, StopEntry, TipEntry
from game.content.schema import FORMAT
from game.content.tableaux import TableauEntry
from game.content.trait_tables import StatusEntry, TraitEntry


class Tables(Table, frozen=True, kw_only=True):
    """Most tables hold records by id, and a later record takes an earlier one's place."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT  # The version of this file format.
    species: dict[str, schema.SpeciesEntry] = field(default_factory=dict)  # Kinds of fighter.
    fighters: dict[str, schema.FighterEntry] = field(default_factory=dict)  # Heroes and monsters.
    gear: dict[str, schema.GearEntry] = field(default_factory=dict)  # What fighters wear and hold.
    moves: dict[str, schema.MoveEntry] = field(default_factory=dict)  # Attacks, spells and skills.
    traits: dict[str, TraitEntry] = field(default_factory=dict)  # Named rules, relics among them.
    statuses: dict[str, StatusEntry] = field(default_factory=dict)  # Traits that wear off.
    scrolls: dict[str, schema.ScrollEntry] = field(default_factory=dict)  # The Arena's spells.
    items: dict[str, schema.ItemEntry] = field(default_factory=dict)  # What the party carries.
    roles: dict[str, schema.RoleEntry] = field(default_factory=dict)  # What heroes do in a battle.
    encounters: dict[str, schema.EncounterEntry] = field(default_factory=dict)  # Battle mode's fights.
    places: dict[str, schema.PlaceEntry] = field(default_factory=dict)  # Backdrops' music.
    pictures: dict[str, schema.PictureEntry] = field(default_factory=dict)  # How a mod's pictures are shown.
    roads: dict[str, RoadEntry] = field(default_factory=dict)  # Journeys.
    chapters: dict[str, ChapterEntry] = field(default_factory=dict)  # The parts of a road.
    stops: dict[str, StopEntry] = field(default_factory=dict)  # What is met on a road.
    tableaux: dict[str, TableauEntry] = field(default_factory=dict)  # Pictures that a story is told over.
    tips: dict[str, TipEntry] = field(default_factory=dict)  # The Journey's lessons.
    regions: dict[str, RegionEntry] = field(default_factory=dict)  # The Expedition's maps.
    bands: dict[str, BandEntry] = field(default_factory=dict)  # The Expedition's foes.
    events: dict[str, EventEntry] = field(default_factory=dict)  # The Expedition's choices.
    ways: dict[str, WayEntry] = field(default_factory=dict)  # The Expedition's builds.
    ranks: dict[str, RankEntry] = field(default_factory=dict)  # The Expedition's difficulties.
    puzzle_sets: dict[str, PuzzleSetEntry] = field(default_factory=dict)  # Groups of puzzles.
    puzzles: dict[str, PuzzleEntry] = field(default_factory=dict)  # One-round problems.
    expedition: ExpeditionTable | None = None  # The Expedition's numbers.
    tuning: schema.TuningTable | None = None  # The numbers of chains and of two statuses.
    battle: schema.BattleTable | None = None  # Makes this a battle file, which adds nothing to the game.
    mod: schema.ModTable | None = None  # What the mod is, and what it needs.


RECORD_TABLES = tuple(name for name in Tables.__struct_fields__ if isinstance(getattr(Tables(), name), dict))


def record_type(table: str) -> type[Table]:
    """Of a table's records, or of a table that there is only one of."""
    kind: type[Table] = get_args(Tables.__annotations__[table])[table in RECORD_TABLES]
    return kind


def overlay(*layers: Tables) -> Tables:
    """Later layers win."""
    records: dict[str, Any] = {
        name: {key: entry for layer in layers for key, entry in getattr(layer, name).items()}
        for name in RECORD_TABLES
    }
    singles = {
        name: value
        for layer in layers
        for name in ("expedition", "tuning", "battle", "mod")
        if (value := getattr(layer, name)) is not None
    }
    return Tables(**records, **singles)
