"""Duel mode."""

from game.content import Content
from game.engine import Look, Setup
from game.modes.player import Player
from game.modes.session import Session


def duellists(content: Content) -> list[str]:
    """Heroes first, then the monsters that duel."""
    return content.heroes("duel") + content.monsters("duel")


def duel_setup(content: Content, first: str, second: str, *, versus: bool = False) -> Setup:
    """With `versus`, a second person plays the other side."""
    left, right = content.fighter(first, "duel"), content.fighter(second, "duel")
    return Setup("duel", (left,), (right,), versus=versus, look=Look(art="arena"))


class DuelSession(Session):
    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.roster = duellists(player.content)
        self.chosen = [self.roster[0], self.roster[min(2, len(self.roster) - 1)]]
        self.versus = False

    def setup(self) -> Setup:
        return duel_setup(self.player.content, *self.chosen, versus=self.versus)
