"""Words that fill the screen for a moment: a chapter's title, and the cry of an ambush."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame.typing import Point

from game.content.roads import StopKind
from game.modes.journey import words
from game.text.translate import _, say
from game.ui import theme
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.screens.journey.roadside import RoadsideScene
from game.ui.spots import Callback
from game.ui.timing import Cap, Playback, ease_out

if TYPE_CHECKING:
    from game.ui.screens.journey.screens import JourneyScreens


class CardScene(RoadsideScene):
    """It ends by itself, or at any press."""

    def __init__(self, screens: "JourneyScreens", playback: Playback, then: Callback) -> None:
        super().__init__(screens)
        self.playback, self._then = playback, then

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.update(dt)
        if self.playback.done:
            self._then()

    def handle(self, control: Control) -> None:
        self.playback.skip()

    def click(self, at: Point) -> None:
        self.playback.skip()

    def legends(self) -> Sequence[Legend]:
        return [(Control.CONFIRM, _("Skip"))]


class ChapterScene(CardScene):
    def __init__(self, screens: "JourneyScreens", then: Callback) -> None:
        super().__init__(screens, Playback(3, Cap.RESULT), then)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        stop, shown = self.world.site.stop, ease_out(self.playback.between(0.1, 0.9))
        canvas.fill(SCREEN, (*theme.NIGHT, round(235 - 150 * self.playback.between(0, 1.6))))
        canvas.glow((160, 20, 1600, 440), theme.NIGHT, 220)
        alpha, number = round(255 * shown), _("Chapter {n}", n=stop.chapter_number)
        canvas.text(number, (460, 110, 1000, 60), theme.NUMBER, theme.PALE_GOLD, "center", alpha=alpha)
        name = say(stop.chapter.name) or stop.place
        canvas.text(name, (100, 176, 1720, 150), theme.BANNER, align="center", alpha=alpha)
        with canvas.clipped((960 - 520 * shown, 326, 1040 * shown, 40)):
            paint.rule(canvas, (440, 346), 1040, ornate=True)


class AmbushScene(CardScene):
    def __init__(self, screens: "JourneyScreens", then: Callback) -> None:
        super().__init__(screens, Playback(1.2, Cap.ACTION, screens.app.settings.battle_speed), then)
        self.world.spring_ambush()
        self.app.audio.play("windup")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        shown = ease_out(self.playback.between(0, 0.3))
        canvas.glow((260, 70, 1400, 340), (60, 0, 10), round(240 * shown))
        box = (260, 160 - (0 if canvas.still else 60 * (1 - shown)), 1400, 160)
        title = words.kind_name(StopKind.AMBUSH)
        canvas.text(title, box, theme.BANNER, theme.RED, "center", alpha=round(255 * shown))
