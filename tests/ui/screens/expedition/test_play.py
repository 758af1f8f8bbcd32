"""An expedition played through its screens."""

import pytest
from msgspec.structs import replace

from game.engine import CLOCK_MS
from game.modes.expedition import advice, camp, cards, finds, merchant, state, travel, words
from game.modes.expedition.session import ExpeditionSession
from game.storage.expedition import Find, Phase, Site
from game.ui.input.controls import Control
from game.ui.screens.expedition.ending import HomecomingScene
from game.ui.screens.expedition.play import ExpeditionScreens, play_expedition
from game.ui.widgets import cast
from tests.ui.screens.expedition.wayfaring import (
    PAUSE,
    at_event,
    click,
    offering,
    outpost,
    play,
    press,
    run_in,
    start_battle,
)
from tools.driving.unpainted import unpainted, without_scenery
from tools.driving.waypoints import walk_over


@pytest.fixture(autouse=True)
def quick(game):
    game.app.change_settings(battle_speed="instant")
    with without_scenery():
        yield


def name_of(game, find):
    return cards.find_name(game.app.content, find)


@pytest.mark.parametrize("device", ["press", "pad"])
def test_confirm_alone_leads_from_the_first_map_to_the_history_and_back_out(game, device):
    """No screen may open on a choice that goes nowhere."""
    home, session, seen = game.scene, play(game), set()
    with unpainted():
        for _press in range(400):
            seen.add(game.scene_name)
            if game.scene is home:
                break
            if game.scene_name == "BattleScene":
                game.scene.match = game.scene._keeper._match = walk_over(session)
                game.until(lambda: game.scene_name == "VictoryScene")
            game.wait(PAUSE)
            getattr(game, device)(Control.CONFIRM)
    assert game.scene is home and [past.won for past in outpost(game).history.value.runs] == [True]
    assert seen >= {
        "MapScene",
        "RewardScene",
        "PlacementScene",
        "CampScene",
        "MarketScene",
        "HomecomingScene",
    }


def test_the_homecoming_shows_the_heroes_who_made_the_run(game, monkeypatch):
    """A party that won without the first three must not see them take the credit."""
    content, drawn = game.app.content, []
    plan = replace(outpost(game).suggested(), heroes=("dagrun", "ysmeda", "caelvir"))
    monkeypatch.setattr(cast, "draw_fighter", lambda _canvas, hero, *_rest, **_how: drawn.append(hero.id))
    run = state.changed(travel.set_out(content, plan), phase=Phase.WON)
    game.show(HomecomingScene(ExpeditionScreens(game.app, ExpeditionSession(content, run))))
    assert set(drawn) == set(plan.heroes)


def test_the_arrows_reach_every_stop_and_each_says_what_it_gives(game):
    """A route is planned by what lies several stops ahead, with no mouse too."""
    session, seen = play(game), []
    nodes = state.chart(session.run).nodes
    for _column in range(nodes[-1].column + 1):
        for _row in range(4):
            game.press(Control.DOWN)
            seen.append(node := game.scene.spots.focus)
            assert all(map(game.sees, words.promise_text(session.content, session.run, node)))
        game.press(Control.RIGHT)
    assert set(seen) == set(nodes) and session.expedition.route == ()


def test_confirm_on_a_stop_out_of_reach_goes_nowhere_and_returns_to_the_next_one(game):
    """Looking at the boss must not be taken for going there."""
    session = play(game)
    press(game, Control.LEFT)
    assert game.scene.spots.focus.site is Site.BOSS
    press(game, Control.CONFIRM)
    assert session.phase is Phase.MAP and game.scene.spots.focus == state.ahead(session.run)[0]


def test_a_click_on_a_stop_goes_there(game):
    """The last of the first column is not the one that has the focus."""
    session = play(game)
    press(game, Control.DOWN)
    node, box = game.scene.spots.focus, game.scene.spots.focused.box
    press(game, Control.UP)
    click(game, box)
    assert (game.scene_name, state.here(session.run)) == ("BattleScene", node)


def test_a_battle_that_is_left_resumes_at_its_turn_and_leaves_no_replay_to_practise_on(game):
    """Trying a replay from the middle uses the same dice."""
    home, session = game.scene, play(game)
    start_battle(game)
    before = session.match.state.turn
    while session.match.state.turn == before:
        press(game, "return")
    game.press(Control.PAUSE)
    left = session.match.state
    assert not game.sees("Retry")
    click(game, "Save and leave")
    assert game.scene is home and not list(game.app.data_dir.rglob("*.replay"))
    again = outpost(game)
    play_expedition(game.app, again.resume(again.latest()))
    assert game.scene.match.state == left


def test_giving_up_asks_first_and_ends_the_run(game):
    """It cannot be undone, so Enter alone cancels it."""
    session = play(game)
    start_battle(game)
    game.press(Control.PAUSE)
    click(game, "Give up")
    assert game.sees("ends the run")
    press(game, "return")
    assert session.phase is Phase.BATTLE
    click(game, "Give up", "End the run")
    assert (game.scene_name, session.phase, outpost(game).latest()) == ("RunEndScene", Phase.LOST, None)


