"""Battle: parties, moves that cost MP, enchantments and roles."""

from collections.abc import Iterator

from game.engine import changes
from game.engine.choices import Aim, Command, Group
from game.engine.draft import Draft
from game.engine.events import Blocked, Covered, GuardRaised, StatusEnded
from game.engine.records import BaseMove, Enchant, Fighter, Heal, Item, Magic, Move, Physical, Setup
from game.engine.rules import chain
from game.engine.rules.base import DEFEND, RuleSet, heroes_only
from game.engine.rules.quest_damage import damage
from game.engine.state import Unit
from game.engine.terms import HARMFUL, Block, Element, Factor, Reach, Side, Source, Status, Why

PLAIN_ATTACK = Physical("attack")
_GROUPS = {Physical: Group.SKILL, Magic: Group.MAGIC, Heal: Group.MAGIC, Enchant: Group.ENCHANT}


def _aim(move: Move) -> Aim:
    friendly = isinstance(move, Heal) or (isinstance(move, Enchant) and move.status not in HARMFUL)
    if move.reach is Reach.ALL:
        return Aim.ALL_ALLIES if friendly else Aim.ALL_FOES
    if not friendly:
        return Aim.FOE
    return Aim.SELF if move.reach is Reach.SELF else Aim.ALLY


class Quest(RuleSet):
    id = "quest"
    stats = ("max_hp", "max_mp", "attack", "magic_attack", "defense", "magic_defense", "speed")
    has_roles = has_traits = True

    def commands(self, setup: Setup, fighter: Fighter, side: Side) -> Iterator[Command]:
        yield Command(Group.ATTACK, Aim.FOE)
        for move in fighter.known_moves():
            yield Command(_GROUPS[type(move)], _aim(move), move, move.mp)
        for item, _ in setup.inventory:
            yield Command(
                Group.ITEM, Aim.FALLEN_ALLY if item.revive else Aim.ALLY, item, 0, heroes_only(side)
            )
        yield DEFEND

    def uses_roll(self, actor: Unit, command: Command, target: Unit | None) -> bool:
        move = command.subject
        if actor.side is Side.HEROES or command.aim is Aim.NOBODY:
            return False
        return move is None or (isinstance(move, (Physical, Magic)) and (actor.wound_up or not move.windup))

    def element_factor(self, target: Unit, element: Element | None) -> int:
        return 100 if target.side is Side.HEROES else target.vulnerability(element)

    def healing_factors(self, actor: Unit, command: Command) -> tuple[Factor, ...]:
        if not isinstance(command.subject, Heal):
            return ()
        attack, *percents = _healing(actor, command.subject)
        return attack, *(factor for factor in percents if factor[1] != 100)

    def perform(self, draft: Draft, actor: Unit, command: Command, target: Unit | None, roll: int) -> None:
        move = command.subject
        if command.aim is Aim.NOBODY:
            draft.emit(GuardRaised(actor.id))
        elif isinstance(move, Item) and target:
            changes.spend(draft, move)
            changes.apply_item(draft, target, move)
        else:
            _cast(draft, actor, command, move if isinstance(move, BaseMove) else PLAIN_ATTACK, target, roll)


def _cast(draft: Draft, actor: Unit, command: Command, move: Move, target: Unit | None, roll: int) -> None:
    if command.mp:
        changes.change_mp(draft, actor, -command.mp, Source.COST)
    hits = type(move) in (Physical, Magic)
    if target is None:
        allies = command.aim is Aim.ALL_ALLIES
        targets = [unit for unit in draft.units if unit.hp and (unit.side is actor.side) == allies]
    else:
        targets = [_defender(draft, target) if hits else target]
    for unit in targets:
        if hits:
            _hit(draft, actor, move, unit, roll)
        else:
            _support(draft, actor, move, unit)
    if move.sacrifice:
        user = draft[actor.id]
        changes.hurt(draft, user, user.hp, Source.COST)


def _defender(draft: Draft, target: Unit) -> Unit:
    if Status.COVER not in target.statuses:
        for ally in draft.units:
            if (
                ally.statuses
                and ally.side is target.side
                and Status.COVER in ally.statuses
                and not ally.staggered
            ):
                draft.emit(Covered(ally.id, target.id))
                return ally
    return target


def _hit(draft: Draft, actor: Unit, move: Move, target: Unit, roll: int) -> None:
    if target.statuses and type(move) is Magic and Status.WARD in target.statuses:
        draft.emit(Blocked(target.id, Block.WARD))
        draft.emit(StatusEnded(target.id, Status.WARD))
        return
    changes.strike(draft, target, *damage(draft.before.setup.tuning, actor, move, target, roll))
    after = draft[target.id]
    if move.drain:
        changes.heal(draft, draft[actor.id], (target.hp - after.hp) * move.drain // 100, Source.DRAIN)
    if not after.hp:
        return
    if move.burn:
        changes.change_mp(draft, after, -move.burn)
    if move.status:
        changes.enchant(draft, after, move.status)
    if role := actor.form.fighter.role:
        weak = type(move) is Magic and target.vulnerability(move.element) > 100
        chain.build(draft, after, (role.chain + weak * role.weak_chain) * move.chain // 100, role.holds)


def _healing(actor: Unit, move: Heal) -> tuple[Factor, Factor, Factor]:
    role = actor.form.fighter.role
    return (
        (Why.ATTACK, actor.form.totals.magic_attack),
        (Why.POWER, move.power),
        (Why.ROLE, role.healing if role else 100),
    )


def _support(draft: Draft, actor: Unit, move: Move, target: Unit) -> None:
    role = actor.form.fighter.role
    if move.cure:
        changes.cure(draft, target)
    if isinstance(move, Heal):
        (_, attack), (_, power), (_, skill) = _healing(actor, move)
        changes.heal(draft, target, attack * power * skill // 100**2)
    if move.status and changes.enchant(draft, target, move.status) and role and target.side is not actor.side:
        chain.build(draft, target, role.enchant_chain * move.chain // 100, holds=False)
