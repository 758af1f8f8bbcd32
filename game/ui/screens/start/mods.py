"""The list of mods, which turns them on and off and shows what is wrong with a broken one."""

import contextlib
import textwrap
from functools import partial

from pygame import Rect

from game.content.mods import Mod, mods_folder
from game.content.words import printable
from game.text.mistakes import mistake_text, within
from game.text.translate import _, ngettext, pgettext, say
from game.ui import theme
from game.ui.app import App
from game.ui.desktop import show_folder
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import cast
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Menu, Row

_MISTAKES_SHOWN = 3
_LONGEST_MISTAKE = 200


class ModsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app, row_height=64, style=theme.STRONG, wrap=False)

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "mines", self.age)
        paint.heading(
            canvas, _("Mods"), _("New monsters, gear, roads, pictures and sounds. They run no code.")
        )
        mods = self.app.modded.mods
        if mods:
            self.menu.rows = [self._row(mod) for mod in mods]
            self.menu.draw(canvas, paint.panel(canvas, (120, 170, 680, 720)).inflate(16, 0))
            _draw_details(canvas, paint.panel(canvas, (820, 170, 980, 720)), mods[self.menu.index])
        else:
            self._draw_welcome(canvas, paint.panel(canvas, (460, 300, 1000, 460)))
        button(canvas, (560, 924, 380, 72), _("Open the folder"), self._open_folder, icon="mod", key="folder")
        button(canvas, (980, 924, 380, 72), _("Look again"), self._reload, icon="replay", key="reload")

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
        told = _("Put each mod's folder in here, then look again:")
        canvas.text(told, (room.x, room.y + 196, room.width, 80), align="center")
        folder = printable(str(mods_folder(self.app.data_dir).absolute()))
        canvas.text(
            folder, (room.x, room.y + 280, room.width, 120), theme.STRONG, theme.PALE_GOLD, "center", "top"
        )

    def _toggle(self, mod: Mod) -> None:
        self.app.change_settings(disabled_mods=tuple(sorted({*self.app.settings.disabled_mods} ^ {mod.id})))
        self.app.reload_content()

    def _reload(self) -> None:
        self.app.reload_content()
        self.app.notify(ngettext("{n} mod found.", "{n} mods found.", len(self.app.modded.mods)))

    def _open_folder(self) -> None:
        folder = mods_folder(self.app.data_dir).absolute()
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not show_folder(folder):
            self.app.copy(str(folder))


def _draw_details(canvas: Canvas, room: Rect, mod: Mod) -> None:
    canvas.text(say(mod.info.name), (room.x, room.y, room.width, 56), theme.HEADING, theme.PALE_GOLD)
    origin = printable(f"mods/{mod.id}   {mod.info.version}".strip())
    canvas.text(origin, (room.x, room.y + 56, room.width, 40), theme.SMALL)
    paint.rule(canvas, (room.x, room.y + 106), room.width)
    height = 130 if mod.mistakes else room.height - 130
    canvas.text(say(mod.info.about), (room.x, room.y + 120, room.width, height), valign="top")
    if not mod.mistakes:
        return
    count = ngettext(
        "{n} mistake; “batalla check” explains it.",
        "{n} mistakes; “batalla check” lists them all.",
        len(mod.mistakes),
    )
    canvas.icon("warning", (room.x + 18, room.y + 280), 32, theme.RED)
    canvas.text(count, (room.x + 48, room.y + 258, room.width - 48, 44), theme.STRONG, theme.ENEMY)
    for number, told in enumerate(map(mistake_text, within(mod, mod.mistakes[:_MISTAKES_SHOWN]))):
        box = Rect(room.x, room.y + 314 + number * 120, room.width, 110)
        paint.plate(canvas, box)
        canvas.text(
            textwrap.shorten(told, _LONGEST_MISTAKE, placeholder="…"),
            box.inflate(-32, -12),
            theme.SMALL,
            theme.TEXT,
        )
