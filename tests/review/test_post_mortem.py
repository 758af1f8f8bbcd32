from msgspec.structs import replace

from game.ai import finish
from game.engine import Attack, Defend
from game.review.post_mortem import Examiner
from tests.builders import fighter, quest
from tests.review.battles import played, smashed


def examined(*records):
    return finish(Examiner(records).examine())


def orc_fight(hp, *moves):
    """Three blows win it, and the orc lands two or three of about 18."""
    elf = replace(fighter("elf", 100, strength=30, speed=9), hp=hp)
    return played(quest([elf], [fighter("orc", 90, strength=20)]), *moves)


def test_a_blunder_in_the_last_battle_is_what_cost_the_run():
    """An earlier slip must not be blamed for a battle that was there to be won."""
    found = examined(orc_fight(100, Defend(), Defend()), smashed())
    assert (found.battle, found.slip.moment.number, found.slip.better) == (1, 3, Defend())


def test_a_battle_lost_before_it_began_is_traced_to_the_choice_that_left_the_wounds():
    """Wounds carry, so the last battle is often only where the bill comes due."""
    careless = orc_fight(100, *[Defend()] * 4)
    found = examined(orc_fight(100), careless, orc_fight(8))
    assert found.rested[0] < 0.1 and found.rested[1] > 0.9
    assert (found.battle, found.slip.moment.action, found.slip.better) == (1, Defend(), Attack("orc"))


def test_no_choice_is_blamed_for_a_hopeless_battle():
    """A coach that must always name a culprit invents one."""
    found = examined(played(quest([fighter("elf", 20, strength=5)], [fighter("giant", 900, strength=200)])))
    assert found.slip is None and found.rested is None
