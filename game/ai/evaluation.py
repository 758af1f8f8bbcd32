"""How good a position is, without looking ahead. One point is about one hero's full bar of HP."""

from game.ai.appraisal import appraisals
from game.engine import Side, State, Unit
from game.engine.state import BASE_CHAIN

VICTORY = 10.0

_HERO_STANDING = 0.9
_ENEMY_STANDING = 0.4
_ENEMY_HP = 1.3  # against the same HP of a hero; any less, and it heals when it should strike
_WOUND = 0.3  # on top of the HP lost, since healing refunds no score
_TURN = 0.005  # so that, of two wins, it takes the sooner
_ITEM = 0.14
_GUARD = 0.05
_SCARCE_MP, _SCARCE_MP_WORTH, _SPARE_MP_WORTH = 12, 0.009, 0.004
_RESISTANCE = 0.002
_CHAIN = 0.01
_HELD = 0.1
_STAGGER = 0.65
_WOUND_UP = 0.5
_RAGE = 0.003
_CHARGE = 0.03
_EXPOSED = 0.04
_HASTE, _FINISH_BY_MS = 6.0, 125_000
_HEROES = Side.HEROES


def evaluate(state: State, haste: float = 1.0) -> float:
    """Above zero is good for the heroes. A finished battle is `VICTORY` points further out, either way.

    `haste` multiplies what the monsters' HP is worth.
    """
    rules = state.rules
    value = (
        _even_match(state) if rules.max_heroes == rules.max_enemies else _party_against_monsters(state, haste)
    )
    if state.outcome:
        ending = VICTORY - _TURN * min(state.turn, 1000)
        value += ending if state.outcome.victory else -ending
    return value


def haste_for(state: State) -> float:
    """Over 1 when the clock is running out faster than the monsters' HP: safety gives way to speed."""
    if not state.setup.clock or state.actor.side is not _HEROES:
        return 1.0
    foes = state.side(Side.ENEMIES)
    taken = 1 - sum([foe.hp for foe in foes]) / max(1, sum([foe.max_hp for foe in foes]))
    return 1 + _HASTE * max(0.0, state.elapsed_ms / _FINISH_BY_MS - taken)


def swing(before: State, after: State, side: Side) -> int:
    """The HP that a side gained on the other. Falling or rising counts for a quarter of a bar more."""
    total = 0
    for old, new in zip(before.units, after.units, strict=False):  # the summoned count for nothing
        change = new.hp - old.hp + (new.alive - old.alive) * (old.max_hp // 4)
        total += change if old.side is side else -change
    return total


def _even_match(state: State) -> float:
    value = bars = 0.0
    for unit in state.units:
        bars += unit.max_hp
        worth = unit.hp + unit.guard * _GUARD * unit.max_hp
        value += worth if unit.side is _HEROES else -worth
    return value * len(state.units) / max(bars, 1)


def _party_against_monsters(state: State, haste: float) -> float:
    value = _ITEM * sum(state.inventory.values())
    enemy_hp = 0.0
    bars = 0
    for unit in state.units:
        if unit.side is _HEROES:
            bars += unit.form.totals.max_hp
            if unit.hp:
                value += _hero(unit)
        elif unit.hp:
            value -= _enemy(unit)
            enemy_hp += _hp_to_take(unit) if unit.statuses else unit.hp
    return (
        value - (_ENEMY_HP * haste * enemy_hp + _WOUND * state.damage_taken) * len(state.setup.heroes) / bars
    )


def _hero(unit: Unit) -> float:
    # The last of a bar is worth three times the first, which is what makes it heal late and not early.
    health, mp = unit.hp / unit.max_hp, unit.mp
    value = _HERO_STANDING + health * (1.2 - 0.42 * health) + _RESISTANCE * unit.resistance
    if mp > _SCARCE_MP:
        value += _SCARCE_MP_WORTH * _SCARCE_MP + _SPARE_MP_WORTH * (mp - _SCARCE_MP)
    else:
        value += _SCARCE_MP_WORTH * mp
    if unit.guard:
        value += _GUARD
    if unit.charges or unit.rage:
        value += _CHARGE * sum(unit.charges.values()) + _RAGE * unit.rage
    return value + _statuses(unit) if unit.statuses else value


def _enemy(unit: Unit) -> float:
    value = _ENEMY_STANDING + _RESISTANCE * unit.resistance + _RAGE * unit.rage
    if unit.chain > BASE_CHAIN:
        # A gauge is worth less the less there is left to take.
        gauge = _CHAIN * (unit.chain - BASE_CHAIN) + _HELD * unit.held + _STAGGER * unit.staggered
        value -= gauge * min(1.0, 2 * unit.hp / unit.max_hp) * (1 if unit.form.fighter.boss else 0.4)
    if unit.charges or unit.exposed:
        value += _CHARGE * sum(unit.charges.values()) - _EXPOSED * bool(unit.exposed)
    if unit.wound_up:
        value += _WOUND_UP
    if unit.guard:
        value += _GUARD
    return value + _statuses(unit) if unit.statuses else value


def _statuses(unit: Unit) -> float:
    known, stacks = appraisals(unit.form.book), unit.stacks
    return sum([known[key].worth * turns * stacks.get(key, 1) for key, turns in unit.statuses.items()])


def _hp_to_take(unit: Unit) -> float:
    known, left = appraisals(unit.form.book), float(unit.hp)
    for key, turns in unit.statuses.items():
        each = known[key].toll * unit.max_hp / 2 + known[key].exposure * unit.form.totals.defense * 1.4
        left -= each * turns * unit.stacks.get(key, 1)
    return max(unit.hp / 2, left)
