"""What a player can ask for, whatever the device."""

from enum import StrEnum, auto
from typing import NamedTuple


class Control(StrEnum):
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
    AGAIN = auto()
    LOG = auto()
    TRAITS = auto()
    PARTY = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    MUTE = auto()
    FULLSCREEN = auto()


DIRECTIONS = (Control.UP, Control.DOWN, Control.LEFT, Control.RIGHT)
REPEATING = (*DIRECTIONS, Control.PAGE_UP, Control.PAGE_DOWN)
# A key cap in the legend bar, and what it does here. Several controls, such as DIRECTIONS, share one label.
Legend = tuple[Control | tuple[Control, ...], str]


class Motion(NamedTuple):
    """The pointer moved, perhaps dragging."""

    at: tuple[float, float]
    dragging: bool


class Click(NamedTuple):
    at: tuple[float, float]


class Wheel(NamedTuple):
    steps: int  # downwards


class Number(NamedTuple):
    """A number key, from 1 to 9."""

    value: int


class Edit(StrEnum):
    """What a key does to a text that is being typed, other than add to it."""

    ERASE = auto()
    CLEAR = auto()
    PASTE = auto()


Gesture = Control | Number | Motion | Click | Wheel
