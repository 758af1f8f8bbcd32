"""What the terminal's modes share."""

from dataclasses import dataclass
from pathlib import Path

from game.ai.difficulty import Difficulty
from game.content import Content
from game.engine import Setup
from game.match import Match
from game.modes.launch import Seeds, new_match
from game.storage.files import StorageError
from game.storage.messages import explain


@dataclass(frozen=True)
class Sitting:
    content: Content
    data_dir: Path
    seeds: Seeds
    difficulty: Difficulty
    clock: bool

    def match(self, setup: Setup) -> Match:
        return new_match(setup, self.seeds, self.difficulty, self.clock)


def warn(error: StorageError) -> None:
    print(explain(error))
