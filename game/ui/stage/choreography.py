"""The one table from event to animation."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from game.engine import Aim, Event, Side, State, Status, fold
from game.engine import events as ev
from game.engine.terms import Block, Source, Why
from game.engine.traits.vocabulary import Aspect, Cleanse
from game.text.narration import swaying
from game.text.terms import element_name, role_name, signed, stat_name, status_name, times
from game.text.traits import trait_name
from game.text.translate import _
from game.ui.stage import ceremonies, motions, reactions
from game.ui.stage.deliveries import deliver
from game.ui.stage.director import Director
from game.ui.stage.effects import charms, lettering, particles, weapons
from game.ui.stage.effects.lettering import BLUE, GOLD, GREEN, LIME, RED, SILVER, VIOLET
from game.ui.stage.puppet import Puppet
from game.ui.stage.script import Script
from game.ui.stage.styles import SPELLS, charm_of
from game.ui.theme import TEAL, WIDTH

_BETWEEN_HITS = 0.13
_AFTERMATH = 0.35  # from the action's last blow to what follows from it, such as poison


def choreograph(
    state: State,
    events: Sequence[Event],
    puppets: Mapping[str, Puppet],
    rites: Sequence[ceremonies.Rite] = (),
) -> Script:
    """The script of one turn, from the state before it. What `rites` will show afterwards is left out."""
    director = Director(state, events, puppets)
    director.script.delays = ceremonies.delays(rites)
    for place, event in enumerate(events):
        director.place = place
        if director.arrivals and not _comes_before_the_blow(event):
            unit = event.unit if isinstance(event, ev.UnitEvent) else ""
            director.wait_until(director.arrivals.get(unit, min(director.arrivals.values())))
        BEATS[type(event)](director, event)
        director.script.landings.append((director.now, event))
        director.state = fold(director.state, (event,))
    return director.script


def entrance(state: State, puppets: Mapping[str, Puppet]) -> Script:
    """The heroes walk on, and their foes leap in to meet them. A boss comes first, in its own way."""
    director = Director(state, (), puppets)
    heroes, enemies = ([unit for unit in state.side(side) if unit.alive] for side in Side)
    for hero in heroes:
        director.move(hero.id, 1.0, partial(motions.walk_in, puppets[heroes[-1].id].rect.right))
    for boss in enemies:
        if boss.fighter.boss:
            ceremonies.enter(director, boss)
    after = director.now + 1.3 if director.now else 0  # an escort must not cross the boss as it roars
    for number, enemy in enumerate(unit for unit in enemies if not unit.fighter.boss):
        landing, distance = after + 0.7 + number * 0.1, WIDTH - puppets[enemy.id].rect.left
        director.move(enemy.id, landing, partial(motions.leap_in, distance, 1 - 0.45 / landing), 0)
        director.show(particles.dust, enemy.id, 0.4, landing)
        director.sound("step", landing)
    return director.script


def _comes_before_the_blow(event: Event) -> bool:
    paid = isinstance(event, (ev.MpChanged, ev.Damaged)) and event.source is Source.COST
    return paid or isinstance(event, (ev.ItemSpent, ev.Covered, ev.Cooling))


def _unseen(director: Director, event: Event) -> None:
    """Only the HUD shows it."""


def _acted(director: Director, event: ev.Acted) -> None:
    unit = director.state[event.unit]
    director.actor, director.command = event.unit, unit.command(event.action)
    if director.command is None:
        director.move(event.unit, 0.7, motions.sway)
        director.word(event.unit, _("Loses the turn"), GOLD)
    elif director.command.aim is Aim.NOBODY:
        director.pose(event.unit, "defend", 0.2)
        director.now += 0.2
        director.move(event.unit, 0.5, partial(motions.keep, "defend"))
    else:
        deliver(director, event.action, director.command)


def _wound_up(director: Director, event: ev.WoundUp) -> None:
    director.pose(event.unit, "windup", 0.5)
    director.show(charms.wind_up, event.unit, 0.9)
    director.word(event.unit, _("Winding up!"), RED)
    director.sound("windup")
    director.lean_in([event.unit], 0, 0.9, 0.6)
    director.jolt(5)


def _await_aftermath(director: Director) -> None:
    director.wait_until(max(director.arrivals.values(), default=0.2) + _AFTERMATH)


def _damaged(director: Director, event: ev.Damaged) -> None:
    unit, factors = director.state[event.unit], dict(event.factors)
    if event.source is Source.COST:
        if event.hp:
            director.word(event.unit, f"{signed(-event.amount)} {stat_name('hp')}", RED)
        return
    if event.source is Source.STATUS:
        _await_aftermath(director)
        director.show(charms.fumes, event.unit, 0.6)
        director.flinch(event.unit)
        director.number(event.unit, str(event.amount), LIME)
        director.sound("bio")
        return
    if event.source is Source.ACTION and director.has_number(event.unit):
        director.now += _BETWEEN_HITS
        director.show(weapons.hit, event.unit, 0.3)
    guarded, element = Why.GUARD in factors, factors.get(Why.ELEMENT, 100)
    weight = min(1, 2.5 * event.amount / max(1, unit.max_hp) + 0.4 * (element > 100))
    director.number(event.unit, str(event.amount), RED if unit.side is Side.HEROES else GOLD)
    director.move(
        event.unit, 0.45, partial(motions.recoil, -director.bodies[event.unit].facing * (20 + 36 * weight))
    )
    director.jolt(6 + 14 * weight, stop=0.05 + 0.05 * weight)
    if guarded:
        director.word(event.unit, _("Guard {times}", times=times(factors[Why.GUARD])), BLUE)
    elif event.unit != director.actor or director.cause:
        director.flinch(event.unit)
        director.move(event.unit, 0.035, motions.flash)
    for trait, _percent in swaying(director.state, event):
        striker = director.firing.bearer if director.firing and director.cause else director.actor
        takes = trait in unit.traits and any(
            each.aspect is not Aspect.DAMAGE_DEALT for each in trait.modifiers
        )
        director.name_trait(event.unit if takes or not striker else striker, trait)
    if element > 100:
        director.word(event.unit, _("Weak {times}", times=times(element)), GOLD)
        director.sound("hit_weak")
    elif element < 100:
        director.word(event.unit, _("Resists {times}", times=times(element)), SILVER)


def _healed(director: Director, event: ev.Healed) -> None:
    if event.source is Source.DRAIN:
        if not event.amount:
            return
        for victim in list(director.arrivals)[:1]:
            director.send(charms.siphon, director.bodies[victim].chest, event.unit, director.now + 0.1, 0.35)
        director.sound("drain")
        director.now += 0.45
    elif event.source is Source.STATUS:
        if not event.amount:
            return
        _await_aftermath(director)
    aimed = event.source is Source.ACTION and event.unit in director.arrivals
    director.show(charms.heal if aimed else charms.mend, event.unit)
    director.sound("heal")
    if event.amount:
        director.number(event.unit, f"+{event.amount}", GREEN)
    else:
        director.word(event.unit, _("Unhurt"), GREEN)


def _revived(director: Director, event: ev.Revived) -> None:
    director.show(charms.revive, event.unit, 0.95, behind=True)
    director.sound("revive")
    director.now += 0.2
    director.move(event.unit, 0.55, motions.rise)
    director.move(event.unit, 0.1, motions.flash)
    director.number(event.unit, f"+{event.hp}", GREEN)
    director.word(event.unit, _("Revived"), GOLD)


def _knocked_out(director: Director, event: ev.KnockedOut) -> None:
    if event.unit in director.script.delays:
        return
    director.move(event.unit, 0.9, motions.fall)
    director.show(charms.knock_out, event.unit)
    director.sound("ko", director.now + 0.25)


def _mp_changed(director: Director, event: ev.MpChanged) -> None:
    if event.source is not Source.COST:
        director.show(charms.mana if event.amount > 0 else charms.mana_burn, event.unit)
        director.word(event.unit, f"{event.amount:+} {stat_name('mp')}", BLUE)
        director.sound("buff" if event.amount > 0 else "drain")


def _stats_changed(director: Director, event: ev.StatsChanged) -> None:
    unit, total = director.state[event.unit], 0
    for stat in ("max_hp", "max_mp", "speed", "resistance"):
        if change := getattr(event, stat) - getattr(unit, stat):
            director.word(
                event.unit,
                f"{change:+} {stat_name(stat, director.state.rules)}",
                GREEN if change > 0 else VIOLET,
            )
            total += change
    if total:
        director.show(partial(charms.arrows, 1 if total > 0 else -1), event.unit)
        director.sound("buff" if total > 0 else "antimagia")


def _blocked(director: Director, event: ev.Blocked) -> None:
    burst, word = {
        Block.RESISTANCE: (charms.resisted, _("Blocked!")),
        Block.IMMUNITY: (charms.immune, _("Immune!")),
        Block.WARD: (charms.ward_break, _("Warded!")),
    }[event.by]
    director.show(burst, event.unit, 0.6)
    director.word(event.unit, word, SILVER, lettering.SHOUT_SIZE)
    director.sound("blocked")
    if event.by is Block.RESISTANCE:
        director.move(event.unit, 0.45, partial(motions.keep, "defend"))


def _covered(director: Director, event: ev.Covered) -> None:
    director.sound("guard")
    director.now += 0.15
    director.word(event.unit, status_name(Status.COVER), BLUE)


def _guard_raised(director: Director, event: ev.GuardRaised) -> None:
    director.show(charms.guard, event.unit, 0.6)
    director.sound("guard")


def _guard_spent(director: Director, event: ev.GuardSpent) -> None:
    director.move(event.unit, 0.45, partial(motions.keep, "defend"))
    director.show(charms.guard_hit, event.unit, 0.5)
    director.sound("guard_hit")


def _status_gained(director: Director, event: ev.StatusGained) -> None:
    status = director.state.status(event.status)
    charm = charm_of(status)
    # After the blow that carries it, so that each can be seen.
    start = director.now + 0.2 * (not director.cause and director.has_number(event.unit))
    director.show(charm.burst, event.unit, 0.75, start)
    director.sound(charm.sound, start)
    stacks = f" ×{event.stacks}" if event.stacks > 1 else ""
    director.word(event.unit, trait_name(status) + stacks, VIOLET if status.harmful else GOLD)


def _status_ended(director: Director, event: ev.StatusEnded) -> None:
    if trait := director.cause:
        cures = any(isinstance(deed, Cleanse) for trigger in trait.triggers for deed in trigger.do)
    else:
        subject = director.command and director.command.subject
        cures = getattr(subject, "cure", False) and event.unit in director.arrivals
    if cures and director.state.status(event.status).harmful and event.unit not in director.cured:
        director.cured.add(event.unit)
        director.show(charms.cure, event.unit)
        director.word(event.unit, _("Cured"), GREEN)
        director.sound("cure")


def _attuned(director: Director, event: ev.Attuned) -> None:
    if event.element:
        _await_aftermath(director)
        director.show(partial(charms.attune, SPELLS[event.element].palette), event.unit, 0.6)
        director.word(event.unit, f"+ {element_name(event.element)}", SILVER)


def _exposed(director: Director, event: ev.Exposed) -> None:
    if event.element:
        director.show(partial(charms.attune, SPELLS[event.element].palette), event.unit, 0.6)
        director.word(event.unit, _("Weak to {element}", element=element_name(event.element)), GOLD)


def _role_shifted(director: Director, event: ev.RoleShifted) -> None:
    director.show(partial(charms.attune, particles.GOLD), event.unit, 0.6)
    director.word(event.unit, role_name(event.role, director.state.book.lore), GOLD)
    director.sound("buff")


def _redirected(director: Director, event: ev.Redirected) -> None:
    director.move(event.unit, 0.5, motions.sway)
    director.word(event.unit, _("Diverted!"), RED)


def _summoned(director: Director, event: ev.Summoned) -> None:
    """It leaps in from its own side's edge."""
    box, landing = director.puppets[event.newcomer].rect, director.now + 0.4
    distance = WIDTH - box.left if director.state[event.unit].side is Side.ENEMIES else -box.right
    director.move(event.newcomer, 0.4, partial(motions.leap_in, distance, 0))
    director.show(lambda brush, t, body: particles.circle(brush, t, body, TEAL), event.newcomer, behind=True)
    director.show(particles.dust, event.newcomer, 0.4, landing)
    director.sound("step", landing)


