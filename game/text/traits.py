"""Traits in words. They are made from the very data that the rules read, so they cannot be wrong."""

from collections.abc import Iterable

from game.engine import Fighter, Move, Trait
from game.engine.records import Lore
from game.engine.traits import released
from game.engine.traits.vocabulary import Aspect, Condition, Modifier, On, Trigger
from game.text.deeds import EACH, deeds_text
from game.text.lines import listed
from game.text.moves import move_facts
from game.text.terms import element_name, role_name, status_name, times
from game.text.translate import N_, _, fill, ngettext, say

# What `other` is called.
_ATTACKER, _TARGET, _HEALER = N_("the attacker"), N_("the target"), N_("the healer")
_CAUSE, _FOE, _FALLEN = N_("whoever did it"), N_("that foe"), N_("the fallen")
_EVENTS = {
    On.BATTLE_START: (N_("As the battle starts"), _TARGET),
    On.TURN_START: (N_("At the start of each turn"), _TARGET),
    On.TURN_END: (N_("At the end of each turn"), _TARGET),
    On.DEFEND: (N_("On defending"), _TARGET),
    On.HIT: (N_("On landing a hit"), _TARGET),
    On.IS_HIT: (N_("When hit"), _ATTACKER),
    On.ALLY_IS_HIT: (N_("When an ally is hit"), _ATTACKER),
    On.GUARD_SPENT: (N_("On guarding a hit"), _ATTACKER),
    On.HEALS: (N_("On healing"), _TARGET),
    On.IS_HEALED: (N_("When healed"), _HEALER),
    On.INFLICTS: (N_("On applying a status"), _TARGET),
    On.GAINS_STATUS: (N_("On gaining a status"), _CAUSE),
    On.STAGGERS: (N_("On staggering a foe"), _FOE),
    On.IS_STAGGERED: (N_("When staggered"), _CAUSE),
    On.RECOVERS: (N_("On recovering from a stagger"), _TARGET),
    On.WINDS_UP: (N_("On winding up"), _TARGET),
    On.FOE_WINDS_UP: (N_("When a foe winds up"), _FOE),
    On.CHANGES_PHASE: (N_("On changing phase"), _TARGET),
    On.CHANGES_ROLE: (N_("On changing role"), _TARGET),
    On.KNOCKS_OUT: (N_("On knocking someone out"), _FALLEN),
    On.KNOCKED_OUT: (N_("On falling"), _CAUSE),
    On.ALLY_FALLS: (N_("When an ally falls"), _FALLEN),
    On.FOE_FALLS: (N_("When a foe falls"), _FALLEN),
}
_ASPECTS = {
    Aspect.DAMAGE_DEALT: (N_("Deals {factor} damage"), _TARGET),
    Aspect.DAMAGE_TAKEN: (N_("Takes {factor} damage"), _ATTACKER),
    Aspect.DEFENSE: (N_("Physical defence {factor}"), _ATTACKER),
    Aspect.HEALING: (N_("Gives {factor} healing"), _TARGET),
    Aspect.CHAIN_DEALT: (N_("Builds {factor} chain"), _TARGET),
    Aspect.CHAIN_TAKEN: (N_("Takes {factor} chain"), _ATTACKER),
    Aspect.ABSORBS: (N_("Blocks the next hit"), _ATTACKER),
    Aspect.COVERS: (N_("Takes the single hits aimed at allies"), _ATTACKER),
    Aspect.HOLDS_PHASE: (N_("No blow takes it past the start of its next phase"), _ATTACKER),
}
# The move that a condition asks for, as it follows "On landing a hit", "When hit" and "Takes ×2 damage".
_WITH = {
    "physical": N_("with a physical attack"),
    "magic": N_("with magic"),
    "heal": N_("with a spell"),
    "enchant": N_("with an enchantment"),
    "element": N_("with {element}"),
}
_BY = {
    "physical": N_("by a physical attack"),
    "magic": N_("by magic"),
    "heal": N_("by a spell"),
    "enchant": N_("by an enchantment"),
    "element": N_("by {element}"),
}
_FROM = {
    "physical": N_("from a physical attack"),
    "magic": N_("from magic"),
    "heal": N_("from a spell"),
    "enchant": N_("from an enchantment"),
    "element": N_("from {element}"),
}
_MEANS: dict[On | Aspect, dict[str, str]] = {
    **dict.fromkeys((On.IS_HIT, On.ALLY_IS_HIT, On.IS_HEALED), _BY),
    **dict.fromkeys((On.GUARD_SPENT, Aspect.DAMAGE_TAKEN, Aspect.CHAIN_TAKEN, Aspect.ABSORBS), _FROM),
}
# What to say when each is asked to be so, and not to be.
_OF_THE_MOVE = {
    "weakness": (N_("on a weakness"), N_("but not on a weakness")),
    "new_element": (N_("with a change of element"), N_("with no change of element")),
    "guarded": (N_("against a guard"), N_("against no guard")),
}
_OF_THE_MOVE_TAKEN = _OF_THE_MOVE | {"guarded": (N_("while on guard"), N_("while not on guard"))}
_OF_A_FIGHTER = {
    "foe": (N_("on the other side"), N_("on the same side")),
    "staggered": (N_("staggered"), N_("not staggered")),
    "guarding": (N_("guarding"), N_("not guarding")),
    "winding_up": (N_("winding up"), N_("not winding up")),
    "aimed_at": (N_("aimed at by an intent"), N_("aimed at by no intent")),
    "alone": (N_("alone"), N_("not alone")),
    "new_move": (N_("switching moves"), N_("not switching moves")),
}
_SHARES = {
    "chain_above": N_("over {n}% chain"),
    "hp_below": N_("under {n}% HP"),
    "hp_above": N_("over {n}% HP"),
    "mp_below": N_("under {n}% MP"),
    "mp_above": N_("over {n}% MP"),
}


