"""Best scores of the Arena, by monster group, and of the Daily Arena, by date."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from game.engine import Words
from game.storage.files import StorageError
from game.storage.formats import Format
from game.storage.ledger import Ledger

FORMAT = 1
KEPT_PER_GROUP = 5


class Score(Struct, frozen=True):
    damage_taken: int
    ms: int
    clock: bool  # scores made without it are marked
    day: date
    heroes: tuple[Words, ...]
    monsters: tuple[Words, ...]
    hinted: bool = False  # as are those made with Hint

    def rank(self) -> tuple[int, bool, bool, int]:
        return self.damage_taken, not self.clock, self.hinted, self.ms


class ScoreFile(Struct, frozen=True):
    format: int = FORMAT
    arena: dict[str, tuple[Score, ...]] = field(default_factory=dict)  # best first
    daily: dict[date, Score] = field(default_factory=dict)
    hinted_days: tuple[date, ...] = ()  # on which Hint was shown in the Daily Arena


SCORES = Format(ScoreFile, FORMAT)


class Scores(Ledger[ScoreFile]):
    def __init__(self, data_dir: Path, warn: Callable[[StorageError], None]) -> None:
        super().__init__(data_dir / "scores.json", SCORES, warn)

    def add_arena(self, group: str, score: Score) -> int | None:
        """The place, from 1, that it took in the table of a group such as `bat+bat+orc`, if any."""

        def with_score(old: ScoreFile) -> ScoreFile:
            best = sorted((*old.arena.get(group, ()), score), key=Score.rank)[:KEPT_PER_GROUP]
            return replace(old, arena={**old.arena, group: tuple(best)})

        self.change(with_score)
        return next((n + 1 for n, kept in enumerate(self.value.arena[group]) if kept is score), None)

    def add_daily(self, score: Score) -> bool:
        """Whether it is its day's new best. It is marked if Hint was shown in an earlier try."""
        day, marked = score.day, replace(score, hinted=True)

        def with_score(old: ScoreFile) -> ScoreFile:
            new = marked if day in old.hinted_days else score
            return replace(old, daily={**old.daily, day: min(old.daily.get(day, new), new, key=Score.rank)})

        self.change(with_score)
        return any(self.value.daily[day] is each for each in (score, marked))

    def note_hint(self, day: date) -> None:
        if day not in self.value.hinted_days:
            self.change(lambda old: replace(old, hinted_days=tuple(sorted({*old.hinted_days, day}))))
