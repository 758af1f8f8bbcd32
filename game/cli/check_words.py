"""What `batalla check` says of words: how complete a translation is, and the letters that no font has."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content import Content
from game.content.languages import base_of
from game.content.loading import Parsed
from game.content.mistakes import Mistake, Problem
from game.content.translations import Translation
from game.content.validation import MAX_MISTAKES
from game.text.template import Progress, lines_of, progress_of, unused_lines
from game.text.translate import _, name_among, ngettext

_MOST_LETTERS = 8


def review_words(
    parsed: Parsed, files: Sequence[Translation], content: Content
) -> tuple[list[str], list[Mistake]]:
    """A line for each language, and the warnings."""
    texts = {path: "".join(_texts_in(raw)) for path, raw in parsed.items()}
    for file in files:
        # What only the terminal prints may have signs in its English too.
        signs = {letter for _context, english in file.lines for letter in english}
        written = (form for wording in file.lines.values() for form in wording.forms)
        texts[file.path] = "".join(letter for form in written for letter in form if letter not in signs)
    told, warnings = [], list(_without_a_font(texts))
    lines = lines_of(content) if files else {}
    for code in sorted({file.code for file in files if file.code and base_of(file.code) != "en"}):
        its = [file for file in files if file.code == code]
        told.append(_progress_text(f"{name_among(code, its)} ({code})", progress_of(code, its, lines)))
    warnings += [each for file in files for each in unused_lines(file, lines)]
    return told, warnings[:MAX_MISTAKES]


def _progress_text(language: str, progress: Progress) -> str:
    interface, content, fuzzy = progress
    told = _(
        "{language}: {percent}% translated. Interface: {interface}. Content and story: {content}.",
        language=language,
        percent=100 * (interface.done + content.done) // (interface.total + content.total),
        interface=_("{n} of {most}", n=interface.done, most=interface.total),
        content=_("{n} of {most}", n=content.done, most=content.total),
    )
    waiting = ngettext(
        "{n} line is marked fuzzy, and stays in English.",
        "{n} lines are marked fuzzy, and stay in English.",
        fuzzy,
    )
    return f"{told} {waiting}" if fuzzy else told


def _texts_in(raw: object) -> Iterator[str]:
    if isinstance(raw, str):
        yield raw
    elif isinstance(raw, dict | list):
        for each in [*raw, *raw.values()] if isinstance(raw, dict) else raw:
            yield from _texts_in(each)


def _without_a_font(texts: dict[Path, str]) -> Iterator[Mistake]:
    if all(map(str.isascii, texts.values())):
        return
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.render import fonts  # it opens no window

    missing = fonts.missing({letter for text in texts.values() for letter in text if letter.isprintable()})
    for path, text in texts.items():
        if letters := [f"{each} (U+{ord(each):04X})" for each in dict.fromkeys(text) if each in missing]:
            shown = ", ".join(letters[:_MOST_LETTERS]) + "…" * (len(letters) > _MOST_LETTERS)
            yield Mistake(str(path), (), Problem.NO_FONT, shown)
