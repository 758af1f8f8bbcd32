"""The story, one speech at a time."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.typing import Point

from game.content import Content
from game.content.roads import MERCHANT, Speech, StopEntry
from game.modes.journey import story, words
from game.text.translate import _, say
from game.ui import theme
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas, Snapshot
from game.ui.render.figures import draw_portrait
from game.ui.screens.journey.roadside import RoadsideScene
from game.ui.screens.journey.sites import art_of
from game.ui.screens.journey.tableau import Line, Tableau
from game.ui.spots import Callback
from game.ui.timing import ease_out
from game.ui.widgets import cast

if TYPE_CHECKING:
    from game.ui.screens.journey.screens import JourneyScreens

_BOX = Rect(240, 836, 1440, 196)
_WIDEST = 1860
_SPEECH = theme.BODY._replace(size=36)
_FADE, _DISSOLVE = 0.25, 0.7
_MOST_PIPS = 16


class TalkScene(RoadsideScene):
    def __init__(self, screens: "JourneyScreens", speeches: Sequence[Speech], then: Callback) -> None:
        super().__init__(screens)
        self.speeches, self._then = story.staged(speeches), then
        self.index = 0
        self._began = 0.0
        self._before: Speech | None = None
        self._staged = speeches[0].tableau
        self._tableau, self._staged_at = self._stage(), 0.0
        self._drawn = self._staged
        self._last: Snapshot | None = None  # the picture that is dissolving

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
        if self._drawn != self._staged:
            self._drawn, self._last = self._staged, canvas.snapshot()  # it still holds the last frame
        seconds = self.age - self._staged_at
        if self._tableau:
            line = Line(self.speeches[self.index], self._before, self.age - self._began)
            self._tableau.draw(canvas, seconds, line)
        else:
            super().draw(canvas)
        self._draw_speech(canvas)
        if self._last and self._last.fits(canvas) and seconds < _DISSOLVE:
            self._last.draw(canvas, round(254 * (1 - ease_out(seconds / _DISSOLVE))))
        else:
            self._last = None

    def _draw_speech(self, canvas: Canvas) -> None:
        speech, alpha = self.speeches[self.index], round(255 * ease_out((self.age - self._began) / _FADE))
        text, lead = say(speech.text), 250 if speech.who else 70
        # Large text takes the width first, since a taller box hides those who are speaking.
        box = _BOX.inflate(min(canvas.grown(_BOX.width), _WIDEST) - _BOX.width, 0)
        width = box.width - lead - 70
        height = canvas.measure(text, _SPEECH, width, 520)[1]
        box = box.move_to(height=max(_BOX.height, height + 114), bottom=_BOX.bottom)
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
        color = draw_speaker(canvas, content, speech, stop, (box.x + 124, box.y + 72), 200)
        name = words.speaker_name(content, speech, stop)
        canvas.text(name, (box.x + 250, box.y + 22, 1000, 48), theme.HEADING, color)
        if head := self._head_of(who):
            bubble = Rect(head[0] - 34, max(12, head[1] - 66), 68, 40)
            for edge, fill in ((3, theme.INK), (0, theme.TEXT)):  # outlined, or a pale sky would swallow it
                paint.diamond(canvas, (bubble.centerx, bubble.bottom), 22 + 3 * edge, fill)
                canvas.rounded(bubble.inflate(2 * edge, 2 * edge), fill, radius=18 + edge)
            for dot in (-16, 0, 16):
                canvas.rounded((bubble.centerx + dot - 4, bubble.centery - 4, 9, 9), theme.INK, radius=4)

    def _head_of(self, who: str) -> Point | None:
        if self._tableau:
            return self._tableau.head_of(who, self.age - self._staged_at)
        return self.world.head_of(who)

    def _turn(self, by: int) -> None:
        self.app.audio.play("page")
        if self.index + by == len(self.speeches):
            self._then()
            return
        self._before, self.index, self._began = self.speeches[self.index], self.index + by, self.age
        if (staged := self.speeches[self.index].tableau) != self._staged:
            self._staged, self._staged_at = staged, self.age
            self._tableau = self._stage()

    def _stage(self) -> Tableau | None:
        return Tableau(self.journey, self._staged) if self._staged else None


def draw_speaker(
    canvas: Canvas, content: Content, speech: Speech, stop: StopEntry, at: Point, size: int
) -> theme.Color:
    """The portrait of whoever says it. Returns their colour."""
    who = speech.who or MERCHANT
    pieces = content.tables.tableaux[speech.tableau].pieces if speech.tableau else ()
    art = next((piece.art for piece in pieces if piece.who == who), "")
    color = theme.GOLD if art or who == MERCHANT else theme.HERO if who in content.heroes() else theme.ENEMY
    beaten = who in stop.enemies and any(speech.text == said.text for said in stop.after)
    phase = cast.LAST_PHASE if beaten else 1
    draw_portrait(canvas, art or art_of(content, who, stop), at, size, color, phase=phase, mood=speech.mood)
    return color
