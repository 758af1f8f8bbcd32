"""Reading gettext `.po` files."""

from pathlib import Path

import polib

from game.content.mistakes import Problem
from game.content.reading import read_text, refuse
from game.content.words import printable


def read_translations(path: Path) -> dict[tuple[str | None, str], tuple[str, ...]]:
    """Map (context, English) to the translated forms. Raises `ContentError`."""
    try:
        # The line break keeps polib from taking a one-line file for the name of another.
        entries = polib.pofile(f"{read_text(path)}\n", encoding="utf-8").translated_entries()
    except (OSError, ValueError, IndexError) as error:
        raise refuse(path, Problem.SYNTAX, str(error)) from error
    return {
        (entry.msgctxt, entry.msgid): tuple(map(printable, entry.msgstr_plural.values() or [entry.msgstr]))
        for entry in entries
    }
