from fractions import Fraction

from msgspec.structs import replace

from game import engine
from game.engine import (
    Attack,
    Cast,
    Defend,
    Effect,
    Element,
    Enchant,
    Heal,
    Item,
    Magic,
    Phase,
    Physical,
    Reach,
    Reel,
    Refusal,
    Role,
    Status,
    Tuning,
    Use,
)
from tests.builders import after, fighter, quest

RAVAGER = Role("ravager", chain=40, weak_chain=20)
COMMANDO = Role("commando", chain=5, holds=True, stagger_damage=200)
SMASH = Physical("smash", power=300, windup=True)


def announced(state, unit, action):
    return engine.announce(state, state[unit], action)[0]


def test_defence_above_attack_deals_nothing_and_the_forecast_says_so():
    """A negative hit must never heal."""
    state = quest([fighter("a", strength=5)], [fighter("b", defense=50, hp=40)])
    assert engine.forecast(state, Attack("b")).impacts[0].damage == (0, 0)
    assert after(state, Attack("b"))["b"].hp == 40


def test_damage_is_rounded_down_once_at_the_end():
    """(40 - 7.5) x 0.99 / 2 is 16.09; rounding any earlier gives 15."""
    hero = fighter("a", defense=15, starts_with=(Status.ANTICORAZA,))
    assert after(quest([hero], [fighter("b", strength=40)]), Defend(), Attack("a"), roll=99)["a"].hp == 84


def test_the_chance_to_knock_out_counts_the_faces_of_the_die():
    """Of the 16 rolls, only 97 to 100 are enough."""
    state = after(quest([fighter("a", 97)], [fighter("b", strength=100)]), Attack("b"))
    impact = engine.forecast(state, Attack("a")).impacts[0]
    assert (impact.damage, impact.knocks_out) == ((85, 100), Fraction(4, 16))


def test_an_immune_target_takes_no_status_but_the_mana_is_spent():
    """It is a legal mistake, which the forecast warns of."""
    hero = fighter("a", max_mp=9, moves=(Enchant("bio", status=Status.BIO, mp=4),))
    state = quest([hero], [fighter("b", immune=(Status.BIO,))])
    assert engine.forecast(state, Cast("bio", "b")).impacts[0].lands == 0
    state = after(state, Cast("bio", "b"))
    assert (state["b"].statuses, state["a"].mp) == ({}, 5)


def test_poison_can_end_the_battle():
    """The end is checked again after the drain."""
    state = quest([fighter("a")], [fighter("b", 1, starts_with=(Status.BIO,))])
    assert after(state, Defend(), Defend()).outcome.victory


def test_a_revived_hero_has_lost_their_statuses_and_keeps_their_place():
    """A revive must not bring back the poison, nor add a turn."""
    items = ((Item("feather", revive=50), 1), (Item("potion", effect=Effect(hp=9)), 1))
    heroes = [fighter("a"), fighter("c", 25, starts_with=(Status.BIO,))]
    state = after(
        quest(heroes, [fighter("b", strength=900)], inventory=items), Defend(), Defend(), Attack("c")
    )
    assert engine.refusal(state, Use("potion", "c")) is Refusal.TARGET_FALLEN
    state = after(state, Use("feather", "c"))
    assert (state["c"].hp, state["c"].statuses) == (13, {})
    assert [unit.id for unit in state.upcoming()] == ["c", "b", "a"]


def test_the_chain_drains_on_the_enemys_turn_unless_it_was_held():
    """This is why the two roles need each other."""
    heroes = [fighter("r", strength=1, role=RAVAGER), fighter("c", strength=1, role=COMMANDO)]
    state = after(quest(heroes, [fighter("b")], tuning=Tuning(chain_drain=30)), Attack("b"))
    assert after(state, Defend(), Defend())["b"].chain == 110
    assert after(state, Attack("b"), Defend())["b"].chain == 145


