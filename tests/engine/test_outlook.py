"""An intent's figures are what will happen if no hero acts first."""

import random
from collections import Counter, defaultdict
from fractions import Fraction

import pytest
from msgspec.structs import replace

from game import engine
from game.engine import RULE_SETS, Attack, Cast, Defend, Magic, Physical, Side, Status, events
from game.engine.forecast import wounds
from game.engine.futures import comes_round
from game.engine.outlook import outlook
from game.engine.preview import preview
from game.engine.terms import Source
from game.engine.turns import take_turn
from tests.builders import after, fighter, quest
from tests.engine.setups import absurd_setup, real_setup

WITH_INTENTS = [rules for rules in RULE_SETS.values() if rules.has_intents]


def announced(state, **intents):
    for key, action in intents.items():
        state, _ = engine.announce(state, state[key], action)
    return state


def shown(state, foe):
    return {impact.before.id: impact.damage for impact in engine.threat(state, state[foe]).impacts}


def twin_clubs(hp=200):
    state = quest([fighter("ana", hp), fighter("bo", 200)], [fighter(key, strength=40) for key in "xy"])
    return announced(state, x=Attack("ana"), y=Attack("ana"))


def test_a_guard_halves_only_the_first_of_two_blows():
    """Both used to be shown halved in the terminal, and the second then dealt double."""
    state = after(twin_clubs(), Defend())
    assert (shown(state, "x"), shown(state, "y")) == ({"ana": (17, 20)}, {"ana": (34, 40)})
    assert outlook(state).incoming == {"ana": (51, 60)}


def test_the_preview_of_defend_sets_the_whole_round_against_the_guarded_one():
    """It is the figure that decides whether to defend."""
    guarded = preview(twin_clubs(), Defend()).guarded
    assert (guarded.bare["ana"], guarded.braced["ana"]) == ((120, 132), (140, 149))


def test_a_death_by_poison_and_the_rage_that_follows_are_counted():
    """The howler was shown at 85–100, and struck for 139."""
    runt = fighter("runt", 1, starts_with=(Status.BIO,))
    state = quest([fighter("tess", 500)], [runt, fighter("howler", strength=100, enrages=45)])
    assert shown(announced(state, runt=Attack("tess"), howler=Attack("tess")), "howler") == {
        "tess": (123, 145)
    }


def test_a_blow_that_the_dice_may_send_to_the_next_hero_shows_both_with_their_odds():
    """The first club fells Ana on 98 to 100, so Bo is in danger too."""
    impacts = engine.threat(state := twin_clubs(hp=39), state["y"]).impacts
    assert {each.before.id: each.lands for each in impacts} == {
        "ana": Fraction(13, 16),
        "bo": Fraction(3, 16),
    }
    assert outlook(state).incoming["bo"] == (0, 40)


def test_a_ward_stops_only_the_first_spell():
    """The second caster's plate must not say that it will be blocked."""
    casters = [fighter(key, magic=40, moves=(Magic("zap"),)) for key in "xy"]
    state = quest([fighter("ana", starts_with=(Status.WARD,))], casters)
    state = announced(state, x=Cast("zap", "ana"), y=Cast("zap", "ana"))
    assert (shown(state, "x"), shown(state, "y")) == ({"ana": None}, {"ana": (34, 40)})


def test_a_status_that_ends_with_the_heros_own_turn_is_not_counted():
    """Whatever the hero does, it will be gone before the foe strikes."""
    state = quest([fighter("ana", defense=20)], [fighter("x", strength=40)])
    ana = replace(state["ana"], statuses={Status.ANTICORAZA: 1})
    state = announced(replace(state, units=(ana, state["x"])), x=Attack("ana"))
    assert shown(state, "x") == {"ana": (17, 20)}


def test_a_wind_up_finds_the_guard_that_a_later_foe_has_spent_by_then():
    """It lands a round on, after blows that come later in the order."""
    ogre = fighter("ogre", strength=40, moves=(Physical("smash", power=200, windup=True),))
    state = quest([fighter("ana", 300)], [ogre, fighter("imp", strength=20)])
    state = after(announced(state, ogre=Cast("smash", "ana"), imp=Attack("ana")), Defend())
    assert shown(state, "ogre") == {"ana": (68, 80)}
    assert outlook(state).incoming == {"ana": (8, 10)}


