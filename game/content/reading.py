"""Reading files that people edit, however their editor saved them."""

import math
import re
import tomllib
from pathlib import Path
from typing import Any

from game import packs
from game.content.mistakes import ContentError, Mistake, Problem

MAX_FILE_BYTES = 2 * 2**20
MAX_NESTING = 32
# The lowest that reads a file wins. Between the last two, the one that is shorter as UTF-8.
_ENCODINGS = {"utf_8": 0, "utf_16": 1, "cp1252": 2, "utf_16_le": 3, "utf_16_be": 3}
# A long dotted key costs the parser quadratic time, so it is refused before parsing.
_LONG_DOTTED_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){{{MAX_NESTING}}}""")


def refuse(path: Path, problem: Problem, value: str = "", *allowed: object) -> ContentError:
    return ContentError([Mistake(str(path), (), problem, value, tuple(map(str, allowed)))])


def unreadable(path: Path, error: OSError) -> ContentError:
    of_zips = {packs.DamagedZip: Problem.DAMAGED_ZIP, packs.UnusualZip: Problem.UNUSUAL_ZIP}
    return refuse(path, of_zips.get(type(error), Problem.UNREADABLE), error.strerror or "")


def read_limited(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device would never end
            raise refuse(path, Problem.NOT_TEXT)
        with packs.open_file(path) as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(data) > limit:
        raise refuse(path, Problem.TOO_BIG, "", limit // 2**20)
    return data


def read_text(path: Path) -> str:
    return decode_text(read_limited(path, MAX_FILE_BYTES), path)


def decode_text(data: bytes, path: Path) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or Windows-1252; any line ending."""
    from charset_normalizer import from_bytes

    # No threshold: a short file dense with signs looks like noise, and is still text.
    # Nothing preemptive: a comment that names an encoding may have outlived it.
    readings = from_bytes(data, cp_isolation=[*_ENCODINGS], threshold=math.inf, preemptive_behaviour=False)
    # The library ranks by how much a reading looks like prose, which a short file does not.
    found = min(
        readings,
        key=lambda each: (
            "\0" in str(each),
            min(_ENCODINGS[name] for name in each.could_be_from_charset),
            len(str(each).encode()),
        ),
        default=None,
    )
    if found is None or "\0" in (text := str(found)):
        raise refuse(path, Problem.NOT_TEXT)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        if _LONG_DOTTED_KEY.search(text):
            raise RecursionError
        return tomllib.loads(text)
    except RecursionError as error:
        raise refuse(path, Problem.TOO_DEEP, "", MAX_NESTING) from error
    except ValueError as error:
        raise refuse(path, Problem.SYNTAX, str(error)) from error
