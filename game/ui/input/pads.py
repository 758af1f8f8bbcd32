"""Gamepads, which may come and go at any time."""

import contextlib

import pygame
from pygame._sdl2 import controller, sdl2

from game.ui.input.commands import Command

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.HINT,
    pygame.CONTROLLER_BUTTON_Y: Command.INSPECT,
    pygame.CONTROLLER_BUTTON_START: Command.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Command.PARTY,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Command.LOG,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Command.MUTE,
}
# What each axis means when pushed below and above its centre.
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Command.PAGE_UP),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Command.PAGE_DOWN),
}
# Two thresholds, so that a stick trembling at one of them does not fire twice.
PUSHED, RELEASED = 18000, 11000

CAPS = {
    Command.CONFIRM: "A",
    Command.BACK: "B",
    Command.HINT: "X",
    Command.INSPECT: "Y",
    Command.PAUSE: "Start",
    Command.PARTY: "Select",
    Command.PREVIOUS: "LB",
    Command.NEXT: "RB",
    Command.LOG: "L3",
    Command.MUTE: "R3",
    Command.PAGE_UP: "LT",
    Command.PAGE_DOWN: "RT",
}


class Pads:
    """SDL reports only the pads that are held open."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []

    def scan(self) -> None:
        # A pad can be unplugged again before it is opened.
        with contextlib.suppress(pygame.error, sdl2.error):
            controller.init()
            for pad in self._open:
                if not pad.attached():
                    pad.quit()
            self._open = []
            for index in filter(controller.is_controller, range(controller.get_count())):
                self._open.append(controller.Controller(index))
