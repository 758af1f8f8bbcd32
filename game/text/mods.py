"""What a mod is and what it adds, in words."""

from typing import NamedTuple

from game import resources
from game.content.mods import Mod
from game.content.schema import Species
from game.content.tables import RECORD_TABLES
from game.content.words import printable
from game.text.lines import listed
from game.text.translate import N_, _, ngettext, say

# Each with its icon and its tables. The rest, such as a road's stops, are parts of these.
_KINDS = (
    (N_("New heroes"), "party", ("heroes",)),
    (N_("Monsters"), "monster", ("monsters",)),
    (N_("Roads"), "journey", ("roads",)),
    (N_("Battles"), "attack", ("encounters",)),
    (N_("Puzzles"), "hint", ("puzzles",)),
    (N_("Gear and items"), "sword", ("gear", "items", "scrolls")),
    (N_("Moves and roles"), "magic", ("moves", "roles")),
    (N_("Traits and statuses"), "star", ("traits", "statuses")),
    (N_("Expedition"), "fork", ("regions", "bands", "events", "ways", "ranks")),
)


class Addition(NamedTuple):
    icon: str
    kind: str
    names: list[str]


def byline(mod: Mod) -> str:
    info = mod.info
    needed = [f"{name} {least}".strip() for name, least in info.least_versions.items()]
    parts = (
        info.version and _("Version {n}", n=info.version),
        info.author and _("By {author}", author=info.author),
        needed and _("Requires {names}", names=listed(needed)),
    )
    return printable(" · ".join(part for part in parts if part))


def new_ids(mod: Mod, table: str) -> list[str]:
    return [
        key for key in getattr(mod.content.tables, table) if key not in getattr(mod.beneath.tables, table)
    ]


def additions(mod: Mod) -> list[Addition]:
    """What is new, by kind; then what it changes, and its files."""
    now, before = mod.content.tables, mod.beneath.tables
    new = {table: {key: getattr(now, table)[key] for key in new_ids(mod, table)} for table in RECORD_TABLES}
    new["monsters"] = {key: each for key, each in new["fighters"].items() if each.species == Species.MONSTER}
    new["heroes"] = {key: each for key, each in new["fighters"].items() if key not in new["monsters"]}
    changed = [
        _name(key, record)
        for table in RECORD_TABLES
        for key, record in getattr(before, table).items()
        if getattr(now, table)[key] != record
    ]
    changed += [
        f"[{table}]" for table in ("tuning", "expedition") if getattr(now, table) != getattr(before, table)
    ]
    every = [
        Addition(icon, _(kind), [_name(*each) for table in tables for each in new[table].items()])
        for kind, icon, tables in _KINDS
    ]
    detours = [_name(key, stop) for key, stop in new["stops"].items() if stop.follows]
    every += [
        Addition("camp", _("Stops on a road"), detours),
        Addition("replay", _("Changes"), changed),
        Addition("chest", _("Files"), _files(mod)),
    ]
    return [each for each in every if each.names]


def _name(key: str, record: object) -> str:
    return say(getattr(record, "name", "") or key)


def _files(mod: Mod) -> list[str]:
    def count(area: str, *suffixes: str) -> int:
        return sum(name.startswith(area) and name.endswith(suffixes) for name in mod.files.named)

    pictures, sounds = (count(area, *resources.MOD_SUFFIXES) for area in ("art/", "audio/"))
    words = count("", ".po")
    told = {
        ngettext("{n} picture", "{n} pictures", pictures): pictures,
        ngettext("{n} sound", "{n} sounds", sounds): sounds,
        ngettext("{n} translation", "{n} translations", words): words,
    }
    return [text for text, number in told.items() if number]
