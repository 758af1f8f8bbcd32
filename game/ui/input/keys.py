"""Key bindings. A key is its place on the keyboard (a scancode), and is named by the current layout."""

import sys
from collections.abc import Mapping
from itertools import chain

import pygame

from game.text.translate import N_, _, pgettext
from game.ui.input.controls import Control, Edit, Number

Bindings = dict[Control, tuple[str, ...]]

# The names used in settings.toml: those of a US keyboard.
SCANCODES: dict[str, int] = {
    name.removeprefix("KSCAN_").lower(): code
    for name, code in vars(pygame).items()
    if name.startswith("KSCAN_")
}
KEY_AT = {code: name for name, code in sorted(SCANCODES.items()) if code}

DEFAULTS: Bindings = {
    Control.UP: ("up", "w"),
    Control.DOWN: ("down", "s"),
    Control.LEFT: ("left", "a"),
    Control.RIGHT: ("right", "d"),
    Control.CONFIRM: ("return", "space", "kp_enter"),
    Control.BACK: ("escape", "backspace"),
    Control.PAUSE: ("p",),
    Control.NEXT: ("tab", "e"),
    Control.PREVIOUS: ("q",),
    Control.INSPECT: ("i",),
    Control.HINT: ("h",),
    Control.AGAIN: ("r",),
    Control.LOG: ("l",),
    Control.TRAITS: ("t",),
    Control.PARTY: ("c",),
    Control.PAGE_UP: ("pageup",),
    Control.PAGE_DOWN: ("pagedown",),
    Control.MUTE: ("m",),
    Control.FULLSCREEN: ("f11",),
}
# Stored bindings may be older than these controls. One whose key they have taken gets the first spare one.
_NEWER = (Control.AGAIN, Control.TRAITS)
_SPARE = (*"fgtvxzbnyuokj", *KEY_AT.values())

NUMBERS = range(1, 10)
_NUMBER_KEYS = {f"{place}{n}": Number(n) for place in ("", "kp_") for n in NUMBERS}
_WITHOUT_NUM_LOCK = {
    "kp_8": "up",
    "kp_2": "down",
    "kp_4": "left",
    "kp_6": "right",
    "kp_9": "pageup",
    "kp_3": "pagedown",
}
# What is pressed while one of these is held is a shortcut of the desktop's, or a sign being typed.
CHORD_KEYS = {
    "lctrl": pygame.KMOD_LCTRL,
    "rctrl": pygame.KMOD_RCTRL,
    "lalt": pygame.KMOD_LALT,
    "ralt": pygame.KMOD_RALT,
    "mode": pygame.KMOD_MODE,
    "lsuper": pygame.KMOD_LGUI,
    "rsuper": pygame.KMOD_RGUI,
}
_CHORDS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_MODE | pygame.KMOD_GUI
_EDITS = {"backspace": Edit.ERASE, "delete": Edit.CLEAR, "space": " "}

_CAPS = {
    "return": N_("Enter"),
    "escape": N_("Esc"),
    "space": N_("Space"),
    "backspace": N_("Backspace"),
    "pageup": N_("PgUp"),
    "pagedown": N_("PgDn"),
}
# The Latin, Greek and Cyrillic signs that the fonts can draw. Other keys keep their US names.
SIGNS = frozenset(chain(range(0x21, 0x7F), range(0xA1, 0x180), range(0x3B1, 0x3CA), range(0x430, 0x460)))


