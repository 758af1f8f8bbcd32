"""The forecast panel: what the selected action will do, and why."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.engine import Enchant, Forecast, Impact, Reel, Side, State
from game.engine.guarding import Guarding
from game.engine.preview import Preview
from game.text.descriptions import status_fact, why_not
from game.text.forecasts import (
    aimed_impacts,
    impact_text,
    intent_text,
    range_text,
    reasons,
)
from game.text.guarding import guard_caption, guard_verdicts
from game.text.lines import action_title, capital, name_of
from game.text.terms import stat_name
from game.text.traits import trait_text
from game.text.translate import _
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Span
from game.ui.screens.battle.hud import marks, wording
from game.ui.screens.battle.hud.layout import ACTION, DIGITS, NOTE, TAG, places
from game.ui.screens.battle.hud.notes import Note
from game.ui.screens.battle.hud.plates import chain_share
from game.ui.theme import Color
from game.ui.widgets.cast import draw_face


class _Sheet:
    """The panel being written. Nothing is cut short: what it has no room for is `left_over`."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self.inside = canvas, places(canvas.text_scale).forecast.inflate(-48, 0)
        self.rows = [self.line(77 + 26 * n, 26) for n in range(3)]
        self.left_over: list[Span] = []

    def line(self, top: int, height: int) -> Rect:
        """As measured at the usual size of text."""
        return self.inside.move_to(y=self.inside.y + self.canvas.grown(top), height=self.canvas.grown(height))

    def below(self, rows: int) -> Rect:
        return self.rows[rows].union(self.rows[2])

    def write(self, parts: list[Span], box: Rect, style: theme.Style = NOTE) -> None:
        """As many of them as fit, joined by dots."""
        count = len(parts)
        while count and not self.canvas.fits(marks.dotted(parts[:count]), box, style):
            count -= 1
        self.left_over += parts[count:]
        tall = box.height > self.rows[0].height
        self.canvas.text(marks.dotted(parts[:count]), box, style, valign="top" if tall else "middle")


def draw_forecast(canvas: Canvas, preview: Preview | None) -> list[Note]:
    """Returns what the panel could not hold."""
    paint.panel(canvas, places(canvas.text_scale).forecast)
    sheet = _Sheet(canvas)
    inside, rows = sheet.inside, sheet.rows
    if preview is None:
        canvas.text(_("Forecast"), inside, theme.CAPTION, theme.DISABLED, "center")
        return []
    icon, color = marks.command_icon(preview.command)
    emblem = paint.emblem(canvas, (inside.x + 27, inside.y + canvas.grown(41)), 52, icon, color, disc=True)
    canvas.tip(emblem, wording.name(preview), lambda: wording.about_command(preview))
    paint.rule(canvas, sheet.line(73, 0).topleft, inside.width)
    if forecast := preview.forecast:
        _action(sheet, preview, forecast)
    else:
        _header(sheet, wording.name(preview), wording.cost(preview), inside.right)
        canvas.icon("lock", (inside.x + 12, rows[0].centery), 22, theme.ENEMY)
        command, refusal = preview.command, preview.refusal
        reason = why_not(preview.state.actor, command, refusal) if command and refusal else ""
        sheet.write([Span(reason, theme.ENEMY)], rows[0].inflate(-32, 0).move(16, 0), theme.SMALL_STRONG)
        sheet.write([Span(wording.facts(preview))], sheet.below(1))
    rest = marks.dotted(sheet.left_over)
    return [Note("info", rest, theme.GOLD, _("Why"), wording.about_command(preview))] if rest else []


def _header(sheet: _Sheet, title: str, facts: list[Span], right: int, shorter: str = "") -> Rect:
    canvas, left = sheet.canvas, sheet.inside.x + 66
    box = sheet.line(13 if facts else 26, 31).move_to(x=left, width=right - left)
    if shorter and not canvas.fits(title, box, theme.STRONG):
        title = shorter
    capitals = canvas.measure(title, theme.LABEL, height=canvas.grown(21))[0] <= box.width
    canvas.text(title, box, ACTION if capitals else theme.STRONG)
    line = Rect(left, box.bottom + 1, box.width, canvas.grown(23))
    sheet.write(facts, line, TAG)
    return line


def _action(sheet: _Sheet, preview: Preview, forecast: Forecast) -> None:
    canvas, state = sheet.canvas, preview.state
    impacts = [impact for impact in aimed_impacts(forecast) if impact.before.id != forecast.actor.id]
    own = preview.impact_on(forecast.actor.id)
    if own and (
        not impacts or (impacts[0].before.side is own.before.side and own in aimed_impacts(forecast))
    ):
        impacts.append(own)
    if preview.guarded:
        _guard(sheet, preview, preview.guarded)
        return
    right = _headline(sheet, preview, impacts)
    facts = wording.cost(preview) + wording.backlash(own) + wording.chances(forecast, impacts)
    line = _header(
        sheet, action_title(state, forecast.actor, forecast.action), facts, right, wording.name(preview)
    )
    if facts:
        canvas.tip(
            line, _("Cost and chances"), _("What it costs, how likely it is to land, and to knock out.")
        )
    subject = preview.command and preview.command.subject
    if isinstance(forecast.action, Reel):
        sheet.write([Span(intent_text(state, forecast), theme.PALE_GOLD, bold=True)], sheet.below(0))
    elif isinstance(subject, Enchant) and subject.status and _leaves(impacts, subject.status):
        _enchantment(sheet, state, impacts[0], subject.status)
    else:
        _results(sheet, preview, forecast, impacts)


