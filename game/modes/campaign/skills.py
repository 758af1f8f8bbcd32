"""A hero's skills, and what improving one does. It is worked out, so a mod's skill improves too."""

from msgspec.structs import replace

from game.content import Content
from game.engine import Enchant, Move
from game.engine.traits.vocabulary import Charge, Deed, Inflict, Measured
from game.storage.run import Hero


def skill_of(content: Content, hero: Hero, move_id: str) -> Move:
    return improved(content, move_id) if move_id in hero.improved else content.moves[move_id]


def improved(content: Content, move_id: str) -> Move:
    """Greater figures; one that has none is made free and ready at once instead."""
    move, percent = content.moves[move_id], content.expedition.improvement

    def greater(deeds: tuple[Deed, ...]) -> tuple[Deed, ...]:
        return tuple(_greater(deed, percent) for deed in deeds)

    power = move.power if isinstance(move, Enchant) else move.power * percent // 100
    better = replace(move, power=power, do=greater(move.do), after=greater(move.after))
    if better == move:
        better = replace(move, mp=0, cooldown=0, chain=move.chain * percent // 100)
    name = move.look.name
    marked = name + "+" if isinstance(name, str) else {code: text + "+" for code, text in name.items()}
    return replace(better, look=replace(move.look, name=marked))


def _greater(deed: Deed, percent: int) -> Deed:
    if isinstance(deed, Measured) and deed.amount > 0 and not isinstance(deed, Charge):
        return replace(deed, amount=deed.amount * percent // 100)
    if isinstance(deed, Inflict) and deed.stacks > 1:
        return replace(deed, stacks=deed.stacks * percent // 100)
    return deed