def trait_name(trait: Trait) -> str:
    return say(trait.look.name or trait.id)


def trait_text(trait: Trait, lore: Lore | None = None) -> str:
    """All that it does, in sentences. `lore` has the names that it speaks of, if it does not carry them."""
    lore = trait.lore or lore
    triggers = [_trigger_text(trigger, lore) for trigger in trait.triggers]
    modifiers = [_modifier_text(modifier, lore) for modifier in trait.modifiers]
    told = triggers + modifiers if trait.charges else modifiers + triggers  # where charges come from, first
    told += [_grant_text(trait, move) for move in trait.moves]
    if trait.charges > 1:
        told.append(ngettext("Holds {n} charge", "Holds up to {n} charges", trait.charges))
    if trait.stacks > 1:
        told.append(ngettext("Stacks {n} time", "Stacks up to {n} times", trait.stacks))
    if trait.limit:
        told.append(ngettext("Once a battle", "Up to {n} times a battle", trait.limit))
    return " ".join(sentence.removesuffix(".") + "." for sentence in told) or _("It does nothing by itself.")


def trait_line(trait: Trait, lore: Lore | None = None) -> str:
    """Such as `Thorns. When hit: deals 5 damage to the attacker.`"""
    return f"{trait_name(trait)}. {trait_text(trait, lore)}"


def status_lines(record: Trait | Move | Fighter) -> list[str]:
    """What each status that it or its moves speak of does, but for those that every player knows."""
    built_in = {status.id for status in released.STATUSES}
    spoken = [(status, lore) for status, lore in _statuses_named(record) if status.id not in built_in]
    return list(dict.fromkeys(trait_line(status, lore) for status, lore in spoken))