def _leaves(impacts: list[Impact], status: str) -> bool:
    """Whether it leaves the status on one target, who is still under it afterwards."""
    return len(impacts) == 1 and status in impacts[0].after[1].statuses


def _results(sheet: _Sheet, preview: Preview, forecast: Forecast, impacts: list[Impact]) -> None:
    """Bars, and words on the rows that they leave. A bar gives way to words before those have to shrink."""
    canvas, state = sheet.canvas, preview.state
    effects, why = (
        wording.effects(preview, forecast, impacts) + wording.reply(preview),
        wording.why(preview, forecast, impacts),
    )

    def room_under(rows: int) -> bool:
        return canvas.holds(marks.dotted(effects + why), sheet.below(rows), NOTE)

    bars, used = _bars(state, impacts), 0
    if len(impacts) > 1:
        used = 2 if len(impacts) > 2 and room_under(2) else 1
        _grid(sheet, state, forecast, impacts, used)
    while bars and not room_under(len(bars)):
        if said := bars.pop().in_words:
            effects.insert(0, said)
    box = sheet.below(used + len(bars))
    for bar, row in zip(bars, sheet.rows, strict=False):
        bar.draw(canvas, row)
    apart = [*marks.dotted(effects), Span("\n"), *marks.dotted(why)]
    if effects and why and canvas.holds(apart, box, NOTE):
        canvas.text(apart, box, NOTE, valign="top")
    else:
        sheet.write(effects + why, box)
    if effects or why:
        canvas.tip(box, _("Why"), lambda: wording.about_command(preview))


class _Bar(NamedTuple):
    draw: Callable[[Canvas, Rect], None]
    in_words: Span | None  # what it says, for when there is no room for it


def _bars(state: State, impacts: list[Impact]) -> list[_Bar]:
    """Those of a single target, the last to give way first."""
    if len(impacts) != 1:
        return []
    impact = impacts[0]
    unit, (least, most) = impact.before, impact.after
    left = _("{n} HP left", n=range_text(least.hp, most.hp))
    bars = [_Bar(lambda canvas, row: _health(canvas, impact, row), Span(left, theme.ORANGE, bold=True))]
    if state.rules.has_roles and unit.side is Side.ENEMIES and most.alive:
        words = _("Staggers!") if most.staggered > unit.staggered else _("chain to {n}%", n=most.chain)
        said = Span(words, theme.PALE_GOLD, bold=True) if most.chain != unit.chain else None
        bars.append(_Bar(lambda canvas, row: _chain(canvas, state, impact, row), said))
    return bars


def _enchantment(sheet: _Sheet, state: State, impact: Impact, status: str) -> None:
    after, box = impact.after[1], sheet.below(0)
    if after.chain != impact.before.chain:
        _chain(sheet.canvas, state, impact, sheet.rows[2])
        box = sheet.rows[0].union(sheet.rows[1])
    lasts = status_fact(state, after, status)
    words = [
        Span(lasts, theme.PALE_GOLD, bold=True),
        Span(trait_text(state.status(status), state.book.lore), theme.TEXT),
    ]
    sheet.write(words, box, NOTE._replace(size=23))


def _headline(sheet: _Sheet, preview: Preview, impacts: list[Impact]) -> int:
    """The one large number. Returns where the room to its left ends."""
    damage = [end for impact in impacts for end in impact.damage or ()]
    healed = [end for impact in impacts for end in impact.healing or () if end]
    if damage:
        amounts, caption, color = damage, _("damage"), theme.ORANGE
    elif healed:
        amounts, caption, color = healed, _("healing"), theme.GREEN
    else:
        return sheet.inside.right
    canvas = sheet.canvas
    box = sheet.line(11, 40).move_to(width=canvas.grown(40) + 100, right=sheet.inside.right)
    number = canvas.text(range_text(min(amounts), max(amounts)), box, theme.NUMBER, color, "right")
    label = canvas.text(caption, (box.x, box.bottom - 1, box.width, canvas.grown(20)), NOTE, align="right")
    canvas.tip(number.union(label), capital(caption), lambda: wording.about_command(preview))
    return min(number.x, label.x) - 12


