"""How a line ended: the solved moment, and the ways back from a miss."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.modes.puzzles.attempt import Attempt, Result, Verdict
from game.modes.puzzles.session import PuzzleSession
from game.text.lines import action_title
from game.text.puzzles import progress_text, standing_text
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import ornaments, paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.screens.common.ceremony import CeremonyScene
from game.ui.screens.puzzles import marks
from game.ui.spots import Callback
from game.ui.timing import Cap, Playback, ease_out
from game.ui.widgets import cast
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Menu, Row

_GRACE = 0.3  # seconds in which a press meant to skip the last blow chooses nothing
_CENTER, _PITCH, _GROUND = 630, 390, 850


class MissedScene(Scene):
    """It stands over the fighters' heads, so that the bars which tell why stay in sight."""

    overlay = True
    shade = 40

    def __init__(
        self, app: App, verdict: Verdict, undo: Callback, restart: Callback, leave: Callback
    ) -> None:
        super().__init__(app)
        self.verdict, self._undo, self._restart, self._leave = verdict, undo, restart, leave
        app.audio.play("blocked")

    def draw(self, canvas: Canvas) -> None:
        style, lucky = theme.BODY._replace(size=29), self.verdict.result is Result.LUCKY
        height = canvas.measure(self.verdict.text, style, 920, 240)[1]
        box = Rect(460, 130, 1000, height + 220)
        paint.panel(canvas, box)
        title, color = (box.x + 40, box.y + 24, 920, 60), theme.ORANGE if lucky else theme.ENEMY
        canvas.text(self.verdict.title, title, theme.TITLE._replace(size=46), color, "center")
        canvas.text(self.verdict.text, (box.x + 40, box.y + 96, 920, height), style, align="center")
        ways = (
            (_("Start again"), "replay", self._restart),
            (_("Undo"), "step_back", self._undo),
            (_("Puzzles"), "log", self._leave),
        )
        for n, (label, icon, way) in enumerate(ways):
            area = (box.x + 40 + 312 * n, box.bottom - 98, 296, 64)
            button(canvas, area, label, partial(self._go, way), icon=icon, key=n)

    def _go(self, way: Callback) -> None:
        if self.age >= _GRACE:
            self.app.pop()
            way()

    def handle(self, control: Control) -> None:
        super().handle(Control.BACK if control in (Control.AGAIN, Control.PARTY) else control)

    def back(self) -> None:
        self._go(self._undo)

    def legends(self) -> Sequence[Legend]:
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Confirm")), (Control.BACK, _("Undo"))]


class SolvedScene(CeremonyScene):
    """The heroes stand in the order that they acted, each over their part of the line."""

    def __init__(
        self,
        app: App,
        session: PuzzleSession,
        attempt: Attempt,
        verdict: Verdict,
        play: Callable[[str], object],
        leave: Callback,
    ) -> None:
        super().__init__(app)
        self._attempt, self._verdict, self._leave = attempt, verdict, leave
        key = attempt.puzzle.id
        self._set = session.set_of(key)
        self._listing = next(each for each in self._set.puzzles if each.id == key)
        self.ceremony = Playback(1.6, Cap.RESULT, app.settings.battle_speed)
        rows = [Row(_("Start again"), partial(play, key), "replay"), Row(_("Puzzles"), leave, "log")]
        if following := session.next_up(key):
            rows.insert(0, Row(_("Next puzzle"), partial(play, following.id), "play"))
        else:
            rows.reverse()
        self.menu = Menu(app, rows, row_height=58, style=theme.LABEL._replace(size=28))
        app.audio.sting("victory")

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        between = self.ceremony.between
        cast.draw_place(canvas, self._attempt.state.setup.look.art, self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 70))
        ornaments.rays(canvas, (_CENTER - 620, 0, 1240, 920), round(255 * between(0.1, 0.9)))
        self._draw_line(canvas)
        arrival = ease_out(between(0, 0.5))
        alpha, drop = round(255 * arrival), 0 if canvas.still else 70 * (1 - arrival)
        canvas.glow((_CENTER - 640, 10, 1280, 380), theme.NIGHT, round(200 * arrival))
        banner = (_CENTER - 560, 60 - drop, 1120, 170)
        canvas.text(self._verdict.title, banner, theme.BANNER._replace(size=150), align="center", alpha=alpha)
        paint.rule(canvas, (_CENTER - 440, 240), 880, ornate=True)
        title = (_CENTER - 540, 256, 1080, 56)
        canvas.text(self._listing.title, title, theme.HEADING._replace(size=40), align="center", alpha=alpha)
        if arrival := ease_out(between(0.7, 1.2)):
            self._draw_why(canvas, 1280 + (0 if canvas.still else round(660 * (1 - arrival))))

    def _draw_line(self, canvas: Canvas) -> None:
        steps = self._attempt.steps()
        for n, (state, action) in enumerate(steps):
            x = _CENTER + (n - (len(steps) - 1) / 2) * _PITCH
            progress = self.ceremony.between(0.1 + 0.2 * n, 1 + 0.2 * n)
            cast.draw_fighter(
                canvas, state.actor.fighter, (x, _GROUND), 0.95, "victory", progress, room=(600, 470)
            )
            if progress:
                plate = Rect(0, _GROUND + 56, _PITCH - 36, 96).move_to(centerx=round(x))
                paint.plate(canvas, plate, lit=True)
                title = action_title(state, state.actor, action)
                canvas.text(title, plate.inflate(-28, -16), theme.STRONG, align="center")
                if n:
                    paint.chevron(canvas, (plate.x - 18, plate.centery), "right", 22, theme.PALE_GOLD)

    def _draw_why(self, canvas: Canvas, left: int) -> None:
        style, menu = theme.BODY._replace(size=30), 58 * len(self.menu.rows)
        height = canvas.measure(self._verdict.text, style, 520, 400)[1]
        box = Rect(left, 0, 600, height + menu + 320).move_to(centery=theme.FLOOR // 2)
        paint.panel(canvas, box)
        line = Rect(box.x + 40, box.y + 32, 520, 36)
        canvas.text(_("Why it works"), line, theme.CAPTION._replace(size=26))
        canvas.text(self._verdict.text, line.move_to(y=line.bottom + 10, height=height), style)
        y = line.bottom + height + 36
        paint.rule(canvas, (line.x, y), line.width, ornate=True)
        marks.draw_medal(canvas, (line.x + 42, y + 76), 84, self._listing)
        words = Rect(line.x + 104, y + 22, line.width - 104, 38)
        canvas.text(standing_text(self._listing.hints), words, theme.LABEL, theme.PALE_GOLD)
        canvas.text(self._set.name, words.move_to(y=words.bottom, height=34), theme.STRONG)
        count = Rect(words.x, words.bottom + 36, words.width - 166, 32)
        done = self._set.solved == len(self._set.puzzles)
        told = _("Set complete!") if done else progress_text(self._set.solved, len(self._set.puzzles))
        canvas.text(told, count, theme.SMALL, theme.GREEN if done else None)
        marks.draw_pips(canvas, count.move_to(x=count.right + 6, width=160), self._set)
        paint.rule(canvas, (line.x, y + 152), line.width, ornate=True)
        if self.ceremony.done:
            self.menu.draw(canvas, (line.x - 8, y + 176, line.width + 16, menu))
