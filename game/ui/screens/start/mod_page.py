"""One mod on the Mods screen: who made it, what it adds, and what is wrong with it."""

import textwrap
from collections.abc import Sequence
from functools import cached_property

from pygame import Rect

from game.content.mistakes import Mistake
from game.content.mod_warnings import warnings_of
from game.content.mods import Mod
from game.content.words import printable
from game.text.mistakes import mistake_text, within
from game.text.mods import Addition, additions, byline, new_ids
from game.text.translate import _, ngettext, say
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.widgets import cast

_MOST_MISTAKES, _MOST_WARNINGS, _MOST_FIGURES = 4, 2, 4
_LONGEST_MISTAKE, _LONGEST_LIST = 200, 58  # characters
_FAULT_HEIGHT, _ROW_HEIGHT, _LEAST_STAGE = 96, 42, 130


class ModPage:
    """What it shows is worked out when it is first drawn, since a mod's sounds take a while to check."""

    def __init__(self, mod: Mod, others: Sequence[Mod]) -> None:
        self.mod, self._others = mod, others

    @cached_property
    def warnings(self) -> list[Mistake]:
        return warnings_of(self.mod, self._others)

    @cached_property
    def _additions(self) -> list[Addition]:
        return additions(self.mod)

    @cached_property
    def _faults(self) -> list[str]:
        shown = self.mod.mistakes[:_MOST_MISTAKES] or self.warnings[:_MOST_WARNINGS]
        told = map(mistake_text, within(self.mod, shown))
        return [textwrap.shorten(each, _LONGEST_MISTAKE, placeholder="…") for each in told]

    def draw(self, canvas: Canvas, room: Rect, seconds: float) -> None:
        mod = self.mod
        canvas.text(say(mod.info.name), room.move_to(height=50), theme.HEADING, theme.PALE_GOLD)
        origin = " · ".join(filter(None, (printable(f"mods/{mod.path.name}"), byline(mod))))
        canvas.text(_cut(origin, 110), (room.x, room.y + 48, room.width, 38), theme.SMALL)
        paint.rule(canvas, (room.x, room.y + 94), room.width)
        about = _cut(say(mod.info.about), 200)
        top = room.y + 106
        if about:
            top = canvas.text(about, (room.x, top, room.width, 80), valign="top").bottom + 14
        faults = 48 + len(self._faults) * _FAULT_HEIGHT if self._faults else 0
        if mod.mistakes:
            self._draw_faults(canvas, Rect(room.x, top, room.width, faults))
            return
        self._draw_additions(canvas, Rect(room.x, top, room.width, room.bottom - faults - top), seconds)
        if faults:
            self._draw_faults(canvas, Rect(room.x, room.bottom - faults, room.width, faults))

    def _draw_additions(self, canvas: Canvas, room: Rect, seconds: float) -> None:
        rows, fitting = self._additions, room.height // _ROW_HEIGHT
        if len(rows) > fitting:
            rows = [
                *rows[: fitting - 1],
                Addition("plus", _("Also"), [each.kind for each in rows[fitting - 1 :]]),
            ]
        stage = room.move_to(height=min(280, room.height - len(rows) * _ROW_HEIGHT - 10))
        # The pictures of a mod that is off are not in use.
        fighters = new_ids(self.mod, "fighters")[:_MOST_FIGURES] if self.mod.active else []
        if staged := bool(fighters and stage.height >= _LEAST_STAGE):
            self._draw_cast(canvas, stage, fighters, seconds)
        for number, (icon, kind, names) in enumerate(rows):
            y = (stage.bottom + 10 if staged else room.y) + number * _ROW_HEIGHT
            canvas.icon(icon, (room.x + 16, y + _ROW_HEIGHT / 2), 28)
            canvas.text(kind, (room.x + 44, y, 290, _ROW_HEIGHT), theme.SMALL_STRONG, theme.PALE_GOLD)
            canvas.text(
                _some(names), (room.x + 344, y, room.width - 344, _ROW_HEIGHT), theme.SMALL, theme.TEXT
            )

    def _draw_cast(self, canvas: Canvas, stage: Rect, fighters: list[str], seconds: float) -> None:
        paint.plate(canvas, stage)
        each = stage.width // _MOST_FIGURES
        for number, key in enumerate(fighters):
            feet = (stage.centerx + each * (number - (len(fighters) - 1) / 2), stage.bottom - 14)
            fighter, room = self.mod.content.fighter(key), (each - 30, stage.height - 28)
            breath = 0 if canvas.still else (seconds / 2.4 + number * 0.3) % 1
            cast.draw_fighter(canvas, fighter, feet, room[1] / 430, "idle", breath, room=room)

    def _draw_faults(self, canvas: Canvas, room: Rect) -> None:
        if mistakes := len(self.mod.mistakes):
            color = theme.ENEMY
            count = ngettext(
                "{n} mistake; “batalla check” explains it.",
                "{n} mistakes; “batalla check” lists them all.",
                mistakes,
            )
        else:
            color = theme.GOLD
            count = ngettext(
                "{n} warning. The rest of the mod works.",
                "{n} warnings; “batalla check” lists them all. The rest of the mod works.",
                len(self.warnings),
            )
        canvas.icon("warning", (room.x + 16, room.y + 24), 30, color)
        canvas.text(count, (room.x + 44, room.y + 2, room.width - 44, 44), theme.STRONG, color)
        for number, told in enumerate(self._faults):
            box = Rect(room.x, room.y + 52 + number * _FAULT_HEIGHT, room.width, _FAULT_HEIGHT - 8)
            paint.plate(canvas, box)
            canvas.text(told, box.inflate(-32, -6), theme.SMALL, theme.TEXT)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _some(names: list[str]) -> str:
    """As many as fit on a line, and how many more there are."""
    shown = [_cut(names[0], _LONGEST_LIST - 12)]
    for name in names[1:]:
        last = len(shown) + 1 == len(names)
        if len(", ".join([*shown, name])) > _LONGEST_LIST - (0 if last else 12):
            return _("{names} and {n} more", names=", ".join(shown), n=len(names) - len(shown))
        shown.append(name)
    return ", ".join(shown)
