"""How well enemies play. Content may also give them further traits on Easy and Hard."""

from enum import StrEnum, auto


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
