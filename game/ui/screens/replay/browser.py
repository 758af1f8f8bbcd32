"""The list of replays."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from pathlib import Path

from pygame import Rect

from game.engine import Side, State
from game.storage import replays
from game.storage.files import Fault, StorageError
from game.storage.messages import explain
from game.text.lines import name_of
from game.text.narration import cause_of, figures_of
from game.text.terms import rules_name
from game.text.translate import _, pgettext
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.figures import draw_portrait
from game.ui.scene import Scene
from game.ui.screens.replay.labels import battle_title, result_of
from game.ui.screens.replay.review import ReviewScene
from game.ui.screens.replay.viewer import load_or_explain, open_replay
from game.ui.widgets import cast
from game.ui.widgets.buttons import button, tab_step, tabs
from game.ui.widgets.menu import Menu, Row

_LIST = Rect(40, 160, 1220, 864)
_DETAILS = Rect(1284, 160, 596, 596)
_FOLDER = Rect(1284, 780, 596, 244)
_RINGS = {Side.HEROES: theme.HERO, Side.ENEMIES: theme.ENEMY}


@dataclass(eq=False)
class Listed:
    """A file, which is only read once its row comes into view."""

    path: Path
    end: State | None = None
    practice: bool = False
    fault: StorageError | None = None
    when: datetime | None = None

    def read(self) -> None:
        with suppress(OSError, OverflowError, ValueError):
            self.when = datetime.fromtimestamp(self.path.stat().st_mtime)
        try:
            record = replays.load(self.path)
        except StorageError as error:
            self.fault = error
        else:
            self.end, self.practice = record.last_state(), record.practice


class ReplaysScene(Scene):
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app, row_height=94)
        self._files: list[Listed] = []
        self._only_pinned = False
        self._unread: list[Listed] = []  # those in view in the last frame
        self.spots.focus = self.menu

    @property
    def selected(self) -> Listed | None:
        row = self.menu.selected
        return row.value if row and isinstance(row.value, Listed) else None

    def enter(self) -> None:
        known = {each.path: each for each in self._files}
        self._files = [known.get(path) or Listed(path) for path in replays.newest_first(self.app.data_dir)]
        self._list()

    def _list(self) -> None:
        selected = self.selected
        shown = [each for each in self._files if replays.is_pinned(each.path) or not self._only_pinned]
        self.menu.rows = [Row("", partial(self._watch, each), value=each) for each in shown]
        if selected in shown:
            self.menu.index = shown.index(selected)

    def update(self, dt: float) -> None:
        # One file to a frame, however many ticks that frame has to make up.
        if self._unread:
            self._unread[0].read()
            self._unread = []

    def handle(self, control: Control) -> None:
        selected = self.selected
        if tab_step(control):
            self.app.audio.play("page")
            self._filter(not self._only_pinned)
        elif selected and control in (Control.HINT, Control.PARTY):
            self.app.audio.play("menu_confirm")
            (self._review if control is Control.HINT else self._pin)(selected)
        else:
            super().handle(control)

    def legends(self) -> Sequence[Legend]:
        about: list[Legend] = []
        if selected := self.selected:
            about = [(Control.HINT, _("Review")), (Control.PARTY, _pin_label(selected))]
        return [(DIRECTIONS, _("Choose")), (Control.CONFIRM, _("Confirm")), *about, (Control.BACK, _("Back"))]

    def _filter(self, only_pinned: int) -> None:
        self._only_pinned = bool(only_pinned)
        self._list()

    def _watch(self, listed: Listed) -> None:
        open_replay(self.app, listed.path)

    def _review(self, listed: Listed) -> None:
        if record := load_or_explain(self.app, listed.path):
            self.app.push(ReviewScene(self.app, record))

    def _pin(self, listed: Listed) -> None:
        try:
            listed.path = replays.pin(listed.path, not replays.is_pinned(listed.path))
        except StorageError as error:
            self.app.warn(error)
        self._list()

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "title", self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 110))
        kept = _("The newest {n} battles are kept, and any that you pin.", n=replays.KEPT)
        paint.heading(canvas, _("Replays"), kept)
        room = paint.panel(canvas, _LIST)
        pinned = sum(replays.is_pinned(each.path) for each in self._files)
        labels = (_("All ({n})", n=len(self._files)), _("Pinned ({n})", n=pinned))
        strip = (room.x, room.y - 4, room.width, 58)
        tabs(canvas, strip, labels, self._only_pinned, self._filter, icons=("replay", "pin"))
        rows = Rect(room.x - 6, room.y + 66, room.width + 12, room.height - 66)
        self._unread = []
        if self.menu.rows:
            self.menu.draw(canvas, rows, self._draw_row)
        else:
            self._draw_nothing(canvas, rows)
        self._draw_details(canvas, paint.panel(canvas, _DETAILS))
        self._draw_folder(canvas, paint.panel(canvas, _FOLDER))

    def _draw_nothing(self, canvas: Canvas, room: Rect) -> None:
        words = _("No replays yet. Every battle that you fight is recorded here.")
        if self._only_pinned:
            words = _("Nothing is pinned. Pin a replay to keep it for good.")
        paint.emblem(
            canvas, (room.centerx, room.y + 280), 120, "pin" if self._only_pinned else "replay", disc=True
        )
        canvas.text(words, (room.x + 160, room.y + 370, room.width - 320, 120), align="center", valign="top")

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        listed = row.value
        assert isinstance(listed, Listed)
        bright, dim = (theme.WHITE, theme.TEXT) if selected else (theme.TEXT, theme.MUTED)
        name, note = (Rect(line.x + 84, line.y + y, 440, height) for y, height in ((10, 40), (52, 32)))
        paint.rule(canvas, line.bottomleft, line.width)
        if listed.end:
            word, icon, color = result_of(listed.end)
            kind = _("Practice") if listed.practice else rules_name(listed.end.setup.rules)
            title = battle_title(listed.end)
            canvas.text(title, name, theme.LABEL, bright)
            canvas.text(
                _when(listed.when) + (f"  ·  {kind}" if kind != title else ""), note, theme.SMALL, dim
            )
            self._draw_sides(canvas, listed.end, line)
        elif listed.fault:
            word, icon, color = (
                _("Damaged") if listed.fault.fault is Fault.DAMAGED else _("Cannot be read"),
                "warning",
                theme.ORANGE,
            )
            name.width = 820
            canvas.text(listed.path.name, name, theme.STRONG, bright)
            canvas.text(_when(listed.when), note, theme.SMALL, dim)
        else:
            self._unread.insert(0 if selected else len(self._unread), listed)
            canvas.rounded(name.inflate(-120, -18).move(-60, 0), (*theme.LINE, 70))
            return
        paint.emblem(canvas, (line.x + 44, line.centery), 54, icon, color, disc=True)
        ink = theme.WHITE if selected else theme.mix(color, theme.WHITE, 0.25)
        canvas.text(word, (line.x + 936, line.y + 10, 144, line.height - 20), theme.STRONG, ink, "center")
        pin, pinned = Rect(line.x + 1084, line.centery - 26, 48, 52), replays.is_pinned(listed.path)
        if pinned:
            paint.emblem(canvas, pin.center, 44, "pin", theme.PALE_GOLD)
        else:
            canvas.icon("pin", pin.center, 26, theme.MUTED, 220 if selected else 90)
        canvas.spots.add(pin, partial(self._pin, listed))
        canvas.tip(pin, _pin_label(listed), _("A pinned replay is never cleared to make room."))

    def _draw_sides(self, canvas: Canvas, end: State, line: Rect) -> None:
        middle = line.x + 704
        canvas.text(_("vs"), (middle - 20, line.y + 30, 40, 32), theme.SMALL, theme.TEXT, "center")
        for side, way in ((Side.HEROES, -1), (Side.ENEMIES, 1)):
            for n, unit in enumerate(cast.founders_of(end, side)[::way]):
                center = (middle + way * (50 + 50 * n), line.centery)
                draw_portrait(canvas, unit.fighter.look.art, center, 56, _RINGS[side], grey=not unit.alive)

    def _draw_details(self, canvas: Canvas, room: Rect) -> None:
        listed = self.selected
        if listed is None:
            about = _("Watch any battle again, have the coach review it, and try another move from any turn.")
            paint.emblem(canvas, (room.centerx, room.y + 170), 120, "review", disc=True)
            canvas.text(
                about, (room.x + 20, room.y + 260, room.width - 40, 220), align="center", valign="top"
            )
            return
        if end := listed.end:
            title = (room.x, room.y + 4, room.width, 48)
            canvas.text(battle_title(end), title, theme.HEADING, theme.PALE_GOLD, "center")
            paint.rule(canvas, (room.x + 40, room.y + 64), room.width - 80, ornate=True)
            for side, y in ((Side.HEROES, 136), (Side.ENEMIES, 252)):
                units = cast.founders_of(end, side)
                for n, unit in enumerate(units):
                    center = (room.centerx + (n - (len(units) - 1) / 2) * 124, room.y + y)
                    art = unit.fighter.look.art
                    face = draw_portrait(canvas, art, center, 104, _RINGS[side], grey=not unit.alive)
                    canvas.tip(
                        face,
                        name_of(end, unit),
                        _("Ended with {hp} of {most} HP.", hp=unit.hp, most=unit.max_hp),
                    )
            told = f"{cause_of(end)}\n{figures_of(end)}"
            canvas.text(
                told, (room.x, room.y + 316, room.width, 88), theme.BODY._replace(size=25), align="center"
            )
        elif listed.fault:
            paint.emblem(canvas, (room.centerx, room.y + 90), 110, "warning", theme.ORANGE, disc=True)
            canvas.text(
                explain(listed.fault), (room.x, room.y + 166, room.width, 230), align="center", valign="top"
            )
        reason = _("This replay cannot be opened") if listed.fault else ""
        half, low = room.width // 2 - 6, room.bottom - 62
        wide = (room.x, low - 76, room.width, 64)
        button(
            canvas, wide, _("Watch"), partial(self._watch, listed), icon="play", primary=True, reason=reason
        )
        button(
            canvas,
            (room.x, low, half, 58),
            _("Review"),
            partial(self._review, listed),
            icon="review",
            reason=reason,
        )
        button(
            canvas,
            (room.right - half, low, half, 58),
            _pin_label(listed),
            partial(self._pin, listed),
            icon="pin",
        )

    def _draw_folder(self, canvas: Canvas, room: Rect) -> None:
        folder = str(replays.folder(self.app.data_dir).absolute())
        words = _("A replay is one small file. To open a friend's, drop it on this window.")
        canvas.text(words, (room.x, room.y + 2, room.width, 72), theme.BODY._replace(size=25), align="center")
        place = (room.x, room.y + 78, room.width, 60)
        canvas.text(folder if len(folder) <= 90 else f"…{folder[-89:]}", place, theme.SMALL, align="center")
        canvas.tip(place, _("Your replays are kept in"), folder)
        copy = (room.x, room.bottom - 58, room.width, 54)
        button(canvas, copy, _("Copy the folder's path"), partial(self.app.copy, folder), icon="copy")


def _pin_label(listed: Listed) -> str:
    return _("Unpin") if replays.is_pinned(listed.path) else pgettext("a replay", "Pin")


def _when(when: datetime | None) -> str:
    if when is None:
        return ""
    days = {0: _("Today"), 1: _("Yesterday")}
    return f"{days.get((date.today() - when.date()).days, when.date().isoformat())} {when:%H:%M}"
