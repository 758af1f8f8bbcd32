"""The base of the screens that play out on the road itself."""

from typing import TYPE_CHECKING

from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.journey.trip import Trip


class RoadsideScene(Scene):
    """Unlike under an overlay, the road and its people go on moving."""

    music = "road"
    flowing = True

    def __init__(self, trip: "Trip") -> None:
        super().__init__(trip.app)
        self.trip, self.journey, self.world = trip, trip.journey, trip.world

    def update(self, dt: float) -> None:
        self.world.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.world.draw(canvas)
