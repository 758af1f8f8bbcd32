"""A save slot on screen, for the Journey and the Expedition alike."""

from collections.abc import Sequence

from pygame import Rect

from game.engine import Fighter
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.spots import Callback
from game.ui.widgets import cast
from game.ui.widgets.dialog import Dialog


def draw_party(canvas: Canvas, view: Rect, heroes: Sequence[Fighter], seconds: float, pitch: int) -> None:
    """Standing in a picture, the first in front, and as large as suits its height."""
    size = round(view.height / 640, 2)
    for number, hero in enumerate(heroes):
        feet = (view.centerx + pitch * ((len(heroes) - 1) / 2 - number), view.bottom - 74 * size)
        cast.draw_fighter(canvas, hero, feet, size, "idle", seconds / cast.IDLE_SECONDS + number * 0.37)


def draw_problem(canvas: Canvas, body: Rect, problem: str, offer: str) -> None:
    """Why the slot cannot be played as it is, and what can be played instead."""
    paint.emblem(canvas, (body.centerx, body.y + 70), 110, "warning", theme.ORANGE, disc=True)
    canvas.text(problem, (body.x, body.y + 140, body.width, body.height - 270), align="center")
    if offer:
        canvas.text(offer, (body.x, body.bottom - 124, body.width, 116), theme.SMALL, align="center")


def ask_to_take_back(app: App, told: Sequence[str], take_back: Callback) -> None:
    choices = [(_("Cancel"), None), (_("Change places"), take_back)]
    app.push(Dialog(app, _("Take the slot back"), "\n".join(told), choices))
