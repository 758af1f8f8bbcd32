"""Each word of the vocabulary, and the order in which triggers fire."""

import pytest

from game import engine
from game.ai import make_policy
from game.content import load_battle, load_content
from game.engine import Attack, Cast, Defend, Element, Reel, Refusal, Status, events
from game.engine.traits import released
from game.text.forecasts import forecast_text
from game.text.traits import trait_text
from game.text.translate import set_language
from tests.builders import after
from tests.samples import write

FIGHTERS = {
    "ana": "max_hp = 100, max_mp = 20, speed = 9, strength = 20, magic = 30",
    "bo": "max_hp = 100, speed = 8, strength = 10",
    "orc": 'max_hp = 200, speed = 5, strength = 40, elements = ["ice"], stagger = 200',
    "rat": "max_hp = 20, speed = 4, strength = 10",
}


@pytest.fixture
def battle(tmp_path):
    """Ana and Bo against an orc and a rat. `trait` is borne by `bearer`; keywords add to a fighter."""

    def start(trait="", bearer="ana", more="", **extra):
        extra[bearer] = extra.get(bearer, "") + ', traits = ["it"]'
        fighters = "\n".join(f"{key} = {{ {own}{extra.get(key, '')} }}" for key, own in FIGHTERS.items())
        sides = 'rules = "quest"\nheroes = ["ana", "bo"]\nenemies = ["orc", "rat"]'
        text = f"[traits.it]\n{trait}\n{more}\n[fighters]\n{fighters}\n[battle]\n{sides}"
        return engine.start(load_battle(write(tmp_path / "battle.toml", text)).setup)

    return start


def on(event, do, when=""):
    return f'triggers = [{{ on = "{event}", when = [{when}], do = [{do}] }}]'


def intending(state, **intents):
    for key, action in intents.items():
        state, _ = engine.announce(state, state[key], action)
    return state


def fired(state, action):
    return [event.unit for event in engine.resolve(state, action, 100) if isinstance(event, events.Triggered)]


def test_for_one_event_bearers_answer_in_turn_order_whoever_struck(battle):
    """A heal before a wound is not the same as one after it."""
    both = 'triggers = [{ on = "hit", do = [{ hurt = 1 }] }, { on = "is_hit", do = [{ hurt = 1 }] }]'
    state = after(battle(both, orc=', traits = ["it"]'), Defend(), Defend())
    assert fired(state, Attack("ana")) == ["ana", "orc"]


def test_a_trait_can_tell_a_foe_from_a_friend(battle):
    """A trait that follows an enchantment with a blow must not strike the ally who was just warded."""
    moves = (
        '[moves]\nhex = { kind = "enchant", status = "bio" }\nveil = { kind = "enchant", status = "ward" }'
    )
    trait = on("inflicts", '{ hurt = 5, to = "other" }', '{ of = "other", foe = true }')
    state = battle(trait, more=moves, ana=', moves = ["hex", "veil"]')
    assert (fired(state, Cast("hex", "orc")), fired(state, Cast("veil", "bo"))) == (["ana"], [])


def test_a_change_of_element_is_counted_by_the_foe_that_is_struck(battle):
    """Two heroes take turns at it, and a plain blow between them neither counts nor forgets."""
    spells = (
        '[moves]\nember = { kind = "magic", element = "fire" }\nsleet = { kind = "magic", element = "ice" }'
    )
    state = battle(
        on("hit", "{ mp = -1 }", "{ new_element = true }"),
        more=spells,
        ana=', moves = ["ember", "sleet"]',
        bo=', moves = ["sleet"]',
    )
    assert fired(state, Cast("ember", "orc")) == ["ana"] and fired(state, Attack("orc")) == []
    for between, fresh in ((Attack("orc"), "sleet"), (Cast("sleet", "orc"), "ember")):
        later = after(state, Cast("ember", "orc"), between, Defend(), Defend())
        assert [key for key in ("ember", "sleet") if fired(later, Cast(key, "orc"))] == [fresh]
        assert fired(later, Cast("ember", "rat")) == ["ana"]


@pytest.mark.parametrize(("built", "fires"), [(25, False), (26, True)])
def test_chain_above_means_strictly_above(battle, built, fires):
    """Its words say `over`."""
    start = f'{{ on = "battle_start", do = [{{ chain = {built}, to = "foes" }}] }}'
    hit = '{ on = "hit", when = [{ of = "other", chain_above = 125 }], do = [{ mp = -1 }] }'
    assert bool(fired(battle(f"triggers = [{start}, {hit}]"), Attack("orc"))) == fires


