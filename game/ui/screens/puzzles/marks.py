"""How a goal and a player's standing are pictured."""

from pygame import Rect
from pygame.typing import Point

from game.content.puzzle_tables import Goal
from game.modes.puzzles.session import Listing, PuzzleSet
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas

GOALS = {
    Goal.WIN: ("attack", theme.ORANGE),
    Goal.SURVIVE: ("guard", theme.HERO),
    Goal.STOP: ("windup", theme.VIOLET),
}
_PITCH = 26


def draw_medal(canvas: Canvas, center: Point, size: int, listing: Listing) -> None:
    """A star for one solved unaided, and a tick for one solved with hints."""
    icon, color = ("check", theme.GREEN) if listing.hints else ("star", theme.PALE_GOLD)
    paint.emblem(canvas, center, size, icon, color, disc=True)


def draw_pips(canvas: Canvas, box: Rect, puzzles: PuzzleSet) -> None:
    """One for each puzzle, from the right of the box."""
    pitch = min(_PITCH, box.width / max(1, len(puzzles.puzzles)))
    for n, each in enumerate(reversed(puzzles.puzzles)):
        center, size = (box.right - pitch * (n + 0.5), box.centery), max(4, round(pitch * 0.8))
        color = theme.LINE if not each.solved else theme.GREEN if each.hints else theme.PALE_GOLD
        paint.diamond(canvas, center, size + 4, theme.INK)
        paint.diamond(canvas, center, size, color)
