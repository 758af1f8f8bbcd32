"""The plate under each foe: HP, chain, weaknesses, condition, and what it will do to whom."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine import Forecast, Impact, Reel, Side, State, Unit, target_of
from game.engine.chain import drain
from game.engine.state import BASE_CHAIN
from game.text.forecasts import aimed_impacts, chance_text, intent_text, range_text
from game.text.lines import action_name, name_of
from game.text.terms import signed, stat_about, stat_name
from game.text.translate import _
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.render.typeset import Span
from game.ui.screens.battle.hud import marks
from game.ui.screens.battle.hud.chips import CHIP_HEIGHT, CHIP_PITCH, Chip, draw_chips, row_width
from game.ui.screens.battle.hud.gauges import Reading, share
from game.ui.screens.battle.hud.layout import PLATES_BOTTOM, TAG
from game.ui.screens.battle.hud.party import face_to_face
from game.ui.screens.battle.hud.traits import trait_chips
from game.ui.theme import Color
from game.ui.widgets.cast import draw_face, side_color
from game.ui.widgets.traits import trait_color, trait_icon

_NARROWEST, _WIDEST, _GAP = 264, 384, 8
_INTENT_HEIGHT = 40
_MOST_EXTRAS = 3
_STAT_SIGNS = (
    ("mp", "mp", theme.BLUE),
    ("max_hp", "hp", theme.VIOLET),
    ("max_mp", "mp", theme.VIOLET),
    ("speed", "speed", theme.VIOLET),
    ("resistance", "resistance", theme.VIOLET),
)
_CHIPS_RISE = 3 * CHIP_PITCH  # three rows of chips may stand on a plate's top edge


class Plate(NamedTuple):
    """All that a plate shows."""

    unit: Unit
    reading: Reading
    impact: Impact | None
    threat: Forecast | None
    acting: bool
    targeted: bool


def arrange(state: State, feet: Mapping[str, float], columns: Sequence[float]) -> dict[str, Rect]:
    """A box under the `feet` of each that has a plate. `columns` are all the places that one could stand."""

    def room(x: float) -> int:
        gaps = [abs(x - other) - _GAP for other in columns if other != x]
        return int(max(_NARROWEST, min(_WIDEST, 2 * (min(x, theme.WIDTH - x) - _GAP), *gaps)))

    height, boxes = 116 if state.rules.has_roles else 102, {}
    for key, x in feet.items():
        if face_to_face(state) or state[key].side is Side.ENEMIES:
            width = room(x) if state[key].fighter.boss else min(map(room, columns))
            boxes[key] = Rect(x - width / 2, PLATES_BOTTOM - height, width, height)
    return boxes


def intent_box(box: Rect) -> Rect:
    return Rect(box.x + 4, box.bottom - _INTENT_HEIGHT - 4, box.width - 8, _INTENT_HEIGHT)


def chain_box(box: Rect) -> Rect:
    return Rect(box.x + 10, box.y + 52, box.width - 20, 18)


def weakness_box(box: Rect) -> Rect:
    """They stand beside the name or, if that is long, on the plate's top edge."""
    return Rect(box.x + 4, box.y - 2 * CHIP_PITCH, box.width - 8, 2 * CHIP_PITCH + 30)


class Plates:
    """The gauges are layers of their own, because they change for many frames after each blow."""

    def __init__(self) -> None:
        self._boards: defaultdict[str, Kept] = defaultdict(Kept)
        self._gauges: defaultdict[str, Kept] = defaultdict(Kept)

    def draw(self, canvas: Canvas, state: State, plate: Plate, box: Rect) -> None:
        unit = plate.unit
        area = Rect(box.x, box.y - _CHIPS_RISE, box.width, box.height + _CHIPS_RISE)
        shows = unit, name_of(state, unit), plate.threat, plate.acting, plate.targeted
        self._boards[unit.id].draw(canvas, area, shows, partial(_draw_board, canvas, state, plate, box))
        area, gauges = Rect(box.x, box.y + 26, box.width, 50), (unit, plate.reading, plate.impact)
        self._gauges[unit.id].draw(canvas, area, gauges, partial(_draw_gauges, canvas, state, plate, box))


def _draw_board(canvas: Canvas, state: State, plate: Plate, box: Rect) -> None:
    paint.plate(canvas, box, lit=plate.acting)
    if plate.targeted:
        canvas.rounded(box, radius=10, border=theme.ORANGE, thickness=3)
    _name(canvas, state, plate, box)
    if plate.unit.alive:
        _intent(canvas, state, plate, intent_box(box))


def _draw_gauges(canvas: Canvas, state: State, plate: Plate, box: Rect) -> None:
    digits = 21 * len(str(plate.unit.max_hp)) + 12
    _health(canvas, plate, Rect(box.x + 10, box.y + 32, box.width - 20, 20), digits)
    if plate.unit.alive and state.rules.has_roles:
        _chain(canvas, state, plate, chain_box(box))


