"""Gamepads, which may come and go at any time."""

import contextlib

import pygame
from pygame._sdl2 import controller, sdl2

from game.ui.input.controls import Control

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Control.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Control.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Control.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Control.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Control.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Control.BACK,
    pygame.CONTROLLER_BUTTON_X: Control.HINT,
    pygame.CONTROLLER_BUTTON_Y: Control.INSPECT,
    pygame.CONTROLLER_BUTTON_START: Control.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Control.PARTY,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Control.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Control.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Control.LOG,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Control.MUTE,
}
# What each axis means when pushed below and above its centre.
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Control.LEFT, Control.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Control.UP, Control.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Control.PAGE_UP),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Control.PAGE_DOWN),
}
# Two thresholds, so that a stick trembling at one of them does not fire twice.
PUSHED, RELEASED = 18000, 11000

CAPS = {
    Control.CONFIRM: "A",
    Control.BACK: "B",
    Control.HINT: "X",
    Control.INSPECT: "Y",
    Control.PAUSE: "Start",
    Control.PARTY: "Select",
    Control.AGAIN: "Select",  # no button is free, and a battle has no use for Party
    Control.PREVIOUS: "LB",
    Control.NEXT: "RB",
    Control.LOG: "L3",
    Control.MUTE: "R3",
    Control.PAGE_UP: "LT",
    Control.PAGE_DOWN: "RT",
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
