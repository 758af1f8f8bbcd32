"""What can be wrong with a file. `game.text.mistakes` puts each in the player's language."""

import difflib
import heapq
from collections.abc import Iterable
from enum import Enum, auto

from msgspec import Struct

Where = tuple[str | int, ...]


class Problem(Enum):
    UNREADABLE = auto()
    DAMAGED_ZIP = auto()
    UNUSUAL_ZIP = auto()
    NOT_TEXT = auto()
    TOO_BIG = auto()
    TOO_DEEP = auto()
    TOO_MANY = auto()
    TOO_FEW = auto()
    TOO_LONG = auto()
    SYNTAX = auto()
    NEWER = auto()
    UNKNOWN_FIELD = auto()
    MISSING_FIELD = auto()
    REPEATED = auto()
    WRONG_TYPE = auto()
    QUOTED = auto()
    OUT_OF_RANGE = auto()
    NOT_ALLOWED = auto()
    BAD_NAME = auto()
    UNKNOWN_ID = auto()
    SAME_SLOT = auto()
    HARMLESS_WEAPON = auto()
    NOT_A_BOOK = auto()
    UNKNOWN_MOVE = auto()
    BAD_STEP = auto()
    NEEDED = auto()
    EMPTY_MOD = auto()
    OUTSIDE = auto()
    BAD_MEDIA = auto()
    PICTURE_TOO_BIG = auto()
    NEEDS_ONE_OF = auto()
    ONE_EFFECT = auto()
    NO_EFFECT_HERE = auto()
    NOBODY_ELSE = auto()
    ONLY_ON_EVENTS = auto()
    ONLY_ON_A_STATUS = auto()
    NEEDS_CHARGES = auto()
    NO_STACKS = auto()
    BAD_ODDS = auto()
    NO_FREE_CHOICE = auto()
    NO_BAND = auto()
    CIRCLE = auto()
    CURLY_QUOTES = auto()
    ODD_SPACE = auto()
    FENCE = auto()
    BARE_WORD = auto()
    BARE_LETTER = auto()
    NEEDS_MOD = auto()
    NEEDS_NEWER_MOD = auto()
    INSTALLED_TWICE = auto()
    # Only ever warnings.
    IN_TWO_FILES = auto()
    MEANT_AS_A_PATCH = auto()
    NO_SUCH_ART = auto()
    ON_NO_ROAD = auto()
    TWO_ENDINGS = auto()
    WRONG_ENDING = auto()
    UNREAD = auto()
    ZIP_IN_A_MOD = auto()
    SILENT = auto()
    TINY_FIGURE = auto()
    NO_LANGUAGE = auto()
    ODD_CHARSET = auto()
    BAD_PLURAL_RULE = auto()
    PLURAL_FORMS = auto()
    UNKNOWN_PLACEHOLDER = auto()
    LOST_PLACEHOLDER = auto()
    NEEDS_CONTEXT = auto()
    UNUSED_LINE = auto()
    NO_FONT = auto()
    NOBODY_STANDING = auto()
    NOTHING_TO_STOP = auto()
    NO_SOLUTION = auto()
    ONLY_WITH_LUCK = auto()
    TOO_MUCH_WORK = auto()


_TYPOS = (Problem.UNKNOWN_FIELD, Problem.NOT_ALLOWED, Problem.UNKNOWN_ID, Problem.NO_SUCH_ART, Problem.UNREAD)
_MOST_COMPARED = 40


class Mistake(Struct, frozen=True):
    file: str
    where: Where  # such as ("fighters", "troll", "gear", 0)
    problem: Problem
    value: str = ""  # what was written
    allowed: tuple[str, ...] = ()  # the choices, the types or the limits

    @property
    def nearest(self) -> tuple[str, ...]:
        """What a typo may have meant. It is slow to find, and most mistakes are never shown."""
        return nearest(self.value, self.allowed) if self.problem in _TYPOS else ()

    @property
    def place(self) -> str:
        """Such as `fighters.troll.gear[1]`: people count from 1."""
        return "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in self.where)[1:]


class ContentError(Exception):
    """Every mistake that was found, not just the first."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(mistakes)
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(f"{m.file}: {m.place}: {m.problem.name.lower()} {m.value}" for m in self.mistakes)


def nearest(word: str, known: Iterable[str], most: int = 1) -> tuple[str, ...]:
    """The known names that a typo may have meant."""
    by_lower, word = {name.lower(): name for name in known}, word.lower()[:60]
    # Comparing is slow, so only those that share the most pairs of letters get that far.
    pairs = {word[n : n + 2] for n in range(len(word))}
    likeliest = heapq.nlargest(
        _MOST_COMPARED,
        by_lower,
        lambda name: 4 * sum(map(name.__contains__, pairs)) - abs(len(name) - len(word)),
    )
    return tuple(by_lower[name] for name in difflib.get_close_matches(word, likeliest, most, 0.55))
