"""Turns pygame's events into gestures, and knows which controls are held."""

from collections import deque
from collections.abc import Callable, Hashable

import pygame
from pygame.event import Event
from pygame.typing import Point

from game.text.translate import _
from game.ui.input import keys, pads
from game.ui.input.controls import DIRECTIONS, REPEATING, Click, Control, Gesture, Motion, Number, Wheel

_REPEAT_DELAY, _REPEAT_EVERY = 0.35, 0.08
_SETTLE = 0.5
_LONGEST_QUEUE = 16


class Input:
    def __init__(self, to_units: Callable[[Point], tuple[float, float]]) -> None:
        self.gestures: deque[Gesture] = deque(maxlen=_LONGEST_QUEUE)
        self.pointer: tuple[float, float] | None = None  # None while keys or a pad are in use
        self.using_pad = False
        self.bindings = keys.DEFAULTS
        self.capture: Callable[[str], object] | None = None  # takes the next key, to rebind it
        self.typist: Callable[[str], object] | None = None  # takes the keys that write or edit
        self.pads = pads.Pads()
        self._to_units = to_units
        self.layout = keys.read_layout()
        self._held: dict[Hashable, Control | Number] = {}
        self._until_repeat = self._settling = 0.0

    def is_held(self, control: Control) -> bool:
        return control in self._held.values()

    def release_all(self) -> None:
        """Forget what is held or waiting, as when the window loses focus and would miss the release."""
        self._held.clear()
        self.gestures.clear()

    def key_cap(self, key: str) -> str:
        return keys.cap(key, self.layout)

    def number_cap(self, number: int) -> str:
        """What to print beside a numbered choice: nothing, if that key would not choose it."""
        free = number in keys.NUMBERS and not keys.owner(self.bindings, str(number))
        return str(number) if free and not self.using_pad else ""

    def caps(self, controls: Control | tuple[Control, ...]) -> list[str]:
        """The names of the keys or pad buttons for these controls, on the device in use."""
        group = (controls,) if isinstance(controls, Control) else controls
        if self.using_pad and set(group) <= set(DIRECTIONS):
            return [_("D-pad")]
        if self.using_pad and all(control in pads.CAPS for control in group):
            return [pads.CAPS[control] for control in group]
        if len(group) > 1 and all(self.bindings[control][0] == control in DIRECTIONS for control in group):
            return [_("Arrows")]
        return [self.key_cap(self.bindings[control][0]) for control in group]

    def update(self, dt: float) -> None:
        self._until_repeat -= dt
        self._settling -= dt
        newest = next(reversed(self._held.values()), None)
        if newest is not None and newest in REPEATING and self._until_repeat <= 0 and not self.gestures:
            self._until_repeat = _REPEAT_EVERY
            self.gestures.append(newest)

    def read(self, event: Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._read_key(event)
            case pygame.KEYUP:
                self._held.pop(event.scancode, None)
            case pygame.KEYMAPCHANGED:
                self.layout = keys.read_layout()
            case pygame.WINDOWSHOWN | pygame.WINDOWSIZECHANGED:
                # The window has moved under a resting pointer, which must not take the menu's cursor.
                self._settling = _SETTLE
            case pygame.MOUSEMOTION if self._settling <= 0:
                if self.gestures and isinstance(self.gestures[-1], Motion):
                    self.gestures.pop()
                self.gestures.append(Motion(self._point(event), bool(event.buttons[0])))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.gestures.append(Click(self._point(event)))
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_RIGHT, pygame.BUTTON_X1):
                self.gestures.append(Control.BACK)
            case pygame.MOUSEWHEEL if event.y:
                waiting = self.gestures[-1] if self.gestures else None
                if isinstance(waiting, Wheel):
                    self.gestures[-1] = Wheel(waiting.steps - event.y)
                else:
                    self.gestures.append(Wheel(-event.y))
            case pygame.WINDOWLEAVE:
                self.pointer = None
            case _:
                self._read_pad(event)

    def _read_key(self, event: Event) -> None:
        if (key := keys.KEY_AT.get(event.scancode)) is None:
            return
        if event.key in keys.SIGNS:
            self.layout[event.scancode] = chr(event.key)
        if self.typist and (sign := keys.typed(key, event.key, event.mod)):
            self.using_pad, self.pointer = False, None
            self.typist(sign)
        elif not self.capture:
            # While letters write, whoever has moved Confirm to one still needs a key for it.
            usual = keys.meaning(keys.DEFAULTS, key, event.mod) if self.typist else None
            if meant := keys.meaning(self.bindings, key, event.mod) or usual:
                self._press(event.scancode, meant, on_pad=False)
        elif key not in keys.CHORD_KEYS and not keys.is_chord(key, event.mod):
            capture, self.capture = self.capture, None
            capture(key)

    def _read_pad(self, event: Event) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self.pads.scan()
                self.using_pad = True
            case pygame.CONTROLLERDEVICEREMOVED:
                self.pads.scan()
                self.using_pad = False
                self._held.clear()
            case pygame.CONTROLLERBUTTONDOWN if event.button in pads.BUTTONS:
                self._press(("button", event.button), pads.BUTTONS[event.button], on_pad=True)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop(("button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in pads.AXES:
                source, control = ("axis", event.axis), pads.AXES[event.axis][event.value > 0]
                if abs(event.value) < pads.RELEASED or self._held.get(source) is not control:
                    self._held.pop(source, None)
                if control and abs(event.value) > pads.PUSHED:
                    self._press(source, control, on_pad=True)

    def _press(self, source: Hashable, control: Control | Number, *, on_pad: bool) -> None:
        self.using_pad, self.pointer = on_pad, None
        if source not in self._held:
            self._held[source] = control
            self._until_repeat = _REPEAT_DELAY
            self.gestures.append(control)

    def _point(self, event: Event) -> tuple[float, float]:
        self.using_pad = False
        self.pointer = self._to_units(event.pos)
        return self.pointer
