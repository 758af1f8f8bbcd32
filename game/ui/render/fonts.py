"""Which font sets each letter: the game's own, or else one of the system's that has it."""

import logging
import unicodedata
import warnings
from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame.font import Font

from game.resources import ASSETS

log = logging.getLogger(__name__)
# Alegreya has the most letters of the game's typefaces, Greek and Cyrillic among them.
_FULLEST = "body"
_WITH_A_BOX = "legible"  # Alegreya draws nothing at all for a letter that it lacks
# Plain faces of Windows, macOS and Linux, by the start of their names. They are tried before the rest.
_LIKELIEST = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfang", "hiraginosans", "applesdgothicneo", "geezapro", "arialunicode"),
    *("notosanscjk", "dejavusans", "notosans", "droidsans"),
)
# Those whose letters join or change places, by the first word of a letter's name in Unicode.
_SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "GUJARATI": "Gujr"},
    **{"GURMUKHI": "Guru", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym"},
    **{"SINHALA": "Sinh", "THAI": "Thai", "LAO": "Laoo", "KHMER": "Khmr", "MYANMAR": "Mymr"},
}
_LEFTWARD = ("Arab", "Hebr")
_borrowed: dict[str, Path | None] = {}  # by letter


class Face(NamedTuple):
    file: Path
    script: str = ""


@cache
def own(name: str) -> Face:
    return Face(ASSETS / "fonts" / f"{name}.ttf")


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> Font:
    opened = Font(face.file, max(1, size))
    if face.script:
        opened.set_script(face.script)
        opened.set_direction(pygame.DIRECTION_RTL if face.script in _LEFTWARD else pygame.DIRECTION_LTR)
    return opened


def suited(name: str, text: str) -> str:
    """That typeface, or Alegreya if it has more of the text's letters: a word in two faces looks broken."""
    if text.isascii() or all(_has(name, letter) or not _has(_FULLEST, letter) for letter in set(text)):
        return name
    return "body" if name in ("body", "legible") else "bold"


def runs(name: str, text: str) -> list[tuple[Face, str]]:
    """The text in stretches, each with the face that sets it."""
    if text.isascii() or not (foreign := {letter for letter in text if not _has(name, letter)}):
        return [(own(name), text)]
    _borrow(foreign)
    found: list[tuple[Face, str]] = []
    for place, letter in enumerate(text):
        face = _face_for(letter) if letter in foreign else own(name)
        # A space between two Arabic words belongs to their stretch, or they would swap places.
        inner_space = letter == " " and text[place + 1 : place + 2] in foreign
        if found and (face == found[-1][0] or inner_space or _is_unseen(letter)):
            found[-1] = (found[-1][0], found[-1][1] + letter)
        else:
            found.append((face, letter))
    return found


def missing(letters: Collection[str]) -> set[str]:
    """Those that neither the game nor this computer has a font for."""
    foreign = {letter for letter in letters if not _has(_FULLEST, letter)}
    _borrow(foreign)
    return {letter for letter in foreign if not _borrowed[letter]}


def _face_for(letter: str) -> Face:
    if not (file := _borrowed[letter]):
        return own(_WITH_A_BOX)
    return Face(file, _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], ""))


def _is_unseen(letter: str) -> bool:
    """A joiner or a variation selector, which needs no glyph."""
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


@cache
def _has(name: str, letter: str) -> bool:
    return (
        letter.isascii() or letter.isspace() or _is_unseen(letter) or bool(_among(own(name).file, [letter]))
    )


def _borrow(letters: set[str]) -> None:
    wanted = letters - _borrowed.keys()
    _borrowed.update(dict.fromkeys(wanted))
    for file in _spare_files() if wanted else ():
        found = _among(file, sorted(wanted))
        _borrowed.update(dict.fromkeys(found, file))
        if not (wanted := wanted - found):
            break


def _among(file: Path, letters: list[str]) -> set[str]:
    """`pygame.font` cannot tell which letters a font has; this module can."""
    from pygame import freetype

    freetype.init()
    try:
        opened = freetype.Font(file, 8)
        # A font of coloured emoji has one size, many times that of a line.
        sizes = opened.get_metrics("".join(letters)) if opened.scalable else []
    except (OSError, ValueError, RuntimeError) as error:
        log.info("font %s: %s", file, error)
        return set()
    return {letter for letter, size in zip(letters, sizes, strict=False) if size}


@cache
def _spare_files() -> list[Path]:
    """Listing the system's fonts is slow, so it waits for a letter that needs one."""
    with warnings.catch_warnings(action="ignore"):  # of a system that cannot list them
        names = pygame.font.get_fonts()
    ranks = {
        name: next((rank for rank, start in enumerate(_LIKELIEST) if name.startswith(start)), len(_LIKELIEST))
        for name in names
        if "lastresort" not in name  # macOS's, which has a box for every letter
    }
    files = (pygame.font.match_font(name) for name in sorted(ranks, key=lambda name: (ranks[name], name)))
    return [own(_FULLEST).file, *map(Path, dict.fromkeys(filter(None, files)))]
