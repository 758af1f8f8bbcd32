"""Plays the real App as a player would: through pygame's event queue, looking at what is drawn."""

import pygame
from pygame import Rect

from game.ui import theme
from game.ui.app import App
from game.ui.drawing.typeset import plain
from game.ui.input import keys, pads
from game.ui.input.commands import Command
from game.ui.scene import Scene
from game.ui.timing import TICKS_PER_SECOND
from game.ui.window import begin


class Blank(Scene):
    """Stands where the title would, under the scene being tested."""

    def draw(self, canvas):
        canvas.surface.fill(theme.NIGHT)

    def back(self):
        pass


class Driver:
    def __init__(self, data_dir, *, language="en", seed=1, size=(960, 540)):
        self.app = App(data_dir, language=language, seed=seed)
        self.app.display.window.size = size
        self.overflows = set()  # every text that has been cut short in any frame so far
        pygame.event.clear()
        self.app.push(Blank(self.app))

    # Looking.

    @property
    def scene(self):
        return self.app.scene

    @property
    def scene_name(self):
        return type(self.app.scene).__name__

    def texts(self):
        return [plain(text) for text, _box in self.app.canvas.texts]

    def sees(self, words):
        return any(words in text for text in self.texts())

    def find(self, label):
        """Where a text is, in units: the first that equals `label`, or else the first that holds it."""
        drawn = [(plain(text), box) for text, box in self.app.canvas.texts]
        boxes = [box for text, box in drawn if text == label] or [box for text, box in drawn if label in text]
        assert boxes, f"{label!r} is not among {self.texts()}"
        return boxes[0]

    def screenshot(self, path):
        self.wait(0.35)  # for the fade between scenes
        pygame.image.save(self.app.display.window.get_surface(), path)

    # Time.

    def title(self, file=None):
        """Start as `batalla [FILE]` does."""
        self.app.stack.scenes.clear()
        begin(self.app, file)
        self.frame()
        return self

    def show(self, scene):
        self.app.push(scene)
        self.frame()
        return scene

    def frame(self):
        """Turn the real loop once, and again while presses are waiting."""
        while True:
            self.app.read(pygame.event.get())
            self.app.tick()
            self.app.draw()
            self.overflows.update(self.app.canvas.overflows)
            if not (self.app.input.gestures and self.app.running):
                return

    def wait(self, seconds):
        """Let time pass, drawing only when something could depend on it."""
        self.until(lambda: False, seconds, must=False)

    def until(self, condition, seconds=30, *, must=True):
        for _tick in range(round(seconds * TICKS_PER_SECOND)):
            if condition():
                break
            if self.app.input.gestures:
                self.frame()
            else:
                self.app.tick()
        self.frame()
        assert not must or condition(), (
            f"still waiting in {self.scene_name} after {seconds} s: {self.texts()}"
        )

    # Keys, named as in settings.toml ("return", "escape", "down", "h") or by their Command.

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))

    def post_key(self, kind, key, *, mod=0, sign=None):
        """`sign` is what the keyboard's layout prints on that key."""
        name = self.app.input.bindings[key][0] if isinstance(key, Command) else key
        self.post(kind, scancode=keys.SCANCODES[name], key=ord(sign) if sign else 0, mod=mod)

    def press(self, *names, **details):
        """Tap each key in a frame of its own."""
        for name in names:
            self.press_together(name, **details)

    def press_together(self, *names, **details):
        for name in names:
            self.post_key(pygame.KEYDOWN, name, **details)
            self.post_key(pygame.KEYUP, name, **details)
        self.frame()

    def hold(self, name):
        self.post_key(pygame.KEYDOWN, name)
        self.frame()

    def release(self, name):
        self.post_key(pygame.KEYUP, name)
        self.frame()

    # The mouse. A target is a text on screen, a Rect, or a point in units.

    def pixel(self, target):
        if isinstance(target, str):
            target = self.find(target)
        x, y = target.center if isinstance(target, Rect) else target
        width, height = self.app.display.window.size
        scale = min(width / theme.WIDTH, height / theme.HEIGHT)
        return int(width / 2 + (x - theme.WIDTH / 2) * scale), int(
            height / 2 + (y - theme.HEIGHT / 2) * scale
        )

    def hover(self, target, *, dragging=False):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target), rel=(1, 1), buttons=(dragging, 0, 0))
        self.frame()

    def click(self, target, button=pygame.BUTTON_LEFT):
        at = self.pixel(target)
        self.post(pygame.MOUSEMOTION, pos=at, rel=(1, 1), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)
        self.frame()

    def right_click(self):
        self.click((2, 2), pygame.BUTTON_RIGHT)

    def wheel(self, steps_down):
        self.post(pygame.MOUSEWHEEL, x=0, y=-steps_down)
        self.frame()

    # Pads and the window.

    def pad(self, *commands):
        for command in commands:
            button = next(button for button, meaning in pads.BUTTONS.items() if meaning is command)
            self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
            self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)
            self.frame()

    def plug(self, plugged=True):
        kind = pygame.CONTROLLERDEVICEADDED if plugged else pygame.CONTROLLERDEVICEREMOVED
        self.post(kind, device_index=0, instance_id=0)
        self.frame()

    def resize(self, width, height):
        self.app.display.window.size = (width, height)
        self.frame()
        self.wait(0.5)  # the pointer is ignored while a window settles

    def focus(self, focused):
        self.post(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST)
        self.frame()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()
