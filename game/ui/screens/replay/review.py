"""The review of a battle: the graph, the verdict, and under them its lessons or all its choices."""

from collections.abc import Sequence

from pygame import Rect

from game.ai.pool import cores
from game.engine import Side
from game.engine.thinking import Task
from game.match import Record
from game.modes.puzzles.slips import keep_slips
from game.review import Review, Reviewer
from game.review.cards import MOST_CARDS
from game.review.falls import Fall
from game.review.grades import Choice
from game.text import review as words
from game.text.puzzles import slips_kept_text
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.screens.replay.cards import TEXT, Cards
from game.ui.screens.replay.chart import Chart
from game.ui.screens.replay.choice_list import ChoiceList, entry_of
from game.ui.screens.replay.labels import battle_title, result_of
from game.ui.screens.replay.working import Working
from game.ui.timing import work_on
from game.ui.widgets import cast
from game.ui.widgets.buttons import button, tab_step, tabs

_GRAPH = Rect(40, 144, 1220, 410)
_VERDICT = Rect(1284, 144, 596, 410)
_TABS = Rect(560, 564, 800, 52)
_KEPT = Rect(1384, 560, 496, 60)
_CARD = Rect(40, 630, 596, 400)
_LIST = _CARD.move_to(width=_GRAPH.width)
_CARD_STEP = 622
_SLICE = 0.006  # of a tick, to make puzzles of the slips while the review is read


