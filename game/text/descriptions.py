"""Fighters, gear and scores in words, worked out from their numbers so that they stay true."""

from msgspec.structs import asdict

from game.engine import (
    Command,
    Element,
    Fighter,
    Gear,
    Refusal,
    Role,
    Side,
    Slot,
    State,
    Totals,
    Trait,
    Unit,
)
from game.engine.changes import hp_price
from game.engine.records import BaseMove
from game.engine.rules.base import RuleSet
from game.text.lines import capital, listed, name_of
from game.text.moves import bonuses, effect_text, move_facts
from game.text.terms import element_name, refusal_text, stat_name, times
from game.text.traits import status_lines, trait_line, trait_name
from game.text.translate import _, ngettext, say


def stat_value(fighter: Fighter, stat: str) -> int:
    """One of a rule set's `stats`, gear included."""
    value: int = getattr(fighter.totals() if hasattr(Totals, stat) else fighter, stat)
    return value


def stat_left(fighter: Fighter, stat: str) -> int | None:
    """Of a maximum, what a fighter who carries wounds into battle has now."""
    return {"max_hp": fighter.hp, "max_mp": fighter.mp}.get(stat)


def stat_text(fighter: Fighter, stat: str) -> str:
    """Such as `12`, or `90/125`."""
    left, value = stat_left(fighter, stat), stat_value(fighter, stat)
    return str(value) if left is None else f"{left}/{value}"


def costs(user: Unit, command: Command) -> dict[str, int]:
    """By stat, what it would take of its user now."""
    hp = hp_price(user, command.subject) if isinstance(command.subject, BaseMove) else 0
    return {stat: amount for stat, amount in (("mp", command.mp), ("hp", hp)) if amount > 0}


def cost_text(user: Unit, command: Command) -> str:
    """Such as `8 MP`, or `8 MP, 30 HP`."""
    return ", ".join(f"{amount} {stat_name(stat)}" for stat, amount in costs(user, command).items())


def rest_left(user: Unit, command: Command) -> int:
    """Its user's turns until it is ready."""
    return user.cooldowns.get(command.subject.id, 0) if isinstance(command.subject, BaseMove) else 0


def why_not(user: Unit, command: Command, reason: Refusal) -> str:
    if reason is Refusal.COOLING:
        return ngettext("Ready next turn.", "Ready in {n} turns.", rest_left(user, command))
    return refusal_text(reason)


def perk_lines(source: Gear | Role) -> list[str]:
    """What each move and trait of a piece or a role does, a sentence or two to a line."""
    moves = source.spells + source.moves if isinstance(source, Gear) else source.moves
    lines = [f"{move_facts(move)}." for move in moves] + [trait_line(trait) for trait in source.traits]
    return list(dict.fromkeys(lines + [line for trait in source.traits for line in status_lines(trait)]))


def role_facts(role: Role) -> list[str]:
    """Every number of a role, each fact in a few words. The moves that it brings are left to `move_facts`."""
    facts = (
        role.damage != 100 and _("damage {times}", times=times(role.damage)),
        role.stagger_damage != 100 and _("{times} on the staggered", times=times(role.stagger_damage)),
        role.healing != 100 and _("healing {times}", times=times(role.healing)),
        role.damage_taken != 100 and _("takes {times} damage", times=times(role.damage_taken)),
        role.chain and _("chain +{n} a hit", n=role.chain),
        role.weak_chain and _("chain +{n} on a weakness", n=role.chain + role.weak_chain),
        role.enchant_chain and _("chain +{n} an enchantment", n=role.enchant_chain),
        role.holds and _("holds the chain"),
    )
    return [fact for fact in facts if isinstance(fact, str)] + list(map(trait_name, role.traits))


def gear_facts(piece: Gear, rules: RuleSet | None = None) -> list[str]:
    """What a piece gives and costs, each fact in a few words. Rules with no totals hear only what counts."""
    moves = [say(move.look.name) for move in piece.spells + piece.moves]
    if rules is None or rules.has_traits:
        moves += [_("attacks with {element}", element=element_name(piece.element))] if piece.element else []
        moves += map(trait_name, piece.traits)
    if rules is not None and "attack" not in rules.stats:  # a hit is the weapon's own attack and effect
        moves = [_("each hit: {effect}", effect=told) for told in effect_text(piece.effect, rules)]
    return gear_numbers(piece, rules) + moves


def gear_numbers(piece: Gear, rules: RuleSet | None = None) -> list[str]:
    attack = sum(part.attack for part in piece.parts)
    values = {stat: sum(getattr(part, stat) for part in piece.parts) for stat in ("defense", "magic_defense")}
    values |= {stat: getattr(piece, stat) for stat in ("max_hp", "max_mp", "speed", "resistance")}
    if rules is not None and "attack" not in rules.stats:
        values = {stat: value for stat, value in values.items() if stat in rules.stats}
        attack = piece.attack * (piece.slot is Slot.WEAPON)
    return ([_("+{n} attack", n=attack)] if attack else []) + bonuses(values, rules)


def weaknesses(state: State, unit: Unit) -> dict[Element, int]:
    """The elements that do not hit it for ×1, in percent; none where the rules take no notice of them."""
    return {
        element: percent
        for element in Element
        if (percent := state.rules.element_factor(unit, element)) != 100
    }


def immunities(state: State, unit: Unit) -> list[str]:
    """None where the rules have no statuses to give."""
    return [status for status in state.book.statuses if state.rules.has_traits and unit.is_immune(status)]


