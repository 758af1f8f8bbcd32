"""Past expeditions: each one's build and route, its battles to watch again, and other tries at its code."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.content import Content
from game.modes.expedition import cards, post_mortem, words
from game.modes.expedition.outpost import Outpost
from game.storage import files
from game.storage.history import RUNS_WITH_REPLAYS, PastRun
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.figures import draw_portrait
from game.ui.scene import Scene
from game.ui.screens.expedition import tiles
from game.ui.screens.expedition.departure import depart
from game.ui.screens.expedition.past_run import draw_past_run
from game.ui.screens.expedition.post_mortem import open_post_mortem
from game.ui.screens.replay.viewer import load_or_explain, open_replay
from game.ui.spots import Callback
from game.ui.widgets import cast
from game.ui.widgets.buttons import button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import Menu, Row

_LIST, _PAGE = Rect(40, 152, 620, 876), Rect(680, 152, 1200, 876)
_AGAIN = "again"


class HistoryScene(Scene):
    music = "map"

    def __init__(self, app: App, outpost: Outpost) -> None:
        super().__init__(app)
        self.outpost, self._content = outpost, outpost.content
        self.runs = outpost.history.value.runs[::-1]
        step_in = partial(setattr, self.spots, "focus", _AGAIN)
        self.menu = Menu(app, [Row("", step_in, value=past.id) for past in self.runs], row_height=104)
        self._by_id = {past.id: past for past in self.runs}

    @property
    def selected(self) -> PastRun:
        return self.runs[self.menu.index]

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "title", self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 110))
        paint.heading(
            canvas, _("History"), _("Choose a battle on a route to watch it again, or to review it.")
        )
        self.menu.draw(canvas, paint.panel(canvas, _LIST).inflate(24, 0), self._draw_row)
        past, room = self.selected, paint.panel(canvas, _PAGE).inflate(-8, -8)
        self._draw_result(canvas, room.move_to(height=128), past)
        draw_past_run(
            canvas,
            Rect(room.x, room.y + 132, room.width, room.height - 202),
            self._content,
            past,
            self._watch,
        )
        tries = self.outpost.runs_of(past.code)
        again = partial(depart, self.app, partial(self.outpost.begin_again, past), closing=True)
        copy = partial(self.app.copy, words.line_to_share(self._content, past))
        compare = partial(self.app.push, TriesScene(self.app, self._content, tries, past, self._select))
        step = (room.width + 14) // 4
        box = Rect(room.x, room.bottom - 62, step - 14, 62)
        button(canvas, box, _("Play it again"), again, key=_AGAIN)
        button(canvas, box.move(step, 0), _("Copy result"), copy, key="copy")
        alone = "" if len(tries) > 1 else _("This is the only try at this code.")
        label = _("Compare tries ({n})", n=len(tries))
        button(canvas, box.move(2 * step, 0), label, compare, reason=alone, key="compare")
        history = self.outpost.history
        examine = partial(open_post_mortem, self.app, self._content, history, past)
        reason = post_mortem.obstacle(history, past)
        button(canvas, box.move(3 * step, 0), _("What cost the run"), examine, reason=reason, key="cost")

    def _select(self, past: PastRun) -> None:
        self.menu.index, self.spots.focus = self.runs.index(past), self.menu

    def _watch(self, visit: int) -> None:
        app, past = self.app, self.selected
        path, title = (
            self.outpost.history.replay_path(past.id, visit),
            words.node_name(self._content, past.route[visit].node),
        )
        if not files.exists(path):
            told = _(
                "This battle's replay is gone. Those of the last {n} runs are kept.", n=RUNS_WITH_REPLAYS
            )
            app.push(Dialog(app, title, told))
            return

        def review() -> None:
            if record := load_or_explain(app, path):
                app.push(app.review_of(record))

        choices: Sequence[tuple[str, Callback | None]] = [
            (_("Watch"), partial(open_replay, app, path)),
            (_("Review"), review),
            (_("Cancel"), None),
        ]
        app.push(Dialog(app, title, _("Watch it turn by turn, or see what the coach makes of it."), choices))

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        past = self._by_id[str(row.value)]
        _draw_outcome(canvas, (line.x + 42, line.centery), past)
        for number, hero in enumerate(past.plan.heroes):
            face = (line.right - 140 + 44 * number, line.centery)
            draw_portrait(canvas, tiles.art_of(self._content, hero), face, 52, theme.HERO)
        title = Rect(line.x + 84, line.y + 6, line.width - 258, 56)
        color = theme.WHITE if selected else theme.PALE_GOLD if past.won else theme.TEXT
        ways = [key for key in past.mastered if key in self._content.tables.ways][:3] if past.won else []
        used = canvas.text(words.result_text(self._content, past), title, theme.STRONG, color)
        for number, way in enumerate(ways):  # or every win would look alike
            center = (used.right + 34 + 46 * number, title.centery)
            tiles.draw_tile(canvas, center, 40, self._content, cards.way_card(self._content, way))
        kind = _("Daily") if past.daily else _("Rank {n}", n=past.plan.rank)
        note = title.move_to(y=title.bottom, height=30)
        canvas.text(f"{kind} · {past.day}", note, theme.SMALL, theme.TEXT if selected else None)

    def _draw_result(self, canvas: Canvas, box: Rect, past: PastRun) -> None:
        title = box.move_to(width=box.width - 420, height=56)
        color = theme.GOLD if past.won else theme.ENEMY
        canvas.text(words.result_text(self._content, past), title, theme.TITLE._replace(size=42), color)
        code = Rect(box.right - 400, box.y, 400, 30)
        canvas.text(past.code, code, theme.STRONG, theme.PALE_GOLD, "right")
        facts = " ".join([_("Rank {n}", n=past.plan.rank), *words.marks(past)])
        canvas.text(facts, code.move_to(y=code.bottom, height=28), theme.SMALL, align="right")
        figures = words.result_figures(past)
        pitch = (box.width + 10) // len(figures)
        for number, (icon, label, value) in enumerate(figures):
            cell = Rect(box.x + pitch * number, box.y + 64, pitch - 10, 62)
            paint.plate(canvas, cell)
            canvas.icon(icon, (cell.x + 30, cell.centery), 36)
            canvas.text(label, (cell.x + 58, cell.y + 4, cell.width - 64, 24), theme.SMALL)
            canvas.text(value, (cell.x + 58, cell.y + 28, cell.width - 64, 30), theme.STRONG, theme.PALE_GOLD)


class TriesScene(Scene):
    """Every try at one code, the best first. Choosing one shows it in the history."""

    overlay = blur = True
    shade = 130
    _FIGURES_AT, _FIGURE_WIDTH = 620, 250

    def __init__(
        self,
        app: App,
        content: Content,
        tries: Sequence[PastRun],
        past: PastRun,
        show: Callable[[PastRun], object],
    ) -> None:
        super().__init__(app)
        self._content, self._tries, self._show = content, tries, show
        rows = [Row("", partial(self._choose, each), value=n) for n, each in enumerate(tries)]
        self.menu = Menu(app, rows, index=tries.index(past), row_height=110)

    def _choose(self, past: PastRun) -> None:
        self.app.pop()
        self._show(past)

    def draw(self, canvas: Canvas) -> None:
        about = _("A win comes first, then going further, then taking less damage.")
        paint.heading(canvas, _("Code: {code}", code=self._tries[0].code), about)
        room = paint.panel(canvas, (110, 170, 1700, 116 + 110 * min(6, len(self._tries))))
        for number, (_icon, label, _value) in enumerate(words.result_figures(self._tries[0])):
            canvas.text(label, self._column(room.move_to(height=56), number), theme.CAPTION, align="center")
        paint.rule(canvas, (room.x, room.y + 62), room.width)
        self.menu.draw(canvas, (room.x, room.y + 72, room.width, room.height - 72), self._draw_row)

    def _column(self, line: Rect, number: int) -> Rect:
        return line.move_to(
            x=line.x + self._FIGURES_AT + self._FIGURE_WIDTH * number, width=self._FIGURE_WIDTH - 16
        )

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        place = self.menu.rows.index(row)
        past = self._tries[place]
        canvas.text(
            str(place + 1), (line.x + 8, line.y + 24, 64, 62), theme.NUMBER, theme.PALE_GOLD, "center"
        )
        _draw_outcome(canvas, (line.x + 112, line.centery), past)
        title = Rect(line.x + 160, line.y + 8, self._FIGURES_AT - 170, 56)
        canvas.text(
            words.result_text(self._content, past), title, theme.STRONG, theme.WHITE if selected else None
        )
        note = " ".join([str(past.day), *words.marks(past)])
        canvas.text(
            note, title.move_to(y=title.bottom, height=32), theme.SMALL, theme.TEXT if selected else None
        )
        for number, (_icon, _label, value) in enumerate(words.result_figures(past)):
            canvas.text(value, self._column(line.inflate(0, -48), number), theme.HEADING, align="center")


def _draw_outcome(canvas: Canvas, center: tuple[int, int], past: PastRun) -> None:
    icon, color = ("trophy", theme.GOLD) if past.won else ("ko", theme.ENEMY)
    if words.was_abandoned(past):
        icon, color = "quit", theme.MUTED
    paint.emblem(canvas, center, 60, icon, color, disc=True)
