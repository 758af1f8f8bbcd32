"""The plate under each foe: HP, chain, weaknesses, condition, and what it will do to whom."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine import Forecast, Impact, Side, State, Unit
from game.engine.outlook import Drift
from game.engine.state import BASE_CHAIN
from game.text.forecasts import drift_figure, drift_text
from game.text.lines import name_of
from game.text.terms import stat_about, stat_name
from game.text.translate import _
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.render.typeset import Span
from game.ui.screens.battle.hud import marks
from game.ui.screens.battle.hud.chips import Chip, chip_height, draw_chips, row_width
from game.ui.screens.battle.hud.gauges import Reading, share
from game.ui.screens.battle.hud.intents import draw_intent
from game.ui.screens.battle.hud.layout import TAG, places
from game.ui.screens.battle.hud.party import face_to_face
from game.ui.screens.battle.hud.traits import trait_chips

_NARROWEST, _WIDEST, _GAP = 264, 384, 8
_NAME, _GAUGE, _INTENT = 25, 21, 48  # the heights of its rows, at the usual size of text
_EDGE = 4
_HEROES_ROOM = 150  # from the last hero's feet to the first plate


class Plate(NamedTuple):
    """All that a plate shows, besides its gauges' readings."""

    unit: Unit
    box: Rect
    impact: Impact | None
    threat: Forecast | None
    drift: Drift | None
    acting: bool
    targeted: bool


def arrange(
    state: State, feet: Mapping[str, float], columns: Mapping[Side, Sequence[float]], text_scale: float
) -> dict[str, Rect]:
    """A box under the `feet` of each that has one. `columns` are all the places where one could stand."""
    alike = face_to_face(state)
    xs = sorted([*columns[Side.ENEMIES], *(columns[Side.HEROES] if alike else ())])
    left = _GAP if alike else round(max(columns[Side.HEROES], default=0)) + _HEROES_ROOM
    # Large text takes room from between the sides, and its plates then stand a little aside.
    least = max(_NARROWEST, min(_NARROWEST + 160 * (text_scale - 1), (theme.WIDTH - left) / len(xs) - _GAP))

    def room(x: float) -> int:
        gaps = [abs(x - other) - _GAP for other in xs if other != x]
        return int(max(least, min(_WIDEST * text_scale, 2 * (min(x, theme.WIDTH - x) - _GAP), *gaps)))

    rows = (_NAME, _GAUGE, _GAUGE * state.rules.has_roles, _INTENT)
    height = sum(round(row * text_scale) for row in rows) + 2 * _EDGE + 2
    usual, bosses = min(map(room, xs)), {x for key, x in feet.items() if state[key].fighter.boss}
    boxes, right = {}, theme.WIDTH - _GAP
    for x in reversed(xs):
        box = Rect(0, places(text_scale).plates_bottom - height, room(x) if x in bosses else usual, height)
        box.right = min(right, round(x + box.width / 2))
        boxes[x], right = box, box.left - _GAP
    return {key: boxes[x] for key, x in feet.items() if alike or state[key].side is Side.ENEMIES}


def _row(box: Rect, text_scale: float, number: int) -> Rect:
    """The name's, and then each gauge's."""
    name, gauge = round(_NAME * text_scale), round(_GAUGE * text_scale)
    top = box.y + _EDGE + 1 + (name + gauge * (number - 1) if number else 0)
    return Rect(box.x + 10, top, box.width - 20, gauge if number else name)


def intent_box(box: Rect, text_scale: float = 1.0) -> Rect:
    height = round(_INTENT * text_scale)
    return Rect(box.x + _EDGE, box.bottom - height - _EDGE, box.width - 2 * _EDGE, height)


def chain_box(box: Rect, text_scale: float) -> Rect:
    return _row(box, text_scale, 2)


def weakness_box(box: Rect, text_scale: float) -> Rect:
    """They stand beside the name or, if that is long, on the plate's top edge."""
    name = _row(box, text_scale, 0).inflate(12, 0)
    return name.union(name.move(0, -round(64 * text_scale)))


class Plates:
    """`about` tells of a unit as it is when asked, so that a change of HP repaints only its gauge."""

    def __init__(self, about: Callable[[str], str]) -> None:
        self._about = about
        self._kept: defaultdict[tuple[str, str], Kept] = defaultdict(Kept)

    def draw_board(self, canvas: Canvas, state: State, plate: Plate) -> None:
        unit, box = plate.unit, plate.box
        paint.plate(canvas, box, lit=plate.acting)
        if plate.targeted:
            canvas.rounded(box, radius=10, border=theme.ORANGE, thickness=3)
        name, lit = name_of(state, unit), plate.acting or plate.targeted
        draw = partial(_name, canvas, state, plate, partial(self._about, unit.id))
        self._kept[unit.id, "name"].draw(canvas, box, (name, lit, marks.condition(unit)), draw)
        if unit.alive:
            strip = intent_box(box, canvas.text_scale)
            draw = partial(draw_intent, canvas, state, plate.threat, strip)
            standing = [each.id for each in state.units if each.alive]  # one of them is the fallback
            self._kept[unit.id, "intent"].draw(canvas, strip, (plate.threat, standing), draw)

    def draw_gauges(self, canvas: Canvas, state: State, plate: Plate, reading: Reading) -> None:
        unit, impact = plate.unit, plate.impact
        row, after = _row(plate.box, canvas.text_scale, 1), impact.after[0].hp if impact else None
        draw = partial(_health_digits, canvas, unit, reading.hp, row)
        self._kept[unit.id, "digits"].draw(canvas, row, (reading.hp, unit.max_hp), draw)
        shows = reading.hp, reading.trail, after, unit.hp, unit.max_hp, unit.phase
        self._kept[unit.id, "hp"].draw(
            canvas, row, shows, partial(_health, canvas, unit, reading, after, row)
        )
        if unit.alive and state.rules.has_roles:
            row, after = chain_box(plate.box, canvas.text_scale), impact.after[1].chain if impact else None
            chain = reading.chain, after, unit.chain, unit.held, unit.staggered, state.threshold(unit)
            draw = partial(_chain, canvas, state, plate, reading.chain, after, row)
            self._kept[unit.id, "chain"].draw(canvas, row, (chain, plate.drift), draw)


