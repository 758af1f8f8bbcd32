"""The top of the screen: the order of turns and the clock."""

import math

from pygame import Rect
from pygame.typing import Point

from game.engine import CLOCK_MS, Side, State, Unit
from game.engine.state import STAGGER_TURNS
from game.text.lines import name_of
from game.text.terms import clock_text, stat_name
from game.text.translate import _, ngettext
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.screens.battle.hud.layout import CLOCK, TAG, TURNS
from game.ui.timing import ease_out
from game.ui.widgets.cast import draw_face, side_color

WARNING_MS = 30_000
_PITCH, _SLIDE = 86, 0.22
_USUAL = 7  # the faces that the strip is laid out for
_BAND = Rect(340, 26, 1240, 64)


class TurnStrip:
    def __init__(self, state: State) -> None:
        self._turn, self._since = state.turn, _SLIDE
        self._band, self._faces = Kept(), Kept()

    def follow(self, state: State, dt: float) -> None:
        self._since = min(_SLIDE, self._since + dt) if state.turn == self._turn else 0.0
        self._turn = state.turn

    def draw(self, canvas: Canvas, state: State, targets: tuple[str, ...], *, still: bool) -> None:
        slid = 1.0 if still else ease_out((self._since + canvas.lead) / _SLIDE)
        box = Rect(_BAND.x, 0, _BAND.width, TURNS.bottom + 6)
        order = [(unit.id, unit.phase, unit.staggered, unit.wound_up) for unit in state.upcoming()]
        self._band.draw(
            canvas, _BAND.inflate(0, 4), (state.round, _places(state)), lambda: _band(canvas, state)
        )
        shift = ((1 - slid) * _PITCH * 0.5, 0)
        self._faces.draw(
            canvas,
            box,
            (order, targets, len(state.units)),
            lambda: _faces(canvas, state, targets),
            shift=shift,
        )


def _places(state: State) -> int:
    """The fallen keep theirs, so that the strip holds still, until summons need the room."""
    return max(len(state.upcoming()), min(_USUAL, len(state.units)))


def _first_face(state: State) -> int:
    return TURNS.right - 50 - _PITCH * (_places(state) - 1) - _slack(state)


def _band(canvas: Canvas, state: State) -> None:
    shade, gold = (*theme.NIGHT, 190), (*theme.GOLD, 170)
    canvas.gradient(_BAND, (*theme.NIGHT, 0), shade, shade, shade, (*theme.NIGHT, 0), across=True)
    for y in (_BAND.top, _BAND.bottom):
        line = (_BAND.x, y - 1, _BAND.width, 2)
        canvas.gradient(line, (*theme.GOLD, 0), gold, gold, (*theme.GOLD, 0), across=True)
    words = (_first_face(state) - 190, _BAND.centery - 16, 126, 32)
    label = canvas.text(_("Turn"), words, theme.CAPTION, align="right")
    canvas.tip(
        label,
        _("Round {n}", n=state.round),
        _(
            "The highest {stat} acts first, and the order repeats.",
            stat=stat_name("speed", state.rules).lower(),
        ),
    )


def _faces(canvas: Canvas, state: State, targets: tuple[str, ...]) -> None:
    first, middle = _first_face(state), _BAND.centery
    for place, unit in reversed(list(enumerate(state.upcoming()))):
        x = first + (place * _PITCH + 16 if place else 0)
        if place:
            paint.diamond(canvas, (x - _PITCH / 2, middle), 8)
            box = draw_face(canvas, unit, (x, middle), 64, theme.WHITE if unit.id in targets else None)
        else:
            box = actor_face(canvas, unit, (x, middle))
        _badges(canvas, state, unit, box)
        if place and unit.id in targets:
            paint.chevron(canvas, (x, box.bottom + 12), "up", 18, theme.ORANGE)
        when = ngettext("Acts next.", "Acts in {n} turns.", place) if place else _("Acts now.")
        canvas.tip(box, name_of(state, unit), when)
    paint.diamond(canvas, (first, middle + 52), 14, theme.PALE_GOLD)