def _chain_changed(director: Director, event: ev.ChainChanged) -> None:
    """A hit has a number already, so only what a trait adds without one is spelt out."""
    change = event.chain - director.state[event.unit].chain
    if director.cause and change and not isinstance(director.events[director.place - 1], ev.Damaged):
        director.word(event.unit, f"{_('Chain')} {signed(change)}", GOLD if change > 0 else SILVER, 34)


def _staggered(director: Director, event: ev.Staggered) -> None:
    start = director.now + 0.16
    director.move(event.unit, 0.45, partial(motions.pose, "stagger"), start)
    director.show(charms.stagger, event.unit, 0.65, start)
    director.script.shakes.add(start, 0.4, 20)
    director.sound("stagger", start)
    director.word(event.unit, _("Stagger!"), GOLD, lettering.SHOUT_SIZE)


def _recovered(director: Director, event: ev.Recovered) -> None:
    _await_aftermath(director)
    director.word(event.unit, _("Recovers"), SILVER)


def _enraged(director: Director, event: ev.Enraged) -> None:
    start = director.now + 0.25
    if event.unit not in director.arrivals:
        director.move(event.unit, 0.6, partial(motions.pose, "cast"), start)
    director.show(charms.roar, event.unit, 0.65, start)
    director.sound("windup", start)
    director.word(event.unit, _("Enraged!"), RED)


