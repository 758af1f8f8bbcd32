"""What the things that the party carries do, and in which battles."""

from game.content.roads import RULES_OF, StopKind
from game.engine import RULE_SETS, Fighter, Gear, Item, Role, Scroll, Setup, Side
from game.engine.choices import Aim
from game.text.descriptions import gear_facts, perk_lines, role_facts
from game.text.moves import subject_facts
from game.text.translate import _

Thing = Gear | Item | Scroll | Role


def works_under(thing: Item | Scroll, rules_id: str) -> bool:
    """Whether those rules put it in a hero's menu, and let it do some good."""
    rules = RULE_SETS[rules_id]
    carried = Setup(
        rules_id,
        (),
        (),
        grimoire=(thing,) if isinstance(thing, Scroll) else (),
        inventory=((thing, 1),) if isinstance(thing, Item) else (),
    )
    menu = rules.commands(carried, Fighter("anyone"), Side.HEROES)
    command = next((each for each in menu if each.subject is thing and not each.barred), None)
    if command is None:
        return False
    effect = thing.effect
    amounts = [effect.hp, effect.mp, effect.max_hp, effect.max_mp]
    amounts += [getattr(effect, stat) for stat in ("speed", "resistance") if stat in rules.stats]
    if isinstance(thing, Item):
        amounts += [thing.heal, thing.revive, thing.cure and rules.has_traits]
    reaches_foes = command.aim in (Aim.ANYONE, Aim.FOE)
    return any(amount > 0 or (amount < 0 and reaches_foes) for amount in amounts)


def limit_text(thing: Thing) -> str:
    """Empty for what works both on the road and in a pit. A duel takes nothing, as its briefing says."""
    if not isinstance(thing, Item | Scroll):
        return ""
    road, pit = (works_under(thing, RULES_OF[kind]) for kind in (StopKind.ENEMY, StopKind.PIT))
    return "" if road == pit else _("Only in pits") if pit else _("Not in pits")


def facts_of(thing: Thing) -> list[str]:
    """Where it works, and its numbers. Its moves and traits are only named: see `perks_of`."""
    if isinstance(thing, Role):
        return role_facts(thing)
    if isinstance(thing, Gear):
        return gear_facts(thing)
    # What only works in a pit is told in the pit's words.
    rules = None if works_under(thing, RULES_OF[StopKind.ENEMY]) else RULE_SETS[RULES_OF[StopKind.PIT]]
    return [*filter(None, [limit_text(thing)]), *subject_facts(thing, rules)]


def perks_of(thing: Thing) -> list[str]:
    """What each move and trait that it brings does."""
    return perk_lines(thing) if isinstance(thing, Gear | Role) else []


def in_full(thing: Thing) -> str:
    """Everything, in one line."""
    facts = ", ".join(facts_of(thing))
    return " ".join(filter(None, (facts and f"{facts}.", *perks_of(thing))))
