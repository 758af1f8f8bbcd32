"""The base of the screens that play a short animation before they offer a choice."""

from collections.abc import Sequence

from pygame.typing import Point

from game.text.translate import _
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.scene import Scene
from game.ui.timing import Playback


class CeremonyScene(Scene):
    """While the ceremony plays, a press skips it and chooses nothing."""

    ceremony: Playback

    def update(self, dt: float) -> None:
        super().update(dt)
        self.ceremony.update(dt)

    def handle(self, control: Control) -> None:
        if self.ceremony.done:
            super().handle(control)
        else:
            self.ceremony.skip()

    def click(self, at: Point) -> None:
        self.ceremony.skip()

    def legends(self) -> Sequence[Legend]:
        if not self.ceremony.done:
            return [(Control.CONFIRM, _("Skip"))]
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Confirm"))]
