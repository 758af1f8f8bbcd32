"""The steep falls of the graph, and what caused each: a choice, a roll, or what a foe drew to do."""

import itertools
from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.engine import Side, forecast, refusal
from game.review.chances import Estimate
from game.review.grades import Choice
from game.review.luck import Roll
from game.review.moments import Moment

STEEP = 0.15


class Fall(Struct, frozen=True):
    start: Estimate
    end: Estimate
    # A moment is a foe's move, which chance or another mind picked. None: nothing could have been helped.
    cause: Choice | Roll | Moment | None


def steep(points: Sequence[Estimate]) -> Iterator[tuple[Estimate, Estimate]]:
    return (pair for pair in itertools.pairwise(points) if pair[0].chance - pair[1].chance >= STEEP)


def within(start: Estimate, end: Estimate, moment: Moment) -> bool:
    return start.entry <= moment.entry < end.entry


def fall(
    start: Estimate,
    end: Estimate,
    choices: Sequence[Choice],
    rolls: Sequence[Roll],
    moments: Sequence[Moment],
) -> Fall:
    ours = [
        each
        for each in choices
        if within(start, end, each.moment) and each.moment.before.actor.side is Side.HEROES
    ]
    if faulted := [each for each in ours if each.faulted]:
        return Fall(start, end, max(faulted, key=lambda each: each.loss))
    if unkind := [roll for roll in rolls if within(start, end, roll.moment) and _hurt(roll)]:
        return Fall(start, end, min(unkind, key=lambda roll: roll.hp))
    theirs = [each for each in moments if within(start, end, each) and each.before.actor.side is Side.ENEMIES]
    return Fall(
        start,
        end,
        max(theirs, key=lambda each: each.after.damage_taken - each.before.damage_taken, default=None),
    )


def _hurt(roll: Roll) -> bool:
    """By enough to matter: a twentieth of a hero's HP, or a fall that was in doubt."""
    before, after = roll.moment.before, roll.moment.after
    bar = max(unit.max_hp for unit in before.side(Side.HEROES))
    if roll.hp >= 0 or refusal(before, roll.moment.action):
        return False
    open_falls = [
        each.before for each in forecast(before, roll.moment.action).impacts if 0 < each.knocks_out < 1
    ]
    return -20 * roll.hp >= bar or any(
        after[unit.id].alive != (unit.side is Side.HEROES) for unit in open_falls
    )
