"""Short messages that show over any scene and go by themselves."""

from dataclasses import dataclass

from pygame import Rect

from game.ui import theme
from game.ui.render.canvas import Canvas
from game.ui.timing import ease_out

_MOST, _WIDEST, _TALLEST = 3, 1100, 200
_TOP = 204  # under a screen's heading, and a battle's prompt


@dataclass
class Notice:
    message: str
    warning: bool
    age: float = 0.0

    @property
    def life(self) -> float:
        """Long enough to read it."""
        return 2 + 3 * self.warning + min(len(self.message), 300) / 22


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []

    def add(self, message: str, *, warning: bool = False) -> None:
        # News replaces older news, or a few purchases would bury the shop; warnings stay their time.
        others = [notice for notice in self.shown if notice.warning and notice.message != message]
        self.shown = [*others, Notice(message, warning)][-_MOST:]

    def leave_behind(self) -> None:
        """News belongs to the screen that it was seen on. Warnings stay their time."""
        self.shown = [notice for notice in self.shown if notice.warning or not notice.age]

    def update(self, dt: float) -> None:
        for notice in self.shown:
            notice.age += dt
        self.shown = [notice for notice in self.shown if notice.age < notice.life]

    def draw(self, canvas: Canvas) -> None:
        y = _TOP
        for notice in self.shown:
            width, height = canvas.measure(notice.message, theme.BODY, _WIDEST, _TALLEST)
            drop = round(16 * (1 - ease_out(notice.age / 0.2)))
            box = Rect((theme.WIDTH - width - 92) // 2, y - drop, width + 92, height + 32)
            color = theme.ORANGE if notice.warning else theme.GOLD
            canvas.rounded(box, theme.PANEL, theme.PANEL_DEEP, radius=12, border=color, thickness=2)
            canvas.icon("warning" if notice.warning else "info", (box.x + 36, box.centery), 30, color)
            canvas.text(notice.message, (box.x + 66, box.y + 16, width, height))
            y += box.height + 10
