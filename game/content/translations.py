"""Reading gettext `.po` files."""

from pathlib import Path

import polib


def read_translations(path: Path) -> dict[tuple[str | None, str], tuple[str, ...]]:
    """Map (context, English) to the translated forms."""
    return {
        (entry.msgctxt, entry.msgid): tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        for entry in polib.pofile(str(path), encoding="utf-8").translated_entries()
    }
