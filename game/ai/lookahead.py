"""Trying an action out: the steps that every policy that looks ahead is built from."""

from msgspec.structs import replace

from game.engine import Action, Aim, Command, Heal, Item, Scroll, State, Unit, actions, intent
from game.engine.turns import take_turn

# Above this percent of its HP, healing a fighter is not worth a look.
_HEALTHY = 80


def as_actor(state: State, unit: Unit) -> State:
    """The state as if it were the unit's turn, for an enemy that has to announce ahead of it."""
    place = state.places[unit.id]
    return state if place == state.active else replace(state, active=place)


def outcomes(state: State, action: Action, faces: int) -> list[tuple[float, State]]:
    """The states that a legal action can lead to, with their chances, the most typical first.

    A die with many results is stood in for by `faces` of them, evenly spread.
    """
    rules = state.rules
    rolls = rules.chances(state, state.units[state.active], action)
    if len(rolls) > 2:
        spread = [rolls[(2 * n + 1) * len(rolls) // (2 * faces)][0] for n in range(faces)]
        middle_first = spread[faces // 2 :] + spread[: faces // 2]
        return [(1 / faces, take_turn(state, action, roll).state()) for roll in middle_first]
    if rolls[0][1] < rolls[-1][1]:
        rolls = rolls[::-1]
    return [(count / len(rules.die), take_turn(state, action, roll).state()) for roll, count in rolls]


def candidates(state: State) -> list[Action]:
    """The actor's legal actions, less the plainly useless, such as hitting a friend. Never empty."""
    actor = state.actor
    if bound := intent(state, actor):
        return [bound]
    legal = set(actions(state))
    return [
        action
        for command in actor.form.commands.values()
        for place, action in command.choices
        if action in legal and _useful(command, actor, state.units[place])
    ]


def _useful(command: Command, actor: Unit, target: Unit) -> bool:
    subject, friend = command.subject, target.side is actor.side
    if subject is None:
        return command.aim is Aim.NOBODY or not friend
    if isinstance(subject, Heal):
        return (
            command.aim is Aim.ALL_ALLIES
            or bool(subject.status or subject.do or subject.after)
            or _needs(target, True, subject.cure)
        )
    if not isinstance(subject, (Item, Scroll)):
        return True
    effect = subject.effect
    if not friend:
        return min(effect.hp, effect.mp, effect.max_hp, effect.resistance) < 0
    if max(effect.max_hp, effect.max_mp, effect.resistance) > 0 or not target.hp:
        return True
    if effect.mp > 0 and 2 * target.mp < target.max_mp:
        return True
    if isinstance(subject, Item):
        return _needs(target, effect.hp > 0 or subject.heal > 0, subject.cure)
    return _needs(target, effect.hp > 0, False)


def _needs(target: Unit, heals: bool, cures: bool) -> bool:
    hurt = 100 * target.hp < _HEALTHY * target.max_hp
    return (heals and hurt) or (
        cures and any(target.form.book.statuses[key].harmful for key in target.statuses)
    )
