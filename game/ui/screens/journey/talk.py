"""The story, one speech at a time."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.typing import Point

from game.content.roads import Speech
from game.modes.journey import words
from game.text.translate import _, say
from game.ui import theme
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.screens.journey.roadside import RoadsideScene
from game.ui.screens.journey.sites import art_of
from game.ui.spots import Callback
from game.ui.timing import ease_out

if TYPE_CHECKING:
    from game.ui.screens.journey.screens import JourneyScreens

_BOX = Rect(240, 836, 1440, 196)
_SPEECH = theme.BODY._replace(size=36)
_FADE = 0.25
_MOST_PIPS = 16


class TalkScene(RoadsideScene):
    def __init__(self, screens: "JourneyScreens", speeches: Sequence[Speech], then: Callback) -> None:
        super().__init__(screens)
        self.speeches, self._then = speeches, then
        self.index = 0
        self._began = 0.0

    def handle(self, control: Control) -> None:
        if control is Control.CONFIRM:
            self._turn(1)
        elif control is Control.LEFT and self.index:
            self._turn(-1)
        elif control in (Control.BACK, Control.PAUSE):
            self._then()

    def click(self, at: Point) -> None:
        self._turn(1)

    def legends(self) -> Sequence[Legend]:
        earlier = [(Control.LEFT, _("Previous line"))] if self.index else []
        return [*earlier, (Control.CONFIRM, _("Next")), (Control.BACK, _("Skip"))]

    def update(self, dt: float) -> None:
        self.world.update(dt, speech=self.speeches[self.index])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_speech(canvas)

    def draw_speech(self, canvas: Canvas) -> None:
        speech, alpha = self.speeches[self.index], round(255 * ease_out((self.age - self._began) / _FADE))
        text, lead = say(speech.text), 250 if speech.who else 70
        width = _BOX.width - lead - 70
        height = canvas.measure(text, _SPEECH, width, 520)[1]
        box = Rect(_BOX.x, 0, _BOX.width, max(_BOX.height, height + 114))
        box.bottom = _BOX.bottom
        paint.panel(canvas, box)
        if speech.who:
            self._draw_speaker(canvas, box, speech, speech.who)
            canvas.text(text, (box.x + lead, box.y + 74, width, height), _SPEECH, alpha=alpha)
        else:
            area = (box.x + lead, box.centery - height // 2, width, height)
            canvas.text(text, area, _SPEECH, theme.PALE_GOLD, "center", alpha=alpha)
        pips = min(len(self.speeches), _MOST_PIPS)
        for number in range(pips):
            said = number * len(self.speeches) <= self.index * pips
            at = (box.right - 70 - 22 * (pips - number), box.bottom - 24)
            paint.diamond(canvas, at, 12, theme.GOLD if said else theme.LINE)
        paint.chevron(canvas, (box.right - 60, box.bottom - 24), "right", 22, theme.ORANGE)

    def _draw_speaker(self, canvas: Canvas, box: Rect, speech: Speech, who: str) -> None:
        content, stop = self.journey.content, self.world.site.stop.entry
        hostile = content.tables.fighters.keys() - content.heroes()
        color = theme.ENEMY if who in hostile else theme.HERO if who in self.world.walkers else theme.GOLD
        art = art_of(content, who, stop)
        draw_portrait(canvas, art, (box.x + 124, box.y + 72), 200, color, mood=speech.mood)
        name = words.speaker_name(content, speech, stop)
        canvas.text(name, (box.x + 250, box.y + 22, 1000, 48), theme.HEADING, color)
        if head := self.head_of(who):
            bubble = Rect(head[0] - 34, head[1] - 66, 68, 40)
            paint.diamond(canvas, (bubble.centerx, bubble.bottom), 22, theme.TEXT)
            canvas.rounded(bubble, theme.TEXT, radius=18)
            for dot in (-16, 0, 16):
                canvas.rounded((bubble.centerx + dot - 4, bubble.centery - 4, 9, 9), theme.INK, radius=4)

    def head_of(self, who: str) -> Point | None:
        return self.world.head_of(who)

    def _turn(self, by: int) -> None:
        self.app.audio.play("page")
        if self.index + by < len(self.speeches):
            self.index, self._began = self.index + by, self.age
        else:
            self._then()
