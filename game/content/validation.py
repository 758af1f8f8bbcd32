"""Parsed TOML to typed tables, noting every mistake on the way.

msgspec's own conversion stops at the first mistake and minds letter case, so this walks its description
of the types instead.
"""

import functools
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar, cast

from msgspec import inspect as types

from game.content.mistakes import Mistake, Problem, Where
from game.engine.rules import RULE_SETS

T = TypeVar("T")
MAX_ENTRIES = 5000
MAX_MISTAKES = 200
ID = re.compile(r"[\w-]{1,60}")
_BAD: Any = object()

_SHAPES: dict[type, tuple[str, tuple[type, ...]]] = {
    types.IntType: ("integer", (int,)),
    types.FloatType: ("number", (int, float)),
    types.BoolType: ("boolean", (bool,)),
    types.StrType: ("text", (str,)),
    types.EnumType: ("text", (str,)),
    types.LiteralType: ("text", (str,)),
    types.VarTupleType: ("list", (list,)),
    types.DictType: ("table", (dict,)),
    types.StructType: ("table", (dict,)),
}

_describe: Callable[[type], types.Type] = functools.cache(types.type_info)


@functools.cache
def _spellings(names: tuple[str, ...]) -> dict[str, str]:
    return {name.lower(): name for name in names}


class Names:
    """Ids as they were defined, found in any letter case."""

    def __init__(self, names: Iterable[str]) -> None:
        self.exact = {name: name for name in names}
        self.all = tuple(self.exact)
        self._by_lower = {name.lower(): name for name in self.exact}

    def __iter__(self) -> Iterator[str]:
        return iter(self.all)

    def find(self, word: str) -> str | None:
        return self.exact.get(word) or self._by_lower.get(word.lower())


