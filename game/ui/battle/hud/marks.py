"""The HUD's small signs: faces, the icon of an action, and chips for statuses and weaknesses."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.engine import Command, Enchant, Group, Heal, Item, Role, Scroll, Side, State, Status, Unit
from game.engine.terms import HARMFUL
from game.text.descriptions import immunities, nature_text, role_facts, unit_text, weaknesses
from game.text.terms import element_about, element_name, status_name, times
from game.text.traits import trait_text
from game.text.translate import _, ngettext, say
from game.ui import theme
from game.ui.battle.hud.gauges import share
from game.ui.battle.hud.layout import TAG
from game.ui.drawing import paint
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.shapes import Size
from game.ui.drawing.typeset import Span, Text
from game.ui.theme import Color, mix
from game.ui.widgets.cast import draw_portrait

CHIP_HEIGHT, _CHIP_GAP, _TILE = 26, 4, 32
GROUP_ICONS = {
    Group.ATTACK: "attack",
    Group.SKILL: "star",
    Group.MAGIC: "magic",
    Group.ENCHANT: "enchant",
    Group.ITEM: "item",
    Group.DEFEND: "defend",
}
_LOSS = (200, 0, 40)
_FRACTIONS = {50: "×½", 25: "×¼"}
_STATUS_COLORS: dict[str, Color] = {
    Status.BIO: (176, 220, 84),
    Status.REGEN: theme.GREEN,
    Status.FURY: theme.ORANGE,
}


class Chip(NamedTuple):
    icon: str
    label: str
    color: Color
    title: str
    about: str
    struck: bool = False  # its icon is crossed out


def side_color(unit: Unit) -> Color:
    return theme.HERO if unit.side is Side.HEROES else theme.RED


def hp_color(unit: Unit) -> Color:
    if unit.side is Side.ENEMIES:
        return theme.RED
    return theme.GREEN if unit.hp * 4 > unit.max_hp else theme.ORANGE


def health_bar(canvas: Canvas, box: Rect, unit: Unit, hp: int, after: int | None, trail: float = 0.0) -> None:
    """Hatched from `hp` to `after`, and in red if that is a loss."""
    now, then = share(hp, unit.max_hp), None if after is None else share(max(0, after), unit.max_hp)
    paint.bar(canvas, box, now, hp_color(unit), after=then, trail=trail)
    if then is not None and then < now and unit.side is Side.HEROES:
        with canvas.clipped((box.x + 2 + (box.width - 4) * then, box.y, box.width, box.height)):
            paint.bar(canvas, box, now, _LOSS, after=then, trail=trail)


def face(canvas: Canvas, unit: Unit, center: Point, diameter: int, ring: Color | None = None) -> Rect:
    """Foes look left, as they do on the field."""
    art = unit.fighter.look.art or unit.fighter.id
    ring = ring or (side_color(unit) if unit.alive else theme.DISABLED)
    flipped, phase = unit.side is Side.ENEMIES, min(2, unit.phase + 1)
    return draw_portrait(
        canvas, art, center, diameter, ring, grey=not unit.alive, flipped=flipped, phase=phase
    )


def about_unit(state: State, unit: Unit) -> str:
    told = (say(unit.fighter.look.about), unit_text(state, unit), nature_text(state, unit))
    return "\n".join(filter(None, told))


def about_chain(state: State, unit: Unit) -> str:
    if unit.staggered:
        return _("Staggered: it loses its action and takes far more damage, until it recovers.")
    told = _(
        "The chain multiplies the damage it takes. At {n}% it is staggered and loses its action.",
        n=state.threshold(unit),
    )
    drain = _("It drains by {n} on this foe's turn unless it is held.", n=state.setup.tuning.chain_drain)
    return told + " " + (_("It is held: it will not drain this turn.") if unit.held else drain)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def status_color(status: str) -> Color:
    return _STATUS_COLORS.get(status, theme.VIOLET if status in HARMFUL else theme.BLUE)


def command_icon(command: Command | None) -> tuple[str, Color]:
    """No command is the turn lost to a stagger."""
    if command is None:
        return "stagger", theme.PALE_GOLD
    subject = command.subject
    if subject is None:
        return GROUP_ICONS[command.group], theme.GOLD
    if isinstance(subject, Item):
        return subject.look.art or subject.id, theme.GREEN
    if isinstance(subject, Scroll):
        return "scroll", theme.PALE_GOLD
    if isinstance(subject, Heal):
        return "heal", theme.GREEN
    if subject.element:
        return subject.element, theme.ELEMENT_COLORS[subject.element]
    if subject.status:
        return subject.status, status_color(subject.status)
    return GROUP_ICONS[command.group], theme.VIOLET if isinstance(subject, Enchant) else theme.GOLD


def condition_chips(state: State, unit: Unit) -> list[Chip]:
    chips = []
    if unit.staggered:
        title = capital(_("staggered"))
        chips.append(Chip("stagger", str(unit.staggered), theme.PALE_GOLD, title, about_chain(state, unit)))
    if unit.guard:
        about = _("The next hit taken is halved, whenever it comes.")
        chips.append(Chip("guard", "", theme.HERO, _("Guarding"), about))
    for status, turns in unit.statuses.items():
        left = ngettext("{n} turn left.", "{n} turns left.", turns)
        about = f"{trait_text(state.status(status), state.book.lore)} {left}"
        chips.append(
            Chip(status, str(turns), status_color(status), status_name(status, state.book.lore), about)
        )
    if unit.rage and unit.alive:
        factor = times(100 + unit.rage)
        about = _("Its allies have fallen: it deals {times} damage.", times=factor)
        chips.append(Chip("claw", factor, theme.ENEMY, _("Enraged"), about))
    return chips + _immunity_chips(state, unit)


def _immunity_chips(state: State, unit: Unit) -> list[Chip]:
    """One word after the last serves them all."""
    statuses = immunities(state, unit)
    return [
        Chip(
            status,
            _("immune") if status is statuses[-1] else "",
            status_color(status),
            _("Immune to {statuses}", statuses=status_name(status, state.book.lore)),
            "",
            struck=True,
        )
        for status in statuses
    ]


def role_chips(role: Role) -> list[Chip]:
    """Its multipliers, and what it adds to the chain."""
    multipliers = {
        "attack": role.damage,
        "stagger": role.stagger_damage,
        "heal": role.healing,
        "defend": role.damage_taken,
    }
    labels = {icon: times(percent) for icon, percent in multipliers.items() if percent != 100}
    if role.chain or role.weak_chain:
        weak = f"/{role.chain + role.weak_chain}" if role.weak_chain else ""
        labels["lock" if role.holds else "chain"] = f"+{role.chain}{weak}"
    if role.enchant_chain:
        labels["enchant"] = f"+{role.enchant_chain}"
    title, about = say(role.look.name or role.id), capital(" · ".join(role_facts(role)))
    return [Chip(icon, label, theme.GOLD, title, about) for icon, label in labels.items()]


def weakness_chips(state: State, unit: Unit) -> list[Chip]:
    chips = []
    for element, percent in sorted(weaknesses(state, unit).items(), key=lambda pair: -pair[1]):
        name = element_name(element)
        title = (
            _("Weak to {element}", element=name) if percent > 100 else _("Resists {element}", element=name)
        )
        about = _("Takes {times} damage from {element}.", times=times(percent), element=name)
        color = theme.ELEMENT_COLORS[element] if percent > 100 else theme.MUTED
        chips.append(Chip(element, _FRACTIONS.get(percent) or times(percent), color, title, about))
    return chips


def type_chips(unit: Unit) -> list[Chip]:
    chips = []
    for place, element in enumerate(unit.types):
        name, about = element_name(element), element_about(element)
        title = _("Type: {element}", element=name)
        if unit.attuned and place == len(unit.types) - 1:
            title = capital(_("attuned to {element}", element=name))
            about += " " + _("It is this fighter's type until their next attack.")
        chips.append(Chip(element, capital(name), theme.ELEMENT_COLORS[element], title, about))
    return chips


def _chip_width(canvas: Canvas, chip: Chip) -> int:
    return 30 + (canvas.measure(chip.label, TAG, height=22)[0] + 6 if chip.label else 0)


def row_width(canvas: Canvas, chips: Sequence[Chip]) -> int:
    return sum(_chip_width(canvas, chip) + _CHIP_GAP for chip in chips) - _CHIP_GAP


def draw_chips(canvas: Canvas, chips: Sequence[Chip], room: Rect, *, right: bool = False) -> None:
    """In a row. Where `room` is short they shrink to tiles, and then overlap like cards."""
    tiles = row_width(canvas, chips) > room.width
    widths = [_TILE if tiles else _chip_width(canvas, chip) for chip in chips]
    gap = min(_CHIP_GAP, (room.width - sum(widths)) / max(1, len(chips) - 1))
    x = room.right - sum(widths) - gap * (len(chips) - 1) if right else room.x
    for chip, width in zip(chips, widths, strict=True):
        box = Rect(x, room.centery - CHIP_HEIGHT // 2, width, CHIP_HEIGHT)
        fill = (mix(chip.color, theme.NIGHT, 0.76), mix(chip.color, theme.NIGHT, 0.9))
        canvas.rounded(box, *fill, radius=7, border=mix(chip.color, theme.NIGHT, 0.25))
        canvas.icon(chip.icon, (box.x + 15, box.centery), 20, chip.color)
        if chip.struck:
            canvas.stamp("struck", (box.x + 4, box.y + 2, 22, 22), _stroke)
        if not tiles and chip.label:
            words = (box.x + 28, box.y + 2, width - 32, 22)
            canvas.text(chip.label, words, TAG, mix(chip.color, theme.WHITE, 0.5))
        elif len(chip.label) == 1:
            corner = Rect(box.right - 17, box.bottom - 14, 18, 18)
            canvas.rounded(corner, theme.NIGHT, radius=9)
            canvas.text(chip.label, corner, TAG, theme.WHITE, "center")
        canvas.tip(box, chip.title, chip.about)
        x += width + gap


def _stroke(size: Size) -> Surface:
    large = Surface((88, 88), pygame.SRCALPHA)
    large.fill((*theme.RED, 0))
    pygame.draw.line(large, theme.RED, (8, 82), (80, 6), 12)
    return pygame.transform.smoothscale(large, size)


def dotted(parts: Sequence[Span]) -> list[Span]:
    return [each for part in parts for each in (Span(" · ", theme.DISABLED), part)][1:]


def fitting(canvas: Canvas, parts: Sequence[Span], box: Rect, style: theme.Style) -> Text:
    """As many parts as fit in `box`, joined by dots."""
    for count in range(len(parts), 0, -1):
        text = dotted(parts[:count]) + [Span(" …")] * (count < len(parts))
        if count == 1 or canvas.fits(text, box, style):
            return text
    return ""
