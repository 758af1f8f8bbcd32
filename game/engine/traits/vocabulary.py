"""The words that a trait is written in. Each set is closed, so content runs no code."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from game.engine.terms import Element


class On(StrEnum):
    """What happens to a trait's bearer. `other` is noted where there is one."""

    BATTLE_START = auto()
    TURN_START = auto()
    TURN_END = auto()
    DEFEND = auto()
    HIT = auto()  # the target
    IS_HIT = auto()  # the attacker
    ALLY_IS_HIT = auto()  # the attacker
    GUARD_SPENT = auto()  # the attacker
    HEALS = auto()  # whoever was healed
    IS_HEALED = auto()  # the healer
    INFLICTS = auto()  # whoever the status landed on
    GAINS_STATUS = auto()  # whoever left it
    STAGGERS = auto()  # the staggered
    IS_STAGGERED = auto()  # whoever did it
    RECOVERS = auto()
    WINDS_UP = auto()
    FOE_WINDS_UP = auto()  # that foe
    CHANGES_PHASE = auto()
    CHANGES_ROLE = auto()
    KNOCKS_OUT = auto()  # the fallen
    KNOCKED_OUT = auto()  # whoever caused it
    ALLY_FALLS = auto()  # the fallen
    FOE_FALLS = auto()  # the fallen


# Those in which nobody else has a part.
SOLITARY = frozenset(
    {On.BATTLE_START, On.TURN_START, On.TURN_END, On.DEFEND, On.RECOVERS, On.WINDS_UP}
    | {On.CHANGES_PHASE, On.CHANGES_ROLE}
)
# Those that come with a move, and so with an element, a kind or a weakness.
OF_A_HIT = frozenset({On.HIT, On.IS_HIT, On.ALLY_IS_HIT, On.GUARD_SPENT})
WITH_A_MOVE = OF_A_HIT | {On.HEALS, On.IS_HEALED, On.INFLICTS, On.GAINS_STATUS}
WITH_AN_AMOUNT = OF_A_HIT | {On.HEALS, On.IS_HEALED}


class To(StrEnum):
    SELF = auto()
    OTHER = auto()
    ALLIES = auto()  # the bearer included
    FOES = auto()
    OTHER_ALLIES = auto()  # all but the bearer
    OTHER_FOES = auto()  # all but `other`
    WEAKEST_ALLY = auto()  # by share of HP
    WEAKEST_FOE = auto()  # by HP


class Basis(StrEnum):
    """What an amount is a percent of."""

    MAX_HP = auto()  # the target's, as is the next
    HP = auto()
    ATTACK = auto()  # the bearer's, as is the next
    MAGIC = auto()
    AMOUNT = auto()  # the HP that the event took or gave
    CHAIN = auto()  # the points over 100 that `other` has, or had as it fell
    THREAT = auto()  # the attack, times the power, of the hit that the target has announced


class Times(StrEnum):
    """What an amount is multiplied by."""

    CHARGES = auto()  # the trait's own
    STACKS = auto()  # the status's own, or those just consumed
    MP = auto()  # the bearer's, as is the next
    WOUNDS = auto()  # whole tenths of max HP that are missing


class Aspect(StrEnum):
    """What a modifier changes. The first six are percents; the rest are so or not."""

    DAMAGE_DEALT = auto()
    DAMAGE_TAKEN = auto()
    DEFENSE = auto()
    HEALING = auto()
    CHAIN_DEALT = auto()
    CHAIN_TAKEN = auto()
    ABSORBS = auto()
    COVERS = auto()
    HOLDS_PHASE = auto()


class Phrasing(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class Condition(Phrasing, frozen=True):
    """All that is given must hold."""

    of: Literal["self", "other"] = "self"
    # Of the move.
    kind: Literal["physical", "magic", "heal", "enchant"] | None = None
    element: Element | None = None
    weakness: bool | None = None
    guarded: bool | None = None
    new_element: bool | None = None
    landing: str | None = None
    # Of that fighter.
    foe: bool | None = None
    role: str | None = None
    status: str | None = None
    without: str | None = None
    staggered: bool | None = None
    guarding: bool | None = None
    winding_up: bool | None = None
    aimed_at: bool | None = None
    alone: bool | None = None
    new_move: bool | None = None
    hp_below: int | None = None
    hp_above: int | None = None
    mp_below: int | None = None
    mp_above: int | None = None
    chain_above: int | None = None
    # Of the trait.
    charges: int | None = None


class BaseDeed(Phrasing, frozen=True, kw_only=True, tag_field="deed", tag=str.lower):
    """One effect of a trigger or of a move. `Effect` is the Arena's word, and is taken."""

    to: To = To.SELF


class Measured(BaseDeed, frozen=True):
    amount: int
    percent_of: Basis | None = None
    times: Times | None = None


class Hurt(Measured, frozen=True):
    pass


class Mend(Measured, frozen=True):
    pass


class Strike(Measured, frozen=True):
    """A physical hit of that power."""


class Spell(Measured, frozen=True):
    """A magic hit of that power."""

    element: Element | None = None


class Mana(Measured, frozen=True):
    pass


class Chain(Measured, frozen=True):
    pass


class Enrage(Measured, frozen=True):
    """So many percent more damage, for the rest of the battle."""


class Charge(Measured, frozen=True):
    """Of the trait itself, whatever `to` says."""


class OnStatus(BaseDeed, frozen=True):
    status: str


class Inflict(OnStatus, frozen=True):
    stacks: int = 1


class Spread(OnStatus, frozen=True):
    """Copies it, with its stacks, from `other` or, where there is nobody, from the bearer."""


class Consume(OnStatus, frozen=True):
    pass


class Cleanse(BaseDeed, frozen=True):
    pass


class Hold(BaseDeed, frozen=True):
    pass


class Guard(BaseDeed, frozen=True):
    raised: bool = True


class Redirect(BaseDeed, frozen=True):
    """A foe's announced move turns on the bearer."""


class Recover(BaseDeed, frozen=True):
    """Ends a stagger, and empties the chain."""


class Discharge(BaseDeed, frozen=True):
    pass


class Expose(BaseDeed, frozen=True):
    element: Element


class Shift(BaseDeed, frozen=True):
    role: str


class Summon(BaseDeed, frozen=True):
    fighter: str


Deed = (
    Hurt | Mend | Strike | Spell | Mana | Chain | Enrage | Charge | Inflict | Spread | Consume | Cleanse
    | Hold | Guard | Redirect | Recover | Discharge | Expose | Shift | Summon
)  # fmt: skip


class Trigger(Phrasing, frozen=True):
    on: On
    do: tuple[Deed, ...]
    when: tuple[Condition, ...] = ()
    at_once: bool = False  # it does not wait for the action to finish; only `enrages` is so


class Modifier(Phrasing, frozen=True):
    aspect: Aspect
    percent: int = 100
    when: tuple[Condition, ...] = ()
    times: Times | None = None  # multiplies its distance from 100
