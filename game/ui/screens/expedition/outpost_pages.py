"""What the front page shows beside each entry of its list."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import pairwise, product

from pygame import Rect, Vector2

from game.content import Content
from game.modes.expedition import state, words
from game.modes.expedition.compendium import Page
from game.storage.expedition import Site
from game.storage.history import PastRun
from game.storage.run import Run
from game.text.translate import _
from game.ui import theme
from game.ui.render import illustrations, paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.scene import Scene
from game.ui.screens.expedition import tiles
from game.ui.screens.expedition.compendium import PAGE_ICONS
from game.ui.screens.expedition.glance import Glance

Painter = Callable[[Canvas, Rect], None]
_INK = (112, 70, 36)
# An example of a map: each column's marks, and their heights as shares of the sheet.
_EXAMPLE = (
    (("party", 0.52),),
    ((Site.BATTLE, 0.37), (Site.EVENT, 0.66)),
    ((Site.ELITE, 0.35), (Site.MERCHANT, 0.64)),
    ((Site.TREASURE, 0.38), (Site.BATTLE, 0.66)),
    ((Site.CAMP, 0.52),),
    ((Site.BOSS, 0.5),),
)


def run_page(scene: Scene, content: Content, run: Run) -> Painter:
    title = _("Code: {code}", code=state.of(run).code)
    return _glance_page(scene, Glance(content, run), words.progress_text(content, run), title)


def daily_page(scene: Scene, content: Content, run: Run, day: date, tries: Sequence[PastRun]) -> Painter:
    note = _("{day}: the same heroes, map and dice for everyone.", day=day)
    best = (
        _("Today's best") + ": " + words.standing_text(content, tries[0]) if tries else _("Not played yet.")
    )
    return _glance_page(scene, Glance(content, run), note, best)


def _glance_page(scene: Scene, glance: Glance, title: str, note: str) -> Painter:
    def draw(canvas: Canvas, box: Rect) -> None:
        canvas.text(title, box.move_to(height=42), theme.STRONG._replace(size=30), theme.PALE_GOLD, "center")
        canvas.text(note, box.move_to(y=box.y + 42, height=48), theme.SMALL, theme.TEXT, "center")
        glance.draw(canvas, Rect(box.x, box.y + 96, box.width, box.height - 96), scene.age)

    return draw


def draw_introduction(canvas: Canvas, box: Rect, content: Content) -> None:
    sheet = box.move_to(height=430)
    _draw_example(canvas, sheet, content)
    _draw_points(
        canvas, Rect(box.x, sheet.bottom + 10, box.width, box.height - 440), words.introduction(content)
    )


def draw_code_page(canvas: Canvas, box: Rect) -> None:
    points = (
        ("copy", _("Every run has a short code. Copy yours from the history, and send it to a friend.")),
        ("fork", _("A code gives the same party, rank, map and dice. Nothing needs to be unlocked.")),
        ("trophy", _("The history sets every try at one code side by side.")),
    )
    _draw_points(canvas, _under_picture(canvas, box, "standing_stones"), points)


def draw_record(canvas: Canvas, box: Rect, figures: Sequence[tuple[str, str, str]]) -> None:
    room = _under_picture(canvas, box, "camp")
    about = _("Every run's build and route, with a replay and a review of each battle.")
    canvas.text(about, room.move_to(height=70), align="center")
    for cell, (icon, label, value) in zip(_cells(room, len(figures)), figures, strict=True):
        _draw_count(canvas, cell, icon, label, value)


def draw_finds(canvas: Canvas, box: Rect, found: Sequence[Page]) -> None:
    room = _under_picture(canvas, box, "ash_library")
    canvas.text(_("All that your expeditions have met and carried."), room.move_to(height=70), align="center")
    for cell, page in zip(_cells(room, len(found)), found, strict=True):
        _draw_count(canvas, cell, PAGE_ICONS[page.id], page.title, f"{page.found}/{len(page.entries)}")
        share = page.found / max(1, len(page.entries))
        paint.bar(canvas, (cell.x + 20, cell.bottom - 22, cell.width - 40, 12), share, theme.GOLD)


def _under_picture(canvas: Canvas, box: Rect, art: str) -> Rect:
    picture = box.move_to(height=430)
    illustrations.vignette(canvas, picture, art, "title")
    return Rect(box.x, picture.bottom + 10, box.width, box.bottom - picture.bottom - 10)


def _cells(room: Rect, count: int) -> list[Rect]:
    pitch = (room.width + 12) // count
    return [Rect(room.x + pitch * n, room.y + 76, pitch - 12, room.height - 80) for n in range(count)]


def _draw_count(canvas: Canvas, cell: Rect, icon: str, label: str, value: str) -> None:
    paint.plate(canvas, cell)
    canvas.icon(icon, (cell.centerx, cell.y + 38), 46)
    words_at = cell.inflate(-16, 0)
    canvas.text(value, words_at.move_to(y=cell.y + 68, height=50), theme.NUMBER, theme.PALE_GOLD, "center")
    canvas.text(label, words_at.move_to(y=cell.y + 118, height=44), theme.SMALL, align="center")


def _draw_points(canvas: Canvas, room: Rect, points: Sequence[tuple[str, str]]) -> None:
    height = room.height // len(points)
    for number, (icon, text) in enumerate(points):
        line = Rect(room.x, room.y + height * number, room.width, height)
        paint.emblem(canvas, (line.x + 34, line.centery), 64, icon, disc=True)
        canvas.text(text, (line.x + 86, line.y + 4, line.width - 86, height - 8))


def _draw_example(canvas: Canvas, sheet: Rect, content: Content) -> None:
    illustrations.parchment(canvas, sheet, "forest")
    columns = [
        [
            (name, Vector2(sheet.x + sheet.width * (0.15 + 0.138 * n), sheet.y + sheet.height * y))
            for name, y in marks
        ]
        for n, marks in enumerate(_EXAMPLE)
    ]
    for left, right in pairwise(columns):
        for (_from, start), (_to, end) in product(left, right):
            if end.y - start.y < sheet.height / 5:  # no trail goes steeply down, so none cross
                steps = round(start.distance_to(end) / 16)
                for step in range(3, steps - 2):
                    paint.diamond(canvas, start.lerp(end, step / steps), 9, _INK)
    bosses = [band.enemies[-1] for band in content.tables.bands.values() if band.kind == "boss"]
    for name, center in (mark for column in columns for mark in column):
        if name is not Site.BOSS:
            box = illustrations.marker(canvas, name, center, 84)
        else:
            box = draw_portrait(
                canvas, tiles.art_of(content, bosses[0]), center, 124, theme.RED, flipped=True
            )
        if isinstance(name, Site):
            canvas.tip(box, words.site_name(name))
