"""The end of the road: the last words, and the run's figures."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.modes.journey import words
from game.modes.journey.session import JourneySession
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.screens.journey.journal import JournalScene
from game.ui.screens.journey.tableau import Tableau
from game.ui.screens.journey.talk import TalkScene
from game.ui.timing import clamp
from game.ui.widgets import cast
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.ui.screens.journey.screens import JourneyScreens

_GRACE = 1.0  # seconds in which a press meant for the last words does not leave the figures unread


class EpilogueScene(TalkScene):
    music = "title"

    def __init__(self, screens: "JourneyScreens") -> None:
        journey = screens.journey
        super().__init__(
            screens, journey.road.ending, lambda: screens.show(EndingScene(screens.app, journey))
        )


class EndingScene(Scene):
    music = "title"

    def __init__(self, app: App, journey: JourneySession) -> None:
        super().__init__(app)
        self.journey = journey
        self._heroes = [journey.fighter(key) for key in journey.run.heroes]
        self._finale = Tableau(journey, journey.road.finale) if journey.road.finale else None
        self._figures = words.ending_figures(journey.content, journey.run)

    def handle(self, control: Control) -> None:
        if self.age > _GRACE:
            super().handle(control)

    def back(self) -> None:
        self.app.to_title()

    def legends(self) -> Sequence[Legend]:
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Confirm"))]

    def draw(self, canvas: Canvas) -> None:
        self._draw_party(canvas)
        canvas.gradient((0, 0, theme.WIDTH, 520), *((*theme.NIGHT, alpha) for alpha in (200, 170, 0)))
        canvas.text(_("The End"), (800, 30, 1060, 170), theme.BANNER._replace(size=156), align="center")
        paint.rule(canvas, (980, 204), 700, ornate=True)
        canvas.text(say(self.journey.road.name), (800, 220, 1060, 64), theme.TITLE, align="center")
        room = paint.panel(canvas, (60, 60, 680, 950), _("Journey complete"))
        height = (room.height - 276) // len(self._figures)
        for number, (icon, label, value) in enumerate(self._figures):
            line = Rect(room.x, room.y + height * number, room.width, height)
            alpha = round(255 * clamp((self.age - 0.12 * number) / 0.4))
            paint.emblem(canvas, (line.x + 32, line.centery), 52, icon, disc=True)
            canvas.text(label, (line.x + 80, line.y + 8, 360, height - 16), theme.LABEL, alpha=alpha)
            amount = (line.right - 180, line.y + 8, 180, height - 16)
            canvas.text(value, amount, theme.NUMBER, theme.PALE_GOLD, "right", alpha=alpha)
        self._draw_invitation(canvas, Rect(room.x, room.bottom - 266, room.width, 176))
        leave = Rect(room.right - 350, room.bottom - 76, 350, 68)
        button(canvas, leave, _("Title screen"), self.app.to_title, icon="quit")
        journal = (room.x, leave.y, room.width - 370, 68)
        button(canvas, journal, _("Journal"), lambda: self.app.push(JournalScene(self.app, self.journey)))

    def _draw_party(self, canvas: Canvas) -> None:
        if self._finale:
            self._finale.draw(canvas, self.age)
            return
        cast.draw_place(canvas, "title", self.age)
        gap = 940 / len(self._heroes)
        for number, hero in sorted(enumerate(self._heroes), key=lambda pair: pair[0] % 2):
            feet = (830 + gap * (number + 0.5), 930 + 60 * (number % 2))
            cast.draw_fighter(canvas, hero, feet, 0.82, "cheer", self.age / cast.IDLE_SECONDS + 0.37 * number)

    def _draw_invitation(self, canvas: Canvas, box: Rect) -> None:
        paint.rule(canvas, box.topleft, box.width, ornate=True)
        told = _("The road goes on. An Expedition is a new map every time, and a build drafted on the way.")
        canvas.text(told, (box.x, box.y + 14, box.width, 86), align="center")
        onward = (box.x, box.bottom - 68, box.width, 68)
        button(canvas, onward, _("On to the Expedition"), self.app.to_outpost, icon="fork", primary=True)
