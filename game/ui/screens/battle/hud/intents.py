"""The strip at the foot of a plate: what its foe will do, to whom and for how much."""

from fractions import Fraction
from typing import NamedTuple

from pygame import Rect

from game.engine import Forecast, Impact, Reel, State, target_of
from game.text.forecasts import aimed_impacts, chance_text, intent_text, range_text
from game.text.lines import action_name
from game.text.terms import signed
from game.text.translate import _
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.screens.battle.hud import marks
from game.ui.screens.battle.hud.layout import NOTE, TAG
from game.ui.theme import Color
from game.ui.widgets.cast import draw_face, side_color
from game.ui.widgets.traits import trait_color, trait_icon

_MOST_EXTRAS = 3
_STAT_SIGNS = (
    ("mp", "mp", theme.BLUE),
    ("max_hp", "hp", theme.VIOLET),
    ("max_mp", "mp", theme.VIOLET),
    ("speed", "speed", theme.VIOLET),
    ("resistance", "resistance", theme.VIOLET),
)


def draw_intent(canvas: Canvas, state: State, forecast: Forecast | None, box: Rect) -> None:
    """The move beside its aim or, where its name would have to shrink for that, over it."""
    if forecast is None:
        canvas.rounded(box, (*theme.NIGHT, 150), radius=7)
        canvas.text("· · ·", box, TAG, theme.DISABLED, "center")
        return
    icon, color = _draw_ground(canvas, forecast, box)
    name, note = action_name(forecast.actor, forecast.action), _note(state, forecast)
    size, inside = canvas.grown(22), box.inflate(-12, -2)
    upper, lower = _halves(inside)
    with canvas.recording() as aim:
        right = _aim(canvas, state, forecast, inside, _halves(inside))
    words = Rect(inside.x + size + 5, inside.y, right - inside.x - size - 9, inside.height)
    lines = [(name, upper.clip(words)), (note, lower.clip(words))] if note else [(name, words)]
    if all(canvas.holds(text, line, TAG) for text, line in lines) or right == inside.right:
        canvas.replay(aim)
        canvas.icon(icon, (inside.x + size / 2, box.centery), size, color)
    else:
        right = _aim(canvas, state, forecast, lower, None)
        lines = [(name, upper.move_to(x=words.x, width=upper.right - words.x))]
        if note and canvas.fits(note, rest := lower.move_to(width=max(1, right - lower.x - 4)), NOTE):
            lines.append((note, rest))
        canvas.icon(icon, (inside.x + size / 2, upper.centery), size - 2, color)
    for (text, line), style in zip(lines, (TAG, NOTE._replace(color=theme.PALE_GOLD)), strict=False):
        canvas.text(text, line, style)
    title = _("Intent") if state.rules.has_intents else _("The hardest hit coming")
    canvas.tip(box, title, lambda: intent_text(state, forecast, why=True))


def _halves(box: Rect) -> tuple[Rect, Rect]:
    upper = box.move_to(height=box.height // 2)
    return upper, upper.move(0, upper.height)


def _draw_ground(canvas: Canvas, forecast: Forecast, box: Rect) -> tuple[str, Color]:
    """Returns the icon that goes on it, and its colour."""
    unit, reels = forecast.actor, isinstance(forecast.action, Reel)
    icon, color = marks.command_icon(unit.command(forecast.action))
    hurts = any(impact.damage for impact in aimed_impacts(forecast))
    tone = theme.GOLD if reels else theme.RED if hurts else theme.VIOLET
    loud = unit.wound_up or reels
    fill = (theme.mix(tone, theme.NIGHT, 0.5 if loud else 0.74), theme.mix(tone, theme.NIGHT, 0.86))
    canvas.rounded(box, *fill, radius=7, border=tone if loud else (*tone, 90))
    return "windup" if forecast.delayed or unit.wound_up else icon, theme.WHITE if loud else color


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
    status: bool = False


def _extras(state: State, forecast: Forecast, impacts: list[Impact]) -> list[_Extra]:
    """What an intent does besides damage, the HP that its user drinks, and a trait that answers it."""
    extras = []
    for stat, icon, color in _STAT_SIGNS:
        changes = (getattr(each.after[1], stat) - getattr(each.before, stat) for each in impacts)
        if change := max(changes, key=abs):
            extras.append(_Extra(icon, color, signed(change)))
    gains = dict.fromkeys(status for impact in impacts for status in impact.gains)
    extras += [
        _Extra(trait_icon(status), trait_color(status), status=True) for status in map(state.status, gains)
    ]
    own = next((each for each in forecast.impacts if each.before.id == forecast.actor.id), None)
    if own and own.healing and any(impact.damage for impact in impacts):
        extras.append(_Extra("heal", theme.GREEN, "+" + range_text(*own.healing)))
    answers = [part.trait for part in forecast.parts if part.bearer.side is not forecast.actor.side]
    return extras + [_Extra(trait_icon(trait), trait_color(trait)) for trait in answers[:1]]


def _draw_extras(canvas: Canvas, extras: list[_Extra], line: Rect) -> int:
    """From the right. Returns where they begin."""
    right, size = line.right, canvas.grown(18)
    for icon, color, amount, _status in reversed(extras):
        if amount:
            right = canvas.text(amount, line.move_to(right=right), TAG, color, "right").x - 1
        canvas.icon(icon, (right - size / 2, line.centery), size, color)
        right -= size + 2
    return right


def _aim(canvas: Canvas, state: State, forecast: Forecast, box: Rect, lines: tuple[Rect, Rect] | None) -> int:
    """At whom and for how much, from the right: on two `lines`, or on one. Returns where that begins."""
    aimed = aimed_impacts(forecast)
    others = [impact for impact in aimed if impact.before.id != forecast.actor.id]
    impacts = others or aimed
    damage = [end for impact in impacts for end in impact.damage or ()]
    ends = damage or [end for impact in impacts for end in impact.healing or ()]
    extras = _extras(state, forecast, others) if others else []
    extras += [_Extra("monster", theme.ENEMY)] * bool(forecast.summons)
    amount = "+" * (not damage) + range_text(min(ends), max(ends)) if ends else ""
    above, below = lines if lines and extras and amount else (box, box)
    right = _draw_extras(canvas, extras[:_MOST_EXTRAS] if amount else extras, below)
    if amount and extras and extras[0].status:  # or the damage would be read as that status's toll
        right = canvas.text("+", below.move_to(right=right), TAG, extras[0].color, "right").x
    if amount:
        above = above.move_to(right=right - 3 * bool(extras)) if above is below else above
        color = theme.WHITE if damage else theme.GREEN
        right = min(right, canvas.text(amount, above, TAG._replace(size=22), color, "right").x)
    if not others:
        return right
    side = min(box.height + 1, canvas.grown(34), 44)
    center = (right - 5 - side // 2, box.centery)
    if len(others) == 1 or _may_turn_aside(forecast):
        face = draw_face(canvas, others[0].before, center, side)
    else:
        face = paint.emblem(canvas, center, side, "all", side_color(others[0].before), disc=True)
    paint.chevron(canvas, (face.x - 7, box.centery), "right", 11, theme.MUTED)
    return face.x - 11
