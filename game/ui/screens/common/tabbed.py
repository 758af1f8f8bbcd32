"""A large panel of tabbed pages over the current scene."""

from collections.abc import Sequence

from pygame import Rect

from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.buttons import tab_step, tabs


class TabbedScene(Scene):
    overlay = blur = True
    shade = 110

    def __init__(self, app: App, pages: int) -> None:
        super().__init__(app)
        self.page, self._pages = 0, pages

    def draw_frame(self, canvas: Canvas, title: str, pages: Sequence[tuple[str, str]], box: Rect) -> Rect:
        """Draw the panel and its (label, icon) tabs, and return the room under them."""
        paint.heading(canvas, title)
        box.centerx = theme.WIDTH // 2
        inside = paint.panel(canvas, box).inflate(-24, -8)
        labels, icons = zip(*pages, strict=True)
        tabs(
            canvas,
            (inside.topleft, (inside.width, 68)),
            labels,
            self.page,
            self._turn_to,
            icons=icons,
            key="tabs",
        )
        return Rect(inside.x, inside.y + 92, inside.width, inside.height - 92)

    def handle(self, control: Control) -> None:
        if step := tab_step(control):
            self.app.audio.play("page")
            self._turn_to((self.page + step) % self._pages)
        else:
            super().handle(control)

    def legends(self) -> Sequence[Legend]:
        return [
            (DIRECTIONS, _("Choose")),
            ((Control.PREVIOUS, Control.NEXT), _("Turn the page")),
            (Control.BACK, _("Back")),
        ]

    def _turn_to(self, page: int) -> None:
        self.page = page
