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
# With ASCII among them, the library settles for a plausible UTF-8 reading before it weighs the rest.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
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
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False).best()
    if found is None or "\0" in (text := str(found)):
        raise refuse(path, Problem.NOT_TEXT)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        if _LONG_DOTTED_KEY.search(text):
            raise RecursionError
        return tomllib.loads(f"{text}\n")  # so that a mistake in the last line has a number too
    except RecursionError as error:
        raise refuse(path, Problem.TOO_DEEP, "", MAX_NESTING) from error
    except ValueError as error:
        raise _syntax_error(text, str(error), path) from error


def _syntax_error(text: str, told: str, path: Path) -> ContentError:
    """With its cause, where that is one that a word processor or a first attempt leaves."""
    if spot := re.search(r"line (\d+), column (\d+)", told):
        line, column = text.split("\n")[int(spot[1]) - 1], int(spot[2]) - 1
        rest = line[column:]
        if re.match("[“”„‘’«»]", rest) or (not rest and re.search("[“”’]", line)):
            return refuse(path, Problem.CURLY_QUOTES, spot[1])
        if rest.startswith("```"):
            return refuse(path, Problem.FENCE, spot[1])
        if rest[:1].isspace() or rest.startswith("\u200b"):
            return refuse(path, Problem.ODD_SPACE, spot[1])
        if told.startswith("Invalid value") and (word := re.match(r"[^\W\d][\w-]{0,59}", rest)):
            return refuse(path, Problem.BARE_WORD, spot[1], word[0])
        if rest[:1].isalpha() and not rest[0].isascii():
            return refuse(path, Problem.BARE_LETTER, spot[1], rest[0])
    return refuse(path, Problem.SYNTAX, told)
