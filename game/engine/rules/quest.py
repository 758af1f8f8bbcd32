"""Battle: parties, moves that cost MP, enchantments and roles."""

import math
from collections.abc import Iterator

from game.engine import chain, changes
from game.engine.blows import land
from game.engine.choices import Aim, Command, Group
from game.engine.draft import Draft
from game.engine.events import Cooling, Covered, GuardRaised
from game.engine.records import BaseMove, Enchant, Fighter, Heal, Item, Magic, Move, Physical, Setup
from game.engine.rules.base import DEFEND, RuleSet, heroes_only
from game.engine.state import State, Unit
from game.engine.terms import HARMFUL, Element, Factor, Reach, Side, Source, Why
from game.engine.traits.deeds import Doer, perform
from game.engine.traits.kits import clauses_of
from game.engine.traits.notices import notice
from game.engine.traits.occasions import Occasion, modifiers, scaled
from game.engine.traits.reactions import answer_urgent
from game.engine.traits.released import Routine, routine
from game.engine.traits.vocabulary import Aspect, On

_ACTION, _COST, _COVERS, _NOBODY = Source.ACTION, Source.COST, Aspect.COVERS, Aim.NOBODY
_ATTACK = Command(Group.ATTACK, Aim.FOE)
_GROUPS = {Physical: Group.SKILL, Magic: Group.MAGIC, Heal: Group.MAGIC, Enchant: Group.ENCHANT}
_FRIENDLY_AIMS = {Reach.ONE: Aim.ALLY, Reach.ALL: Aim.ALL_ALLIES, Reach.SELF: Aim.SELF}
_HOSTILE_AIMS = {Reach.ONE: Aim.FOE, Reach.ALL: Aim.ALL_FOES, Reach.SELF: Aim.FOE}
_ITEM_AIMS = {False: Aim.ALLY, True: Aim.FALLEN_ALLY}  # by whether it revives


def _harms(move: Move) -> bool:
    defined = [each.harmful for each in (move.lore.statuses if move.lore else ()) if each.id == move.status]
    return move.hostile or (defined[0] if defined else move.status in HARMFUL)


def _aim(move: Move) -> Aim:
    friendly = type(move) is Heal or (type(move) is Enchant and not _harms(move))
    return (_FRIENDLY_AIMS if friendly else _HOSTILE_AIMS)[move.reach]


class Quest(RuleSet):
    id = "quest"
    stats = ("max_hp", "max_mp", "attack", "magic_attack", "defense", "magic_defense", "speed")
    has_roles = has_traits = True

    def commands(self, setup: Setup, fighter: Fighter, side: Side) -> Iterator[Command]:
        yield _ATTACK
        granted = [move for relic in setup.relics for move in relic.moves] if side is Side.HEROES else []
        for move in (*fighter.known_moves(), *granted):
            yield Command(_GROUPS[type(move)], _aim(move), move, move.mp)
        items, barred = Group.ITEM, heroes_only(side)
        for item, _ in setup.inventory:
            yield Command(items, _ITEM_AIMS[item.revive != 0], item, 0, barred)
        yield DEFEND

    def uses_roll(self, actor: Unit, command: Command, target: Unit | None) -> bool:
        move = command.subject
        if actor.side is Side.HEROES or command.aim is Aim.NOBODY:
            return False
        return move is None or (isinstance(move, (Physical, Magic)) and (actor.wound_up or not move.windup))

    def element_factor(self, target: Unit, element: Element | None) -> int:
        return 100 if target.side is Side.HEROES else target.vulnerability(element)

    def healing_factors(
        self, state: State, actor: Unit, command: Command, target: Unit
    ) -> tuple[Factor, ...]:
        if not isinstance(command.subject, Heal):
            return ()
        attack, *percents = _healing(Draft(state), actor, command.subject, target)
        return attack, *(factor for factor in percents if factor[1] != 100)

    def perform(self, draft: Draft, actor: Unit, command: Command, target: Unit | None, roll: int) -> None:
        move = command.subject
        if command.aim is _NOBODY:
            draft.emit(GuardRaised(actor.id))
            notice(draft, (On.DEFEND, actor, None))
        elif move is None:
            _cast(draft, actor, command, actor.form.plain_attack, target)
        elif isinstance(move, BaseMove):
            _cast(draft, actor, command, move, target)
        elif isinstance(move, Item) and target:
            changes.spend(draft, move)
            changes.apply_item(draft, target, move)


