"""Why something cannot be done between battles."""

from enum import StrEnum, auto


class Obstacle(StrEnum):
    NOT_NOW = auto()
    UNKNOWN = auto()
    BLOCKS_THE_ROAD = auto()
    PARTY_SIZE = auto()
    NOT_EARNED = auto()
    NOT_OWNED = auto()
    WRONG_SPECIES = auto()
    NO_GOLD = auto()
    SOLD_OUT = auto()
    KEEPSAKE = auto()
    NO_USE = auto()
    NO_BOOK = auto()
    ALREADY_KNOWN = auto()
    ALREADY_STUDIED = auto()
    ALREADY_TRAINED = auto()
    NO_TRAINER = auto()


class Denied(Exception):
    """A command that cannot be carried out. Nothing was spent."""

    def __init__(self, reason: Obstacle) -> None:
        super().__init__(reason)
        self.reason = reason


def require(holds: object, reason: Obstacle) -> None:
    if not holds:
        raise Denied(reason)
