"""Starting matches with the player's settings and fresh dice."""

import random

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.engine import Setup
from game.match import Match


class Seeds:
    """The seeds of a sitting. Given a first one, as by `--seed`, they all repeat."""

    def __init__(self, first: int | None = None) -> None:
        self.fixed = first is not None
        self._first = first
        self._random = random.Random(first)

    def draw(self) -> int:
        """For anything but a battle's dice, such as a draw of monsters."""
        return self._random.getrandbits(48)

    def dice(self) -> int:
        seed, self._first = self._first, None
        return self.draw() if seed is None else seed


def new_match(setup: Setup, seeds: Seeds, difficulty: Difficulty, clock: bool) -> Match:
    return Match(replace(setup, clock=clock), seeds.dice(), difficulty, enemy_seed=seeds.draw())
