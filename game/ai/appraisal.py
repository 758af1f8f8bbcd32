"""What a status is worth, read off its data, so that a policy can weigh one that it has never seen.

It need only be rough: a search finds the rest by playing the rules.
"""

from typing import NamedTuple

from game.engine import Trait
from game.engine.book import Book
from game.engine.traits import vocabulary as words
from game.engine.traits.vocabulary import Aspect, Basis, Deed, Modifier, On, To

# In the evaluation's points, for one turn. Those that are percents go by each point away from 100.
_ASPECTS = {
    Aspect.DAMAGE_DEALT: 0.0022,
    Aspect.DAMAGE_TAKEN: -0.0024,
    Aspect.DEFENSE: 0.0002,
    Aspect.HEALING: 0.0004,
    Aspect.CHAIN_DEALT: 0.0008,
    Aspect.CHAIN_TAKEN: -0.0008,
}
_SWITCHES = {Aspect.ABSORBS: 0.06, Aspect.COVERS: 0.04, Aspect.HOLDS_PHASE: 0.0}
_HURT, _HEAL, _OTHER_DEED, _TOKEN = 0.62, 0.17, 0.02, 0.01
_USUAL_BAR, _USUAL_ATTACK = 200, 50  # to turn an amount into a share of someone's HP
_EVERY_TURN = (On.TURN_START, On.TURN_END)


class Appraisal(NamedTuple):
    """For each turn left, and each stack."""

    worth: float  # to its bearer
    toll: float  # the share of max HP that it takes
    exposure: float  # the share of defence that it takes


def appraisals(book: Book) -> dict[str, Appraisal]:
    if Appraisal not in book.notes:
        book.notes[Appraisal] = {key: _appraise(status) for key, status in book.statuses.items()}
    found: dict[str, Appraisal] = book.notes[Appraisal]
    return found


def _appraise(status: Trait) -> Appraisal:
    worth = sum(_modifier(modifier) / (2 if modifier.when else 1) for modifier in status.modifiers)
    toll = 0.0
    for trigger in status.triggers:
        often = (1 if trigger.on in _EVERY_TURN else 0.5) / (2 if trigger.when else 1)
        for deed in trigger.do:
            worth += often * _deed(deed, status.harmful)
            toll += often * _share(deed) if isinstance(deed, words.Hurt) and deed.to is To.SELF else 0
    exposure = sum(1 - each.percent / 100 for each in status.modifiers if each.aspect is Aspect.DEFENSE)
    # One that does nothing itself is there for another rule to use.
    return Appraisal(worth or (-_TOKEN if status.harmful else _TOKEN), toll, exposure)


def _modifier(modifier: Modifier) -> float:
    if modifier.aspect in _SWITCHES:
        return _SWITCHES[modifier.aspect]
    return _ASPECTS[modifier.aspect] * (min(modifier.percent, 400) - 100)


def _deed(deed: Deed, harmful: bool) -> float:
    ours = 1 if deed.to in (To.SELF, To.ALLIES, To.OTHER_ALLIES, To.WEAKEST_ALLY) else -1
    if isinstance(deed, (words.Hurt, words.Strike, words.Spell)):
        return -ours * _HURT * _share(deed)
    if isinstance(deed, words.Mend):
        return ours * _HEAL * _share(deed)
    return -_OTHER_DEED if harmful else _OTHER_DEED


def _share(deed: words.Measured) -> float:
    if deed.percent_of in (Basis.MAX_HP, Basis.HP):
        return min(1, deed.amount / 100)
    of_an_attack = deed.percent_of or isinstance(deed, (words.Strike, words.Spell))
    return min(1, deed.amount * (_USUAL_ATTACK / 100 if of_an_attack else 1) / _USUAL_BAR)
