"""Whoever is playing: their content, data folder, dice and settings. Every session starts from this."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from game.ai.bots import Bot
from game.ai.difficulty import Difficulty
from game.content import Content
from game.engine import Setup
from game.match import Match
from game.modes.seeds import Seeds
from game.storage.files import StorageError


def _today() -> date:
    return date.today()


@dataclass(frozen=True)
class Player:
    content: Content
    data_dir: Path
    seeds: Seeds
    difficulty: Difficulty
    clock: bool
    warn: Callable[[StorageError], None]  # play goes on after a fault, so it is told and not raised
    today: Callable[[], date] = _today
    bot: Bot | None = None  # named on the command line, for duels

    def new_match(self, setup: Setup, seed: int | None = None) -> Match:
        """With fresh dice, or those of the battle's own `seed`. `--seed` wins over both."""
        seeds = self.seeds if seed is None or self.seeds.fixed else Seeds(seed)
        return Match(replace(setup, clock=self.clock), seeds.dice(), self.difficulty, enemy_seed=seeds.draw())
