"""The pictures and tunes that records name, and the folders in which each is looked for."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.tables import RECORD_TABLES, Tables

FIGURES, PLACES, MUSIC = ("art/figures",), ("art/places",), ("audio/music",)
ICONS = ("art/icons", "art/tokens")
# Mods still name these icons, whose place a token has taken.
HEIRS = {
    "staff": "staff_oak",
    "robe": "robe_travel",
    "pocion": "item_pocion",
    "ultrapocion": "item_ultrapocion",
}
# Where the `art` of each table is looked for, if not among the icons.
_ART = {
    "fighters": FIGURES,
    "gear": ("art/gear", *ICONS),
    "chapters": PLACES,
    "stops": ("art/props",),
    "tableaux": FIGURES,
    "regions": ("art/maps",),
    "events": ("art/events",),
}
_OTHER_FIELDS = {
    "icon": ICONS,
    "place": PLACES,
    "prop": ("art/props",),
    "host_art": FIGURES,
    "source": FIGURES,
    "music": MUSIC,
    "last_music": MUSIC,
}


class Named(NamedTuple):
    field: tuple[str | int, ...]  # such as ("ceremony", "music"); empty for the record's own id
    name: str
    folders: tuple[str, ...]


def named_by(table: str, key: str, record: object) -> Iterator[Named]:
    art = _ART.get(table, ICONS)
    if hasattr(record, "art") and (not record.art or table == "moves"):  # a move's token goes by its id
        yield Named((), key, art)
    holders: dict[tuple[str | int, ...], object] = {
        (): record,
        ("ceremony",): getattr(record, "ceremony", None),
    }
    holders |= {("pieces", number): piece for number, piece in enumerate(getattr(record, "pieces", ()))}
    for path, holder in holders.items():
        for field, folders in {"art": art, **_OTHER_FIELDS}.items():
            if name := getattr(holder, field, ""):
                yield Named((*path, field), name, folders)


def all_named(tables: Tables) -> Iterator[Named]:
    for table in RECORD_TABLES:
        for key, record in getattr(tables, table).items():
            yield from named_by(table, key, record)
    yield from named_by("battle", "", tables.battle)
