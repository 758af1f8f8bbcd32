"""The effects of triggers and moves in words."""

from collections.abc import Iterable

from game.content.languages import base_of
from game.engine.records import Lore
from game.engine.state import EXPOSED_PERCENT
from game.engine.traits import vocabulary as words
from game.engine.traits.vocabulary import Basis, Deed, Measured, Times, To
from game.text.lines import listed
from game.text.terms import element_name, fighter_name, role_name, status_name, times
from game.text.translate import N_, _, fill, language, ngettext

_WHOM = {
    To.ALLIES: N_("every ally"),
    To.FOES: N_("every opponent"),
    To.OTHER_ALLIES: N_("the other allies"),
    To.OTHER_FOES: N_("the other opponents"),
    To.WEAKEST_ALLY: N_("the most hurt ally"),
    To.WEAKEST_FOE: N_("the opponent with least HP"),
}
EACH = {
    Times.CHARGES: N_("{what} for each charge"),
    Times.STACKS: N_("{what} for each stack"),
    Times.MP: N_("{what} for each MP left"),
    Times.WOUNDS: N_("{what} for each tenth of HP missing"),
}
_BASES = {
    Basis.MAX_HP: N_("{n}% of max HP"),
    Basis.HP: N_("{n}% of the HP left"),
    Basis.ATTACK: N_("{n}% of physical attack"),
    Basis.MAGIC: N_("{n}% of magic attack"),
    Basis.AMOUNT: N_("{n}% of the hit"),
    Basis.CHAIN: N_("{n}% of the chain built"),
    Basis.THREAT: N_("{n}% of their announced blow"),
}
_OF_A_HEAL = _BASES | {Basis.AMOUNT: N_("{n}% of the healing")}
# Shares of something that the victim has.
_THEIRS = {
    Basis.MAX_HP: N_("hurts {whom} for {n}% of their max HP"),
    Basis.HP: N_("hurts {whom} for {n}% of their HP left"),
    Basis.THREAT: N_("hurts {whom} for {n}% of their announced blow"),
}
# Each as done to the bearer, and to others. A second entry is for a negative amount or a `false`.
_PHRASES: dict[type, list[tuple[str, str]]] = {
    words.Hurt: [(N_("loses {hp}"), N_("deals {damage} to {whom}"))],
    words.Mend: [(N_("recovers {hp}"), N_("restores {hp} to {whom}"))],
    words.Strike: [(N_("is struck at {power} power"), N_("strikes {whom} at {power} power"))],
    words.Spell: [(N_("takes {magic} at {power} power"), N_("hits {whom} with {magic} at {power} power"))],
    words.Mana: [
        (N_("recovers {mp}"), N_("restores {mp} to {whom}")),
        (N_("loses {mp}"), N_("takes {mp} from {whom}")),
    ],
    words.Chain: [
        (N_("its chain rises by {n}"), N_("adds {n} chain to {whom}")),
        (N_("its chain falls by {n}"), N_("takes {n} chain from {whom}")),
    ],
    words.Enrage: [
        (N_("deals +{n}% damage from then on"), N_("gives {whom} +{n}% damage from then on")),
        (N_("loses {n}% of rage"), N_("takes {n}% of rage from {whom}")),
    ],
    words.Inflict: [(N_("gains {status}"), N_("leaves {status} on {whom}"))],
    words.Spread: [(N_("catches any {status} that {other} has"), N_("spreads any {status} to {whom}"))],
    words.Consume: [(N_("uses up {status}"), N_("consumes {status} on {whom}"))],
    words.Cleanse: [(N_("sheds harmful statuses"), N_("cures {whom} of harmful statuses"))],
    words.Hold: [(N_("its chain is held"), N_("holds the chain on {whom}"))],
    words.Guard: [
        (N_("raises a guard"), N_("puts {whom} on guard")),
        (N_("drops the guard"), N_("breaks the guard of {whom}")),
    ],
    words.Redirect: [(N_("does nothing"), N_("draws the announced attack of {whom}"))],
    words.Recover: [(N_("shakes off stagger and chain"), N_("frees {whom} of stagger and chain"))],
    words.Expose: [
        (
            N_("takes {exposed} from the next {element} hit"),
            N_("makes {whom} weak to the next {element} hit ({exposed})"),
        )
    ],
    words.Shift: [(N_("takes the role of {role}"), N_("gives {whom} the role of {role}"))],
}
# Spanish fuses these with the article that `whom` may begin with.
_CONTRACTIONS = ((" a el ", " al "), (" de el ", " del "))


def deeds_text(deeds: Iterable[Deed], other: str, lore: Lore | None, heal: bool = False) -> str:
    """Neighbours that reach the same fighters share their words, where they can."""
    runs: list[list[Deed]] = []
    for deed in deeds:
        if runs and _joins(runs[-1][-1], deed):
            runs[-1].append(deed)
        else:
            runs.append([deed])
    return listed(told for run in runs for told in _run_text(run, other, lore, heal))


