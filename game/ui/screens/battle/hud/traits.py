"""Traits on the HUD: those that each fighter bears, and the relics that all the heroes share."""

from pygame import Rect

from game.engine import Side, State, Trait, Unit
from game.text.descriptions import trait_condition, uses_left
from game.text.lines import listed, name_of
from game.text.traits import trait_name
from game.text.translate import _
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.screens.battle.hud import layout
from game.ui.screens.battle.hud.chips import Chip, chip_height, draw_chips, row_width, tiles_in
from game.ui.widgets.traits import about_trait, own_traits, relics_of, trait_color, trait_icon

_SMALLEST_RELIC = 36
_MOST_TILES = 4  # more than these, with no names, are not read


def trait_chips(state: State, unit: Unit) -> list[Chip]:
    """With the charges that each holds or, failing those, the uses that it has left."""
    chips = []
    for trait in own_traits(state, unit):
        left, name = uses_left(unit, trait), trait_name(trait)
        count, most = (
            (unit.charges.get(trait.key, 0), trait.charges) if trait.charges else (left, trait.limit)
        )
        about = "\n".join(filter(None, (about_trait(trait, state.book.lore), trait_condition(unit, trait))))
        color = theme.DISABLED if left == 0 else trait_color(trait)
        label = f"{name} {count}/{most}" if most else name
        chips.append(Chip(trait_icon(trait), label, color, name, about, corner=str(count) if most else ""))
    return chips


def draw_underfoot(canvas: Canvas, state: State, unit: Unit, box: Rect) -> None:
    """A hero's traits, in two rows. Of many, their own and those with a count; one chip has the rest."""
    # They grow little with the text: the heroes stand no further apart, and the names would be lost.
    chips, height = trait_chips(state, unit), min(chip_height(canvas), 28)
    half = -(-len(chips) // 2)
    named = max(row_width(canvas, row, height) for row in (chips[:half], chips[half:])) <= box.width
    first = len(chips) if row_width(canvas, chips, height) <= box.width else half
    if not named:
        first, chips = 1, [chips[0], *_digest(chips[1:], tiles_in(box.width, height))]
    for number, row in enumerate((chips[:first], chips[first:])):
        line = Rect(box.x, box.y + number * (height + 3), box.width, height)
        draw_chips(canvas, row, line, "center")


def _digest(chips: list[Chip], room: int) -> list[Chip]:
    if len(chips) <= min(room, _MOST_TILES):
        return chips
    counted = [chip for chip in chips if chip.corner][: max(0, room - 2)]
    rest = [chip.title for chip in chips if chip not in counted]
    more, about = f"+{len(rest)}", _("Traits: {names}.", names=listed(rest))
    return [Chip("star", more, theme.TEAL, _("Traits"), about, corner=more), *counted]


def draw_relics(canvas: Canvas, state: State, lit: frozenset[str]) -> None:
    """In one row, where they overlap like cards if they must. The `lit` have a part in the forecast."""
    relics, row = relics_of(state), layout.RELICS
    side = max(_SMALLEST_RELIC, min(row.height - 4, row.width // len(relics) - 2))
    pitch = min(side + 4, (row.width - side) / max(1, len(relics) - 1))
    heroes = [unit for unit in state.side(Side.HEROES) if unit.alive]
    for place, relic in enumerate(relics):
        center = (row.right - side / 2 - pitch * (len(relics) - 1 - place), row.centery)
        spent = all(uses_left(unit, relic) == 0 for unit in heroes)
        box = paint.emblem(canvas, center, side, trait_icon(relic), theme.DISABLED if spent else theme.GOLD)
        if spent:
            canvas.rounded(box, (*theme.NIGHT, 150), radius=side // 5)
        if relic.id in lit:
            canvas.rounded(box.inflate(4, 4), radius=side // 5 + 2, border=theme.WHITE, thickness=3)
        canvas.tip(box, trait_name(relic), _about_relic(state, relic, heroes))


def _about_relic(state: State, relic: Trait, heroes: list[Unit]) -> str:
    """Each hero has charges and uses of their own."""
    each = [(name_of(state, unit), trait_condition(unit, relic)) for unit in heroes]
    return "\n".join(
        [about_trait(relic, state.book.lore), *(f"{name}: {told}" for name, told in each if told)]
    )
