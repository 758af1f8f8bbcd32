"""The party's panel: each hero's HP, MP and condition, and the damage that is coming their way."""

from collections import defaultdict
from collections.abc import Callable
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
from game.ui.screens.battle.hud.chips import Chip, chip_height, draw_chips
from game.ui.screens.battle.hud.gauges import Reading, share
from game.ui.screens.battle.hud.layout import DIGITS, NAME, NOTE, TAG, places
from game.ui.theme import Color
from game.ui.widgets.cast import draw_face

_ROOMY = 62  # a row this tall has its chips under the name


class Member(NamedTuple):
    """All that a row shows, besides its gauges' readings."""

    unit: Unit
    row: Rect
    impact: Impact | None
    hits: list[tuple[Forecast, Range]]
    incoming: Range  # all of them together
    acting: bool
    targeted: bool


def face_to_face(state: State) -> bool:
    """One against one, where both fighters are shown alike."""
    return state.rules.max_heroes == 1


def rows(state: State, panel: Rect) -> list[tuple[Unit, Rect]]:
    units = state.side(Side.HEROES) + (state.side(Side.ENEMIES) if face_to_face(state) else ())
    # Summons can make them more than the panel holds; then the fallen give way, the latest first.
    fallen = [unit.id for unit in reversed(units) if not unit.alive][: max(0, len(units) - 3)]
    units = tuple(unit for unit in units if unit.id not in fallen)
    height = (panel.height - 17) // max(2, len(units))
    top = panel.centery - height * len(units) // 2
    return [
        (unit, Rect(panel.x + 12, top + n * height, panel.width - 24, height)) for n, unit in enumerate(units)
    ]