def _joins(first: Deed, then: Deed) -> bool:
    if isinstance(first, words.OnStatus) and isinstance(then, words.OnStatus):
        return type(first) is type(then) and first.to is then.to
    return isinstance(first, words.Chain) and isinstance(then, words.Hold) and first.to is then.to


def _run_text(run: list[Deed], other: str, lore: Lore | None, heal: bool) -> list[str]:
    first, last = run[0], run[-1]
    if isinstance(first, words.OnStatus):
        return [deed_text(first, other, lore, status=listed(_values(each, lore)["status"] for each in run))]
    if first is not last and isinstance(last, words.Hold):
        return [
            deed_text(first, other, lore, heal=heal),
            _("is held there") if last.to is To.SELF else _("holds it there"),
        ]
    return [deed_text(first, other, lore, heal=heal)]


def deed_text(deed: Deed, other: str, lore: Lore | None, *, heal: bool = False, status: str = "") -> str:
    """`heal` is whether it follows a heal, and not a hit. `status` names several in place of its own."""
    bases = _OF_A_HEAL if heal else _BASES
    if isinstance(deed, words.Summon):
        return _("summons {name}", name=fighter_name(deed.fighter, lore))
    if deed == words.Mana(-1, times=Times.MP):
        return _("spends all MP")
    if isinstance(deed, words.Discharge):
        return _("spends all charges")
    if isinstance(deed, words.Charge):
        gains = ngettext("gains a charge", "gains {n} charges", deed.amount, n=_number(deed, bases))
        return _each(
            deed,
            gains
            if deed.amount >= 0
            else ngettext("spends a charge", "spends {n} charges", -deed.amount, n=_number(deed, bases)),
        )
    values = {"other": other, "whom": _(_WHOM[deed.to]) if deed.to in _WHOM else other}
    values |= _values(deed, lore, bases) | ({"status": status} if status else {})
    told = _phrase(deed, values, bases)
    for apart, fused in _CONTRACTIONS if base_of(language()) == "es" else ():
        told = told.replace(apart, fused)
    return _each(deed, told) if isinstance(deed, Measured) else told


def _phrase(deed: Deed, values: dict[str, str], bases: dict[Basis, str]) -> str:
    if isinstance(deed, Measured) and deed.percent_of and deed.to is not To.SELF and deed.amount > 0:
        if isinstance(deed, words.Hurt) and deed.percent_of in _THEIRS:
            return _(_THEIRS[deed.percent_of], whom=values["whom"], n=deed.amount)
        if isinstance(deed, words.Chain):
            share = _(bases[deed.percent_of], n=deed.amount)
            return _("raises the chain of {whom} by {share}", whom=values["whom"], share=share)
    negative = (isinstance(deed, Measured) and deed.amount < 0) or (
        isinstance(deed, words.Guard) and not deed.raised
    )
    return _(_PHRASES[type(deed)][-1 if negative else 0][deed.to is not To.SELF], **values)


def _values(deed: Deed, lore: Lore | None, bases: dict[Basis, str] = _BASES) -> dict[str, str]:
    if isinstance(deed, Measured):
        element = deed.element if isinstance(deed, words.Spell) else None
        return {
            "n": _number(deed, bases),
            "hp": _amount(deed, bases, _("{n} HP"), _("{share} as HP")),
            "mp": _amount(deed, bases, _("{n} MP"), _("{share} as MP")),
            "damage": _amount(deed, bases, _("{n} damage"), _("{share} as damage")),
            "power": _number(deed, bases) if deed.percent_of else f"{deed.amount}%",
            "magic": _("{element} magic", element=element_name(element)) if element else _("magic"),
        }
    if isinstance(deed, words.OnStatus):
        stacks = f" ×{deed.stacks}" if isinstance(deed, words.Inflict) and deed.stacks > 1 else ""
        return {"status": status_name(deed.status, lore) + stacks}
    if isinstance(deed, words.Expose):
        return {"element": element_name(deed.element), "exposed": times(EXPOSED_PERCENT)}
    return {"role": role_name(deed.role, lore)} if isinstance(deed, words.Shift) else {}


def _number(deed: Measured, bases: dict[Basis, str]) -> str:
    return f"({_(bases[deed.percent_of], n=abs(deed.amount))})" if deed.percent_of else str(abs(deed.amount))


def _amount(deed: Measured, bases: dict[Basis, str], plain: str, equal_to: str) -> str:
    if deed.percent_of is None:
        return fill(plain, {"n": abs(deed.amount)})
    share = _(bases[deed.percent_of], n=abs(deed.amount))
    of_itself = deed.percent_of in (Basis.MAX_HP, Basis.HP) and plain == _("{n} HP")
    return share if of_itself else fill(equal_to, {"share": share})


def _each(deed: Measured, told: str) -> str:
    if deed.times is None:
        return told
    return _(EACH[deed.times], what=told)
