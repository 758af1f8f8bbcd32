import pytest

from game.ai import make_policy
from game.engine import Side
from game.modes.campaign.fights import play_out
from game.modes.journey import autoplay
from game.storage.run import RunStage
from game.ui.input.controls import Control
from tests.modes.journey.trail import go_to
from tests.ui.screens.battle.playing import actions_of
from tests.ui.screens.journey.touring import (
    enter_until,
    enter_until_scene,
    fast_forward,
    lose_battle,
    new_journey,
    outplay,
    show,
    slots,
    think,
    trip_of,
)


def test_the_first_run_opens_with_a_battle_and_a_tip_that_holds_the_clock(launch):
    """A new player is fighting after one press, and loses no time while reading."""
    game = launch(size=(480, 270)).title()
    game.press("return")
    match = game.scene.match
    assert game.scene_name == "BattleScene"
    enter_until_scene(game, "LessonScene")
    left = match.state.remaining_ms
    game.wait(5)
    assert match.state.remaining_ms == left


def test_the_real_road_leads_from_a_new_game_to_the_ending(launch):
    """Every screen between battles is worked by Enter. Only the tactics and the shopping are a policy's."""
    game = launch(size=(320, 180))
    game.app.change_settings(battle_speed="instant")
    game.title().press("return")
    journey, seen = trip_of(game).journey, set()
    for _press in range(1200):
        seen.add(name := game.scene_name)
        if name == "EndingScene":
            break
        if name == "BattleScene" and not journey.match.state.outcome:
            outplay(journey.match, journey.run.chronicle.defeats)
        elif name in ("PreparationScene", "ShopScene"):
            autoplay.prepare(journey)
        think(game)
        game.press("return")
    assert game.sees("The End") and game.sees(str(journey.run.chronicle.damage_taken))
    assert journey.run.chronicle.victories >= 18
    screens = "Battle Victory Spoils Talk Chapter Road Preparation Study Shop Fork TalentPick Epilogue Ending"
    assert seen >= {f"{screen}Scene" for screen in screens.split()}
    assert slots(game)[0].save.run.stage is RunStage.ENDED
    assert game.overflows == set()


@pytest.mark.parametrize("device", ["pad", "mouse"])
def test_one_button_plays_a_whole_road_battles_included(game, device):
    """Nothing but Confirm is needed on a pad; the mouse clicks its key cap along the bottom."""
    for _press in range(400):
        if game.scene_name == "EndingScene":
            break
        game.until(lambda: getattr(game.scene, "ready", True) and game.scene.age > 0.3, 3, must=False)
        think(game)
        if device == "mouse":
            game.click("Enter")
        else:
            game.pad(Control.CONFIRM)
    assert game.scene_name == "EndingScene"


@pytest.mark.parametrize(
    ("option", "scene"),
    [("Retry", "BattleScene"), ("Change the line-up", "PreparationScene"), ("Title screen", "StartScene")],
)
def test_losing_the_very_first_battle_leads_on(game, option, scene):
    """There is no camp to go back to yet."""
    game.press("return")
    lose_battle(game)
    game.click(option)
    assert game.scene_name == scene


def test_quitting_on_a_defeat_comes_back_to_the_line_up(start):
    """The result screen is not saved, and must not leave the run without a way on."""
    game = start()
    game.press("return")
    lose_battle(game)
    game = start()
    game.press("return")
    assert game.scene_name == "PreparationScene"


def test_going_back_to_camp_asks_first_and_undoes_what_came_after(game, visit):
    """It throws away battles won, so one stray press must not do it."""
    screens = visit("duel")
    enter_until_scene(game, "BattleScene")
    lose_battle(game)
    game.click("Return to the last camp")
    game.press("return")
    assert screens.journey.stage is RunStage.DEFEATED
    game.click("Return to the last camp")
    game.click("Give up progress")
    assert (game.scene_name, screens.journey.run.at) == ("RoadScene", "fire")
    assert screens.world.there and game.sees("Break camp")


def test_a_pit_shows_its_prize_and_can_be_walked_past(game, visit):
    """It is optional, so the player must see what is at stake."""
    screens = visit("ring")
    assert game.sees("Double Axe")
    game.click("Walk past")
    game.click("Give up the prize")
    assert screens.journey.run.at == "duel" and "axe_double" not in screens.journey.run.bag


