"""An enemy's chain gauge: built by hits, drained on its turn, and spent in a stagger."""

from game.engine.draft import Draft
from game.engine.events import ChainChanged, Recovered, Staggered, StaggerTicked
from game.engine.state import BASE_CHAIN, State, Unit
from game.engine.terms import Side


def build(draft: Draft, target: Unit, points: int, holds: bool) -> None:
    if target.side is Side.HEROES:
        return
    threshold = draft.before.threshold(target)
    chain = min(target.chain + points, max(threshold, draft.before.setup.tuning.chain_max))
    held = (target.held or holds) and chain > BASE_CHAIN
    if chain != target.chain or held != target.held:
        draft.emit(ChainChanged(target.id, chain, held))
    if chain >= threshold and not target.staggered:
        draft.emit(Staggered(target.id))


def settle(draft: Draft, unit: Unit) -> None:
    """At the end of the enemy's own turn."""
    if unit.staggered > 1:
        draft.emit(StaggerTicked(unit.id, unit.staggered - 1))
    elif unit.staggered:
        draft.emit(Recovered(unit.id))
    else:
        draft.emit(ChainChanged(unit.id, unit.chain - drain(draft.before, unit), False))


def drain(state: State, unit: Unit) -> int:
    """The points that its gauge would lose on its turn, as things stand."""
    return 0 if unit.held or unit.staggered else min(unit.chain - BASE_CHAIN, state.setup.tuning.chain_drain)
