"""What a campaign's party carries from one battle to the next: its gold, and its wounds."""

from pygame import Rect

from game.engine import Fighter
from game.storage.run import Run
from game.text.terms import stat_about, stat_name
from game.text.translate import _, pgettext
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas


def draw_purse(canvas: Canvas, box: Rect, gold: int) -> None:
    paint.plate(canvas, box)
    canvas.icon("gold", (box.x + 38, box.centery), 40)
    amount = (box.x + 68, box.y + 8, box.width - 88, box.height - 16)
    canvas.text(str(gold), amount, theme.NUMBER, theme.PALE_GOLD, "right")
    canvas.tip(box, pgettext("coins", "Gold"), _("Merchants along the road take it for gear and items."))


def lasting(run: Run | None = None) -> str:
    if run and run.expedition:
        return _("Wounds carry from one battle to the next. MP comes back after each.")
    return _("Wounds and spent MP last until the next camp.")


def health_color(share: float) -> theme.Color:
    return theme.GREEN if share > 0.5 else theme.ORANGE if share > 0.25 else theme.RED


def draw_gauges(
    canvas: Canvas,
    box: Rect,
    hero: Fighter,
    after: Fighter | None = None,
    *,
    with_mp: bool = True,
    note: str = "",
) -> None:
    """HP and MP side by side, with what they would become. A `note` says how long wounds last."""
    note = note or lasting()
    totals, after, width = hero.totals(), after or hero, (box.width - 24) // 2 if with_mp else box.width
    gauges = (
        ("hp", hero.hp or 0, after.hp or 0, totals.max_hp, theme.GREEN),
        ("mp", hero.mp or 0, after.mp or 0, totals.max_mp, theme.BLUE),
    )
    for number, (stat, now, then, most, color) in enumerate(gauges[: 1 + with_mp]):
        cell = Rect(box.x + number * (width + 24), box.centery - 23, width, 46)
        room = Rect(0, 0, 44, 30 if width > 150 else 21).move_to(midleft=(cell.x, cell.y + 15))
        label = canvas.text(stat_name(stat), room, theme.SMALL_STRONG, color)
        amount = f"{now}/{most}" if then == now else f"{now} → {then}"
        canvas.text(
            amount, (label.right + 4, cell.y, width - label.width - 4, 30), theme.SMALL_STRONG, align="right"
        )
        share, promised = now / max(1, most), None if then == now else then / max(1, most)
        paint.bar(
            canvas,
            (cell.x, cell.y + 31, width, 13),
            share,
            health_color(share) if stat == "hp" else color,
            after=promised,
        )
        canvas.tip(cell, stat_name(stat), f"{stat_about(stat)} {note}")
