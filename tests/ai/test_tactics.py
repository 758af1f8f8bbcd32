import pytest
from msgspec.structs import replace

from game.ai import Difficulty, make_policy, opponent
from game.engine import Attack, Cast, Defend, Heal, Physical
from game.engine.tactics import Pick, Tactic, When
from tests.builders import fighter, quest

PARTY = (
    fighter("frail", 20, defense=5),
    replace(fighter("hurt", 400, defense=5), hp=40),
    fighter("strong", strength=50, defense=5),
    fighter("soft"),
)
MOVES = (Physical("bite", power=150), Heal("chant", mp=5))


def arena(*tactics, heroes=PARTY[:3], allies=(), **stats):
    return quest(heroes, [fighter("orc", strength=10, moves=MOVES, tactics=tactics, **stats), *allies])


def picks(state, seeds=30):
    return [make_policy("tactics", seed).choose(state, state["orc"]) for seed in range(seeds)]


@pytest.mark.parametrize(
    ("pick", "heroes", "target"),
    [
        (Pick.WEAKEST, PARTY[:3], "frail"),
        (Pick.MOST_HURT, PARTY[:3], "hurt"),
        (Pick.STRONGEST, PARTY[:3], "strong"),
        (Pick.SOFTEST, PARTY[1:], "soft"),
        (Pick.MOST_MP, (PARTY[0], fighter("sage", max_mp=9)), "sage"),
    ],
)
def test_each_way_of_picking_finds_its_target(pick, heroes, target):
    """A monster's description promises whom it goes for."""
    assert set(picks(arena(Tactic("attack", target=pick), heroes=heroes))) == {Attack(target)}


def test_a_tactic_is_drawn_as_often_as_its_weight_says():
    """Modders tune behaviour with nothing else."""
    chosen = picks(arena(Tactic("defend", weight=3), Tactic("attack")), seeds=400)
    assert 270 < chosen.count(Defend()) < 330


def test_a_healer_heals_only_when_an_ally_is_hurt_and_it_has_the_mana():
    """Otherwise it would waste turns, or announce what it cannot do."""
    chant = Tactic("chant", when=When.ALLY_HURT, target=Pick.MOST_HURT)
    well, hurt = fighter("troll"), replace(fighter("troll"), hp=49)
    assert set(picks(arena(chant, allies=[hurt], max_mp=5))) == {Cast("chant", "troll")}
    for state in arena(chant, allies=[well], max_mp=5), arena(chant, allies=[hurt], max_mp=4):
        assert set(picks(state)) == {Attack("frail"), Attack("hurt"), Attack("strong")}


@pytest.mark.parametrize(
    ("when", "applies"),
    [(When.ALONE, True), (When.ACCOMPANIED, False), (When.HURT, False), (When.FOE_HURT, True)],
)
def test_a_condition_gates_its_tactic(when, applies):
    """The orc here is alone and unhurt, and faces a hurt hero."""
    assert (Defend() in picks(arena(Tactic("defend", when=when)))) is applies


def test_a_timed_tactic_counts_the_round_in_which_it_will_act():
    """A monster announces just after its own turn, which is a round before the move."""
    state = arena(Tactic("defend", first=2, every=3), allies=[fighter("bat")])
    for active, expected in ((0, [2, 5]), (state.places["bat"], [1, 4])):
        rounds = [n for n in range(1, 7) if Defend() in picks(replace(state, round=n, active=active), 1)]
        assert rounds == expected


def test_on_hard_a_monster_aims_better_but_stays_in_character():
    """It may choose an open target, but never drop the habit that its description promises."""
    heroes = (fighter("tough", 500), fighter("frail", 5), fighter("strong", strength=50))
    for tactic, target in (Tactic("attack"), "frail"), (Tactic("attack", target=Pick.STRONGEST), "strong"):
        state = arena(tactic, heroes=heroes)
        hard = {opponent(Difficulty.HARD, state.rules, seed).choose(state, state["orc"]) for seed in range(9)}
        assert hard == {Attack(target)}