class ReviewScene(Scene):
    music = "road"

    def __init__(self, app: App, record: Record, review: Review | None = None) -> None:
        super().__init__(app)
        self.record = record
        self.review: Review | None = None
        self.listing = False  # all the choices, in place of the lessons
        self._end, self._cards = record.last_state(), Cards(app, record)
        reviewer = Reviewer(record, second_process=cores() > 1)
        self._working = Working(reviewer.review(), lambda: reviewer.progress)
        self._keeping: Task[int] | None = None
        self._kept = 0  # slips that became puzzles
        if review:
            self._show(review)

    def update(self, dt: float) -> None:
        if self._keeping and not self._keeping.done:
            work_on(self._keeping.steps(), _SLICE)
            if self._keeping.done and (kept := self._keeping.result()):
                self._kept = kept
        if not self.review and (review := self._working.advance()):
            self._show(review)
            self.app.audio.play("hint")

    def leave(self) -> None:
        self._working.cancel()

    def _show(self, review: Review) -> None:
        self.review, self.spots.focus = review, ("card", 0)
        self._chart = Chart(review, self._watch, lambda entry: self._list.go_to(entry))
        self._list = ChoiceList(self.app, review, self._chart.go_to, self._open)
        self._keeping = Task(keep_slips(self.record, review.slips, self.app.data_dir, self.app.warn))

    def _watch(self, entries: int) -> None:
        slips = self.review.slips if self.review else ()
        self._cards.watch(entries, next((slip for slip in slips if slip.moment.entry == entries), None))

    def _open(self, item: Choice | Fall) -> None:
        if isinstance(item, Fall):
            self._watch(entry_of(item))
        else:
            self.spots.focus = "chosen"

    def _turn_to(self, page: int) -> None:
        self.listing = bool(page)
        if self.spots.focus != "tabs":
            self.spots.focus = self._list.menu if page else ("card", 0)

    def handle(self, control: Control) -> None:
        if self.review and self.review.choices and tab_step(control):
            self.app.audio.play("page")
            self._turn_to(not self.listing)
        else:
            super().handle(control)

    def legends(self) -> Sequence[Legend]:
        if not self.review:
            return [(Control.BACK, _("Cancel"))]
        page = _("Lessons") if self.listing else _("Every choice")
        rest: list[Legend] = [
            *([(Control.NEXT, page)] if self.review.choices else []),
            (Control.BACK, _("Back")),
        ]
        if self.spots.focus is self._chart:
            return [
                ((Control.LEFT, Control.RIGHT), _("Turn")),
                (Control.CONFIRM, _("Watch this turn")),
                *rest,
            ]
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Confirm")), *rest]

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, self.record.setup.look.art, self.age)
        review = self.review
        if review:
            canvas.fill(SCREEN, (*theme.NIGHT, 90))
        paint.heading(canvas, _("Review"), f"{battle_title(self._end)}  ·  {result_of(self._end)[0]}")
        if not review:
            self._working.draw(canvas)
            return
        self._chart.draw(canvas, paint.panel(canvas, _GRAPH), pointing=self.listing)
        self._draw_verdict(canvas, paint.panel(canvas, _VERDICT), review)
        if review.choices:
            paint.plate(canvas, _TABS.inflate(16, 8))
            pages = [_("Lessons"), _("Every choice")]
            tabs(canvas, _TABS, pages, self.listing, self._turn_to, icons=("hint", "log"), key="tabs")
        if self._kept:  # not a notice, which would cover the graph
            paint.plate(canvas, _KEPT)
            told = slips_kept_text(self._kept)
            canvas.text(told, _KEPT.inflate(-24, -4), theme.SMALL, theme.PALE_GOLD, "center")
        if self.listing:
            self._list.draw(canvas, paint.panel(canvas, _LIST).inflate(16, 12))
            self._draw_chosen(canvas, paint.panel(canvas, _CARD.move(2 * _CARD_STEP, 0)), review)
        else:
            self._draw_lessons(canvas, review)

    def _draw_lessons(self, canvas: Canvas, review: Review) -> None:
        self._draw_party(canvas, max(1, len(review.cards)))
        for n, slip in enumerate(review.cards):
            room = paint.panel(canvas, _CARD.move(n * _CARD_STEP, 0))
            self._cards.draw_slip(canvas, room, slip, ("card", n), in_doubt=review.in_doubt)
        if not review.cards:
            told = _("The coach found no move that was clearly better than the ones played.")
            room = paint.panel(canvas, _CARD)
            watch = _draw_notice(canvas, room, "check", theme.GREEN, _("No clear mistake"), told)
            button(canvas, watch, _("Watch the replay"), self._cards.watch, icon="play", key=("card", 0))

    def _draw_chosen(self, canvas: Canvas, room: Rect, review: Review) -> None:
        item = self._list.selected
        if isinstance(item, Fall):
            watch = _draw_notice(
                canvas, room, "arrow_down", theme.RED, _("A steep fall"), words.fall_text(item)
            )
            button(canvas, watch, _("Watch"), lambda: self._open(item), icon="play", key="chosen")
        elif slip := review.slip_at(item):
            self._cards.draw_slip(canvas, room, slip, "chosen", in_doubt=review.in_doubt)
        else:
            self._cards.draw_sound_choice(canvas, room, item, "chosen")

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
                canvas, hero.fighter, (x, 1010), 0.7, "idle", breath, room=(400, 370), flipped=True
            )

    def _draw_verdict(self, canvas: Canvas, room: Rect, review: Review) -> None:
        story = (room.x, room.y, room.width, 116)
        canvas.text(words.summary(review), story, theme.STRONG._replace(size=28), theme.PALE_GOLD, "center")
        paint.rule(canvas, (room.x, room.y + 128), room.width, ornate=True)
        luck = review.luck
        parts = (
            (
                ("fork", _("Choices"), words.accuracy_text(review), words.grades_text(review)),
                theme.ORANGE if review.cards else theme.GREEN,
                words.accuracy_method(),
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
            box = Rect(room.x, room.y + 148 + 112 * n, room.width, 108)
            paint.emblem(canvas, (box.x + 38, box.y + 40), 72, icon, color, disc=True)
            used = canvas.text(title, (box.x + 92, box.y, 190, 34), theme.LABEL)
            rest = (used.right + 12, box.y - 2, box.right - used.right - 12, 40)
            canvas.text(verdict, rest, theme.STRONG._replace(size=30), color, "right")
            canvas.text(told, (box.x + 92, box.y + 40, box.width - 92, 68), TEXT, theme.MUTED, valign="top")
            canvas.tip(box, title, about)


def _draw_notice(canvas: Canvas, room: Rect, icon: str, color: theme.Color, title: str, told: str) -> Rect:
    """Returns the place for a button."""
    paint.emblem(canvas, (room.centerx, room.y + 52), 88, icon, color, disc=True)
    canvas.text(title, (room.x, room.y + 104, room.width, 48), theme.HEADING, theme.PALE_GOLD, "center")
    canvas.text(told, (room.x + 10, room.y + 156, room.width - 20, 130), TEXT, align="center")
    return Rect(room.x + 50, room.bottom - 58, room.width - 100, 56)
