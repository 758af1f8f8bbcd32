"""Moves, scrolls and items in words, worked out from their numbers so that they stay true."""

from msgspec.structs import asdict

from game.engine import Effect, Enchant, Heal, Item, Move, Reach, Scroll
from game.engine.rules.base import RuleSet
from game.engine.traits.released import routine
from game.engine.traits.vocabulary import Inflict, To
from game.text.deeds import deed_text
from game.text.terms import element_name, stat_change, status_name, times
from game.text.translate import _, fill, ngettext, say


def bonuses(values: dict[str, int], rules: RuleSet | None) -> list[str]:
    return [stat_change(stat, value, rules) for stat, value in values.items() if value]


def effect_text(effect: Effect, rules: RuleSet | None = None) -> list[str]:
    return bonuses(asdict(effect), rules)


def subject_facts(
    subject: Move | Scroll | Item, rules: RuleSet | None = None, *, roomy: bool = False
) -> list[str]:
    """What a move, scroll or item does, each fact in a few words. Unless `roomy`, as few as a menu holds."""
    if isinstance(subject, Scroll):
        return effect_text(subject.effect, rules)
    if isinstance(subject, Item):
        cures = [_("removes harmful statuses")] if subject.cure else []
        heals = [_("heals {n}% of max HP", n=subject.heal)] if subject.heal else []
        revives = [_("revives with {n}% of max HP", n=subject.revive)] if subject.revive else []
        return revives + heals + effect_text(subject.effect, rules) + cures
    first, each, last = routine(subject)
    whom = _("each target") if subject.reach is Reach.ALL else _("the target")
    status = None
    if subject.status:  # the further stacks that it leaves are told with the first
        more = [d for d in each if isinstance(d, Inflict) and (d.status, d.to) == (subject.status, To.OTHER)]
        each, stacks = tuple(deed for deed in each if deed not in more), 1 + sum(deed.stacks for deed in more)
        status = status_name(subject.status, subject.lore) + (f" ×{stacks}" if more else "")
        if roomy:
            landing = Inflict(status=subject.status, to=To.SELF if subject.reach is Reach.SELF else To.OTHER)
            status = deed_text(landing, whom, subject.lore, status=status)
    power = _("healing {times}") if isinstance(subject, Heal) else _("power {times}")
    chain = _("builds chain {times}", times=times(subject.chain)) if subject.chain else _("builds no chain")
    facts = (
        subject.element and element_name(subject.element),
        not isinstance(subject, Enchant) and fill(power, {"times": times(subject.power)}),
        subject.reach is Reach.ALL and _("reaches a whole side"),
        status,
        roomy and subject.chain != 100 and chain,
        subject.windup and _("needs a turn of wind-up"),
        subject.hits > 1 and ngettext("{n} hit", "{n} hits", subject.hits),
        subject.hp_cost and _("costs {n}% of max HP", n=subject.hp_cost),
    )
    heal = isinstance(subject, Heal)
    effects = [deed_text(deed, whom, subject.lore, heal=heal) for deed in first + each + last]
    rest = (
        [ngettext("rests for {n} turn", "rests for {n} turns", subject.cooldown)] if subject.cooldown else []
    )
    return [fact for fact in facts if isinstance(fact, str)] + effects + rest


def move_facts(move: Move, name: str = "", *, roomy: bool = False) -> str:
    """Its name, cost and effect, such as `Piro (8 MP): fire, power ×1.2`."""
    cost = f" ({_('{n} MP', n=move.mp)})" if move.mp else ""
    return f"{name or say(move.look.name)}{cost}: {', '.join(subject_facts(move, roomy=roomy))}"
