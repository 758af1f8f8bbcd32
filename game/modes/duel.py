"""Duel mode."""

from enum import Enum, auto

from game.ai.bot_process import BotProcess
from game.content import Content
from game.engine import Look, Setup, Side
from game.match import Match
from game.modes.player import Player
from game.modes.session import Session, under_rules


def duellists(content: Content) -> list[str]:
    """Heroes first, then the monsters that duel."""
    return content.heroes("duel") + content.monsters("duel")


def duel_setup(content: Content, first: str, second: str, *, versus: bool = False) -> Setup:
    """With `versus`, a second person plays the other side."""
    left, right = content.fighter(first, "duel"), content.fighter(second, "duel")
    return Setup("duel", (left,), (right,), versus=versus, look=Look(art="arena"))


class Rival(Enum):
    """Who plays the second fighter."""

    BOT = auto()
    COMPUTER = auto()
    PERSON = auto()


class DuelSession(Session):
    """`rules` may be any rule set of the duel's family."""

    def __init__(self, player: Player, rules: str = "duel") -> None:
        super().__init__(player)
        self.rules = rules
        self.roster = duellists(player.content)
        self.chosen = [self.roster[0], self.roster[min(2, len(self.roster) - 1)]]
        self.rivals = [rival for rival in Rival if player.bot or rival is not Rival.BOT]
        self.rival = self.rivals[0]

    def setup(self) -> Setup:
        # A bot sits as a second person does, so that it cannot win by stalling: its time counts against it.
        versus = self.rival is not Rival.COMPUTER
        return under_rules(duel_setup(self.player.content, *self.chosen, versus=versus), self.rules)

    def begin(self) -> Match:
        """Whoever plays a bot's match closes its `computer`, which is a `BotProcess`."""
        match = super().begin()
        if not (self.player.bot and self.rival is Rival.BOT):
            return match
        seat = {Side.ENEMIES: BotProcess(self.player.bot, match.enemy_seed)}
        return Match(match.setup, match.seed, match.difficulty, enemy_seed=match.enemy_seed, controllers=seat)
