"""A fighter's numbers, each with its icon and its explanation."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.engine import RULE_SETS, Element, Fighter, Slot
from game.text.descriptions import stat_value
from game.text.terms import element_about, element_name, stat_about, stat_name, times
from game.text.translate import _
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.theme import Color

_LOOKS = {
    "max_hp": ("hp", theme.GREEN),
    "max_mp": ("mp", theme.BLUE),
    "attack": ("sword", theme.ORANGE),
    "magic_attack": ("magic", theme.VIOLET),
    "defense": ("shield", theme.ORANGE),
    "magic_defense": ("magic_defense", theme.VIOLET),
    "control": ("all", theme.ORANGE),
}


class Stat(NamedTuple):
    icon: str
    color: Color
    name: str
    about: str
    value: int


def stats_of(fighter: Fighter, rules: str) -> list[Stat]:
    """Those that matter under a rule set."""
    shown = RULE_SETS[rules].stats
    stats = [
        Stat(
            *_LOOKS.get(stat, (stat, theme.GOLD)),
            stat_name(stat, RULE_SETS[rules]),
            stat_about(stat),
            stat_value(fighter, stat),
        )
        for stat in shown
    ]
    if RULE_SETS[rules].has_gear and "attack" not in shown:
        weapon = fighter.wearing(Slot.WEAPON)
        about = _("The HP that an attack takes. Nobody can attack without a weapon.")
        stats.insert(2, Stat(*_LOOKS["attack"], _("Weapon damage"), about, weapon.attack if weapon else 0))
    return stats


def draw_grid(canvas: Canvas, box: Rect, stats: Sequence[Stat], rows: int = 2) -> None:
    """Icons and numbers, column by column."""
    width, height = box.width // -(-len(stats) // rows), box.height // rows
    for number, stat in enumerate(stats):
        cell = Rect(box.x + number // rows * width, box.y + number % rows * height, width, height)
        canvas.icon(stat.icon, (cell.x + 13, cell.centery), 26, stat.color)
        canvas.text(str(stat.value), (cell.x + 31, cell.y + 2, width - 35, height - 4), theme.STRONG)
        canvas.tip(cell, stat.name, stat.about)


def draw_comparison(canvas: Canvas, box: Rect, before: Sequence[Stat], after: Sequence[Stat]) -> None:
    """Each stat on a line, with what it would become."""
    height = min(84, box.height // len(before))
    for number, (stat, changed) in enumerate(zip(before, after, strict=True)):
        line = Rect(box.x, box.y + number * height, box.width, height)
        paint.emblem(canvas, (line.x + 26, line.centery), 52, stat.icon, stat.color)
        canvas.text(stat.name, (line.x + 68, line.centery - 36, line.width - 68, 30), theme.SMALL)
        numbers = Rect(line.x + 68, line.centery - 6, 84, 40)
        canvas.text(str(stat.value), numbers, theme.HEADING)
        canvas.tip(line, stat.name, stat.about)
        if gain := changed.value - stat.value:
            color = theme.GREEN if gain > 0 else theme.RED
            canvas.icon("arrow_right", (numbers.right + 10, numbers.centery), 22, theme.MUTED)
            canvas.text(str(changed.value), numbers.move(120, 0), theme.HEADING, color)
            paint.badge(
                canvas, Rect(line.right - 76, numbers.y + 4, 76, 32), f"{gain:+}".replace("-", "−"), color
            )


def draw_elements(canvas: Canvas, box: Rect, factors: dict[Element, int]) -> None:
    """How hard each element hits, the hardest first, two to a line."""
    for number, (element, percent) in enumerate(sorted(factors.items(), key=lambda pair: -pair[1])):
        cell = Rect(
            box.x + number % 2 * (box.width // 2 + 2), box.y + number // 2 * 36, box.width // 2 - 2, 32
        )
        paint.badge(
            canvas,
            cell,
            times(percent),
            theme.ELEMENT_COLORS[element] if percent > 100 else theme.MUTED,
            element,
        )
        factor = f"{element_name(element)} {times(percent)}"
        canvas.tip(cell, _("Takes {elements}", elements=factor), element_about(element))
