"""A tip shown over the battle, with one part of the HUD left in the light. The clock is held meanwhile."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.content.roads import Spotlight
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import ornaments, paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.screens.battle.hud import plates, turns
from game.ui.screens.battle.view import BattleView

_GRACE = 0.3  # seconds in which a press meant for the battle does not dismiss the tip unread
_SETTLING = 1.0  # seconds


class Lesson(NamedTuple):
    title: str
    text: str
    part: Spotlight | None = None


def _locate(part: Spotlight | None, view: BattleView, menu: Rect, text_scale: float) -> list[Rect]:
    state = view.stage.shown
    on_plates: dict[Spotlight, Callable[[Rect, float], Rect]] = {
        Spotlight.INTENTS: plates.intent_box,
        Spotlight.CHAIN: plates.chain_box,
        Spotlight.WEAKNESSES: plates.weakness_box,
    }
    if part in on_plates:
        return [on_plates[part](box, text_scale) for box in view.plate_boxes().values()]
    boxes = {
        Spotlight.FORECAST: view.places.forecast,
        Spotlight.MENU: menu,
        Spotlight.TURNS: turns.strip_box(state),
        Spotlight.CLOCK: turns.clock_box(state),
    }
    return [boxes[part]] if part else []


class LessonScene(Scene):
    overlay = True
    shade = 0

    def __init__(self, app: App, lesson: Lesson, view: BattleView, menu: Callable[[], Rect]) -> None:
        super().__init__(app)
        self.lesson, self._view, self._menu = lesson, view, menu
        view.update(_SETTLING)  # the picture under a tip is frozen, and the strip and bars are still sliding

    def draw(self, canvas: Canvas) -> None:
        lit = [
            box.inflate(12, 12)
            for box in _locate(self.lesson.part, self._view, self._menu(), canvas.text_scale)
        ]
        ornaments.spotlight(canvas, lit)
        for box in lit:
            canvas.rounded(box, radius=10, border=theme.ORANGE, thickness=4)
        width = round(720 * canvas.text_scale)
        height = canvas.measure(self.lesson.text, theme.BODY._replace(size=29), width, 400)[1]
        card = Rect(0, 0, width + 72, height + 136)
        card.center = Rect(SCREEN).center
        if lit:
            focus = lit[0].unionall(lit)
            above = focus.centery > theme.HEIGHT // 2
            # Never over the plates, which most tips speak of.
            at = self._view.places
            over_plates = min(focus.top, at.plates_bottom - canvas.grown(146))
            ceiling = over_plates if focus.top < at.menu.top - 40 else focus.top
            card.midtop = (focus.centerx, ceiling - 50 - card.height if above else focus.bottom + 50)
            card.clamp_ip(Rect(SCREEN).inflate(-2 * theme.MARGIN, -24))
            point = (focus.centerx, card.bottom + 24 if above else card.top - 24)
            paint.chevron(canvas, point, "down" if above else "up", 28, theme.ORANGE)
        paint.panel(canvas, card)
        paint.emblem(canvas, (card.x + 60, card.y + 50), 48, "hint", theme.PALE_GOLD, disc=True)
        canvas.text(
            self.lesson.title, (card.x + 98, card.y + 26, width - 62, 48), theme.HEADING, theme.PALE_GOLD
        )
        paint.rule(canvas, (card.x + 36, card.y + 86), width)
        canvas.text(
            self.lesson.text, (card.x + 36, card.y + 104, width, height), theme.BODY._replace(size=29)
        )

    def handle(self, control: Control) -> None:
        if control in (Control.CONFIRM, Control.BACK):
            self.back()

    def click(self, at: object) -> None:
        self.back()

    def back(self) -> None:
        if self.age >= _GRACE:
            self.app.audio.play("page")
            self.app.pop()

    def legends(self) -> Sequence[Legend]:
        return [(Control.CONFIRM, _("Got it"))]
