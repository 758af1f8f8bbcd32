"""Records that start from another: `extends = "ID"` copies one, and `patch = true` changes one in place.

They are written out in full before validation, so nothing after it knows of them.
"""

from collections.abc import Collection, Mapping
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from game.content.mistakes import Problem, Where
from game.content.tables import RECORD_TABLES, Tables, record_type
from game.content.validation import Names, Validator

Raw = dict[str, Any]

KEYWORDS = ("extends", "patch", "add", "remove")
PATCHABLE_SINGLES = ("tuning", "expedition")
MAX_ANCESTORS = 32
MAX_INHERITED = 200_000  # values in one table: a few lines could otherwise ask for millions
_ART_IS_NOT_THE_ID = ("stops", "species")


class _Written(NamedTuple):
    """One place where a record is written."""

    holder: Raw  # the parsed table in which it stands
    key: str
    fields: Raw
    check: Validator  # of its file
    where: Where

    def get(self, keyword: str) -> Any:
        return self.fields.get(_spelt(self.fields, keyword))

    @property
    def inherits(self) -> bool:
        return any(name.lower() in KEYWORDS for name in self.fields)

    @property
    def patches(self) -> bool:
        return self.get("patch") is True or str(self.get("extends")).lower() == self.key.lower()


def write_out(
    base: Tables, parsed: Mapping[Path, Raw], checks: Mapping[Path, Validator], pictured: Collection[str] = ()
) -> dict[Path, Raw]:
    """The files with every such record in full. A copy whose id is not `pictured` keeps its parent's art."""
    files = {
        path: {name: dict(table) if isinstance(table, dict) else table for name, table in raw.items()}
        for path, raw in parsed.items()
    }
    written: dict[str, list[_Written]] = {}
    for path, raw in files.items():
        for name, table in raw.items():
            if (kind := name.lower()) in PATCHABLE_SINGLES and isinstance(table, dict):
                written.setdefault(kind, []).append(_Written(raw, name, table, checks[path], (kind,)))
            elif kind in RECORD_TABLES and isinstance(table, dict):
                written.setdefault(kind, []).extend(
                    _Written(table, key, fields, checks[path], (kind, key[:60]))
                    for key, fields in table.items()
                    if isinstance(fields, dict)
                )
    own_art = {key.lower() for key in (*pictured, *(each.key for each in written.get("pictures", ())))}
    for kind, records in written.items():
        if any(each.inherits for each in records):
            _Family(kind, base, records, own_art).write_out()
    return files


class _Family:
    """The records of one table."""

    def __init__(self, kind: str, base: Tables, written: list[_Written], own_art: set[str]) -> None:
        self._kind, self._own_art, self._fields = kind, own_art, record_type(kind).__struct_fields__
        self._earlier: dict[str, Struct] = (
            getattr(base, kind)
            if kind in RECORD_TABLES
            else {kind: getattr(base, kind) or record_type(kind)()}
        )
        self._names = Names([*self._earlier, *(each.key for each in written if not each.patches)])
        self._written: dict[str, list[_Written]] = {}
        for each in sorted(written, key=lambda each: each.patches):  # patches last, in whichever file
            self._written.setdefault(self._names.find(each.key) or each.key, []).append(each)
        self._whole: dict[str, Raw | None] = {}
        self._inherited = 0

    def write_out(self) -> None:
        for key, places in self._written.items():
            if any(each.inherits for each in places):
                whole = self._resolve(key, ())
                for each in places:  # it keeps its place, since ranks and puzzles go by the order written
                    if whole is None or each is not places[-1] or each.key != key:
                        del each.holder[each.key]
                if whole is not None:
                    places[-1].holder[key] = whole

    def _resolve(self, key: str, heirs: tuple[str, ...]) -> Raw | None:
        """None once a mistake has been noted, in it or in an ancestor."""
        if key not in self._whole:
            whole = _as_written(self._earlier[key]) if key in self._earlier else None
            for each in self._written.get(key, ()):
                if (whole := self._lay(each, whole, (*heirs, key))) is None:
                    break
            self._whole[key] = whole
        return self._whole[key]

    def _lay(self, record: _Written, before: Raw | None, line: tuple[str, ...]) -> Raw | None:
        own = {name: value for name, value in record.fields.items() if name.lower() not in KEYWORDS}
        if not _keywords_hold(record):
            return None
        if not (record.patches or record.get("extends") is not None):
            return own
        if record.patches and before is None:
            record.check.note(record.where, Problem.UNKNOWN_ID, record.key, self._names)
        parent = before if record.patches else self._parent(record, own, line)
        if parent is None or self._inherited > MAX_INHERITED:
            return None
        self._inherited += _size(parent)
        if self._inherited > MAX_INHERITED:
            record.check.note(record.where, Problem.TOO_MANY, f"{MAX_INHERITED}+", [MAX_INHERITED])
            return None
        return _merged(self._with_lists_edited(record, parent), own)

    def _parent(self, record: _Written, own: Raw, line: tuple[str, ...]) -> Raw | None:
        word, where = record.get("extends"), (*record.where, "extends")
        if (key := self._names.find(word.strip())) is None:
            record.check.note(where, Problem.UNKNOWN_ID, word, self._names)
        elif key in line:
            record.check.note(where, Problem.CIRCLE, word)
        elif len(line) > MAX_ANCESTORS:
            record.check.note(where, Problem.TOO_DEEP, "", [MAX_ANCESTORS])
        elif (parent := self._resolve(key, line)) is not None:
            # A new name in one language must not keep the parent's in the others.
            parent = {name: value for name, value in parent.items() if not _rewords(own, name)}
            if "art" in self._fields and self._kind not in _ART_IS_NOT_THE_ID:
                art = parent.pop(_spelt(parent, "art"), "") or key
                parent["art"] = "" if line[-1].lower() in self._own_art else art
            return parent
        return None

    def _with_lists_edited(self, record: _Written, parent: Raw) -> Raw:
        edited = dict(parent)
        for verb in ("remove", "add"):
            for name, values in (record.get(verb) or {}).items():
                field, where = _spelt(edited, name), (*record.where, verb, name[:60])
                held = edited.get(field, [])
                if name.lower() not in self._fields:
                    record.check.note(where, Problem.UNKNOWN_FIELD, name, self._fields)
                elif verb == "remove" and values is True:
                    edited.pop(field, None)
                elif not isinstance(values, list):
                    record.check.note(where, Problem.WRONG_TYPE, values, ["list"])
                elif not isinstance(held, list):
                    record.check.note(where, Problem.NO_EFFECT_HERE, verb)
                else:
                    edited[field] = held + values if verb == "add" else _without(held, values, record, where)
        return edited


