"""How an action travels from its actor to its targets: by a dash, a shot, a spell, a throw or a blast."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from pygame import Vector2

from game.engine import Action, Aim, Command, Scroll, target_of
from game.engine.events import Blocked, Covered, Damaged, Triggered
from game.engine.terms import Source
from game.ui.stage import motions
from game.ui.stage.director import Director
from game.ui.stage.effects import elements, particles, weapons
from game.ui.stage.styles import Manner, Staging, style_of
from game.ui.theme import mix

POSE_SECONDS = 0.62
_DASH_SECONDS = 0.95
_BERTH = 44  # how far in front of an ally's place a runner passes
_RIPPLE = 0.06  # from one target to the next


def deliver(director: Director, action: Action, command: Command) -> None:
    """Act the action out, and note in `director.arrivals` when it reaches each target."""
    actor = director.state[director.actor]
    style = style_of(actor, command, archer=director.puppets[actor.id].model.grip == "bow")
    targets = _targets(director, action, command)
    if not targets:
        return
    first = _MANNERS[style.manner](director, style, targets)
    harms = director.state[targets[0]].side is not actor.side
    begins = max(0, first - 0.5)
    director.lean_in(targets, begins, first - begins + len(targets) * _RIPPLE + 0.65, 1 if harms else 0.4)
    blocked = {event.unit for event in director.events if isinstance(event, Blocked)}
    hurt = {
        event.unit
        for event in director.events
        if isinstance(event, Damaged) and event.source is Source.ACTION
    }
    for number, unit in enumerate(targets):
        arrival = director.arrivals[unit] = first + number * _RIPPLE
        if unit in blocked - hurt:
            continue
        director.sound(style.sound, arrival)
        if style.burst:
            director.show(style.burst, unit, style.lingers, arrival)
        if style.burst is elements.wind and not director.state[unit].fighter.boss:
            director.move(unit, 0.6, motions.lift, arrival)


def _targets(director: Director, action: Action, command: Command) -> list[str]:
    for event in takewhile(lambda event: not isinstance(event, Triggered), director.events):
        if isinstance(event, Covered):
            _step_in(director, event)
            return [event.unit]
    if target := target_of(action):
        return [target]
    side = director.state[director.actor].side
    side = side if command.aim is Aim.ALL_ALLIES else side.other
    return [unit.id for unit in director.state.units if unit.alive and unit.side is side]


def _step_in(director: Director, event: Covered) -> None:
    guardian, ally = director.bodies[event.unit], director.bodies[event.ally]
    way = ally.feet + Vector2(ally.facing * 150, 10) - guardian.feet
    director.move(event.unit, 1.1, partial(motions.step_in, way))
    director.pose(event.unit, "defend", 0.25)
    director.move(event.unit, 0.85, partial(motions.keep, "defend"), director.now + 0.25)
    director.bodies[event.unit] = guardian.moved(way)


def _perform(director: Director, pose: str) -> float:
    """Play the actor's pose, and say when the blow lands or the spell leaves."""
    director.pose(director.actor, pose, POSE_SECONDS)
    return director.now + POSE_SECONDS * director.puppets[director.actor].model.impact(pose)


def _launch(
    director: Director, style: Staging, pose: str, targets: list[str], release: float, travel: float
) -> None:
    origin = director.puppets[director.actor].emitter(pose)
    others = [unit for unit in targets if unit != director.actor]
    if style.flight is not weapons.volley:
        # One flight to the farthest passes all the rest.
        others = sorted(others, key=lambda unit: origin.distance_to(director.bodies[unit].chest))[-1:]
    for unit in others:
        if style.flight:
            director.send(style.flight, origin, unit, release, travel)


def _run(director: Director, way: Vector2) -> None:
    body = director.bodies[director.actor]
    there = body.moved(way)
    director.script.ground.add(director.now, 0.6, lambda brush, t: weapons.rush(brush, t, body.feet, there))


def way_to(director: Director, runner: str, targets: list[str]) -> Vector2:
    """From its place to within reach of the nearest of them."""
    puppet = director.puppets[runner]
    body = puppet.body
    nearest = min(
        (director.bodies[unit] for unit in targets), key=lambda other: abs(other.feet.x - body.feet.x)
    )
    reach = max(abs(puppet.emitter("attack").x - body.feet.x), body.width * 0.6) + nearest.width * 0.18
    return Vector2(nearest.chest.x - body.facing * reach, nearest.feet.y + 6) - body.feet


