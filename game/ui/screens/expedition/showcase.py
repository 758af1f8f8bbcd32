"""A relic, a skill or a piece of gear as a card: upright to be picked, or on its side where room is short."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from pygame import Rect
from pygame.typing import Point

from game.content import Content
from game.modes.expedition import advice, cards, finds
from game.modes.expedition.cards import Card, name_in
from game.storage.expedition import Find
from game.storage.run import Run
from game.text.translate import _, pgettext
from game.ui import theme
from game.ui.render import ornaments, paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_gear, is_held
from game.ui.render.typeset import Span
from game.ui.screens.expedition import tiles
from game.ui.theme import Color, mix

_RULES, _FOOT = theme.BODY._replace(size=29), 84
_WORDY, _VERY_WORDY = 190, 240  # letters, from which the picture makes room for them
_CHANGE = re.compile(r" (\d+) → (\d+)")
_WORDS, _TERM = re.compile(r"(\s)"), re.compile(r"[^.:,(]{1,26}(?=\. | \()")


class Exhibit(NamedTuple):
    """A card, and what it would mean to this party."""

    card: Card
    art: str = ""  # of gear that is held
    note: str = ""
    pips: tuple[int, int] | None = None  # of its way: how many are held, and how many would be
    was: Card | None = None  # before it was improved


def exhibit(content: Content, run: Run, find: Find, placement: finds.Placement | None = None) -> Exhibit:
    card = cards.find_card(content, find)
    if find.kind == "skill":  # it lies among relics and gear
        card = card._replace(kind=f"{pgettext('find', 'Skill')} · {card.kind}")
    if find.kind == "gear":
        return Exhibit(card, content.gear[find.id].look.art)
    held = finds.way_counts(content, run)[card.way or ""]
    after = finds.way_counts(content, finds.with_find(content, run, find, placement)) if placement else None
    pips = (held, held + 1 if after is None else after[card.way]) if card.way else None
    return Exhibit(card, note=cards.way_progress(content, run, find, placement), pips=pips)


def offer(content: Content, run: Run, find: Find) -> Exhibit:
    """Gear is weighed against what its likeliest wearer has on."""
    shown = exhibit(content, run, find)
    if find.kind != "gear":
        return shown
    best = advice.best_placement(content, run, find)
    whom = cards.placement_text(content, run, find, best)[0]
    return shown._replace(card=cards.offer_card(content, run, find, best), note=_("For {whom}", whom=whom))


def draw_card(canvas: Canvas, box: Rect, content: Content, shown: Exhibit, *, lit: bool = False) -> None:
    """Upright, about 420×660."""
    card, color = shown.card, _frame(canvas, box, content, shown.card, lit)
    window = Rect(box.x + 14, box.y + 14, box.width - 28, box.height * _picture_share(card) // 100)
    _draw_window(canvas, window, shown, color, lit)
    room = Rect(box.x + 26, window.bottom + 8, box.width - 52, 58)
    canvas.text(card.name, room, theme.HEADING, theme.WHITE if lit else theme.PALE_GOLD, "center")
    canvas.text(card.kind, room.move_to(y=room.bottom, height=30), theme.SMALL_STRONG, color, "center")
    paint.rule(canvas, (room.x, room.bottom + 44), room.width, ornate=True)
    foot = Rect(box.x + 14, box.bottom - 14 - _FOOT, box.width - 28, _FOOT)
    bottom = foot.top - 6 if _draw_foot(canvas, foot, content, shown, color) else box.bottom - 22
    words = Rect(room.x, room.bottom + 60, room.width, bottom - room.bottom - 60)
    told = _rules(shown)
    used = canvas.text(told, words, _RULES, align="center", valign="top")
    spare = words.move_to(y=used.bottom + 14, height=max(1, words.bottom - used.bottom - 20))
    if spare.height >= 30 and canvas.fits(card.flavour, spare, theme.SMALL):
        canvas.text(card.flavour, spare, theme.SMALL, align="center", valign="bottom")
    if not canvas.fits(told, words, _RULES):
        tiles.explain(canvas, box, content, card)


def draw_slip(canvas: Canvas, box: Rect, content: Content, shown: Exhibit, *, lit: bool = False) -> Rect:
    """On its side, from about 600×320. Returns its foot, whose right end is left free."""
    card, color = shown.card, _frame(canvas, box, content, shown.card, lit)
    side = 84 if _is_wordy(card) else max(84, min(124, box.height - 250))
    window = Rect(box.x + 14, box.y + 14, side, side)
    _draw_window(canvas, window, shown, color, lit)
    name = Rect(window.right + 16, window.y + side // 2 - 42, box.right - window.right - 36, 52)
    canvas.text(card.name, name, theme.HEADING._replace(size=30), theme.WHITE if lit else theme.PALE_GOLD)
    canvas.text(card.kind, name.move_to(y=name.bottom, height=30), theme.SMALL_STRONG, color)
    foot = Rect(box.x + 22, box.bottom - 56, box.width - 44, 44)
    words = Rect(foot.x, window.bottom + 8, foot.width, foot.top - window.bottom - 10)
    told = _rules(shown)
    if not canvas.fits(told, words):
        told = [span.saying(span.text.replace("\n", " ")) for span in told]
    canvas.text(told, words, valign="top")
    if not canvas.fits(told, words):
        tiles.explain(canvas, box, content, card)
    if note := shown.note or (card.way and name_in(content.tables.ways, card.way)):
        room = foot.move_to(width=foot.width - 170 if box.width > 560 else foot.width).inflate(0, 12)
        canvas.text(note, room, theme.SMALL_STRONG, mix(color, theme.WHITE, 0.35))
        _explain_way(canvas, room, content, card)
    return foot


def draw_strip(canvas: Canvas, box: Rect, content: Content, shown: Exhibit) -> None:
    """Long and low, from about 600×260."""
    card, color = shown.card, _frame(canvas, box, content, shown.card, lit=False)
    side = min(box.height - 28, box.width // 5)
    window = Rect(box.x + 14, box.y + 14, side, box.height - 28)
    _draw_window(canvas, window, shown, color, lit=False)
    name = Rect(window.right + 18, box.y + 12, box.right - window.right - 38, 42)
    canvas.text(card.name, name, theme.HEADING._replace(size=30), theme.PALE_GOLD)
    note = shown.note or (card.way and name_in(content.tables.ways, card.way))
    line = name.move_to(y=name.bottom, height=30)
    canvas.text(" · ".join(filter(None, (card.kind, note))), line, theme.SMALL_STRONG, color)
    _explain_way(canvas, line, content, card)
    words = name.move_to(y=line.bottom + 6, height=box.bottom - line.bottom - 18)
    canvas.text(_rules(shown), words, valign="top")


def draw_pips(
    canvas: Canvas, center: Point, needed: int, pips: tuple[int, int], color: Color, size: int
) -> None:
    """One for each that a way's mastery takes. Those about to be gained shine."""
    held, after = pips
    for number in range(needed):
        at = (center[0] + (size + 6) * (number - (needed - 1) / 2), center[1])
        if held <= number < after:
            canvas.glow((at[0] - size * 1.3, at[1] - size * 1.3, size * 2.6, size * 2.6), color)
        paint.diamond(canvas, at, size, theme.WHITE if held <= number < after else color)
        if number >= after:
            paint.diamond(canvas, at, size - 6, theme.NIGHT)