def draw_last_turn(canvas: Canvas, state: State, left: int) -> None:
    """Where only so many turns are left to play, shade the faces that come after them."""
    later = range(left, len(state.upcoming()))
    for place in later:
        face = Rect(0, 0, 68, 68).move_to(center=(_first_face(state) + place * _PITCH + 16, _BAND.centery))
        canvas.rounded(face, (*theme.NIGHT, 185), radius=34)
        canvas.tip(face, name_of(state, state.upcoming()[place]), _("Has no turn left in this round."))
        if place == later[0]:
            canvas.fill((face.centerx - _PITCH // 2 - 2, _BAND.y - 6, 4, _BAND.height + 12), theme.ORANGE)


def rehearse(canvas: Canvas, state: State) -> None:
    """Everyone's face as it will be when they act, wait, or are aimed at."""
    for unit in state.units:
        actor_face(canvas, unit, (0, 0))
        for ring in (None, theme.WHITE):
            draw_face(canvas, unit, (0, 0), 64, ring)


def actor_face(canvas: Canvas, unit: Unit, center: Point) -> Rect:
    return draw_face(canvas, unit, center, 92, theme.GOLD)


def _slack(state: State) -> int:
    """How far left the strip and the clock move, to stay centred when few fight."""
    return (_USUAL - _places(state)) * _PITCH // 2


def strip_box(state: State) -> Rect:
    return Rect(TURNS.x + _slack(state), TURNS.y, TURNS.width - 2 * _slack(state), TURNS.height)


def clock_box(state: State) -> Rect:
    return CLOCK.move(-_slack(state), 0)


def _badges(canvas: Canvas, state: State, unit: Unit, box: Rect) -> None:
    if sum(other.fighter.id == unit.fighter.id for other in state.units) > 1:
        tag = Rect(box.right - 20, box.bottom - 22, 26, 26)
        canvas.rounded(tag, theme.NIGHT, radius=13, border=side_color(unit))
        canvas.text(name_of(state, unit)[-1], tag.inflate(0, -6), TAG, align="center")
    if unit.staggered == STAGGER_TURNS or unit.wound_up:
        icon, color = ("windup", theme.RED) if unit.wound_up else ("stagger", theme.PALE_GOLD)
        paint.emblem(canvas, (box.x + 6, box.bottom - 9), 28, icon, color, disc=True)


class Clock:
    def __init__(self) -> None:
        self._kept = Kept()

    def draw(self, canvas: Canvas, state: State, *, still: bool) -> None:
        left, box = state.remaining_ms, clock_box(state)
        urgent = left is not None and left <= WARNING_MS
        if left is not None and urgent:
            beat = 1.0 if still else math.cos(math.pi / 2 * (-left % 1000) / 1000)
            canvas.glow(box.inflate(190, 110), theme.RED, round(90 + 130 * beat))
        seconds = None if left is None else -left // 1000
        area = paint.with_filigree(box)
        self._kept.draw(canvas, area, seconds, lambda: _dial(canvas, state, box, urgent))
        if left is not None and state.setup.versus:
            _time_used(canvas, state, box)


def _dial(canvas: Canvas, state: State, box: Rect, urgent: bool) -> None:
    left = state.remaining_ms
    paint.panel(canvas, box)
    color = theme.DISABLED if left is None else theme.ENEMY if urgent else theme.TEXT
    icon = "warning" if urgent else "hourglass"
    canvas.icon(icon, (box.x + 42, box.centery), 32, theme.GOLD if color is theme.TEXT else color)
    words = Rect(box.x + 66, box.y + 14, box.width - 80, 44)
    if left is None:
        canvas.text(_("No clock"), words, TAG, theme.MUTED)
        canvas.tip(box, _("No clock"), _("This battle has no time limit."))
        return
    canvas.text(clock_text(left, countdown=True), words, theme.NUMBER, color)
    limit = clock_text(CLOCK_MS)
    if not state.setup.versus:
        about = _("A battle lasts {time} at most, animations included. At 0:00 it is lost.", time=limit)
    else:
        about = _("A duel lasts {time} at most. At 0:00, whoever used more of it loses.", time=limit)
    canvas.tip(box, _("Time left"), about)


def _time_used(canvas: Canvas, state: State, clock: Rect) -> None:
    for row, (side, used) in enumerate(zip(Side, state.clock, strict=True)):
        unit, y = state.side(side)[0], clock.centery - 15 + 30 * row
        box = draw_face(canvas, unit, (clock.right + 34, y), 28)
        told = canvas.text(clock_text(used), (box.right + 8, y - 12, 70, 24), TAG)
        canvas.tip(box.union(told), name_of(state, unit), _("Time used so far."))