class Validator:
    def __init__(self, file: str, ids: Mapping[str, Names] | None = None) -> None:
        self.file = file
        self.ids = ids or {}  # what a reference may name, by table
        self.mistakes: list[Mistake] = []

    def read(self, value: object, kind: type[T]) -> T | None:
        """As much as is right: a wrong field keeps its default, and a record that cannot stand goes."""
        result = self._read(value, _describe(kind), ())
        return None if result is _BAD else result

    def note(
        self, where: Where, problem: Problem, value: object = "", allowed: Iterable[object] = ()
    ) -> None:
        if len(self.mistakes) < MAX_MISTAKES:
            choices = allowed.all if isinstance(allowed, Names) else tuple(map(str, allowed))
            self.mistakes.append(Mistake(self.file, where, problem, _show(value), choices))

    def _bad(self, where: Where, problem: Problem, value: object = "", allowed: Iterable[object] = ()) -> Any:
        self.note(where, problem, value, allowed)
        return _BAD

    def _read(self, value: Any, kind: types.Type, where: Where) -> Any:
        options = [each for each in _options(kind) if not isinstance(each, types.NoneType)]
        fitting = next((each for each in options if type(value) in _shape(each)[1]), None)
        match fitting:
            case None:
                problem = Problem.QUOTED if _looks_bare(value) else Problem.WRONG_TYPE
                return self._bad(where, problem, value, [_shape(each)[0] for each in options])
            case types.Metadata(extra={"table": str(table), **extra}):
                return self._reference(value, table, cast(list[str], extra.get("also", [])), where)
            case types.Metadata(extra={"registry": "rules"}):
                return self._keyword(value, tuple(sorted(RULE_SETS)), where)
            case types.IntType(ge=low, le=high) | types.FloatType(ge=low, le=high):
                if (low is not None and value < low) or (high is not None and value > high) or value != value:
                    return self._bad(where, Problem.OUT_OF_RANGE, value, (low or 0, high or math.inf))
            case types.StrType(max_length=longest, pattern=pattern):
                if longest is not None and len(value) > longest:
                    return self._bad(where, Problem.TOO_LONG, value, [longest])
                if pattern and not re.fullmatch(pattern, value):
                    return self._bad(where, Problem.BAD_NAME, value)
            case types.EnumType(cls=enum):
                word = self._keyword(value, tuple(member.value for member in enum), where)
                return word if word is _BAD else enum(word)
            case types.LiteralType(values=values):
                return self._keyword(value, tuple(map(str, values)), where)
            case types.VarTupleType():
                return self._list(value, fitting, where)
            case types.DictType():
                return self._dict(value, fitting, where)
            case types.StructType():
                return self._table(value, fitting, where)
        return value

    def _keyword(self, word: str, choices: tuple[str, ...], where: Where) -> Any:
        return _spellings(choices).get(word.strip().lower()) or self._bad(
            where, Problem.NOT_ALLOWED, word, choices
        )

    def _reference(self, word: str, table: str, also: Iterable[str], where: Where) -> Any:
        names = self.ids[table]
        if word.lower() in also:
            return word.lower()
        if len(self.mistakes) >= MAX_MISTAKES:  # listing the choices would be wasted
            return names.find(word.strip()) or _BAD
        return names.find(word.strip()) or self._bad(
            where, Problem.UNKNOWN_ID, word, (*also, *names) if also else names
        )

    def _list(self, values: list[Any], kind: types.VarTupleType, where: Where) -> Any:
        if len(values) > (most := kind.max_length or MAX_ENTRIES):
            self.note(where, Problem.TOO_MANY, len(values), [most])
            if len(values) > MAX_ENTRIES:
                return _BAD
        if len(values) < (kind.min_length or 0):
            return self._bad(where, Problem.TOO_FEW, len(values), [kind.min_length])
        read = [self._read(value, kind.item_type, (*where, n)) for n, value in enumerate(values)]
        return tuple(value for value in read[:most] if value is not _BAD)

    def _dict(self, values: dict[str, Any], kind: types.DictType, where: Where) -> Any:
        if len(values) > MAX_ENTRIES:
            return self._bad(where, Problem.TOO_MANY, len(values), [MAX_ENTRIES])
        result = {}
        for written, value in values.items():
            here = (*where, written[:60])
            key = self._read(written, kind.key_type, here)
            if isinstance(kind.key_type, types.StrType) and not ID.fullmatch(written):
                key = self._bad(here, Problem.BAD_NAME, written)
            if key in result:
                self.note(here, Problem.REPEATED, written)
            if (read := self._read(value, kind.value_type, here)) is not _BAD and key is not _BAD:
                result[key] = read
        return result

    def _table(self, values: dict[str, Any], kind: types.StructType, where: Where) -> Any:
        fields = {field.name: field for field in kind.fields}
        read: dict[str, Any] = {}
        for written, value in values.items():
            name = written.lower()
            if name not in fields:
                self.note((*where, written[:60]), Problem.UNKNOWN_FIELD, written, fields)
            elif name in read:
                self.note((*where, written), Problem.REPEATED, written)
            else:
                read[name] = self._read(value, fields[name].type, (*where, name))
        required = [name for name, field in fields.items() if field.required]
        for name in required:
            # A misspelt field has been reported once already.
            if name not in read and not any(
                m.where[:-1] == where and name in m.nearest for m in self.mistakes
            ):
                self.note((*where, name), Problem.MISSING_FIELD, name)
        if any(read.get(name, _BAD) is _BAD for name in required):
            return _BAD
        return kind.cls(**{name: value for name, value in read.items() if value is not _BAD})


def _options(kind: types.Type) -> tuple[types.Type, ...]:
    return kind.types if isinstance(kind, types.UnionType) else (kind,)


def _shape(kind: types.Type) -> tuple[str, tuple[type, ...]]:
    return _SHAPES[type(kind.type if isinstance(kind, types.Metadata) else kind)]


def _looks_bare(value: object) -> bool:
    """Whether it is text that would be a number or a boolean without its quotes."""
    return isinstance(value, str) and bool(re.fullmatch(r"[-+]?\d+(\.\d+)?|true|false", value))


def _show(value: object) -> str:
    if isinstance(value, (list, dict)):
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, int) and abs(value) > 10**30:  # Python refuses to print the longest
        return "…"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if len(text) <= 60 else f"{text[:59]}…"
