"""How well enemies play. It never changes their numbers."""

from enum import StrEnum, auto


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
