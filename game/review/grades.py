"""What is said of one choice."""

from collections.abc import Sequence
from enum import IntEnum

from msgspec import Struct

from game.engine import Action
from game.review.faults import Fault
from game.review.moments import Moment


class Grade(IntEnum):
    BEST = 0
    GOOD = 1
    SLIP = 2
    MISTAKE = 3
    BLUNDER = 4


WINNABLE = 0.15  # the least chance with which a battle counts as still open
POINTS = {Grade.BEST: 100, Grade.GOOD: 85, Grade.SLIP: 55, Grade.MISTAKE: 25, Grade.BLUNDER: 0}


class Price(Struct, frozen=True):
    """What a choice cost by the end of the battle. A figure that could be noise is left at 0."""

    chances: tuple[float, float]  # of the chooser's side: with the better move, and with the one played
    chance: float
    damage: float
    ms: float


class Choice(Struct, frozen=True):
    moment: Moment
    grade: Grade
    better: Action | None = None  # from `Grade.SLIP` on, as are the rest
    loss: float = 0  # in bars of HP, a few rounds on; it ranks choices, and is never shown
    faults: tuple[Fault, ...] = ()
    price: Price | None = None
    only_move: bool = False  # the best, where anything else was a mistake

    @property
    def faulted(self) -> bool:
        return self.grade >= Grade.SLIP


def accuracy(choices: Sequence[Choice]) -> float | None:
    """The mean of their grades' points."""
    return sum(POINTS[choice.grade] for choice in choices) / len(choices) if choices else None
