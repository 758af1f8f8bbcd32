"""What the road always shows: the way through the chapter, level and gold, and the party's health."""

from typing import NamedTuple

from pygame import Rect

from game.content.roads import StopKind
from game.engine import Fighter
from game.modes.campaign import party
from game.modes.journey import words
from game.modes.journey.session import JourneySession
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.render.kept import Kept
from game.ui.screens.common import things
from game.ui.screens.common.gauges import draw_gauges, draw_purse
from game.ui.screens.journey.sites import Site
from game.ui.screens.journey.world import World
from game.ui.theme import Color

_STRIP = Rect(400, 92, 1120, 0)
_SHADE = Rect(0, 0, theme.WIDTH, 190)
_MOST_MARKS = 21
_GOLD_STEP = 4
_KIND_COLORS = {
    StopKind.CAMP: theme.GREEN,
    StopKind.COMPANION: theme.HERO,
    StopKind.STORY: theme.HERO,
    StopKind.PIT: theme.ORANGE,
    StopKind.CHAMPION: theme.VIOLET,
    StopKind.AMBUSH: theme.ENEMY,
    StopKind.ENEMY: theme.ENEMY,
    StopKind.BOSS: theme.RED,
}


def kind_color(kind: StopKind) -> Color:
    return _KIND_COLORS.get(kind, theme.GOLD)


class Top:
    """The top of the screen. Only the party's mark on the way moves, so the rest is kept as a picture."""

    def __init__(self) -> None:
        self._kept = Kept()

    def draw(self, canvas: Canvas, journey: JourneySession, world: World) -> None:
        way = _way(world)
        # The gold stretch runs under the marks, so the picture is redone as it grows.
        gold = round(way.reached / _GOLD_STEP) * _GOLD_STEP
        self._kept.draw(canvas, _SHADE, (journey.run, gold), lambda: _draw_top(canvas, journey, world, gold))
        paint.chevron(canvas, (way.reached, _STRIP.y + 44), "up", 22, theme.PALE_GOLD)


class _Way(NamedTuple):
    shown: list[Site]  # the stops that there is room for
    gap: float
    start: float  # a gap before the first mark
    reached: float


def _way(world: World) -> _Way:
    first = max(0, min(world.index - _MOST_MARKS // 2, len(world.sites) - _MOST_MARKS))
    shown = world.sites[first : first + _MOST_MARKS]
    gap = _STRIP.width / len(shown)
    start = _STRIP.x - gap / 2
    return _Way(shown, gap, start, start + max(gap / 4, min(_STRIP.width, gap * (world.progress - first))))


def _draw_top(canvas: Canvas, journey: JourneySession, world: World, reached: int) -> None:
    canvas.gradient(_SHADE, *((*theme.NIGHT, alpha) for alpha in (230, 205, 140, 0)))
    title = words.chapter_title(world.site.stop)
    canvas.text(title, (_STRIP.x, 14, _STRIP.width, 44), theme.LABEL, theme.PALE_GOLD, "center")
    _draw_strip(canvas, journey, world, reached)
    box = Rect(theme.MARGIN, 30, 290, 76)
    paint.plate(canvas, box)
    canvas.icon("level", (box.x + 36, box.centery), 40)
    canvas.text(_("Level {n}", n=journey.level), (box.x + 68, box.y + 6, 206, 40), theme.LABEL)
    gained, needed = party.next_level(journey.content, journey.run) or (1, 1)
    paint.bar(canvas, (box.x + 68, box.y + 50, 204, 13), gained / needed, theme.VIOLET)
    canvas.tip(box, _("Level {n}", n=journey.level), lambda: experience_text(journey))
    draw_purse(canvas, Rect(1660, 30, 220, 76), journey.run.gold)


def experience_text(journey: JourneySession) -> str:
    if step := party.next_level(journey.content, journey.run):
        return _("{n} more experience to the next level, which all heroes share.", n=step[1] - step[0])
    return _("This is the highest level.")


def _draw_strip(canvas: Canvas, journey: JourneySession, world: World, reached: int) -> None:
    shown, gap, start, _reached = _way(world)
    canvas.fill((start + gap / 4, _STRIP.y - 2, _STRIP.width - gap / 4, 4), theme.LINE)
    canvas.fill((start + gap / 4, _STRIP.y - 2, max(0, reached - start - gap / 4), 4), theme.GOLD)
    for number, site in enumerate(shown, 1):
        kind, passed = site.stop.entry.kind, site.stop.id in journey.run.passed
        size = 58 if site is world.site or kind is StopKind.BOSS else 32 if passed else 42
        color = theme.DISABLED if passed else kind_color(kind)
        box = paint.emblem(
            canvas, (start + gap * number, _STRIP.y), size, words.kind_icon(kind), color, disc=True
        )
        known = passed or site is world.site
        canvas.tip(box, words.kind_name(kind), words.stop_name(site.stop) if known else _("Further on."))


def draw_party(canvas: Canvas, box: Rect, heroes: list[Fighter]) -> None:
    room = paint.panel(canvas, box).inflate(8, 12)
    for number, hero in enumerate(heroes):
        line = Rect(room.x, room.y + number * room.height // 3, room.width, room.height // 3)
        draw_portrait(canvas, hero.look.art, (line.x + 24, line.centery), 46, theme.HERO)
        canvas.text(say(hero.look.name), (line.x + 60, line.y + 4, 170, line.height - 8), theme.LABEL)
        if role := hero.role:
            mark = paint.emblem(canvas, (line.x + 256, line.centery), 38, role.look.art)
            things.explain(canvas, mark, role)
        draw_gauges(canvas, Rect(line.x + 300, line.y, line.width - 304, line.height), hero)
