"""What cannot work in a mod, though the rest of it can. Each is a `Mistake` that stops nothing."""

import functools
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any

from game import packs, resources
from game.content.art_names import FIGURES, HEIRS, ICONS, PLACES, all_named, named_by
from game.content.catalogue import Content
from game.content.loading import Parsed, read_parsed
from game.content.media import is_playable, picture_size
from game.content.mistakes import Mistake, Problem
from game.content.mod_files import ModFiles
from game.content.mods import Mod
from game.content.places import WEATHER_WORDS, Place
from game.content.tables import RECORD_TABLES
from game.content.translations import read_all
from game.content.validation import MAX_MISTAKES, Names

_TINY = 100  # pixels; a hero is some 430 tall
_SUFFIX_FOR = {
    **dict.fromkeys((".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tga", ".tif", ".tiff"), ".png"),
    **dict.fromkeys((".mp3", ".flac", ".m4a", ".opus", ".oga", ".mid"), ".ogg"),
    **dict.fromkeys((".tml", ".yaml", ".yml", ".ini"), ".toml"),
    ".mo": ".po",
}
_READ = (".toml", ".po", *resources.MOD_SUFFIXES)


def warnings_of(mod: Mod, others: Iterable[Mod] = ()) -> list[Mistake]:
    """None for a mod with mistakes: half of what it names may not have been read."""
    if mod.mistakes:
        return []
    files, others = mod.files, list(others)
    stems = _stems(name for each in (mod, *others) for name in each.files.named)
    battles = {path: read_parsed(mod.content, {path: raw})[0] for path, raw in files.battles.items()}

    def every() -> Iterator[Mistake]:
        yield from files.warnings
        yield from _in_two_files(files.records)
        yield from _meant_as_patches(files.records, mod.beneath)
        yield from _in_records(files.records, mod.content, stems)
        for path, content in battles.items():
            yield from _in_records({path: files.battles[path]}, content, stems)
        yield from _unread_files(files, [mod.content, *battles.values(), *(each.content for each in others)])
        with packs.held_open(mod.path):
            yield from _in_media(files, mod.content)
            yield from (each for file in read_all(files.named.items()) for each in file.warnings)

    return list(islice(every(), MAX_MISTAKES))


def warnings_of_file(path: Path, raw: dict[str, Any], base: Content, mods: Iterable[Mod]) -> list[Mistake]:
    """For a battle file or a content file by itself."""
    stems = _stems(name for mod in mods for name in mod.files.named)
    return list(islice(_in_records({path: raw}, read_parsed(base, {path: raw})[0], stems), MAX_MISTAKES))


def written_records(parsed: Parsed) -> Iterator[tuple[Path, str, str, dict[str, Any]]]:
    """The file, table, id and fields of each. A table that there is only one of has no id."""
    for path, raw in parsed.items():
        for name, table in raw.items():
            records = table if name.lower() in RECORD_TABLES else {"": table}
            for key, fields in records.items():
                if isinstance(fields, dict):
                    yield path, name.lower(), key, {field.lower(): value for field, value in fields.items()}


def _in_two_files(parsed: Parsed) -> Iterator[Mistake]:
    homes: dict[tuple[str, str], Path] = {}
    for path, table, key, fields in written_records(parsed):
        if not (fields.get("patch") or fields.get("extends") == key):
            if earlier := homes.get((table, key)):
                yield Mistake(
                    str(earlier), (table, key) if key else (table,), Problem.IN_TWO_FILES, path.name
                )
            homes[table, key] = path


def _meant_as_patches(parsed: Parsed, beneath: Content) -> Iterator[Mistake]:
    """Whoever means to replace a fighter whole gives it a name."""
    for path, table, key, fields in written_records(parsed):
        earlier = beneath.tables.fighters.get(key) if table == "fighters" else None
        if earlier and earlier.name and not any(map(fields.get, ("name", "patch", "extends"))):
            yield Mistake(str(path), (table, key), Problem.MEANT_AS_A_PATCH)


def _in_records(parsed: Parsed, content: Content, stems: set[str]) -> Iterator[Mistake]:
    tables = content.tables
    stems = stems | {f"art/figures/{key.casefold()}" for key, each in tables.pictures.items() if each.source}
    known = functools.cache(functools.partial(_names_in, stems))
    reached = {
        "chapters": {key for road in tables.roads.values() for key in road.chapters},
        "stops": {key for chapter in tables.chapters.values() for key in chapter.stops}
        | {key for stop in tables.stops.values() for way in stop.ways.values() for key in way.stops}
        | {key for key, stop in tables.stops.items() if stop.follows},
    }
    pictures = {Path(stem).name for stem in stems}
    for path, table, key, fields in written_records(parsed):
        where = (table, key) if key else (table,)
        record = getattr(tables, table).get(key) if key else getattr(tables, table)
        for field, name, folders in named_by(table, key, record):
            if field and field[0] in fields:
                for word, choices in _parts(name, folders, known):
                    # The game's own files are found by their exact name; a mod's, in any letter case.
                    if word not in choices.exact and not _is_in_a_mod(word, folders, stems):
                        yield Mistake(str(path), (*where, *field), Problem.NO_SUCH_ART, word, choices.all)
        if record and table in reached and key not in reached[table]:
            yield Mistake(str(path), where, Problem.ON_NO_ROAD)
        if table == "pictures" and tables.battle:
            yield Mistake(str(path), where, Problem.NO_EFFECT_HERE, table)
        elif table == "pictures" and packs.plain_name(key) not in pictures:
            yield Mistake(str(path), where, Problem.NO_SUCH_ART, key, known(FIGURES).all)


