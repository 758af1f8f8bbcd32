"""What a stop, an offer or an event states is what then happens."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from game.engine import CLOCK_MS, Cast, Side, Use
from game.engine.changes import share
from game.modes.campaign.obstacles import Obstacle
from game.modes.campaign.trade import to_sell
from game.modes.expedition import battles, camp, cards, events, finds, merchant, state, travel, words
from game.modes.expedition.finds import Placement
from game.modes.expedition.session import ExpeditionSession
from game.storage.expedition import Find, Phase, Site
from tests.modes.expedition.glen import GLEN, OVER, at, commands, moments, step, unsaved, win


def numbers(text):
    return [int(n) for n in re.findall(r"\d+", text)]


def after(session, *command):
    later = ExpeditionSession(session.content, session.run)
    later.do(*command)
    return later


def stops(*sites):
    """Each as it is described from the map, and a session that has just gone there."""
    found = [
        (
            session,
            node,
            " ".join(words.promise_text(GLEN, session.run, node)),
            after(session, travel.go, node.id),
        )
        for session in at(Phase.MAP)
        for node in state.ahead(session.run)
        if node.site in sites
    ]
    assert {node.site for _, node, *_ in found} == set(sites)
    return found


def wounds(session):
    return [hero.wounds for hero in session.run.heroes.values()]


def healed(session, percent, before=None):
    heroes = map(session.fighter, session.run.party)
    lost = before or wounds(session)
    return [max(0, n - share(hero.totals().max_hp, percent)) for n, hero in zip(lost, heroes, strict=True)]


def test_the_glens_runs_reach_every_phase_and_every_outcome():
    """Otherwise the tests of this folder would prove little."""
    assert {state.of(run).phase for run in moments()} == set(Phase) - {Phase.LOST}
    came = {(state.here(each.run).event, each.expedition.outcome) for each in at(Phase.OUTCOME)}
    assert len(came) == sum(len(c.outcomes) for each in GLEN.tables.events.values() for c in each.choices)


def test_a_battle_has_the_foes_gold_and_picks_that_the_map_showed():
    """The trade between risk and reward is made on these words."""
    for before, node, promise, there in stops(Site.BATTLE, Site.ELITE, Site.BOSS)[::2]:
        foes = there.fight().state.side(Side.ENEMIES)
        met = [", ".join([f"{f.fighter.id}: {f.max_hp} HP", *(t.id for t in f.traits)]) for f in foes]
        assert sorted(met) == sorted(words.foes_text(GLEN, before.run, node))
        spoils = words.spoils_notes(GLEN, there.run)
        win(there)
        if there.phase is Phase.WON:
            assert (promise, spoils) == ("Win, and the expedition is won.", [])
            continue
        assert there.run.gold - before.run.gold == numbers(promise)[0] == numbers(spoils[0].text)[0]
        picks = [int(n) for n in re.findall(r"One of (\d+)", promise)]
        offered = [len(pick) for pick in there.expedition.rewards]
        enough = len(set(finds.held(before.run))) < 8  # later, the glen runs out of things to find
        assert offered == picks if enough else sum(offered) <= sum(picks)


def test_wounds_carry_less_what_the_spoils_said_and_mp_comes_back():
    """It is the whole price of a battle."""
    for _before, node, _promise, there in stops(Site.BATTLE, Site.BOSS)[::3]:
        match = there.fight()
        while not match.awaits_player:
            match.advance()
        if "spark" in there.run.heroes["ana"].skills:
            match.play(Cast("spark", match.state.side(Side.ENEMIES)[-1].id))
        spoils = words.spoils_notes(GLEN, there.run)
        win(there)
        if there.phase is not Phase.WON:
            lost = [match.state[key].max_hp - match.state[key].hp for key in there.run.party]
            stated = healed(there, numbers(spoils[1].text)[0] if spoils[1:] else 0, lost)
            slack = node.site is Site.BOSS  # its two heals are each rounded up
            assert all(0 <= n - real <= slack for n, real in zip(stated, wounds(there), strict=True))
            assert there.fighter("ana").mp == there.fighter("ana").totals().max_mp


def test_a_camp_heals_or_teaches_as_much_as_it_said_and_never_both():
    """Which of the two to take is the camp's one question."""
    for before, _node, promise, there in stops(Site.CAMP):
        rested = after(there, camp.rest)
        assert wounds(rested) == healed(before, numbers(promise)[0]) and rested.phase is Phase.MAP
        taught = 0
        while there.phase is not Phase.MAP and state.unimproved(there.run):
            there.do(camp.improve, *state.unimproved(there.run)[0])
            taught += 1
            assert there.refusal(camp.rest) is Obstacle.NOT_NOW
        said = {0: "max HP.", 1: "Improve a skill."}.get(taught, f"Improve {taught} skills.")
        assert promise.endswith(said) and wounds(there) == wounds(before)


