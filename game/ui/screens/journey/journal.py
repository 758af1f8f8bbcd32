"""What the party has learnt: the monsters that it has met, the tips that it was given, and its story."""

from pygame import Rect

from game.ai.difficulty import Difficulty
from game.engine import Side, State, Unit
from game.modes.journey import battles, route, tips
from game.modes.journey.session import JourneySession
from game.text.descriptions import threshold_text, weaknesses
from game.text.lines import listed
from game.text.moves import subject_facts
from game.text.terms import status_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.render.typeset import Span
from game.ui.screens.common.tabbed import TabbedScene
from game.ui.screens.journey.sites import art_of
from game.ui.screens.journey.story_page import StoryPage
from game.ui.widgets import cast, stats
from game.ui.widgets.menu import Menu, Row
from game.ui.widgets.traits import draw_trait, trait_height

_MOST_MOVES = 8
_TRAITS_ROOM = 500


class JournalScene(TabbedScene):
    def __init__(self, app: App, journey: JourneySession) -> None:
        super().__init__(app, pages=3)
        self.journey, content = journey, journey.content
        self._met = journey.run.chronicle.bestiary
        # Those met come first, in the order of their meeting.
        every = list(dict.fromkeys((*self._met, *route.bestiary(content))))
        names = [
            say(content.tables.fighters[key].name or key) if key in self._met else "???" for key in every
        ]
        rows = [Row(name, value=key) for name, key in zip(names, every, strict=True)]
        self.monsters = Menu(app, rows, row_height=66)
        self._tips = tips.readable(content, journey.run)
        self.tips = Menu(app, [Row(say(tip.name), icon="hint") for tip in self._tips], row_height=66)
        self.story = StoryPage(app, journey)
        self._specimens: dict[str, State] = {}

    def draw(self, canvas: Canvas) -> None:
        bestiary = _("Bestiary") + f" {len(self._met)}/{len(self.monsters.rows)}"
        pages = [(bestiary, "bestiary"), (_("Tips"), "hint"), (_("Story"), "log")]
        self.spots.focus = (self.monsters, self.tips, self.story.menu)[self.page]
        room = self.draw_frame(canvas, _("Journal"), pages, Rect(0, 130, 1760, 900))
        shelf, page = (
            Rect(room.topleft, (480, room.height)),
            Rect(room.x + 530, room.y, room.width - 530, room.height),
        )
        if not self.page:
            self.monsters.draw(canvas, shelf, self._draw_row)
            if row := self.monsters.selected:
                self._draw_monster(canvas, page, str(row.value))
        elif self.page == 2:
            self.story.draw(canvas, shelf, page)
        elif self._tips:
            self.tips.draw(canvas, shelf)
            tip, page = self._tips[self.tips.index], page.inflate(-140, -40)
            paint.emblem(canvas, (page.centerx, page.y + 90), 130, "hint", theme.PALE_GOLD, disc=True)
            canvas.text(say(tip.name), (page.x, page.y + 180, page.width, 70), theme.TITLE, align="center")
            paint.rule(canvas, (page.centerx - 300, page.y + 270), 600, ornate=True)
            text = (page.x, page.y + 300, page.width, page.height - 300)
            canvas.text(say(tip.about), text, theme.BODY._replace(size=32), None, "center", "top")
        else:
            canvas.text(_("Nothing here yet."), room, theme.BODY, theme.MUTED, "center")

    def handle(self, control: Control) -> None:
        # The list keeps the focus, so the sideways keys are free to turn the page.
        super().handle({Control.LEFT: Control.PREVIOUS, Control.RIGHT: Control.NEXT}.get(control, control))

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        center, met = (line.x + 40, line.centery), row.value in self._met
        if met:
            draw_portrait(canvas, art_of(self.journey.content, str(row.value)), center, 56, theme.RED)
        else:
            paint.emblem(canvas, center, 56, "monster", theme.LINE, disc=True)
        color = theme.WHITE if selected else None if met else theme.DISABLED
        canvas.text(
            row.label, (line.x + 82, line.y + 4, line.width - 110, line.height - 8), theme.LABEL, color
        )

    def _specimen(self, key: str) -> State:
        if key not in self._specimens:
            difficulty = Difficulty(self.app.settings.difficulty)
            self._specimens[key] = battles.specimen(self.journey.content, self.journey.run, key, difficulty)
        return self._specimens[key]

    def _draw_monster(self, canvas: Canvas, page: Rect, key: str) -> None:
        if key not in self._met:
            canvas.icon("monster", (page.centerx, page.centery - 70), 220, theme.LINE)
            area = (page.x, page.centery + 70, page.width, 80)
            canvas.text(
                _("Still out there, somewhere along the road."), area, theme.BODY, theme.MUTED, "center"
            )
            return
        state = self._specimen(key)
        unit = state.side(Side.ENEMIES)[0]
        foe, breath = unit.fighter, self.age / cast.IDLE_SECONDS
        top = _draw_traits(canvas, Rect(page.x, page.bottom - _TRAITS_ROOM, 510, _TRAITS_ROOM), state, unit)
        height = top - page.y - 80
        canvas.glow((page.x - 40, page.y, 600, height + 60), theme.LINE, 200)
        cast.draw_fighter(canvas, foe, (page.x + 250, top - 72), 1.2, "idle", breath, room=(480, height))
        text = Rect(page.x + 540, page.y, page.width - 540, 60)
        canvas.text(say(foe.look.name), text, theme.NUMBER, theme.ENEMY)
        canvas.text(say(foe.look.about), (text.x, text.y + 62, text.width, 120), valign="top")
        level = Rect(page.x + 150, top - 56, 200, 42)
        paint.badge(canvas, level, _("Level {n}", n=foe.level), icon="level")
        canvas.tip(level, _("Level {n}", n=foe.level), _("Those on the road may be weaker or stronger."))
        stats.draw_grid(canvas, Rect(text.x, text.y + 192, text.width, 88), stats.stats_of(foe, "quest"))
        stats.draw_elements(canvas, Rect(text.x, text.y + 294, 340, 68), weaknesses(state, unit))
        told = threshold_text(state, unit)
        if foe.immune:
            told += " " + _("Immune to {statuses}", statuses=listed(map(status_name, foe.immune))) + "."
        canvas.text(told, (text.x + 356, text.y + 284, text.width - 356, 92), theme.SMALL_STRONG)
        paint.rule(canvas, (text.x, text.y + 380), text.width)
        moves = foe.known_moves()[:_MOST_MOVES]
        height = min(110, (page.height - 392) // max(1, len(moves)))
        for number, move in enumerate(moves):
            line = Rect(text.x, text.y + 392 + number * height, text.width, height)
            name, facts = say(move.look.name), " · ".join(subject_facts(move))
            canvas.text([Span(name, theme.PALE_GOLD, bold=True), "   ", facts], line)
            canvas.tip(line, name, say(move.look.about) or facts)


def _draw_traits(canvas: Canvas, room: Rect, state: State, unit: Unit) -> int:
    """At the foot of the room. Returns their top."""
    lore = state.book.lore
    heights = [trait_height(canvas, trait, room.width, lore) + 10 for trait in unit.traits]
    squeeze = min(1, room.height / max(1, sum(heights)))
    y = top = room.bottom - round(sum(heights) * squeeze)
    for trait, height in zip(unit.traits, heights, strict=True):
        draw_trait(canvas, Rect(room.x, y, room.width, height * squeeze - 10), trait, lore)
        y += int(height * squeeze)
    return top