def _gauge_row(canvas: Canvas, row: Rect, label: str, before: str, after: str, color: Color) -> Rect:
    """A label, and `before → after` on the right. Returns the box of the bar between them."""
    grown = canvas.grown
    canvas.text(label, row.move_to(width=grown(88)), TAG, theme.MUTED)
    left, right = row.x + grown(90), row.right
    if after != before:
        right = canvas.text(after, row, DIGITS, color, "right").x - grown(28)
        canvas.icon("arrow_right", (right + grown(14), row.centery), grown(18), theme.MUTED)
    right = canvas.text(before, row.move_to(right=right), DIGITS, align="right").x - 8
    return Rect(left, 0, min(right, row.right - grown(80) - 124) - left, grown(17)).move_to(
        centery=row.centery
    )


def _health(canvas: Canvas, impact: Impact, row: Rect) -> None:
    unit, (least, most) = impact.before, impact.after
    color = theme.GREEN if most.hp > unit.hp else theme.ORANGE
    bar = _gauge_row(canvas, row, stat_name("hp"), str(unit.hp), range_text(least.hp, most.hp), color)
    marks.health_bar(canvas, bar, unit, unit.hp, least.hp)
    canvas.tip(row, stat_name("hp"), _("Before and after. The hatched part is what changes."))


def _chain(canvas: Canvas, state: State, impact: Impact, row: Rect) -> None:
    unit, after = impact.before, impact.after[1]
    breaks = after.staggered > unit.staggered
    if breaks:
        bar = _gauge_row(canvas, row, _("Chain"), "", "", theme.GOLD)
        words = row.move_to(width=canvas.grown(168), right=row.right)
        used = canvas.text(_("Staggers!"), words, DIGITS, theme.PALE_GOLD, "right")
        canvas.icon("stagger", (used.x - canvas.grown(16), row.centery), canvas.grown(22), theme.PALE_GOLD)
    else:
        bar = _gauge_row(canvas, row, _("Chain"), f"{unit.chain}%", f"{after.chain}%", theme.PALE_GOLD)
    now, then = (chain_share(state, unit, each.chain) for each in (unit, after))
    paint.bar(canvas, bar.inflate(0, -6), now, theme.GOLD, after=then)
    canvas.tip(row, _("Chain"), marks.about_chain(state, unit))


def _grid(sheet: _Sheet, state: State, forecast: Forecast, impacts: list[Impact], rows: int) -> None:
    """Two to a row with their bars, or more without."""
    canvas, listed, shown = sheet.canvas, list(state.places), impacts[:4]
    across = -(-len(shown) // rows)
    pitch = (sheet.inside.width + 12) // across
    for place, impact in enumerate(sorted(shown, key=lambda each: listed.index(each.before.id))):
        row, unit = sheet.rows[place // across], impact.before
        cell = Rect(row.x + place % across * pitch, row.y, pitch - 12, row.height)
        draw_face(canvas, unit, (cell.x + cell.height // 2, cell.centery), cell.height)
        least, left = impact.after[0], cell.x + cell.height + 4
        if across <= 2:
            bar = Rect(left, 0, cell.right - left - canvas.grown(116), canvas.grown(14))
            marks.health_bar(canvas, bar.move_to(centery=cell.centery), unit, unit.hp, least.hp)
            left = bar.right + 6
        change = least.hp - unit.hp
        amount = "−" + range_text(*impact.damage) if impact.damage else f"+{change}" if change > 0 else ""
        color = theme.ORANGE if impact.damage else theme.GREEN
        staggers = least.staggered > unit.staggered
        sign = "ko" if impact.knocks_out else "stagger" if staggers else "cross" if impact.blocked_by else ""
        words = cell.move_to(x=left, width=cell.right - left - 14 * bool(sign))
        if not canvas.fits(amount, words, TAG):
            sheet.left_over.append(Span(f"{name_of(state, unit)} {amount}", color))
            amount = ""
        used = canvas.text(amount, words, TAG, color)
        if sign:
            canvas.icon(sign, (used.right + 12, cell.centery), 20, theme.PALE_GOLD)
        canvas.tip(
            cell, _("Forecast"), impact_text(state, impact, ", ".join(reasons(state, forecast, impact)))
        )


def _guard(sheet: _Sheet, preview: Preview, guarded: Guarding) -> None:
    canvas, rows, unit, state = sheet.canvas, sheet.rows, preview.state.actor, preview.state
    _header(sheet, wording.name(preview), [Span(guard_caption(state), theme.MUTED)], sheet.inside.right)
    bare, braced = guarded.bare[unit.id], guarded.braced[unit.id]
    for row, label, left in zip(rows, (_("As is"), _("Guard")), (bare, braced), strict=False):
        color = theme.ENEMY if left[0] < max(bare[0], braced[0]) or not left[0] else theme.HERO
        bar = _gauge_row(canvas, row, label, str(unit.hp), range_text(*left), color)
        marks.health_bar(canvas, bar, unit, unit.hp, left[0])
        canvas.tip(row, label, lambda: wording.about_command(preview))
    verdicts = guard_verdicts(state, guarded)
    told = [Span(words, theme.GREEN if good else theme.ENEMY, bold=True) for words, good in verdicts]
    sheet.write(told or [Span(_("The next hit taken is halved, whenever it comes."))], rows[2])