def test_enter_gives_up_on_a_pit_after_three_defeats(game, visit):
    """Whoever plays by Enter alone would otherwise retry an optional fight for ever."""
    journey = visit("ring").journey
    for _try in range(3):
        assert journey.run.at == "ring"
        lose_battle(game)
        game.press("return")
    assert journey.run.at == "ring"  # the press may have been meant for Retry
    game.wait(0.5)
    game.press("return")
    assert journey.run.at == "duel"


def test_the_hero_sent_against_a_champion_is_the_one_who_fights(game, visit):
    """And the party keeps its three members."""
    screens = visit("duel")
    game.click("Send another hero")
    game.click("Fight")
    assert [hero.id for hero in game.scene.match.setup.heroes] == ["ilvaran"]
    assert screens.journey.run.party == ("ilvaran", "saelith", "brokmar")


def test_a_fork_describes_its_ways_and_takes_the_one_chosen(game, visit):
    """The rich way's stops join the road only then."""
    screens = visit("split")
    assert game.sees("Safe way") and game.sees("Rich way")
    game.press("right", "return")
    game.click("Take this way")
    assert screens.journey.run.at == "box"


def test_retry_after_the_last_blow_keeps_the_victory(game):
    """The pause menu is still open to the player while that blow plays."""
    game.app.change_settings(battle_speed="normal")
    game.press("return")
    play_out(game.scene.match, make_policy("greedy", 1))
    game.press("p")
    game.click("Retry")
    assert game.sees("counts as a defeat")
    game.press("right", "return")
    assert game.scene_name == "VictoryScene" and trip_of(game).journey.stage is RunStage.REWARDED


def test_continue_resumes_at_the_same_turn_with_the_same_clock_and_dice(start):
    """Quitting must neither cost a battle nor reroll it."""
    game = start()
    game.press("return")
    battle = game.scene
    enter_until(game, lambda: len(actions_of(battle)) == 2)
    game.until(lambda: battle.ready or game.scene is not battle)
    game.wait(2)
    state = battle.match.state
    game = start()
    game.click("Continue journey")
    resumed = game.scene.match.state
    assert 0 <= state.remaining_ms - resumed.remaining_ms < 50
    assert (resumed.turn, resumed.units) == (state.turn, state.units)
    assert game.scene.match.seed == battle.match.seed


def test_every_action_reaches_the_disk_without_quitting(game):
    """A power cut gives no chance to save."""
    game.press("return")
    battle = game.scene
    enter_until(game, lambda: actions_of(battle))
    trip_of(game).journey.slot._file._queued.result()
    assert slots(game)[0].save.battle.last_state().turn >= 1


def test_the_rewards_are_counted_out_and_shown_again_after_quitting(start):
    """They are paid once, however often they are shown."""
    game = start()
    journey = new_journey(game)
    play_out(journey.match, make_policy("greedy", 1))
    journey.settle()
    game = start()
    game.press("return")
    assert all(map(game.sees, ("+10 experience", "Level 2", "7 gold", "Iron Helm", "Orc Raider")))
    assert trip_of(game).journey.run.gold == 507


def test_the_ending_outlasts_a_press_meant_for_the_last_line(game):
    """It is the one time that the run's figures are shown unasked."""
    show(game, go_to(new_journey(game), None))
    enter_until_scene(game, "EndingScene")
    game.press("return")
    assert game.sees("Battles won")
    game.wait(1.1)
    game.press("return")
    assert game.scene_name == "OutpostScene"


def test_a_battle_takes_one_fight_and_ends_on_one_screen_with_its_spoils(launch):
    """Three presses of Fight and two screens of victory, twenty times over, made the road drag."""
    game = launch(size=(480, 270)).title()
    journey = show(game, fast_forward(new_journey(game), "log_hauler")).journey
    game.hold("right")
    game.until(lambda: game.scene_name == "PreparationScene")
    foe = game.scene.state.side(Side.ENEMIES)[0]
    assert game.sees(f"Staggers at {game.scene.state.threshold(foe)}% chain.")
    hero = journey.fighter(journey.run.party[0])
    assert game.sees(f"{hero.hp}/{hero.totals().max_hp}") and game.sees(f"{hero.mp}/{hero.totals().max_mp}")
    game.click("Fight")
    assert game.sees("Skip") and not game.sees("Fight")
    game.until(lambda: game.scene.match.state.elapsed_ms)
    game.app.change_settings(battle_speed="instant")
    play_out(journey.match, make_policy("greedy", 1), make_policy("random", 1))
    game.until(lambda: game.scene_name == "VictoryScene")
    assert all(map(game.sees, ("Victory", "Damage taken", "+30 experience", "40 gold", "Review")))
    game.press("return")
    assert game.scene_name == "TalkScene"
