"""Write the JSON Schema of content files from their types: `python -m tools.assets.mod_schema`."""

import inspect
import json
import re
from typing import Any, cast

from msgspec import inspect as types

from game.content.fields import Entry
from game.content.inheritance import PATCHABLE_SINGLES
from game.content.schema import Changes, FighterEntry
from game.content.tables import RECORD_TABLES, Tables, record_type
from game.storage.mods import SCHEMA

Json = dict[str, Any]

_FIELD = re.compile(
    r"^    (\w+): (?:[^#\n]*|.*\(\n        [^#\n]*|.*[(\[]\n(?:        .*\n)*    [)\]][^#\n]*)# (.*)$",
    re.MULTILINE,
)
_PATCHING: Json = {
    "patch": {"description": "Changes only the fields given, in the record of this id.", "type": "boolean"},
    "add": {
        "description": "With `patch` or `extends`: what to add to each of these lists.",
        "type": "object",
        "additionalProperties": {"type": "array"},
    },
    "remove": {
        "description": "With `patch` or `extends`: the ids to take from each list; `true` resets a field.",
        "type": "object",
        "additionalProperties": {"anyOf": [{"type": "array"}, {"enum": [True]}]},
    },
}
_EXTENDING: Json = {
    "extends": {"description": "Starts as a copy of the record of that id.", "type": "string"}
}


def _notes(table: type) -> dict[str, str]:
    bases = [base for base in reversed(table.__mro__) if base.__module__.startswith("game.")]
    bases = [Entry, FighterEntry, *bases] if issubclass(table, Changes) else bases
    return {name: note for base in bases for name, note in _FIELD.findall(inspect.getsource(base))}


def _given(**keywords: object) -> Json:
    return {name: value for name, value in keywords.items() if value is not None}


def _values(kind: types.Type, tables: Json) -> Json:
    """What a field takes. The tables that it holds are added to `tables`."""
    match kind:
        case types.UnionType(types=options):  # TOML has no null
            each = [_values(option, tables) for option in options if not isinstance(option, types.NoneType)]
            return {"anyOf": each} if len(each) > 1 else each[0]
        case types.Metadata(extra={"table": table, **extra}):
            also = cast(list[str], extra.get("also", []))
            named = {"type": "string", "title": f"An id in [{table}]"}
            return {"anyOf": [{"enum": also}, named]} if also else named
        case types.Metadata(type=plain):  # a name that others can be registered beside
            return {"anyOf": [_values(plain, tables), {"type": "string"}]}
        case types.IntType(ge=low, le=high):
            return _given(type="integer", minimum=low, maximum=high)
        case types.FloatType(ge=low, le=high):
            return _given(type="number", minimum=low, maximum=high)
        case types.StrType(max_length=longest):
            return _given(type="string", maxLength=longest)
        case types.BoolType():
            return {"type": "boolean"}
        case types.EnumType(cls=enum):
            return {"enum": [member.value for member in enum]}
        case types.LiteralType(values=values):
            return {"enum": list(values)}
        case types.VarTupleType(item_type=item, min_length=fewest, max_length=most):
            return _given(type="array", items=_values(item, tables), minItems=fewest, maxItems=most)
        case types.DictType(key_type=key, value_type=value):
            held, names = _values(value, tables), _values(key, tables).get("enum")
            if names:
                return {
                    "type": "object",
                    "properties": dict.fromkeys(names, held),
                    "additionalProperties": False,
                }
            return {"type": "object", "additionalProperties": held}
        case types.StructType(cls=table):
            if table.__name__ not in tables:
                tables[table.__name__] = _table(kind, tables)
            # Editors ignore a description that stands beside a bare `$ref`.
            return {"allOf": [{"$ref": f"#/definitions/{table.__name__}"}]}
    raise TypeError(kind)


def _table(kind: types.StructType, tables: Json) -> Json:
    notes, fields = _notes(kind.cls), {}
    for field in kind.fields:
        default = field.default if isinstance(field.default, (int, str)) and field.default != "" else None
        fields[field.name] = _given(description=notes.get(field.name), default=default) | _values(
            field.type, tables
        )
    table = _given(description=kind.cls.__doc__, type="object", additionalProperties=False)
    required = [field.name for field in kind.fields if field.required]
    if kind.cls in [record_type(name) for name in RECORD_TABLES]:
        fields |= _EXTENDING | _PATCHING
        if required:
            table["anyOf"] = [{"required": names} for names in (required, ["extends"], ["patch"])]
    elif kind.cls in [record_type(name) for name in PATCHABLE_SINGLES]:
        fields |= _PATCHING
    elif required:
        table["required"] = required
    return table | {"properties": fields}


def schema() -> Json:
    whole, tables = types.type_info(Tables), Json()
    assert isinstance(whole, types.StructType)
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A content file of Batalla"}
    return head | _table(whole, tables) | {"definitions": tables}


def _lines(value: object, indent: str = "", flat: bool = False, of_fields: bool = False) -> str:
    """A line to each field, so that the file can be read as a reference."""
    if flat or not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    inner = f"{indent}  "
    rows = (
        f'{inner}"{key}": {_lines(each, inner, of_fields, key == "properties")}'
        for key, each in value.items()
    )
    return "{\n" + ",\n".join(rows) + f"\n{indent}}}"


def text() -> str:
    return f"{_lines(schema())}\n"


if __name__ == "__main__":
    SCHEMA.write_text(text(), "utf-8", newline="\n")