class PartyPanel:
    """`about` tells of a unit as it is when asked, so that a change of HP repaints only its gauge."""

    def __init__(self, about: Callable[[str], str]) -> None:
        self._about = about
        self._role = Kept()
        self._kept: defaultdict[tuple[str, str], Kept] = defaultdict(Kept)

    def draw_board(self, canvas: Canvas, state: State, members: list[Member]) -> None:
        at = places(canvas.text_scale)
        paint.panel(canvas, at.party)
        for member in members:
            unit, row = member.unit, member.row
            if member is not members[-1]:
                canvas.fill((row.x + 12, row.bottom - 1, row.width - 24, 1), (*theme.LINE, 110))
            shows = name_of(state, unit), marks.condition(unit), member.acting, member.targeted
            draw = partial(_draw_row, canvas, state, member, partial(self._about, unit.id))
            self._kept[unit.id, "row"].draw(canvas, row, shows, draw)
        role = next((member.unit.fighter.role for member in members if member.acting), None)
        if role and state.rules.has_roles:
            self._role.draw(
                canvas, at.role, role, lambda: draw_chips(canvas, marks.role_chips(role), at.role, "right")
            )

    def draw_gauges(self, canvas: Canvas, state: State, member: Member, reading: Reading) -> None:
        unit, impact, box = member.unit, member.impact, _gauges_box(canvas, state, member.row)
        if state.rules.has_mp:
            mana = box.move_to(width=box.width * 33 // 100, right=box.right)
            after = impact.after[1].mp if impact else None
            draw = partial(_mana, canvas, unit, reading.mp, after, mana)
            self._kept[unit.id, "mp"].draw(canvas, mana, (reading.mp, unit.max_mp, after), draw)
            box.width -= mana.width + 16
        after = impact.after[0].hp if impact else unit.hp
        # What the choice costs comes on top of the blows announced; healing stands alone.
        if after <= unit.hp:
            after = reading.hp - (unit.hp - after) - member.incoming[1]
        draw = partial(marks.health_bar, canvas, _bar(box), unit, reading.hp, after, reading.trail)
        self._kept[unit.id, "bar"].draw(
            canvas, box, (reading.hp, reading.trail, after, unit.hp, unit.max_hp), draw
        )
        shows = reading.hp, unit.hp, unit.max_hp, member.incoming, member.hits
        self._kept[unit.id, "hp"].draw(
            canvas, box, shows, partial(_health, canvas, state, member, reading.hp, box)
        )


def _gauges_box(canvas: Canvas, state: State, row: Rect) -> Rect:
    width = 410 + canvas.grown(170) - 170 if state.rules.has_mp else 310 + canvas.grown(100) - 100
    return Rect(0, 0, width, canvas.grown(42)).move_to(midright=(row.right - 16, row.centery - 1))


def _draw_row(canvas: Canvas, state: State, member: Member, about: Callable[[], str]) -> None:
    unit, row = member.unit, member.row
    if member.acting:
        canvas.gradient(
            row.inflate(0, -2), (*theme.GOLD, 78), (*theme.GOLD, 26), (*theme.GOLD, 0), across=True
        )
    if member.targeted:
        canvas.rounded(row, radius=8, border=theme.ORANGE, thickness=2)
    diameter = min(row.height - 6, 66 if face_to_face(state) else 58)
    ring = theme.GOLD if member.acting else None
    portrait = draw_face(canvas, unit, (row.x + 12 + diameter // 2, row.centery), diameter, ring)
    canvas.tip(portrait, name_of(state, unit), about)
    left, right = portrait.right + 12, _gauges_box(canvas, state, row).x - 10
    _who(canvas, state, member, Rect(left, row.y, right - left, row.height))


def _who(canvas: Canvas, state: State, member: Member, box: Rect) -> None:
    unit = member.unit
    color = theme.DISABLED if not unit.alive else theme.PALE_GOLD if member.acting else theme.TEXT
    chips = marks.condition_chips(state, unit)
    if not unit.alive:
        chips = [Chip("ko", _("KO"), theme.MUTED, capital(_("knocked out")), stat_about("hp"))]
    if face_to_face(state):
        chips = marks.type_chips(unit) + chips
    role = unit.fighter.role if state.rules.has_roles else None
    under = box.height >= _ROOMY and chips
    height, second = min(canvas.grown(26), box.height // 2 + 2), min(canvas.grown(19), box.height // 2 - 4)
    if under:
        second = min(chip_height(canvas), box.height - height - 6) + 2
    name = Rect(box.x, 0, box.width if box.height >= _ROOMY else 164, height)
    name.top = box.centery - (height + second * bool(role or under)) // 2 - 1
    line = Rect(name.bottomleft, (name.width, second))
    if role:
        title, size = say(role.look.name or role.id), canvas.grown(18)
        sign = Rect(0, 0, size, size).move_to(midleft=line.midleft)
        if under:
            sign.midright, name.width = name.midright, name.width - size - 4
        canvas.icon(role.look.art or role.id, sign.center, size, theme.MUTED)
        if not under:
            sign.union_ip(
                canvas.text(title, line.move_to(x=sign.right + 5, width=line.width - size - 5), NOTE)
            )
        canvas.tip(sign, title, say(role.look.about))
    canvas.text(name_of(state, unit), name, NAME, color)
    beside = Rect(name.right + 4, box.centery - 13, box.right - name.right - 4, 26)
    draw_chips(canvas, chips, line.inflate(0, -2) if under else beside)


def _mana(canvas: Canvas, unit: Unit, mp: int, after: int | None, box: Rect) -> None:
    _heading(canvas, box, "mp", mp, unit.max_mp, theme.BLUE)
    then = None if after is None else share(after, unit.max_mp)
    paint.bar(canvas, _bar(box), share(mp, unit.max_mp), theme.BLUE, after=then)


def _health(canvas: Canvas, state: State, member: Member, hp: int, box: Rect) -> None:
    """Apart from the bar, whose trail goes on moving after the digits have settled."""
    unit, (low, high) = member.unit, member.incoming
    free = _heading(canvas, box, "hp", hp, unit.max_hp, marks.hp_color(unit))
    if not member.hits:
        return
    deadly, size = high >= unit.hp, free.height * 3 // 4 + 2
    canvas.icon("ko" if deadly else "attack", (free.x + size / 2, free.centery), size, theme.ENEMY)
    words, amount = free.move_to(x=free.x + size + 3, width=free.width - size - 3), range_text(low, high)
    used = canvas.text(amount if canvas.fits(amount, words, TAG) else f"≤{high}", words, TAG, theme.ENEMY)
    title = _("Damage coming") if state.rules.has_intents else _("The hardest hit coming")
    canvas.tip(used.union(free.move_to(width=size)), title, lambda: _about_hits(state, member, deadly))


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
    line = box.move_to(y=box.y + 1, height=box.height * 4 // 7)
    label = canvas.text(
        stat_name(stat), line.move_to(width=38, y=line.y + 1), TAG, theme.mix(color, theme.WHITE, 0.2)
    )
    digits = line.move_to(width=min(line.right - label.right - 4, canvas.grown(44) + 74), right=line.right)
    numbers = [Span(str(value)), Span(f"/{most}", theme.MUTED)]
    used = canvas.text(
        numbers if canvas.fits(numbers, digits, DIGITS) else str(value), digits, DIGITS, align="right"
    )
    return Rect(label.right + 8, line.y + 1, used.x - label.right - 12, line.height - 2)


def _bar(box: Rect) -> Rect:
    return box.move_to(height=box.height // 3, bottom=box.bottom - 1)
