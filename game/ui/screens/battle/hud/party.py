"""The party's panel: each hero's HP, MP and condition, and the damage that is coming their way."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine import Forecast, Impact, Side, State, Unit
from game.engine.forecast import Range
from game.text.forecasts import range_text
from game.text.lines import action_name, capital, name_of
from game.text.terms import stat_about, stat_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.render.typeset import Span
from game.ui.screens.battle.hud import marks
from game.ui.screens.battle.hud.chips import Chip, draw_chips
from game.ui.screens.battle.hud.gauges import Reading, share
from game.ui.screens.battle.hud.layout import DIGITS, NAME, NOTE, PARTY, ROLE, TAG
from game.ui.theme import Color
from game.ui.widgets.cast import draw_face

_ROW = 49


class Member(NamedTuple):
    """All that a row shows."""

    unit: Unit
    reading: Reading
    impact: Impact | None
    hits: list[tuple[Forecast, Range]]
    incoming: Range  # all of them together
    acting: bool
    targeted: bool


def face_to_face(state: State) -> bool:
    """One against one, where both fighters are shown alike."""
    return state.rules.max_heroes == 1


def rows(state: State) -> list[tuple[Unit, Rect]]:
    units = state.side(Side.HEROES) + (state.side(Side.ENEMIES) if face_to_face(state) else ())
    # Summons can make them more than the panel holds; then the fallen give way, the latest first.
    fallen = [unit.id for unit in reversed(units) if not unit.alive][: max(0, len(units) - 3)]
    units = tuple(unit for unit in units if unit.id not in fallen)
    height = 3 * _ROW // len(units) if len(units) > 2 else 72
    top = PARTY.centery - height * len(units) // 2
    return [
        (unit, Rect(PARTY.x + 12, top + n * height, PARTY.width - 24, height)) for n, unit in enumerate(units)
    ]


class PartyPanel:
    """The gauges are layers of their own, because they change for many frames after each blow."""

    def __init__(self) -> None:
        self._panel = Kept()
        self._role = Kept()
        self._gauges: defaultdict[str, Kept] = defaultdict(Kept)

    def draw(self, canvas: Canvas, state: State, members: list[tuple[Member, Rect]]) -> None:
        def draw_panel() -> None:
            paint.panel(canvas, PARTY)
            for member, row in members:
                _draw_row(canvas, state, member, row)

        shows = [(member.unit, member.acting, member.targeted) for member, _row in members]
        self._panel.draw(canvas, paint.with_filigree(PARTY), shows, draw_panel)
        role = next((member.unit.fighter.role for member, _row in members if member.acting), None)
        if role and state.rules.has_roles:
            self._role.draw(
                canvas, ROLE, role, lambda: draw_chips(canvas, marks.role_chips(role), ROLE, "right")
            )
        for member, row in members:
            box = _gauges_box(state, row)
            draw = partial(_draw_gauges, canvas, state, member, box)
            self._gauges[member.unit.id].draw(canvas, box.inflate(4, 4), member, draw)


def _gauges_box(state: State, row: Rect) -> Rect:
    width = 410 if state.rules.has_mp else 310
    return Rect(row.right - 16 - width, row.centery - 22, width, 42)


def _draw_row(canvas: Canvas, state: State, member: Member, row: Rect) -> None:
    unit = member.unit
    if member.acting:
        canvas.gradient(
            row.inflate(0, -2), (*theme.GOLD, 78), (*theme.GOLD, 26), (*theme.GOLD, 0), across=True
        )
    if row.bottom < PARTY.bottom - _ROW:
        canvas.fill((row.x + 12, row.bottom - 1, row.width - 24, 1), (*theme.LINE, 110))
    if member.targeted:
        canvas.rounded(row, radius=8, border=theme.ORANGE, thickness=2)
    diameter = row.height - 6
    ring = theme.GOLD if member.acting else None
    portrait = draw_face(canvas, unit, (row.x + 12 + diameter // 2, row.centery), diameter, ring)
    canvas.tip(portrait, name_of(state, unit), lambda: marks.about_unit(state, unit))
    left, right = portrait.right + 12, _gauges_box(state, row).x - 10
    _who(canvas, state, member, Rect(left, row.y, right - left, row.height))


def _draw_gauges(canvas: Canvas, state: State, member: Member, box: Rect) -> None:
    if state.rules.has_mp:
        unit, mana = member.unit, Rect(box.right - 132, box.y, 132, box.height)
        after = share(member.impact.after[1].mp, unit.max_mp) if member.impact else None
        _heading(canvas, mana, "mp", member.reading.mp, unit.max_mp, theme.BLUE)
        paint.bar(canvas, _bar(mana), share(member.reading.mp, unit.max_mp), theme.BLUE, after=after)
        box = box.move_to(width=mana.x - 20 - box.x)
    _health(canvas, state, member, box)


def _who(canvas: Canvas, state: State, member: Member, box: Rect) -> None:
    unit = member.unit
    color = theme.DISABLED if not unit.alive else theme.PALE_GOLD if member.acting else theme.TEXT
    chips = marks.condition_chips(state, unit)
    if not unit.alive:
        chips = [Chip("ko", _("KO"), theme.MUTED, capital(_("knocked out")), stat_about("hp"))]
    if face_to_face(state):
        canvas.text(name_of(state, unit), (box.x, box.y + 5, box.width, 30), NAME, color)
        draw_chips(canvas, marks.type_chips(unit) + chips, Rect(box.x, box.y + 36, box.width, 30))
        return
    role = unit.fighter.role if state.rules.has_roles else None
    name = Rect(box.x, box.centery - (23 if role else 14), 164, 26)
    canvas.text(name_of(state, unit), name, NAME, color)
    if role:
        canvas.icon(role.look.art or role.id, (box.x + 9, name.bottom + 9), 18, theme.MUTED)
        words = Rect(box.x + 23, name.bottom, name.width - 23, 19)
        used = canvas.text(say(role.look.name or role.id), words, NOTE)
        canvas.tip(used.union((box.x, words.y, 18, 19)), say(role.look.name or role.id), say(role.look.about))
    draw_chips(canvas, chips, Rect(name.right + 4, box.y, box.right - name.right - 4, box.height))


def _health(canvas: Canvas, state: State, member: Member, box: Rect) -> None:
    unit, reading, impact = member.unit, member.reading, member.impact
    free = _heading(canvas, box, "hp", reading.hp, unit.max_hp, marks.hp_color(unit))
    low, high = member.incoming
    after = reading.hp - high
    if impact and impact.after[0].hp != unit.hp:
        after = impact.after[0].hp
    marks.health_bar(canvas, _bar(box), unit, reading.hp, after, reading.trail)
    if not member.hits:
        return
    deadly = high >= unit.hp
    canvas.icon("ko" if deadly else "attack", (free.x + 10, free.centery), 20, theme.ENEMY)
    words = Rect(free.x + 24, free.y, free.width - 24, free.height)
    used = canvas.text(range_text(low, high), words, TAG, theme.ENEMY)
    title = _("Damage coming") if state.rules.has_intents else _("The hardest hit coming")
    canvas.tip(used.union(free.x, free.y, 20, free.height), title, lambda: _about_hits(state, member, deadly))


def _about_hits(state: State, member: Member, deadly: bool) -> str:
    told = [
        f"{name_of(state, threat.actor)}, {action_name(threat.actor, threat.action)}: {range_text(*damage)}"
        for threat, damage in member.hits
    ]
    if deadly:
        told.append(_("It could knock out {name}.", name=name_of(state, member.unit)))
    return "\n".join(told)


def _heading(canvas: Canvas, box: Rect, stat: str, value: int, most: int, color: Color) -> Rect:
    """The label and the numbers over a bar. Returns the room between them."""
    canvas.tip(box, stat_name(stat), stat_about(stat))
    label = canvas.text(stat_name(stat), (box.x, box.y + 3, 34, 21), TAG, theme.mix(color, theme.WHITE, 0.2))
    room = Rect(label.right + 4, box.y + 1, box.right - label.right - 4, 24)
    digits = Rect(room.right - min(room.width, 118), room.y, min(room.width, 118), room.height)
    used = canvas.text([Span(str(value)), Span(f"/{most}", theme.MUTED)], digits, DIGITS, align="right")
    return Rect(label.right + 10, room.y + 1, used.x - label.right - 14, 22)


def _bar(box: Rect) -> Rect:
    return Rect(box.x, box.bottom - 15, box.width, 14)
