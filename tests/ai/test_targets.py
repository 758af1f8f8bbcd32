"""Where a menu's target starts. In each case the sensible one is listed last."""

import pytest
from msgspec.structs import replace

from game import engine
from game.ai.targets import ranked
from game.engine import Effect, Element, Enchant, Heal, Item, Magic, Role, Scroll, Status
from tests.builders import classic, fighter, quest

PIRO = Magic("piro", element=Element.FIRE)
BIO = Enchant("bio", status=Status.BIO)
WEAK = {"elements": (Element.ICE,)}


def first_target(state, what, focus=None):
    option = next(each for each in engine.options(state) if each.command.subject == what)
    return ranked(state, option, focus)[0].target


def with_unit(state, unit_id, **changes):
    return replace(state, units=tuple(replace(u, **changes) if u.id == unit_id else u for u in state.units))


@pytest.mark.parametrize(
    ("move", "orc", "bat"),
    [
        (PIRO, WEAK, {"hp": 5}),
        (PIRO, {"hp": 50}, WEAK),
        (PIRO, WEAK | {"hp": 5, "starts_with": (Status.WARD,)}, {}),
        (PIRO, {"hp": 50, "vulnerability": {Element.FIRE: 0}}, {}),
        (None, {"hp": 50, "defense": 99}, {}),
        (None, {}, {"hp": 50}),
        (BIO, {"immune": (Status.BIO,)}, {"hp": 50}),
        (BIO, {"starts_with": (Status.BIO,)}, {"hp": 50}),
        (BIO, {"immune": (Status.BIO,)}, {"starts_with": (Status.BIO,)}),
    ],
    ids=["knockout", "weakness", "ward", "no effect", "armour", "hurt", "immune", "has it", "refresh"],
)
def test_harm_starts_on_the_foe_that_will_feel_it_most(move, orc, bat):
    """Confirming without looking must not throw a turn away."""
    hero = fighter("ana", strength=10, magic=10, moves=(PIRO, BIO))
    assert (
        first_target(quest([hero], [replace(fighter("orc"), **orc), replace(fighter("bat"), **bat)]), move)
        == "bat"
    )


def test_a_stagger_comes_before_a_weakness_and_a_chain_before_the_last_foe_hit():
    """The window after a stagger is short, and a chain that is left drains."""
    hero = fighter("ana", strength=10, magic=10, moves=(PIRO,), role=Role("commando"))
    state = quest([hero], [fighter("orc", **WEAK), fighter("bat")])
    assert first_target(with_unit(state, "bat", staggered=2), PIRO) == "bat"
    assert first_target(with_unit(state, "bat", chain=140), None, focus="orc") == "bat"
    assert [first_target(state, None, focus) for focus in (None, "bat")] == ["orc", "bat"]


@pytest.mark.parametrize(
    ("help_", "cy"),
    [
        (Heal("cura"), {"hp": 20}),
        (Item("panacea", cure=True), {"statuses": {Status.BIO: 2}}),
        (Item("eter", effect=Effect(mp=10)), {"mp": 3}),
    ],
    ids=["heal", "cure", "mana"],
)
def test_help_starts_on_the_ally_in_need_of_it(help_, cy):
    """The most hurt is not the one who needs a cure or mana."""
    party = [
        fighter("ana", magic=10, moves=(Heal("cura"),)),
        fighter("bo", max_mp=20),
        fighter("cy", max_mp=20),
    ]
    state = quest(party, [fighter("orc")], inventory=((help_, 1),) if isinstance(help_, Item) else ())
    assert first_target(with_unit(with_unit(state, "bo", hp=50, mp=15), "cy", **cy), help_) == "cy"


def test_where_anything_can_hit_anyone_each_option_starts_on_the_side_it_is_meant_for():
    """A friend is a sure knockout and never resists; a foe can be the most hurt."""
    mend = Scroll("mend", effect=Effect(hp=20))
    foes = [fighter("orc", resistance=90), replace(fighter("bat", resistance=10), hp=30)]
    state = classic([fighter("ana", weapon=20), replace(fighter("bo", 10), hp=9)], foes, grimoire=(mend,))
    assert [first_target(state, what) for what in (None, mend)] == ["bat", "bo"]
