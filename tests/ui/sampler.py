"""A scene with one of each widget, which notes what is done to it."""

from pygame import Rect

from game.ui import theme
from game.ui.input.controls import Control
from game.ui.scene import Scene
from game.ui.widgets.buttons import button, chooser, slider, toggle
from game.ui.widgets.menu import Menu, Row

BUTTON = Rect(1500, 900, 300, 80)
SLIDER = Rect(800, 300, 900, 70)
MENU = Rect(100, 200, 500, 260)


class Sampler(Scene):
    def __init__(self, app, rows=30):
        super().__init__(app)
        self.done, self.commands = [], []
        self.ticks = self.losses = 0
        self.choice, self.volume, self.on = 0, 50, False
        self.menu = Menu(app, [Row(f"Row {n}", lambda n=n: self.done.append(n)) for n in range(rows)])

    def draw(self, canvas):
        canvas.fill((0, 0, theme.WIDTH, theme.HEIGHT), theme.WHITE)
        self.menu.draw(canvas, MENU)
        chooser(
            canvas, (800, 200, 900, 70), "Pick", ["one", "two", "three"], self.choice, self._set("choice")
        )
        slider(canvas, SLIDER, "Volume", self.volume, self._set("volume"))
        toggle(canvas, (800, 400, 900, 70), "Switch", self.on, self._set("on"))
        button(canvas, BUTTON, "Go", lambda: self.done.append("go"))
        canvas.tip((100, 700, 80, 80), "First", "About the first.")
        canvas.tip((300, 700, 80, 80), "Second", lambda: "About the second.")

    def update(self, dt):
        self.ticks += 1

    def handle(self, command):
        self.commands.append(command)
        super().handle(command)

    def legends(self):
        return [(Control.HINT, "Advice"), *super().legends()]

    def lose_focus(self):
        self.losses += 1

    def _set(self, name):
        return lambda value: setattr(self, name, value)
