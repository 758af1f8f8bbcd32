"""How a kind of stored file is read, whichever version of the game wrote it."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.storage.files import Fault, StorageError

T = TypeVar("T")
Raw = dict[str, Any]
Migration = Callable[[Raw], object]


def only_adds(raw: Raw) -> None:
    """The step to a format whose new fields all have defaults."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """A kind of file: its record, the number that this version writes, and the way up from older ones.

    `migrations[n]` edits the raw data of format n, in place, into that of n + 1. `parts` are the fields that
    hold a record with a format number of its own; each is brought up to date after the file around it.
    """

    kind: type[T]
    number: int
    migrations: Mapping[int, Migration] = field(default_factory=dict)
    parts: Mapping[str, "Format[Any]"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if set(self.migrations) != set(range(1, self.number)):
            raise ValueError(f"{self.kind.__name__} needs one migration for each format below {self.number}")

    def decode(self, data: bytes, path: Path) -> T:
        """From JSON, however an editor saved it. Raises `StorageError`."""
        try:
            # JSON's first bytes tell its encoding, so a player's save is never left to a guess.
            raw = msgspec.json.decode(data.decode(json.detect_encoding(data)), type=Raw)
            return msgspec.convert(self.migrate(raw, path), self.kind)
        except (ValueError, RecursionError) as error:
            raise StorageError(Fault.DAMAGED, path, str(error)) from error

    def migrate(self, raw: Raw, path: Path) -> Raw:
        """Bring raw data up to this version's format. Raises `StorageError`."""
        written = raw.get("format")
        if type(written) is not int:
            raise StorageError(Fault.DAMAGED, path, "format")
        if written > self.number:
            raise StorageError(Fault.NEWER, path)
        try:
            for number in range(max(1, written), self.number):
                self.migrations[number](raw)
        except (LookupError, TypeError, ValueError, AttributeError) as error:  # nothing has checked its shape
            raise StorageError(Fault.DAMAGED, path, repr(error)) from error
        raw["format"] = self.number
        for name, part in self.parts.items():
            if isinstance(raw.get(name), dict):
                part.migrate(raw[name], path)
        return raw
