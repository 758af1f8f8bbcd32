"""The game's battles under a rule set of the user's own. Nothing is scored or earned."""

from game.engine import Setup
from game.modes.player import Player
from game.modes.session import Session
from game.modes.simulation import Simulation


class OwnRulesSession(Session):
    """An encounter, with a party drawn as `simulate` draws it."""

    def __init__(self, player: Player, rules: str, encounter: str) -> None:
        super().__init__(player)
        battles = Simulation(player.content, (encounter,), difficulty=player.difficulty, rules=rules)
        self._setup = battles.setup(0, player.seeds.draw())

    def setup(self) -> Setup:
        return self._setup
