"""Whom a command is best aimed at, at a glance: where a menu's target starts. It looks no turn ahead."""

from collections.abc import Callable
from fractions import Fraction

from game import engine
from game.engine import Action, Aim, Command, Impact, Item, Option, Scroll, State, Unit, target_of
from game.engine.records import BaseMove

Forecaster = Callable[[State, Action], engine.Forecast]
_Merit = tuple[int | Fraction, ...]


def helps(command: Command) -> bool:
    """Whether it is meant for the user's own side: some rules let anything be aimed at anyone."""
    if command.aim is not Aim.ANYONE:
        return command.aim not in (Aim.FOE, Aim.ALL_FOES)
    if not isinstance(subject := command.subject, (Item, Scroll)):
        return False
    effect = subject.effect
    gain = effect.hp or effect.max_hp + effect.mp + effect.max_mp + effect.speed + effect.resistance
    return gain > 0 or (isinstance(subject, Item) and bool(subject.heal or subject.cure))


def suits(state: State, command: Command, target: str) -> bool:
    """Whether the target is on the side that the command is meant for."""
    return (state[target].side is state.actor.side) == helps(command)


def ranked(
    state: State, option: Option, focus: str | None = None, forecast_of: Forecaster = engine.forecast
) -> list[Action]:
    """The option's actions, the most sensible first. `focus` is the foe that this side aimed at last."""
    if len(option.actions) < 2:
        return list(option.actions)
    command = option.command

    def merit(action: Action) -> _Merit:
        if not suits(state, command, target_of(action) or state.actor.id):
            return (False,)
        forecast = forecast_of(state, action)
        impact = forecast.impacts[0]
        if helps(command):
            return (True, *_need(impact))
        return (True, *_harm(state, command, impact, focus), not forecast.covered)

    return sorted(option.actions, key=merit, reverse=True)


def is_wasted(state: State, action: Action, forecast_of: Forecaster = engine.forecast) -> bool:
    """Whether a legal action would do nothing new to its one target."""
    command = state.actor.command(action)
    if command is None or target_of(action) is None:
        return False
    impact = forecast_of(state, action).impacts[0]
    return not (_improves(impact) if helps(command) else _worsens(impact))


def _harm(state: State, command: Command, impact: Impact, focus: str | None) -> _Merit:
    before, after = impact.before, impact.after[0]
    element = command.subject.element if isinstance(command.subject, BaseMove) else None
    return (
        _worsens(impact),
        impact.lands > 0,  # refreshing a status beats an immunity
        impact.knocks_out == 1,
        _changes_statuses(impact),
        after.staggered > 0,
        state.rules.element_factor(before, element) if impact.damage else 100,
        before.chain,
        impact.knocks_out,
        before.id == focus,
        impact.lands,
        -after.hp if impact.damage else after.hp,  # what lasts is best left on a foe that will last
    )


def _need(impact: Impact) -> _Merit:
    before, after = impact.before, impact.after[1]
    only_mana = after.mp > before.mp and after.hp == before.hp
    left = Fraction(before.mp, after.max_mp) if only_mana else Fraction(before.hp, max(1, before.max_hp))
    return _improves(impact), after.hp > before.hp, -left


def _numbers(unit: Unit) -> tuple[int, ...]:
    return unit.hp, unit.mp, unit.max_hp, unit.max_mp, unit.speed, unit.resistance


def _changes_statuses(impact: Impact) -> bool:
    return impact.lands > 0 and impact.before.statuses.keys() != impact.after[0].statuses.keys()


def _improves(impact: Impact) -> bool:
    pairs = zip(_numbers(impact.before), _numbers(impact.after[1]), strict=True)
    return _changes_statuses(impact) or any(after > before for before, after in pairs)


def _worsens(impact: Impact) -> bool:
    pairs = zip(_numbers(impact.before), _numbers(impact.after[0]), strict=True)
    return _changes_statuses(impact) or any(after < before for before, after in pairs)