def blows(state, roll):
    """Who really hits whom for how much, while the heroes stand by and `roll` gives each foe's die."""
    waiting = {unit.id for unit in state.upcoming() if engine.intent(state, unit)}
    while not state.outcome and any(state[key].alive for key in waiting):
        actor = state.actor.id
        if actor not in waiting or not engine.intent(state, state.actor):
            waiting.discard(actor)
            state = take_turn(state, engine.Reel(), roll(actor) or 100).state()
            continue
        state, happened = engine.play(state, engine.intent(state, state.actor), roll(actor))
        if not isinstance(happened[0], events.WoundUp):
            waiting.remove(actor)
        dealt = Counter()
        for event in happened:
            if isinstance(event, events.Damaged) and event.source is Source.ACTION:
                dealt[event.unit] += event.amount
        yield from ((actor, victim, amount) for victim, amount in dealt.items())


def round_of(state, first, rng):
    """Each turn until the actor's next: `first`, and then the foes' intents while the heroes stand by."""
    root, action = state, first
    while not state.outcome and not comes_round(root, state):
        turn = take_turn(state, action, rng.choice(state.rules.die))
        yield state, turn.events, (state := turn.state())
        action = (state.actor.hp and engine.intent(state, state.actor)) or engine.Reel()


def positions(setup, rng):
    state = engine.start(setup, rng.randrange(99))
    for _ in range(14):
        for unit in engine.unannounced(state):
            state, _ = engine.announce(state, unit, rng.choice(engine.actions(state, unit)))
        if state.outcome:
            return
        yield state
        state, _ = engine.play(state, rng.choice(engine.actions(state)), rng.choice(state.rules.die))


@pytest.mark.parametrize("make_setup", [real_setup, absurd_setup])
@pytest.mark.parametrize("rules", WITH_INTENTS, ids=lambda rules: rules.id)
def test_every_range_shown_holds_what_then_happens(rules, make_setup):
    """On any dice, no blow falls outside its foe's range, and no hero's total outside theirs."""
    checked = 0
    for seed in range(20):
        rng = random.Random(seed)
        for state in positions(make_setup(rules, rng), rng):
            coming = outlook(state)
            for _ in range(4):
                for foe, victim, amount in blows(state, lambda _foe, rng=rng: rng.choice(rules.die)):
                    least, most = next(i.direct for i in coming.threats[foe].impacts if i.before.id == victim)
                    assert least <= amount <= most
                    checked += 1
                totals = Counter()
                for _, happened, _ in round_of(state, engine.Reel(), rng):
                    for event in filter(wounds, happened):
                        totals[event.unit] += event.amount
                for hero in state.side(Side.HEROES) if state.actor.side is Side.HEROES else ():
                    least, most = coming.incoming.get(hero.id, (0, 0))
                    assert least <= totals[hero.id] <= most
    assert checked > 500


@pytest.mark.parametrize("seed", range(12))
def test_the_ranges_and_odds_are_those_of_trying_every_pair_of_rolls(seed):
    """Most rolls are never tried; a range that was merely wide would pass the test above."""
    rng = random.Random(seed)
    heroes = [fighter(key, rng.randint(30, 90)) for key in ("ana", "bo", "cy")]
    state = quest(heroes, [fighter(key, strength=rng.randint(35, 70)) for key in "xy"])
    state = announced(state, x=Attack("ana"), y=Attack("ana"))
    die, seen = state.rules.die, defaultdict(list)
    for rolls in ({"x": one, "y": other} for one in die for other in die):
        for foe, victim, amount in blows(state, rolls.get):
            seen[foe, victim].append(amount)
    assert {
        (foe, impact.before.id): (impact.damage, impact.lands)
        for foe, coming in outlook(state).threats.items()
        for impact in coming.impacts
    } == {key: ((min(each), max(each)), Fraction(len(each), len(die) ** 2)) for key, each in seen.items()}
