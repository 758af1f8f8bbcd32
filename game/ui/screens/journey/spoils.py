"""What a stop gave, as a small ceremony."""

import math
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.engine import Gear
from game.modes.campaign import party
from game.modes.journey import uses, words
from game.modes.journey.session import JourneySession
from game.modes.session import Note
from game.text.traits import trait_line
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.render.typeset import Span
from game.ui.screens.common import things
from game.ui.screens.common.ceremony import CeremonyScene
from game.ui.screens.common.goods import PackScene
from game.ui.screens.journey import hud
from game.ui.screens.journey.roadside import RoadsideScene
from game.ui.screens.journey.sites import art_of
from game.ui.spots import Callback
from game.ui.timing import Cap, Playback, ease_out
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Row
from game.ui.widgets.stats import stats_of

if TYPE_CHECKING:
    from game.ui.screens.journey.screens import JourneyScreens

_LENGTH, _FILLED = 1.8, 1.0  # seconds: the whole ceremony, and until the experience is counted
_AT_ONCE = 6
_ONWARD = "onward"


class Booty:
    """The spoils, drawn on a battle's result screen or, at any other stop, by the road."""

    def __init__(self, app: App, journey: JourneySession) -> None:
        self.app, self.journey, self._run = app, journey, journey.run
        self.spoils = self._run.spoils
        self._earlier = replace(self._run, experience=self._run.experience - self.spoils.experience)
        notes = words.spoils_notes(journey.content, self._run)
        self._notes = [note for note in notes if note.icon not in ("level", "star")]
        self._first = 0
        self._fanfare_due = bool(self.spoils.level or self.spoils.companion)
        if self.spoils.gold:
            app.audio.play("coin")

    def rows(self) -> list[Row]:
        """What can be done about them."""
        rows = [Row(_("More spoils"), self._turn, "chest")] if len(self._notes) > _AT_ONCE else []
        if set(self.spoils.gear) & set(self.journey.run.bag):
            rows.append(Row(_("Try it on"), self._try_on, "armor"))
        return rows

    def update(self, ceremony: Playback) -> None:
        if self._fanfare_due and ceremony.time >= _FILLED:
            self._fanfare_due = False
            self.app.audio.play("level_up")

    def draw(self, canvas: Canvas, ceremony: Playback) -> None:
        """On the result screen."""
        if self.spoils.experience:
            self.draw_experience(canvas, Rect(1280, 736, 600, 84), ceremony)
        if self.spoils.level and ceremony.time >= _FILLED:
            room = paint.panel(canvas, (40, 640, 1220, 180)).inflate(8, 12)
            canvas.text(_("Level up!"), (room.x, room.y + 14, 300, 46), theme.LABEL, theme.ORANGE, "center")
            level = (room.x, room.y + 58, 300, 80)
            canvas.text(_("Level {n}", n=self.spoils.level), level, theme.TITLE, align="center")
            self.draw_gains(canvas, Rect(room.x + 320, room.y, room.width - 320, room.height))
        self.draw_notes(canvas, ceremony, spare=0)

    def draw_notes(self, canvas: Canvas, ceremony: Playback, spare: int) -> Rect:
        """Returns the panel's room, of which `spare` units are left free on the right."""
        notes = self._notes[self._first : self._first + _AT_ONCE]
        if not notes and not spare:
            return Rect()
        columns = max(1, -(-len(notes) // 2) if len(notes) > 3 else len(notes))
        rows = -(-len(notes) // columns)
        width = min(600, (1790 - spare) // columns) if spare else 1790 // columns
        box = Rect(0, 836, width * columns * bool(notes) + spare + 50, 200)
        box.centerx = theme.WIDTH // 2
        room = paint.panel(canvas, box)
        for number, note in enumerate(notes):
            row, column = divmod(number, columns)
            cell = Rect(room.x - 8 + width * column, room.y - 4 + 84 * row, width, 168 // rows)
            begins = 0.3 + number / len(notes)
            if shown := ease_out(ceremony.between(begins, begins + 0.4)):
                self._draw_note(canvas, cell, note, shown)
        return room

    def draw_gains(self, canvas: Canvas, room: Rect) -> None:
        """What the level gave each of the party."""
        content = self.journey.content
        for number, key in enumerate(self._run.party):
            before, after = (party.fighter(content, run, key) for run in (self._earlier, self._run))
            line = Rect(room.x, room.y + number * room.height // 3, room.width, room.height // 3)
            draw_portrait(canvas, after.look.art, (line.x + 24, line.centery), 46, theme.HERO)
            canvas.text(say(after.look.name), (line.x + 60, line.y + 4, 170, line.height - 8), theme.LABEL)
            pairs = zip(stats_of(before, "quest"), stats_of(after, "quest"), strict=True)
            gains = [new._replace(value=new.value - old.value) for old, new in pairs if new.value > old.value]
            for place, stat in enumerate(gains):
                cell = Rect(line.x + 230 + 88 * place, line.y + 6, 86, line.height - 12)
                canvas.icon(stat.icon, (cell.x + 15, cell.centery), 28, stat.color)
                canvas.text(
                    f"+{stat.value}", (cell.x + 32, cell.y, 54, cell.height), theme.STRONG, theme.GREEN
                )
                canvas.tip(cell, stat.name, stat.about)

    def draw_experience(self, canvas: Canvas, box: Rect, ceremony: Playback) -> None:
        content, gained = self.journey.content, self._run.spoils.experience
        counted = round(gained * ceremony.between(0.2, _FILLED))
        run = replace(self._earlier, experience=self._earlier.experience + counted)
        paint.plate(canvas, box)
        paint.emblem(canvas, (box.x + 44, box.centery), 64, "star", theme.VIOLET)
        line = Rect(box.x + 96, box.y + 6, box.width - 112, 42)
        canvas.text(
            "+" + _("{n} experience", n=counted), (line.topleft, (line.width - 200, 42)), theme.STRONG
        )
        level = _("Level {n}", n=party.level(content, run))
        canvas.text(level, (line.right - 200, line.y, 200, 42), theme.LABEL, theme.PALE_GOLD, "right")
        within, needed = party.next_level(content, run) or (1, 1)
        paint.bar(canvas, (line.x, line.bottom + 4, line.width, 20), within / needed, theme.VIOLET)
        canvas.tip(box, level, lambda: hud.experience_text(self.journey))

    def _draw_note(self, canvas: Canvas, cell: Rect, note: Note, shown: float) -> None:
        center, alpha = (cell.x + 44, cell.centery), round(255 * shown)
        text = Rect(
            cell.x + 92 + (0 if canvas.still else 30 * (1 - shown)),
            cell.y + 2,
            cell.width - 110,
            cell.height - 4,
        )
        told: list[str | Span] = [Span(note.text, bold=True)]
        if thing := note.thing:
            things.draw_thing(canvas, self.journey.content, thing, center, 72)
            things.explain(canvas, cell, thing)
            facts = uses.facts_of(thing)
            if isinstance(thing, Gear):  # one perk is told in full, and the rest are left to the tip
                perks = [trait_line(trait) for trait in thing.traits] or uses.perks_of(thing)
                for perk in perks if len(perks) == 1 else ():
                    full = [perk.removesuffix(".") if perk.startswith(fact) else fact for fact in facts]
                    facts = full if canvas.fits([*told, "\n" + " · ".join(full)], text) else facts
            told += [Span("\n" + " · ".join(facts), theme.MUTED)] if facts else []
        elif note.icon == "party" and (key := self._run.spoils.companion):
            draw_portrait(canvas, art_of(self.journey.content, key), center, 76, theme.HERO)
            if key not in self._run.party:
                told.append(Span("\n" + _("Three fight at a time: swap in Heroes and gear."), theme.MUTED))
        else:
            paint.emblem(canvas, center, 72, note.icon)
        canvas.text(told, text, alpha=alpha)
        if not canvas.still:
            canvas.glow((cell.x - 46, cell.centery - 90, 180, 180), theme.PALE_GOLD, 255 - alpha)

    def _turn(self) -> None:
        self._first = self._first + _AT_ONCE if self._first + _AT_ONCE < len(self._notes) else 0

    def _try_on(self) -> None:
        self.app.push(PackScene(self.app, self.journey, PackScene.GEAR_PAGE))


class SpoilsScene(CeremonyScene, RoadsideScene):
    def __init__(self, screens: "JourneyScreens", then: Callback) -> None:
        super().__init__(screens)
        self._then, self._booty = then, Booty(self.app, self.journey)
        self.ceremony = Playback(_LENGTH, Cap.RESULT, self.app.settings.battle_speed)
        self.world.cheering = True

    def enter(self) -> None:
        self.spots.focus = _ONWARD

    def leave(self) -> None:
        self.world.cheering = False

    def update(self, dt: float) -> None:
        super().update(dt)
        self._booty.update(self.ceremony)

    def back(self) -> None:
        self._then()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        booty = self._booty
        paint.heading(canvas, words.stop_name(self.world.site.stop))
        if booty.spoils.experience:
            booty.draw_experience(canvas, Rect(610, 110, 700, 84), self.ceremony)
        if booty.spoils.level and self.ceremony.time >= _FILLED:
            self._draw_level_up(canvas, booty.spoils.level)
        room, rows = booty.draw_notes(canvas, self.ceremony, spare=316), booty.rows()
        pitch = min(80, 174 // (len(rows) + 1))
        area = Rect(room.right - 306, room.centery - pitch * (len(rows) + 1) // 2 + 5, 300, pitch - 10)
        for row in rows:
            if row.action:
                button(canvas, area, row.label, row.action, icon=row.icon)
                area = area.move(0, pitch)
        button(canvas, area, _("Continue"), self._then, primary=True, key=_ONWARD)

    def _draw_level_up(self, canvas: Canvas, level: int) -> None:
        shown = ease_out(self.ceremony.between(_FILLED, _FILLED + 0.4))
        canvas.glow((0, 140, 1000, 320), theme.NIGHT, round(230 * shown))
        for number in range(0 if canvas.still else 24):
            life = (self.age * 0.35 + number * 0.618) % 1
            at = (120 + number * 277 % 860, 780 - 460 * life)
            canvas.icon(
                "star", at, 14 + number % 3 * 6, theme.PALE_GOLD, round(240 * math.sin(math.pi * life))
            )
        title = _("Level {n}", n=level)
        canvas.text(title, (60, 210, 880, 160), theme.BANNER, align="center", alpha=round(255 * shown))
        self._booty.draw_gains(canvas, paint.panel(canvas, (980, 216, 900, 190)).inflate(8, 12))
