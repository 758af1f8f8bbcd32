"""A boss's entrance, its changes of phase and its fall.

The last two follow the action that causes them, so that it keeps to its own cap. Until then the boss is
drawn as it was.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.engine import Event, State, Unit, fold
from game.engine.events import Ended, KnockedOut, PhaseChanged, TurnPassed
from game.text.narration import spoken
from game.ui.stage import motions
from game.ui.stage.director import Director
from game.ui.stage.effects import spectacles
from game.ui.stage.effects.curves import hold, smooth, span
from game.ui.stage.manners import ARRIVES, CLOSENESS, Manner, manner_of
from game.ui.stage.puppet import Puppet, Stance
from game.ui.stage.script import Caption, Script
from game.ui.theme import WHITE, mix

_CARD_SECONDS = 2.5
_GATHERING, _PER_LETTER = 0.55, 0.024  # seconds before the height of a change or a fall, to read in
_ROAR_SECONDS = 1.5
_COLLAPSE_SECONDS, _LYING = 1.2, 0.4  # and then it is grey
_CRASHES = 0.6  # seconds into the collapse; every sound of a fall has its crash there


class Rite(NamedTuple):
    """A change of phase or a fall that is yet to be shown."""

    before: State  # the turn
    event: PhaseChanged | KnockedOut

    def delay(self, stance: Stance) -> None:
        """Draw the boss as it was, though the state has moved on."""
        stance.phase = self.before[self.event.unit].phase
        if stance.grey:
            motions.flinch(stance, 0)
            stance.grey = False


def delays(rites: Sequence[Rite]) -> dict[str, Callable[[Stance], None]]:
    return {rite.event.unit: rite.delay for rite in rites}


def _has_ceremony(unit: Unit) -> bool:
    return any(form.fighter.boss or form.fighter.look.ceremony for form in unit.forms)


def with_rites(before: State, events: Sequence[Event]) -> list[tuple[Event, ...] | Rite]:
    """A turn in parts: the action, a rite for each boss that it changes or fells, and the turn's end."""
    marked = {event.unit: event for event in events if isinstance(event, (PhaseChanged, KnockedOut))}
    due = [event for key, event in marked.items() if key in before.places and _has_ceremony(before[key])]
    if not due:
        return [tuple(events)]
    after = fold(before, events)
    # One that a trait raises again at once has not fallen.
    rites = [Rite(before, each) for each in due if after[each.unit].alive is isinstance(each, PhaseChanged)]
    end = next((n for n, event in enumerate(events) if isinstance(event, (TurnPassed, Ended))), len(events))
    return [tuple(events[:end]), *rites, tuple(events[end:])]


def enter(director: Director, boss: Unit) -> None:
    manner = manner_of(boss.fighter)
    manner.arrive(director, boss.id)
    director.now = ARRIVES
    _roar(director, boss, manner)
    director.script.gloom.add(
        0, ARRIVES + _CARD_SECONDS, mix(manner.gloom, WHITE, 0.4)
    )  # the lair is to be seen
    director.script.caption = Caption(boss, ARRIVES + 0.1)
    _frame(director, boss)


def perform(rite: Rite, state: State, puppets: Mapping[str, Puppet], later: Sequence[Rite]) -> Script:
    """The boss gathers itself for as long as its line takes to read."""
    director, boss = Director(state, (), puppets), state[rite.event.unit]
    manner, line = manner_of(boss.fighter), partial(spoken, rite.before, rite.event)
    script, gathering = director.script, _GATHERING + _PER_LETTER * len(line())
    director.move(boss.id, gathering, lambda stance, _t: rite.delay(stance))
    director.sound("rumble", max(0.05, gathering - 1.2))
    (_change if boss.alive else _fall)(director, boss, manner, gathering)
    script.gloom.add(0, script.end, manner.gloom)
    director.lean_in([boss.id], 0, script.end, CLOSENESS)
    script.caption, script.height = Caption(rite.before[boss.id], 0.15, line), gathering
    script.delays = delays(later)
    _frame(director, boss)
    return script


def _frame(director: Director, boss: Unit) -> None:
    """Closing in must cut off neither the last hero nor the boss as it rears."""
    puppet = director.puppets[boss.id]
    rearing = [figure.bounds("victory", 1).move(puppet.body.feet) for figure in puppet.figures]
    whole = puppet.rect.unionall([*rearing, *(each.rect for each in director.puppets.values())])
    director.script.framed = whole.left, whole.right


def _change(director: Director, boss: Unit, manner: Manner, gathering: float) -> None:
    def straining(stance: Stance, t: float) -> None:
        stance.pose, stance.progress, stance.tremor = "stagger", smooth(span(t, 0, 0.3)), 7 * t * t

    director.move(boss.id, gathering, straining)
    director.show(partial(spectacles.indraught, *manner.colours(boss.phase)), boss.id, gathering)
    director.now = gathering
    _roar(director, boss, manner)


def _roar(director: Director, boss: Unit, manner: Manner) -> None:
    """The heroes brace against it."""

    def roaring(stance: Stance, t: float) -> None:
        stance.pose, stance.progress = "victory", min(0.3 + 2 * t, smooth((1 - t) * 4))

    def bracing(stance: Stance, t: float) -> None:
        stance.pose, stance.progress = "defend", hold(t, 0.12, 0.25)

    director.move(boss.id, _ROAR_SECONDS, roaring)
    director.move(boss.id, 0.07, motions.flash)
    director.show(partial(spectacles.glory, manner.colours(boss.phase)[1]), boss.id, 1.1, behind=True)
    director.show(manner.flourish, boss.id, 1.4)
    director.show(partial(spectacles.outburst, *manner.colours(boss.phase)), boss.id, 1.4)
    director.sound(manner.cry)
    director.jolt(28)
    for hero in director.state.side(boss.side.other):
        if hero.alive:
            track, push = director.script.motions[hero.id], 26 * director.bodies[boss.id].facing
            track.add(director.now + 0.08, 1.1, bracing)
            track.add(director.now + 0.08, 1.1, partial(motions.recoil, push))


def _fall(director: Director, boss: Unit, manner: Manner, gathering: float) -> None:
    def reeling(stance: Stance, t: float) -> None:
        stance.tremor = 2 + 7 * t

    def collapsing(stance: Stance, t: float) -> None:
        stance.pose, stance.grey = "ko", False
        stance.progress = min(1, 0.1 + 0.9 * t * (1 + _LYING / _COLLAPSE_SECONDS))

    mote, palette = manner.colours(boss.phase)
    director.move(boss.id, gathering, reeling)
    director.show(partial(spectacles.breaking, palette), boss.id, gathering)
    director.now = gathering
    director.move(boss.id, _COLLAPSE_SECONDS + _LYING, collapsing)
    director.move(boss.id, 0.09, motions.flash)
    director.show(partial(spectacles.outburst, mote, palette), boss.id, 1.2)
    director.show(partial(spectacles.glory, palette), boss.id, 0.6, behind=True)
    director.sound(manner.crash)
    director.jolt(14)
    director.show(partial(spectacles.billow, manner.dust), boss.id, 1.2, gathering + _CRASHES - 0.12)
    director.now += _CRASHES
    director.show(partial(spectacles.wave, (manner.dust,) * 2), boss.id, behind=True)
    director.show(partial(spectacles.passing, "sparkle", palette), boss.id, 1.3)
    director.jolt(30)
