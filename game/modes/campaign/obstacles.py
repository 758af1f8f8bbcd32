"""Why something cannot be done between battles."""

from enum import StrEnum, auto

from game.text.translate import N_, _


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
    NO_RELIC = auto()
    LOCKED = auto()
    NO_ROOM = auto()


_REFUSALS = {
    Obstacle.NOT_NOW: N_("That cannot be done now."),
    Obstacle.UNKNOWN: N_("That is not one of the choices."),
    Obstacle.BLOCKS_THE_ROAD: N_("There is no way round this."),
    Obstacle.PARTY_SIZE: N_("A party is one to three heroes."),
    Obstacle.NOT_EARNED: N_("That role has not been earned yet."),
    Obstacle.NOT_OWNED: N_("That is not in the bag."),
    Obstacle.WRONG_SPECIES: N_("This hero cannot wear that."),
    Obstacle.NO_GOLD: N_("Not enough gold."),
    Obstacle.SOLD_OUT: N_("Sold out."),
    Obstacle.KEEPSAKE: N_("Heroes will not sell what they set out with."),
    Obstacle.NO_USE: N_("That would do no good here."),
    Obstacle.NO_BOOK: N_("Only a wizard who carries a book can study."),
    Obstacle.ALREADY_KNOWN: N_("That spell is already in the book."),
    Obstacle.ALREADY_STUDIED: N_("One spell a night is all that anyone can learn."),
    Obstacle.ALREADY_TRAINED: N_("That is the talent already in use."),
    Obstacle.NO_TRAINER: N_("Talents are retrained at a camp or a merchant."),
    Obstacle.NO_RELIC: N_("The party has no relic to give."),
    Obstacle.LOCKED: N_("That has yet to be unlocked."),
    Obstacle.NO_ROOM: N_("Three expeditions are under way. Finish or abandon one first."),
}


class Denied(Exception):
    """A command that cannot be carried out. Nothing was spent."""

    def __init__(self, reason: Obstacle) -> None:
        super().__init__(reason)
        self.reason = reason


def require(holds: object, reason: Obstacle) -> None:
    if not holds:
        raise Denied(reason)


def obstacle_text(reason: Obstacle) -> str:
    return _(_REFUSALS[reason])
