"""The compendium: a grid of all that can be found, and the card of the one in hand."""

from collections.abc import Sequence

from pygame import Rect

from game.modes.expedition.compendium import Entry, Page
from game.text.translate import _, ngettext
from game.ui import theme
from game.ui.app import App
from game.ui.render import illustrations, paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.screens.common.tabbed import TabbedScene
from game.ui.screens.expedition import sheets, tiles
from game.ui.widgets import cast
from game.ui.widgets.grid import Grid

PAGE_ICONS = {"ways": "fork", "relics": "artifact", "skills": "magic", "foes": "monster", "events": "dice"}
_CARD_WIDTH, _AROUND_TEXT, _LEAST_PICTURE = 560, 180, 130


class CompendiumScene(TabbedScene):
    shade = 150

    def __init__(self, app: App, pages: Sequence[Page]) -> None:
        super().__init__(app, len(pages))
        self.pages, self._content = pages, app.content
        self._grids = [Grid(app, len(page.entries), "grid") for page in pages]
        self.spots.focus = "grid"

    @property
    def selected(self) -> Entry | None:
        entries = self.pages[self.page].entries
        return entries[self._grids[self.page].index] if entries else None

    def draw(self, canvas: Canvas) -> None:
        tabs = [
            (f"{page.title} {page.found}/{len(page.entries)}", PAGE_ICONS[page.id]) for page in self.pages
        ]
        room = self.draw_frame(canvas, _("Compendium"), tabs, Rect(0, 124, 1840, 904))
        self._grids[self.page].draw(
            canvas, room.move_to(width=room.width - _CARD_WIDTH - 24), self._draw_cell
        )
        if entry := self.selected:
            card = room.move_to(x=room.right - _CARD_WIDTH, width=_CARD_WIDTH)
            paint.plate(canvas, card, lit=entry.found)
            self._draw_card(canvas, card.inflate(-40, -36), entry)

    def _draw_cell(self, canvas: Canvas, cell: Rect, index: int) -> None:
        page = self.pages[self.page]
        entry = page.entries[index]
        if page.id == "ways":
            self._draw_way(canvas, cell, entry)
        else:
            self._draw_picture(canvas, cell, page.id, entry)
        if entry.wins:
            paint.emblem(canvas, (cell.right - 14, cell.y + 14), 30, "trophy", disc=True)

    def _draw_way(self, canvas: Canvas, cell: Rect, entry: Entry) -> None:
        """Named even before it is mastered, since a keepsake's lock speaks of it."""
        color = tiles.way_color(self._content, entry.id)
        paint.plate(canvas, cell, lit=entry.found)
        size, members = cell.height * 2 // 5, [each for _page, each in self._members(entry.id)]
        center = (cell.centerx, cell.y + 14 + size // 2)
        if entry.found:
            canvas.glow(Rect(0, 0, 2 * size, 2 * size).move_to(center=center), color, 120)
        tone = color if entry.found else theme.mix(color, theme.LINE, 0.6)
        paint.emblem(canvas, center, size, entry.card.icon, tone, disc=True)
        name = Rect(cell.x + 10, cell.y + size + 20, cell.width - 20, cell.height - size - 56)
        canvas.text(entry.card.name, name, theme.LABEL, color if entry.found else theme.MUTED, "center")
        share = sum(each.found for each in members) / max(1, len(members))
        paint.bar(canvas, (cell.x + 30, cell.bottom - 28, cell.width - 60, 12), share, color)

    def _members(self, way: str) -> list[tuple[str, Entry]]:
        pages = [page for page in self.pages if page.id != "ways"]
        return [(page.id, each) for page in pages for each in page.entries if each.card.way == way]

    def _draw_picture(self, canvas: Canvas, box: Rect, page: str, entry: Entry) -> None:
        card, side = entry.card, min(box.size)
        color = tiles.way_color(self._content, card.way)
        if page == "events" and entry.found:
            illustrations.vignette(canvas, box, card.icon, "forest")
        elif page == "foes" and entry.found:
            draw_portrait(canvas, card.icon, box.center, side, theme.RED, flipped=True)
        elif entry.found:
            paint.emblem(canvas, box.center, side, card.icon, color)
        else:
            tile = box if page == "events" else Rect(0, 0, side, side).move_to(center=box.center)
            border = theme.mix(color, theme.PANEL, 0.6) if card.way else theme.LINE
            radius = side // 2 if page == "foes" else min(24, side // 5)
            canvas.rounded(tile, (58, 62, 106), theme.PANEL, radius=radius, border=border)
            if page == "events":
                illustrations.marker(canvas, "event", box.center, side * 3 // 5, faded=True)
            else:
                illustrations.silhouette(canvas, card.icon, box.center, side - 6, face=page == "foes")

    def _draw_card(self, canvas: Canvas, room: Rect, entry: Entry) -> None:
        content, page, card = self._content, self.pages[self.page].id, entry.card
        color, known = tiles.way_color(content, card.way), entry.found or page == "ways"
        text = (
            sheets.full_text(card) if known else _("Meet it on an expedition, and it will be written here.")
        )
        needed = canvas.measure(text, theme.BODY, room.width, room.height - _AROUND_TEXT - _LEAST_PICTURE)[1]
        spare = room.height - _AROUND_TEXT - needed  # the picture gives way to a long text
        picture = room.move_to(height=min(spare, {"events": 340, "foes": 320, "ways": 130}.get(page, 230)))
        if known and page != "events":
            canvas.glow(picture.inflate(-120, 50), color, 90)
        if page == "ways":
            paint.emblem(canvas, picture.center, picture.height, card.icon, color, disc=True)
        elif page == "foes" and entry.found:
            breath, feet = self.age / cast.IDLE_SECONDS, (picture.centerx, picture.bottom - 16)
            foe = content.fighter(entry.id)
            cast.draw_fighter(
                canvas,
                foe,
                feet,
                0.8,
                "idle",
                breath,
                room=(picture.width - 100, picture.height - 70),
                flipped=True,
            )
        else:
            self._draw_picture(canvas, picture, page, entry)
        name = room.move_to(y=picture.bottom + 8, height=56)
        title, tone = (card.name, theme.PALE_GOLD) if known else (_("Not found yet"), theme.MUTED)
        canvas.text(title, name, theme.HEADING._replace(size=36), tone, "center")
        kind = name.move_to(y=name.bottom, height=44)
        canvas.text(tiles.kind_text(content, card), kind, theme.SMALL_STRONG, color, "center")
        paint.rule(canvas, (room.x, kind.bottom + 8), room.width, ornate=True)
        foot = room.move_to(y=room.bottom - 42, height=42)
        told = room.move_to(y=kind.bottom + 24, height=foot.y - kind.bottom - 30)
        if page == "ways":
            told.height -= 124
            self._draw_members(canvas, told.move_to(y=told.bottom + 4, height=116), entry.id)
        canvas.text(text, told, theme.BODY._replace(size=29), None if known else theme.MUTED, "center", "top")
        if entry.wins:
            paint.badge(
                canvas, foot, ngettext("In {n} winning run", "In {n} winning runs", entry.wins), icon="trophy"
            )
        elif page == "ways":
            paint.badge(
                canvas,
                foot,
                _("Mastered") if entry.found else _("Not mastered yet"),
                color if entry.found else theme.MUTED,
            )

    def _draw_members(self, canvas: Canvas, box: Rect, way: str) -> None:
        members = self._members(way)
        across = max(1, -(-len(members) // 2))
        pitch = min(box.height // 2, box.width // across)
        for number, (page, entry) in enumerate(members):
            row, column = divmod(number, across)
            cell = Rect(box.centerx + pitch * (column - across / 2), box.y + pitch * row, pitch, pitch)
            self._draw_picture(canvas, cell.inflate(-4, -4) if pitch > 16 else cell, page, entry)
            if entry.found:
                tiles.explain(canvas, cell, self._content, entry.card)
