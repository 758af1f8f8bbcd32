"""How a stop looks from the road: its prop, and whoever stands there."""

import math
from typing import NamedTuple

from pygame import Rect, Vector2

from game.content import Content
from game.content.roads import MERCHANT, StopEntry, StopKind
from game.modes.journey.route import Stop
from game.ui import theme
from game.ui.render import paint
from game.ui.render.brush import Brush
from game.ui.render.canvas import Canvas
from game.ui.render.places import draw_prop
from game.ui.screens.journey.walkers import SIZE
from game.ui.stage.effects.curves import scatter
from game.ui.stage.manners import Waiting, waiting_of
from game.ui.timing import clamp, ease_out
from game.ui.widgets import cast

HALT = 520  # how far short of a stop's middle the party's leader stands
_PROP_Y, _FIGURE_Y = 716, 780
_ZONE = Rect(-HALT - 70, 690, 1010, 150)
_FIRE = (255, 150, 60)
_HEARTH = Vector2(242, -10)  # in the picture of a camp
_LEAP_SECONDS = 0.45
_ASIDE = 190


class Site(NamedTuple):
    stop: Stop
    x: int  # along the chapter's road


class Stander(NamedTuple):
    who: str
    art: str
    x: float  # from the site's middle
    y: float
    size: float
    spared: bool = False  # it has something to say once it is beaten
    waiting: Waiting = "standing"

    @property
    def top(self) -> float:
        return self.y + cast.extent(self.art).top * self.size


def art_of(content: Content, who: str, stop: StopEntry | None = None) -> str:
    """At a stop, its host has a figure of their own."""
    if stop and stop.host_art and who in (*stop.enemies, MERCHANT):
        return stop.host_art
    entry = content.tables.fighters.get(who)
    return (entry and entry.art) or who


def standers(content: Content, stop: Stop) -> list[Stander]:
    """Foes or a merchant, back row first. A companion is a walker instead."""
    entry = stop.entry
    if entry.kind is StopKind.MERCHANT:
        return [Stander(MERCHANT, art_of(content, MERCHANT, entry), -170, 752, SIZE)]
    foes = entry.enemies if entry.kind is StopKind.AMBUSH else entry.figures if entry.rules else ()
    gap = min(270, 560 / max(1, len(foes) - 1))
    placed, led = [], any(waiting_of(content.fighter(who)) != "standing" for who in foes)
    for number, who in enumerate(foes):
        art = art_of(content, who, entry)
        size = min(SIZE * 1.05, 520 / max(1, -cast.extent(art).top))
        x = 30 + gap * (number - (len(foes) - 1) / 2)
        spared = any(speech.who == who for speech in entry.after)
        escorts = led and not content.fighter(who).boss  # and so comes on after its boss
        waiting = "unseen" if escorts else waiting_of(content.fighter(who))
        placed.append(Stander(who, art, x, _FIGURE_Y + (-30 if number % 2 else 6), size, spared, waiting))
    return sorted(placed, key=lambda stander: (stander.top, stander.y))


def draw_props(brush: Brush, stop: Stop, x: float, seconds: float, *, passed: bool) -> Rect:
    """Returns the box of the main prop, which is empty if there is none."""
    canvas, kind, name = brush.canvas, stop.entry.kind, stop.entry.prop
    pulse = 0.5 + 0.5 * math.sin(seconds * 3)
    if kind is StopKind.AMBUSH and not passed:
        _draw_zone(canvas, _ZONE.move(x, 0), pulse)
    if kind is StopKind.CHEST:
        name = "chest_open" if passed and name == "chest_closed" else name
        canvas.glow((x - 260, 520, 520, 320), theme.GOLD, round(70 + 60 * pulse))
    if not name:
        return Rect(x, _FIGURE_Y, 0, 0)
    shift = {StopKind.CHAMPION: 250, StopKind.BOSS: 250, StopKind.MERCHANT: 110, StopKind.AMBUSH: -330}.get(
        kind, 0
    )
    size = {StopKind.AMBUSH: 0.62, StopKind.BOSS: 0.8}.get(kind, 0.86)
    ground = Vector2(x + shift, _PROP_Y + 30 * (kind in (StopKind.CHEST, StopKind.CAMP)))
    box = draw_prop(canvas, name, ground, size, seconds)
    if kind is StopKind.AMBUSH:
        draw_prop(canvas, name, (x + 340, _PROP_Y), size, seconds + 0.8)
    if kind is StopKind.CAMP and not passed:
        flicker = math.sin(seconds * 9) + math.sin(seconds * 14.3)
        canvas.glow((x - 90, 430, 600, 480), _FIRE, round(110 + 12 * flicker))
    if name == "camp" and not passed:  # the party walks off over the hearth
        _draw_campfire(brush, ground + _HEARTH * size, seconds)
    return box


def draw_standers(
    canvas: Canvas, cast_there: list[Stander], x: float, seconds: float, *, shown: float, fallen: bool
) -> None:
    """`shown` is the seconds since they sprang out or, of the fallen, how much is left of them."""
    speaker = next((stander for stander in cast_there if stander.spared), None)
    for number, stander in enumerate(cast_there):
        pose, progress = "idle", seconds / cast.IDLE_SECONDS + number * 0.37
        share = clamp(shown if fallen else shown / _LEAP_SECONDS)
        feet = (x + stander.x + (0 if fallen or canvas.still else 420 * (1 - ease_out(share))), stander.y)
        if fallen:
            pose, progress = "spared" if stander.spared else "ko", 1
            if speaker and not stander.spared:  # it must not lie across the face of the one who speaks
                feet = (feet[0] + math.copysign(_ASIDE, stander.x - speaker.x), feet[1])
        elif stander.waiting == "unseen":
            continue
        elif stander.waiting == "dormant":
            pose, progress = "stagger", 1
        if share:
            cast.draw_figure(
                canvas,
                stander.art,
                feet,
                stander.size,
                pose,
                progress,
                flipped=True,
                grey=not stander.spared if fallen else stander.waiting == "dormant",
                alpha=round(255 * share),
            )


def _draw_campfire(brush: Brush, hearth: Vector2, seconds: float) -> None:
    brush.lamp(hearth - (0, 90), 560, _FIRE, 0.6 + 0.05 * (math.sin(seconds * 9) + math.sin(seconds * 14.3)))
    brush.sprite("flame", hearth, 104, frame=seconds * 0.9, stretch=1.2, standing=True)
    for share, lean, pace in scatter(7, 21):
        age = (seconds * (0.3 + 0.2 * pace) + share) % 1
        ember = hearth + Vector2((lean - 0.5) * 130 * age + 10 * math.sin(age * 9), -70 - 250 * age)
        brush.glow(ember, 12, _FIRE, 1.5 * (1 - age))


def _draw_zone(canvas: Canvas, box: Rect, pulse: float) -> None:
    canvas.glow(box.inflate(300, 130), (214, 30, 36), round(170 + 60 * pulse))
    for step in range(44):
        angle = math.tau * step / 44
        at = (box.centerx + box.width / 2 * math.cos(angle), box.centery + box.height / 2 * math.sin(angle))
        paint.diamond(canvas, at, 12 if step % 2 else 20, theme.ENEMY)
    canvas.icon("warning", box.center, 64, theme.ENEMY, round(130 + 100 * pulse))
