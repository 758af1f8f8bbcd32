"""Every fighter's traits and statuses, in full, over a battle or the line-up before one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine import Side, State, Trait, Unit
from game.text.descriptions import trait_condition
from game.text.lines import name_of
from game.text.translate import _
from game.ui import theme
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.cast import draw_face
from game.ui.widgets.menu import scrollbar
from game.ui.widgets.traits import draw_trait, own_traits, relics_of, trait_height

if TYPE_CHECKING:
    from game.ui.app import App

_PANEL = Rect(160, 120, 1600, 900)  # at its tallest
_STEPS = {Control.UP: -1, Control.DOWN: 1, Control.PAGE_UP: -4, Control.PAGE_DOWN: 4}
_CLOSING = (Control.BACK, Control.CONFIRM, Control.PARTY)
_FRAME, _BEARER, _GAP = 98, 290, 28  # what the panel's edges and title take; the first column; between lines
_WIDTH = (_PANEL.width - 86 - _BEARER - _GAP) // 2  # of a trait
_FACE = 64


def _width(line: Sequence[Trait]) -> int:
    return _WIDTH if len(line) > 1 else 2 * _WIDTH + _GAP


class TraitSheet(Scene):
    """Two traits to a line. It opens with those of `first` in view or, with none, the relics."""

    overlay = True

    def __init__(self, app: "App", state: State, first: str | None) -> None:
        super().__init__(app)
        self._state = state
        self._lines: list[tuple[Unit | None, list[Trait]]] = []  # the relics are nobody's
        for unit in map(state.__getitem__, state.places):
            traits = [*own_traits(state, unit), *map(state.status, unit.statuses)] if unit.alive else []
            self._lines += [(unit, traits[n : n + 2]) for n in range(0, len(traits), 2)]
        relics = relics_of(state)
        start = 0 if first else len(self._lines)
        self._lines += [(None, relics[n : n + 2]) for n in range(0, len(relics), 2)]
        self._top = next(
            (n for n, (unit, _traits) in enumerate(self._lines) if unit and unit.id == first), start
        )
        self._last_top = len(self._lines)

    def draw(self, canvas: Canvas) -> None:
        lore, most = self._state.book.lore, _PANEL.height - _FRAME
        heights = [
            min(
                most,
                _GAP + max(_FACE, *(trait_height(canvas, trait, _width(traits), lore) for trait in traits)),
            )
            for _unit, traits in self._lines
        ]
        self._last_top = next(top for top in range(len(heights) + 1) if sum(heights[top:]) <= most)
        self._scroll(0)
        panel = _PANEL.move_to(height=_FRAME + min(most, sum(heights) or 100), centery=_PANEL.centery - 50)
        panel.clamp_ip(_PANEL)
        canvas.spots.add(panel, lambda: None, wheel=self._scroll, key=self, sound=None)
        room = paint.panel(canvas, panel, _("Traits"))
        if not self._lines:
            canvas.text(_("No traits."), room, theme.BODY, theme.MUTED, "center")
        y = room.y
        for index in range(self._top, len(self._lines)):
            if y + heights[index] > room.bottom:
                break
            self._draw_line(
                canvas, index, Rect(room.x, y + _GAP // 2, room.width - 30, heights[index] - _GAP)
            )
            y += heights[index]
        if self._last_top:
            track, count = Rect(room.right - 8, room.y, 8, room.height), len(self._lines)
            scrollbar(canvas, track, self._top, count - self._last_top, count, self._scroll_to)

    def _draw_line(self, canvas: Canvas, index: int, line: Rect) -> None:
        unit, traits = self._lines[index]
        if index == self._top or self._lines[index - 1][0] is not unit:
            center = (line.x + _FACE // 2, line.y + _FACE // 2)
            if unit:
                face, who = draw_face(canvas, unit, center, _FACE), name_of(self._state, unit)
            else:
                face, who = paint.emblem(canvas, center, _FACE, "all", disc=True), _("Every hero")
            name = Rect(face.right + 14, face.y, _BEARER - _FACE - 30, _FACE)
            canvas.text(
                who, name, theme.STRONG, theme.ENEMY if unit and unit.side is Side.ENEMIES else theme.HERO
            )
            if index > self._top:
                paint.rule(canvas, (line.x, line.y - _GAP // 2), line.width)
        for column, trait in enumerate(traits):
            box = Rect(line.x + _BEARER + column * (_WIDTH + _GAP), line.y, _width(traits), line.height)
            draw_trait(
                canvas, box, trait, self._state.book.lore, trait_condition(unit, trait) if unit else ""
            )

    def handle(self, control: Control) -> None:
        if control in _STEPS:
            self._scroll(_STEPS[control])
        elif control in _CLOSING:
            self.app.audio.play("menu_back")
            self.back()

    def click(self, at: object) -> None:
        self.back()

    def legends(self) -> Sequence[Legend]:
        scroll: list[Legend] = [((Control.UP, Control.DOWN), _("Scroll"))] if self._last_top else []
        return [*scroll, (Control.BACK, _("Close"))]

    def _scroll(self, steps: int) -> None:
        self._scroll_to(self._top + steps)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, self._last_top))
