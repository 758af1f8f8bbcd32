"""Traits on the HUD: those that each fighter bears, and the part that each plays in a forecast."""

from pygame import Rect

from game.engine import Forecast, State, Unit
from game.engine.forecast import Part
from game.text.descriptions import trait_condition, uses_left
from game.text.forecasts import part_text
from game.text.lines import name_of
from game.text.traits import trait_name
from game.ui import theme
from game.ui.render.canvas import Canvas
from game.ui.screens.battle.hud import layout
from game.ui.screens.battle.hud.chips import CHIP_HEIGHT, CHIP_PITCH, Chip, draw_chips, row_width, tiles_in
from game.ui.widgets.traits import about_trait, trait_color, trait_icon

_MOST_LINES = 3  # of one part


def trait_chips(state: State, unit: Unit) -> list[Chip]:
    """With the charges that each holds or, failing those, the uses that it has left."""
    chips = []
    for trait in unit.traits:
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
    """A hero's traits, in two rows: by name while they are few, and then as tiles."""
    chips = trait_chips(state, unit)
    half = -(-len(chips) // 2)
    named = max(row_width(canvas, chips[:half]), row_width(canvas, chips[half:])) <= box.width
    first = len(chips) if row_width(canvas, chips) <= box.width else half
    if not named and len(chips) <= tiles_in(box.width):
        first = 1  # there is room to name the first, which is the hero's own
    for number, row in enumerate((chips[:first], chips[first:])):
        line = Rect(box.x, box.y + number * CHIP_PITCH, box.width, CHIP_HEIGHT)
        draw_chips(canvas, row, line, "center", bare=not named and first > 1)


def draw_parts(canvas: Canvas, state: State, forecast: Forecast, right: int) -> None:
    """On the forecast's top edge. Those that do not fit there are stacked over them, as far as `right`."""
    line, top = layout.PARTS.copy(), layout.PARTS.y
    for part in forecast.parts:
        words = part_text(state, part)
        width, height = canvas.measure(words, layout.TAG, height=22)
        if width + 42 <= line.width:
            box = Rect(line.x, line.y, width + 42, line.height)
            line = Rect(box.right + 6, line.y, line.right - box.right - 6, line.height)
        else:
            width, height = _size_stacked(canvas, words, right - layout.PARTS.x - 42)
            top -= height + 10
            box = Rect(layout.PARTS.x, top, width + 42, height + 6)
        _draw_part(canvas, state, part, words, box, (width, height), friendly=_helps(forecast, part))


def _size_stacked(canvas: Canvas, words: str, width: int) -> tuple[int, int]:
    heights = [24 * lines for lines in range(1, _MOST_LINES + 1)]
    height = next((each for each in heights if canvas.fits(words, Rect(0, 0, width, each), layout.TAG)), 144)
    return canvas.measure(words, layout.TAG, width, height)


def _helps(forecast: Forecast, part: Part) -> bool:
    return part.bearer.side is forecast.actor.side and not part.trait.harmful


def _draw_part(
    canvas: Canvas, state: State, part: Part, words: str, box: Rect, size: tuple[int, int], *, friendly: bool
) -> None:
    color = theme.TEAL if friendly else theme.ENEMY
    fill = (theme.mix(color, theme.NIGHT, 0.78), theme.mix(color, theme.NIGHT, 0.9))
    canvas.rounded(box, *fill, radius=7, border=color)
    canvas.icon(trait_icon(part.trait), (box.x + 17, box.centery), 20, color)
    area = Rect((0, 0), size).move_to(midleft=(box.x + 33, box.centery))
    canvas.text(words, area, layout.TAG, theme.mix(color, theme.WHITE, 0.6))
    title = f"{name_of(state, part.bearer)}: {trait_name(part.trait)}"
    canvas.tip(box, title, about_trait(part.trait, state.book.lore))