def _parts(
    name: str, folders: tuple[str, ...], known: Callable[[tuple[str, ...]], Names]
) -> Iterator[tuple[str, Names]]:
    """The words of a name, each with those that it could be."""
    if folders != PLACES:
        yield name, known(folders)
        return
    place = Place.named(name)
    yield place.id, known(PLACES)
    yield from ((word, Names(sorted(WEATHER_WORDS))) for word in place.weather)
    yield from [(place.prop, known(("art/props",)))] if place.prop else []


def _is_in_a_mod(name: str, folders: tuple[str, ...], stems: set[str]) -> bool:
    return any(stem in stems and stem not in _own_stems() for stem in _stems_for(name, folders))


def _unread_files(files: ModFiles, contents: Iterable[Content]) -> Iterator[Mistake]:
    """Notes, licences and a drawing's sources are nobody's mistake, so only what looks meant is told."""
    wanted = _replaceable()
    for _field, name, folders in {named for content in contents for named in all_named(content.tables)}:
        place = Place.named(name)
        wanted.update(_stems_for(place.id if folders == PLACES else name, folders))
        wanted.update(_stems_for(place.prop, ("art/props",)) if place.prop else ())
    wanted.update([f"{stem}_cloth" for stem in wanted if stem.startswith("art/props/")])
    wanted -= {stem for stem in wanted if stem.startswith("art/gear/")}  # a mod cannot supply their rigs
    choices = sorted(wanted)
    for name, path in files.named.items():
        file = PurePosixPath(name)
        stem, inner = name.removesuffix(file.suffix), PurePosixPath(file.stem).suffix
        if inner in (*_READ, *_SUFFIX_FOR) and file.suffix not in (".toml", ".po", ".bak", ".orig"):
            yield Mistake(str(path), (), Problem.TWO_ENDINGS, inner + file.suffix)
        elif (suffix := _SUFFIX_FOR.get(file.suffix)) and stem + suffix not in files.named:
            yield Mistake(str(path), (), Problem.WRONG_ENDING, file.suffix, (suffix,))
        elif file.suffix in resources.MOD_SUFFIXES:
            area = "art/" if file.suffix == ".png" else "audio/"
            if not (stem in wanted and stem.startswith(area)):
                yield Mistake(str(path), (), Problem.UNREAD, name, _likeliest(file, area, choices))
        elif file.suffix == ".pot" and not any(each.endswith(".po") for each in files.named):
            yield Mistake(str(path), (), Problem.WRONG_ENDING, file.suffix, (".po",))
        elif file.suffix == ".zip":
            yield Mistake(str(path), (), Problem.ZIP_IN_A_MOD)


def _likeliest(file: PurePosixPath, area: str, stems: list[str]) -> tuple[str, ...]:
    """The same name in another folder, or else the names of its own."""
    stems = [stem for stem in stems if stem.startswith(area)]
    moved = [stem for stem in stems if stem.endswith(f"/{file.stem}")]
    return tuple(stem + file.suffix for stem in moved or stems)


def _in_media(files: ModFiles, content: Content) -> Iterator[Mistake]:
    styled = {packs.plain_name(key) for key in content.tables.pictures}
    for name, path in files.named.items():
        if name.startswith("audio/") and name.endswith((".ogg", ".wav")) and not is_playable(path):
            yield Mistake(str(path), (), Problem.SILENT)
        elif name.startswith("art/figures/") and name.endswith(".png") and Path(name).stem not in styled:
            width, height = picture_size(path)
            if 0 < max(width, height) < _TINY:
                yield Mistake(str(path), (), Problem.TINY_FIGURE, f"{width}×{height}", (Path(name).stem,))


def _stems_for(name: str, folders: Iterable[str]) -> list[str]:
    return [f"{folder}/{packs.plain_name(name)}" for folder in folders]


def _stems(names: Iterable[str]) -> set[str]:
    """The game's own, and those of the mods' files that have these plain names."""
    return _own_stems() | {name[:-4] for name in names if name.endswith(resources.MOD_SUFFIXES)}


def _names_in(stems: set[str], folders: tuple[str, ...]) -> Names:
    parts = (stem.rpartition("/") for stem in sorted(stems))
    return Names(name for folder, _slash, name in parts if folder in folders)


@functools.cache
def _own_stems() -> set[str]:
    """Such as `art/figures/troll`, or `art/places/forest` for that folder. Portraits are left out."""
    paths = (path for area in ("art", "audio") for path in (resources.ASSETS / area).rglob("*"))
    return {f"art/icons/{name}" for name in HEIRS} | {
        path.relative_to(resources.ASSETS).with_suffix("").as_posix()
        for path in paths
        if "." not in path.stem
    }


def _replaceable() -> set[str]:
    """A token stands in for the icon of its name."""
    own = {stem for stem in _own_stems() if not stem.startswith("art/logo")}
    return own | {stem.replace(*ICONS) for stem in own}