def _picture_share(card: Card) -> int:
    """In percent of an upright card's height."""
    return 18 if _is_wordy(card, _VERY_WORDY) else 26 if _is_wordy(card) else 34


def _is_wordy(card: Card, letters: int = _WORDY) -> bool:
    return sum(map(len, card.lines)) > letters


def _rules(shown: Exhibit) -> list[Span]:
    """What an improvement changes is green. A later line that explains a name opens with it, in colour."""
    if shown.was:
        before, after = (_WORDS.split("\n".join(card.lines)) for card in (shown.was, shown.card))
        steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        return [
            Span("".join(after[start:end]), None if step == "equal" else theme.GREEN, bold=step != "equal")
            for step, _from, _to, start, end in steps
        ]
    told = [span for line in shown.card.lines[:1] for span in _with_changes(line)]
    for line in shown.card.lines[1:]:
        term = found[0] if (found := _TERM.match(line)) else ""
        told += [Span("\n" + term, theme.TEAL, bold=True), Span(line.removeprefix(term))]
    return told


def _with_changes(line: str) -> list[Span]:
    """In `Speed 8 → 5` the new number is green or red, and stays on one line with the old."""
    *parts, rest = _CHANGE.split(line)
    told = []
    for words, old, new in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        told.append(Span(words + f" {old} → ".replace(" ", "\N{NO-BREAK SPACE}")))
        told.append(Span(new, theme.GREEN if int(new) > int(old) else theme.RED, bold=True))
    return [*told, Span(rest)]


