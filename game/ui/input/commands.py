"""What a player can ask for, whatever the device."""

from enum import StrEnum, auto
from typing import NamedTuple


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    NEXT = auto()
    PREVIOUS = auto()
    INSPECT = auto()
    HINT = auto()
    LOG = auto()
    PARTY = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    MUTE = auto()
    FULLSCREEN = auto()


DIRECTIONS = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)
REPEATING = (*DIRECTIONS, Command.PAGE_UP, Command.PAGE_DOWN)
# A key cap in the hint bar, and what it does here. Several commands, such as DIRECTIONS, share one label.
Hint = tuple[Command | tuple[Command, ...], str]


class Move(NamedTuple):
    """The pointer moved, perhaps dragging."""

    at: tuple[float, float]
    dragging: bool


class Click(NamedTuple):
    at: tuple[float, float]


class Wheel(NamedTuple):
    steps: int  # downwards


Gesture = Command | Move | Click | Wheel
