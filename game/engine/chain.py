"""An enemy's chain gauge: built by hits, drained on its turn, and spent in a stagger."""

from game.engine.changes import agent_of
from game.engine.draft import Draft
from game.engine.events import ChainChanged, Recovered, Staggered, StaggerTicked
from game.engine.records import Move
from game.engine.state import BASE_CHAIN, Unit
from game.engine.terms import Side
from game.engine.traits.notices import notice
from game.engine.traits.occasions import PLAIN, Occasion, modifiers, scaled
from game.engine.traits.vocabulary import Aspect, On

_HEROES, _DEALT, _TAKEN = Side.HEROES, Aspect.CHAIN_DEALT, Aspect.CHAIN_TAKEN


def follow_hit(draft: Draft, actor: Unit, target: Unit, move: Move, occasion: Occasion) -> None:
    """What the attacker's role adds."""
    if target.hp and (role := actor.form.fighter.role):
        points = (role.chain + occasion.weakness * role.weak_chain) * move.chain
        points = scaled(points, modifiers(draft, _DEALT, actor, target, occasion), 100)
        build(draft, target, points, role.holds, occasion)


def build(draft: Draft, target: Unit, points: int, holds: bool, occasion: Occasion = PLAIN) -> None:
    if target.side is _HEROES:
        return
    if points > 0:
        points = scaled(points, modifiers(draft, _TAKEN, target, agent_of(draft), occasion))
    threshold = draft.before.threshold(target)
    chain = max(BASE_CHAIN, min(target.chain + points, max(threshold, draft.before.setup.tuning.chain_max)))
    held = (target.held or holds) and chain > BASE_CHAIN
    if chain != target.chain or held != target.held:
        draft.emit(ChainChanged(target.id, chain, held))
    if chain >= threshold and not target.staggered:
        draft.emit(Staggered(target.id))
        cause = agent_of(draft)
        notice(draft, (On.STAGGERS, cause, target), (On.IS_STAGGERED, target, cause))


def recover(draft: Draft, unit: Unit) -> None:
    draft.emit(Recovered(unit.id))
    notice(draft, (On.RECOVERS, unit, None))


def settle(draft: Draft, unit: Unit) -> None:
    """At the end of the enemy's own turn."""
    if unit.staggered > 1:
        # One staggered by a counter to its own action has yet to lose a turn.
        if draft.before[unit.id].staggered > 1:
            draft.emit(StaggerTicked(unit.id, unit.staggered - 1))
    elif unit.staggered:
        recover(draft, unit)
    else:
        drain = 0 if unit.held else min(unit.chain - BASE_CHAIN, draft.before.setup.tuning.chain_drain)
        draft.emit(ChainChanged(unit.id, unit.chain - drain, False))
