"""What cost a lost run: the battle, the choice, and the way to its whole review."""

from collections.abc import Sequence

from pygame import Rect

from game.content import Content
from game.modes.expedition.post_mortem import Inquest
from game.review.post_mortem import PostMortem
from game.storage.files import StorageError
from game.storage.history import History, PastRun
from game.storage.messages import explain
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.screens.replay.cards import Cards
from game.ui.screens.replay.review import ReviewScene
from game.ui.screens.replay.working import Working
from game.ui.widgets import cast
from game.ui.widgets.buttons import button
from game.ui.widgets.dialog import Dialog

_FINDING, _CARD = Rect(250, 320, 740, 440), Rect(1020, 320, 650, 440)


def open_post_mortem(app: App, content: Content, history: History, past: PastRun) -> None:
    try:
        app.push(PostMortemScene(app, Inquest(content, history, past)))
    except StorageError as error:
        app.push(Dialog(app, _("This replay cannot be opened"), explain(error)))


class PostMortemScene(Scene):
    music = "road"

    def __init__(self, app: App, inquest: Inquest) -> None:
        super().__init__(app)
        self.found: PostMortem | None = None
        self._inquest = inquest
        self._working = Working(inquest.examiner.examine(), lambda: inquest.examiner.progress)

    def update(self, dt: float) -> None:
        if not self.found and (found := self._working.advance()):
            self.found, self.spots.focus = found, "card" if found.slip else "review"
            self.app.audio.play("hint")

    def leave(self) -> None:
        self._working.cancel()

    def legends(self) -> Sequence[Legend]:
        return super().legends() if self.found else [(Control.BACK, _("Cancel"))]

    def draw(self, canvas: Canvas) -> None:
        found, inquest = self.found, self._inquest
        record = inquest.record_of(found) if found else inquest.records[-1]
        cast.draw_place(canvas, record.setup.look.art, self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 90))
        paint.heading(canvas, _("What cost the run"))
        if not found:
            self._working.draw(canvas)
            return
        room = paint.panel(canvas, _FINDING if found.slip else _FINDING.move_to(centerx=theme.WIDTH // 2))
        canvas.text(inquest.title(found), room.move_to(height=70), theme.HEADING, theme.PALE_GOLD, "center")
        paint.rule(canvas, (room.x, room.y + 82), room.width, ornate=True)
        told = (room.x + 10, room.y + 100, room.width - 20, room.height - 176)
        canvas.text(inquest.finding(found), told, theme.BODY._replace(size=31), align="center")
        known = found.last if record is inquest.records[-1] else None
        button(
            canvas,
            (room.x + 80, room.bottom - 58, room.width - 160, 56),
            _("Review this battle"),
            lambda: self.app.push(ReviewScene(self.app, record, known)),
            icon="review",
            key="review",
        )
        if found.slip:
            card = paint.panel(canvas, _CARD)
            Cards(self.app, record).draw_slip(canvas, card, found.slip, "card", in_doubt=known is not None)
