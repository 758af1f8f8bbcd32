import ctypes
from pathlib import Path

import pygame
import pytest

from game.ui.input import keys
from game.ui.input.controls import Control, Number


def test_a_held_direction_repeats_and_a_held_confirm_does_not(game, sampler):
    """A confirm that repeated would choose actions that nobody asked for."""
    game.hold("down")
    game.wait(1)
    assert game.app.input.is_held(Control.DOWN)
    game.release("down")
    reached = sampler.menu.index
    game.hold("return")
    game.hold("return")  # as the desktop's own key repeat sends it
    game.wait(1)
    assert reached > 4
    assert sampler.done == [reached]


def test_keys_held_while_switching_windows_fire_nothing_more(game, sampler):
    """The release goes to the other window, so the game must let go by itself."""
    game.hold("return")
    game.hold("down")
    game.focus(False)
    game.focus(True)
    game.wait(1)
    assert sampler.commands == [Control.CONFIRM, Control.DOWN]
    game.press("return")
    assert sampler.done == [0, 1]


@pytest.mark.parametrize(("order", "hit"), [(("return", "down"), 0), (("down", "return"), 1)])
def test_two_keys_in_one_frame_confirm_what_was_on_screen(game, sampler, order, hit):
    """The second press waits until the first has been drawn."""
    for key in order:
        game.post_key(pygame.KEYDOWN, key)
    game.app.read(pygame.event.get())
    assert len(sampler.commands) == 1
    game.frame()
    assert sampler.done == [hit]


@pytest.mark.parametrize(("sign", "cap"), [("h", "H"), ("р", "Р"), ("ñ", "Ñ")])
def test_a_hotkey_works_by_its_place_and_is_named_by_the_layout(game, sampler, sign, cap):
    """On a Russian keyboard no key says H."""
    game.press("h", sign=sign)
    assert sampler.commands == [Control.HINT]
    assert game.texts()[game.texts().index("Advice") - 1] == cap


def test_hints_follow_a_change_of_layout_before_any_key_is_pressed(game, monkeypatch):
    """On a French keyboard the key at Q says A."""
    assert game.app.input.caps(Control.PREVIOUS) == ["Q"]
    french = {ord("a"): pygame.KSCAN_Q, ord("q"): pygame.KSCAN_A}

    class Wrapper(tuple):
        def __getitem__(self, keycode):
            return french.get(keycode, 0)

    monkeypatch.setattr(pygame.key, "ScancodeWrapper", Wrapper)
    game.post(pygame.KEYMAPCHANGED)
    game.frame()
    assert game.app.input.caps(Control.PREVIOUS) == ["A"]


def test_a_pad_changes_the_hints_and_can_be_pulled_out_mid_press(game, sampler):
    """The release of a button on an unplugged pad never comes."""
    game.plug()
    assert "D-pad" in game.texts()
    game.pad(Control.DOWN, Control.CONFIRM)
    game.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN, instance_id=0)
    game.frame()
    game.plug(False)
    game.wait(1)
    game.press("return")
    assert sampler.done == [1, 2]
    assert "Enter" in game.texts()


def test_a_virtual_pad_is_opened_when_plugged_in_and_survives_removal(game, sampler):
    """Through SDL itself: a pad that is not held open sends nothing."""
    libraries = list(Path(pygame.__file__).parent.parent.glob("pygame_ce.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("SDL's library is only looked for in the Linux wheel")
    sdl = ctypes.CDLL(str(libraries[0]))
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    game.app.input.pads.scan()
    for presses in (1, 2):
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        game.frame()
        joystick = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(index)))
        sdl.SDL_JoystickSetVirtualButton(joystick, pygame.CONTROLLER_BUTTON_A, 1)
        game.frame()
        sdl.SDL_JoystickDetachVirtual(index)
        game.frame()
        assert sampler.done == [0] * presses
    assert "Enter" in game.texts()


def test_a_trembling_stick_moves_once(game, sampler):
    """A worn stick hovers round the threshold."""
    for value in (19000, 17000, 19000, 17500, 0):
        game.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value, instance_id=0)
        game.frame()
    assert sampler.commands == [Control.DOWN]


