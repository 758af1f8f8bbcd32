"""What a fighter can do with a turn, and the commands that offer it."""

from enum import Enum, auto

from msgspec import Struct

from game.engine.records import Item, Move, Scroll
from game.engine.terms import Refusal


class BaseAction(Struct, frozen=True, gc=False, tag_field="do", tag=str.lower):
    pass


class Attack(BaseAction, frozen=True):
    target: str


class Defend(BaseAction, frozen=True):
    pass


class Cast(BaseAction, frozen=True):
    """A move or a scroll. One that reaches a whole side has no target."""

    what: str
    target: str | None = None


class Use(BaseAction, frozen=True):
    what: str
    target: str


class Reel(BaseAction, frozen=True):
    """The turn that a staggered enemy loses."""


Action = Attack | Defend | Cast | Use | Reel
_VERBS: dict[type, str] = {Attack: "attack", Defend: "defend", Reel: "reel"}


def target_of(action: Action) -> str | None:
    target: str | None = getattr(action, "target", None)
    return target


def key_of(action: Action) -> tuple[type, str]:
    """What an action is, leaving out at whom."""
    return type(action), getattr(action, "what", "")


def move_name(action: Action) -> str:
    """The same as one word: the id of its move, scroll or item, or else `attack`, `defend` or `reel`."""
    return _VERBS.get(type(action)) or getattr(action, "what", "")


class _Keyed(Enum):
    __hash__ = object.__hash__  # as good as an enum's own, which is written in Python and slow


class Group(_Keyed):
    """The menu's headings, in order."""

    ATTACK = auto()
    SKILL = auto()
    MAGIC = auto()
    ENCHANT = auto()
    ITEM = auto()
    DEFEND = auto()


class Aim(_Keyed):
    NOBODY = auto()
    SELF = auto()
    FOE = auto()
    ALLY = auto()
    ANYONE = auto()
    FALLEN_ALLY = auto()
    ALL_FOES = auto()
    ALL_ALLIES = auto()


class Command(Struct, frozen=True):
    """One line of a fighter's menu. Legal actions, refusals and menus all come from these."""

    group: Group
    aim: Aim
    subject: Move | Scroll | Item | None = None
    mp: int = 0
    barred: Refusal | None = None  # why it can never be used in this battle
    # Each action that it could ever give, with the place in the order of the fighter it needs.
    choices: tuple[tuple[int, Action], ...] = ()

    def aimed_at(self, target: str) -> Action:
        return action_of(self.group, self.aim, self.subject.id if self.subject else None, target)


class Offer(Struct, frozen=True, gc=False):
    """A command's choices, laid out for listing the legal ones and for checking one."""

    key: tuple[type, str]
    what: str
    is_item: bool
    revives: bool
    choices: tuple[tuple[int, Action], ...]
    places: frozenset[int]
    usual: tuple[Action, ...]  # the legal ones while none of those places has fallen


def action_of(group: Group, aim: Aim, subject_id: str | None, target: str) -> Action:
    if subject_id is None:
        return Defend() if aim is Aim.NOBODY else Attack(target)
    if group is Group.ITEM:
        return Use(subject_id, target)
    return Cast(subject_id, None if aim in (Aim.ALL_FOES, Aim.ALL_ALLIES) else target)
