"""What a stop gave, as a small ceremony."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect
from pygame.typing import Point

from game.journey import party, words
from game.text.translate import _, say
from game.ui import theme
from game.ui.drawing import paint
from game.ui.drawing.canvas import Canvas
from game.ui.input.commands import DIRECTIONS, Command, Hint
from game.ui.journey import hud, things
from game.ui.journey.goods import PackScene
from game.ui.journey.roadside import RoadsideScene
from game.ui.spots import Action
from game.ui.timing import Cap, Playback, ease_out
from game.ui.widgets import cast
from game.ui.widgets.controls import button
from game.ui.widgets.menu import Menu, Row
from game.ui.widgets.stats import stats_of

if TYPE_CHECKING:
    from game.ui.journey.trip import Trip

_LENGTH, _FILLED = 1.8, 1.0  # seconds: the whole ceremony, and until the experience is counted
_ROW, _MOST_ROWS = 84, 7
_ONWARD = "onward"


class SpoilsScene(RoadsideScene):
    def __init__(self, trip: "Trip", then: Action) -> None:
        super().__init__(trip)
        content, run = self.journey.content, self.journey.run
        self._then, self._run = then, run
        self.ceremony = Playback(_LENGTH, Cap.RESULT, self.app.settings.battle_speed)
        self._earlier = replace(run, experience=run.experience - run.spoils.experience)
        self._notes = [
            note for note in words.spoils_notes(content, run) if note.icon not in ("level", "star")
        ]
        rows = [Row(note.text, value=number) for number, note in enumerate(self._notes)]
        self.menu = Menu(self.app, rows, row_height=_ROW, wrap=False)
        self._fanfare_due = bool(run.spoils.level or run.spoils.companion)
        self.spots.focus = _ONWARD
        self.world.cheering = self.world.seconds
        if run.spoils.gold:
            self.app.audio.play("coin")

    def leave(self) -> None:
        self.world.cheering = None

    def update(self, dt: float) -> None:
        super().update(dt)
        self.ceremony.update(dt)
        if self._fanfare_due and self.ceremony.time >= _FILLED:
            self._fanfare_due = False
            self.app.audio.play("level_up")

    def handle(self, command: Command) -> None:
        if self.ceremony.done:
            super().handle(command)
        else:
            self.ceremony.skip()

    def click(self, at: Point) -> None:
        self.ceremony.skip()

    def back(self) -> None:
        self._then()

    def hints(self) -> Sequence[Hint]:
        if not self.ceremony.done:
            return [(Command.CONFIRM, _("Skip"))]
        return [(DIRECTIONS, _("Choose")), (Command.CONFIRM, _("Confirm"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        spoils = self._run.spoils
        if spoils.level and self.ceremony.time >= _FILLED:
            self._draw_level_up(canvas, spoils.level)
        # Low and wide, so that the chest or the new companion stays in sight; a long list stands at the side.
        listed = _ROW * min(len(self._notes), _MOST_ROWS)
        box = Rect(0, 0, 760, 220 + 96 * bool(spoils.experience) + listed)
        box.topright = (1880, 40) if box.height < 500 else (1880, (theme.FLOOR - box.height) // 2)
        room = paint.panel(canvas, box)
        title = words.stop_name(self.world.site.stop)
        canvas.text(title, (room.topleft, (room.width, 56)), theme.HEADING, theme.PALE_GOLD, "center")
        paint.rule(canvas, (room.x + 60, room.y + 68), room.width - 120, ornate=True)
        y = room.y + 86
        if spoils.experience:
            self._draw_experience(canvas, Rect(room.x, y, room.width, 84))
            y += 96
        if len(self._notes) > _MOST_ROWS:
            self.menu.draw(canvas, (room.x, y, room.width, listed), self._draw_row)
        else:
            for number, row in enumerate(self.menu.rows):
                self._draw_row(canvas, Rect(room.x, y + _ROW * number, room.width, _ROW), row, False)
        onward = Rect(room.centerx - 170, room.bottom - 72, 340, 66)
        if set(spoils.gear) & set(self.journey.run.bag):
            button(canvas, onward.move(-180, 0), _("Try it on"), self._try_on, icon="armor")
            onward.move_ip(180, 0)
        button(canvas, onward, _("Continue"), self._then, primary=True, key=_ONWARD)

    def _try_on(self) -> None:
        self.spots.focus = _ONWARD
        self.app.push(PackScene(self.app, self.journey, PackScene.GEAR_PAGE))

    def _draw_experience(self, canvas: Canvas, box: Rect) -> None:
        content, gained = self.journey.content, self._run.spoils.experience
        counted = round(gained * self.ceremony.between(0.2, _FILLED))
        run = replace(self._earlier, experience=self._earlier.experience + counted)
        paint.emblem(canvas, (box.x + 44, box.centery), 68, "star", theme.VIOLET)
        line = Rect(box.x + 96, box.y + 6, box.width - 112, 42)
        canvas.text("+" + _("{n} experience", n=counted), (line.topleft, (380, 42)), theme.STRONG)
        level = _("Level {n}", n=party.level(content, run))
        canvas.text(level, (line.right - 200, line.y, 200, 42), theme.LABEL, theme.PALE_GOLD, "right")
        within, needed = party.next_level(content, run) or (1, 1)
        paint.bar(canvas, (line.x, line.bottom + 4, line.width, 20), within / needed, theme.VIOLET)
        canvas.tip(box, level, lambda: hud.experience_text(self.journey))

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        number = self.menu.rows.index(row)
        note, begins = self._notes[number], 0.3 + number / len(self._notes)
        if not (shown := ease_out(self.ceremony.between(begins, begins + 0.4))):
            return
        center, alpha = (line.x + 44, line.centery), round(255 * shown)
        text = Rect(line.x + 96 + (0 if canvas.still else 40 * (1 - shown)), line.y + 4, line.width - 140, 76)
        canvas.glow((line.x - 36, line.centery - 80, 160, 160), theme.PALE_GOLD, 255 - alpha)
        if thing := note.thing:
            things.draw_thing(canvas, self.journey.content, thing, center, 68)
            things.explain(canvas, line, thing)
            canvas.text(note.text, (text.topleft, (text.width, 42)), theme.STRONG, alpha=alpha)
            if facts := things.facts_of(thing):
                canvas.text(
                    facts, (text.x, text.y + 40, text.width, 42), theme.SMALL, alpha=alpha, valign="top"
                )
        else:
            paint.emblem(canvas, center, 68, note.icon)
            canvas.text(note.text, text, theme.STRONG, alpha=alpha)

    def _draw_level_up(self, canvas: Canvas, level: int) -> None:
        shown = ease_out(self.ceremony.between(_FILLED, _FILLED + 0.4))
        canvas.glow((40, 30, 1040, 340), theme.NIGHT, round(230 * shown))
        for number in range(0 if canvas.still else 24):
            life = (self.age * 0.35 + number * 0.618) % 1
            at = (120 + number * 277 % 860, 780 - 460 * life)
            canvas.icon(
                "star", at, 14 + number % 3 * 6, theme.PALE_GOLD, round(240 * math.sin(math.pi * life))
            )
        title = _("Level {n}", n=level)
        canvas.text(title, (100, 110, 920, 160), theme.BANNER, align="center", alpha=round(255 * shown))
        paint.rule(canvas, (260, 280), 600, ornate=True)
        content = self.journey.content
        room = paint.panel(canvas, (40, 846, 1060, 190)).inflate(8, 12)
        for number, key in enumerate(self._run.party):
            before, after = (party.fighter(content, run, key) for run in (self._earlier, self._run))
            line = Rect(room.x, room.y + number * room.height // 3, room.width, room.height // 3)
            cast.draw_portrait(canvas, after.look.art, (line.x + 24, line.centery), 46, theme.HERO)
            canvas.text(say(after.look.name), (line.x + 60, line.y + 4, 170, line.height - 8), theme.LABEL)
            pairs = zip(stats_of(before, "quest"), stats_of(after, "quest"), strict=True)
            gains = [new._replace(value=new.value - old.value) for old, new in pairs if new.value > old.value]
            for place, stat in enumerate(gains):
                cell = Rect(line.x + 250 + 108 * place, line.y + 6, 104, line.height - 12)
                canvas.icon(stat.icon, (cell.x + 15, cell.centery), 28, stat.color)
                canvas.text(
                    f"+{stat.value}", (cell.x + 36, cell.y, 68, cell.height), theme.STRONG, theme.GREEN
                )
                canvas.tip(cell, stat.name, stat.about)
