"""Choosing a way at a signpost."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.content.roads import Way
from game.modes.journey import words
from game.storage.run import RunStage
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.screens.journey import hud
from game.ui.screens.journey.roadside import RoadsideScene
from game.ui.widgets.buttons import button

_SIDE_BY_SIDE = 3
_MOST_MARKS = 4


class ForkScene(RoadsideScene):
    _first = 0  # of the ways in view, when a mod's fork has more than fit

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.journey.stage is not RunStage.AT_STOP:  # it is fading out, with the way taken
            return
        stop = self.world.site.stop
        paint.heading(canvas, words.stop_name(stop), _("The ways meet again, but only one can be taken."))
        every = list(stop.entry.ways.items())
        ways = every[self._first : self._first + _SIDE_BY_SIDE]
        width = min(900, 1840 // len(ways))
        for number, (key, way) in enumerate(ways):
            left = (theme.WIDTH - width * len(ways)) // 2 + width * number
            self._draw_way(canvas, Rect(left + 14, 812, width - 28, 222), key, way)
        if len(every) > _SIDE_BY_SIDE:
            button(canvas, (1640, 730, 226, 60), _("Next"), partial(self._turn, len(every)))

    def _turn(self, count: int) -> None:
        self._first = self._first + _SIDE_BY_SIDE if self._first + _SIDE_BY_SIDE < count else 0

    def _draw_way(self, canvas: Canvas, box: Rect, key: str, way: Way) -> None:
        take = partial(self.screens.choose, next(each for each in self.journey.options() if each.way == key))
        canvas.spots.add(box, take, hover=partial(setattr, self.spots, "focus", ("way", key)))
        room = paint.panel(canvas, box)
        label, color, icon = (
            (_("Rich way"), theme.ORANGE, "crown") if way.rich else (_("Safe way"), theme.GREEN, "shield")
        )
        name = (room.x, room.y + 4, room.width - 260, 52)
        canvas.text(say(way.name) or key, name, theme.NUMBER, theme.PALE_GOLD)
        paint.badge(canvas, (room.right - 250, room.y + 10, 250, 42), label, color, icon)
        canvas.text(say(way.about), (room.x, room.y + 56, room.width, 66))
        self._draw_stops(canvas, (room.x + 30, room.bottom - 28), way.stops)
        area = (room.right - 290, room.bottom - 58, 290, 56)
        button(canvas, area, _("Go this way"), take, icon="journey", key=("way", key))

    def _draw_stops(self, canvas: Canvas, first: tuple[int, int], stops: Sequence[str]) -> None:
        for number, key in enumerate(stops[:_MOST_MARKS]):
            entry, at = self.journey.content.tables.stops[key], (first[0] + 68 * number, first[1])
            icon, color = words.kind_icon(entry.kind), hud.kind_color(entry.kind)
            mark = paint.emblem(canvas, at, 54, icon, color, disc=True)
            canvas.tip(mark, words.kind_name(entry.kind), say(entry.name))