def dash(director: Director, runner: str, way: Vector2, seconds: float, start: float) -> None:
    """There and back, in front of any ally in between. Those standing step back, but a boss does not."""
    feet, side = director.puppets[runner].body.feet, director.state[runner].side
    berth = 0.0
    for ally in director.state.side(side):
        apart = director.puppets[ally.id].body.feet - feet
        if apart.x * way.x > 0:
            berth = max(berth, apart.y + _BERTH)
            if ally.alive and not ally.fighter.boss:
                director.move(ally.id, seconds, motions.make_way, start)
    director.move(runner, seconds, partial(motions.dash, way, berth), start)


def _melee(director: Director, style: Staging, targets: list[str]) -> float:
    puppet = director.puppets[director.actor]
    impact = director.now + _DASH_SECONDS * motions.DASH_ARRIVES + 0.02
    way = way_to(director, director.actor, targets)
    if targets != [director.actor]:
        dash(director, director.actor, way, _DASH_SECONDS, director.now)
        _run(director, way)
    start = max(director.now, impact - POSE_SECONDS * puppet.model.impact("attack"))
    director.move(director.actor, POSE_SECONDS, partial(motions.pose, "attack"), start)
    director.sound("swing", impact - 0.14)
    for number, unit in enumerate(targets if style.trail else ()):
        director.show(weapons.blade_trail, unit, 0.3, impact - 0.07 + number * _RIPPLE)
    return impact


def _shot(director: Director, style: Staging, targets: list[str]) -> float:
    release, travel = _perform(director, "attack"), 0.17 if style.flight is weapons.arrow else 0.26
    director.sound("hit_heavy" if style.flight is weapons.quake else "bow", release)
    _launch(director, style, "attack", targets, release, travel)
    return release + travel


def _spell(director: Director, style: Staging, targets: list[str]) -> float:
    puppet, start = director.puppets[director.actor], director.now
    impact = puppet.model.impact("cast")
    director.move(director.actor, POSE_SECONDS * motions.CAST_STRETCH, partial(motions.cast, impact))
    release, travel = start + POSE_SECONDS * impact, 0 if targets == [director.actor] else 0.24
    reading = director.command is not None and isinstance(director.command.subject, Scroll)
    director.sound("scroll" if reading else "cast")
    director.show(
        lambda brush, t, body: particles.circle(brush, t, body, style.palette[1]), director.actor, behind=True
    )
    if reading:
        director.show(weapons.scroll, director.actor)
    director.script.air.add(
        start,
        POSE_SECONDS,
        lambda brush, t: elements.gathering(
            brush, t, puppet.emitter("cast", min(t, impact + 0.1)), style.palette
        ),
    )
    if style.burst:
        director.script.gloom.add(
            start,
            release - start + travel + len(targets) * _RIPPLE + 0.66,
            mix((176, 168, 198), style.palette[0], 0.2),
        )
    _launch(director, style, "cast", targets, release, travel)
    return release + travel


def _throw(director: Director, style: Staging, targets: list[str]) -> float:
    release, travel = _perform(director, "cast") - 0.12, 0.36
    if style.flight:
        body = director.bodies[director.actor]
        director.send(style.flight, body.chest + Vector2(body.facing * 50, -20), targets[0], release, travel)
    return release + travel


def _blast(director: Director, style: Staging, targets: list[str]) -> float:
    """It runs into the middle of its foes, and is thrown back to its place."""
    body, impact = director.bodies[director.actor], director.now + _DASH_SECONDS * 0.55
    middle = sum(director.bodies[unit].feet.x for unit in targets) / len(targets)
    way = Vector2(middle - body.facing * 90 - body.feet.x, 36)
    dash(director, director.actor, way, _DASH_SECONDS * 1.2, director.now)
    swing = POSE_SECONDS * director.puppets[director.actor].model.impact("cast")
    director.move(director.actor, impact - director.now, partial(motions.keep, "windup"))
    director.move(director.actor, POSE_SECONDS, partial(motions.pose, "cast"), max(0, impact - swing))
    _run(director, way)
    there = body.moved(way)
    director.script.air.add(impact, 0.8, lambda brush, t: weapons.explosion(brush, t, there))
    director.script.shakes.add(impact, 0.6, 30)
    return impact


# Each starts the actor's part, and returns the time at which the first target is reached.
_MANNERS: dict[Manner, Callable[[Director, Staging, list[str]], float]] = {
    Manner.MELEE: _melee,
    Manner.SHOT: _shot,
    Manner.SPELL: _spell,
    Manner.THROW: _throw,
    Manner.BLAST: _blast,
}