def bindings(rebound: Mapping[str, tuple[str, ...]]) -> Bindings:
    """The defaults with the player's changes. Raises `ValueError` naming what is unknown or bound twice."""
    if unknown := [name for name in rebound if name not in DEFAULTS]:
        raise ValueError(_("unknown command: {name}", name=unknown[0]))
    result = {command: rebound.get(command) or keys for command, keys in DEFAULTS.items()}
    taken = {SCANCODES.get(key) for keys in rebound.values() for key in keys}
    for control in _NEWER:
        if not rebound.get(control):
            free = (key for key in (*DEFAULTS[control], *_SPARE) if SCANCODES[key] not in taken)
            result[control] = (next(free, DEFAULTS[control][0]),)
            taken.add(SCANCODES[result[control][0]])
    owners: dict[int, Control] = {}
    for command, keys in result.items():
        for key in keys:
            if not SCANCODES.get(key):
                raise ValueError(_("unknown key: {name}", name=key))
            if owners.setdefault(SCANCODES[key], command) is not command:
                raise ValueError(_("key bound twice: {name}", name=key))
    return result


def owner(current: Bindings, key: str) -> Control | None:
    return next(
        (command for command, keys in current.items() if SCANCODES[key] in map(SCANCODES.get, keys)), None
    )


def is_chord(key: str, mod: int) -> bool:
    """Whether Ctrl, Alt, AltGr or Cmd is held, other than the key itself."""
    return bool(mod & _CHORDS & ~CHORD_KEYS.get(key, 0))


def meaning(current: Bindings, key: str, mod: int) -> Control | Number | None:
    """What a key asks for, with these modifiers held. A key that is bound is never a number or an arrow."""
    if is_chord(key, mod):
        alt = mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)
        return Control.FULLSCREEN if alt and key in ("return", "kp_enter") else None
    if control := owner(current, key):
        return Control.PREVIOUS if control is Control.NEXT and mod & pygame.KMOD_SHIFT else control
    if key.startswith("kp_") and not _has_num_lock(mod):
        return owner(current, _WITHOUT_NUM_LOCK[key]) if key in _WITHOUT_NUM_LOCK else None
    return _NUMBER_KEYS.get(key)


def typed(key: str, keycode: int, mod: int) -> str | None:
    """The Latin letter, digit or separator on a key, or its `Edit`. Other alphabets go by the US layout."""
    sign = chr(keycode) if 0 < keycode < 0x7F else key
    if is_chord(key, mod):
        return Edit.PASTE if sign == "v" and mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else None
    if key == "insert" and mod & pygame.KMOD_SHIFT:
        return Edit.PASTE
    if key.startswith("kp_") and _has_num_lock(mod):
        key = key.removeprefix("kp_")
    if key.isdigit():  # a French keyboard has signs there, and its digits on Shift
        return key
    return _EDITS.get(key) or (sign if len(sign) == 1 and sign.isprintable() else None)


def _has_num_lock(mod: int) -> bool:
    return bool(mod & pygame.KMOD_NUM) or sys.platform == "darwin"  # a Mac has no lock


def rebind(current: Bindings, control: Control, key: str) -> dict[str, tuple[str, ...]]:
    """Make `key` the control's main key. Another control that had it gets the old one, so none is lost."""
    old, *spare = current[control]
    changed = dict(current)
    if (other := owner(current, key)) is not None:
        changed[other] = tuple(old if SCANCODES[name] == SCANCODES[key] else name for name in current[other])
    changed[control] = (key, *(changed[control][1:] if other is control else spare))
    return {control.value: keys for control, keys in changed.items() if keys != DEFAULTS[control]}


def read_layout() -> dict[int, str]:
    """The sign printed on each key under the current layout, by scancode."""
    # pygame has no call for this, but its wrapper looks keycodes up by their scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {int(scancode_of[code]): chr(code) for code in sorted(SIGNS, reverse=True)}


def cap(key: str, layout: Mapping[int, str]) -> str:
    """What to print on a key's cap."""
    arrows = {
        "up": pgettext("key", "Up"),
        "down": pgettext("key", "Down"),
        "left": pgettext("key", "Left"),
        "right": pgettext("key", "Right"),
    }
    if key in _CAPS:
        return _(_CAPS[key])
    sign = layout.get(SCANCODES[key], "")
    return arrows.get(key) or (sign if sign == "ß" else sign.upper()) or key.replace("kp_", "num ").title()
