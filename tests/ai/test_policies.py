import pytest
from msgspec.structs import replace

from game import engine
from game.ai import POLICIES, Difficulty, Search, finish, make_policy, opponent, playout
from game.content import load_content
from game.engine import Attack, Cast, Defend, Element, Heal, Magic, Physical, Role, Side, Termination
from game.engine.rules import RULE_SETS
from game.match import Match
from game.modes.simulation import Simulation, encounters_of
from tests.builders import classic, duel, fighter, quest


def setup_of(rules, number=2):
    content = load_content()
    return Simulation(content, encounters_of(content, rules)).setup(number, number)


def quick(name, seed=0):
    return Search(seed, nodes=60) if name == "search" else make_policy(name, seed)


def announced(state, **intents):
    for unit, action in intents.items():
        state, _ = engine.announce(state, state[unit], action)
    return state


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("name", POLICIES)
def test_every_policy_plays_legally_on_both_sides(name, rules):
    """`playout` trusts its policies, so an illegal choice would corrupt every figure unnoticed."""
    refusals = []
    end = playout(
        engine.start(setup_of(rules)),
        quick(name, 1),
        quick(name, 2),
        3,
        lambda state, action: refusals.append(engine.refusal(state, action)),
    )
    assert end.outcome
    assert set(refusals) == {None}


@pytest.mark.parametrize("name", POLICIES)
def test_changing_only_the_battles_seed_changes_no_choice(name):
    """A policy that could see the coming rolls would make the hints and the balance figures a cheat."""
    party = [fighter("ann", strength=30, speed=9), fighter("bo", 20, strength=20, speed=8)]
    foes = [fighter("orc", 60, strength=22, speed=10), fighter("bat", 30, strength=21, speed=1)]
    choices = set()
    for seed in range(8):
        match = Match(engine.Setup("quest", tuple(party), tuple(foes)), seed, Difficulty.HARD)
        intents = (match.advance(), match.advance())
        choices.add((intents, quick(name).choose(match.state, match.state["ann"])))
    assert len(choices) == 1


def test_basic_and_greedy_differ_as_their_names_say():
    """They are the yardsticks of the balance table."""
    fire = Magic("fire", element=Element.FIRE)
    foes = [fighter("orc", 500), fighter("yeti", 500, elements=(Element.ICE,))]
    state = quest([fighter("ann", strength=20, magic=15, moves=(fire,))], foes)
    assert make_policy("basic").choose(state) == Attack("orc")
    assert make_policy("greedy").choose(state) == Cast("fire", "yeti")


def test_greedy_weighs_the_chance_of_being_blocked():
    """The best immediate result is an expectation over the die, not its best face."""
    state = classic(
        [fighter("ann", weapon=20)], [fighter("wisp", resistance=90), fighter("orc", resistance=10)]
    )
    assert make_policy("greedy").choose(state) == Attack("orc")


def test_search_defends_against_a_blow_that_would_kill():
    """It has to read intents, which greedy does not."""
    heroes = [fighter("ann", 50, strength=10), fighter("bo", 500, strength=60)]
    state = announced(quest(heroes, [fighter("troll", 100, strength=80)]), troll=Attack("ann"))
    assert make_policy("search").choose(state) == Defend()
    assert make_policy("greedy").choose(state) == Attack("troll")


def test_search_gives_up_damage_to_stagger_a_wind_up():
    """Chain and stagger are only worth having if looking ahead finds them."""
    bash, smash = Physical("bash", power=20, chain=500), Physical("smash", power=900, windup=True)
    ann = fighter("ann", strength=30, moves=(bash,), role=Role("ravager", chain=20))
    state = announced(
        quest([ann], [fighter("troll", 900, strength=30, moves=(smash,))]), troll=Cast("smash", "ann")
    )
    state = replace(state, units=(state["ann"], replace(state["troll"], wound_up=True)))
    assert make_policy("search").choose(state) == Cast("bash", "troll")


def test_search_wins_now_rather_than_healing_first():
    """Under a clock, a policy that tidies up before the last blow loses battles."""
    ann = replace(fighter("ann", strength=30, magic=30, moves=(Heal("cure"),)), hp=30)
    assert make_policy("search").choose(quest([ann], [fighter("bat", 30)])) == Attack("bat")


