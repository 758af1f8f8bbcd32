"""A region's map: choosing the next stop, and looking at any other."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.engine import Side
from game.modes.expedition import battles, state, travel, words
from game.storage.expedition import Node, Site
from game.text.translate import _, say
from game.ui import theme
from game.ui.input.controls import Control, Legend
from game.ui.render import illustrations, paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.kept import Kept
from game.ui.screens.common.ceremony import CeremonyScene
from game.ui.screens.expedition import scouting
from game.ui.screens.expedition.layout import START, Layout
from game.ui.screens.expedition.stop import StopScene
from game.ui.timing import Cap, Playback, ease_out
from game.ui.widgets import cast
from game.ui.widgets.buttons import tab_step
from game.ui.widgets.menu import Row
from game.ui.widgets.trait_sheet import TraitSheet

if TYPE_CHECKING:
    from game.ui.screens.expedition.play import ExpeditionScreens

_SHEET, _REPORT = Rect(120, 112, 1680, 735), Rect(40, 776, 1840, 260)
_INK, _TRODDEN, _PLANNED = (74, 44, 26), (168, 36, 30), (206, 92, 16)
_MARK, _BOSS_ROOM = 78, (340, 340)
_WALK, _STRIDE = 0.8, 0.25  # seconds


class MapScene(StopScene):
    """One lies under every other screen of the run. Opened from a stop, a second is only for looking."""

    dusk = 120

    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens)
        self._roads, self._report = Kept(), Kept()
        self._walk: Playback | None = None

    def enter(self) -> None:
        run = self.session.run
        self._chart, self._ahead = state.chart(run), state.ahead(run)
        self._layout, self._walk = Layout(self._chart, run.seed), None
        self._trail = [START, *(key for key in run.passed if key in self._layout.places)]
        self._boss = battles.foes(self.content, run, self._chart.nodes[-1])[-1]
        if self.spots.focus not in self._ahead:
            self.spots.focus = self._ahead[0] if self._ahead else self._chart.nodes[-1]
        assert isinstance(self.spots.focus, Node)
        self._looked_at, self._aimed = self.spots.focus, False

    def update(self, dt: float) -> None:
        if self._walk:
            before = self._walk.time
            self._walk.update(dt)
            if self._walk.done:
                self.screens.do(travel.go, self._looked_at.id)
            elif before // _STRIDE != self._walk.time // _STRIDE:
                self.app.audio.play("step")

    def handle(self, control: Control) -> None:
        if self._walk:
            self._walk.skip()
        elif control in (Control.TRAITS, Control.HINT):
            self._open_traits()
        elif (step := tab_step(control)) and self._ahead:
            at = self._ahead.index(self._looked_at) + step if self._looked_at in self._ahead else 0
            self._look_at(self._ahead[at % len(self._ahead)])
        else:
            super().handle(control)

    @property
    def closes(self) -> bool:
        return self is not self.screens.map

    def own_errands(self) -> list[Row]:
        return [Row(_("Back"), self.back, "arrow_left")] if self.closes else []

    def legends(self) -> Sequence[Legend]:
        choose, _confirm, *others = super().legends()
        key = Control.HINT if self.app.input.using_pad else Control.TRAITS  # no button is free
        traits: list[Legend] = [(key, _("Traits"))] if self._looked_at.band else []
        if self.closes:
            return [choose, *traits, *others]
        go = _("Go there") if self._looked_at in self._ahead else _("Next stop")
        return [choose, (Control.CONFIRM, go), *traits, *others]

    def save(self) -> None:
        self.session.save()

    def leave(self) -> None:
        self.session.save()

    def _look_at(self, node: Node) -> None:
        self.app.audio.play("menu_move")
        self.spots.focus = self._looked_at = node

    def _choose(self, node: Node) -> None:
        if self.closes:
            self.app.pop()
        elif node in self._ahead:
            self._looked_at, self._walk = node, Playback(_WALK, Cap.ACTION, self.app.settings.battle_speed)
        elif self.app.input.pointer and node.band:
            self._open_traits()
        elif not self.app.input.pointer:  # to the next stop on the way there, if there is one
            self._look_at(max(self._ahead, key=lambda each: node.id in self._layout.onward(each.id)))

    def _step(self, node: Node, control: Control) -> bool:
        """Up and Down keep to the column, and Up leaves it at the top for the bar."""
        column = [each for each in self._chart.nodes if each.column == node.column]
        row = column.index(node) + (control is Control.DOWN) - (control is Control.UP)
        if control in (Control.LEFT, Control.RIGHT):
            beside = (node.column + (1 if control is Control.RIGHT else -1)) % (
                self._chart.nodes[-1].column + 1
            )
            places = self._layout.places
            near = [each for each in self._chart.nodes if each.column == beside]
            self._look_at(
                min(
                    near,
                    key=lambda each: (each not in self._ahead, places[node.id].distance_to(places[each.id])),
                )
            )
        elif control in (Control.UP, Control.DOWN) and row < 0:
            self.spots.focus = "party"
        elif control in (Control.UP, Control.DOWN):
            self._look_at(column[row % len(column)])
        else:
            return False
        return True

    def _open_traits(self) -> None:
        if self._looked_at.band:
            battle = scouting.battle_at(self.content, self.session.run, self._looked_at)
            self.app.audio.play("page")
            self.app.push(TraitSheet(self.app, battle, battle.side(Side.ENEMIES)[0].id))

    def draw_stop(self, canvas: Canvas) -> None:
        run, region = self.session.run, self.content.tables.regions[self._chart.region]
        if isinstance(self.spots.focus, Node) and not self._walk:
            self._looked_at = self.spots.focus
        node = self._looked_at
        illustrations.parchment(canvas, _SHEET, region.art or self._chart.region)
        self._roads.draw(
            canvas, _SHEET, (run.at, node, self._chart.region), partial(self._draw_roads, canvas)
        )
        name = Rect(0, 150, canvas.measure(say(region.name), theme.HEADING, 800, 44)[0] + 90, 62)
        paint.panel(canvas, name.move_to(centerx=_SHEET.centerx))
        title = name.move_to(centerx=_SHEET.centerx).inflate(-80, -18)
        canvas.text(say(region.name) or self._chart.region, title, theme.HEADING, theme.PALE_GOLD, "center")
        possible = self._layout.onward(self._trail[-1])
        for each in self._chart.nodes:
            self._draw_node(canvas, each, each.id in possible)
        self._draw_pennant(canvas)
        self._report.draw(
            canvas,
            _REPORT,
            (run, node),
            partial(scouting.draw_stop, canvas, _REPORT, self.content, run, node),
        )
        if self._walk:
            canvas.spots.add(SCREEN, self._walk.skip, sound=None)

    def _draw_roads(self, canvas: Canvas) -> None:
        """The way taken is red. Those that lead to the stop being looked at, or on from it, are dark."""
        layout, node = self._layout, self._looked_at
        possible, after = layout.onward(self._trail[-1]), layout.onward(node.id)
        for road in layout.roads:
            start, end = road
            if start in self._trail and end in self._trail:
                girth, color, alpha = 8, _TRODDEN, 255
            elif start in possible and node.id in layout.onward(end):
                girth, color, alpha = 8, _PLANNED, 255
            elif start in possible:
                girth, color, alpha = (6, _INK, 255) if start in after else (5, _INK, 150)
            else:
                girth, color, alpha = 5, _INK, 50
            length = layout.places[start].distance_to(layout.places[end])
            first, last = (
                14 if start == START else 48,
                length - (120 if end == self._chart.nodes[-1].id else 48),
            )
            count = max(1, round((last - first) / 21))
            for number in range(count + 1):
                share = (first + (last - first) * number / count) / length
                at = layout.along(road, share)
                illustrations.dash(canvas, at, layout.along(road, share + 0.01) - at, girth, color, alpha)

    def _draw_node(self, canvas: Canvas, node: Node, possible: bool) -> None:
        at, boss = self._layout.places[node.id], node.site is Site.BOSS
        box = Rect((0, 0), _BOSS_ROOM if boss else (100, 100)).move_to(center=at)
        choose = self.meant(partial(self._choose, node))
        canvas.spots.add(box, choose, control=partial(self._step, node), key=node)
        near, chosen = node in self._ahead, node == self._looked_at
        beat = 0.5 if canvas.still else (1 + math.sin((self.age + canvas.lead) * 4.5)) / 2
        if near:
            canvas.glow(box.inflate(90, 90), theme.WHITE, round(150 + 105 * beat))
        if boss:
            self._draw_boss(canvas, box, chosen)
            return
        ring, behind = box.inflate(-2, -2), not possible or node.id in self._trail
        if chosen:
            fill = ((228, 116, 40), (150, 62, 34)) if near else ((70, 76, 130), theme.PANEL)
            canvas.rounded(ring.inflate(16, 16), _INK, radius=60)
            canvas.rounded(ring.inflate(10, 10), *fill, radius=60, border=theme.PALE_GOLD, thickness=3)
        elif near:
            swell = 2 * round(4 * beat)
            canvas.rounded(ring.inflate(swell, swell), radius=60, border=_PLANNED, thickness=3)
        elif node.id in self._trail:
            canvas.rounded(ring.inflate(-8, -8), radius=60, border=_TRODDEN, thickness=4)
        size = _MARK + (2 * round(4 * beat) if near else 0) - 14 * behind
        illustrations.marker(canvas, node.site, at, size, faded=behind and not chosen)

    def _draw_boss(self, canvas: Canvas, box: Rect, chosen: bool) -> None:
        canvas.glow(box.inflate(110, 90), _PLANNED if chosen else (96, 14, 22), 220 if chosen else 170)
        feet, breath = (box.centerx, box.bottom - 36), 0 if canvas.still else self.age / cast.IDLE_SECONDS
        cast.draw_fighter(canvas, self._boss, feet, 0.7, "idle", breath, room=_BOSS_ROOM, flipped=True)
        plate = Rect(0, 0, 320, 44).move_to(midtop=(box.centerx, box.bottom - 22))
        paint.badge(
            canvas,
            plate,
            say(self._boss.look.name),
            theme.ORANGE if chosen else theme.RED,
            words.site_icon(Site.BOSS),
        )

    def _draw_pennant(self, canvas: Canvas) -> None:
        at = self._layout.places[self._trail[-1]]
        if self._walk:
            share = self._walk.time_after(canvas.lead) / _WALK
            at = self._layout.along((self._trail[-1], self._looked_at.id), share * share * (3 - 2 * share))
            at -= Vector2(0, 0 if canvas.still else 12 * abs(math.sin(share * 4 * math.pi)))
        canvas.glow((at.x - 34, at.y - 8, 68, 26), _INK, 170)
        illustrations.marker(canvas, "party", at + Vector2(25, -42), 100)


class RegionScene(CeremonyScene):
    """A region's name. It ends by itself, or at any press."""

    music = "map"

    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens.app)
        self._screens, self._session = screens, screens.session
        self.ceremony = Playback(3, Cap.RESULT)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.ceremony.done:
            self._screens.show()

    def draw(self, canvas: Canvas) -> None:
        session, shown = self._session, ease_out(self.ceremony.between(0.1, 0.9))
        region, now, alpha = (
            state.region(session.content, session.run),
            session.expedition,
            round(255 * shown),
        )
        cast.draw_place(canvas, region.place, self.age)
        for number, key in enumerate(session.run.party):
            feet, breath = (
                (660 + 300 * number, 930 + 30 * (number % 2)),
                self.age / cast.IDLE_SECONDS + number,
            )
            cast.draw_fighter(canvas, session.fighter(key), feet, 0.85, "idle", breath)
        canvas.fill(SCREEN, (*theme.NIGHT, round(235 - 180 * self.ceremony.between(0, 1.4))))
        canvas.glow((60, 0, 1800, 520), theme.NIGHT, 235)
        count = _("Region {n} of {total}", n=now.region + 1, total=len(now.charts))
        above = f"{count} · {_('Level {n}', n=now.level)}"
        canvas.text(above, (260, 90, 1400, 60), theme.NUMBER, theme.PALE_GOLD, "center", alpha=alpha)
        canvas.text(say(region.name), (100, 156, 1720, 150), theme.BANNER, align="center", alpha=alpha)
        with canvas.clipped((960 - 520 * shown, 306, 1040 * shown, 40)):
            paint.rule(canvas, (440, 326), 1040, ornate=True)
        about = theme.BODY._replace(size=36)
        canvas.text(say(region.about), (260, 346, 1400, 90), about, None, "center", "top", alpha)