def test_a_share_of_the_chain_counts_what_is_over_100_even_on_a_foe_that_has_just_fallen(battle):
    """Passing the chain on at a knockout needs what it was."""
    start = '{ on = "battle_start", do = [{ chain = 40, to = "weakest_foe" }] }'
    fall = '{ on = "knocks_out", do = [{ chain = 50, percent_of = "chain", to = "foes" }] }'
    state = after(battle(f"triggers = [{start}, {fall}]"), Attack("rat"))
    assert (state["rat"].hp, state["orc"].chain) == (0, 120)


def test_a_share_of_the_threat_is_of_each_targets_own_announced_hit(battle):
    """A foe that means no harm has nothing to turn against it."""
    state = battle(
        on("defend", '{ hurt = 50, percent_of = "threat", to = "foes" }'),
        more="[moves.crush]\npower = 150",
        orc=', moves = ["crush"]',
    )
    lost = []
    for orc, rat in ((Cast("crush", "bo"), Attack("ana")), (Attack("bo"), Defend())):
        end = after(intending(state, orc=orc, rat=rat), Defend())
        lost.append((200 - end["orc"].hp, 20 - end["rat"].hp))
    assert lost == [(30, 5), (20, 0)]


def test_times_mp_counts_what_is_left_after_the_cost(battle):
    """A move has no trait to count on, and `for each MP left` must be true of it too."""
    pour = 'mp = 2, power = 0, do = [{ hurt = 3, times = "mp", to = "other" }]'
    pour += ', after = [{ mp = -1, times = "mp" }]'
    state = after(battle(more=f"[moves]\npour = {{ {pour} }}", ana=', moves = ["pour"]'), Cast("pour", "orc"))
    assert (state["orc"].hp, state["ana"].mp) == (200 - 3 * 18, 0)


@pytest.mark.parametrize(("lost", "damage"), [(9, 20), (10, 22), (59, 30)])
def test_times_wounds_counts_whole_tenths(battle, lost, damage):
    """A scratch is worth nothing."""
    scaled = 'modifiers = [{ damage_dealt = 110, times = "wounds" }]\n'
    state = battle(scaled + on("battle_start", f"{{ hurt = {lost} }}"))
    assert 200 - after(state, Attack("orc"))["orc"].hp == damage


def test_only_a_real_change_of_role_is_answered(battle):
    """Taking the role that one has would otherwise be a free trigger every turn."""
    state = battle(
        on("changes_role", "{ mp = -1 }"),
        more='[moves.switch]\nafter = [{ shift = "castigador" }]',
        ana=', moves = ["switch"], role = "fulminador"',
    )
    switch = Cast("switch", "orc")
    assert fired(state, switch) == ["ana"]
    assert fired(after(state, switch, Defend(), Defend(), Defend()), switch) == []


def test_no_more_than_64_triggers_fire_in_one_action(battle):
    """A hundred hits would wake a hundred."""
    storm = "[moves.storm]\npower = 0\nhits = 100"
    state = battle(on("hit", '{ hurt = 1, to = "other" }'), more=storm, ana=', moves = ["storm"]')
    assert after(state, Cast("storm", "orc"))["orc"].hp == 200 - 64


def test_a_trigger_that_changes_nothing_is_not_shown_and_spends_no_use(battle):
    """A once-a-battle heal must not go on a hero who is whole."""
    state = battle("limit = 1\n" + on("defend", "{ heal = 5 }"))
    assert fired(state, Defend()) == []
    state = after(state, Defend(), Defend(), Attack("ana"), Defend(), Defend())
    assert state["ana"].hp == 85
    assert fired(after(state, Defend(), Defend(), Defend()), Defend()) == []


def test_whoever_falls_as_their_turn_starts_loses_it(battle):
    """The battle must never wait for the fallen to act."""
    assert after(battle(on("turn_start", "{ hurt = 999 }"), "bo"), Defend()).actor.id == "orc"


def test_traits_of_the_battles_start_have_fired_before_the_first_turn(battle):
    """They may even decide who is there to take it."""
    state = battle(on("battle_start", '{ hurt = 20, to = "foes" }'))
    assert (state["orc"].hp, state["rat"].hp, state.turn) == (180, 0, 0)


