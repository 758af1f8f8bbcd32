"""Every line that can be translated, and how many of them a language has."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import polib
from msgspec import inspect as types

from game import __version__, resources
from game.content import Content
from game.content.languages import BUILT_IN, CONTENT, OWN_NAME, Key, base_of, plain_code
from game.content.mistakes import Mistake, Problem
from game.content.reading import read_text
from game.content.tables import Tables
from game.content.translations import ENGLISH_PLURALS, Translation, parse_po
from game.text.translate import english_of, own_translations


class Line(NamedTuple):
    place: str  # such as `battle` or `fighters.troll.name`
    plural: str = ""
    languages: frozenset[str] = frozenset()  # those that its record already has it in


class Share(NamedTuple):
    done: int
    total: int


class Progress(NamedTuple):
    interface: Share
    content: Share
    fuzzy: int


def lines_of(content: Content) -> dict[Key, Line]:
    """The packaged game has no source, so the interface's are read off its Spanish, which has them all."""
    lines = {OWN_NAME: Line("language", "", frozenset(BUILT_IN))}
    for path in sorted((resources.ASSETS / "locale" / "es").glob("*.po")):
        for entry in parse_po(read_text(path), path):
            lines[entry.msgctxt, entry.msgid] = Line(path.stem, entry.msgid_plural)
    for place, words in _words_in(content.tables, types.type_info(Tables), ()):
        if english := english_of(words):
            codes = () if isinstance(words, str) else map(plain_code, words)
            lines.setdefault((CONTENT, english), Line(place, "", frozenset(map(base_of, codes))))
    return lines


def template_of(lines: dict[Key, Line]) -> str:
    file = polib.POFile()
    file.metadata = {
        "Project-Id-Version": f"Batalla {__version__}",
        "Language": "",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": ENGLISH_PLURALS,
    }
    for (context, english), line in lines.items():
        plural = {"msgid_plural": line.plural, "msgstr_plural": {0: "", 1: ""}} if line.plural else {}
        file.append(polib.POEntry(msgctxt=context, msgid=english, comment=line.place, **plural))
    return str(file)


def progress_of(code: str, files: Sequence[Translation], lines: dict[Key, Line]) -> Progress:
    """With what the game and the records have in that language already."""
    base = base_of(code)
    done = {key for file in (*own_translations(base), *files) for key in file.lines}
    done |= {key for key, line in lines.items() if base in line.languages}
    content = {key for key in lines if key[0] == CONTENT}
    interface = lines.keys() - content
    return Progress(
        Share(len(interface & done), len(interface)),
        Share(len(content & done), len(content)),
        len({key for file in files for key in file.fuzzy if key in lines} - done),
    )


def unused_lines(file: Translation, lines: dict[Key, Line]) -> Iterator[Mistake]:
    """Their English was mistyped or has changed since, or they have the wrong context."""
    contexts = {english: context for context, english in lines}
    for (context, english), wording in file.lines.items():
        if (context, english) not in lines:
            if right := contexts.get(english):
                yield Mistake(str(file.path), (), Problem.NEEDS_CONTEXT, str(wording.line), (right,))
            else:
                yield Mistake(str(file.path), (), Problem.UNUSED_LINE, str(wording.line), (english[:60],))


def _words_in(value: Any, kind: types.Type, where: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    """Words are known by their type: a text, or a table of texts by language."""
    match kind:
        case _ if not value:
            return
        case types.Metadata(type=inner):
            yield from _words_in(value, inner, where)
        case types.UnionType(types=options):
            if {types.StrType, types.DictType} <= set(map(type, options)):
                yield ".".join(where), value
            else:
                for option in options:
                    yield from _words_in(value, option, where)
        case types.StructType(cls=cls, fields=fields) if isinstance(value, cls):
            for field in fields:
                yield from _words_in(getattr(value, field.name), field.type, (*where, field.encode_name))
        case types.DictType(value_type=inner) if isinstance(value, dict):
            for key, each in value.items():
                yield from _words_in(each, inner, (*where, str(key)))
        case types.CollectionType(item_type=inner) if isinstance(value, tuple | list):
            for each in value:
                yield from _words_in(each, inner, where)
