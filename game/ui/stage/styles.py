"""What an action looks like, worked out from its records, so that a mod's moves need no code."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.engine import (
    Command,
    Element,
    Heal,
    Item,
    Magic,
    Physical,
    Reach,
    Scroll,
    Slot,
    Status,
    Trait,
    Unit,
)
from game.ui.render.backend import Palette
from game.ui.stage.effects import charms, elements, particles, weapons
from game.ui.stage.effects.body import Burst, Flight
from game.ui.stage.puppet import art_of


class Manner(Enum):
    MELEE = auto()
    SHOT = auto()
    SPELL = auto()
    THROW = auto()
    BLAST = auto()


class Staging(NamedTuple):
    manner: Manner
    palette: Palette
    flight: Flight | None = None
    burst: Burst | None = None  # on whoever it reaches, unless it is blocked
    sound: str = ""
    trail: bool = False  # of a swung weapon
    lingers: float = 0.7  # the seconds that its burst lasts


class Charm(NamedTuple):
    burst: Burst
    palette: Palette
    sound: str


# By the `art` of the status.
CHARMS: dict[str, Charm] = {
    Status.ANTICORAZA: Charm(charms.anticoraza, particles.GOLD, "anticoraza"),
    Status.ANTIMAGIA: Charm(charms.antimagia, particles.ARCANE, "antimagia"),
    Status.BIO: Charm(charms.bio, particles.VENOM, "bio"),
    Status.REGEN: Charm(charms.regen, particles.LIFE, "buff"),
    Status.WARD: Charm(charms.ward, particles.ICE, "ward"),
    Status.FURY: Charm(charms.fury, particles.BLOOD, "buff"),
    Status.COVER: Charm(charms.cover, particles.GOLD, "guard"),
}
_BOON = Charm(partial(charms.arrows, 1), particles.GOLD, "buff")
_BANE = Charm(partial(charms.arrows, -1), particles.ARCANE, "antimagia")

_ARCANE = Staging(Manner.SPELL, particles.ARCANE, elements.arcane_orbs, elements.arcane, "arcane")
# By element, or else by the `art` of the move or scroll.
SPELLS: dict[str, Staging] = {
    Element.FIRE: Staging(Manner.SPELL, particles.FIRE, elements.fire_stream, elements.fire, "fire"),
    Element.ICE: Staging(Manner.SPELL, particles.ICE, elements.ice_trail, elements.ice, "ice"),
    Element.WIND: Staging(Manner.SPELL, particles.WIND, elements.wind_blades, elements.wind, "wind"),
    Element.LIGHTNING: Staging(
        Manner.SPELL, particles.LIGHTNING, elements.lightning_call, elements.lightning, "lightning"
    ),
    "bio": Staging(Manner.SPELL, particles.VENOM, weapons.spit, weapons.splash, "bio"),
}

_BLADE = Staging(Manner.MELEE, particles.STEEL, burst=weapons.slash, sound="hit", trail=True, lingers=0.5)
_CLUB = Staging(Manner.MELEE, particles.GOLD, burst=weapons.crush, sound="hit_heavy", trail=True)
_CLAW = Staging(Manner.MELEE, particles.BLOOD, burst=weapons.claws, sound="claw", lingers=0.5)
_ARROW = Staging(Manner.SHOT, particles.STEEL, weapons.arrow, weapons.hit, "hit", lingers=0.5)
# By the first word of the `art` of the move, the weapon or the fighter, then by its id. The rest cut.
_BLOWS = {
    **dict.fromkeys(("hammer", "staff", "troll", "shaman", "sapper", "colossus", "hollow"), _CLUB),
    **dict.fromkeys(("drummer", "bell", "doorkeeper"), _CLUB),
    **dict.fromkeys(("claw", "wolf", "spider", "spiderling", "bat", "drake"), _CLAW),
    **dict.fromkeys(("gargoyle", "crow", "delver", "salamander", "crab", "glass", "briar"), _CLAW),
    **dict.fromkeys(
        ("shield", "beetle", "slagling", "wisp", "cinder", "boar", "sporecap"), _CLUB._replace(trail=False)
    ),
}


def style_of(unit: Unit, command: Command, *, archer: bool) -> Staging:
    subject = command.subject
    if subject is None or isinstance(subject, Physical):
        return blow_of(unit, subject, archer)
    if isinstance(subject, Item):
        return _item(subject)
    if isinstance(subject, Scroll):
        harms = min(subject.effect.hp, subject.effect.max_hp) < 0 and subject.effect.mp <= 0
        return SPELLS.get(subject.look.art, _ARCANE if harms else _charm(particles.MANA))
    if isinstance(subject, Magic):
        style = magic_of(subject.element or subject.look.art)
        if subject.element is Element.FIRE and subject.reach is Reach.ALL:
            return style._replace(flight=elements.fire_breath)
        if subject.status and not subject.element and subject.reach is Reach.ALL:
            return style._replace(burst=weapons.hit, lingers=0.3)  # the status on each victim is show enough
        return style
    if isinstance(subject, Heal) or subject.status is None:
        return _charm(particles.ARCANE if subject.hostile else particles.LIFE)
    return _charm(charm_of(unit.form.book.statuses[subject.status]).palette)


def magic_of(art: str, otherwise: Staging = _ARCANE) -> Staging:
    return SPELLS.get(art, otherwise)


def charm_of(status: Trait) -> Charm:
    return CHARMS.get(art_of(status), _BANE if status.harmful else _BOON)


def _charm(palette: Palette) -> Staging:
    """It only carries the spell across; the events that follow show what it does."""
    return Staging(Manner.SPELL, palette, partial(charms.hex_orbs, palette))


def blow_of(unit: Unit, move: Physical | None, archer: bool) -> Staging:
    if move and move.sacrifice:
        return Staging(Manner.BLAST, particles.FIRE, sound="explosion")
    sweeping = move is not None and move.reach is Reach.ALL
    if archer:
        style = _ARROW._replace(flight=weapons.volley) if sweeping else _ARROW
    else:
        records = (move, unit.fighter.wearing(Slot.WEAPON), unit.fighter)
        arts = (*(art_of(record).partition("_")[0] for record in records), unit.fighter.id)
        style = next((_BLOWS[art] for art in arts if art in _BLOWS), _BLADE)
        if sweeping and unit.fighter.boss:
            style = style._replace(manner=Manner.SHOT, flight=weapons.quake)
    if move and move.element:
        spell = SPELLS[move.element]
        return style._replace(
            palette=spell.palette, burst=spell.burst, sound=spell.sound, lingers=spell.lingers
        )
    return style


def _item(item: Item) -> Staging:
    if item.effect.hp < 0:
        return Staging(
            Manner.THROW, particles.FIRE, partial(weapons.toss, "bomb"), weapons.explosion, "explosion"
        )
    sprite = "feather" if item.revive else "remedy" if item.cure else "ether" if item.effect.mp else "potion"
    return Staging(Manner.THROW, particles.GOLD, partial(weapons.toss, sprite), sound="item")
