"""A whole review, as work that can be done a slice at a time."""

import contextlib
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.ai import Thinking
from game.engine import Side
from game.match import Record
from game.review import falls
from game.review.cards import Slip, pick_cards
from game.review.chances import Estimate, Figures, Grapher, positions
from game.review.falls import Fall
from game.review.grades import Choice, accuracy
from game.review.judge import Judge, is_choice
from game.review.luck import Luck, weigh_dice
from game.review.moments import moments_of
from game.review.reasons import reason_for
from game.review.rehearsal import Rehearsal, is_player
from game.review.second_process import graph_elsewhere

_SAFE, _AGREED = 0.85, 0.1
MOST_CHOICES = 120  # the last so many are graded; only a battle without the clock can have more
_WORK, _MOST_FOR_ONE = 34_000, 2500  # for each question, over all the choices and for one
_MOST_RECONSIDERED = 3
_GRADED, _GRAPHED = 0.6, 0.92  # how far along the bar each stage ends


class Review(Struct, frozen=True):
    points: tuple[Estimate, ...]
    choices: tuple[Choice, ...]
    slips: tuple[Slip, ...]  # every choice that is faulted
    cards: tuple[Slip, ...]  # and those of them to learn from
    falls: tuple[Fall, ...]
    luck: Luck

    @property
    def in_doubt(self) -> bool:
        """False for a battle that the heroes were always going to win."""
        chances = [point.chance for point in self.points] + [slip.price.chances[1] for slip in self.slips]
        return min(chances) < _SAFE or self.points[0].state.setup.versus

    def accuracy(self, side: Side = Side.HEROES) -> float | None:
        return accuracy([choice for choice in self.choices if choice.moment.before.actor.side is side])

    def slip_at(self, choice: Choice) -> Slip | None:
        return next((slip for slip in self.slips if slip.choice is choice), None)


class Reviewer:
    """`finish(reviewer.review())`, or step the generator and show `progress`; close it to give up.

    Work is counted in turns tried, never in time, so a record gets the same review on every machine.
    """

    def __init__(self, record: Record, *, second_process: bool = False) -> None:
        self.progress = 0.0
        self._record, self._second_process = record, second_process
        self._moments = moments_of(record)
        self._rehearsal = Rehearsal(record)

    def review(self) -> Thinking[Review]:
        with graph_elsewhere(self._record) if self._second_process else contextlib.nullcontext() as elsewhere:
            judged = yield from self._grade_all()
            figures = (elsewhere and (yield from elsewhere)) or (yield from self._graph())
        points = tuple(
            Estimate(*at, *each) for at, each in zip(positions(self._record), figures, strict=True)
        )
        self.progress = _GRAPHED
        choices = yield from self._reconsider(judged, points)
        slips = yield from self._explain(choices)
        points = _agreeing(points, slips)
        luck = yield from weigh_dice(self._moments)
        fell = tuple(falls.fall(*pair, choices, luck.rolls, self._moments) for pair in falls.steep(points))
        self.progress = 1.0
        return Review(points, choices, slips, pick_cards(slips), fell, luck)

    def slips(self) -> Thinking[tuple[Slip, ...]]:
        """The faulted choices alone, for which no graph is needed."""
        return (yield from self._explain([choice for _judge, choice in (yield from self._grade_all())]))

    def judges(self) -> list[Judge]:
        """One for each choice, sharing out the work."""
        own = [each for each in self._moments if is_player(each.before) and is_choice(each)][-MOST_CHOICES:]
        return [Judge(self._rehearsal, moment, min(_MOST_FOR_ONE, _WORK // len(own))) for moment in own]

    def _grade_all(self) -> Thinking[list[tuple[Judge, Choice]]]:
        judges, judged = self.judges(), []
        for n, judge in enumerate(judges):
            self.progress = _GRADED * n / len(judges)
            judged.append((judge, (yield from judge.grade())))
        return judged

    def _explain(self, choices: Sequence[Choice]) -> Thinking[tuple[Slip, ...]]:
        slips = []
        for choice in choices:
            if choice.better and choice.price:
                reason = yield from reason_for(self._rehearsal, choice.moment, choice.better, self._moments)
                slips.append(Slip(choice, choice.better, choice.price, reason))
        return tuple(slips)

    def _graph(self) -> Thinking[list[Figures]]:
        grapher = Grapher(self._record)
        task = grapher.graph()
        while True:
            try:
                next(task)
            except StopIteration as done:
                figures: list[Figures] = done.value
                return figures
            self.progress = _GRADED + (_GRAPHED - _GRADED) * grapher.progress
            yield

    def _reconsider(
        self, judged: list[tuple[Judge, Choice]], points: tuple[Estimate, ...]
    ) -> Thinking[tuple[Choice, ...]]:
        steepest = sorted(falls.steep(points), key=lambda pair: pair[1].chance - pair[0].chance)
        choices = []
        for judge, choice in judged:
            suspect = any(falls.within(*pair, choice.moment) for pair in steepest[:_MOST_RECONSIDERED])
            choices.append((yield from judge.reconsider(choice)) if suspect else choice)
        return tuple(choices)


def _agreeing(points: Sequence[Estimate], slips: Sequence[Slip]) -> tuple[Estimate, ...]:
    """Where a slip's chances show that steady play misjudged the position, the graph takes the slip's."""
    told = {slip.moment.entry: slip.price.chances[0] for slip in slips if slip.price.chance}

    def redrawn(point: Estimate) -> Estimate:
        if point.entry not in told:
            return point
        chance = told[point.entry] if point.state.actor.side is Side.HEROES else 1 - told[point.entry]
        return replace(point, chance=chance) if abs(chance - point.chance) > _AGREED else point

    return tuple(map(redrawn, points))
