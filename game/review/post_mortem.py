"""What cost a run in which wounds carry: a choice in its last battle, or an earlier one that left wounds."""

import statistics
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game import engine
from game.ai import Thinking
from game.engine import Setup, Side
from game.match import Record
from game.review.cards import Slip
from game.review.chances import FEWEST_RUNS, credit
from game.review.grades import WINNABLE
from game.review.rehearsal import Rehearsal
from game.review.reviewer import Review, Reviewer

_WOUNDS_MATTER = 0.15  # of the chance to win
_LAST_BATTLE = 0.7  # of the bar


class PostMortem(Struct, frozen=True):
    last: Review
    battle: int  # the place, among the records given, of the one to blame
    slip: Slip | None  # None if no choice was found at fault
    rested: tuple[float, float] | None = None  # the last battle's chance as it began and unhurt, if far apart


class Examiner:
    """Given the battles since the party was last healed, the lost one last. It is used as a `Reviewer` is."""

    def __init__(self, records: Sequence[Record], *, second_process: bool = False) -> None:
        self._records = records
        self._last = Reviewer(records[-1], second_process=second_process)
        self._earlier: Reviewer | None = None

    @property
    def progress(self) -> float:
        earlier = self._earlier.progress if self._earlier else 0
        return _LAST_BATTLE * self._last.progress + (1 - _LAST_BATTLE) * earlier

    def examine(self) -> Thinking[PostMortem]:
        records, last = self._records, len(self._records) - 1
        review = yield from self._last.review()
        open_still = [slip for slip in review.slips if slip.price.chances[0] >= WINNABLE]
        worst = max(open_still, key=lambda slip: slip.weight, default=None)
        rested = yield from _cost_of_wounds(records[last])
        if worst and worst.price.chance and (not rested or worst.price.chance >= rested[1] - rested[0]):
            return PostMortem(review, last, worst)
        if rested and last:
            bloodiest = max(range(last), key=lambda n: records[n].last_state().damage_taken)
            self._earlier = Reviewer(records[bloodiest])
            if costly := [slip for slip in (yield from self._earlier.slips()) if slip.price.damage]:
                return PostMortem(review, bloodiest, max(costly, key=lambda slip: slip.price.damage), rested)
        return PostMortem(review, last, worst, rested)


def _cost_of_wounds(record: Record) -> Thinking[tuple[float, float] | None]:
    heroes = tuple(replace(hero, hp=None) for hero in record.setup.heroes)
    if all(unit.hp == unit.max_hp for unit in engine.start(record.setup, record.seed).side(Side.HEROES)):
        return None
    wounded = yield from _opening_chance(record, record.setup)
    unhurt = yield from _opening_chance(record, replace(record.setup, heroes=heroes))
    return (wounded, unhurt) if unhurt - wounded >= _WOUNDS_MATTER else None


def _opening_chance(record: Record, setup: Setup) -> Thinking[float]:
    rehearsal, start, credits = Rehearsal(record), engine.start(setup, record.seed), []
    for run in range(FEWEST_RUNS):
        credits.append(credit(start, (yield from rehearsal.play(start, run))))
    return statistics.fmean(credits)
