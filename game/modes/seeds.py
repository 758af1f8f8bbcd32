"""Fresh dice for each battle."""

import random


class Seeds:
    """The seeds of one run of the game. Given a first one, as by `--seed`, they all repeat."""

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
