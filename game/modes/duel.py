"""Duel mode."""

from game.content import Content
from game.engine import Look, Setup


def duellists(content: Content) -> list[str]:
    """Heroes first, then the monsters that duel."""
    return content.heroes("duel") + content.monsters("duel")


def duel_setup(content: Content, first: str, second: str, *, versus: bool = False) -> Setup:
    """With `versus`, a second person plays the other side."""
    left, right = content.fighter(first, "duel"), content.fighter(second, "duel")
    return Setup("duel", (left,), (right,), versus=versus, look=Look(art="arena"))
