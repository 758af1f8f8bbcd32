"""Plays the real App as a player would: through pygame's event queue, looking at what is drawn."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.engine import Setup
from game.match import Match
from game.modes.session import Session
from game.storage.settings import Renderer
from game.ui import theme
from game.ui.app import App
from game.ui.input import keys, pads
from game.ui.input.controls import Control
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.typeset import plain
from game.ui.scene import Scene
from game.ui.screens.start.entrances import entries
from game.ui.timing import TICKS_PER_SECOND
from game.ui.window import begin, connect

Key = str | Control
Target = str | Rect | Point
AnyScene = TypeVar("AnyScene", bound=Scene)


def go_headless() -> None:
    """No window, sound or shared clipboard. Call it before the game starts."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_AUDIODRIVER"] = "none"  # no such driver, so the game is silent
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a request to terminate becomes one more event


class Blank(Scene):
    """Stands where the title would, under the scene being tested."""

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(SCREEN, theme.NIGHT)

    def back(self) -> None:
        pass


class Exhibition(Session):
    """A match that is already made, to be shown."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app.player)
        self._match = match

    def setup(self) -> Setup:
        return self._match.setup

    def begin(self) -> Match:
        return self._match


class Driver:
    def __init__(
        self,
        data_dir: Path,
        *,
        language: str | None = "en",
        seed: int | None = 1,
        size: tuple[int, int] = (960, 540),
        renderer: Renderer | None = None,
    ) -> None:
        self.app = App(data_dir, language=language, seed=seed, renderer=renderer)
        connect(self.app)
        self.app.display.window.size = size
        self.app.canvas.begin()  # the resize has freed the pixels that it held
        self.overflows: set[str] = set()  # every text that has been cut short in any frame so far
        pygame.event.clear()
        self.app.push(Blank(self.app))

    # Looking.

    @property
    def scene(self) -> Scene:
        return self.app.scene

    @property
    def scene_name(self) -> str:
        return type(self.app.scene).__name__

    def texts(self) -> list[str]:
        return [plain(text) for text, _box in self.app.canvas.texts]

    def sees(self, words: str) -> bool:
        return any(words in text for text in self.texts())

    def find(self, label: str) -> Rect:
        """Where a text is, in units: the first that equals `label`, or else the first that holds it."""
        drawn = [(plain(text), box) for text, box in self.app.canvas.texts]
        boxes = [box for text, box in drawn if text == label] or [box for text, box in drawn if label in text]
        assert boxes, f"{label!r} is not among {self.texts()}"
        return boxes[0]

    def picture(self) -> Surface:
        return self.app.display.backend.screenshot()

    # Time.

    def title(self, file: Path | None = None) -> "Driver":
        """Start as `batalla [FILE]` does."""
        self.app.stack.change(0)
        begin(self.app, file)
        self.frame()
        return self

    def show(self, scene: AnyScene) -> AnyScene:
        self.app.push(scene)
        self.frame()
        return scene

    def frame(self) -> None:
        """Turn the real loop once, and again while presses are waiting."""
        self.turn_loop()
        while self.app.input.gestures and self.app.running:
            self.turn_loop()

    def turn_loop(self) -> None:
        self.app.read(pygame.event.get())
        self.app.tick()
        self.app.draw()
        self.overflows.update(self.app.canvas.overflows)

    def wait(self, seconds: float) -> None:
        """Let time pass, drawing only when something could depend on it."""
        self.until(lambda: False, seconds, must=False)

    def until(self, condition: Callable[[], object], seconds: float = 30, *, must: bool = True) -> None:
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

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.event.Event(kind, **fields))

    def post_key(self, kind: int, key: Key, *, mod: int = 0, sign: str | None = None) -> None:
        """`sign` is what the keyboard's layout prints on that key."""
        name = self.app.input.bindings[key][0] if isinstance(key, Control) else key
        self.post(kind, scancode=keys.SCANCODES[name], key=ord(sign) if sign else 0, mod=mod)

    def press(self, *names: Key, **details: Any) -> None:
        """Tap each key in a frame of its own."""
        for name in names:
            self.press_together(name, **details)

    def press_together(self, *names: Key, **details: Any) -> None:
        for name in names:
            self.post_key(pygame.KEYDOWN, name, **details)
            self.post_key(pygame.KEYUP, name, **details)
        self.frame()

    def hold(self, name: Key) -> None:
        self.post_key(pygame.KEYDOWN, name)
        self.frame()

    def release(self, name: Key) -> None:
        self.post_key(pygame.KEYUP, name)
        self.frame()

    # The mouse. A target is a text on screen, a Rect, or a point in units.

    def pixel(self, target: Target) -> tuple[int, int]:
        if isinstance(target, str):
            target = self.find(target)
        x, y = target.center if isinstance(target, Rect) else (target[0], target[1])
        width, height = self.app.display.window.size
        scale = min(width / theme.WIDTH, height / theme.HEIGHT)
        return int(width / 2 + (x - theme.WIDTH / 2) * scale), int(
            height / 2 + (y - theme.HEIGHT / 2) * scale
        )

    def hover(self, target: Target, *, dragging: bool = False) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target), rel=(1, 1), buttons=(dragging, 0, 0))
        self.frame()

    def click(self, target: Target, button: int = pygame.BUTTON_LEFT) -> None:
        at = self.pixel(target)
        self.post(pygame.MOUSEMOTION, pos=at, rel=(1, 1), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)
        self.frame()

    def choose(self, label: str) -> None:
        """From the title, an entry of any of its groups."""
        for entry in entries(None):
            if isinstance(entry.leads_to, list) and label in [each.label for each in entry.leads_to]:
                self.click(entry.label)
        self.click(label)

    def right_click(self) -> None:
        self.click((2, 2), pygame.BUTTON_RIGHT)

    def wheel(self, steps_down: int) -> None:
        self.post(pygame.MOUSEWHEEL, x=0, y=-steps_down)
        self.frame()

    # Pads and the window.

    def pad(self, *commands: Control) -> None:
        for command in commands:
            button = next(button for button, meaning in pads.BUTTONS.items() if meaning is command)
            self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
            self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)
            self.frame()

    def plug(self, plugged: bool = True) -> None:
        kind = pygame.CONTROLLERDEVICEADDED if plugged else pygame.CONTROLLERDEVICEREMOVED
        self.post(kind, device_index=0, instance_id=0)
        self.frame()

    def resize(self, width: int, height: int) -> None:
        self.app.display.window.size = (width, height)
        self.frame()
        self.wait(0.5)  # the pointer is ignored while a window settles

    def focus(self, focused: bool) -> None:
        self.post(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST)
        self.frame()

    def drop(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()
