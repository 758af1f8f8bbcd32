"""What may be done, and why the rest may not. These queries change nothing."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.choices import Action, Aim, Attack, Cast, Command, Defend, Reel, Use, target_of
from game.engine.records import Item
from game.engine.state import STAGGER_TURNS, State, Unit
from game.engine.terms import Refusal, Side

_ENEMIES, _FALLEN_ALLY = Side.ENEMIES, Aim.FALLEN_ALLY


class Option(Struct, frozen=True):
    """A line of the menu: its legal actions, or the reason that there are none."""

    command: Command
    actions: tuple[Action, ...]
    refusal: Refusal | None


def actions(state: State, unit: Unit | None = None) -> list[Action]:
    """The legal actions of the actor, or of another unit as if it were its turn. Empty only at the end."""
    if state.outcome:
        return []
    unit = unit or state.units[state.active]
    if (unit.intent or unit.staggered) and (bound := intent(state, unit)):
        return [bound]
    legal: list[Action] = []
    mp, inventory, cooldowns = unit.mp, state.inventory, unit.cooldowns
    fallen = [state.places[each.id] for each in state.units if not each.hp]
    for cost, offer in unit.form.offers:
        if cost <= mp and (offer.what in inventory if offer.is_item else offer.what not in cooldowns):
            if not fallen or offer.places.isdisjoint(fallen):
                legal += offer.usual
                continue
            for place, action in offer.choices:
                if (place in fallen) is offer.revives:
                    legal.append(action)
    return legal


def options(state: State) -> list[Option]:
    """The actor's menu, in the order of its groups. An item that ran out has no line."""
    actor, legal = state.actor, actions(state)
    menu = []
    for command in sorted(actor.form.commands.values(), key=lambda command: command.group.value):
        if isinstance(command.subject, Item) and command.subject.id not in state.inventory:
            continue
        mine = tuple(action for _, action in command.choices if action in legal)
        reason = None if mine else refusal(state, command.aimed_at(actor.id))
        menu.append(
            Option(command, mine, Refusal.NOBODY_FALLEN if reason is Refusal.TARGET_STANDING else reason)
        )
    return menu


def refusal(state: State, action: Action, unit: Unit | None = None) -> Refusal | None:
    """Why the action is illegal for the actor (or for that unit, on its turn), or None."""
    if state.outcome:
        return Refusal.OVER
    unit = unit or state.units[state.active]
    if (unit.intent or unit.staggered) and (bound := intent(state, unit)):
        return None if action == bound else Refusal.COMMITTED
    return _free_refusal(state, unit, action)


def intent(state: State, unit: Unit) -> Action | None:
    """What the unit is bound to do on its turn, as things stand; None if it is free to choose."""
    if unit.staggered == STAGGER_TURNS:
        return Reel()
    action = unit.intent
    if action is None or not _free_refusal(state, unit, action):
        return action
    if not isinstance(action, (Defend, Reel)) and (heir := fallback(state, unit)):
        action = replace(action, target=heir.id)
        if not _free_refusal(state, unit, action):
            return action
    # It can no longer do what it meant to, for lack of MP say.
    attacks = (Attack(foe.id) for foe in state.units if foe.side is not unit.side)
    return next((attack for attack in attacks if not _free_refusal(state, unit, attack)), Defend())


def fallback(state: State, unit: Unit) -> Unit | None:
    """Who takes the place of the announced target if that falls: the next of its side in the order."""
    target_id = unit.intent and target_of(unit.intent)
    if not target_id:
        return None
    place = state.places[target_id]
    others = state.units[place + 1 :] + state.units[:place]
    return next((other for other in others if other.hp and other.side is state.units[place].side), None)


def unannounced(state: State) -> list[Unit]:
    """The enemies that have yet to show an intent."""
    if state.outcome or not state.rules.has_intents or state.setup.versus:
        return []
    silent = []
    for unit in state.units:
        if unit.side is _ENEMIES and unit.intent is None and unit.hp and unit.staggered != STAGGER_TURNS:
            silent.append(unit)
    return silent


def _free_refusal(state: State, unit: Unit, action: Action) -> Refusal | None:
    command = unit.command(action)
    if command is None:
        return Refusal.NONE_LEFT if isinstance(action, Use) else Refusal.UNKNOWN
    if command.barred:
        return command.barred
    if command.mp > unit.mp:
        return Refusal.NO_MP
    if type(action) is Use and action.what not in state.inventory:
        return Refusal.NONE_LEFT
    if unit.cooldowns and type(action) is Cast and action.what in unit.cooldowns:
        return Refusal.COOLING
    for place, choice in command.choices:
        if choice == action:
            if command.aim is _FALLEN_ALLY:
                return Refusal.TARGET_STANDING if state.units[place].hp else None
            return None if state.units[place].hp else Refusal.TARGET_FALLEN
    if target_of(action) not in state.places:
        return Refusal.WRONG_TARGET
    if command.aim is Aim.FOE:
        return Refusal.NEEDS_FOE
    return Refusal.NEEDS_ALLY if command.aim in (Aim.ALLY, Aim.FALLEN_ALLY) else Refusal.WRONG_TARGET
