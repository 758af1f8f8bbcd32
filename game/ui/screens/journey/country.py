"""The scenery behind the road. One stop's place melts into the next one's as the party sets out."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from game.content.places import Place
from game.ui.render.canvas import Canvas, Snapshot
from game.ui.render.places import backdrop
from game.ui.screens.journey.sites import HALT, Site

_MELT_SECONDS = 1.4
_FIRST_STEPS = 120  # a party that is further on has skipped the walk


class Country:
    def __init__(self) -> None:
        self.place = ""
        self._origin = 0  # where on the road the place is seen just as in its battles
        self._last: Snapshot | None = None
        self._since = 0.0

    def holds(self, site: Site) -> bool:
        return Place.named(site.stop.place).id == Place.named(self.place).id

    def draw(
        self,
        canvas: Canvas,
        ahead: Sequence[Site],
        walked: float,
        x: float,
        seconds: float,
        behind: Callable[[], object],
    ) -> None:
        """`walked` is how far the party has come towards the first site `ahead`; `x` is the camera's.

        `behind` draws the sites that have been passed, which melt away with their place.
        """
        wanted, moment = ahead[0].stop.place, 0 if canvas.still else seconds
        if wanted != self.place and (walked > 0 or not self.place):
            self._last, self._since = None, seconds
            if self.place and walked < _FIRST_STEPS:
                backdrop(self.place, canvas, layered=True).draw(canvas, moment, x - self._origin)
                if not self.holds(ahead[0]):
                    behind()
                self._last = canvas.snapshot()
            if not self.holds(ahead[0]):
                self._origin = _landmark(ahead).x - HALT
            self.place = wanted
        backdrop(self.place, canvas, layered=True).draw(canvas, moment, x - self._origin)
        left = min(1, 1 - (seconds - self._since) / _MELT_SECONDS)
        if self._last and self._last.fits(canvas) and left > 0 and walked < 2 * HALT:
            self._last.draw(canvas, round(255 * left))
        else:
            self._last = None

    def draw_foreground(self, canvas: Canvas, x: float, seconds: float) -> None:
        backdrop(self.place, canvas).draw_foreground(canvas, seconds, x - self._origin)


def _landmark(ahead: Sequence[Site]) -> Site:
    """The first battle in this place, which for a lair is its boss."""
    here = Place.named(ahead[0].stop.place).id
    stretch = takewhile(lambda site: Place.named(site.stop.place).id == here, ahead)
    return next((site for site in stretch if site.stop.entry.rules), ahead[0])