def _name(canvas: Canvas, state: State, plate: Plate, box: Rect) -> None:
    unit, name = plate.unit, name_of(state, plate.unit)
    row = Rect(box.x + 11, box.y + 6, box.width - 17, 24)
    edge = Rect(box.x + 6, box.y - CHIP_HEIGHT + 3, box.width - 12, CHIP_HEIGHT)
    weak, condition = marks.weakness_chips(state, unit), marks.condition_chips(state, unit)
    beside = row.width - row_width(canvas, weak) - 4
    if canvas.measure(name, TAG, height=theme.SMALLEST_TEXT)[0] <= beside:
        draw_chips(canvas, weak, row, "right")
        row.width, weak = beside, []
    _stack(canvas, edge, [trait_chips(state, unit), weak, condition])
    lit = theme.PALE_GOLD if plate.targeted or plate.acting else theme.TEXT
    used = canvas.text(name, row, theme.STRONG._replace(size=23), lit if unit.alive else theme.DISABLED)
    canvas.tip(used, name, lambda: marks.about_unit(state, unit))


def _stack(canvas: Canvas, edge: Rect, groups: list[list[Chip]]) -> None:
    """Upwards from the plate's edge. A group shares the row before it, if both fit there whole."""
    rows: list[list[Chip]] = []
    for group in filter(None, groups):
        if rows and row_width(canvas, rows[-1] + group) <= edge.width:
            rows[-1] = rows[-1] + group
        else:
            rows.append(group)
    for number, row in enumerate(rows):
        draw_chips(canvas, row, edge.move(0, -number * CHIP_PITCH))


def _health(canvas: Canvas, plate: Plate, row: Rect, digits: int) -> None:
    unit, reading = plate.unit, plate.reading
    gauge = Rect(row.x, row.y + 3, row.width - digits - 4, 15)
    after = plate.impact.after[0].hp if plate.impact else None
    marks.health_bar(canvas, gauge, unit, reading.hp, after, reading.trail)
    numbers = [Span(str(reading.hp)), Span(f"/{unit.max_hp}", theme.MUTED)]
    canvas.text(numbers, (row.right - digits, row.y, digits, 20), TAG, align="right")
    canvas.tip(row, stat_name("hp"), stat_about("hp"))
    for phase in unit.forms[0].fighter.phases[unit.phase :]:
        notch = Rect(0, 0, 20, 20).move_to(center=(gauge.x + gauge.width * phase.below / 100, gauge.centery))
        paint.diamond(canvas, notch.center, 19, theme.INK)
        paint.diamond(canvas, notch.center, 13, theme.PALE_GOLD)
        canvas.tip(notch, _("Next phase"), _("It changes form at {n}% of its HP.", n=phase.below))


def chain_share(state: State, unit: Unit, chain: int) -> float:
    return min(1.0, share(chain - BASE_CHAIN, state.threshold(unit) - BASE_CHAIN))


def _chain(canvas: Canvas, state: State, plate: Plate, row: Rect) -> None:
    unit, chain = plate.unit, plate.reading.chain
    after = chain_share(state, unit, plate.impact.after[1].chain) if plate.impact else None
    color = theme.ORANGE if unit.staggered else theme.GOLD
    lit = color if chain > BASE_CHAIN else theme.MUTED
    numbers = [Span(str(chain)), Span(f"/{state.threshold(unit)}%", theme.MUTED)]
    if loss := drain(state, unit):
        numbers.append(Span(f" −{loss}", theme.ENEMY))
    width = 134 if loss else 96
    used = canvas.text(
        [Span(f"{chain}%")] if unit.staggered else numbers,
        (row.right - width, row.y, width, 18),
        TAG,
        lit,
        "right",
    )
    gauge = Rect(row.x, row.y + 3, row.width - width - 16, 10)
    paint.bar(canvas, gauge, chain_share(state, unit, chain), color, after=after)
    icon = "stagger" if unit.staggered else "lock" if unit.held else "chain"
    canvas.icon(icon, (used.x - 12, row.centery), 16, lit)
    canvas.tip(row, _("Chain"), lambda: marks.about_chain(state, unit))


