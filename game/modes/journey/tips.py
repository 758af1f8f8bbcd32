"""The tips that teach by doing: each shows once, at its moment, and can be read again."""

from msgspec.structs import replace

from game import engine
from game.content import Content
from game.content.roads import Cue, TipEntry
from game.engine import Enchant, Magic, Side, State
from game.engine.outlook import outlook
from game.engine.state import BASE_CHAIN
from game.storage.run import Run

HEAVY_PERCENT = 20
HURT_PERCENT = 40


def due(content: Content, run: Run, state: State) -> str | None:
    """The first unread tip whose moment has come, on a hero's turn."""
    for key, tip in content.tables.tips.items():
        if tip.stop in (None, run.at) and key not in run.chronicle.tips and _has_come(tip.when, state):
            return key
    return None


def mark_read(content: Content, run: Run, tip_id: str) -> Run:
    read = tuple(dict.fromkeys((*run.chronicle.tips, tip_id)))
    return replace(run, chronicle=replace(run.chronicle, tips=read))


def readable(content: Content, run: Run) -> list[TipEntry]:
    """Those shown so far, and those of past battles whose moment never came."""
    tips = content.tables.tips
    return [tip for key, tip in tips.items() if key in run.chronicle.tips or tip.stop in run.passed]


def _has_come(moment: Cue, state: State) -> bool:
    actor, foes = state.actor, [unit for unit in state.side(Side.ENEMIES) if unit.alive]
    usable = [option.command.subject for option in engine.options(state) if option.actions]
    match moment:
        case Cue.START:
            return True
        case Cue.HEAVY_BLOW:
            blows = outlook(state).blows_on(actor.id)
            return any(100 * most >= HEAVY_PERCENT * actor.max_hp for _, (_, most) in blows)
        case Cue.WEAKNESS:
            elements = [move.element for move in usable if isinstance(move, Magic)]
            return any(state.rules.element_factor(foe, each) > 100 for foe in foes for each in elements)
        case Cue.CHAIN:
            return any(foe.chain > BASE_CHAIN for foe in foes)
        case Cue.STAGGER:
            return any(foe.staggered for foe in foes)
        case Cue.ENCHANTMENT:
            return any(isinstance(move, Enchant) for move in usable)
        case Cue.HURT:
            heroes = state.side(Side.HEROES)
            hurt = any(0 < 100 * hero.hp <= HURT_PERCENT * hero.max_hp for hero in heroes)
            return hurt and state.rules.has_mp and bool(state.inventory)