def glossary(*records: Trait | Move) -> list[str]:
    """Every status that they speak of, and how long it lasts: `Fury (3 turns). Deals ×1.5 damage.`"""
    lines: list[str] = []
    told = [trait_text(each) if isinstance(each, Trait) else move_facts(each) for each in records]
    for status, lore in (named for record in records for named in _statuses_named(record)):
        if any(trait_name(status) in text for text in told + lines):  # lore also has those of a named role
            lasts = ngettext("{n} turn", "{n} turns", status.turns)
            lines.append(f"{trait_name(status)} ({lasts}). {trait_text(status, lore)}")
    return list(dict.fromkeys(lines))


def _statuses_named(record: Trait | Move | Fighter) -> list[tuple[Trait, Lore]]:
    records = (record, *record.moves) if isinstance(record, Trait) else (record,)
    return [(status, each.lore) for each in records if each.lore for status in each.lore.statuses]


def _grant_text(trait: Trait, move: Move) -> str:
    """A trait that is named after its move does not say the name again."""
    if (name := say(move.look.name or move.id)) == trait_name(trait):
        return move_facts(move, _("A new move"), roomy=True)
    return _("Grants {moves}", moves=move_facts(move, name, roomy=True))


def _trigger_text(trigger: Trigger, lore: Lore | None) -> str:
    opening, other = _EVENTS[trigger.on]
    conditions = _conditions_text(trigger.on, trigger.when, _(other), lore)
    heal = trigger.on in (On.HEALS, On.IS_HEALED)
    return _(opening) + conditions + ": " + deeds_text(trigger.do, _(other), lore, heal)


def _modifier_text(modifier: Modifier, lore: Lore | None) -> str:
    sentence, other = _ASPECTS[modifier.aspect]
    if modifier.times is None:
        told = _(sentence, factor=times(modifier.percent))
    else:
        step = f"{modifier.percent - 100:+}%".replace("-", "−")
        told = _(EACH[modifier.times], what=_(sentence, factor=step))
    return told + _conditions_text(modifier.aspect, modifier.when, _(other), lore)


def _conditions_text(
    after: On | Aspect, conditions: Iterable[Condition], other: str, lore: Lore | None
) -> str:
    """With its own leading space or comma."""
    moves, states = [], []
    for condition in conditions:
        moves += _about_the_move(after, condition, lore)
        if found := listed(_about_the_fighter(condition, lore)):
            template = _("if {state}") if condition.of == "self" else _("if {other} is {state}")
            states.append(fill(template, {"other": other, "state": found}))
        if condition.charges:
            states.append(ngettext("with a charge", "with {n} charges", condition.charges))
    pause = ", " if isinstance(after, On) else " "
    return "".join(f" {words}" for words in moves) + (pause + listed(states) if states else "")


def _about_the_move(after: On | Aspect, condition: Condition, lore: Lore | None) -> list[str]:
    means = _MEANS.get(after, _WITH)
    told = [_(means[condition.kind])] if condition.kind else []
    if condition.element:
        element = element_name(condition.element)
        told.append(f"({element})" if told else _(means["element"], element=element))
    if condition.landing:
        told.append(f"({status_name(condition.landing, lore)})")
    return told + _either_way(condition, _OF_THE_MOVE if means is _WITH else _OF_THE_MOVE_TAKEN)


def _about_the_fighter(condition: Condition, lore: Lore | None) -> list[str]:
    told = [_("in the role of {role}", role=role_name(condition.role, lore))] if condition.role else []
    if condition.status:
        told.append(_("under {status}", status=status_name(condition.status, lore)))
    if condition.without:
        told.append(_("free of {status}", status=status_name(condition.without, lore)))
    shares = [(words, getattr(condition, field)) for field, words in _SHARES.items()]
    return (
        told + _either_way(condition, _OF_A_FIGHTER) + [_(words, n=n) for words, n in shares if n is not None]
    )


def _either_way(condition: Condition, table: dict[str, tuple[str, str]]) -> list[str]:
    asked = [(words, getattr(condition, field)) for field, words in table.items()]
    return [_(words[not wanted]) for words, wanted in asked if wanted is not None]
