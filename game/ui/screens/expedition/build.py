"""What the party has gathered: skills, relics and ways, with the rank's rules and the run's code."""

from functools import partial

from pygame import Rect

from game.modes.expedition import cards, finds
from game.modes.expedition.session import ExpeditionSession
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.screens.common.tabbed import TabbedScene
from game.ui.screens.expedition import showcase, tiles
from game.ui.screens.expedition.showcase import Exhibit
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Menu, Row

Entry = tuple[Exhibit, str]  # with a few words for its row


class BuildScene(TabbedScene):
    def __init__(self, app: App, session: ExpeditionSession) -> None:
        self._content, self._session = session.content, session
        self._entries = [self._skills(), self._relics(), self._ways(), self._rules()]
        super().__init__(app, len(self._entries))
        self._menus = [
            Menu(
                app,
                [Row(shown.card.name, value=n) for n, (shown, _note) in enumerate(page)],
                row_height=74,
                wrap=False,
            )
            for page in self._entries
        ]
        self.spots.focus, self._card = self._menus[0], Kept()

    def _skills(self) -> list[Entry]:
        heroes = [self._session.fighter(key) for key in self._session.run.party]
        return [
            (Exhibit(cards.skill_card(self._content, move)), say(hero.look.name))
            for hero in heroes
            for move in hero.moves
        ]

    def _relics(self) -> list[Entry]:
        content = self._content
        masteries = [content.tables.ways[way].mastery for way in finds.mastered(content, self._session.run)]
        held = [cards.relic_card(content, key) for key in (*masteries, *self._session.expedition.relics)]
        return [
            (Exhibit(card), cards.name_in(content.tables.ways, card.way) if card.way else card.kind)
            for card in held
        ]

    def _ways(self) -> list[Entry]:
        counts, needed = finds.way_counts(self._content, self._session.run), self._content.expedition.mastery
        entries = []
        for way in sorted(self._content.tables.ways, key=lambda way: -counts[way]):
            note = (
                _("Mastered") if counts[way] >= needed else _("{n} of {total}", n=counts[way], total=needed)
            )
            shown = Exhibit(cards.way_card(self._content, way), note=note, pips=(counts[way], counts[way]))
            entries.append((shown, note))
        return entries

    def _rules(self) -> list[Entry]:
        rank = self._session.expedition.plan.rank
        rules = [cards.rank_card(self._content, each) for each in range(min(1, rank), rank + 1)]
        return [(Exhibit(card), card.kind) for card in rules]

    def draw(self, canvas: Canvas) -> None:
        pages = [
            (_("Skills"), "attack"),
            (_("Relics"), "artifact"),
            (_("Ways"), "fork"),
            (_("Rules"), "crown"),
        ]
        room = self.draw_frame(canvas, _("Build"), pages, Rect(0, 112, 1560, 918))
        menu, entries = self._menus[self.page], self._entries[self.page]
        if self.spots.focus in self._menus:
            self.spots.focus = menu
        shelf = Rect(room.x, room.y - 6, room.width - 560, room.height - 96)
        if entries:
            menu.draw(canvas, shelf, self._draw_row)
            box, shown = Rect(shelf.right + 50, shelf.y, 500, shelf.height), entries[menu.index][0]
            self._card.draw(
                canvas, box, shown, partial(showcase.draw_card, canvas, box, self._content, shown)
            )
        else:
            canvas.text(_("Nothing here yet."), room.inflate(0, -200), theme.BODY, theme.MUTED, "center")
        code, foot = self._session.expedition.code, Rect(room.x, room.bottom - 72, shelf.width, 66)
        button(canvas, foot, _("Code: {code}", code=code), partial(self.app.copy, code), icon="copy")
        button(
            canvas, (shelf.right + 50, foot.y, 500, 66), _("Done"), self.app.pop, icon="check", primary=True
        )

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        assert isinstance(row.value, int)
        shown, note = self._entries[self.page][row.value]
        color = tiles.icon_color(self._content, shown.card)
        paint.emblem(canvas, (line.x + 44, line.centery), 60, shown.card.icon, color)
        canvas.text(
            row.label,
            (line.x + 90, line.y + 8, line.width - 400, 58),
            theme.LABEL,
            theme.WHITE if selected else None,
        )
        area = (line.right - 300, line.y + 8, 266, 58)
        canvas.text(note, area, theme.SMALL_STRONG, None if selected else theme.MUTED, "right")