def _intent(canvas: Canvas, state: State, plate: Plate, box: Rect) -> None:
    if plate.threat is None:
        canvas.rounded(box, (*theme.NIGHT, 150), radius=7)
        canvas.text("· · ·", box, TAG, theme.DISABLED, "center")
        return
    forecast = plate.threat
    unit, action = forecast.actor, forecast.action
    icon, color = marks.command_icon(unit.command(action))
    hurts = any(impact.damage for impact in aimed_impacts(forecast))
    tone = theme.GOLD if isinstance(action, Reel) else theme.RED if hurts else theme.VIOLET
    loud = unit.wound_up or isinstance(action, Reel)
    fill = (theme.mix(tone, theme.NIGHT, 0.5 if loud else 0.74), theme.mix(tone, theme.NIGHT, 0.86))
    canvas.rounded(box, *fill, radius=7, border=tone if loud else (*tone, 90))
    winding = forecast.delayed or unit.wound_up
    canvas.icon("windup" if winding else icon, (box.x + 17, box.centery), 24, theme.WHITE if loud else color)
    right = _aim(canvas, state, plate.threat, box)
    words = Rect(box.x + 34, box.y, right - box.x - 38, box.height)
    name = action_name(unit, action)
    note = _note(state, forecast)
    if note and canvas.measure(name, TAG, height=theme.SMALLEST_TEXT)[0] <= words.width:
        canvas.text(name, (words.x, words.y + 2, words.width, 19), TAG)
        canvas.text(note, (words.x, words.y + 20, words.width, 18), theme.SMALL, theme.PALE_GOLD)
    else:
        canvas.text(name, words, TAG._replace(size=21))
    title = _("Intent") if state.rules.has_intents else _("The hardest hit coming")
    canvas.tip(box, title, lambda: intent_text(state, forecast, why=True))


def _note(state: State, forecast: Forecast) -> str:
    if not state.rules.has_intents:
        return _("its best hit")
    if forecast.delayed:
        return _("in 2 turns")
    if forecast.actor.wound_up:
        return _("wound up!")
    if _may_turn_aside(forecast):
        return _("or the next")
    lands = max((impact.lands for impact in forecast.impacts if impact.direct), default=Fraction(1))
    return _("lands {chance}", chance=chance_text(lands)) if lands < 1 else ""


def _may_turn_aside(forecast: Forecast) -> bool:
    """Whether an earlier blow may fell its target, so that the dice decide who takes it."""
    return target_of(forecast.action) is not None and sum(bool(each.direct) for each in forecast.impacts) > 1


class _Extra(NamedTuple):
    icon: str
    color: Color
    amount: str = ""


def _extras(state: State, forecast: Forecast, impacts: list[Impact]) -> list[_Extra]:
    """What an intent does besides damage, the HP that its user drinks, and a trait that answers it."""
    extras = []
    for stat, icon, color in _STAT_SIGNS:
        changes = (getattr(each.after[1], stat) - getattr(each.before, stat) for each in impacts)
        if change := max(changes, key=abs):
            extras.append(_Extra(icon, color, signed(change)))
    gains = dict.fromkeys(status for impact in impacts for status in impact.gains)
    extras += [_Extra(trait_icon(status), trait_color(status)) for status in map(state.status, gains)]
    own = next((each for each in forecast.impacts if each.before.id == forecast.actor.id), None)
    if own and own.healing and any(impact.damage for impact in impacts):
        extras.append(_Extra("heal", theme.GREEN, "+" + range_text(*own.healing)))
    answers = [part.trait for part in forecast.parts if part.bearer.side is not forecast.actor.side]
    return extras + [_Extra(trait_icon(trait), trait_color(trait)) for trait in answers[:1]]


def _draw_extras(canvas: Canvas, extras: list[_Extra], midright: tuple[int, int]) -> int:
    """Returns where they begin."""
    right, y = midright
    for icon, color, amount in reversed(extras):
        if amount:
            right = canvas.text(amount, (right - 74, y - 9, 74, 18), TAG, color, "right").x - 1
        canvas.icon(icon, (right - 9, y), 18, color)
        right -= 20
    return right


def _aim(canvas: Canvas, state: State, forecast: Forecast, box: Rect) -> int:
    """At whom and for how much, from the right. Returns where that begins."""
    aimed = aimed_impacts(forecast)
    others = [impact for impact in aimed if impact.before.id != forecast.actor.id]
    impacts, right = others or aimed, box.right - 8
    damage = [end for impact in impacts for end in impact.damage or ()]
    healed = [end for impact in impacts for end in impact.healing or ()]
    extras = _extras(state, forecast, others) if others else []
    extras += [_Extra("monster", theme.ENEMY)] * bool(forecast.summons)
    if damage or healed:
        amount = (
            range_text(min(damage), max(damage)) if damage else "+" + range_text(min(healed), max(healed))
        )
        color = theme.WHITE if damage else theme.GREEN
        line = Rect(right - 74, box.y + 2, 74, 19) if extras else Rect(right - 74, box.y + 8, 74, 24)
        left = canvas.text(amount, line, TAG._replace(size=22), color, "right").x
        right = min(left, _draw_extras(canvas, extras[:_MOST_EXTRAS], (right, box.y + 29))) - 5
    else:
        right = _draw_extras(canvas, extras, (right, box.centery)) - 5 * bool(extras)
    if not others:
        return right
    if len(others) == 1 or _may_turn_aside(forecast):
        draw_face(canvas, others[0].before, (right - 17, box.centery), 34)
    else:
        paint.emblem(canvas, (right - 17, box.centery), 34, "all", side_color(others[0].before), disc=True)
    paint.chevron(canvas, (right - 41, box.centery), "right", 11, theme.MUTED)
    return right - 45