def _keywords_hold(record: _Written) -> bool:
    found = len(record.check.mistakes)
    kinds = {
        "extends": (str, "text"),
        "patch": (bool, "boolean"),
        "add": (dict, "table"),
        "remove": (dict, "table"),
    }
    inherits = record.patches or record.get("extends") is not None
    for keyword, (kind, called) in kinds.items():
        if (value := record.get(keyword)) is None:
            continue
        if not isinstance(value, kind):
            record.check.note((*record.where, keyword), Problem.WRONG_TYPE, value, [called])
            return False
        if kind is dict and not inherits:
            record.check.note((*record.where, keyword), Problem.NEEDS_ONE_OF, "", ["extends", "patch"])
    if record.get("patch") and record.get("extends") is not None:
        record.check.note((*record.where, "extends"), Problem.NO_EFFECT_HERE, "extends")
    return len(record.check.mistakes) == found


def _without(held: list[Any], values: list[Any], record: _Written, where: Where) -> list[Any]:
    ids = Names(each for each in held if isinstance(each, str))
    gone = set()
    for value in values:
        if isinstance(value, str) and (key := ids.find(value)):
            gone.add(key)
        else:
            record.check.note(where, Problem.NOT_ALLOWED, value, ids)
    return [each for each in held if not (isinstance(each, str) and each in gone)]


def _merged(parent: Raw, own: Raw) -> Raw:
    """Tables are merged key by key; any other value takes the place of the parent's."""
    spellings = {name.lower(): name for name in parent}
    merged = dict(parent)
    for name, value in own.items():
        spelt = name if name in parent else spellings.get(name.lower(), name)
        old = merged.get(spelt)
        if isinstance(value, dict) and isinstance(old, str) and old:
            old = {"en": old}  # words, which gain a language
        merged[spelt] = _merged(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return merged


def _rewords(own: Raw, name: str) -> bool:
    return name.lower() in ("name", "about") and _spelt(own, name.lower()) in own


def _spelt(fields: Raw, name: str) -> str:
    return next((each for each in fields if each.lower() == name.lower()), name)


def _as_written(value: Any) -> Any:
    """A record that has been read, as its TOML would be parsed."""
    match value:
        case Struct():
            return {name: _as_written(each) for name, each in asdict(value).items() if each is not None}
        case dict():
            return {_as_written(key): _as_written(each) for key, each in value.items()}
        case tuple():
            return [_as_written(each) for each in value]
    return value.value if isinstance(value, Enum) else value


def _size(value: object) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_size, inner))
