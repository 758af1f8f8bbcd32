"""The base of the screens that play a short animation before they offer a choice."""

from collections.abc import Sequence

from pygame.typing import Point

from game.text.translate import _
from game.ui.input.commands import DIRECTIONS, Command, Hint
from game.ui.scene import Scene
from game.ui.timing import Playback


class CeremonyScene(Scene):
    """While the ceremony plays, a press skips it and chooses nothing."""

    ceremony: Playback

    def update(self, dt: float) -> None:
        super().update(dt)
        self.ceremony.update(dt)

    def handle(self, command: Command) -> None:
        if self.ceremony.done:
            super().handle(command)
        else:
            self.ceremony.skip()

    def click(self, at: Point) -> None:
        self.ceremony.skip()

    def hints(self) -> Sequence[Hint]:
        if not self.ceremony.done:
            return [(Command.CONFIRM, _("Skip"))]
        return [(DIRECTIONS, _("Choose")), (Command.CONFIRM, _("Confirm"))]
