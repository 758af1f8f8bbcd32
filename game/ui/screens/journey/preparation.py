"""Before a battle on the road, in the screens that every mode uses for it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.ai.difficulty import Difficulty
from game.content.roads import StopKind
from game.engine import Fighter, Setup, Unit
from game.modes.campaign import party
from game.modes.journey import battles, uses, words
from game.modes.journey.briefing import Topic, briefing
from game.modes.journey.options import Errand
from game.modes.journey.wardrobe import JourneyWardrobe
from game.text.moves import subject_facts
from game.text.translate import _, say
from game.ui import theme
from game.ui.input.controls import Control
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.screens.common import gauges, things
from game.ui.screens.common.goods import PackScene
from game.ui.screens.common.lineup import Button, LineupScene
from game.ui.screens.journey import hud
from game.ui.timing import Cap, Playback

if TYPE_CHECKING:
    from game.ui.screens.journey.screens import JourneyScreens

_GRACE = 0.3
_BRIEFING = Rect(40, 146, 1840, 200)
_MOST_PRIZES = 4
_MOST_LINES = 3  # to a column of the briefing


class PreparationScene(LineupScene):
    footing = 50  # clear of the gauges

    def __init__(self, screens: "JourneyScreens") -> None:
        super().__init__(screens.app)
        self.screens, self.journey, self.stop = screens, screens.journey, screens.journey.stop
        self.wardrobe = JourneyWardrobe(self.journey)
        # A press meant to skip the walk, or the last line of a talk, must not start the battle.
        self._grace = Playback(_GRACE, Cap.ACTION, self.app.settings.battle_speed)
        if self.stop.entry.kind is StopKind.BOSS:
            self.music = "boss"

    def setup(self) -> Setup:
        return battles.setup(self.journey.content, self.journey.run, Difficulty(self.app.settings.difficulty))

    def enter(self) -> None:
        super().enter()
        self._offered = self.journey.options()
        self._briefing = briefing(self.journey.content, self.journey.run)
        if self._briefing:
            self.ceiling = _BRIEFING.bottom + 20

    def update(self, dt: float) -> None:
        self._grace.update(dt)

    def handle(self, control: Control) -> None:
        if control is not Control.CONFIRM or self._grace.done:
            super().handle(control)

    def fight(self) -> None:
        self.screens.fight()

    def choices(self) -> Sequence[Button]:
        choices = [Button(_("Pack"), "item", lambda: self.app.push(PackScene(self.app, self.journey)))]
        for option in self._offered:
            if option.errand is Errand.PICK_CHAMPION:
                choices.append(Button(option.label, option.icon, self._send_another))
            elif option.errand is not Errand.FIGHT:
                choices.insert(0, Button(option.label, option.icon, partial(self.screens.choose, option)))
        return choices

    def draw_title(self, canvas: Canvas) -> None:
        entry = self.stop.entry
        paint.heading(canvas, words.stop_name(self.stop), say(entry.about))
        kind = Rect(40, 34, 290, 46)
        paint.badge(
            canvas, kind, words.kind_name(entry.kind), hud.kind_color(entry.kind), words.kind_icon(entry.kind)
        )
        if self._briefing:
            self._draw_briefing(canvas)

    def _draw_briefing(self, canvas: Canvas) -> None:
        prized = self.stop.entry.kind is StopKind.PIT
        room = paint.panel(canvas, _BRIEFING).inflate(0, 12)
        left = room.x
        for topic, width in zip(self._briefing, (390, 640, 370) if prized else (780, 620, 384), strict=True):
            _draw_topic(canvas, Rect(left, room.y, width - 28, room.height), topic)
            left += width
            if left < room.right:
                canvas.fill((left - 15, room.y + 6, 2, room.height - 12), (*theme.GOLD, 60))
        if prized:
            self._draw_prize(canvas, Rect(left, room.y, room.right - left, room.height))

    def _draw_prize(self, canvas: Canvas, box: Rect) -> None:
        entry, content = self.stop.entry, self.journey.content
        prizes: list[uses.Thing] = [content.gear[key] for key in entry.loot]
        prizes += [content.scrolls[key] for key in entry.scrolls]
        for number, thing in enumerate(prizes[:_MOST_PRIZES]):
            tile = Rect(box.x + 84 * number, box.y + 4, 72, 72)
            things.draw_thing(canvas, content, thing, tile.center, tile.width)
            things.explain(canvas, tile, thing)
        area = (box.x, box.y + 82, box.width, box.height - 82)
        canvas.text(words.prize_text(content, entry), area, theme.STRONG, theme.PALE_GOLD, valign="top")

    def draw_hero(self, canvas: Canvas, index: int, unit: Unit, card: Rect) -> None:
        """With the wounds that they carry into the battle."""
        super().draw_hero(canvas, index, unit, card)
        box = Rect(card.x, card.y - 66, card.width, 62)
        paint.plate(canvas, box)
        gauges.draw_gauges(canvas, box.inflate(-24, 0), unit.fighter, with_mp=self.state.rules.has_mp)
        if self.stop.entry.kind is StopKind.CHAMPION:
            _draw_moves(canvas, Rect(card.right + 12, card.y, 600, card.height), unit.fighter)

    def _send_another(self) -> None:
        run, focus = self.journey.run, self.spots.focus
        heroes = list(run.heroes)
        following = heroes[(heroes.index(run.party[0]) + 1) % len(heroes)]
        self.journey.do(party.lead, following)
        self.enter()
        self.spots.focus = focus


def _draw_moves(canvas: Canvas, box: Rect, hero: Fighter) -> None:
    """What a duellist would fight with, to set against the champion's weaknesses."""
    paint.plate(canvas, box)
    room = box.inflate(-28, -20)
    moves = hero.known_moves()[:6]
    pitch = room.height // max(1, -(-len(moves) // 2))
    for number, move in enumerate(moves):
        row, column = divmod(number, 2)
        cell = Rect(room.x + column * room.width // 2, room.y + row * pitch, room.width // 2, pitch)
        paint.emblem(canvas, (cell.x + 22, cell.centery), 42, *things.move_mark(move), disc=True)
        canvas.text(say(move.look.name), (cell.x + 54, cell.y, cell.width - 60, cell.height), theme.STRONG)
        canvas.tip(cell, say(move.look.name), " · ".join(subject_facts(move)))


def _draw_topic(canvas: Canvas, box: Rect, topic: Topic) -> None:
    canvas.icon(topic.icon, (box.x + 15, box.y + 21), 30, theme.ORANGE)
    canvas.text(topic.title, (box.x + 40, box.y, box.width - 40, 42), theme.STRONG, theme.ORANGE)
    columns = 2 if len(topic.lines) > _MOST_LINES else 1
    each, width = -(-len(topic.lines) // columns), box.width // columns
    for column in range(columns):
        area = (box.x + column * width, box.y + 46, width - 24 * (columns - 1), box.height - 46)
        canvas.text("\n".join(topic.lines[column * each : (column + 1) * each]), area, valign="top")