def test_a_side_with_its_most_standing_summons_nobody(battle):
    """The newcomers are named as twins are."""
    state = after(battle(on("is_hit", ", ".join(['{ summon = "rat" }'] * 5)), "orc"), Attack("orc"))
    assert list(state.places)[4:] == ["rat_2", "rat_3"] and Attack("rat_3") in engine.actions(state)


def test_stacks_pile_up_to_their_limit_and_are_consumed_for_damage(battle):
    """The effect after `consume` counts what it took."""
    more = """[statuses.cut]\nharmful = true\nstacks = 3
[moves.nick]\npower = 0\nhits = 4\nstatus = "cut"
[moves.rip]\npower = 0
do = [{ consume = "cut", to = "other" }, { hurt = 10, times = "stacks", to = "other" }]"""
    state = after(battle(more=more, ana=', moves = ["nick"]', bo=', moves = ["rip"]'), Cast("nick", "orc"))
    assert state["orc"].stacks == {"cut": 3}
    state = after(state, Cast("rip", "orc"))
    assert (state["orc"].hp, state["orc"].statuses) == (170, {})


def test_a_status_spreads_from_one_who_has_just_fallen(battle):
    """The fallen lose their statuses before any trigger fires."""
    trait = on("knocks_out", '{ spread = "bio", to = "foes" }')
    assert Status.BIO in after(battle(trait, rat=', starts_with = ["bio"]'), Attack("rat"))["orc"].statuses


def test_charges_build_and_multiply_a_modifier(battle):
    """Each adds its distance from 100, and the limit holds."""
    trait = 'charges = 2\nmodifiers = [{ damage_dealt = 150, times = "charges" }]\n' + on(
        "defend", "{ charge = 5 }"
    )
    assert (
        after(battle(trait), Defend(), Defend(), Attack("bo"), Attack("bo"), Attack("orc"))["orc"].hp == 160
    )


def test_defending_can_draw_an_announced_attack(battle):
    """The plate must show the new target, and the foe must keep to it."""
    state = intending(
        battle(on("defend", '{ redirect = true, to = "foes" }')), orc=Attack("bo"), rat=Defend()
    )
    state = after(state, Defend())
    assert [engine.intent(state, state[key]) for key in ("orc", "rat")] == [Attack("ana"), Defend()]


def test_a_foe_staggered_by_a_counter_on_its_own_turn_still_loses_the_next(battle):
    """The end of that very turn used to count as the one lost."""
    state = battle(on("guard_spent", '{ chain = 100, to = "other" }'))
    state = after(state, Defend(), Defend(), Attack("ana"), Defend(), Defend(), Defend())
    assert engine.actions(state) == [Reel()]


def test_an_exposed_weakness_lasts_for_one_hit_of_its_element(battle):
    """A weapon's element gives it to the plain attack."""
    gear = '[gear.spark]\nslot = "weapon"\nelement = "lightning"'
    state = battle(on("defend", '{ expose = "lightning", to = "foes" }'), more=gear, bo=', gear = ["spark"]')
    state = after(state, Defend(), Attack("orc"))
    assert (state["orc"].hp, state["orc"].exposed, state["rat"].exposed) == (185, None, Element.LIGHTNING)


def test_a_shift_of_role_brings_its_numbers_and_its_moves(battle):
    """Menus are worked out once, so they must be worked out again."""
    state = after(battle(on("defend", '{ shift = "sanador" }')), Defend())
    assert state["ana"].fighter.role.id == "sanador" and state["ana"].command(Cast("cura", "bo"))


def test_a_move_rests_for_its_cooldown_and_its_price_never_takes_the_last_point(battle):
    """Policies and menus read the same refusal."""
    state = battle(more="[moves.lunge]\ncooldown = 1\nhp_cost = 100", ana=', moves = ["lunge"]')
    others = [Defend()] * 3
    state = after(state, Cast("lunge", "orc"), *others)
    assert (state["ana"].hp, engine.refusal(state, Cast("lunge", "orc"))) == (1, Refusal.COOLING)
    assert Cast("lunge", "orc") in engine.actions(after(state, Defend(), *others))