def test_search_keeps_to_its_budget_and_pauses_often(monkeypatch):
    """The window spreads thinking over frames, and counts on both."""
    nodes = []
    monkeypatch.setattr("game.ai.search.evaluate", lambda state, _haste: nodes.append(state) or 0.0)
    state = engine.start(setup_of("quest"))
    pauses = [0, *(len(nodes) for _ in Search(nodes=400).think(state, state.side(Side.HEROES)[0]))]
    assert 400 <= len(nodes) <= 403
    assert max(b - a for a, b in zip(pauses, [*pauses[1:], len(nodes)], strict=True)) < 30


def test_search_gives_up_safety_for_speed_as_the_clock_runs_out():
    """A hint that guards its way to the end of the clock loses just the same."""
    hero, ogre = (
        fighter("hero", hp=1000, strength=30, speed=9),
        fighter("ogre", hp=1000, strength=200),
    )
    state = announced(engine.start(replace(quest([hero], [ogre]).setup, clock=True)), ogre=Attack("hero"))
    late, _ = engine.elapse(state, 150_000)
    assert (Search().choose(state), Search().choose(late)) == (Defend(), Attack("ogre"))


def test_habit_heals_the_low_then_hits_a_weakness_then_the_weakest():
    """The balance is measured against exactly this player."""
    moves = (Heal("cure"), Magic("fire", element=Element.FIRE), Physical("smash", power=150))
    hero = fighter("hero", hp=100, speed=9, strength=10, magic=10, moves=moves)
    icy, frail = fighter("icy", hp=90, elements=(Element.ICE,)), fighter("frail", hp=20)
    battles = [(34, [icy, frail]), (35, [icy, frail]), (35, [fighter("stout", hp=90), frail])]
    chosen = [make_policy("habit").choose(quest([replace(hero, hp=hp)], foes)) for hp, foes in battles]
    assert chosen == [Cast("cure", "hero"), Cast("fire", "icy"), Cast("smash", "frail")]


def test_search_with_no_budget_still_answers():
    """A mod with hundreds of moves must get a legal action, not an error."""
    state = engine.start(setup_of("duel"))
    assert finish(Search(nodes=0).think(state, state.actor)) in engine.actions(state)


def test_harder_monsters_deal_more_damage_with_the_same_numbers():
    """Difficulty is only how well enemies play, so it must show in the result."""
    content = load_content()
    dealt = [
        Simulation(content, ("dusk_pack", "mine_gate"), "greedy", difficulty=each)(range(24)).damage_taken
        for each in Difficulty
    ]
    assert dealt == sorted(set(dealt))


def test_the_normal_duellist_beats_the_easy_one():
    """A duel's opponent has no tactics to follow, so each level has to be a real player."""
    wins = 0
    for number in range(30):
        state = engine.start(setup_of("duel", number), number)
        normal, easy = (opponent(each, state.rules, number) for each in (Difficulty.NORMAL, Difficulty.EASY))
        wins += playout(state, normal, easy, number).outcome.victory
    assert wins >= 22


@pytest.mark.parametrize("difficulty", Difficulty)
def test_arena_monsters_attack_a_random_living_hero(difficulty):
    """The Arena's rules say so, which keeps its scores comparable at any difficulty."""
    heroes = [fighter("ann"), replace(fighter("bo"), hp=0), fighter("cy", 1)]
    state = classic(heroes, [fighter("orc", weapon=5)])
    picks = {opponent(difficulty, state.rules, seed).choose(state, state["orc"]) for seed in range(20)}
    assert picks == {Attack("ann"), Attack("cy")}


def test_a_playout_charges_every_action_and_ends_on_the_clock():
    """Length against the clock is a balance target, and the last blow takes time too."""
    basic = make_policy("basic")
    assert playout(duel([fighter("ann")], [fighter("bo", 1)]), basic, basic, 0).elapsed_ms == 4000
    stalemate = playout(quest([fighter("ann")], [fighter("bo")]), basic, basic, 0)
    assert stalemate.outcome.termination is Termination.CLOCK


def test_an_unknown_policy_is_refused_with_the_known_ones():
    """A caller of the library should not have to read the source to fix a typo."""
    with pytest.raises(ValueError, match="greedy"):
        make_policy("gredy")
