"""What can be wrong with a file. `game.text.mistakes` puts each in the player's language."""

import difflib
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
    NOBODY_STANDING = auto()
    NOTHING_TO_STOP = auto()
    NO_SOLUTION = auto()
    ONLY_WITH_LUCK = auto()
    TOO_MUCH_WORK = auto()


class Mistake(Struct, frozen=True):
    file: str
    where: Where  # such as ("fighters", "troll", "gear", 0)
    problem: Problem
    value: str = ""  # what was written
    allowed: tuple[str, ...] = ()  # the choices, the types or the limits
    nearest: tuple[str, ...] = ()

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
    by_lower = {name.lower(): name for name in known}
    return tuple(
        by_lower[name] for name in difflib.get_close_matches(word.lower()[:60], by_lower, most, 0.55)
    )
