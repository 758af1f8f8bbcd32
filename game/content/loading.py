"""From files to `Content`: the game's own, with further files laid over them."""

import functools
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from game import resources
from game.content.catalogue import Content
from game.content.consistency import check_records
from game.content.inheritance import write_out
from game.content.mistakes import ContentError, Mistake, Problem
from game.content.reading import read_toml, refuse
from game.content.schema import FORMAT, known_species
from game.content.tables import RECORD_TABLES, Tables, overlay
from game.content.validation import MAX_MISTAKES, Names, Validator
from game.engine.terms import known_status

Parsed = dict[Path, dict[str, Any]]


@functools.cache
def load_content() -> Content:
    """The game's own content."""
    return lay_files(Content(Tables()), sorted((resources.ASSETS / "data").rglob("*.toml")))


def lay_files(base: Content, paths: Sequence[Path]) -> Content:
    """Lay files, which may refer to one another, over some content. Raises `ContentError`."""
    content, mistakes = read_files(base, paths)
    if mistakes:
        raise ContentError(mistakes)
    return content


def read_files(base: Content, paths: Sequence[Path]) -> tuple[Content, list[Mistake]]:
    """What could be read, which is safe to play only if there are no mistakes, and all of those."""
    parsed, unparsed = parse_files(paths)
    content, mistakes = read_parsed(base, parsed)
    return content, unparsed + mistakes


def parse_files(paths: Sequence[Path]) -> tuple[Parsed, list[Mistake]]:
    mistakes: list[Mistake] = []
    parsed = {}
    for path in paths:
        try:
            parsed[path] = _parse(path)
        except ContentError as error:
            mistakes += error.mistakes
    return parsed, mistakes


def has_battle(raw: dict[str, Any]) -> bool:
    return any(key.lower() == "battle" for key in raw)


def read_parsed(
    base: Content, parsed: Parsed, pictured: Collection[str] = ()
) -> tuple[Content, list[Mistake]]:
    """`pictured` are the ids for which a mod brings a picture."""
    ids = {
        table: Names(
            [*getattr(base.tables, table), *(k for raw in parsed.values() for k in _ids(raw, table))]
        )
        for table in RECORD_TABLES
    }
    ids["statuses"] = Names(map(known_status, ids["statuses"]))
    ids["species"] = Names(map(known_species, ids["species"]))
    checks = {path: Validator(str(path), ids) for path in parsed}
    layers, found = [], 0
    for path, raw in write_out(base.tables, parsed, checks, pictured).items():
        layers.append(checks[path].read(raw, Tables) or Tables())
        if (found := found + len(checks[path].mistakes)) >= MAX_MISTAKES:  # enough to be going on with
            break
    content = Content(overlay(base.tables, *layers), base.mods)
    for layer, check in zip(layers, checks.values(), strict=False):
        check_records(layer, content, check)
    return content, [mistake for check in checks.values() for mistake in check.mistakes][:MAX_MISTAKES]


def _parse(path: Path) -> dict[str, Any]:
    raw = read_toml(path)
    if isinstance(version := raw.get("format"), int) and version > FORMAT:
        raise refuse(path, Problem.NEWER, "", FORMAT)
    return raw


def _ids(raw: dict[str, Any], table: str) -> list[str]:
    return [
        key
        for name, records in raw.items()
        if name.lower() == table and isinstance(records, dict)
        for key, fields in records.items()
        if not (isinstance(fields, dict) and fields.get("patch") is True)  # it may spell the id otherwise
    ]
