"""Reading gettext `.po` files. A line that cannot work is left out, and so is shown in English."""

import contextlib
import functools
import gettext
import re
from collections.abc import Callable, Iterable
from locale import locale_alias
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from game.content.languages import OWN_NAME, Key, base_of, plain_code
from game.content.mistakes import ContentError, Mistake, Problem
from game.content.reading import read_text, refuse
from game.content.words import printable

if TYPE_CHECKING:  # English needs no parser at start-up
    import polib

ENGLISH_PLURALS = "nplurals=2; plural=(n != 1);"
_PLACEHOLDER = re.compile(r"\{\w+\}|[{}]")
# As argparse's own words have them. It fails on any change to them.
_PERCENT_STYLE, _PERCENTS = re.compile(r"%[s(]"), re.compile(r"%(?:\(\w+\))?.?")
# As a header names those that `read_text` reads. `CHARSET` is what a template says.
_CHARSETS = re.compile(r"utf-?(8|16.*)|(cp|windows)-?1252|iso-?8859-1|latin-?1|(us-)?ascii|charset")
_COUNTS_TRIED = range(200)


class Wording(NamedTuple):
    forms: tuple[str, ...]  # one, or one for each plural form
    rule: Callable[[int], int]
    line: int

    def for_count(self, count: int) -> str | None:
        try:
            index = self.rule(count) if len(self.forms) > 1 else 0
        except ZeroDivisionError:
            return None
        return self.forms[index] if 0 <= index < len(self.forms) else None


class Translation(NamedTuple):
    path: Path
    code: str  # such as `pt_br`; empty if the file does not say
    name: str  # the language's own, if the file gives it
    lines: dict[Key, Wording]
    fuzzy: frozenset[Key]
    warnings: tuple[Mistake, ...]


def read_translation(path: Path, name: str) -> Translation:
    """`name` is its place in the mod, such as `locale/es_mx/lc_messages/a.po`. Raises `ContentError`."""
    return _translation(read_text(path), path, name)


def read_all(files: Iterable[tuple[str, Path]]) -> list[Translation]:
    """Those of these files, by plain name, that are readable translations."""
    found = []
    for name, path in files:
        if name.endswith(".po"):
            with contextlib.suppress(ContentError):  # told when its mod is opened
                found.append(read_translation(path, name))
    return found


def parse_po(text: str, path: Path) -> "polib.POFile":
    """Raises `ContentError`."""
    import polib

    try:
        # The line break keeps polib from taking a one-line file for the name of another.
        return polib.pofile(f"{text}\n", encoding="utf-8")
    except (OSError, ValueError, IndexError) as error:
        raise refuse(path, Problem.SYNTAX, str(error)) from error


@functools.lru_cache(maxsize=64)  # a mod's file is read to be checked, to be listed and to be used
def _translation(text: str, path: Path, name: str) -> Translation:
    file, warnings = parse_po(text, path), list[Mistake]()
    header = {field.lower(): value for field, value in file.metadata.items()}

    def warn(problem: Problem, value: object = "", *allowed: object) -> None:
        warnings.append(Mistake(str(path), (), problem, str(value), tuple(map(str, allowed))))

    if not (code := _code_of(name, header.get("language", ""))):
        warn(Problem.NO_LANGUAGE)
    charset = header.get("content-type", "").lower().partition("charset=")[2].strip(" ;")
    if charset and not _CHARSETS.fullmatch(charset):
        warn(Problem.ODD_CHARSET, charset)
    if not (plurals := _plurals(header.get("plural-forms", ENGLISH_PLURALS))):
        warn(Problem.BAD_PLURAL_RULE, header["plural-forms"][:120])
    rule, needed = plurals or (gettext.c2py("n != 1"), 2)
    lines: dict[Key, Wording] = {}
    for entry in file.translated_entries():
        line, numbered = entry.linenum or 1, sorted(entry.msgstr_plural.items())
        forms = tuple(map(printable, [form for _number, form in numbered] or [entry.msgstr]))
        unknown, lost = _placeholder_faults(entry, forms)
        if unknown:
            warn(Problem.UNKNOWN_PLACEHOLDER, line, unknown)
        elif numbered and [number for number, _form in numbered][:needed] != list(range(needed)):
            warn(Problem.PLURAL_FORMS, line, len(forms), needed)
        elif all(map(str.strip, forms)):
            lines[entry.msgctxt, entry.msgid] = Wording(forms, rule, line)
            if lost:
                warn(Problem.LOST_PLACEHOLDER, line, lost)
            if len(forms) > needed:
                warn(Problem.PLURAL_FORMS, line, len(forms), needed)
    own_name = lines[OWN_NAME].forms[0] if OWN_NAME in lines else header.get("language-team", "")
    own_name = printable(own_name).partition("<")[0].strip()[:60]
    fuzzy = frozenset((entry.msgctxt, entry.msgid) for entry in file.fuzzy_entries())
    return Translation(
        path, code, "" if own_name in ("LANGUAGE", "none") else own_name, lines, fuzzy, tuple(warnings)
    )


def _code_of(name: str, stated: str) -> str:
    """Its folder in `locale/` decides, as it always has; then its header, its name and its other folders."""
    file = PurePosixPath(name)
    folders = file.parts[:-1]
    # In `fr/ui.po` both look like codes, but Python knows only one.
    names = sorted((file.stem, *folders), key=lambda each: base_of(plain_code(each)) not in locale_alias)
    clues = (*(folders[1:2] if folders[:1] == ("locale",) else ()), stated, *names)
    return next(filter(None, map(plain_code, clues)), "")


def _plurals(header: str) -> tuple[Callable[[int], int], int] | None:
    """The rule, and how many forms it chooses among."""
    try:
        rule = gettext.c2py(re.split(r"\bplural\s*=", header)[1].partition(";")[0])
        chosen = set(map(rule, _COUNTS_TRIED))
    except (IndexError, ValueError, SyntaxError, ZeroDivisionError):
        return None
    stated = re.search(r"nplurals\s*=\s*(\d)\b", header)
    needed = int(stated[1]) if stated else len(chosen)
    return (rule, needed) if chosen <= set(range(needed)) else None


def _placeholder_faults(entry: "polib.POEntry", forms: tuple[str, ...]) -> tuple[str, str]:
    """One that the game could not fill in, and one that has gone."""
    english = entry.msgid + entry.msgid_plural
    if _PERCENT_STYLE.search(english) and sorted(_PERCENTS.findall(english)) != sorted(
        found := _PERCENTS.findall(forms[0])
    ):
        return " ".join(found) or "%", ""
    known = set(_PLACEHOLDER.findall(english))
    used = [set(_PLACEHOLDER.findall(form)) for form in forms]
    count = {"{n}"} if entry.msgid_plural else set()  # a form may spell its number out, or add it
    return min(set().union(*used) - known - count, default=""), min(
        known - set.intersection(*used) - count, default=""
    )
