"""The scene stack, and how one scene fades into the next."""

import logging
from itertools import pairwise

from pygame import Rect

from game.ui import theme
from game.ui.render.canvas import SCREEN, Canvas, Snapshot
from game.ui.scene import Scene
from game.ui.timing import TICK, clamp, ease_out

log = logging.getLogger(__name__)
_FADE, _OVERLAY_FADE, _SHUTTERS = 0.3, 0.12, 0.55
_STRIPS, _WAKE = 9, 1100


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.shown: Scene | None = None  # the scene of the last frame
        self._announced: Scene | None = None
        self._beneath: Snapshot | None = None  # what an overlay lies on
        self._fading: Snapshot | None = None  # the last frame of the scene before
        self._faded = 0.0
        self._fade_length = _FADE
        self._tearing = False

    def change(self, keep: int, *scenes: Scene) -> None:
        """Keep the bottom `keep` scenes and put these on them."""
        leaving = self.scenes[keep:]
        self.scenes[keep:] = scenes
        self.refresh()
        for scene in reversed(leaving):
            scene.leave()

    def refresh(self) -> None:
        """Draw again what lies beneath an overlay."""
        self._beneath = None

    def update(self, dt: float) -> None:
        self._faded += dt / self._fade_length
        if self._faded >= 1:
            self._fading = None

    def draw(self, canvas: Canvas, *, fade: bool) -> None:
        top = self.scenes[-1]
        if top is not self.shown:
            # The canvas still holds the last frame.
            self._fading = canvas.snapshot() if self.shown else None
            overlaid = top.overlay or (self.shown and self.shown.overlay)
            self._tearing = top.shutters and top.age <= TICK and not canvas.still
            self._fade_length = _SHUTTERS if self._tearing else _OVERLAY_FADE if overlaid else _FADE
            self._faded, self.shown = 0.0, top
        if top.overlay:
            self._draw_beneath(canvas)
        _draw(top, canvas)
        if not fade or (self._fading and not self._fading.fits(canvas)):
            self._fading = None

    def draw_fade(self, canvas: Canvas) -> None:
        faded = self._faded + canvas.lead / self._fade_length
        if self._fading and self._tearing:
            _tear(canvas, self._fading, faded)
        elif self._fading:
            self._fading.draw(canvas, min(254, round(255 * (1 - ease_out(faded + 0.05)))))

    def announce(self) -> None:
        if self.shown is not self._announced:
            self._announced = self.shown
            log.info("%s", type(self.shown).__name__)

    def _draw_beneath(self, canvas: Canvas) -> None:
        if self._beneath and self._beneath.fits(canvas):
            self._beneath.draw(canvas)
            return
        canvas.fill(SCREEN, theme.NIGHT)
        base = max((index for index, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        for scene, above in pairwise(self.scenes[base:]):
            _draw(scene, canvas)
            _veil(canvas, above)
        self._beneath = canvas.snapshot()
        canvas.texts, canvas.overflows = [], []


def _draw(scene: Scene, canvas: Canvas) -> None:
    canvas.spots = scene.spots
    scene.spots.clear()
    scene.draw(canvas)
    scene.spots.settle()


def _tear(canvas: Canvas, picture: Snapshot, share: float) -> None:
    """Strips slide off to left and right in turn, the middle ones first, each with darkness in its wake."""
    height, wake = theme.HEIGHT // _STRIPS, (theme.NIGHT, theme.NIGHT, (*theme.NIGHT, 170), (*theme.NIGHT, 0))
    for strip in range(_STRIPS):
        gone = clamp(share * 1.3 - 0.6 * abs(strip - _STRIPS // 2) / (_STRIPS - 1)) ** 1.6
        way, row = (-1) ** strip, Rect(0, strip * height, theme.WIDTH, height)
        moved = row.move(way * gone * (theme.WIDTH + _WAKE), 0)
        picture.draw_part(canvas, row, moved)
        behind = Rect(moved.left - _WAKE if way > 0 else moved.right, row.y, _WAKE, height)
        canvas.gradient(behind, *wake[::-way], across=True)
        canvas.fill((behind.right - 6 if way > 0 else behind.left, row.y, 6, height), theme.GOLD)


def _veil(canvas: Canvas, overlay: Scene) -> None:
    if overlay.blur:
        canvas.snapshot(blurred=True).draw(canvas)
    canvas.fill(SCREEN, (*theme.NIGHT, overlay.shade))
