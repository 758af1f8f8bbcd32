"""A whole review, as work that can be done a slice at a time."""

from collections.abc import Sequence

from msgspec import Struct

from game.ai import Hint, Thinking
from game.engine import Action, State
from game.match import Record
from game.review import choices
from game.review.choices import Price
from game.review.luck import Luck, weigh_dice
from game.review.moments import Moment, moments_of
from game.review.reasons import Rescue, reason_for
from game.review.rehearsal import Rehearsal, credit, is_player

MOST_SLIPS = 3
_SAFE = 0.85
_MOST_POINTS = 60
FEWEST_RUNS, _MOST_RUNS = 18, 60
_GRAPH_NODES, _MOST_GRAPH_NODES = 28_000, 100_000
_MOST_SUSPECTS, _MOST_PRICED = 6, 4
# How far along the bar each stage ends.
_GRAPHED, _GLANCED, _CONFIRMED = 0.45, 0.65, 0.85


class Estimate(Struct, frozen=True):
    """A position, and how the battle goes on average from there under steady play."""

    entry: int  # how many of the record's entries lead to it
    state: State
    chance: float  # the heroes'
    damage: float  # taken by the end
    ms: float  # on the clock at the end


class Slip(Struct, frozen=True):
    """A choice that cost something."""

    moment: Moment
    better: Action
    reason: Rescue | Hint
    loss: float  # in bars of HP, a few rounds on
    price: Price

    @property
    def weight(self) -> float:
        """Chance lost counts most; ground lost counts for more the more open the battle was."""
        better, played = self.price.chances
        return self.price.chance + self.loss * (0.05 + 0.2 * better * (1 - played))


class Review(Struct, frozen=True):
    points: tuple[Estimate, ...]  # at the start, before each of the player's turns, and at the end
    slips: tuple[Slip, ...]  # the costliest, in the order played
    luck: Luck
    choices: int  # how many the player made

    @property
    def in_doubt(self) -> bool:
        """False for a battle that the heroes were always going to win."""
        return any(point.chance < _SAFE for point in self.points) or self.points[0].state.setup.versus


class Reviewer:
    """`finish(reviewer.review())`, or step the generator and show `progress`. It needs only the record.

    Work is counted in turns tried, never in time, so a record gets the same review on every machine.
    """

    def __init__(self, record: Record) -> None:
        self.progress = 0.0
        self._record = record
        self._moments = moments_of(record)
        self._own = [moment for moment in self._moments if is_player(moment.before)]
        self._rehearsal = Rehearsal(record)

    def review(self) -> Thinking[Review]:
        points = yield from self._graph()
        slips = yield from self._slips()
        luck = yield from weigh_dice(self._moments)
        self.progress = 1.0
        return Review(points, slips, luck, len(self._own))

    def _graph(self) -> Thinking[tuple[Estimate, ...]]:
        shown = self._own[:: len(self._own) // _MOST_POINTS + 1]
        opening = [moment for moment in self._moments[:1] if not is_player(moment.before)]
        starts = [(moment.entry, moment.before) for moment in opening + shown]
        starts.append((len(self._record.entries), self._record.last_state()))
        ends: list[list[State]] = [[] for _ in starts]
        for run in range(_MOST_RUNS):
            for (_, state), reached in zip(starts, ends, strict=True):
                reached.append((yield from self._rehearsal.play(state, run)))
            nodes, runs = self._rehearsal.nodes, run + 1
            enough = min(nodes / _GRAPH_NODES, runs / FEWEST_RUNS)
            done = min(1.0, max(enough, runs / _MOST_RUNS, nodes / _MOST_GRAPH_NODES))
            self.progress = _GRAPHED * done
            if done == 1:
                break
        return tuple(_point(*start, reached) for start, reached in zip(starts, ends, strict=True))

    def _slips(self) -> Thinking[tuple[Slip, ...]]:
        rehearsal = self._rehearsal
        suspects = []
        for n, moment in enumerate(self._own):
            self.progress = _GRAPHED + (_GLANCED - _GRAPHED) * n / len(self._own)
            if choices.is_choice(moment):
                suspects.append((yield from choices.glance(rehearsal, moment)))
        confirmed = []
        for n, suspect in enumerate(choices.worst(suspects, _MOST_SUSPECTS)):
            self.progress = _GLANCED + (_CONFIRMED - _GLANCED) * n / _MOST_SUSPECTS
            if sure := (yield from choices.confirm(rehearsal, suspect)):
                confirmed.append(sure)
        slips = []
        for n, suspect in enumerate(choices.worst(confirmed, _MOST_PRICED)):
            self.progress = _CONFIRMED + (1 - _CONFIRMED) * n / _MOST_PRICED
            if price := (yield from choices.price(rehearsal, suspect)):
                reason = yield from reason_for(rehearsal, suspect, self._moments)
                slips.append(Slip(suspect.moment, suspect.better, reason, suspect.loss, price))
        costliest = sorted(slips, key=lambda slip: -slip.weight)[:MOST_SLIPS]
        return tuple(sorted(costliest, key=lambda slip: slip.moment.entry))


def _point(entry: int, state: State, ends: Sequence[State]) -> Estimate:
    return Estimate(
        entry,
        state,
        sum(credit(state, end) for end in ends) / len(ends),
        sum(end.damage_taken for end in ends) / len(ends),
        sum(end.elapsed_ms for end in ends) / len(ends),
    )
