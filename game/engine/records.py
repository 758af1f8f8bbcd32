"""What a battle is made of. Records hold one another, not ids, so a `Setup` stands without its content."""

from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from game.engine.tactics import Tactic
from game.engine.terms import Element, Reach, Slot, Status, known_status
from game.engine.traits.vocabulary import Deed, Modifier, Trigger

Words = str | dict[str, str]


class Datum(Struct, frozen=True, omit_defaults=True):
    pass


class Ceremony(Datum, frozen=True):
    """How a boss enters, changes and falls. Each of its phases has its own."""

    title: Words = ""
    manner: str = ""
    says: Words = ""  # as this phase begins
    last_words: Words = ""
    music: str = ""
    last_music: str = ""


class Look(Datum, frozen=True):
    """For front ends. No rule reads it; it travels here so that a replay outlives its mod."""

    name: Words = ""
    about: Words = ""
    art: str = ""
    ceremony: Ceremony | None = None


class Named(Datum, frozen=True):
    id: str
    look: Look = Look()


class Effect(Datum, frozen=True):
    hp: int = 0
    mp: int = 0
    max_hp: int = 0
    max_mp: int = 0
    speed: int = 0
    resistance: int = 0


class Lore(Datum, frozen=True):
    """All that a record names by id, directly or through these. Ids, unlike records, may go in a circle."""

    statuses: "tuple[Trait, ...]" = ()
    fighters: "tuple[Fighter, ...]" = ()
    roles: "tuple[Role, ...]" = ()


class BaseMove(Named, frozen=True, tag_field="kind", tag=str.lower):
    element: Element | None = None
    power: int = 100
    mp: int = 0
    status: str | None = None
    attunes: bool = False
    reach: Reach = Reach.ONE
    chain: int = 100  # percent of what the user's role adds to the gauge
    windup: bool = False
    drain: int = 0  # percent of the damage that heals the user
    burn: int = 0  # MP that the target loses
    sacrifice: bool = False
    cure: bool = False
    # What it adds to a book.
    attack: int = 0
    defense: int = 0
    magic_defense: int = 0
    hits: int = 1
    cooldown: int = 0  # its user's turns before it can be used again
    hp_cost: int = 0  # percent of max HP; it never takes the last point
    hostile: bool = False  # an enchantment with no status is for a foe
    do: tuple[Deed, ...] = ()  # after each hit, or each target helped
    after: tuple[Deed, ...] = ()  # once
    lore: Lore | None = None

    def __post_init__(self) -> None:
        if self.status:
            force_setattr(self, "status", known_status(self.status))


class Physical(BaseMove, frozen=True):
    pass


class Magic(BaseMove, frozen=True):
    pass


class Heal(BaseMove, frozen=True):
    pass


class Enchant(BaseMove, frozen=True):
    pass


Move = Physical | Magic | Heal | Enchant