@pytest.mark.parametrize("skill", ["jab", "salve", "shout"])
def test_an_improved_skill_is_the_one_that_its_card_showed_and_is_better(skill):
    """A skill with no figure to raise must still gain something."""
    session = at(Phase.CAMP)[0]
    hero = replace(session.run.heroes["bo"], skills=(skill,), improved=())
    session.run = replace(session.run, heroes=session.run.heroes | {"bo": hero})
    now, then = cards.lesson_cards(GLEN, skill)
    session.do(camp.improve, "bo", skill)
    assert cards.skill_card(GLEN, session.fighter("bo").moves[0]) == then
    assert (then.name, then.lines != now.lines) == (now.name + "+", True)


def test_a_merchant_asks_what_the_map_said_and_nothing_resells_at_a_profit():
    """A detour is planned on the price, and a loop of buying and selling would make gold."""
    for _before, _node, promise, there in stops(Site.MERCHANT):
        there.run = replace(there.run, gold=1000)
        for find in there.expedition.stock:
            bought = after(there, merchant.buy_find, find, finds.placements(GLEN, there.run, find)[0])
            paid = 1000 - bought.run.gold
            if find.kind == "gear":
                (ware,) = to_sell(GLEN, replace(there.run, items={}, bag=(find.id,)))
                assert paid == merchant.price(GLEN, there.run, find) >= ware.price
            else:
                assert paid == numbers(promise)[find.kind == "skill"]
            assert find in finds.held(bought.run)
            assert bought.refusal(merchant.buy_find, find, Placement()) is Obstacle.SOLD_OUT


def test_an_offer_is_new_can_be_taken_and_moves_the_ways_as_its_card_says():
    """A reward that is already held, or that nobody can use, is a pick lost."""
    told = Counter()
    for session in at(Phase.REWARD):
        waiting = [find for pick in session.expedition.rewards for find in pick]
        assert len(set(waiting)) == len(waiting) and not set(waiting) & set(finds.held(session.run))
        for find in travel.offers(session.run):
            first, *others = finds.placements(GLEN, session.run, find)
            for placement in (first, *others):
                said = cards.way_progress(GLEN, session.run, find, placement)
                taken = after(session, travel.pick, find, placement)
                gained = set(finds.mastered(GLEN, taken.run)) - set(finds.mastered(GLEN, session.run))
                assert set(re.findall(r"Masters (\w+)!", said)) == gained
                assert find in finds.held(taken.run) and find in taken.expedition.route[-1].finds
                assert all(len(hero.skills) <= 2 for hero in taken.run.heroes.values())
                told.update(gained)
    assert set(told) == {"steel", "herb"}


def test_a_mastery_is_borne_in_battle_only_while_enough_of_its_way_is_held():
    """Giving a skill up has to cost what the card warned of."""
    run = finds.with_find(GLEN, unsaved(keepsake="hone").run, Find("skill", "lunge"), Placement("bo"))
    lesser = finds.with_find(GLEN, run, Find("skill", "frost"), Placement("bo", "lunge"))
    borne = [[t.id for t in battles.setup(GLEN, each, state.ahead(run)[0]).relics] for each in (run, lesser)]
    assert borne == [["steel_mastery", "hone"], ["hone"]]
    assert (
        cards.way_progress(GLEN, run, Find("skill", "frost"), Placement("bo", "lunge")) == "steel 2 → 1 of 2"
    )


