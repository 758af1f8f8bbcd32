"""The title screen, and the groups of its menu."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game import __version__
from game.storage.last_played import LastPlayed, last_played
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import ornaments, paint, sprites
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Span, Text
from game.ui.scene import Scene
from game.ui.screens.start import entrances
from game.ui.screens.start.entrances import Entry
from game.ui.timing import clamp
from game.ui.widgets import cast
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import Menu, Row


class Poser(NamedTuple):
    art: str
    weapon: str
    shield: str | None
    feet: tuple[int, int]
    size: float


PLACE = "title"
# Named here, not looked up, so that the title does not wait for the content to load.
_HEROES = (
    Poser("saelith", "bow_yew", None, (1090, 944), 0.92),
    Poser("ilvaran", "staff_oak", None, (1385, 954), 1.0),
    Poser("brokmar", "axe_bearded", "shield_rune", (1690, 966), 1.0),
)
_MENU = Rect(190, 388, 560, 532)
_ROW = 76
_SETTLED = 0.5  # seconds, by which the heroes have arrived


class _MenuScene(Scene):
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app, row_height=_ROW, style=theme.HEADING._replace(size=38))

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def draw_menu(self, canvas: Canvas) -> None:
        self.menu.draw(canvas, _MENU)

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, PLACE, self.age)
        for number, hero in enumerate(_HEROES):
            # They arrive one by one, so the menu does not wait for their pictures.
            if alpha := round(255 * clamp((self.age - 0.1 * number) / 0.25)):
                breath = self.age / cast.IDLE_SECONDS + number / 3
                cast.draw_figure(
                    canvas,
                    hero.art,
                    hero.feet,
                    hero.size,
                    "idle",
                    breath,
                    weapon=hero.weapon,
                    shield=hero.shield,
                    alpha=alpha,
                )
        canvas.gradient(
            (0, 0, 900, theme.HEIGHT),
            (*theme.NIGHT, 215),
            (*theme.NIGHT, 175),
            (*theme.NIGHT, 0),
            across=True,
        )
        ornaments.logo(canvas, (70, 24, 790, 286))
        canvas.text(
            _("Every number in plain sight"),
            (260, 276, 520, 44),
            theme.CAPTION._replace(size=26),
            theme.TEXT,
            "center",
        )
        land = _("Istari, elves and dwarves of Middle-earth")
        canvas.text(land, (200, 316, 640, 32), theme.SMALL._replace(size=25), theme.PALE_GOLD, "center")
        entries = self.entries()
        self.menu.rows = [Row(each.label, partial(self._choose, each), each.icon) for each in entries]
        self.draw_menu(canvas)
        paint.rule(canvas, (_MENU.x - 40, 938), _MENU.width + 80, ornate=True)
        about = (_MENU.x - 110, 954, _MENU.width + 220, 80)
        canvas.text(_about(entries[self.menu.index]), about, align="center", valign="top")
        canvas.text(f"v{__version__}", (1700, 1010, 196, 26), theme.SMALL, align="right")

    def _choose(self, entry: Entry) -> None:
        if isinstance(entry.leads_to, list):
            self.app.push(GroupScene(self, self.menu.index))
        else:
            entry.leads_to(self.app)


class StartScene(_MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._last: LastPlayed | None = None

    def enter(self) -> None:
        if (last := last_played(self.app.data_dir)) != self._last:
            self._last, self.menu.index = last, 0

    def entries(self) -> list[Entry]:
        return entrances.entries(self._last)

    def update(self, dt: float) -> None:
        if self.age - dt <= _SETTLED < self.age:  # in the background, while the menu is being read
            sprites.load()
            self.app.canvas.load_letters()

    def draw_menu(self, canvas: Canvas) -> None:
        super().draw_menu(canvas)
        for number, entry in enumerate(self.entries()):
            if isinstance(entry.leads_to, list):
                color = theme.WHITE if number == self.menu.index else theme.GOLD
                paint.chevron(canvas, (_MENU.right - 34, _MENU.y + _ROW * (number + 0.5)), "right", 22, color)

    def legends(self) -> Sequence[Legend]:
        sound = _("Unmute") if self.app.settings.muted else _("Mute")
        return [
            (DIRECTIONS, _("Choose")),
            (Control.CONFIRM, _("Confirm")),
            (Control.MUTE, sound),
            *([] if self.app.input.using_pad else [(Control.FULLSCREEN, _("Fullscreen"))]),
        ]

    def back(self) -> None:
        choices = [(_("Cancel"), None), (_("Quit"), self.app.quit)]
        self.app.push(Dialog(self.app, _("Quit"), _("Leave Batalla?"), choices))


class GroupScene(_MenuScene):
    """One group's entries, in the place of the title's."""

    def __init__(self, title: _MenuScene, index: int) -> None:
        super().__init__(title.app)
        self._title, self._index, self.age = title, index, title.age

    def update(self, dt: float) -> None:
        self._title.age = self.age  # the scenery goes on as one

    def entries(self) -> list[Entry]:
        members = self._group().leads_to
        assert isinstance(members, list)
        return [*members, Entry(_("Back"), "arrow_left", "", App.pop)]

    def draw_menu(self, canvas: Canvas) -> None:
        title = Rect(_MENU.x + 16, _MENU.y + 8, _MENU.width - 32, _ROW - 24)
        canvas.text(self._group().label, title, theme.TITLE._replace(size=42))
        paint.rule(canvas, (_MENU.x, _MENU.y + _ROW - 8), _MENU.width)
        self.menu.draw(canvas, (_MENU.x, _MENU.y + _ROW, _MENU.width, _MENU.height - _ROW))

    def _group(self) -> Entry:
        return self._title.entries()[self._index]


def _about(entry: Entry) -> Text:
    if not isinstance(entry.leads_to, list):
        return entry.about
    return [Span(" · ".join(each.label for each in entry.leads_to), theme.PALE_GOLD), f"\n{entry.about}"]
