"""A screen of the game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame.typing import Point

from game.text.translate import _
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render.canvas import Canvas
from game.ui.spots import Spots

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    """Only the top scene of the stack is updated and given input. Scenes hold no rules."""

    overlay = False  # the scene below shows through, frozen
    shade = 150  # how much an overlay darkens it, from 0 to 255
    blur = False  # whether an overlay also blurs it
    shutters = False  # the scene before is torn away in strips, instead of fading
    takes_text = False  # letters and digits go to `write`, whatever they are bound to
    music: str | None = None  # None leaves playing whatever is

    def __init__(self, app: "App") -> None:
        self.app = app
        self.spots = Spots(app.audio.play)
        self.age = 0.0  # seconds spent on top

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        """One tick of `dt` seconds."""

    def handle(self, control: Control) -> None:
        """By default, work the widgets that were drawn, and leave on Back."""
        if not self.spots.handle(control) and control is Control.BACK:
            self.app.audio.play("menu_back")
            self.back()

    def back(self) -> None:
        self.app.pop()

    def legends(self) -> Sequence[Legend]:
        """The clickable key caps along the bottom of the screen."""
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Confirm")), (Control.BACK, _("Back"))]

    def click(self, at: Point) -> None:
        """A click that landed on no spot."""

    def choose_number(self, number: int) -> None:
        """A number key."""

    def write(self, sign: str) -> None:
        """A character, or an `Edit`."""

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene has been taken off the stack, or the game is closing."""

    def lose_focus(self) -> None:
        """The player has gone to another window. No tick passes until they return."""

    def save(self) -> None:
        """Store whatever would be lost: the game is closing, or has met an error."""

    def replay(self) -> bytes | None:
        """The replay file of the battle in progress, for a crash report."""
        return None
