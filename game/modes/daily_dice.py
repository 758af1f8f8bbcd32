"""A day's dice are the same on every try, so what Hint shows in one try helps in all the later ones."""

from collections.abc import Callable
from datetime import date

from game.engine.dice import mix
from game.match import Match


def dice_of(day: date) -> int:
    return mix(day.toordinal(), -2) >> 16


class WatchedMatch(Match):
    """It tells of a hint at once, as the fight may be left, or the game closed, before any outcome."""

    on_hint: Callable[[], None] | None = None

    @property
    def hinted(self) -> bool:
        return self._hinted

    @hinted.setter
    def hinted(self, shown: bool) -> None:
        self._hinted = shown
        if shown and self.on_hint:
            self.on_hint()
