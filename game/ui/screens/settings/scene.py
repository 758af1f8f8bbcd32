"""The settings screen. Every change applies at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.text.terms import difficulty_name
from game.text.translate import _, language, languages
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.display import sizes_for
from game.ui.screens.common.tabbed import TabbedScene
from game.ui.screens.settings.bindings import BindingsPage
from game.ui.widgets.buttons import chooser, slider, toggle

_ROW = 84


class Setting(NamedTuple):
    draw: Callable[[Canvas, Rect], bool]  # returns whether it has the focus
    about: str


class SettingsScene(TabbedScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, pages=4)
        self._bindings = BindingsPage(app)

    def draw(self, canvas: Canvas) -> None:
        pages = [
            (_("Game"), "sword"),
            (_("Display"), "star"),
            (_("Sound"), "sound"),
            (_("Controls"), "keyboard"),
        ]
        room = self.draw_frame(canvas, _("Settings"), pages, Rect(0, 170, 800 + 450 * canvas.text_scale, 790))
        room.height -= 120
        about = _("Changes apply at once, and are remembered.")
        if self.page == 3:
            self._bindings.draw(canvas, room)
            about = _("Choose a command, then press its new key. A gamepad can be plugged in at any time.")
        else:
            for number, option in enumerate((self._game, self._display, self._sound)[self.page]()):
                if option.draw(canvas, Rect(room.x, room.y + number * _ROW, room.width, _ROW - 16)):
                    about = option.about
        paint.rule(canvas, (room.x, room.bottom + 12), room.width, ornate=True)
        canvas.text(about, (room.x, room.bottom + 26, room.width, 94), theme.BODY, theme.MUTED, "center")

    def _game(self) -> list[Setting]:
        levels = {level: difficulty_name(level) for level in ("easy", "normal", "hard")}
        speeds = {"normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
        return [
            Setting(
                self._choice(_("Language"), "language", "language", languages(), language()),
                _("The language of every menu, name and story."),
            ),
            Setting(
                self._choice(_("Difficulty"), "boss", "difficulty", levels),
                _("How well enemies play and which traits they have, from the next battle on."),
            ),
            Setting(
                self._choice(_("Battle speed"), "speed", "battle_speed", speeds),
                _("How fast actions are animated. It never changes a result."),
            ),
            Setting(
                self._switch(_("Clock"), "hourglass", "clock"),
                _(
                    "A battle is lost after three minutes. Scores made without the clock are marked. From "
                    "the next battle on."
                ),
            ),
        ]

    def _display(self) -> list[Setting]:
        sizes = {
            percent: f"{percent}%" for percent in sorted({100, 110, 125, 150, self.app.settings.text_size})
        }
        renderers = {"auto": _("Automatic"), "gpu": _("Graphics card"), "software": _("Software")}
        return [
            Setting(self._switch(_("Fullscreen"), "all", "fullscreen"), _("Alt+Enter also switches it.")),
            Setting(
                self._window_size,
                _("The size of the window when it is not fullscreen. You can also drag its edge."),
            ),
            Setting(
                self._choice(_("Drawing"), "lightning", "renderer", renderers),
                _(
                    "Automatic measures which is faster. In use now: {name}.",
                    name=renderers[self.app.display.backend.name],
                ),
            ),
            Setting(
                self._choice(_("Text size"), "book", "text_size", sizes),
                _("Text grows as far as the room around it allows."),
            ),
            Setting(
                self._switch(_("High-legibility font"), "scroll", "legible_font"),
                _("Atkinson Hyperlegible, drawn so that no two letters look alike."),
            ),
            Setting(
                self._switch(_("Reduced motion"), "wind", "reduced_motion"),
                _("No camera, no screen shake and no flashes."),
            ),
        ]

    def _sound(self) -> list[Setting]:
        return [
            Setting(self._volume(_("Music"), "sound", "music_volume"), _("The volume of the music.")),
            Setting(
                self._volume(_("Effects"), "attack", "effects_volume"),
                _("The volume of blows, spells and menus."),
            ),
            Setting(
                self._switch(_("Mute"), "mute", "muted"), _("Nothing in the game is told by sound alone.")
            ),
        ]

    def _setter(self, field: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{field: value})

    def _choice(
        self,
        label: str,
        icon: str,
        field: str,
        names: Mapping[str, str] | Mapping[int, str],
        current: object = None,
    ) -> Callable[[Canvas, Rect], bool]:
        values: list[object] = list(names)
        return partial(
            chooser,
            label=label,
            options=list(names.values()),
            index=values.index(current or getattr(self.app.settings, field)),
            choose=lambda index: self._setter(field)(values[index]),
            icon=icon,
            key=field,
        )

    def _switch(self, label: str, icon: str, field: str) -> Callable[[Canvas, Rect], bool]:
        on = getattr(self.app.settings, field)
        return partial(toggle, label=label, on=on, change=self._setter(field), icon=icon, key=field)

    def _volume(self, label: str, icon: str, field: str) -> Callable[[Canvas, Rect], bool]:
        percent = getattr(self.app.settings, field)
        return partial(slider, label=label, percent=percent, change=self._setter(field), icon=icon, key=field)

    def _window_size(self, canvas: Canvas, box: Rect) -> bool:
        current = self.app.display.windowed_size
        sizes = sorted({current, *sizes_for(self.app.display.monitor)})

        def choose(index: int) -> None:
            self.app.change_settings(window_width=sizes[index][0], window_height=sizes[index][1])

        names = [f"{width} × {height}" for width, height in sizes]
        return chooser(
            canvas, box, _("Window size"), names, sizes.index(current), choose, icon="copy", key="window"
        )
