"""Reading files that people edit, however their editor saved them."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from game.content.mistakes import ContentError, Mistake, Problem

MAX_FILE_BYTES = 2 * 2**20
MAX_NESTING = 32
# A long dotted key costs the parser quadratic time, so it is refused before parsing.
_LONG_DOTTED_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){{{MAX_NESTING}}}""")


def refuse(path: Path, problem: Problem, value: str = "", *allowed: object) -> ContentError:
    return ContentError([Mistake(str(path), (), problem, value, tuple(map(str, allowed)))])


def read_limited(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device would never end
            raise refuse(path, Problem.NOT_TEXT)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refuse(path, Problem.UNREADABLE, error.strerror or "") from error
    if len(data) > limit:
        raise refuse(path, Problem.TOO_BIG, "", limit // 2**20)
    return data


def read_text(path: Path) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or else Windows-1252; any line ending."""
    data = read_limited(path, MAX_FILE_BYTES)
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise refuse(path, Problem.NOT_TEXT)


def _encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return "utf-8", "cp1252"


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        if _LONG_DOTTED_KEY.search(text):
            raise RecursionError
        return tomllib.loads(text)
    except RecursionError as error:
        raise refuse(path, Problem.TOO_DEEP, "", MAX_NESTING) from error
    except ValueError as error:
        raise refuse(path, Problem.SYNTAX, str(error)) from error
