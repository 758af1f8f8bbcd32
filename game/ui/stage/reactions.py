"""How a trait shows itself when it fires: its name over its bearer, and then its blow."""

from functools import partial

from game.engine import Trait
from game.engine.events import Damaged, Triggered
from game.engine.traits.vocabulary import Spell, Strike
from game.ui.stage import motions
from game.ui.stage.deliveries import dash, way_to
from game.ui.stage.director import Director, Firing
from game.ui.stage.effects import charms, particles, weapons
from game.ui.stage.styles import Manner, Staging, blow_of, magic_of

_PAUSE = 0.28  # after the action's last blow
# The most that a firing takes, and that all of a turn's take together, so that the action is not hurried.
_EACH, _TOGETHER = 0.28, 0.7
_BOLT = Staging(Manner.SPELL, particles.GOLD, partial(charms.hex_orbs, particles.GOLD), weapons.hit, "hit")


def fire(director: Director, event: Triggered) -> None:
    trait, first = director.state.trait(event.trait), director.place + 1
    director.firing = Firing(event.unit, trait, range(first, first + event.caused))
    director.wait_until(max(director.arrivals.values(), default=-_PAUSE) + _PAUSE)
    director.name_trait(event.unit, trait)
    caused = director.events[first : first + event.caused]
    victims = list(dict.fromkeys(each.unit for each in caused if isinstance(each, Damaged)))
    seconds = min(_EACH, _TOGETHER / sum(isinstance(each, Triggered) for each in director.events))
    if victims:
        _strike(director, event.unit, trait, victims, seconds)
    director.now += seconds if victims else seconds / 3


def _strike(director: Director, bearer: str, trait: Trait, victims: list[str], seconds: float) -> None:
    style, others = _style(director, bearer, trait), [unit for unit in victims if unit != bearer]
    arrival, puppet = director.now + seconds, director.puppets[bearer]
    # The actor is still on its way home from its own blow, and nobody runs two ways at once.
    if others and director.state[bearer].alive and bearer not in (director.actor, *director.answered):
        director.answered.add(bearer)
        pose = "cast" if style.manner is Manner.SPELL else "attack"
        swing = 0.5 * puppet.model.impact(pose)
        director.move(bearer, 0.5, partial(motions.pose, pose), max(0, arrival - swing))
        if style.manner is Manner.MELEE:
            length = _EACH / motions.DASH_ARRIVES
            way = way_to(director, bearer, others)
            dash(director, bearer, way, length, max(0, arrival - _EACH))
    for unit in victims:
        if style.flight and unit != bearer:
            director.send(style.flight, director.bodies[bearer].chest, unit, director.now, seconds)
        if style.burst:
            director.show(style.burst, unit, 0.5, arrival)
    director.sound(style.sound, arrival)


def _style(director: Director, bearer: str, trait: Trait) -> Staging:
    for deed in (deed for trigger in trait.triggers for deed in trigger.do):
        if isinstance(deed, Strike):
            return blow_of(director.state[bearer], None, director.puppets[bearer].model.grip == "bow")
        if isinstance(deed, Spell):
            return magic_of(deed.element or trait.look.art)
    return magic_of(trait.look.art, _BOLT)
