"""Write docs/fields.md from the content's schema and its comments: `python -m tools.field_reference`."""

import inspect
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import msgspec
from msgspec import inspect as types

from game.content.fields import MAX_NUMBER
from game.content.schema import Changes, FighterEntry
from game.content.tables import Tables

PAGE = Path(__file__).resolve().parent.parent / "docs" / "fields.md"
_OPENING = """# Fields

<!-- Written by `python -m tools.field_reference` from the comments in game/content. -->

Every table and field of a [content file](modding.md). A file may begin with `format = 1`.
"""
_FIELD = re.compile(
    r"^    (\w+): (?:[^#\n]*|.*[(\[]\n(?:        .*\n)*    [)\]][^#\n]*)# (.*)$", re.MULTILINE
)


def _notes(table: type) -> dict[str, str]:
    sources = [
        inspect.getsource(base) for base in reversed(table.__mro__) if base.__module__.startswith("game.")
    ]
    return {name: note for source in sources for name, note in _FIELD.findall(source)}


def _values(kind: types.Type, inner: list[types.StructType]) -> str:
    """What a field takes, in words. The tables that it holds are added to `inner`."""
    match kind:
        case types.UnionType(types=options):
            told = (_values(option, inner) for option in options if not isinstance(option, types.NoneType))
            return " or ".join(told).replace("text or table of text by text", "words")
        case types.Metadata(extra={"table": table, **extra}):
            return " or ".join(
                [f"id in `{table}`", *(f"`{word}`" for word in cast(list[str], extra.get("also", [])))]
            )
        case types.Metadata(type=plain):
            return _values(plain, inner)
        case types.IntType(ge=low, le=high) | types.FloatType(ge=low, le=high):
            if low is None or high is None or high >= MAX_NUMBER:
                return "number" if low is None or low < 0 else f"{low} or more"
            return f"{low} to {high}"
        case types.EnumType(cls=enum):
            return " ".join(f"`{member.value}`" for member in enum)
        case types.LiteralType(values=values):
            return " ".join(f"`{value}`" for value in values)
        case types.VarTupleType(item_type=item, max_length=most):
            return f"list{f' (up to {most})' if most else ''} of {_values(item, inner)}"
        case types.DictType(key_type=key, value_type=value):
            return f"table of {_values(value, inner)} by {_values(key, inner)}"
        case types.StructType(cls=table):
            inner.append(kind)
            return f"[{_title(table)}](#{_title(table)})"
    return "`true` `false`" if isinstance(kind, types.BoolType) else "text"


def _title(table: type) -> str:
    return table.__name__.removesuffix("Table").removesuffix("Entry").lower()


def _default(field: types.Field) -> str:
    if field.required:
        return "required"
    value = None if field.default is msgspec.NODEFAULT else field.default
    return f"`{json.dumps(value)}`" if value and isinstance(value, (int, str)) else ""


def _section(heading: str, table: types.StructType, inner: list[types.StructType]) -> Iterator[str]:
    yield f"## {heading}\n"
    if about := table.cls.__doc__:
        yield f"{about}\n"
    yield "| Field | Takes | Default | Meaning |\n|---|---|---|---|"
    notes = _notes(FighterEntry) | _notes(table.cls) if issubclass(table.cls, Changes) else _notes(table.cls)
    for field in table.fields:
        note = notes.get(field.name, "Likewise.").replace("|", "\\|")
        yield f"| `{field.name}` | {_values(field.type, inner)} | {_default(field)} | {note} |"
    yield ""


def page() -> str:
    whole = types.type_info(Tables)
    assert isinstance(whole, types.StructType)
    lines = [_OPENING, "A field with no default shown is 0, empty or false when left out.\n"]
    inner: list[types.StructType] = []
    for field in whole.fields:
        own: list[types.StructType] = []
        _values(field.type, own)
        heading = f"`[{field.name}.ID]`" if isinstance(field.type, types.DictType) else f"`[{field.name}]`"
        for table in own:
            lines += _section(heading, table, inner)
    told = set()
    for table in inner:  # which grows as tables within tables are met
        if table.cls not in told:
            told.add(table.cls)
            lines += _section(_title(table.cls), table, inner)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
