"""Forecasts and intents in words."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import takewhile

from msgspec.structs import replace

from game import engine
from game.engine import Aim, Defend, Event, Forecast, Impact, Reel, State, events, target_of
from game.engine.events import UnitEvent
from game.engine.forecast import Part
from game.engine.outlook import Drift
from game.engine.rules.base import RuleSet
from game.engine.terms import Block, Factor, Why
from game.engine.traits.kits import clauses_of
from game.engine.traits.vocabulary import Aspect
from game.text.lines import action_title, name_of
from game.text.terms import decimal, element_name, fighter_name, role_name, stat_change, status_name, times
from game.text.traits import trait_name
from game.text.translate import N_, _, fill, ngettext, say

_FACTORS: dict[str, str] = {
    Why.ATTACK: N_("attack {points}"),
    Why.DEFENSE: N_("defence −{points}"),
    Why.MAGIC_DEFENSE: N_("magic defence −{points}"),
    Why.POWER: N_("power {times}"),
    Why.ELEMENT: N_("weakness {times}"),
    Why.STAB: N_("own element {times}"),
    Why.GUARD: N_("guard {times}"),
    Why.CHAIN: N_("chain {times}"),
    Why.STAGGER: N_("staggered {times}"),
    Why.ROLE: N_("role {times}"),
    Why.TOUGHNESS: N_("target's role {times}"),
    Why.RAGE: N_("rage {times}"),
}
_BRIEFLY: dict[type, str] = {
    events.KnockedOut: N_("knocked out"),
    events.Staggered: N_("staggers"),
    events.Recovered: N_("shakes off stagger and chain"),
    events.GuardRaised: N_("guarding"),
    events.GuardSpent: N_("drops the guard"),
    events.Redirected: N_("changes target"),
    events.PhaseChanged: N_("changes phase"),
    events.Blocked: N_("blocked"),
}


def chance_text(chance: Fraction) -> str:
    """A percent that reads 0% or 100% only when that is so."""
    percent = round(chance * 100)
    return f"{min(99, max(1, percent)) if 0 < chance < 1 else percent}%"


def range_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def factor_text(state: State, factor: Factor) -> str:
    why, value = factor
    if why == Why.ELEMENT and value < 100:
        return _("resists {times}", times=times(value))
    if why not in _FACTORS:
        trait = state.trait(why)
        on_defense = any(each.aspect is Aspect.DEFENSE and each.percent == value for each in trait.modifiers)
        told = _("defence {times} by {name}") if on_defense else "{name} {times}"
        return fill(told, {"name": trait_name(trait), "times": times(value)})
    return _(_FACTORS[why], points=value, times=times(value))


def formula(state: State, forecast: Forecast, impact: Impact) -> str:
    """Each term of a hit that is a sum, with the factors of the second. Empty for any other."""
    command = forecast.actor.command(forecast.action)
    addends = (
        state.rules.addends(forecast.actor, command, impact.before) if command and impact.damage else None
    )
    if addends is None:
        return ""
    die = state.rules.die
    product = [_("base {n}", n=addends.base)]
    product += [factor_text(state, factor) for factor in impact.factors if factor[0] != Why.GUARD]
    product.append(_("roll {low}–{high}%", low=die[0], high=die[-1]))
    rolled = "–".join(map(decimal, addends.rolled))
    return _(
        "{flat} (level and control) + {rolled} ({factors})",
        flat=decimal(addends.flat),
        rolled=rolled,
        factors=", ".join(product),
    )


def reasons(state: State, forecast: Forecast, impact: Impact) -> list[str]:
    """Why the numbers are what they are, in the order that they apply."""
    factors, command = impact.factors, forecast.actor.command(forecast.action)
    told = []
    if terms := formula(state, forecast, impact):
        told.append(terms)
        factors = tuple(factor for factor in factors if factor[0] == Why.GUARD)  # it halves the whole sum
    elif impact.healing and command and impact.before.side is forecast.actor.side:
        factors = factors or state.rules.healing_factors(state, forecast.actor, command, impact.before)
    told += [factor_text(state, factor) for factor in factors]
    if impact.hits > 1:
        told.append(ngettext("{n} hit", "{n} hits", impact.hits))
    if impact.after[0].phase > impact.before.phase:
        holding = clauses_of(impact.before, Aspect.HOLDS_PHASE)
        told += [
            _("{name} stops it at the next phase", name=trait_name(trait)) for trait, _rule in holding[:1]
        ]
    if impact.blocked_by is Block.RESISTANCE:
        told.append(_("resistance {points}", points=impact.before.resistance))
    return told


def consequences(impact: Impact, rules: RuleSet) -> list[str]:
    """What happens to the unit besides damage, each in a few words."""
    before, after = impact.before, impact.after[1]
    told = []
    if impact.blocked_by is Block.WARD:
        told.append(_("blocked by the ward"))
    elif impact.blocked_by is Block.IMMUNITY:
        told.append(_("immune"))
    if impact.healing:
        gained = range_text(*impact.healing)
        told.append(_("heals {n}", n=gained) if before.hp else _("revives with {n} HP", n=gained))
    for stat in ("mp", "max_hp", "max_mp", "speed", "resistance"):
        if change := getattr(after, stat) - getattr(before, stat):
            told.append(stat_change(stat, change, rules))
    if not after.hp:
        return told
    lore = after.form.book.lore
    told += [
        status_name(s, lore) + (f" ×{after.stacks[s]}" if s in after.stacks else "") for s in impact.gains
    ]
    told += [
        _("ends {status}", status=status_name(s, lore)) for s in before.statuses if s not in after.statuses
    ]
    if after.guard and not before.guard:
        told.append(_("halves the next hit"))
    if after.attuned is not before.attuned:
        element = after.attuned
        told.append(
            _("attuned to {element}", element=element_name(element)) if element else _("loses attunement")
        )
    if after.staggered > before.staggered:
        told.append(_("staggers"))
    elif after.chain != before.chain:
        told.append(_("chain to {n}%", n=after.chain))
    if after.held and not before.held and not after.staggered:
        told.append(_("holds the chain"))
    if after.phase > before.phase:
        told.append(_("changes phase"))
    if after.exposed and after.exposed is not before.exposed:
        told.append(_("exposed to {element}", element=element_name(after.exposed)))
    if after.rage != before.rage:
        told.append(_("rage {times}", times=times(100 + after.rage)))
    if (role := after.fighter.role) and role != before.fighter.role:
        told.append(_("takes the role of {role}", role=say(role.look.name or role.id)))
    if after.intent and before.intent and target_of(after.intent) != target_of(before.intent):
        told.append(_("changes target"))
    return told


def aimed_impacts(forecast: Forecast) -> list[Impact]:
    """On those that the action itself reaches, and not only the traits that answer it."""
    actor, command = forecast.actor, forecast.actor.command(forecast.action)
    sides = {Aim.ALL_FOES: actor.side.other, Aim.ALL_ALLIES: actor.side}
    side, target = command and sides.get(command.aim), target_of(forecast.action)
    return [
        impact
        for impact in forecast.impacts
        if impact.direct or impact.before.side is side or impact.before.id == target
    ]


def part_text(state: State, part: Part) -> str:
    """Such as `Thorns: Ana −15`."""
    changes: dict[str, list[str]] = {}
    for sign, ranges in (("−", part.damage), ("+", part.healing)):
        for unit_id, amounts in ranges.items():
            changes.setdefault(unit_id, []).append(sign + range_text(*amounts))
    chains = {event.unit: event for event in part.others if isinstance(event, events.ChainChanged)}
    for event in part.others:
        if isinstance(event, events.ChainChanged) and event is not chains[event.unit]:
            continue  # only where the gauge ends up matters
        if isinstance(event, UnitEvent) and (told := _brief(state, event)):
            changes.setdefault(event.unit, []).append(told)
    # A newcomer has no name yet.
    each = [
        f"{name_of(state, key) if key in state.places else ''} {', '.join(dict.fromkeys(told))}".strip()
        for key, told in changes.items()
    ]
    chance = f" ({chance_text(part.chance)})" if part.chance < 1 else ""
    return f"{trait_name(part.trait)}{chance}: {'; '.join(each) or _('no change')}"


def _brief(state: State, event: UnitEvent) -> str:
    match event:
        case events.MpChanged(amount=amount):
            return stat_change("mp", amount)
        case events.StatusGained(status=status, stacks=stacks):
            gained = _("gains {status}", status=trait_name(state.status(status)))
            return gained + (f" ×{stacks}" if stacks > 1 else "")
        case events.StatusEnded(status=status):
            return _("loses {status}", status=trait_name(state.status(status)))
        case events.ChainChanged(chain=chain, held=held):
            return _("chain held at {n}%", n=chain) if held else _("chain to {n}%", n=chain)
        case events.Enraged(rage=rage):
            return _("rage {times}", times=times(100 + rage))
        case events.Charged(charges=charges):
            return ngettext("{n} charge", "{n} charges", charges)
        case events.Exposed(element=element) if element:
            return _("exposed to {element}", element=element_name(element))
        case events.RoleShifted(role=role):
            return _("takes the role of {role}", role=role_name(role, state.book.lore))
        case events.Summoned(fighter=fighter):
            return _("summons {name}", name=fighter_name(fighter, state.book.lore))
    return _(_BRIEFLY[type(event)]) if type(event) in _BRIEFLY else ""


def impact_text(state: State, impact: Impact, because: str = "") -> str:
    """Such as `Cave Troll: 84 damage, 100% to knock out`.

    The reasons follow the damage, or they would be read as the figures of a status that it leaves.
    """
    because = because and f" ({because})"
    told = [_("{amount} damage", amount=range_text(*impact.damage)) + because] if impact.damage else []
    told += consequences(impact, state.rules)
    if impact.blocked_by is Block.RESISTANCE or 0 < impact.lands < 1:
        told.append(_("{chance} to land", chance=chance_text(impact.lands)))
    if impact.knocks_out:
        told.append(_("{chance} to knock out", chance=chance_text(impact.knocks_out)))
    what = ", ".join(told) or _("no change")
    return f"{name_of(state, impact.before)}: {what}" + ("" if impact.damage else because)


def _without_traits_mp(forecast: Forecast, impact: Impact) -> Impact:
    """A part tells the MP that its trait gives or takes; a net change beside it would count them twice."""

    def changes(happened: Iterable[Event]) -> list[int]:
        return [e.amount for e in happened if isinstance(e, events.MpChanged) and e.unit == impact.before.id]

    if not any(changes(part.others) for part in forecast.parts):
        return impact
    own = takewhile(lambda event: not isinstance(event, events.Triggered), forecast.outcomes[0][1])
    return replace(impact, before=replace(impact.before, mp=impact.after[1].mp - sum(changes(own))))


def forecast_text(state: State, forecast: Forecast, *, why: bool = False) -> str:
    """The whole forecast on one line, with the reasons if asked."""
    sentences = []
    if forecast.delayed:
        sentences.append(_("Lands after a turn of wind-up"))
    if forecast.covered:
        sentences.append(_("{name} is covered", name=name_of(state, forecast.covered)))
    for impact in forecast.impacts:
        because = ", ".join(reasons(state, forecast, impact))
        told = _without_traits_mp(forecast, impact)
        if formula(state, forecast, impact):  # always told: its terms are nowhere else to be read
            sentences += impact_text(state, told), _("Formula: {terms}", terms=because)
        elif told is impact or told.damage or consequences(told, state.rules):
            sentences.append(impact_text(state, told, because if why else ""))
    sentences += [part_text(state, part) for part in forecast.parts]
    sentences += [_("Summons {name}", name=fighter_name(key, state.book.lore)) for key in forecast.summons]
    return "".join(f"{sentence}. " for sentence in sentences).strip()


def drift_figure(drift: Drift) -> str:
    """Such as `−24`, `+70` or `−24…+11`."""
    changes = dict.fromkeys(end - drift.now for end in drift.then)
    return "…".join(f"{change:+}".replace("-", "−") if change else "0" for change in changes)


def drift_text(state: State, unit_id: str, drift: Drift) -> str:
    return _(
        "The chain of {name} will be at {n}% after its turn.",
        name=name_of(state, unit_id),
        n=range_text(*drift.then),
    )


def intent_text(state: State, threat: Forecast, *, why: bool = False) -> str:
    """What an enemy will do, with the damage and the fallback."""
    unit = state[threat.actor.id]
    name, title = name_of(state, unit), action_title(state, unit, threat.action)
    if isinstance(threat.action, Reel):
        return _("{name} is staggered and will lose the turn.", name=name)
    if isinstance(threat.action, Defend):
        return _("{name} will defend.", name=name)
    opening = _("{name} intends: {action}.") if unit.intent else _("The hardest hit of {name}: {action}.")
    told = [fill(opening, {"name": name, "action": title}), forecast_text(state, threat, why=why)]
    if unit.wound_up:
        told.insert(1, _("It is wound up."))
    heir = engine.fallback(state, unit)
    if why and heir and heir.id not in [impact.before.id for impact in threat.impacts]:
        told.append(_("If the target falls first: {name}.", name=name_of(state, heir)))
    return " ".join(told)
