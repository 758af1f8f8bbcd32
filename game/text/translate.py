"""Translation of the interface (gettext `.po` files) and of content (words kept in its records)."""

import functools
import gettext
import locale
import os
import re
import sys
from collections.abc import Iterable, Mapping

from game import resources
from game.content.languages import BUILT_IN, CONTENT, Key, base_of, closest, offered_as, plain_code
from game.content.translations import Translation, Wording, read_all
from game.content.words import printable

LANGUAGES = BUILT_IN  # `languages()` has the mods' too

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ENGLISH = gettext.NullTranslations()
_language = "en"
_catalogue: dict[Key, Wording] = {}


def language() -> str:
    return _language


def languages() -> dict[str, str]:
    """By code, each under its own name: the game's, then those of the mods in effect."""
    offered = _of_mods(resources.edition())
    return LANGUAGES | {code: name_among(code, offered[code]) for code in sorted(offered)}


def set_language(code: str) -> None:
    """Read the language's `.po` files as they are, so a translator or a modder compiles nothing."""
    global _language
    _language, base, offered = code, base_of(code), _of_mods(resources.edition())
    _catalogue.clear()
    for file in (*own_translations(base), *offered.get(base, ()), *offered.get(code, ())):
        _catalogue.update(file.lines)


def choose_language(wanted: str) -> str | None:
    """The code to use for a setting or for `--lang`; None if no such language is installed."""
    return system_language() if wanted == "system" else closest(wanted, languages())


def not_installed(wanted: str) -> str:
    return _(
        "The language '{code}' is not installed, or its mod is off. Installed: {codes}.",
        code=printable(wanted[:40]),
        codes=", ".join(languages()),
    )


def name_among(code: str, files: Iterable[Translation]) -> str:
    return LANGUAGES.get(code) or next((file.name for file in files if file.name), code)


def own_translations(code: str) -> list[Translation]:
    paths = sorted((resources.ASSETS / "locale" / code).glob("*.po"))
    return read_all((f"locale/{code}/{path.name}", path) for path in paths)


@functools.lru_cache(maxsize=1)
def _of_mods(_edition: int) -> dict[str, list[Translation]]:
    """By the code that each is offered under, from the weakest to the strongest."""
    files = [file for file in read_all(resources.mod_files()) if file.code]
    offered: dict[str, list[Translation]] = {}
    for file in files:
        offered.setdefault(offered_as(file.code, [each.code for each in files]), []).append(file)
    return offered


def system_language() -> str:
    """The language of the desktop, where the game has it."""
    return next(filter(None, (closest(name, languages()) for name in desktop_languages())), "en")


def desktop_languages() -> list[str]:
    names = [os.environ.get(variable, "") for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        import ctypes

        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    elif sys.platform == "darwin":
        names.append(_macos_locale())
    else:
        names.append(locale.setlocale(locale.LC_CTYPE))
    # As in gettext, the first that is set decides, and it may list several: `ca_ES:es_ES:en`.
    return next(filter(None, names), "").split(":")


@functools.cache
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
    return fill(_translated(None, english) or english, values)


def pgettext(context: str, english: str, /, **values: object) -> str:
    """Translate a word that has several meanings, such as Attack the command and Attack the stat."""
    return fill(_translated(context, english) or english, values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate by number, which the text may use as `{n}`. A file's header has its plural rule."""
    wording = _catalogue.get((None, one))
    form = wording.for_count(count) if wording else None
    return fill(form or _ENGLISH.ngettext(one, many, count), {"n": count, **values})


def N_(english: str) -> str:
    """Mark a text in a table for extraction; pass it to `_` where it is shown."""
    return english


def say(words: str | Mapping[str, str]) -> str:
    """Content's words, written as `"Troll"` or `{ en = "Troll", es = "Trol" }`, in the current language."""
    english = english_of(words)
    plain = english.removesuffix("+")  # an improved skill is named after the plain one
    for known in (english, plain):
        if told := _translated(CONTENT, known):
            return told + english[len(known) :]
    return printable(_as_written(words) or english)


def english_of(words: str | Mapping[str, str]) -> str:
    return words if isinstance(words, str) else words.get("en") or next(iter(words.values()), "")


def _as_written(words: str | Mapping[str, str]) -> str | None:
    """The record's own words in the current language, under `pt`, `pt_BR` or `pt-BR`."""
    if isinstance(words, str):
        return None
    if _language in words:
        return words[_language]
    by_code = {plain_code(code): text for code, text in words.items()}
    return by_code.get(closest(_language, by_code) or "?")


def _translated(context: str | None, english: str) -> str | None:
    wording = _catalogue.get((context, english))
    return wording.forms[0] if wording else None
