"""The base of the screens that play out on the road itself."""

from typing import TYPE_CHECKING

from game.ui.render.canvas import Canvas
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.screens.journey.screens import JourneyScreens


class RoadsideScene(Scene):
    """Unlike under an overlay, the road and its people go on moving."""

    music = "road"

    def __init__(self, screens: "JourneyScreens") -> None:
        super().__init__(screens.app)
        self.screens, self.journey, self.world = screens, screens.journey, screens.world

    def update(self, dt: float) -> None:
        self.world.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.world.draw(canvas)
