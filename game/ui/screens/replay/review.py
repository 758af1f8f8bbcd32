"""The review of a battle: the graph, the choices that cost most, and the dice."""

import time
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Vector2

from game.engine import Side
from game.match import Record
from game.review import Review, Reviewer
from game.review.cards import MOST_CARDS, Slip
from game.text import review as words
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.figures import draw_portrait
from game.ui.scene import Scene
from game.ui.screens.replay.chart import Chart, draw_mark
from game.ui.screens.replay.labels import battle_title, result_of
from game.ui.screens.replay.practice import try_from
from game.ui.screens.replay.viewer import ReplayScene
from game.ui.timing import clamp
from game.ui.widgets import cast
from game.ui.widgets.buttons import button

# Seconds of work to a frame: twice what showing the frame took, so that a slow display delays it little.
_LEAST_WORK, _MOST_WORK = 0.024, 0.1
_GRAPH = Rect(40, 156, 1220, 436)
_VERDICT = Rect(1284, 156, 596, 436)
_CARD = Rect(40, 616, 596, 408)
_CARD_STEP = 622
_TEXT = theme.BODY._replace(size=25)


class ReviewScene(Scene):
    music = "road"

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.record = record
        self.review: Review | None = None
        self._end = record.last_state()
        self._reviewer = Reviewer(record)
        self._work = self._reviewer.review()
        self._chart: Chart | None = None
        self._drawn = False
        self._paused_at = time.perf_counter()

    def update(self, dt: float) -> None:
        # Once to a frame: were it once to a tick, each slow frame would owe more ticks than the last.
        if self.review or not self._drawn:
            return
        self._drawn, now = False, time.perf_counter()
        self._paused_at = now + clamp(2 * (now - self._paused_at), _LEAST_WORK, _MOST_WORK)
        try:
            while time.perf_counter() < self._paused_at:
                next(self._work)
        except StopIteration as done:
            self.review, self._chart = done.value, Chart(done.value, self._watch)
            self.spots.focus = ("card", 0)
            self.app.audio.play("hint")

    def legends(self) -> Sequence[Legend]:
        if not self.review:
            return [(Control.BACK, _("Cancel"))]
        if self.spots.focus is self._chart:
            sideways = (Control.LEFT, Control.RIGHT)
            return [(sideways, _("Turn")), (Control.CONFIRM, _("Watch this turn")), (Control.BACK, _("Back"))]
        return super().legends()

    def _watch(self, entries: int | None = None) -> None:
        self.app.push(ReplayScene(self.app, self.record, entries, review=self.app.pop))

    def draw(self, canvas: Canvas) -> None:
        self._drawn = True
        cast.draw_place(canvas, self.record.setup.look.art, self.age)
        paint.heading(canvas, _("Review"), f"{battle_title(self._end)}  ·  {result_of(self._end)[0]}")
        review = self.review
        if not (review and self._chart):
            self._draw_progress(canvas)
            return
        canvas.fill(SCREEN, (*theme.NIGHT, 50))
        self._draw_party(canvas, max(1, len(review.cards)))
        self._chart.draw(canvas, paint.panel(canvas, _GRAPH))
        self._draw_verdict(canvas, paint.panel(canvas, _VERDICT), review)
        for n, slip in enumerate(review.cards):
            self._draw_card(canvas, paint.panel(canvas, _CARD.move(n * _CARD_STEP, 0)), n, slip, review)
        if not review.cards:
            self._draw_clean_sheet(canvas, paint.panel(canvas, _CARD))

    def _draw_progress(self, canvas: Canvas) -> None:
        room, progress = paint.panel(canvas, (510, 370, 900, 320)), self._reviewer.progress
        paint.emblem(canvas, (room.centerx, room.y + 56), 88, "review", disc=True)
        doing = _("Playing on from every turn, with other moves and other dice…")
        canvas.text(doing, (room.x, room.y + 112, room.width, 76), align="center")
        paint.bar(canvas, (room.x + 40, room.y + 198, room.width - 80, 22), progress, theme.GOLD)
        canvas.text(f"{progress:.0%}", (room.x, room.y + 230, room.width, 40), theme.STRONG, align="center")

    def _draw_party(self, canvas: Canvas, cards: int) -> None:
        """In whatever room the cards leave."""
        if cards == MOST_CARDS:
            return
        left = _CARD.x + cards * _CARD_STEP
        width = theme.WIDTH - theme.MARGIN - left
        heroes = self._end.side(Side.HEROES)
        for n, hero in enumerate(heroes):
            x = left + width / 2 + (n - (len(heroes) - 1) / 2) * min(300, width / 3.2)
            breath = self.age / cast.IDLE_SECONDS + n / 3
            cast.draw_fighter(
                canvas, hero.fighter, (x, 996), 0.7, "idle", breath, room=(400, 370), flipped=True
            )

    def _draw_verdict(self, canvas: Canvas, room: Rect, review: Review) -> None:
        story = (room.x, room.y + 2, room.width, 124)
        canvas.text(words.summary(review), story, theme.STRONG._replace(size=28), theme.PALE_GOLD, "center")
        paint.rule(canvas, (room.x, room.y + 138), room.width, ornate=True)
        luck = review.luck
        parts = (
            (
                ("fork", _("Choices"), words.accuracy_text(review), words.grades_text(review)),
                theme.ORANGE if review.cards else theme.GREEN,
                _("A choice is marked only if another does clearly better over many different rolls."),
            ),
            (
                ("dice", _("Dice"), words.luck_verdict(luck), words.luck_text(luck, self._end)),
                (theme.ENEMY, theme.BLUE, theme.GREEN)[luck.leaning + 1],
                _(
                    "Damage dealt and taken, compared with the average of every possible roll. "
                    "In a battle like this, fair dice usually stay within {n} HP of it.",
                    n=max(1, round(luck.usual)),
                ),
            ),
        )
        for n, ((icon, title, verdict, told), color, about) in enumerate(parts):
            box = Rect(room.x, room.y + 160 + 120 * n, room.width, 114)
            paint.emblem(canvas, (box.x + 38, box.y + 40), 72, icon, color, disc=True)
            used = canvas.text(title, (box.x + 92, box.y, 190, 34), theme.LABEL)
            rest = (used.right + 12, box.y, box.right - used.right - 12, 34)
            canvas.text(verdict, rest, theme.STRONG, color, "right")
            canvas.text(told, (box.x + 92, box.y + 40, box.width - 92, 72), _TEXT, theme.MUTED, valign="top")
            canvas.tip(box, title, about)

    def _draw_card(self, canvas: Canvas, room: Rect, n: int, slip: Slip, review: Review) -> None:
        moment, state = slip.moment, slip.moment.before
        draw_portrait(canvas, state.actor.fighter.look.art, (room.x + 38, room.y + 42), 76)
        draw_mark(canvas, Vector2(room.right - 22, room.y + 24), 40, n + 1)
        canvas.text(words.turn_title(state), (room.x + 92, room.y + 4, room.width - 144, 38), theme.LABEL)
        cost = (room.x + 92, room.y + 44, room.width - 92, 32)
        canvas.text(
            words.cost_text(slip, review.in_doubt), cost, theme.SMALL_STRONG._replace(size=23), theme.ORANGE
        )
        moves = (
            ("cross", theme.ENEMY, _("Played"), moment.action),
            ("check", theme.GREEN, _("Better"), slip.better),
        )
        for row, (icon, color, label, action) in enumerate(moves):
            line = Rect(room.x, room.y + 92 + 48 * row, room.width, 42)
            canvas.rounded(line, (*theme.mix(color, theme.NIGHT, 0.8), 200), radius=8)
            canvas.icon(icon, (line.x + 22, line.centery), 24, color)
            canvas.text(label, (line.x + 44, line.y + 5, 96, 32), theme.SMALL_STRONG, color)
            canvas.text(
                words.move_title(moment, action),
                (line.x + 146, line.y + 4, line.width - 154, 34),
                theme.STRONG,
            )
        canvas.text(words.reason_text(slip), (room.x + 4, room.y + 192, room.width - 8, 104), _TEXT)
        practise = partial(try_from, self.app, self.record, moment.entry, _("Back to the review"))
        first, second = (
            Rect(room.x, room.bottom - 62, 348, 58),
            Rect(room.right - 180, room.bottom - 62, 180, 58),
        )
        button(canvas, first, _("Try from here"), practise, icon="attack", key=("card", n))
        button(canvas, second, _("Watch"), partial(self._watch, moment.entry), icon="play")

    def _draw_clean_sheet(self, canvas: Canvas, room: Rect) -> None:
        paint.emblem(canvas, (room.centerx, room.y + 56), 92, "check", theme.GREEN, disc=True)
        title = (room.x, room.y + 112, room.width, 48)
        canvas.text(_("No clear mistake"), title, theme.HEADING, theme.PALE_GOLD, "center")
        told = _("The coach found no move that was clearly better than the ones played.")
        canvas.text(told, (room.x + 10, room.y + 166, room.width - 20, 120), _TEXT, align="center")
        watch = (room.x + 50, room.bottom - 62, room.width - 100, 58)
        button(canvas, watch, _("Watch the replay"), self._watch, icon="play", key=("card", 0))
