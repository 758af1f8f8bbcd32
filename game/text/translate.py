"""Translation of the interface (gettext `.po` files) and of content (words kept in its records)."""

import contextlib
import locale
import os
import re
import sys
from collections.abc import Mapping

from game import resources
from game.content.mistakes import ContentError
from game.content.words import printable

LANGUAGES = {"en": "English", "es": "Español"}

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_language = "en"
# (context, English) to its forms: one, or singular and plural.
_catalogue: dict[tuple[str | None, str], tuple[str, ...]] = {}


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """Read the language's `.po` files as they are, so a translator or a modder compiles nothing."""
    global _language
    _language = code
    _catalogue.clear()
    for _name, path in resources.find_all(f"locale/{code}", ".po"):
        from game.content.translations import read_translations  # English needs no parser at start-up

        with contextlib.suppress(ContentError):  # a mod's file, broken since it was checked
            _catalogue.update(read_translations(path))


def system_language() -> str:
    """The language of the desktop, where the game has it."""
    names = [os.environ.get(variable, "") for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        import ctypes

        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    elif sys.platform == "darwin":
        names.append(_macos_locale())
    else:
        names.append(locale.setlocale(locale.LC_CTYPE))
    # As in gettext, the first that is set decides, and it may list several: `ca_ES:es_ES:en`.
    wanted = next(filter(None, names), "").lower().split(":")
    codes = (re.split(r"[-_.@]", name.strip())[0] for name in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


def _macos_locale() -> str:
    # An app started from Finder gets no LANG.
    import subprocess

    asked = subprocess.run(["/usr/bin/defaults", "read", "-g", "AppleLocale"], capture_output=True, text=True)
    return asked.stdout.strip()


def fill(template: str, values: Mapping[str, object]) -> str:
    """Put values in `{placeholders}`. Not `str.format`: a mod's template must not reach attributes."""
    if not values:
        return template
    return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), template)


def _(english: str, /, **values: object) -> str:
    """Translate: `_("{name} defends.", name=name)`."""
    return fill(_catalogue.get((None, english), (english,))[0], values)


def pgettext(context: str, english: str, /, **values: object) -> str:
    """Translate a word that has several meanings, such as Attack the command and Attack the stat."""
    return fill(_catalogue.get((context, english), (english,))[0], values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate by number, which the text may use as `{n}`. Both languages single out 1."""
    forms = _catalogue.get((None, one), (one, many))
    return fill(forms[0] if count == 1 else forms[-1], {"n": count, **values})


def N_(english: str) -> str:
    """Mark a text in a table for extraction; pass it to `_` where it is shown."""
    return english


def say(words: str | Mapping[str, str]) -> str:
    """Content's words, written as `"Troll"` or `{ en = "Troll", es = "Trol" }`, in the current language."""
    if isinstance(words, str):
        return printable(_catalogue.get(("content", words), (words,))[0])
    english = words.get("en") or next(iter(words.values()), "")
    return printable(_catalogue.get(("content", english), (words.get(_language) or english,))[0])
