"""The names of the engine's terms, and what each means."""

from collections.abc import Iterable
from fractions import Fraction

from game.engine import Element, Group, Refusal, Slot
from game.engine.records import Lore, Named
from game.engine.rules.base import RuleSet
from game.engine.terms import BEATS
from game.engine.traits import released
from game.text.translate import N_, _, pgettext, say

_RULES = {"quest": N_("Battle"), "duel": N_("Duel"), "classic": N_("Arena")}
_DIFFICULTIES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
_ELEMENTS = {
    Element.FIRE: N_("fire"),
    Element.ICE: N_("ice"),
    Element.WIND: N_("wind"),
    Element.LIGHTNING: N_("lightning"),
}
_SLOTS = {
    Slot.WEAPON: N_("Weapon"),
    Slot.ARMOR: N_("Armour"),
    Slot.SHIELD: N_("Shield"),
    Slot.HELM: N_("Helm"),
    Slot.ARTIFACT: N_("Artefact"),
    Slot.BOOK: N_("Book"),
}
_GROUPS = {
    Group.ATTACK: N_("Attack"),
    Group.SKILL: N_("Skill"),
    Group.MAGIC: N_("Magic"),
    Group.ENCHANT: N_("Enchant"),
    Group.ITEM: N_("Item"),
    Group.DEFEND: N_("Defend"),
}
_STATS = {
    "hp": (N_("HP"), N_("Health. At 0 a fighter is knocked out.")),
    "mp": (N_("MP"), N_("Mana, which pays for moves and scrolls.")),
    "max_hp": (N_("Max HP"), N_("Health. At 0 a fighter is knocked out.")),
    "max_mp": (N_("Max MP"), N_("Mana, which pays for moves and scrolls.")),
    "attack": (N_("Physical attack"), N_("Strength plus the attack of all gear.")),
    "magic_attack": (N_("Magic attack"), N_("Magic plus the attack of all gear. It also powers healing.")),
    "defense": (N_("Physical defence"), N_("Taken off every physical hit.")),
    "magic_defense": (N_("Magic defence"), N_("Taken off every magic hit on a hero.")),
    "speed": (N_("Speed"), N_("The fastest acts first. The order is fixed when the battle starts.")),
    "resistance": (N_("Resistance"), N_("The chance, out of 100, to block what a foe does.")),
    "level": (N_("Level"), N_("In a duel, each level adds 1.5 to every hit.")),
    "control": (N_("Control"), N_("In a duel, every 4 points add 1 to every hit.")),
}
_REFUSALS = {
    Refusal.OVER: N_("The battle is over."),
    Refusal.NOT_ITS_TURN: N_("It is someone else's turn."),
    Refusal.UNKNOWN: N_("This fighter cannot do that here."),
    Refusal.NO_WEAPON: N_("Needs a weapon."),
    Refusal.NO_MP: N_("Not enough MP."),
    Refusal.NONE_LEFT: N_("There are none left."),
    Refusal.HEROES_ONLY: N_("Only heroes can do that."),
    Refusal.NO_REVIVES: N_("Nobody can be revived under these rules."),
    Refusal.NOBODY_FALLEN: N_("Nobody has fallen."),
    Refusal.TARGET_FALLEN: N_("Only a revive can reach the fallen."),
    Refusal.TARGET_STANDING: N_("That only works on the fallen."),
    Refusal.NEEDS_FOE: N_("That only works on a foe."),
    Refusal.NEEDS_ALLY: N_("That only works on an ally."),
    Refusal.WRONG_TARGET: N_("That cannot be aimed there."),
    Refusal.COMMITTED: N_("This turn is already committed."),
    Refusal.COOLING: N_("It is not ready yet."),
}


def _own_word(term: str | Group, rules: RuleSet | None) -> str | None:
    """The Arena has words of its own in some languages: in Spanish, resistance is its only `defensa`."""
    if rules is None or rules.glossary != "arena":
        return None
    words: dict[str | Group, str] = {
        "speed": pgettext("arena", "Speed"),
        "resistance": pgettext("arena", "Resistance"),
        Group.ITEM: pgettext("arena", "Item"),
    }
    return words.get(term)


def rules_name(rules_id: str) -> str:
    return _(_RULES[rules_id]) if rules_id in _RULES else rules_id.replace("_", " ").capitalize()


def difficulty_name(difficulty: str) -> str:
    return _(_DIFFICULTIES[difficulty])


def element_name(element: Element) -> str:
    """In lower case, for the middle of a sentence."""
    return _(_ELEMENTS[element])


def element_about(element: Element) -> str:
    beaten_by = next(other for other, prey in BEATS.items() if prey is element)
    return _(
        "Beats {prey}; beaten by {other}.", prey=element_name(BEATS[element]), other=element_name(beaten_by)
    )


def slot_name(slot: Slot) -> str:
    return _(_SLOTS[slot])


def group_name(group: Group, rules: RuleSet | None = None) -> str:
    return _own_word(group, rules) or _(_GROUPS[group])


def list_name(group: Group, rules: RuleSet) -> str:
    """The title of the list that a heading of the menu opens."""
    return _("Grimoire") if group is Group.MAGIC and rules.glossary == "arena" else group_name(group, rules)


def which_one(group: Group, rules: RuleSet) -> str:
    """The question that goes with that list."""
    questions = {
        Group.MAGIC: _("Which scroll of the grimoire?"),
        Group.ITEM: _("Which item of the inventory?"),
    }
    return questions[group] if rules.glossary == "arena" and group in questions else _("Which one?")


def status_name(status: str, lore: Lore | None = None) -> str:
    return _name_among((*(lore.statuses if lore else ()), *released.STATUSES), status)


def role_name(role_id: str, lore: Lore | None) -> str:
    return _name_among(lore.roles if lore else (), role_id)


def fighter_name(fighter_id: str, lore: Lore | None) -> str:
    return _name_among(lore.fighters if lore else (), fighter_id)


def _name_among(records: Iterable[Named], record_id: str) -> str:
    return say(next((record.look.name for record in records if record.id == record_id), "") or record_id)


def stat_name(stat: str, rules: RuleSet | None = None) -> str:
    """Without `rules`, the name that tells it from the stats of every other rule set."""
    return _own_word(stat, rules) or _(_STATS[stat][0])


def stat_change(stat: str, amount: int, rules: RuleSet | None = None) -> str:
    """Such as `+5 Speed`, or `−5 Speed` with a true minus sign."""
    return f"{signed(amount)} {stat_name(stat, rules)}"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def stat_about(stat: str) -> str:
    return _(_STATS[stat][1])


def refusal_text(reason: Refusal) -> str:
    return _(_REFUSALS[reason])


def times(percent: int) -> str:
    """150 as `×1.5`."""
    return "×" + decimal(Fraction(percent, 100))


def decimal(number: Fraction) -> str:
    """To two places at most, rounded down as damage is."""
    whole, cents = divmod(int(number * 100), 100)
    point = pgettext("the decimal sign", ".")
    return f"{whole}{point}{cents:02}".rstrip("0") if cents else str(whole)


def clock_text(ms: int, *, countdown: bool = False) -> str:
    """Such as `2:47`. A countdown rounds up, so that it shows 0:00 only when time is out."""
    minutes, seconds = divmod((ms + 999 * countdown) // 1000, 60)
    return f"{minutes}:{seconds:02}"