def _name(canvas: Canvas, state: State, plate: Plate, about: Callable[[], str]) -> None:
    unit, name, box = plate.unit, name_of(state, plate.unit), plate.box
    row, height = _row(box, canvas.text_scale, 0).inflate(2, 0), chip_height(canvas)
    weak, condition = marks.weakness_chips(state, unit), marks.condition_chips(state, unit)
    beside = row.move_to(width=max(1, row.width - row_width(canvas, weak) - 4))
    if canvas.holds(name, beside, TAG):
        draw_chips(canvas, weak, row.move(3, 0), "right")
        row, weak = beside, []
    edge = Rect(box.x + 6, box.y - height + 3, box.width - 12, height)
    _stack(canvas, edge, [trait_chips(state, unit), weak, condition])
    lit = theme.PALE_GOLD if plate.targeted or plate.acting else theme.TEXT
    used = canvas.text(name, row, theme.STRONG._replace(size=23), lit if unit.alive else theme.DISABLED)
    canvas.tip(used, name, about)


def _stack(canvas: Canvas, edge: Rect, groups: list[list[Chip]]) -> None:
    """Upwards from the plate's edge. A group shares the row before it, if both fit there whole."""
    rows: list[list[Chip]] = []
    for group in filter(None, groups):
        if rows and row_width(canvas, rows[-1] + group) <= edge.width:
            rows[-1] = rows[-1] + group
        else:
            rows.append(group)
    # A third row would bury a small foe, so it joins the second if it can as tiles.
    if len(rows) == 3 and len(rows[2]) <= (edge.width - row_width(canvas, rows[1])) // (edge.height + 10):
        rows[1:] = [rows[1] + rows[2]]
    for number, row in enumerate(rows):
        draw_chips(canvas, row, edge.move(0, -number * (edge.height + 3)))


def _room_for(canvas: Canvas, digits: str, row: Rect) -> int:
    """For any number as long, so that a bar keeps its length while its number runs."""
    widest = "".join("0" if sign.isdigit() else sign for sign in digits)
    return canvas.measure(widest, TAG, height=row.height)[0] + 3


def _health_digits(canvas: Canvas, unit: Unit, hp: int, row: Rect) -> None:
    """Apart from the bar, whose trail goes on moving after they have settled."""
    canvas.text([Span(str(hp)), Span(f"/{unit.max_hp}", theme.MUTED)], row, TAG, align="right")
    canvas.tip(row, stat_name("hp"), stat_about("hp"))


def _health(canvas: Canvas, unit: Unit, reading: Reading, after: int | None, row: Rect) -> None:
    digits = _room_for(canvas, f"{unit.max_hp}/{unit.max_hp}", row)
    gauge = row.move_to(size=(row.width - digits - 4, canvas.grown(15)), midleft=row.midleft)
    marks.health_bar(canvas, gauge, unit, reading.hp, after, reading.trail)
    for phase in unit.forms[0].fighter.phases[unit.phase :]:
        notch = Rect(0, 0, 20, 20).move_to(center=(gauge.x + gauge.width * phase.below / 100, gauge.centery))
        paint.diamond(canvas, notch.center, canvas.grown(19), theme.INK)
        paint.diamond(canvas, notch.center, canvas.grown(13), theme.PALE_GOLD)
        canvas.tip(notch, _("Next phase"), _("It changes form at {n}% of its HP.", n=phase.below))


def chain_share(state: State, unit: Unit, chain: int) -> float:
    return min(1.0, share(chain - BASE_CHAIN, state.threshold(unit) - BASE_CHAIN))


def _chain(canvas: Canvas, state: State, plate: Plate, chain: int, after: int | None, row: Rect) -> None:
    unit, drift = plate.unit, plate.drift
    color = theme.ORANGE if unit.staggered else theme.GOLD
    lit = color if chain > BASE_CHAIN else theme.MUTED
    numbers = [Span(str(chain)), Span(f"/{state.threshold(unit)}%", theme.MUTED)]
    if drift:
        numbers.append(
            Span(f" {drift_figure(drift)}", theme.GREEN if drift.then[0] >= drift.now else theme.ENEMY)
        )
    width, size = _room_for(canvas, "".join(span.text for span in numbers), row), canvas.grown(16)
    used = canvas.text([Span(f"{chain}%")] if unit.staggered else numbers, row, TAG, lit, "right")
    gauge = row.move_to(size=(max(12, row.width - width - size - 6), canvas.grown(10)), midleft=row.midleft)
    then = None if after is None else chain_share(state, unit, after)
    paint.bar(canvas, gauge, chain_share(state, unit, chain), color, after=then)
    icon = "stagger" if unit.staggered else "lock" if unit.held else "chain"
    canvas.icon(icon, (used.x - 4 - size / 2, row.centery), size, lit)
    moves = f"\n{drift_text(state, unit.id, drift)}" if drift else ""
    canvas.tip(row, _("Chain"), lambda: marks.about_chain(state, unit) + moves)
