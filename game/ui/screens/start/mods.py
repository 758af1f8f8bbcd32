"""The list of mods, which turns them on and off and shows the page of each."""

import contextlib
from functools import partial

from pygame import Rect

from game.content.mods import Mod, mods_folder
from game.content.words import printable
from game.text.translate import _, ngettext, pgettext, say
from game.ui import theme
from game.ui.app import App
from game.ui.desktop import show_folder
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.screens.start.mod_page import ModPage
from game.ui.widgets import cast
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Menu, Row


class ModsScene(Scene):
    def __init__(self, app: App, chosen: str = "") -> None:
        super().__init__(app)
        self.menu = Menu(app, row_height=64, style=theme.STRONG, wrap=False)
        self._read(chosen)

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "mines", self.age)
        paint.heading(
            canvas, _("Mods"), _("New monsters, gear, roads, pictures and sounds. They run no code.")
        )
        if self._pages:
            self.menu.rows = [self._row(page.mod) for page in self._pages]
            self.menu.draw(canvas, paint.panel(canvas, (60, 160, 600, 750)).inflate(16, 0))
            self._pages[self.menu.index].draw(canvas, paint.panel(canvas, (680, 160, 1180, 750)), self.age)
        else:
            self._draw_welcome(canvas, paint.panel(canvas, (460, 300, 1000, 460)))
        button(canvas, (560, 924, 380, 72), _("Open the folder"), self._open_folder, icon="mod", key="folder")
        button(canvas, (980, 924, 380, 72), _("Look again"), self._reload, icon="replay", key="reload")

    def _read(self, chosen: str) -> None:
        """The cursor goes to the mod with that id, or else stays where it is."""
        mods = self.app.modded.all_read()
        self._pages = [ModPage(mod, self.app.modded.active()) for mod in mods]
        self.menu.index = next((n for n, mod in enumerate(mods) if mod.id == chosen), self.menu.index)

    def _row(self, mod: Mod) -> Row:
        if not mod.enabled:
            icon, color, state = "minus", theme.DISABLED, pgettext("mod", "Off")
        elif mod.mistakes:
            icon, color, state = "warning", theme.RED, _("Skipped")
        else:
            icon, color, state = "check", theme.GREEN, pgettext("mod", "On")
        return Row(say(mod.info.name), partial(self._toggle, mod), icon, state, color=color)

    def _draw_welcome(self, canvas: Canvas, room: Rect) -> None:
        paint.emblem(canvas, (room.centerx, room.y + 70), 100, "mod", disc=True)
        canvas.text(_("No mods yet"), (room.x, room.y + 136, room.width, 50), theme.HEADING, align="center")
        told = _("Drop a mod's zip on this window, or put it in this folder and look again:")
        canvas.text(told, (room.x, room.y + 196, room.width, 80), align="center")
        folder = printable(str(mods_folder(self.app.data_dir).absolute()))
        canvas.text(
            folder, (room.x, room.y + 280, room.width, 120), theme.STRONG, theme.PALE_GOLD, "center", "top"
        )

    def _toggle(self, mod: Mod) -> None:
        self.app.change_settings(disabled_mods=tuple(sorted({*self.app.settings.disabled_mods} ^ {mod.id})))
        self.app.reload_content()
        self._read("")

    def _reload(self) -> None:
        self.app.reload_content()
        self._read(self._pages[self.menu.index].mod.id if self._pages else "")
        self.app.notify(ngettext("{n} mod found.", "{n} mods found.", len(self.app.modded.mods)))

    def _open_folder(self) -> None:
        folder = mods_folder(self.app.data_dir).absolute()
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not show_folder(folder):
            self.app.copy(str(folder))
