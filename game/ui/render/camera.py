"""Where the field is seen from. The interface is never under it."""

from typing import NamedTuple

from game.ui.theme import WIDTH

CLOSEST = 1.12
# It closes in about a point at the foot of the scenery, where the layers meet, so that no seam opens.
_HORIZON = 630
_SKY_SHARE = 0.3  # of the zoom, for what is infinitely far


class Camera(NamedTuple):
    zoom: float = 1.0
    focus: float = WIDTH / 2  # the column that stays in place
    shake: tuple[float, float] = (0.0, 0.0)
    rise: int = 0  # the whole field moves up by this, and leaves the foot of the screen bare

    def keeping(self, left: float, right: float) -> "Camera":
        """As near to this as leaves both columns on the screen."""
        left, right = max(0, left), min(WIDTH, right)
        zoom = min(self.zoom, WIDTH / (right - left))
        if zoom <= 1:
            return self._replace(zoom=1.0)
        least, most = (right * zoom - WIDTH) / (zoom - 1), left * zoom / (zoom - 1)
        return self._replace(zoom=zoom, focus=min(max(self.focus, least), most))

    def view(self, scale: float, depth: float = 1.0) -> "View":
        """For what moves `depth` times as much as the ground does."""
        zoom = 1 + (self.zoom - 1) * (_SKY_SHARE + (1 - _SKY_SHARE) * depth)
        x, y = self.focus * (1 - zoom) + self.shake[0], _HORIZON * (1 - zoom) + self.shake[1]
        return View(scale * zoom, scale * x, scale * (y - self.rise))


class View(NamedTuple):
    """A point in units is at `(x, y) + point * scale`, in pixels."""

    scale: float
    x: float
    y: float


AT_REST = Camera()
