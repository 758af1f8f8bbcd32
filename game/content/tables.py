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
from game.content.trait_tables import StatusEntry, TraitEntry


class Tables(Table, frozen=True, kw_only=True):
    """Each dict is a table of records by id, in which a later record takes an earlier one's place."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    species: dict[str, schema.SpeciesEntry] = field(default_factory=dict)
    fighters: dict[str, schema.FighterEntry] = field(default_factory=dict)
    gear: dict[str, schema.GearEntry] = field(default_factory=dict)
    moves: dict[str, schema.MoveEntry] = field(default_factory=dict)
    traits: dict[str, TraitEntry] = field(default_factory=dict)
    statuses: dict[str, StatusEntry] = field(default_factory=dict)
    scrolls: dict[str, schema.ScrollEntry] = field(default_factory=dict)
    items: dict[str, schema.ItemEntry] = field(default_factory=dict)
    roles: dict[str, schema.RoleEntry] = field(default_factory=dict)
    encounters: dict[str, schema.EncounterEntry] = field(default_factory=dict)
    places: dict[str, schema.PlaceEntry] = field(default_factory=dict)
    pictures: dict[str, schema.PictureEntry] = field(default_factory=dict)
    roads: dict[str, RoadEntry] = field(default_factory=dict)
    chapters: dict[str, ChapterEntry] = field(default_factory=dict)
    stops: dict[str, StopEntry] = field(default_factory=dict)
    tips: dict[str, TipEntry] = field(default_factory=dict)
    regions: dict[str, RegionEntry] = field(default_factory=dict)
    bands: dict[str, BandEntry] = field(default_factory=dict)
    events: dict[str, EventEntry] = field(default_factory=dict)
    ways: dict[str, WayEntry] = field(default_factory=dict)
    ranks: dict[str, RankEntry] = field(default_factory=dict)
    puzzle_sets: dict[str, PuzzleSetEntry] = field(default_factory=dict)
    puzzles: dict[str, PuzzleEntry] = field(default_factory=dict)
    expedition: ExpeditionTable | None = None
    tuning: schema.TuningTable | None = None
    battle: schema.BattleTable | None = None
    mod: schema.ModTable | None = None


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
