"""The end of a run: the homecoming after a win, and the build, route and figures either way."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.modes.expedition import post_mortem, state, words
from game.modes.expedition.cards import name_in
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import illustrations, paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.kept import Kept
from game.ui.screens.common.ceremony import CeremonyScene
from game.ui.screens.expedition.past_run import draw_past_run
from game.ui.screens.expedition.post_mortem import open_post_mortem
from game.ui.timing import Cap, Playback, ease_out
from game.ui.widgets import cast
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.ui.screens.expedition.play import ExpeditionScreens

_RECORD, _FIGURES = Rect(720, 190, 1160, 740), Rect(40, 190, 650, 740)
_LEDGE = ((765, 716), (615, 730), (465, 756))  # where the party stands in the homecoming's picture


class HomecomingScene(CeremonyScene):
    music = "title"

    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens.app)
        self._screens, self._content = screens, screens.session.content
        self._heroes = [screens.session.fighter(key) for key in screens.session.run.party]
        self.ceremony = Playback(1.5, Cap.RESULT, self.app.settings.battle_speed)

    def back(self) -> None:
        self._screens.show(RunEndScene(self._screens))

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "title", self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 150))
        illustrations.vignette(canvas, (60, 120, 1080, 810), "homecoming", "title")
        for number, (hero, feet) in enumerate(zip(self._heroes, _LEDGE, strict=False)):
            breath = self.age / cast.IDLE_SECONDS + 0.37 * number
            cast.draw_fighter(canvas, hero, feet, 0.56, "stand", breath, mood="glad")
        room = paint.panel(canvas, (1180, 120, 680, 810)).inflate(-30, -30)
        canvas.text(_("Homecoming"), room.move_to(height=80), theme.TITLE, align="center")
        paint.rule(canvas, (room.x, room.y + 96), room.width, ornate=True)
        told = [
            (f"{name_in(self._content.tables.fighters, each.who)}: " if each.who else "") + say(each.text)
            for each in self._content.expedition.ending
        ]
        area, alpha = (
            (room.x, room.y + 120, room.width, room.height - 220),
            round(255 * self.ceremony.between(0.2, 1.4)),
        )
        canvas.text("\n\n".join(told), area, theme.BODY._replace(size=36), align="center", alpha=alpha)
        if self.ceremony.done:
            button(
                canvas, room.move_to(height=72, bottom=room.bottom), _("Continue"), self.back, primary=True
            )


class RunEndScene(CeremonyScene):
    music = "title"

    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens.app)
        session, self._leave = screens.session, screens.leave
        self._content, self._past, self._notes = (
            session.content,
            session.summary(),
            words.unlock_notes(session),
        )
        self._place = "title" if self._past.won else state.region(session.content, session.run).place
        self.ceremony = Playback(1.2, Cap.RESULT, self.app.settings.battle_speed)
        self._heroes = [session.fighter(key) for key in session.run.party]
        self.spots.focus, self._record = "leave", Kept()
        history, self._examine = session.history, None
        if history and not post_mortem.obstacle(history, self._past):
            self._examine = partial(open_post_mortem, self.app, self._content, history, self._past)

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        content, past = self._content, self._past
        cast.draw_place(canvas, self._place, self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 110) if past.won else (26, 6, 16, 175))
        canvas.glow((160, -90, 1600, 360), theme.NIGHT, 220)
        title, color = (_("Victory"), theme.GOLD) if past.won else (_("Defeat"), (214, 62, 62))
        canvas.text(title, (360, 6, 1200, 124), theme.BANNER._replace(size=108), color, "center")
        rank = " ".join([_("Rank {n}", n=past.plan.rank), *words.marks(past)])
        result = _("Expedition complete") if past.won else words.result_text(content, past)
        canvas.text(f"{result} · {rank}", (160, 130, 1600, 42), theme.BODY._replace(size=32), align="center")
        self._draw_figures(canvas)
        self._record.draw(
            canvas,
            _RECORD,
            past.id,
            lambda: draw_past_run(canvas, paint.panel(canvas, _RECORD), content, past),
        )
        share = partial(self.app.copy, words.line_to_share(content, past))
        button(canvas, (40, 956, 380, 72), _("Copy the result"), share, icon="copy")
        canvas.text(_("Code: {code}", code=past.code), (444, 962, 520, 60), theme.STRONG, theme.PALE_GOLD)
        if self._examine:
            button(canvas, (980, 956, 456, 72), _("What cost the run"), self._examine, icon="review")
        button(canvas, (1460, 956, 420, 72), _("Continue"), self._leave, primary=True, key="leave")

    def _draw_figures(self, canvas: Canvas) -> None:
        room = paint.panel(canvas, _FIGURES)
        for number, (icon, label, value) in enumerate(words.result_figures(self._past)):
            line = room.move_to(y=room.y + 84 * number, height=84)
            alpha = round(255 * ease_out(self.ceremony.between(0.15 * number, 0.15 * number + 0.4)))
            paint.emblem(canvas, (line.x + 32, line.centery), 60, icon, disc=True)
            canvas.text(label, (line.x + 80, line.y + 8, 340, 68), theme.LABEL, alpha=alpha)
            amount = (line.right - 170, line.y + 8, 170, 68)
            canvas.text(value, amount, theme.NUMBER, theme.PALE_GOLD, "right", alpha=alpha)
        rest = Rect(room.x, room.y + 364, room.width, room.height - 364)
        paint.rule(canvas, (rest.x, rest.y - 14), rest.width, ornate=True)
        height = min(96, rest.height // max(1, len(self._notes)))
        for number, note in enumerate(self._notes):
            line = rest.move_to(y=rest.y + height * number, height=height)
            paint.emblem(canvas, (line.x + 36, line.centery), min(72, height - 6), note.icon, theme.ORANGE)
            canvas.text(
                note.text, (line.x + 88, line.y + 2, line.width - 88, height - 4), theme.STRONG, theme.ORANGE
            )
        if len(self._notes) < 2:
            told = height * len(self._notes)
            self._draw_party(canvas, rest.move_to(y=rest.y + told, height=rest.height - told))

    def _draw_party(self, canvas: Canvas, room: Rect) -> None:
        won = self._past.won
        for number, hero in enumerate(self._heroes):
            feet = (room.centerx + 190 * (number - (len(self._heroes) - 1) / 2), room.bottom - 20)
            pose, progress = ("victory", self.age) if won else ("idle", 0)
            cast.draw_fighter(
                canvas, hero, feet, 0.6, pose, progress, room=(240, room.height - 70), grey=not won
            )
