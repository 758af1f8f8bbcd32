"""Monsters that fight as their data says."""

from collections.abc import Callable, Sequence

from game.ai.policy import Reflex, coming_round
from game.ai.simple import plain_attacks
from game.engine import Action, Attack, Cast, Defend, State, Unit, intent
from game.engine.tactics import Pick, Tactic, When

# The target is whoever scores least.
_RANKS: dict[Pick, Callable[[Unit, Unit], float]] = {
    Pick.WEAKEST: lambda _, target: target.hp,
    Pick.MOST_HURT: lambda _, target: target.hp / target.max_hp,
    Pick.STRONGEST: lambda _, target: -max(target.totals.attack, target.totals.magic_attack),
    Pick.SOFTEST: lambda _, target: target.totals.defense,
    Pick.MOST_MP: lambda _, target: -target.mp,
    Pick.SELF: lambda user, target: target is not user,
}
_PLAIN_COMMANDS: dict[str, tuple[type, str]] = {"attack": (Attack, ""), "defend": (Defend, "")}


class Tactics(Reflex):
    """Draws one of the fighter's tactics by weight. With none that applies, it attacks a random foe."""

    def pick(self, state: State, unit: Unit) -> Action:
        luck = self.luck(state, unit)
        choices = draw_tactic(state, unit, luck)
        return choices[(luck >> 32) % len(choices)]


class Brute(Reflex):
    """The plain attack on a random foe."""

    def pick(self, state: State, unit: Unit) -> Action:
        attacks = plain_attacks(state, unit)
        return attacks[self.luck(state, unit) % len(attacks)]


def draw_tactic(state: State, unit: Unit, luck: int) -> Sequence[Action]:
    """The actions that one tactic, drawn by weight, allows: several, if it leaves the target open."""
    if bound := intent(state, unit):
        return [bound]
    open_to_it = [
        (tactic.weight, choices)
        for tactic in unit.form.fighter.tactics
        if _applies(state, unit, tactic) and (choices := _actions(state, unit, tactic))
    ]
    ticket = luck % (sum([weight for weight, _ in open_to_it]) or 1)
    for weight, choices in open_to_it:
        ticket -= weight
        if ticket < 0:
            return choices
    return plain_attacks(state, unit)


def _applies(state: State, unit: Unit, tactic: Tactic) -> bool:
    if tactic.first > 1 or tactic.every > 1:
        since = coming_round(state, unit) - tactic.first
        if since < 0 or since % tactic.every:
            return False
    if tactic.when is When.ALWAYS:
        return True
    allies = [other for other in state.units if other.hp and other.side is unit.side]
    if tactic.when in (When.ALONE, When.ACCOMPANIED):
        return (len(allies) == 1) == (tactic.when is When.ALONE)
    if tactic.when is When.FOE_HURT:
        watched = [other for other in state.units if other.hp and other.side is not unit.side]
    else:
        watched = [unit] if tactic.when is When.HURT else allies
    return any(100 * other.hp < tactic.below * other.max_hp for other in watched)


def _actions(state: State, unit: Unit, tactic: Tactic) -> list[Action]:
    command = unit.form.commands.get(_PLAIN_COMMANDS.get(tactic.do) or (Cast, tactic.do))
    if command is None or command.mp > unit.mp or tactic.do in unit.cooldowns:
        return []
    units = state.units
    aimed = [(units[place], action) for place, action in command.choices if units[place].hp]
    if tactic.do == "attack":
        aimed = [(target, action) for target, action in aimed if target.side is not unit.side]
    if aimed and (rank := _RANKS.get(tactic.target)):
        return [min(aimed, key=lambda pair: rank(unit, pair[0]))[1]]
    return [action for _, action in aimed]