def test_a_fighter_with_no_role_ignores_the_chain():
    """Such a fighter gets the bare formula exactly."""
    heroes = [fighter("r", role=RAVAGER), fighter("plain", strength=10)]
    assert after(quest(heroes, [fighter("b")]), Attack("b"), Attack("b"))["b"].hp == 90


def test_a_stagger_cancels_a_wind_up_and_lasts_until_every_hero_has_had_a_hit():
    """A Castigador who acts before the Fulminador must still get the payoff."""
    heroes = [fighter("c", strength=10, role=COMMANDO), fighter("r", role=RAVAGER)]
    state = quest(heroes, [fighter("b", 500, strength=30, moves=(SMASH,), stagger=140)])
    state = after(state, Defend(), Defend(), Cast("smash", "r"), Defend(), Attack("b"))
    assert engine.actions(state) == [Reel()]
    state = after(state, Reel(), Attack("b"))
    assert (state["b"].hp, state["r"].hp) == (500 - 28, 100)
    state = after(state, Defend(), Defend())
    assert (state["b"].chain, state["b"].staggered) == (100, 0)


def test_a_wind_up_shows_its_damage_a_turn_before_it_lands():
    """The player must be able to see what there is to interrupt."""
    state = announced(
        quest([fighter("a")], [fighter("b", strength=20, moves=(SMASH,))]), "b", Cast("smash", "a")
    )
    threat = engine.threat(state, state["b"])
    assert (threat.delayed, threat.impacts[0].damage) == (True, (51, 60))
    state = after(state, Attack("b"), Cast("smash", "a"))
    assert state["a"].hp == 100
    assert after(state, Attack("b"), Cast("smash", "a"))["a"].hp == 40


def test_an_enemy_keeps_its_intent_and_falls_back_on_the_hero_it_named():
    """An intent that could change would be a lie."""
    state = quest([fighter("a", 1), fighter("c")], [fighter("b", strength=50), fighter("d")])
    state = announced(state, "d", Attack("a"))
    assert engine.fallback(state, state["d"]).id == "c"
    state = after(state, Attack("b"), Attack("b"), Attack("a"))
    assert engine.actions(state) == [Attack("c")]
    assert engine.refusal(state, Defend()) is Refusal.COMMITTED


def test_a_ward_stops_one_spell_and_cover_takes_a_blow_for_an_ally():
    """Each asks for its own answer, and the forecast must name who is really hit."""
    hero = fighter("a", strength=10, magic=10, moves=(Magic("piro", element=Element.FIRE, reach=Reach.ALL),))
    state = quest(
        [hero], [fighter("w", starts_with=(Status.WARD,)), fighter("s", starts_with=(Status.COVER,))]
    )
    forecast = engine.forecast(state, Attack("w"))
    assert (forecast.covered, [impact.before.id for impact in forecast.impacts]) == ("w", ["s"])
    state = after(state, Cast("piro"))
    assert (state["w"].hp, state["w"].statuses, state["s"].hp) == (100, {}, 90)


def test_a_pack_enrages_as_it_falls_and_a_boss_changes_phase_for_good():
    """Healing a boss above the line must not undo its phase."""
    boss = fighter("boss", magic=90, moves=(Heal("mend"),), enrages=30)
    boss = replace(boss, phases=(Phase(50, replace(boss, strength=7)),))
    state = quest([fighter("a", strength=50), fighter("c", strength=50)], [boss, fighter("cub", 1)])
    state = after(state, Attack("boss"), Attack("cub"), Cast("mend", "boss"))
    assert (state["boss"].hp, state["boss"].phase, state["boss"].totals.attack) == (100, 1, 7)
    assert state["boss"].rage == 30


def test_a_blast_that_leaves_nobody_standing_is_a_defeat():
    """There must be exactly one result."""
    bomber = fighter("b", strength=900, moves=(Physical("boom", reach=Reach.ALL, sacrifice=True),))
    assert not after(quest([fighter("a")], [bomber]), Defend(), Cast("boom")).outcome.victory
