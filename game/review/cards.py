"""The few lessons of a battle: what cost most while it could still be won, one to an idea."""

from collections.abc import Hashable, Sequence

from msgspec import Struct

from game.ai import Hint
from game.engine import Action
from game.engine.choices import move_name
from game.review.grades import WINNABLE, Choice, Price
from game.review.moments import Moment
from game.review.reasons import Rescue

MOST_CARDS = 3


class Slip(Struct, frozen=True):
    """A faulted choice, with the reason."""

    choice: Choice
    better: Action
    price: Price
    reason: Rescue | Hint

    @property
    def moment(self) -> Moment:
        return self.choice.moment

    @property
    def weight(self) -> float:
        """Chance lost counts most; ground lost counts for more the more open the battle was."""
        better, played = self.price.chances
        return self.price.chance + min(2, self.choice.loss) * (0.03 * better + 0.2 * better * (1 - played))

    @property
    def ideas(self) -> set[Hashable]:
        """Two slips that share any are one lesson."""
        side, reason = self.moment.before.actor.side, self.reason
        why = ("saves", reason.unit) if isinstance(reason, Rescue) else (side, reason.reason, reason.unit)
        return {why, (side, move_name(self.better)), *((side, fault) for fault in self.choice.faults[:1])}


def pick_cards(slips: Sequence[Slip]) -> tuple[Slip, ...]:
    """In the order played. A battle that could never be won gets those from when it was least lost."""
    best = max((slip.price.chances[0] for slip in slips), default=0)
    open_still = [slip for slip in slips if slip.price.chances[0] >= min(WINNABLE, best / 2)]
    cards: list[Slip] = []
    for slip in sorted(open_still, key=lambda slip: -slip.weight):
        if all(slip.ideas.isdisjoint(card.ideas) for card in cards):
            cards.append(slip)
    return tuple(sorted(cards[:MOST_CARDS], key=lambda slip: slip.moment.entry))