def _phase_changed(director: Director, event: ev.PhaseChanged) -> None:
    if event.unit in director.script.delays:
        return
    start = director.now + 0.15
    director.show(charms.transform, event.unit, 1.1, start)
    director.script.gloom.clips.clear()
    director.script.gloom.add(0, start + 1.15, (150, 100, 116))
    director.lean_in([event.unit], start - 0.15, 1.3)
    director.sound("phase", start)
    director.now = start + 0.55
    director.move(event.unit, 0.07, motions.flash)
    director.jolt(28)


def _turn_passed(director: Director, event: ev.TurnPassed) -> None:
    director.wait_until(director.script.end)


def _ended(director: Director, event: ev.Ended) -> None:
    director.wait_until(director.script.end - 0.2)
    for unit in director.state.side(event.outcome.winner):
        if unit.alive:
            director.pose(unit.id, "victory", 0.9)


# Each may move `director.now` on; the event lands where it is left.
BEATS: dict[type, Callable[[Director, Any], None]] = {
    ev.Acted: _acted,
    ev.WoundUp: _wound_up,
    ev.Damaged: _damaged,
    ev.Healed: _healed,
    ev.Revived: _revived,
    ev.KnockedOut: _knocked_out,
    ev.MpChanged: _mp_changed,
    ev.StatsChanged: _stats_changed,
    ev.Blocked: _blocked,
    ev.Covered: _covered,
    ev.GuardRaised: _guard_raised,
    ev.GuardSpent: _guard_spent,
    ev.StatusGained: _status_gained,
    ev.StatusEnded: _status_ended,
    ev.Attuned: _attuned,
    ev.Staggered: _staggered,
    ev.Recovered: _recovered,
    ev.Enraged: _enraged,
    ev.PhaseChanged: _phase_changed,
    ev.TurnPassed: _turn_passed,
    ev.Ended: _ended,
    ev.Redirected: _redirected,
    ev.Triggered: reactions.fire,
    ev.Exposed: _exposed,
    ev.RoleShifted: _role_shifted,
    ev.Summoned: _summoned,
    ev.Announced: _unseen,
    ev.Charged: _unseen,
    ev.Cooling: _unseen,
    ev.StatusTicked: _unseen,
    ev.ChainChanged: _chain_changed,
    ev.StaggerTicked: _unseen,
    ev.ItemSpent: _unseen,
    ev.TimePassed: _unseen,
}
