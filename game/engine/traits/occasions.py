"""What a trigger or a modifier is asked about, and whether its conditions hold."""

from typing import TYPE_CHECKING, get_args

from msgspec import Struct

from game.engine.choices import Aim, target_of
from game.engine.records import Move, Trait
from game.engine.state import Unit
from game.engine.traits.kits import clauses_of
from game.engine.traits.vocabulary import Aspect, Condition, Times

if TYPE_CHECKING:
    from game.engine.draft import Draft


class Occasion(Struct, frozen=True, gc=False):
    move: Move | None = None
    weakness: bool = False
    guarded: bool = False
    amount: int = 0  # the HP really lost or gained
    landing: str | None = None  # the status
    new_element: bool = False


PLAIN = Occasion()
_KINDS = {kind: kind.__struct_config__.tag for kind in get_args(Move)}


def fits(when: tuple[Condition, ...], occasion: Occasion) -> bool:
    """Whether what they ask of the move is so."""
    move = occasion.move
    for c in when:
        if (
            (c.kind is not None and (move is None or _KINDS[type(move)] != c.kind))
            or (c.element is not None and (move is None or move.element is not c.element))
            or (c.weakness is not None and c.weakness is not occasion.weakness)
            or (c.guarded is not None and c.guarded is not occasion.guarded)
            or (c.new_element is not None and c.new_element is not occasion.new_element)
            or (c.landing is not None and c.landing != occasion.landing)
        ):
            return False
    return True


def holds(
    draft: "Draft", when: tuple[Condition, ...], trait: Trait, bearer: Unit, other: Unit | None
) -> bool:
    """Whether what they ask of the fighters and the trait is so."""
    for condition in when:
        unit = bearer if condition.of == "self" else other
        if unit is None or not _of_the_unit(draft, condition, unit):
            return False
        if condition.foe is not None and condition.foe is (unit.side is bearer.side):
            return False
        if condition.charges is not None and bearer.charges.get(trait.key, 0) < condition.charges:
            return False
    return True


def multiple(times: Times, trait: Trait | None, bearer: Unit) -> int:
    if times is Times.MP:
        return bearer.mp
    if times is Times.WOUNDS:
        return 10 * (bearer.max_hp - bearer.hp) // bearer.max_hp
    if trait is None:
        return 1
    return bearer.charges.get(trait.key, 0) if times is Times.CHARGES else bearer.stacks.get(trait.id, 1)


def modifiers(
    draft: "Draft", aspect: Aspect, bearer: Unit, other: Unit | None, occasion: Occasion = PLAIN
) -> list[tuple[Trait, int]]:
    """The bearer's that apply, each with its percent."""
    found: list[tuple[Trait, int]] = []
    if not bearer.statuses and aspect not in bearer.form.kit.clauses:
        return found
    for trait, modifier in clauses_of(bearer, aspect):
        when = modifier.when
        if not when or (fits(when, occasion) and holds(draft, when, trait, bearer, other)):
            percent = modifier.percent
            if modifier.times:
                percent = max(0, 100 + (percent - 100) * multiple(modifier.times, trait, bearer))
            found.append((trait, percent))
    return found


def scaled(amount: int, percents: list[tuple[Trait, int]], divisor: int = 1) -> int:
    """Rounded down once."""
    for _, percent in percents:
        amount, divisor = amount * percent, divisor * 100
    return amount // divisor


def _of_the_unit(draft: "Draft", c: Condition, unit: Unit) -> bool:
    return (
        (c.status is None or c.status in unit.statuses)
        and (c.without is None or c.without not in unit.statuses)
        and (c.staggered is None or c.staggered is (unit.staggered > 0))
        and (c.guarding is None or c.guarding is unit.guard)
        and (c.winding_up is None or c.winding_up is unit.wound_up)
        and (c.hp_below is None or 100 * unit.hp < c.hp_below * unit.max_hp)
        and (c.hp_above is None or 100 * unit.hp > c.hp_above * unit.max_hp)
        and (c.mp_below is None or 100 * unit.mp < c.mp_below * unit.max_mp)
        and (c.mp_above is None or 100 * unit.mp > c.mp_above * unit.max_mp)
        and (c.chain_above is None or unit.chain > c.chain_above)
        and (c.role is None or ((role := unit.form.fighter.role) is not None and role.id == c.role))
        and (c.new_move is None or c.new_move is (draft.varied == unit.id))
        and (c.alone is None or c.alone is _is_alone(draft, unit))
        and (c.aimed_at is None or c.aimed_at is _is_aimed_at(draft, unit))
    )


def _is_alone(draft: "Draft", unit: Unit) -> bool:
    return not any(ally.hp and ally.side is unit.side and ally.id != unit.id for ally in draft.units)


def _is_aimed_at(draft: "Draft", unit: Unit) -> bool:
    return any(_aims_at(foe, unit) for foe in draft.units)


def _aims_at(foe: Unit, unit: Unit) -> bool:
    if foe.intent is None or foe.side is unit.side:
        return False
    command = foe.command(foe.intent)
    return target_of(foe.intent) == unit.id or (command is not None and command.aim is Aim.ALL_FOES)