def status_fact(state: State, unit: Unit, status: str) -> str:
    """Such as `Bio for 2 turns`, or `Bleed ×3 for 2 turns`."""
    name = trait_name(state.status(status)) + (f" ×{unit.stacks[status]}" if status in unit.stacks else "")
    return ngettext("{status} for {n} turn", "{status} for {n} turns", unit.statuses[status], status=name)


def uses_left(unit: Unit, trait: Trait) -> int | None:
    """None for a trait with no limit."""
    return trait.limit - unit.fired.get(trait.key, 0) if trait.limit else None


def trait_condition(unit: Unit, trait: Trait) -> str:
    """How one of its traits or statuses stands, such as `2 of 4 charges`. Empty if it never varies."""
    told = []
    if trait.turns:
        told += [f"×{unit.stacks[trait.id]}"] if trait.id in unit.stacks else []
        told.append(ngettext("{n} turn left", "{n} turns left", unit.statuses[trait.id]))
    if trait.charges:
        told.append(_("charges: {n} of {most}", n=unit.charges.get(trait.key, 0), most=trait.charges))
    if trait.limit:
        told.append(_("uses left: {n} of {most}", n=uses_left(unit, trait), most=trait.limit))
    return capital(", ".join(told))


def unit_facts(state: State, unit: Unit) -> list[str]:
    """Everything about a unit's condition but its HP and MP."""
    if not unit.hp:
        return [_("knocked out")]
    facts = [status_fact(state, unit, status) for status in unit.statuses]
    for key, charges in unit.charges.items():
        name = trait_name(state.trait(key))
        facts.append(ngettext("{name} with {n} charge", "{name} with {n} charges", charges, name=name))
    for trait in unit.traits:
        if trait.key in unit.fired and (left := uses_left(unit, trait)) is not None:
            told = ngettext(
                "{name} with {n} use left", "{name} with {n} uses left", left, name=trait_name(trait)
            )
            facts.append(told)
    if unit.exposed:
        facts.append(_("exposed to {element}", element=element_name(unit.exposed)))
    if unit.last_element:
        facts.append(_("last struck by {element}", element=element_name(unit.last_element)))
    if unit.guard:
        facts.append(_("guarding"))
    if unit.attuned:
        facts.append(_("attuned to {element}", element=element_name(unit.attuned)))
    if unit.rage:
        facts.append(_("rage {times}", times=times(100 + unit.rage)))
    if unit.staggered:
        facts.append(ngettext("staggered for {n} turn", "staggered for {n} turns", unit.staggered))
    elif state.rules.has_roles and unit.side is Side.ENEMIES:
        facts.append(_("chain {n}% of {threshold}%", n=unit.chain, threshold=state.threshold(unit)))
    return facts


def unit_text(state: State, unit: Unit) -> str:
    """Such as `Ilvaran: 142 of 160 HP, 58 of 90 MP, guarding.`"""
    facts = [_("{n} of {most} HP", n=unit.hp, most=unit.max_hp)]
    if state.rules.has_mp and unit.max_mp:
        facts.append(_("{n} of {most} MP", n=unit.mp, most=unit.max_mp))
    return f"{name_of(state, unit)}: {', '.join(facts + unit_facts(state, unit))}."


def threshold_text(state: State, unit: Unit) -> str:
    """Empty under rules with no chain."""
    return _("Staggers at {n}% chain.", n=state.threshold(unit)) if state.rules.has_roles else ""


def comparison(before: Fighter, after: Fighter, rules: RuleSet | None = None) -> list[str]:
    """Such as `Speed 12 → 10`, for each total that changes."""
    old, new = asdict(before.totals()), asdict(after.totals())
    changed = [stat for stat in old if old[stat] != new[stat] and (rules is None or stat in rules.stats)]
    return [f"{stat_name(stat, rules)} {old[stat]} → {new[stat]}" for stat in changed]


def nature_text(state: State, unit: Unit) -> str:
    return " ".join([profile_text(state, unit), *trait_lines(state, unit)])


def profile_text(state: State, unit: Unit) -> str:
    """Its numbers under these rules, its weaknesses, its immunities and its role."""
    live = {"speed": unit.speed, "resistance": unit.resistance}
    stats = [stat for stat in state.rules.stats if stat not in ("max_hp", "max_mp")]
    told = [
        ", ".join(
            f"{stat_name(stat, state.rules)} {live.get(stat, stat_value(unit.fighter, stat))}"
            for stat in stats
        )
    ]
    if factors := weaknesses(state, unit):
        elements = listed(f"{element_name(element)} {times(percent)}" for element, percent in factors.items())
        told.append(_("Takes {elements}", elements=elements))
    if statuses := immunities(state, unit):
        told.append(
            _("Immune to {statuses}", statuses=listed(trait_name(state.status(key)) for key in statuses))
        )
    if (role := unit.fighter.role) and state.rules.has_roles:
        told.append(f"{say(role.look.name or role.id)}: {', '.join(role_facts(role))}")
    return " ".join(f"{sentence}." for sentence in told)


def trait_lines(state: State, unit: Unit) -> list[str]:
    """Each trait that it bears, and then the unusual statuses that it is under or that those speak of."""
    lore, under = state.book.lore, [state.status(status) for status in unit.statuses]
    told = [trait_line(trait, lore) for trait in (*unit.traits, *under)]
    return list(dict.fromkeys(told + [line for trait in unit.traits for line in status_lines(trait)]))