@pytest.mark.parametrize("key", ["return", "kp_enter"])
@pytest.mark.parametrize(
    "mod", [pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_RALT | pygame.KMOD_LCTRL]
)
def test_alt_enter_switches_fullscreen_without_confirming(game, sampler, key, mod):
    """It shares a key with Confirm, and Windows sends AltGr as Ctrl and Alt."""
    game.press(key, mod=mod | pygame.KMOD_NUM)
    assert game.app.settings.fullscreen
    assert sampler.commands == []


@pytest.mark.parametrize("held", keys.CHORD_KEYS)
def test_no_chord_means_anything_but_fullscreen(held):
    """Cmd+M minimises, Ctrl+Space changes the layout and AltGr+2 types a sign: none is a move."""
    for lock in (0, pygame.KMOD_NUM):
        mod = keys.CHORD_KEYS[held] | lock
        meant = {key: keys.meaning(keys.DEFAULTS, key, mod) for key in keys.KEY_AT.values()}
        assert {key for key in meant if meant[key]} <= {"return", "kp_enter"}
        assert set(meant.values()) <= {None, Control.FULLSCREEN}


def test_the_locks_and_shift_are_no_chord(game, sampler):
    """Caps Lock and Num Lock stay on for days."""
    game.press("return", mod=pygame.KMOD_CAPS | pygame.KMOD_NUM | pygame.KMOD_LSHIFT)
    assert sampler.commands == [Control.CONFIRM]


def test_a_stored_binding_to_ctrl_itself_still_works():
    """The key reports itself as held."""
    current = keys.bindings({"hint": ("lctrl",)})
    assert keys.meaning(current, "lctrl", pygame.KMOD_LCTRL) is Control.HINT


def test_alt_tab_while_a_new_key_is_awaited_binds_nothing(game):
    """Or every later change of window would play that command."""
    taken = []
    game.app.input.capture = taken.append
    game.press("lalt", "tab", mod=pygame.KMOD_LALT)
    game.press("j")
    assert taken == ["j"]


def test_the_number_pad_is_arrows_without_num_lock_and_numbers_with_it(game, sampler, monkeypatch):
    """Each key does what is printed on it."""
    monkeypatch.setattr("sys.platform", "linux")
    game.press("kp_2", "kp_8", "kp_4", "kp_6", "kp_9", "kp_3", "kp_5")
    assert sampler.commands == ["down", "up", "left", "right", "page_up", "page_down"]
    assert keys.meaning(keys.DEFAULTS, "kp_2", pygame.KMOD_NUM) == Number(2)
    monkeypatch.setattr("sys.platform", "darwin")
    assert keys.meaning(keys.DEFAULTS, "kp_2", 0) == Number(2)


def test_traits_gives_way_to_a_stored_binding_on_its_key():
    """T was free when the file was written."""
    assert keys.bindings({"hint": ("t",)}) == keys.DEFAULTS | {"hint": ("t",), "traits": ("f",)}


def test_stored_bindings_on_keys_that_later_got_a_default_are_all_kept(launch, tmp_path):
    """R and the numbers were free when the file was written."""
    stored = {"hint": ("r",), "log": ("f", "1"), "confirm": ("kp_2", "space")}
    (tmp_path / "settings.toml").write_text(
        'format = 1\n[keys]\nhint = ["r"]\nlog = ["f", "1"]\nconfirm = ["kp_2", "space"]\n'
    )
    source = launch(tmp_path).app.input
    assert source.bindings == keys.DEFAULTS | stored | {"again": ("g",)}
    assert [keys.meaning(source.bindings, key, 0) for key in ("1", "kp_2")] == ["log", "confirm"]
    assert [source.number_cap(number) for number in (1, 2)] == ["", "2"]


def test_no_rebinding_leaves_a_command_without_a_key_or_a_key_with_two():
    """Losing Confirm or Back would lock the player out of the settings that could mend it."""
    current = keys.DEFAULTS
    for command in Control:
        for key in ("return", "w", "x", "escape", "space"):
            current = keys.bindings(keys.rebind(current, command, key))
            assert current[command][0] == key
            assert all(current.values())


def test_a_window_that_opens_under_the_pointer_keeps_its_cursor(game, sampler):
    """Otherwise the first Enter would choose whatever the pointer lay on, such as Quit."""
    game.post(pygame.WINDOWSHOWN)
    game.hover("Row 3")
    assert sampler.menu.index == 0
    game.wait(1)
    game.hover("Row 3")
    assert sampler.menu.index == 3
