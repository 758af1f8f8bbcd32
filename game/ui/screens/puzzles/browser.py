"""The sets of puzzles, beside the puzzles of the one in hand."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial

from pygame import Rect

from game.engine import Side, Unit
from game.modes.puzzles.session import PuzzleSession, PuzzleSet
from game.storage.files import StorageError
from game.storage.messages import explain
from game.text.puzzles import goal_name, progress_text, rules_text, standing_text
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import ornaments, paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.screens.puzzles import marks
from game.ui.screens.puzzles.play import PuzzleScene
from game.ui.widgets import cast
from game.ui.widgets.buttons import tab_step
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import Menu, Row

_SETS, _PUZZLES = Rect(40, 150, 680, 872), Rect(744, 150, 1136, 872)
_HEADER, _FACE = 232, 62


class PuzzlesScene(Scene):
    music = "map"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session = PuzzleSession(app.player)
        self._sets: list[PuzzleSet] = []
        self._set_menu = Menu(app, row_height=58, on_move=self._list_puzzles)
        self._menu = Menu(app, row_height=96)
        self._cast_of = cache(self._read_cast)
        upcoming = self.session.next_up()
        self._in_hand = upcoming.id if upcoming else None

    @property
    def _set(self) -> PuzzleSet:
        return self._sets[self._set_menu.index]

    def enter(self) -> None:
        """With the cursor on the puzzle that was played last, or else on the next to solve."""
        self._sets = self.session.sets()
        self._set_menu.rows = [Row(each.name, self._open_set, value=n) for n, each in enumerate(self._sets)]
        self._list_puzzles()
        for number, each in enumerate(self._sets):
            if self._in_hand in (ids := [listing.id for listing in each.puzzles]):
                self._set_menu.index = number
                self._list_puzzles()
                self._menu.index, self.spots.focus = ids.index(self._in_hand), self._menu

    def _list_puzzles(self) -> None:
        listed = self._set.puzzles
        self._menu.rows = [Row(each.title, partial(self.play, each.id), value=each) for each in listed]
        self._menu.index = next((n for n, each in enumerate(listed) if not each.solved), 0)

    def _open_set(self) -> None:
        if self._set.puzzles:
            self.spots.focus = self._menu

    def play(self, puzzle_id: str) -> None:
        self._in_hand = puzzle_id
        try:
            attempt = self.session.begin(puzzle_id)
        except StorageError as error:
            self.app.pop_to(self, Dialog(self.app, _("This puzzle cannot be opened"), explain(error)))
        else:
            self.app.pop_to(self, PuzzleScene(self.app, self.session, attempt, self.play, self._return))

    def _return(self) -> None:
        self.app.pop_to(self)

    def _read_cast(self, puzzle_id: str) -> tuple[Unit, ...]:
        with suppress(StorageError):  # it is told when the puzzle is chosen
            return tuple(unit for unit in self.session.puzzle(puzzle_id).start.state.units if unit.alive)
        return ()

    def handle(self, control: Control) -> None:
        if step := tab_step(control):
            self._set_menu.handle(Control.DOWN if step > 0 else Control.UP)
        else:
            super().handle(control)

    def legends(self) -> Sequence[Legend]:
        return [
            (DIRECTIONS, _("Choose")),
            (Control.CONFIRM, _("Confirm")),
            ((Control.PREVIOUS, Control.NEXT), _("Another set")),
            (Control.BACK, _("Back")),
        ]

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "title", self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 110))
        paint.heading(canvas, _("Puzzles"), rules_text())
        solved = sum(each.solved for each in self._sets)
        total = sum(len(each.puzzles) for each in self._sets)
        paint.badge(canvas, (1570, 34, 310, 46), progress_text(solved, total), icon="trophy")
        paint.panel(canvas, _SETS)
        self._set_menu.draw(canvas, _SETS.inflate(-40, -50), self._draw_set)
        paint.panel(canvas, _PUZZLES)
        room = _PUZZLES.inflate(-48, -48)
        self._draw_header(canvas, room.move_to(height=_HEADER))
        below = room.move_to(y=room.y + _HEADER + 14, height=room.height - _HEADER - 14)
        if self._menu.rows:
            self._menu.draw(canvas, below, self._draw_puzzle)
        else:
            none = _("None yet. Choose Review after a battle, and come back.")
            canvas.text(none, below.inflate(-200, 0), theme.BODY._replace(size=30), theme.MUTED, "center")

    def _draw_set(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        assert isinstance(row.value, int)
        each = self._sets[row.value]
        paint.emblem(canvas, (line.x + 38, line.centery), 46, each.icon, disc=True)
        name = Rect(line.x + 76, line.y + 6, line.width - 276, line.height - 12)
        canvas.text(each.name, name, theme.LABEL, theme.WHITE if selected else None)
        marks.draw_pips(canvas, Rect(name.right + 6, line.y, 160, line.height), each)

    def _draw_header(self, canvas: Canvas, box: Rect) -> None:
        each, dark = self._set, theme.NIGHT
        with canvas.clipped(box):
            picture = box.move_to(height=box.width * 9 // 16, centery=box.centery + 40)
            ornaments.thumbnail(canvas, picture, each.place)
        canvas.gradient(box, (*dark, 235), (*dark, 190), (*dark, 40), across=True)
        canvas.rounded(box.inflate(4, 4), radius=4, border=theme.GOLD, thickness=2)
        paint.emblem(canvas, (box.x + 100, box.centery), 136, each.icon, disc=True)
        words = Rect(box.x + 196, box.y + 28, box.width - 330, 66)
        canvas.text(each.name, words, theme.TITLE._replace(size=48))
        about = words.move_to(y=words.bottom + 8, height=box.bottom - words.bottom - 22)
        canvas.text(each.about, about, theme.BODY._replace(size=29), valign="top")

    def _draw_puzzle(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        number, listing = next(each for each in enumerate(self._set.puzzles, 1) if each[1] == row.value)
        disc = Rect(0, 0, 60, 60).move_to(center=(line.x + 48, line.centery))
        if listing.solved:
            marks.draw_medal(canvas, disc.center, disc.width, listing)
            canvas.tip(disc, standing_text(listing.hints))
        else:
            canvas.rounded(disc, theme.NIGHT, radius=30, border=theme.LINE, thickness=2)
            canvas.text(str(number), disc.inflate(-12, -16), theme.LABEL, theme.MUTED, "center")
        title = Rect(disc.right + 22, line.y + 8, line.width - 620, 44)
        canvas.text(listing.title, title, theme.HEADING, theme.WHITE if selected else None)
        icon, color = marks.GOALS[listing.goal]
        color = theme.WHITE if selected else color
        canvas.icon(icon, (title.x + 13, title.bottom + 17), 26, color)
        goal = (title.x + 36, title.bottom, title.width - 36, 34)
        canvas.text(goal_name(listing.goal), goal, theme.SMALL_STRONG, color)
        self._draw_cast(canvas, line.right - 310, line.centery, self._cast_of(listing.id))

    def _draw_cast(self, canvas: Canvas, middle: int, y: int, units: Sequence[Unit]) -> None:
        """Heroes to the left of the middle and foes to its right, as they stand on the field."""
        if units:
            paint.diamond(canvas, (middle, y), 12)
        for side, way in ((Side.HEROES, -1), (Side.ENEMIES, 1)):
            for n, unit in enumerate(unit for unit in units if unit.side is side):
                cast.draw_face(canvas, unit, (middle + way * (48 + _FACE * n), y), _FACE - 2)
