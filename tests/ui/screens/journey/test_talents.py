"""Talents and traits on the Journey's screens."""

import pytest

from game.modes.journey import talents
from game.ui.input.controls import Control
from tests.modes.journey.trail import BUILDS, go_to
from tests.ui.screens.journey.touring import install, new_journey, show, slots, think


@pytest.fixture
def game(launch, tmp_path):
    install(tmp_path / "data", BUILDS)
    return launch(size=(480, 270)).title()


@pytest.fixture
def journey(game):
    """At the merchant, where two heroes are asked for their first talent."""
    return show(game, go_to(new_journey(game), "stall", picking=False)).journey


def picks(game):
    """As saved."""
    return [hero.loadout.talents for hero in slots(game)[0].save.run.heroes.values()]


@pytest.mark.parametrize("press", ["return", "1", "click"])
def test_a_run_of_presses_from_the_screen_before_picks_nothing(game, journey, press):
    """The result and the conversation are hurried through with these, and a talent costs gold to change."""
    for _press in range(12):
        game.wait(0.25)
        game.click("keen") if press == "click" else game.press(press)
    assert game.scene_name == "TalentPickScene" and picks(game) == [(), ()]


def test_a_held_enter_picks_nothing(game, journey):
    """It may still be down from the screen before."""
    think(game)
    game.hold("return")
    game.wait(3)
    assert picks(game) == [(), ()]


@pytest.mark.parametrize("device", ["press", "pad"])
def test_an_arrow_and_confirm_pick_without_any_wait(game, journey, device):
    """An older save may have fifty picks due."""
    getattr(game, device)(Control.RIGHT, Control.CONFIRM, Control.CONFIRM, Control.LEFT, Control.CONFIRM)
    game.wait(0.6)
    assert picks(game) == [("calm",), ("keen",)] and game.scene_name == "RoadScene"


def test_a_number_chooses_a_card_and_confirm_picks_it(game, journey):
    """As in a battle, where a number never commits."""
    think(game)
    game.press("2")
    assert picks(game) == [(), ()]
    game.press("return")
    game.wait(0.6)
    assert picks(game) == [("calm",), ()]


def test_a_pick_that_was_put_off_is_made_for_nothing_from_the_road(game, journey):
    """The menu must say that it is still due."""
    think(game)
    gold = journey.run.gold
    for label in ("Decide later", "Talents: 2 to pick", "Not picked yet", "calm", "Learn it"):
        game.click(label)
    assert picks(game) == [("calm",), ()] and journey.run.gold == gold


def test_retraining_asks_first_and_is_refused_away_from_a_camp_or_a_merchant(game):
    """It spends gold, so Enter twice must not do it."""
    journey = go_to(new_journey(game), "stall", picking=False)
    for hero in journey.run.heroes:
        journey.do(talents.pick, hero, 2, "keen")
    show(game, journey)
    game.click("Retrain talents")
    game.press("down", "return", "return", "return")
    assert picks(game)[0] == ("keen",)
    game.press("return", "right", "return")
    assert picks(game)[0] == ("calm",)
    journey.take(journey.options()[1])
    journey.take(journey.options()[0])
    show(game, journey)
    for label in ("Talents", "Level 2", "keen"):
        game.click(label)
    assert game.scene_name == "BuildsScene" and picks(game)[0] == ("calm",)


@pytest.mark.parametrize(("difficulty", "shown"), [("normal", False), ("hard", True)])
def test_the_line_up_and_the_bestiary_show_the_traits_of_the_difficulty(game, difficulty, shown):
    """The battle must hold no rule that the line-up did not."""
    game.app.change_settings(difficulty=difficulty)
    journey = new_journey(game)
    journey.settle()
    screens = show(game, journey)
    assert game.scene_name == "PreparationScene" and game.sees("calls") and game.sees("keen") == shown
    screens.show()
    game.press(Control.LOG)
    assert game.sees("As the battle starts") and game.sees("keen") == shown
