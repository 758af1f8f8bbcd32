"""The thoughtless player that the game is balanced against."""

from game.ai.lookahead import as_actor
from game.ai.policy import Reflex
from game.ai.simple import plain_attacks
from game.engine import Action, Aim, Command, Heal, Item, Magic, Physical, State, Unit, actions

_LOW_PERCENT = 35

Choice = tuple[Action, Command, Unit]  # with whom it is aimed at


class Habit(Reflex):
    """Heal under 35%, else hit a weakness, else hit the weakest with the strongest single move.

    It reads no intent, chain or trait.
    """

    def pick(self, state: State, unit: Unit) -> Action:
        state = as_actor(state, unit)
        legal = set(actions(state))
        choices = [
            (action, command, state.units[place])
            for command in unit.form.commands.values()
            for place, action in command.choices
            if action in legal
        ]
        return _cure(unit, choices) or _blow(unit, choices) or plain_attacks(state, unit)[0]


def _cure(unit: Unit, choices: list[Choice]) -> Action | None:
    """For the most hurt, the fallen first: the strongest spell, or else the first item that serves."""
    cures = [
        (target.hp / target.max_hp, -getattr(command.subject, "power", 0), place)
        for place, (_, command, target) in enumerate(choices)
        if target.side is unit.side and 100 * target.hp < _LOW_PERCENT * target.max_hp and _heals(command)
    ]
    return choices[min(cures)[2]][0] if cures else None


def _heals(command: Command) -> bool:
    subject = command.subject
    if isinstance(subject, Item):
        return bool(subject.heal or subject.revive or subject.effect.hp > 0)
    return isinstance(subject, Heal) and command.aim is Aim.ALLY


def _blow(unit: Unit, choices: list[Choice]) -> Action | None:
    blows = []
    for place, (_, command, target) in enumerate(choices):
        move = command.subject or unit.form.plain_attack
        if target.side is not unit.side and isinstance(move, (Physical, Magic)):
            factor = target.vulnerability(move.element)
            force = unit.totals.magic_attack if isinstance(move, Magic) else unit.totals.attack
            blows.append((factor <= 100, target.hp, -force * move.power * move.hits * factor, place))
    return choices[min(blows)[3]][0] if blows else None
