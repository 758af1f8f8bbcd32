import pytest
from msgspec.structs import replace

from game import engine
from game.ai import Hint, Reason, finish, hint
from game.ai.hints import advised, explain
from game.engine import Attack, Cast, Defend, Element, Enchant, Heal, Item, Magic, Role, Status, Use
from game.text.hints import hint_text, reason_text
from game.text.translate import set_language
from tests.builders import classic, fighter, quest

MOVES = (Magic("fire", element=Element.FIRE), Heal("cure"), Enchant("bio", status=Status.BIO))


def field():
    ann = fighter("ann", strength=20, magic=20, moves=MOVES, role=Role("ravager", chain=10))
    heroes = [ann, replace(fighter("bo"), hp=30), replace(fighter("cy"), hp=0)]
    foes = [
        fighter("yeti", strength=30, elements=(Element.ICE,)),
        fighter("bat", 5),
        fighter("imp", stagger=110),
    ]
    state = quest(heroes, foes, inventory=((Item("down", revive=50), 1),))
    return engine.announce(state, state["yeti"], Attack("ann"))[0]


@pytest.mark.parametrize(
    ("action", "reason", "unit"),
    [
        (Attack("bat"), Reason.KNOCKS_OUT, "bat"),
        (Attack("imp"), Reason.STAGGERS, "imp"),
        (Attack("yeti"), Reason.BUILDS_CHAIN, "yeti"),
        (Cast("fire", "yeti"), Reason.WEAKNESS, "yeti"),
        (Cast("bio", "yeti"), Reason.WEAKENS, "yeti"),
        (Cast("cure", "bo"), Reason.HEALS, "bo"),
        (Use("down", "cy"), Reason.REVIVES, "cy"),
        (Defend(), Reason.SOFTENS_BLOW, "yeti"),
    ],
)
def test_the_reason_is_the_most_telling_thing_the_action_does(action, reason, unit):
    """A hint teaches only if its reason is true."""
    assert explain(field(), action) == Hint(action, reason, unit)


def test_a_hint_names_the_winning_blow():
    """This is the whole path from the key to the words."""
    state = quest([fighter("ann", strength=20)], [fighter("bat", 5)])
    assert hint_text(state, finish(hint(state))) == "Attack Bat. It wins the battle."


def test_every_reason_has_words_in_both_languages():
    """A new reason with no text would crash the Hint key."""
    texts = []
    for language in ("en", "es"):
        set_language(language)
        texts += [reason_text(field(), Hint(Attack("bat"), reason, "bat")) for reason in Reason]
    assert len(set(texts)) == 2 * len(Reason)


def _arena_with_a_wounded_hero(elapsed_ms):
    elf = replace(fighter("elf", 100, weapon=10), hp=30)
    state = classic([elf], [fighter("rat", 50, weapon=2)])
    return replace(state, clock=(elapsed_ms, 0), turn=20)


def test_advice_to_wait_says_why_and_gives_way_to_the_clock():
    """Waiting heals in the Arena, which is worth nothing to a player who then runs out of time."""
    ranked = [Defend(), Attack("rat")]
    early, late = _arena_with_a_wounded_hero(20_000), _arena_with_a_wounded_hero(150_000)
    assert (advised(early, ranked), advised(late, ranked)) == (Defend(), Attack("rat"))
    assert reason_text(early, explain(early, Defend())) == "It restores 10 HP, and the clock allows it."