def test_an_events_choice_costs_and_brings_just_what_it_named():
    """It names the very relic that it takes and the very find that it gives."""
    for session in at(Phase.EVENT):
        for command, index in commands(session):
            choice, chosen = events.choices(GLEN, session.run)[index], after(session, command, index)
            came, find = prospect = events.outcome(GLEN, chosen.run)
            assert prospect in choice.prospects
            assert chosen.run.gold - session.run.gold == came.gold - choice.entry.price
            assert Counter(chosen.run.items) == Counter(session.run.items) + Counter(came.items)
            relics = {*session.expedition.relics, came.relic} - {choice.relic_lost, None}
            assert sorted(chosen.expedition.relics) == sorted(relics)
            assert chosen.expedition.max_hp - session.expedition.max_hp == came.max_hp
            if came.hp > 0:
                assert wounds(chosen) == healed(chosen, came.hp, wounds(session))
            assert (sum(wounds(chosen)) > sum(wounds(session))) == (came.hp < 0)
            chosen.do(events.go_on)
            assert travel.offers(chosen.run) == ((find,) if find else ())
            assert (chosen.phase is Phase.BATTLE) == came.fight
            assert (chosen.phase is Phase.LESSON) == bool(came.lessons and state.unimproved(chosen.run))


def test_an_events_odds_hold():
    """70% is stated, and 2,000 draws stay within three standard deviations of it."""
    run = next(each.run for each in at(Phase.EVENT) if state.here(each.run).event == "well")
    came = [
        state.of(events.choose(GLEN, replace(run, seed=seed, gold=60), 0)).outcome for seed in range(2000)
    ]
    assert words.prospect_text(GLEN, events.choices(GLEN, run)[0].prospects[0]).startswith("70%: ")
    assert abs(came.count((0, 0)) - 1400) < 62


def test_an_event_kills_nobody_and_what_cannot_be_paid_is_refused():
    """Only a battle ends a run."""
    well, hermit = (
        next(each for each in at(Phase.EVENT) if state.here(each.run).event == key)
        for key in ("well", "hermit")
    )
    well.run, hermit.run = replace(well.run, gold=59), state.changed(hermit.run, relics=("limp",))
    assert [each.refusal(events.choose, 0) for each in (well, hermit)] == [
        Obstacle.NO_GOLD,
        Obstacle.NO_RELIC,
    ]
    hurt = state.mended(GLEN, well.run, -100)
    assert [ExpeditionSession(GLEN, hurt).fighter(key).hp for key in hurt.party] == [1, 1, 1]


def test_a_command_of_another_phase_is_refused():
    """A second click must not rest twice, or take a reward after leaving it."""
    phases = set(Phase) - {Phase.BATTLE, *OVER}
    for own in phases:
        for command in commands(at(own)[0]):
            others = (
                set(Phase)
                - {own, Phase.LOST}
                - ({Phase.CAMP, Phase.LESSON} if camp.improve in command else set())
            )
            assert all(at(other)[0].refusal(*command) for other in others), command


@pytest.mark.parametrize("how", ["clock", "giving up"])
def test_one_lost_battle_ends_the_run(how):
    """There is no retry, and leaving a battle is no way round that."""
    session = unsaved()
    step(session)
    match = session.fight()
    if how == "clock":
        match.elapse(CLOCK_MS)
    session.settle()
    assert session.phase is Phase.LOST and session.refusal(battles.begin) is Obstacle.NOT_NOW
    assert words.result_text(GLEN, session.summary()).startswith("Fell at ")


def test_a_party_that_walks_away_on_its_last_legs_has_not_fallen():
    """Under 1% of HP was once rounded to the mark of a defeat."""
    session = at(Phase.MERCHANT)[0]
    session.run = state.mended(GLEN, session.run, -100)
    session.do(merchant.leave)
    session.do(travel.abandon)
    assert words.result_text(GLEN, session.summary()) == "Abandoned"


def test_an_item_that_is_used_up_in_battle_leaves_the_pack():
    """It would be listed as ×0."""
    session = unsaved()
    session.run = state.mended(GLEN, replace(session.run, items={"tonic": 1}), -50)
    step(session)
    match = session.fight()
    while not match.awaits_player:
        match.advance()
    match.play(Use("tonic", "ana"))
    win(session)
    assert session.run.items == {}
