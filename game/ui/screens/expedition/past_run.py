"""An ended run's build and route, for its last screen and the history. It may speak of a mod that is gone."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from pygame import Rect

from game.content import Content
from game.modes.campaign.skills import skill_of
from game.modes.expedition import cards, words
from game.modes.expedition.cards import Card, name_in
from game.storage.expedition import Find, Visit
from game.storage.history import PastRun
from game.storage.run import Hero
from game.text.lines import listed
from game.text.translate import _, ngettext
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.screens.common.gauges import health_color
from game.ui.screens.expedition import tiles

Watch = Callable[[int], object]  # given a place in the route
_CAPTION, _MOST_STOPS = 40, 7


def draw_past_run(
    canvas: Canvas, box: Rect, content: Content, past: PastRun, watch: Watch | None = None
) -> None:
    """The build over the route, in a box of about 1000×700. With `watch`, each battle can be chosen."""
    build = box.move_to(height=box.height * 56 // 100)
    draw_build(canvas, build, content, past)
    draw_route(canvas, Rect(box.x, build.bottom, box.width, box.height - build.height), content, past, watch)


def draw_build(canvas: Canvas, box: Rect, content: Content, past: PastRun) -> None:
    """Each hero with their skills and gear, and then the masteries and relics. It wants 900×380."""
    party = _captioned(
        canvas, box.move_to(height=_CAPTION + (box.height - 2 * _CAPTION) * 2 // 3), _("Party")
    )
    height = party.height // 3
    for number, hero in enumerate(past.heroes):
        _draw_hero(canvas, Rect(party.x, party.y + height * number, party.width, height), content, hero)
    ways = [key for key in past.mastered if key in content.tables.ways]
    held = [cards.way_card(content, key) for key in ways]
    held += [cards.relic_card(content, key) for key in past.relics if key in content.traits]
    names = listed(name_in(content.tables.ways, key) for key in ways)
    rest = Rect(box.x, party.bottom, box.width, box.bottom - party.bottom)
    room = _captioned(canvas, rest, _("Relics"), names and _("Mastered: {ways}", ways=names))
    tiles.draw_tiles(canvas, room, content, held)


def draw_route(
    canvas: Canvas, box: Rect, content: Content, past: PastRun, watch: Watch | None = None
) -> None:
    """A line for each region, with the party's health under each stop. It wants 900×280."""
    room = _captioned(canvas, box, _("Route"))
    regions = [(key, list(seen)) for key, seen in groupby(enumerate(past.route), lambda pair: pair[1].region)]
    height = room.height // max(3, len(regions))
    for number, (region, visits) in enumerate(regions):
        line = Rect(room.x, room.y + height * number, room.width, height)
        name = line.move_to(width=line.width * 28 // 100).inflate(0, -6)
        canvas.text(name_in(content.tables.regions, region), name, theme.STRONG, theme.PALE_GOLD)
        pitch = (line.right - name.right) // max(_MOST_STOPS, len(visits))
        canvas.fill((name.right + pitch / 2, line.centery - 8, pitch * (len(visits) - 1), 3), theme.LINE)
        for column, (index, visit) in enumerate(visits):
            cell = Rect(name.right + pitch * column, line.y, pitch, height).inflate(-8, -2)
            chosen = watch and visit.fought and partial(watch, index)
            if chosen and canvas.spots.add(cell, chosen, key=("visit", index)):
                canvas.rounded(cell, (*theme.ORANGE, 70), radius=10, border=theme.ORANGE, thickness=2.5)
            _draw_visit(canvas, cell, content, visit)


def _captioned(canvas: Canvas, box: Rect, caption: str, note: str = "") -> Rect:
    line = Rect(box.x, box.y + 2, box.width, _CAPTION - 10)
    used = canvas.text(caption, line.move_to(width=line.width // 3), theme.CAPTION)
    if note:
        room = (used.right + 24, line.y, line.right - used.right - 24, line.height)
        canvas.text(note, room, theme.SMALL_STRONG, theme.PALE_GOLD, "right")
    paint.rule(canvas, (box.x, box.y + _CAPTION - 5), box.width)
    return Rect(box.x, box.y + _CAPTION, box.width, box.height - _CAPTION)


def _draw_hero(canvas: Canvas, line: Rect, content: Content, hero: Hero) -> None:
    tables, loadout, size = content.tables, hero.loadout, min(64, line.height - 6)
    face = (line.x + size // 2, line.centery)
    draw_portrait(canvas, tiles.art_of(content, loadout.hero), face, size, theme.HERO)
    name = Rect(line.x + size + 14, line.centery - 30, line.width * 28 // 100 - size - 14, 32)
    canvas.text(name_in(tables.fighters, loadout.hero), name, theme.LABEL)
    canvas.text(
        name_in(tables.roles, loadout.role or ""), name.move_to(y=name.bottom, height=28), theme.SMALL
    )
    known = [key for key in hero.skills or () if key in content.moves]
    skills: list[Card] = [cards.skill_card(content, skill_of(content, hero, key)) for key in known]
    gear = [cards.find_card(content, Find("gear", key)) for key in loadout.gear if key in content.gear]
    room = Rect(name.right + 12, line.centery - size // 2 - 3, line.right - name.right - 12, size + 6)
    left = room.move_to(width=room.width * 2 // 5)
    tiles.draw_tiles(canvas, left, content, skills)
    tiles.draw_tiles(canvas, room.move_to(x=left.right, width=room.width - left.width), content, gear, 50)


def _draw_visit(canvas: Canvas, cell: Rect, content: Content, visit: Visit) -> None:
    size = min(68, cell.height - 20, cell.width)
    mark = tiles.draw_site(canvas, (cell.centerx, cell.centery - 7), size, content, visit.node)
    color = health_color(visit.health / 100)
    paint.bar(canvas, (mark.x, mark.bottom + 2, size, 11), visit.health / 100, color)
    if not visit.health:
        paint.emblem(canvas, mark.bottomright, 34, "ko", theme.RED, disc=True)
    told = [
        words.site_name(visit.node.site),
        ngettext("{n} hero turn", "{n} hero turns", visit.turns) if visit.fought else "",
        _("Left with {n}% HP", n=visit.health) if visit.health else _("The party fell here."),
        visit.finds and _("Took {what}", what=listed(cards.find_name(content, each) for each in visit.finds)),
    ]
    canvas.tip(cell, words.node_name(content, visit.node), "\n".join(line for line in told if line))
