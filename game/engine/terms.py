"""The closed sets that the rules speak of."""

from enum import StrEnum, auto


class Side(StrEnum):
    HEROES = auto()
    ENEMIES = auto()

    @property
    def other(self) -> "Side":
        return Side.ENEMIES if self is Side.HEROES else Side.HEROES


class Element(StrEnum):
    FIRE = auto()
    ICE = auto()
    WIND = auto()
    LIGHTNING = auto()


BEATS = {
    Element.FIRE: Element.ICE,
    Element.ICE: Element.WIND,
    Element.WIND: Element.LIGHTNING,
    Element.LIGHTNING: Element.FIRE,
}


def affinity(element: Element | None, types: tuple[Element, ...]) -> int:
    """The element's factor against these types, in percent: exact, since there are two at most."""
    percent = 100
    if element is not None:
        for kind in types:
            if BEATS[element] is kind:
                percent *= 2
            elif BEATS[kind] is element:
                percent //= 2
    return percent


class Status(StrEnum):
    """The built-in ones. Content may define others, so a status is any id."""

    ANTICORAZA = auto()
    ANTIMAGIA = auto()
    BIO = auto()
    REGEN = auto()
    WARD = auto()
    FURY = auto()
    COVER = auto()


HARMFUL = frozenset({Status.ANTICORAZA, Status.ANTIMAGIA, Status.BIO})
_BUILT_IN: dict[str, str] = {status: status for status in Status}


def known_status(status: str) -> str:
    """The member of `Status`, if it is one, so that `is` works on it."""
    return _BUILT_IN.get(status, status)


class Slot(StrEnum):
    WEAPON = auto()
    ARMOR = auto()
    SHIELD = auto()
    HELM = auto()
    ARTIFACT = auto()
    BOOK = auto()


class Reach(StrEnum):
    ONE = auto()
    ALL = auto()
    SELF = auto()


class Why(StrEnum):
    """Something that shaped a hit. It comes with a percent, but for the three that come with points."""

    ATTACK = auto()  # points
    DEFENSE = auto()  # points
    MAGIC_DEFENSE = auto()  # points
    POWER = auto()
    ELEMENT = auto()
    STAB = auto()
    GUARD = auto()
    CHAIN = auto()
    STAGGER = auto()
    ROLE = auto()
    TOUGHNESS = auto()
    RAGE = auto()


Factor = tuple[str, int]  # a `Why` or a trait's key


class Source(StrEnum):
    """Where a change of HP or MP came from."""

    ACTION = auto()
    STATUS = auto()
    COST = auto()
    DRAIN = auto()
    TRAIT = auto()


class Block(StrEnum):
    RESISTANCE = auto()
    IMMUNITY = auto()
    WARD = auto()


class Termination(StrEnum):
    KNOCKOUT = auto()
    CLOCK = auto()


class Refusal(StrEnum):
    OVER = auto()
    NOT_ITS_TURN = auto()
    UNKNOWN = auto()
    NO_WEAPON = auto()
    NO_MP = auto()
    NONE_LEFT = auto()
    HEROES_ONLY = auto()
    NO_REVIVES = auto()
    NOBODY_FALLEN = auto()
    TARGET_FALLEN = auto()
    TARGET_STANDING = auto()
    NEEDS_FOE = auto()
    NEEDS_ALLY = auto()
    WRONG_TARGET = auto()
    COMMITTED = auto()
    COOLING = auto()


class Refused(Exception):
    """An illegal action. Nothing was spent."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason
