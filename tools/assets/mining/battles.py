"""Positions from battles between wounded parties, played by cheap policies."""

from random import Random

from msgspec.structs import replace

from game.ai import make_policy
from game.ai.playout import playout
from game.content import Content
from game.content.positions import position
from game.content.puzzle_tables import FoePiece, Goal, HeroPiece, PuzzleEntry
from game.engine import Side, State, Unit, intent, target_of
from game.engine.choices import move_name
from game.engine.opening import unit_ids
from game.engine.outlook import outlook
from game.engine.state import STAGGER_TURNS
from game.engine.terms import Slot
from tools.assets.mining.themes import BOSSES, FOES, Theme, parts_of


def draw_position(content: Content, theme: Theme, luck: Random) -> PuzzleEntry | None:
    """One battle is played, and one of its moments at which the goal is at stake is taken."""
    opening = _line_up(content, theme, luck)
    state = position(content, opening)
    state = replace(state, units=tuple(replace(unit, intent=None) for unit in state.units))
    moments: list[State] = []
    heroes = make_policy(luck.choice(("habit", "random")), luck.getrandbits(32))
    playout(
        replace(state, setup=replace(state.setup, clock=True)),
        heroes,
        make_policy("tactics", luck.getrandbits(32)),
        luck.getrandbits(32),
        lambda before, _action: moments.append(before),
    )
    luck.shuffle(moments)
    moments = [each for each in moments if any(unit.hp and unit.chain >= theme.chain for unit in each.units)]
    found = (each for each in moments if each.actor.side is Side.HEROES and _at_stake(opening.goal, each))
    return next((_written(opening, each) for each in found), None)


def _line_up(content: Content, theme: Theme, luck: Random) -> PuzzleEntry:
    level = luck.choice(theme.levels)
    skills, relics = parts_of(content, luck.choice(theme.ways)) if theme.ways else (list(theme.moves), [])
    party = luck.sample(content.heroes(), luck.choice((2, 3, 3)))
    heroes = []
    for n, key in enumerate(party):
        own = content.tables.fighters[key]
        taught = luck.sample(skills, 1) if skills and (n == 0 or (theme.ways and luck.random() < 0.6)) else []
        moves = dict.fromkeys([*luck.sample(own.moves, 2 - len(taught) * luck.randint(0, 1)), *taught])
        role = luck.choice((None, *theme.roles)) if n == 1 else None
        gear = tuple(each for each in own.gear if content.tables.gear[each].slot is not Slot.BOOK)
        hero = HeroPiece(who=key, level=level, role=role, gear=gear, moves=tuple(moves))
        heroes.append(replace(hero, hp=own.max_hp * luck.randint(40, 100) // 100))
    foes = (
        [luck.choice(BOSSES[level])]
        if level in BOSSES
        else luck.choices(FOES[level], k=luck.choice((1, 2, 2, 3)))
    )
    return PuzzleEntry(
        goal=luck.choice(theme.goals),
        heroes=tuple(heroes),
        enemies=tuple(
            FoePiece(who=key, hp=content.tables.fighters[key].max_hp * luck.randint(30, 100) // 100)
            for key in foes
        ),
        relics=tuple(luck.sample(relics, luck.randint(1, 2))) if relics else (),
        inventory={luck.choice(theme.items): 1} if theme.items and luck.random() < 0.5 else {},
    )


def _at_stake(goal: Goal, state: State) -> bool:
    heroes, foes = ([unit for unit in state.side(side) if unit.hp] for side in Side)
    if state.turn < 2 or any(0 < unit.staggered < STAGGER_TURNS for unit in foes) or len(foes) > 3:
        return False
    if goal is Goal.STOP:
        return any(unit.wound_up for unit in foes)
    if goal is Goal.WIN:
        return 50 * len(heroes) < sum(unit.hp for unit in foes) < 220 * len(heroes)
    incoming = outlook(state).incoming
    return any(incoming.get(unit.id, (0, 0))[0] >= unit.hp for unit in heroes)


def _written(opening: PuzzleEntry, state: State) -> PuzzleEntry:
    standing = [unit for unit in state.side(Side.ENEMIES) if unit.hp]
    renamed = dict(
        zip((unit.id for unit in standing), unit_ids([unit.fighter.id for unit in standing]), strict=True)
    )
    heroes = [
        replace(piece, mp=unit.mp, role=unit.fighter.role and unit.fighter.role.id, **_common(unit))
        for piece, unit in zip(opening.heroes, state.side(Side.HEROES), strict=True)
    ]
    enemies = []
    for unit in standing:
        piece = FoePiece(who=unit.fighter.id, chain=unit.chain, held=unit.held, rage=unit.rage)
        piece = replace(piece, staggered=unit.staggered > 0, wound_up=unit.wound_up, **_common(unit))
        if not unit.staggered and (action := intent(state, unit)):
            target = target_of(action) or ""
            piece = replace(piece, intent=move_name(action), target=renamed.get(target, target))
        enemies.append(piece)
    return replace(opening, heroes=tuple(heroes), enemies=tuple(enemies), first=state.actor.id)


def _common(unit: Unit) -> dict[str, object]:
    charges = {key.removeprefix("trait."): count for key, count in unit.charges.items()}
    statuses = {str(key): turns for key, turns in unit.statuses.items()}
    return {
        "hp": unit.hp,
        "guard": unit.guard,
        "statuses": statuses,
        "stacks": unit.stacks,
        "charges": charges,
    }