def _cast(draft: Draft, actor: Unit, command: Command, move: Move, target: Unit | None) -> None:
    _pay(draft, actor, move)
    hits, extras = type(move) in (Physical, Magic), routine(move)
    if target is None:
        targets = _whole_side(draft, actor.side if command.aim is Aim.ALL_ALLIES else actor.side.other)
    else:
        target = _defender(draft, actor, move, target) if hits else target
        targets = [target]
    for unit in targets:
        for _ in range(move.hits if hits else 1):
            if (unit := draft[unit.id]).hp:
                (_hit if hits else _support)(draft, actor, move, unit, extras)
    if extras.last:
        perform(
            draft, extras.last, Doer(draft[actor.id], target and draft[target.id], Occasion(move), _ACTION)
        )


def _whole_side(draft: Draft, side: Side) -> list[Unit]:
    return [unit for unit in draft.units if unit.hp and unit.side is side]


def _pay(draft: Draft, actor: Unit, move: Move) -> None:
    if move.mp:
        changes.change_mp(draft, actor, -move.mp, _COST)
    if move.hp_cost and (price := changes.hp_price(actor, move)):
        changes.hurt(draft, draft[actor.id], price, _COST)
    if move.cooldown:
        draft.emit(Cooling(actor.id, move.id, move.cooldown + 1))  # the end of this turn counts one off


def _defender(draft: Draft, actor: Unit, move: Move, target: Unit) -> Unit:
    for ally in draft.units:
        if (
            ally.side is target.side
            and (ally.statuses or _COVERS in ally.form.kit.clauses)
            and ally.hp
            and modifiers(draft, _COVERS, ally, actor, Occasion(move))
            and not clauses_of(target, _COVERS)
        ):
            draft.emit(Covered(ally.id, target.id))
            return ally
    return target


def _hit(draft: Draft, actor: Unit, move: Move, target: Unit, extras: Routine) -> None:
    # Its user is as they were when the move began, whatever the move has cost or set off since.
    if (occasion := land(draft, actor, move, target, _ACTION)) is None:
        return
    if draft.urgent:
        answer_urgent(draft)
    if extras.each:
        perform(draft, extras.each, Doer(actor, target, occasion, _ACTION))
    if move.status and (struck := draft[target.id]).hp:
        changes.enchant(draft, struck, move.status, move=move)
    if actor.form.fighter.role:
        chain.follow_hit(draft, actor, draft[target.id], move, occasion)


def _healing(draft: Draft, actor: Unit, move: Heal, target: Unit) -> list[Factor]:
    """The points of magic attack, and then the percents."""
    role, traits = actor.form.fighter.role, modifiers(draft, Aspect.HEALING, actor, target, Occasion(move))
    return [
        (Why.ATTACK, actor.form.totals.magic_attack),
        (Why.POWER, move.power),
        (Why.ROLE, role.healing if role else 100),
        *[(trait.key, percent) for trait, percent in traits],
    ]


def _support(draft: Draft, actor: Unit, move: Move, target: Unit, extras: Routine) -> None:
    role, occasion, had = actor.form.fighter.role, Occasion(move), target.hp
    if extras.first:
        perform(draft, extras.first, Doer(actor, target, occasion, _ACTION))
    if isinstance(move, Heal):
        factors = [value for _, value in _healing(draft, actor, move, target)]
        changes.heal(draft, target, math.prod(factors) // 100 ** (len(factors) - 1), move=move)
    landed = changes.enchant(draft, draft[target.id], move.status, move=move) if move.status else move.hostile
    if landed and role and target.side is not actor.side:
        points = scaled(
            role.enchant_chain * move.chain,
            modifiers(draft, Aspect.CHAIN_DEALT, actor, target, occasion),
            100,
        )
        chain.build(draft, draft[target.id], points, False, occasion)
    if extras.each:
        helped = draft[target.id]
        perform(draft, extras.each, Doer(actor, helped, Occasion(move, amount=helped.hp - had), _ACTION))
