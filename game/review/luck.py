"""What the dice gave and took. It is exact: every roll is held against all the faces that it could show."""

import math
from collections.abc import Sequence

from msgspec import Struct

from game import engine
from game.ai import Thinking
from game.engine import Side, State
from game.engine.turns import rolls_of, take_turn
from game.review.moments import Moment


class Roll(Struct, frozen=True):
    moment: Moment
    hp: float  # that the heroes dealt or were spared, beyond what an average roll gives


class Luck(Struct, frozen=True):
    rolls: tuple[Roll, ...]
    usual: float  # the standard deviation of the total, under fair dice

    @property
    def hp(self) -> float:
        return sum(roll.hp for roll in self.rolls)

    @property
    def leaning(self) -> int:
        """1 if the dice were kinder to the heroes than they usually are, -1 if harsher, else 0."""
        limit = max(self.usual, 1)
        return (self.hp > limit) - (self.hp < -limit)


def weigh_dice(moments: Sequence[Moment]) -> Thinking[Luck]:
    rolls, variance = [], 0.0
    for moment in moments:
        state, action = moment.before, moment.action
        if engine.refusal(state, action):  # the record was made under other rules
            continue
        faces = [
            (_lead(take_turn(state, action, roll).state()), count / len(state.rules.die))
            for roll, count in rolls_of(state, action)
        ]
        leads = {lead for lead, _ in faces}
        if len(leads) > 1 and _lead(moment.after) in leads:
            mean = sum(lead * chance for lead, chance in faces)
            variance += sum((lead - mean) ** 2 * chance for lead, chance in faces)
            rolls.append(Roll(moment, _lead(moment.after) - mean))
        yield
    return Luck(tuple(rolls), math.sqrt(variance))


def _lead(state: State) -> int:
    return sum(unit.hp if unit.side is Side.HEROES else -unit.hp for unit in state.units)