def test_a_defeat_offers_no_retry_and_its_result_can_be_copied(game, monkeypatch):
    """One defeat ends a run."""
    copied, session = [], play(game)
    monkeypatch.setattr(game.app, "copy", copied.append)
    start_battle(game)
    session.match.elapse(CLOCK_MS)
    game.until(lambda: game.scene_name == "VictoryScene")
    assert game.sees("Continue") and not game.sees("Retry")
    click(game, "Continue", "Copy the result")
    assert copied == [words.line_to_share(session.content, session.summary())]


def test_the_run_can_be_abandoned_from_the_map(game):
    """It frees the slot, and is kept as lost."""
    play(game)
    press(game, Control.BACK)
    click(game, "Abandon the run", "End the run")
    assert game.sees("Abandoned") and [past.won for past in outpost(game).history.value.runs] == [False]


def test_presses_left_over_from_the_victory_take_no_reward(game):
    """A pick cannot be undone."""
    session = play(game, run_in(Phase.REWARD))
    session.run = before = offering(*finds.draw(session.content, session.run, ["relic"] * 3))
    game.scene.screens.carry_on()
    game.frame()
    game.press("return", "return", "return")
    assert session.run == before


def test_a_skill_goes_to_the_hero_who_is_chosen_beside_the_card_that_they_give_up(game):
    """The list opens on the advised one, and Back returns to the offers with nothing taken."""
    content = game.app.content
    (find,) = finds.draw(content, run_in(Phase.REWARD), ["skill"])
    session = play(game, offering(find))
    second = advice.ranked_placements(content, session.run, find)[1]
    click(game, name_of(game, find))
    press(game, Control.BACK)
    assert game.scene_name == "RewardScene"
    press(game, Control.CONFIRM, Control.DOWN)
    assert name_of(game, Find("skill", second.instead_of)) in game.texts()
    press(game, Control.CONFIRM)
    skills = session.run.heroes[second.hero].skills
    assert find.id in skills and second.instead_of not in skills


def test_mastering_a_way_is_celebrated_once(game):
    """Loading the run again must not repeat it."""
    content = game.app.content
    way = next(iter(content.tables.ways))
    relics = [find for find in finds.pool(content, "relic") if finds.way_of(content, find) == way]
    *held, last = relics[: content.expedition.mastery]
    session = play(
        game, offering(last, run=state.changed(run_in(Phase.REWARD), relics=tuple(f.id for f in held)))
    )
    click(game, name_of(game, last))
    assert game.scene_name == "MasteryScene" and game.sees(cards.way_card(content, way).name)
    press(game, Control.CONFIRM)
    assert game.scene_name == "MapScene"
    play(game, session.run)
    assert game.scene_name == "MapScene"


def test_a_camp_shows_the_hp_that_resting_gives_and_study_can_be_backed_out_of(game):
    """The choice is made on those figures."""
    content = game.app.content
    session = play(game, state.mended(content, run_in(Phase.CAMP), -80))
    key = session.run.party[0]
    before, told = session.fighter(key).hp, game.texts()
    click(game, "Study")
    press(game, Control.BACK)
    assert session.refusal(camp.rest) is None
    click(game, "Rest")
    assert f"{before} → {session.fighter(key).hp}" in told and session.phase is Phase.MAP


def test_a_merchant_sells_a_relic_only_for_its_price_and_after_asking(game):
    """The card then keeps its place, so that a second click buys nothing else."""
    session = play(game, replace(run_in(Phase.MERCHANT), gold=0))
    find = session.expedition.stock[0]
    click(game, name_of(game, find))
    assert game.scene_name == "MarketScene" and find in session.expedition.stock
    session.run = replace(session.run, gold=merchant.price(session.content, session.run, find))
    click(game, name_of(game, find), "Buy it")
    assert (session.run.gold, session.expedition.relics[-1]) == (0, find.id)
    assert game.sees(f"Bought: {name_of(game, find)}")


def test_supplies_are_bought_at_the_merchants_stall(game):
    """It is the Journey's screen, with the Expedition's commands."""
    session = play(game, replace(run_in(Phase.MERCHANT), gold=1000, items={}))
    ware = merchant.supplies(session.content, session.run)[0]
    click(game, "Buy supplies", f"{ware.price} gold", "Buy it")
    assert (session.run.gold, session.run.items) == (1000 - ware.price, {ware.thing.id: 1})


def test_an_event_opens_on_a_free_choice_and_refuses_one_that_cannot_be_paid(game):
    """Enter alone must neither pay nor get stuck."""
    key = next(key for key, event in game.app.content.tables.events.items() if event.choices[0].price)
    session = play(game, at_event(replace(run_in(Phase.REWARD), gold=0), key))
    opened = game.scene.spots.focus
    press(game, "1", "return")
    assert session.phase is Phase.EVENT
    press(game, str(opened[1] + 1), "return")
    assert game.sees(words.outcome_text(session.content, session.run)[0])


def test_the_map_opened_from_a_stop_is_only_for_looking(game):
    """Going on from there would skip the stop's choice."""
    session = play(game, run_in(Phase.CAMP))
    click(game, "Map")
    press(game, "return")
    assert (game.scene_name, session.phase) == ("CampScene", Phase.CAMP)


def test_a_skills_card_tells_of_the_chain_that_it_builds(game):
    """Without it, a light hit that is made for the chain would look like the one to give up."""
    move = replace(game.app.content.moves["shield_bash"], chain=250)
    assert "builds chain ×2.5" in cards.skill_card(game.app.content, move).lines[0]