def _frame(canvas: Canvas, box: Rect, content: Content, card: Card, lit: bool) -> Color:
    color = tiles.card_color(content, card)
    if lit:
        canvas.rounded(box.inflate(20, 20), (*theme.ORANGE, 80), radius=28, border=theme.ORANGE, thickness=3)
    else:
        canvas.rounded(box.inflate(10, 10).move(0, 6), (*theme.NIGHT, 130), radius=24)
    fill = (mix(theme.PANEL, color, 0.2), theme.PANEL, theme.PANEL_DEEP)
    canvas.rounded(
        box, *fill, radius=20, border=theme.PALE_GOLD if lit else mix(color, theme.INK, 0.2), thickness=3
    )
    return color


def _draw_window(canvas: Canvas, box: Rect, shown: Exhibit, color: Color, lit: bool) -> None:
    held = is_held(shown.art) if shown.art else False
    fill = (mix(color, theme.NIGHT, 0.86), mix(color, theme.NIGHT, 0.56))
    canvas.rounded(box, *fill, radius=12, border=(*color, 130))
    side = min(box.size)
    with canvas.clipped(box):
        if box.width > box.height:
            ornaments.rays(canvas, box, 255 if lit else 130)
        halo = Rect(0, 0, side * 1.5, side * 1.3).move_to(center=box.center)
        canvas.glow(halo, theme.TEXT if held else color, 230 if lit or held else 150)
    if held:
        draw_gear(canvas, shown.art, box.center, side * 86 // 100)
    else:
        tiles.draw_icon(canvas, box.center, side * 9 // 10, shown.card.icon)


def _draw_foot(canvas: Canvas, box: Rect, content: Content, shown: Exhibit, color: Color) -> bool:
    """Returns whether there was anything to say."""
    way = shown.card.way
    if not (note := shown.note or (way and name_in(content.tables.ways, way))):
        return False
    if shown.pips and shown.pips[0] < content.expedition.mastery <= shown.pips[1]:
        canvas.rounded(box, mix(color, theme.NIGHT, 0.55), radius=12, border=theme.PALE_GOLD, thickness=3)
    else:
        canvas.rounded(box, mix(color, theme.NIGHT, 0.84), radius=12, border=(*color, 110))
    words = box.inflate(-20, -6)
    if shown.pips:
        words.height -= 26
        draw_pips(canvas, (box.centerx, box.bottom - 20), content.expedition.mastery, shown.pips, color, 22)
    canvas.text(note, words, theme.STRONG._replace(size=24), mix(color, theme.WHITE, 0.35), "center")
    _explain_way(canvas, box, content, shown.card)
    return True


def _explain_way(canvas: Canvas, box: Rect, content: Content, card: Card) -> None:
    if card.way:
        tiles.explain(canvas, box, content, cards.way_card(content, card.way))
