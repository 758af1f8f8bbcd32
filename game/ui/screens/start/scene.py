"""The title screen."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game import __version__
from game.text.translate import LANGUAGES, _, language
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import ornaments, paint, sprites
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.screens.start import entrances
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


# Named here, not looked up, so that the title does not wait for the content to load.
_HEROES = (
    Poser("saelith", "bow_yew", None, (1090, 944), 0.92),
    Poser("ilvaran", "staff_oak", None, (1385, 954), 1.0),
    Poser("brokmar", "axe_bearded", "shield_rune", (1690, 966), 1.0),
)
_MENU = Rect(190, 364, 560, 560)
_SETTLED = 0.5  # seconds, by which the heroes have arrived


class StartScene(Scene):
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app, row_height=55, style=theme.HEADING)

    def update(self, dt: float) -> None:
        if self.age > _SETTLED:
            sprites.load()  # in the background, while the menu is being read instead of as a battle starts

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "title", self.age)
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
        entries = self._entries()
        self.menu.rows = [row for row, _about in entries]
        self.menu.draw(canvas, _MENU)
        paint.rule(canvas, (_MENU.x - 40, 938), _MENU.width + 80, ornate=True)
        canvas.text(
            entries[self.menu.index][1],
            (_MENU.x - 80, 954, _MENU.width + 160, 80),
            align="center",
            valign="top",
        )
        canvas.text(f"v{__version__}", (1700, 1010, 196, 26), theme.SMALL, align="right")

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

    def _entries(self) -> list[tuple[Row, str]]:
        other = next(code for code in LANGUAGES if code != language())
        # Each language under its own name, for the player who cannot read the current one.
        switch = Row(LANGUAGES[other], lambda: self.app.change_settings(language=other), "language")
        return [
            *entrances.entries(self.app),
            (switch, _("Change the language.")),
            (Row(_("Quit"), self.app.quit, "quit"), _("Close the game.")),
        ]