class Trait(Named, frozen=True, dict=True):
    """A named rule. With `turns` it is a status, which wears off."""

    triggers: tuple[Trigger, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    moves: tuple[Move, ...] = ()
    limit: int = 0  # firings in a battle; 0 for any number
    charges: int = 0  # the most that it holds
    turns: int = 0
    harmful: bool = False
    stacks: int = 1  # the most
    tuned: Literal["regen", "fury"] | None = None  # the field of `Tuning` that gives its number
    lore: Lore | None = None

    def __post_init__(self) -> None:
        if self.turns:
            force_setattr(self, "id", known_status(self.id))

    @cached_property
    def key(self) -> str:
        """What events and factors call it. The first release's statuses go by their bare ids."""
        if not self.turns:
            return "trait." + self.id
        return self.id if isinstance(self.id, Status) else "status." + self.id

    @cached_property
    def minds_elements(self) -> bool:
        """Whether it asks if a hit's element is another than the last."""
        asked = [each.when for each in self.triggers] + [each.when for each in self.modifiers]
        return any(condition.new_element is not None for when in asked for condition in when)


class Scroll(Named, frozen=True):
    mp: int = 0
    effect: Effect = Effect()


class Item(Named, frozen=True):
    effect: Effect = Effect()
    heal: int = 0
    revive: int = 0
    cure: bool = False


class Gear(Named, frozen=True, kw_only=True):
    slot: Slot
    attack: int = 0
    defense: int = 0
    magic_defense: int = 0
    effect: Effect = Effect()
    spells: tuple[Move, ...] = ()
    moves: tuple[Move, ...] = ()
    # The price or the perk of wearing it.
    max_hp: int = 0
    max_mp: int = 0
    speed: int = 0
    resistance: int = 0
    traits: tuple[Trait, ...] = ()
    element: Element | None = None  # a weapon's, which the plain attack takes

    @property
    def parts(self) -> "tuple[Gear | Move, ...]":
        """What its attack and defences are the sums of: a book is as strong as its spells."""
        return self.spells if self.slot is Slot.BOOK else (self,)


class Role(Named, frozen=True):
    chain: int = 0  # points that a hit adds to the gauge
    weak_chain: int = 0  # and on top, on a weakness
    enchant_chain: int = 0
    holds: bool = False
    # Percents.
    damage: int = 100
    stagger_damage: int = 100
    healing: int = 100
    damage_taken: int = 100
    moves: tuple[Move, ...] = ()
    traits: tuple[Trait, ...] = ()


class Totals(Datum, frozen=True):
    attack: int
    magic_attack: int
    defense: int
    magic_defense: int
    max_hp: int
    max_mp: int
    speed: int
    resistance: int


class Fighter(Named, frozen=True, dict=True):
    max_hp: int = 1
    max_mp: int = 0
    level: int = 1
    speed: int = 0
    strength: int = 0
    magic: int = 0
    control: int = 0
    defense: int = 0
    magic_defense: int = 0
    resistance: int = 0
    elements: tuple[Element, ...] = ()
    vulnerability: dict[Element, int] = {}
    immune: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    moves: tuple[Move, ...] = ()
    role: Role | None = None
    stagger: int = 0  # the gauge at which it staggers; 0 for the tuning's
    enrages: int = 0  # percent of damage gained for each ally that falls
    starts_with: tuple[str, ...] = ()
    tactics: tuple[Tactic, ...] = ()
    phases: "tuple[Phase, ...]" = ()
    boss: bool = False
    # Wounds carried into the battle; None is full.
    hp: int | None = None
    mp: int | None = None
    traits: tuple[Trait, ...] = ()
    immune_to_harm: bool = False  # to every harmful status, whatever `immune` lists
    lore: Lore | None = None

    def wearing(self, slot: Slot) -> Gear | None:
        for piece in self.gear:
            if piece.slot is slot:
                return piece
        return None

    def totals(self) -> Totals:
        return self._totals

    def known_moves(self) -> tuple[Move, ...]:
        """Its own, its gear's, its role's and its traits', each once."""
        return self._moves

    def known_traits(self) -> tuple[Trait, ...]:
        """Its own, its gear's and its role's, each once."""
        return self._traits

    @cached_property
    def _totals(self) -> Totals:
        attack = defense = magic_defense = max_hp = max_mp = speed = resistance = 0
        for piece in self.gear:
            max_hp += piece.max_hp
            max_mp += piece.max_mp
            speed += piece.speed
            resistance += piece.resistance
            for part in piece.parts:
                attack += part.attack
                defense += part.defense
                magic_defense += part.magic_defense
        return Totals(
            self.strength + attack,
            self.magic + attack,
            self.defense + defense,
            self.magic_defense + magic_defense,
            max(1, self.max_hp + max_hp),
            max(0, self.max_mp + max_mp),
            max(0, self.speed + speed),
            min(100, max(0, self.resistance + resistance)),
        )

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        moves = list(self.moves)
        for piece in self.gear:
            moves += piece.spells + piece.moves
        if self.role:
            moves += self.role.moves
        for trait in self.known_traits():
            moves += trait.moves
        return tuple({move.id: move for move in moves}.values())

    @cached_property
    def _traits(self) -> tuple[Trait, ...]:
        traits = self.traits
        for piece in self.gear:
            traits += piece.traits
        if self.role:
            traits += self.role.traits
        return tuple({trait.id: trait for trait in traits}.values()) if len(traits) > 1 else traits


class Phase(Datum, frozen=True):
    """What a boss becomes once its HP is at or under `below` percent."""

    below: int
    fighter: Fighter


class Tuning(Datum, frozen=True):
    """The numbers that balance may move, all in percent. The game's own are content."""

    stagger: int = 200
    chain_drain: int = 30
    chain_max: int = 300
    regen: int = 10
    fury: int = 150


class Setup(Datum, frozen=True):
    rules: str
    heroes: tuple[Fighter, ...]
    enemies: tuple[Fighter, ...]
    grimoire: tuple[Scroll, ...] = ()
    inventory: tuple[tuple[Item, int], ...] = ()
    tuning: Tuning = Tuning()
    clock: bool = True
    versus: bool = False  # two people play, so the clock counts against whoever used more of it
    look: Look = Look()  # the battle's name and, as its art, the place
    relics: tuple[Trait, ...] = ()  # borne by every hero
