"""The Arena, the Daily Arena and their scores."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import Rect

from game.engine import Setup, Words
from game.modes.arena import ArenaSession, Leaderboard, score_text
from game.modes.daily import DailySession
from game.storage.scores import Score
from game.text.terms import clock_text
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.screens.battle.fight import fight
from game.ui.screens.common.lineup import Button, LineupScene
from game.ui.widgets.menu import Menu, Row


class ArenaScene(LineupScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session = ArenaSession(app.player)
        self.wardrobe = self.session.wardrobe

    def setup(self) -> Setup:
        return self.session.setup()

    def draw_title(self, canvas: Canvas) -> None:
        look = self.state.setup.look
        paint.heading(canvas, say(look.name), say(look.about))
        _draw_plates(canvas, [("trophy", _("Best against this group"), score_text(self.session.best))])

    def choices(self) -> Sequence[Button]:
        empty = "" if self.session.leaderboards() else _("Win a fight in the Arena to set the first score.")
        return [
            Button(_("Best scores"), "trophy", self._show_scores, empty),
            Button(_("New foes"), "dice", self._draw_again),
        ]

    def fight(self) -> None:
        rows = [Row(_("Next battle"), self._next, "duel"), Row(_("Best scores"), self._show_scores, "trophy")]
        fight(self.app, self.session, lambda: rows)

    def face(self, board: Leaderboard) -> None:
        self.session.face(board)
        self.app.pop_to(self)

    def _draw_again(self) -> None:
        focus = self.spots.focus
        self._next()
        self.spots.focus = focus

    def _next(self) -> None:
        self.session.draw_again()
        self.app.pop_to(self)

    def _show_scores(self) -> None:
        self.app.push(ScoresScene(self.app, self))


class DailyScene(LineupScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session = DailySession(app.player)
        self.day = self.session.day  # of the fight on show

    def setup(self) -> Setup:
        self.day = self.session.day
        return self.session.setup()

    def update(self, dt: float) -> None:
        if self.day != self.session.day:
            self.enter()

    def draw_title(self, canvas: Canvas) -> None:
        about = _("{day}: the same heroes, foes and dice for everyone.", day=self.day)
        paint.heading(canvas, _("Daily Arena"), about)
        best, streak = score_text(self.session.best(self.day)), self.session.streak_text()
        _draw_plates(canvas, [("trophy", _("Today's best"), best), ("calendar", _("Streak"), streak)])

    def choices(self) -> Sequence[Button]:
        unplayed = "" if self.session.best(self.day) else _("Win today's fight first.")
        return [Button(_("Copy result"), "copy", partial(self._copy, self.day), unplayed)]

    def fight(self) -> None:
        copy = Row(_("Copy result"), lambda: self._copy(self.session.begun), "copy")
        fight(self.app, self.session, lambda: [copy], back=_("Daily Arena"))

    def _copy(self, day: date) -> None:
        self.app.copy(self.session.line_to_share(day))


class ScoresScene(Scene):
    """A table for each group of monsters. Choosing a group takes it on again."""

    overlay = blur = True
    shade = 110

    def __init__(self, app: App, lineup: ArenaScene) -> None:
        super().__init__(app)
        self._boards = lineup.session.leaderboards()
        rows = [
            Row(
                _names(board.scores[0].monsters),
                partial(lineup.face, board),
                detail=_marked(board.scores[0]),
                reason=board.locked,
            )
            for board in self._boards
        ]
        index = next(
            (n for n, board in enumerate(self._boards) if board.monsters == lineup.session.monsters), 0
        )
        self.menu = Menu(app, rows, index=index, row_height=72, style=theme.STRONG)

    def draw(self, canvas: Canvas) -> None:
        paint.heading(canvas, _("Best scores"), _("The less damage taken, the better."))
        self.menu.draw(canvas, paint.panel(canvas, (120, 170, 680, 760), _("Groups")).inflate(16, 0))
        if (row := self.menu.selected) is None:
            return
        room = paint.panel(canvas, (820, 170, 980, 760), row.label)
        columns = ((_("Damage taken"), 90, 164), (_("Time"), 280, 110), (_("Party"), 460, 464))
        for title, x, width in columns:
            canvas.text(title, (room.x + x, room.y, width, 44), theme.SMALL)
        for number, score in enumerate(self._boards[self.menu.index].scores):
            _draw_score(canvas, Rect(room.x, room.y + 50 + number * 110, room.width, 100), number + 1, score)
        key = _("* Made with the clock off.") + "    " + _("† Made with Hint.")
        canvas.text(key, (room.x, room.bottom - 44, room.width, 40), theme.SMALL)

    def legends(self) -> Sequence[Legend]:
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Face this group")), (Control.BACK, _("Back"))]


def _draw_score(canvas: Canvas, line: Rect, place: int, score: Score) -> None:
    paint.plate(canvas, line, lit=place == 1)
    if place == 1:
        canvas.icon("trophy", (line.x + 44, line.centery), 44)
    else:
        canvas.text(str(place), (line.x + 14, line.y + 20, 60, 60), theme.HEADING, theme.MUTED, "center")
    canvas.text(_marked(score), (line.x + 90, line.y + 20, 180, 60), theme.NUMBER, theme.PALE_GOLD)
    canvas.text(clock_text(score.ms), (line.x + 280, line.y + 20, 160, 60), theme.HEADING)
    canvas.text(_names(score.heroes), (line.x + 460, line.y + 12, line.width - 476, 44), theme.STRONG)
    canvas.text(score.day.isoformat(), (line.x + 460, line.y + 56, line.width - 476, 32), theme.SMALL)


def _draw_plates(canvas: Canvas, plates: Sequence[tuple[str, str, str]]) -> None:
    """Each an icon, a caption and a value, side by side under the title."""
    for number, (icon, caption, value) in enumerate(plates):
        box = Rect(theme.WIDTH // 2 - 260 * len(plates) + 520 * number + 10, 160, 500, 96)
        paint.plate(canvas, box)
        paint.emblem(canvas, (box.x + 50, box.centery), 64, icon, disc=True)
        canvas.text(caption, (box.x + 98, box.y + 12, 386, 32), theme.CAPTION)
        canvas.text(value, (box.x + 98, box.y + 46, 386, 40), theme.STRONG)


def _marked(score: Score) -> str:
    return str(score.damage_taken) + "*" * (not score.clock) + "†" * score.hinted


def _names(names: Sequence[Words]) -> str:
    return ", ".join(map(say, names))
