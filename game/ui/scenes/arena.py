"""The Arena, the Daily Arena and their scores."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import Rect

from game.engine import Setup, Words
from game.match import Match
from game.modes import arena
from game.storage.profile import Profile
from game.storage.scores import Score, Scores
from game.text.descriptions import daily_line
from game.text.terms import clock_text
from game.text.translate import _, ngettext, say
from game.ui import theme
from game.ui.app import App
from game.ui.drawing import paint
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.scene import Scene
from game.ui.scenes.fight import fight
from game.ui.scenes.lineup import Button, LineupScene
from game.ui.scenes.victory import Note
from game.ui.scenes.wardrobe import ProfileWardrobe
from game.ui.widgets.menu import Menu, Row


class ArenaScene(LineupScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scores = Scores(app.data_dir, app.warn)
        rules = app.content.tables.encounters[arena.ENCOUNTER].rules
        self.wardrobe = self._wardrobe = ProfileWardrobe(app.content, Profile(app.data_dir, app.warn), rules)
        self.monsters: Sequence[str] = arena.draw_monsters(app.content, app.seeds.draw())

    def setup(self) -> Setup:
        return arena.arena_setup(self.app.content, self._wardrobe.party(), self.monsters)

    def draw_title(self, canvas: Canvas) -> None:
        look = self.state.setup.look
        paint.heading(canvas, say(look.name), say(look.about))
        table = self.scores.value.arena.get(arena.group_of(self.state.setup))
        _draw_plates(
            canvas, [("trophy", _("Best against this group"), _summary(table[0] if table else None))]
        )

    def choices(self) -> Sequence[Button]:
        empty = "" if self.scores.value.arena else _("Win a fight in the Arena to set the first score.")
        return [
            Button(_("Best scores"), "trophy", self._show_scores, empty),
            Button(_("New foes"), "dice", self._draw_again),
        ]

    def fight(self) -> None:
        fight(self.app, partial(self.app.player.new_match, self.state.setup), self._settle)

    def face(self, monsters: Sequence[str]) -> None:
        self.monsters = monsters
        self.app.pop_to(self)

    def _draw_again(self) -> None:
        focus = self.spots.focus
        self._next()
        self.spots.focus = focus

    def _next(self) -> None:
        self.face(arena.draw_monsters(self.app.content, self.app.seeds.draw()))

    def _show_scores(self) -> None:
        self.app.push(ScoresScene(self.app, self))

    def _settle(self, match: Match) -> tuple[list[Note], list[Row]]:
        if not match.state.won:
            return [], []
        place = self.scores.add_arena(match, date.today())
        line = (
            _("A new best against this group!")
            if place == 1
            else _("Number {n} against this group.", n=place)
        )
        rows = [Row(_("Next battle"), self._next, "duel"), Row(_("Best scores"), self._show_scores, "trophy")]
        return [("trophy", line)] if place else [], rows


class DailyScene(LineupScene):
    def __init__(self, app: App, today: date | None = None) -> None:
        super().__init__(app)
        self.today = today or date.today()
        self.scores = Scores(app.data_dir, app.warn)

    def setup(self) -> Setup:
        return self._match().setup

    def draw_title(self, canvas: Canvas) -> None:
        paint.heading(
            canvas, _("Daily Arena"), _("{day}: the same heroes, foes and dice for everyone.", day=self.today)
        )
        best = _summary(self.scores.value.daily.get(self.today))
        _draw_plates(canvas, [("trophy", _("Today's best"), best), ("calendar", _("Streak"), self._streak())])

    def choices(self) -> Sequence[Button]:
        unplayed = "" if self.today in self.scores.value.daily else _("Win today's fight first.")
        return [Button(_("Copy result"), "copy", self._copy, unplayed)]

    def fight(self) -> None:
        fight(self.app, self._match, self._settle, back=_("Daily Arena"))

    def _match(self) -> Match:
        return arena.daily_match(self.today, self.app.settings.clock)

    def _streak(self) -> str:
        return ngettext("{n} day in a row", "{n} days in a row", self.scores.streak(self.today))

    def _copy(self) -> None:
        best = self.scores.value.daily[self.today]
        self.app.copy(
            daily_line(self.today, best.damage_taken, best.ms, best.clock, self.scores.streak(self.today))
        )

    def _settle(self, match: Match) -> tuple[list[Note], list[Row]]:
        if not match.state.won:
            return [], []
        notes = [("trophy", _("Your best today!"))] if self.scores.add_daily(match, self.today) else []
        return [*notes, ("calendar", self._streak())], [Row(_("Copy result"), self._copy, "copy")]


class ScoresScene(Scene):
    """A table for each group of monsters. Choosing a group takes it on again."""

    overlay = blur = True
    shade = 110

    def __init__(self, app: App, lineup: ArenaScene) -> None:
        super().__init__(app)
        self._tables = {group: table for group, table in sorted(lineup.scores.value.arena.items()) if table}
        known = set(app.content.monsters(lineup.state.setup.rules))
        rows = [
            Row(
                _names(table[0].monsters),
                partial(lineup.face, group.split("+")),
                detail=str(table[0].damage_taken),
                reason=""
                if set(group.split("+")) <= known
                else _("These monsters came from a mod that is off."),
                value=group,
            )
            for group, table in self._tables.items()
        ]
        current = arena.group_of(lineup.state.setup)
        index = next((number for number, row in enumerate(rows) if row.value == current), 0)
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
        for number, score in enumerate(self._tables[str(row.value)]):
            _draw_score(canvas, Rect(room.x, room.y + 50 + number * 110, room.width, 100), number + 1, score)
        canvas.text(_("* Made with the clock off."), (room.x, room.bottom - 44, room.width, 40), theme.SMALL)

    def legends(self) -> Sequence[Legend]:
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Face this group")), (Control.BACK, _("Back"))]


def _draw_score(canvas: Canvas, line: Rect, place: int, score: Score) -> None:
    paint.plate(canvas, line, lit=place == 1)
    if place == 1:
        canvas.icon("trophy", (line.x + 44, line.centery), 44)
    else:
        canvas.text(str(place), (line.x + 14, line.y + 20, 60, 60), theme.HEADING, theme.MUTED, "center")
    damage = f"{score.damage_taken}{'' if score.clock else '*'}"
    canvas.text(damage, (line.x + 90, line.y + 20, 180, 60), theme.NUMBER, theme.PALE_GOLD)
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


def _summary(score: Score | None) -> str:
    if score is None:
        return _("No victory yet")
    told = _("{damage} damage in {time}", damage=score.damage_taken, time=clock_text(score.ms))
    return told if score.clock else told + " " + _("(no clock)")


def _names(names: Sequence[Words]) -> str:
    return ", ".join(map(say, names))
