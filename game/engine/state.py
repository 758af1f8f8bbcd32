"""A battle at one moment. It is immutable, so search, forecast and replay never copy or undo."""

from typing import TYPE_CHECKING

from msgspec import Struct

from game.engine.choices import Action, Command, Offer
from game.engine.records import Fighter, Move, Setup, Totals, Trait
from game.engine.terms import Element, Side, Termination, affinity

if TYPE_CHECKING:
    from game.engine.book import Book
    from game.engine.rules.base import RuleSet
    from game.engine.traits.kits import Kit

CLOCK_MS = 180_000
BASE_CHAIN = 100
EXPOSED_PERCENT = 150
# A stagger spans two of the enemy's turns and costs it the first, so every hero gets a hit in.
STAGGER_TURNS = 2


class Form(Struct, frozen=True):
    """What follows from a fighter's record, worked out once. A boss has one for each phase."""

    fighter: Fighter
    totals: Totals
    commands: dict[tuple[type, str], Command]
    kit: "Kit"
    book: "Book"  # the whole battle's
    plain_attack: Move
    offers: tuple[tuple[int, Offer], ...]  # of the commands that are not barred, each with its cost in MP


class Unit(Struct, frozen=True, gc=False):
    """A fighter in a battle. Its id is the record's, with `_2`, `_3`... for twins."""

    id: str
    side: Side
    form: Form
    forms: tuple[Form, ...]
    hp: int
    mp: int
    max_hp: int
    max_mp: int
    speed: int
    resistance: int
    statuses: dict[str, int]  # turns left; replaced, never changed in place
    guard: bool = False
    attuned: Element | None = None
    chain: int = BASE_CHAIN
    held: bool = False
    staggered: int = 0  # own turns until it recovers
    intent: Action | None = None  # as announced; `game.engine.intent` applies the fallback
    wound_up: bool = False
    rage: int = 0
    phase: int = 0
    stacks: dict[str, int] = {}  # of the statuses that have more than one
    # Both by a trait's key.
    charges: dict[str, int] = {}
    fired: dict[str, int] = {}  # of those with a limit
    cooldowns: dict[str, int] = {}  # own turns until each move is ready
    exposed: Element | None = None  # a weakness, until it is struck
    last_move: str = ""
    last_element: Element | None = None  # to have struck it, in a battle where some trait asks

    @property
    def fighter(self) -> Fighter:
        return self.form.fighter

    @property
    def totals(self) -> Totals:
        return self.form.totals

    @property
    def traits(self) -> tuple[Trait, ...]:
        """All that it bears, relics included and statuses left out."""
        return self.form.kit.traits

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def types(self) -> tuple[Element, ...]:
        own = self.form.fighter.elements
        return own if self.attuned is None else (*own[:1], self.attuned)

    def vulnerability(self, element: Element | None) -> int:
        """In percent: as its record gives it, else by its types."""
        given = self.form.fighter.vulnerability
        usual = given[element] if element is not None and element in given else affinity(element, self.types)
        return max(usual, EXPOSED_PERCENT) if element is not None and element is self.exposed else usual

    def is_immune(self, status: str) -> bool:
        fighter = self.form.fighter
        return status in fighter.immune or (
            fighter.immune_to_harm and self.form.book.statuses[status].harmful
        )

    def command(self, action: Action) -> Command | None:
        """The command behind an action; its `subject` is the move, scroll or item."""
        return self.form.commands.get((type(action), getattr(action, "what", "")))


class Outcome(Struct, frozen=True):
    winner: Side
    termination: Termination

    @property
    def victory(self) -> bool:
        return self.winner is Side.HEROES


class State(Struct, frozen=True, gc=False):
    setup: Setup
    rules: "RuleSet"
    places: dict[str, int]  # id to place in the order; its keys run as the setup lists the fighters
    units: tuple[Unit, ...]  # in turn order
    active: int
    inventory: dict[str, int]
    turn: int = 0  # actions so far
    round: int = 1
    damage_taken: int = 0
    clock: tuple[int, int] = (0, 0)  # milliseconds used by the heroes and by the enemies
    outcome: Outcome | None = None

    def __getitem__(self, unit_id: str) -> Unit:
        return self.units[self.places[unit_id]]

    @property
    def actor(self) -> Unit:
        return self.units[self.active]

    @property
    def won(self) -> bool:
        """Whether it is over, and the heroes are the winners."""
        return self.outcome is not None and self.outcome.victory

    @property
    def elapsed_ms(self) -> int:
        return self.clock[0] + self.clock[1]

    @property
    def remaining_ms(self) -> int | None:
        return max(0, CLOCK_MS - self.elapsed_ms) if self.setup.clock else None

    def side(self, side: Side) -> tuple[Unit, ...]:
        """A side, standing or not, as the setup lists it."""
        return tuple(self.units[place] for place in self.places.values() if self.units[place].side is side)

    def upcoming(self) -> tuple[Unit, ...]:
        """Those standing, in the order they will act, the actor first."""
        return tuple(unit for unit in self.units[self.active :] + self.units[: self.active] if unit.hp)

    @property
    def book(self) -> "Book":
        return self.units[0].form.book

    def trait(self, key: str) -> Trait:
        """The trait or status that an event or a factor names."""
        return self.book.traits[key]

    def status(self, status_id: str) -> Trait:
        return self.book.statuses[status_id]

    def threshold(self, unit: Unit) -> int:
        return unit.form.fighter.stagger or self.setup.tuning.stagger
