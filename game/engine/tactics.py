"""How a monster likes to fight. The engine only carries these records; `game.ai` follows them."""

from enum import StrEnum, auto

from msgspec import Struct


class When(StrEnum):
    ALWAYS = auto()
    HURT = auto()  # its own HP is under `below` percent
    ALLY_HURT = auto()  # that of anyone on its side is
    FOE_HURT = auto()
    ALONE = auto()
    ACCOMPANIED = auto()


class Pick(StrEnum):
    RANDOM = auto()
    WEAKEST = auto()  # least HP
    MOST_HURT = auto()  # smallest share of its HP
    STRONGEST = auto()  # highest attack
    SOFTEST = auto()  # lowest defence
    MOST_MP = auto()
    SELF = auto()


class Tactic(Struct, frozen=True, omit_defaults=True):
    do: str  # "attack", "defend" or a move
    weight: int = 1
    when: When = When.ALWAYS
    below: int = 50
    first: int = 1  # the first round in which it applies
    every: int = 1  # and then once in so many rounds
    target: Pick = Pick.RANDOM
