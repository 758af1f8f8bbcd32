"""A trait or a status on screen. Its icon, colour and words all come from its record."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine import Side, State, Trait, Unit
from game.engine.records import Lore
from game.text.traits import status_lines, trait_name, trait_text
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.theme import Color

_ART_COLORS: dict[str, Color] = {
    **theme.ELEMENT_COLORS,
    "bio": (176, 220, 84),
    "regen": theme.GREEN,
    "fury": theme.ORANGE,
    "claw": theme.ENEMY,
}
_EMBLEM, _INDENT, _GAP = 52, 66, 4
_TEXT = theme.BODY._replace(size=24)


def relics_of(state: State) -> list[Trait]:
    """Each once. Some rules have no traits, and leave them out."""
    return list({relic.id: relic for relic in state.setup.relics}.values()) if state.rules.has_traits else []


def own_traits(state: State, unit: Unit) -> list[Trait]:
    """Without the relics, which are shown once for the whole party."""
    shared = {relic.id for relic in state.setup.relics} if unit.side is Side.HEROES else ()
    return [trait for trait in unit.traits if trait.id not in shared]


def trait_icon(trait: Trait) -> str:
    return trait.look.art or trait.id


def trait_color(trait: Trait) -> Color:
    """Traits share one colour, so that they are not taken for statuses, which wear off."""
    if not trait.turns:
        return theme.TEAL
    return _ART_COLORS.get(trait_icon(trait), theme.VIOLET if trait.harmful else theme.BLUE)


def about_trait(trait: Trait, lore: Lore | None = None) -> str:
    """What it does, and then what the unusual statuses that it speaks of do."""
    return "\n".join([trait_text(trait, lore), *([] if trait.turns else status_lines(trait))])


def trait_height(canvas: Canvas, trait: Trait, width: int, lore: Lore | None = None) -> int:
    """What `draw_trait` needs to show it at full size."""
    words = canvas.measure(about_trait(trait, lore), _TEXT, width - _INDENT)[1]
    return max(_EMBLEM, _name_height(canvas) + _GAP + words)


def draw_trait(canvas: Canvas, box: Rect, trait: Trait, lore: Lore | None = None, note: str = "") -> None:
    """Its emblem, with its name and all that it does beside it. The words shrink to fit `box`."""
    color = trait_color(trait)
    paint.emblem(canvas, (box.x + _EMBLEM // 2, box.y + _EMBLEM // 2), _EMBLEM, trait_icon(trait), color)
    name = Rect(box.x + _INDENT, box.y, box.width - _INDENT, min(_name_height(canvas), box.height // 2))
    if note:
        # The note gives way to a long name, as far as it can.
        least = canvas.measure(note, theme.SMALL_STRONG, height=theme.SMALLEST_TEXT)[0]
        spare = name.width - canvas.measure(trait_name(trait), theme.STRONG, height=name.height)[0] - 12
        room = name.move_to(width=min(name.width // 2, max(least, spare)), right=name.right)
        name.width = canvas.text(note, room, theme.SMALL_STRONG, theme.PALE_GOLD, "right").x - 12 - name.x
    canvas.text(trait_name(trait), name, theme.STRONG, theme.mix(color, theme.WHITE, 0.35))
    words = Rect(name.x, name.bottom + _GAP, box.width - _INDENT, box.bottom - name.bottom - _GAP)
    canvas.text(about_trait(trait, lore), words, _TEXT, valign="top")


def draw_trait_row(canvas: Canvas, row: Rect, traits: Sequence[Trait], lore: Lore | None = None) -> None:
    """Icons in a row, with as many names as there is room for. Each explains itself in a tip."""
    style, side = theme.SMALL_STRONG, row.height
    names = [canvas.measure(trait_name(trait), style, height=min(side, 22))[0] + 16 for trait in traits]
    for last in reversed(range(len(traits))):
        if sum(names) + side * len(traits) > row.width:
            names[last] = _GAP
    squeeze = min(1.0, (row.width - side) / max(1, sum(names[:-1]) + side * (len(traits) - 1)))
    x = float(row.x)
    for trait, width in zip(traits, names, strict=True):
        color = trait_color(trait)
        box = paint.emblem(canvas, (x + side / 2, row.centery), side, trait_icon(trait), color)
        if width > _GAP:
            words = Rect(box.right + 6, row.centery - min(side, 22) // 2, width - 14, min(side, 22))
            box = box.union(canvas.text(trait_name(trait), words, style, theme.mix(color, theme.WHITE, 0.35)))
        canvas.tip(box, trait_name(trait), partial(about_trait, trait, lore))
        x += (side + width) * squeeze


def _name_height(canvas: Canvas) -> int:
    return round(28 * canvas.text_scale)
