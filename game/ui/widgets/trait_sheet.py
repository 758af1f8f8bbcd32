"""Every fighter's traits and statuses, in full, over a battle or the line-up before one."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine import State, Trait, Unit
from game.text.descriptions import trait_condition
from game.text.lines import name_of
from game.text.translate import _
from game.ui import theme
from game.ui.drawing import paint
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control, Legend
from game.ui.scene import Scene
from game.ui.widgets.buttons import tab_step
from game.ui.widgets.cast import draw_face
from game.ui.widgets.menu import scrollbar
from game.ui.widgets.traits import draw_trait, trait_height

if TYPE_CHECKING:
    from game.ui.app import App

_PANEL = Rect(200, 128, 1520, 800)
_SIDEWAYS = {Control.LEFT: -1, Control.RIGHT: 1}
_UPRIGHT = {Control.UP: -1, Control.DOWN: 1, Control.PAGE_UP: -3, Control.PAGE_DOWN: 3}
_CLOSING = (Control.BACK, Control.CONFIRM, Control.PARTY)
_GAP = 26


class TraitSheet(Scene):
    """One fighter at a time, starting with `first`, and two traits to a line."""

    overlay = True

    def __init__(self, app: "App", state: State, first: str) -> None:
        super().__init__(app)
        self._state = state
        self._units = [state[key] for key in state.places if state[key].alive or key == first]
        self._index = [unit.id for unit in self._units].index(first)
        self._top = self._last_top = 0

    def draw(self, canvas: Canvas) -> None:
        canvas.spots.add(_PANEL, lambda: None, wheel=self._scroll, key=self, sound=None)
        inside, unit = paint.panel(canvas, _PANEL).inflate(-24, -8), self._units[self._index]
        for index, each in enumerate(self._units):
            center = (inside.right - 48 - 96 * (len(self._units) - 1 - index), inside.y + 46)
            chosen = index == self._index
            box = draw_face(canvas, each, center, 92 if chosen else 72, theme.ORANGE if chosen else None)
            canvas.spots.add(box, partial(self._turn_to, index), sound="page")
        width = inside.width - 96 * len(self._units) - 20
        canvas.text(_("Traits"), (inside.x, inside.y + 4, width, 30), theme.CAPTION)
        name = (inside.x, inside.y + 36, width, 52)
        canvas.text(name_of(self._state, unit), name, theme.NUMBER, theme.PALE_GOLD)
        paint.rule(canvas, (inside.x, inside.y + 104), inside.width)
        room = Rect(inside.x, inside.y + 128, inside.width, inside.height - 128)
        if traits := [*unit.traits, *map(self._state.status, unit.statuses)]:
            self._draw_traits(canvas, room, unit, traits)
        else:
            canvas.text(_("No traits."), room, theme.BODY, theme.MUTED, "center")

    def _draw_traits(self, canvas: Canvas, room: Rect, unit: Unit, traits: Sequence[Trait]) -> None:
        lore, width = self._state.book.lore, (room.width - 30 - 2 * _GAP) // 2
        lines = [traits[n : n + 2] for n in range(0, len(traits), 2)]
        heights = [
            min(room.height, max(trait_height(canvas, trait, width, lore) for trait in line))
            for line in lines
        ]
        self._last_top = next(
            top
            for top in range(len(lines))
            if sum(heights[top:]) + _GAP * len(heights[top + 1 :]) <= room.height
        )
        self._scroll(0)
        y = room.y
        for line, height in list(zip(lines, heights, strict=True))[self._top :]:
            if y + height > room.bottom:
                break
            for column, trait in enumerate(line):
                box = Rect(room.x + column * (width + 2 * _GAP), y, width, height)
                draw_trait(canvas, box, trait, lore, trait_condition(unit, trait))
            y += height + _GAP
        if self._last_top:
            track = Rect(room.right - 8, room.y, 8, room.height)
            scrollbar(canvas, track, self._top, len(lines) - self._last_top, len(lines), self._scroll_to)

    def handle(self, control: Control) -> None:
        if step := _SIDEWAYS.get(control) or tab_step(control):
            self.app.audio.play("page")
            self._turn_to((self._index + step) % len(self._units))
        elif control in _UPRIGHT:
            self._scroll(_UPRIGHT[control])
        elif control in _CLOSING:
            self.app.audio.play("menu_back")
            self.back()

    def click(self, at: object) -> None:
        self.back()

    def legends(self) -> Sequence[Legend]:
        scroll: list[Legend] = [((Control.UP, Control.DOWN), _("Scroll"))] if self._last_top else []
        return [((Control.PREVIOUS, Control.NEXT), _("Next fighter")), *scroll, (Control.BACK, _("Close"))]

    def _turn_to(self, index: int) -> None:
        self._index, self._top, self._last_top = index, 0, 0

    def _scroll(self, steps: int) -> None:
        self._scroll_to(self._top + steps)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, self._last_top))