def test_a_boss_that_holds_its_phase_cannot_be_taken_past_it_by_one_blow(battle):
    """Not even by one that would fell it."""
    state = battle(
        "modifiers = [{ holds_phase = true }]",
        "orc",
        "[moves.nuke]\npower = 5000",
        ana=', moves = ["nuke"]',
        orc=", phases = [{ below = 50 }]",
    )
    state = after(state, Cast("nuke", "orc"))
    assert (state["orc"].hp, state["orc"].phase) == (100, 1)


@pytest.mark.parametrize(
    ("when", "times"),
    [
        ('{ element = "fire" }', 1),
        ("{ weakness = true }", 1),
        ('{ kind = "physical" }', 2),
        ("{ new_move = true }", 2),
        ("{ mp_above = 90 }", 2),
        ('{ hp_below = 80, of = "other" }', 1),
        ('{ role = "castigador" }', 0),
        ('{ without = "bio" }, { staggered = false, of = "other" }', 3),
        ("{ aimed_at = true }", 1),
    ],
)
def test_a_condition_lets_its_trigger_fire_only_when_it_holds(battle, when, times):
    """Ana attacks twice, the first time under the orc's eye, and then casts Piro."""
    state = intending(battle(on("hit", "{ hurt = 1 }", when), ana=', moves = ["piro"]'), orc=Attack("ana"))
    count = 0
    for action in (Attack("orc"), Attack("orc"), Cast("piro", "orc")):
        count += len(fired(state, action))
        state = (
            after(state, action, Defend(), Attack("ana"), Defend(), roll=85)
            if action == Attack("orc")
            else state
        )
    assert count == times


def test_the_forecast_sums_the_hits_and_names_each_traits_part(battle):
    """The counter lands on a hero, so it has the die's range although Ana's own hits have none."""
    state = battle(
        on("is_hit", '{ strike = 50, to = "other" }'),
        "orc",
        "[moves.twice]\nhits = 2",
        ana=', moves = ["twice"]',
    )
    assert forecast_text(state, engine.forecast(state, Cast("twice", "orc"))) == (
        "orc: 40 damage. ana: 34–40 damage. it: ana −34–40."
    )


@pytest.mark.parametrize(
    ("deeds", "told"),
    [
        (
            '{ status = "bio", to = "other" }, { status = "antimagia", to = "other" }',
            "leaves Bio and Antimagia on the target",
        ),
        (
            '{ status = "bio", to = "other" }, { status = "antimagia" }',
            "leaves Bio on the target and gains Antimagia",
        ),
    ],
)
def test_effects_share_their_words_only_if_they_reach_the_same_fighters(battle, deeds, told):
    """Joining any others would say that the wrong fighter gets a status."""
    assert trait_text(battle(on("hit", deeds))["ana"].traits[0]) == f"On landing a hit: {told}."


@pytest.mark.parametrize(
    ("language", "told"),
    [
        (
            "en",
            "When hit by magic, if the attacker is under Bio: deals 5 damage to the attacker. Once a battle.",
        ),
        (
            "es",
            "Al recibir un golpe mágico, si el atacante está bajo el efecto de Bio: causa al atacante 5 de"
            " daño. Una vez por batalla.",
        ),
    ],
)
def test_a_traits_description_is_made_from_its_data(battle, language, told):
    """Nobody writes it, so nobody can get it wrong."""
    when = '{ kind = "magic" }, { status = "bio", of = "other" }'
    state = battle("limit = 1\n" + on("is_hit", '{ hurt = 5, to = "other" }', when))
    set_language(language)
    assert trait_text(state["ana"].traits[0]) == told


def test_search_defends_once_a_trait_it_has_never_seen_makes_that_pay(battle):
    """With the same foes and intents, and without the trait, it attacks."""
    trait = on("guard_spent", '{ strike = 500, to = "other" }')
    choices = [
        make_policy("search").choose(intending(battle(each), orc=Attack("ana"), rat=Attack("bo")))
        for each in ("", trait)
    ]
    assert choices[0] != Defend() == choices[1]


def test_the_built_in_statuses_are_content_and_say_what_the_first_release_did():
    """A setup made by hand falls back on the engine's copies, so a drift would split the game in two."""
    content = load_content()
    for status in released.STATUSES:
        assert content.statuses[status.id].triggers == released.tuned(status, content.tuning).triggers
        assert content.statuses[status.id].modifiers == released.tuned(status, content.tuning).modifiers
    assert content.moves["bio"].status is content.tables.moves["bio"].status is Status.BIO
