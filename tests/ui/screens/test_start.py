import pytest

from game.modes.expedition.outpost import Outpost
from game.storage.last_played import last_played
from game.storage.places import EXPEDITION, JOURNEY, save_path
from tests.ui.screens.journey.touring import new_journey


def labels(game):
    return [row.label for row in game.scene.menu.rows]


def new_expedition(game):
    outpost = Outpost(game.app.player, pytest.fail)
    return outpost.begin(outpost.suggested())


def test_the_title_has_seven_entries_with_and_without_a_game_to_continue(game):
    """Ten were too many to take in, and the language must be in sight for a newcomer."""
    usual = ["Journey", "Expedition", "Quick play", "Extras", "Settings"]
    assert labels(game.title()) == [*usual, "Español", "Quit"]
    new_journey(game)
    assert labels(game.title()) == ["Continue journey", *usual, "Quit"]


def test_the_short_modes_are_one_step_away_and_named_before_it_is_taken(game):
    """Whoever looks for the Arena must see where it went."""
    game.title().press("down", "down")
    assert game.sees("Battle · Duel · Arena · Daily Arena")
    game.press("return")
    assert labels(game) == ["Battle", "Duel", "Arena", "Daily Arena", "Puzzles", "Back"]
    game.click("Back")
    assert game.scene_name == "StartScene"


def test_the_language_changes_inside_its_group(game):
    """The open group has to be worded again."""
    game.title().choose("Español")
    assert labels(game)[:1] + labels(game)[2:3] == ["Repeticiones", "English"]


def test_one_enter_reaches_a_battle_on_a_fresh_install(game):
    """The regrouping must put nothing between a newcomer and the first fight."""
    game.title().press("return")
    assert "BattleScene" in [type(scene).__name__ for scene in game.app.stack.scenes]


def test_continue_follows_the_campaign_played_last_whatever_the_clock_says(game, monkeypatch):
    """Each save here is dated before the one that it follows."""
    dates = iter(range(10**9, 0, -1000))
    monkeypatch.setattr("game.storage.saves.time.time", lambda: next(dates))
    new_journey(game)
    new_journey(game, 1)
    session = new_expedition(game)
    assert last_played(game.app.data_dir) == (EXPEDITION, 1)
    game.title().click("Continue expedition")
    assert (
        game.scene_name != "OutpostScene"
        and game.app.stack.scenes[1].outpost.latest().save.run == session.run
    )
    game.title()
    new_journey(game, 2)
    assert last_played(game.app.data_dir) == (JOURNEY, 3)


def test_continue_falls_back_on_the_journey_once_the_expedition_is_over(game):
    """A finished run is nothing to continue."""
    new_journey(game)
    new_expedition(game)
    outpost = Outpost(game.app.player, pytest.fail)
    outpost.abandon(outpost.latest())
    assert labels(game.title())[0] == "Continue journey"


@pytest.mark.parametrize(
    "data", [b"", b"\xff", b"[" * 100_000, b'{"run": 3}', b'{"run": {"stage": "\xff"}}'], ids=len
)
def test_continue_explains_a_save_that_cannot_be_read_and_enter_leads_on(game, data):
    """The title reads the saves before anything has checked them."""
    path = save_path(game.app.data_dir, 2, EXPEDITION)
    path.parent.mkdir(parents=True)
    path.write_bytes(data)
    game.title().click("Continue expedition")
    assert game.sees("The file has been kept.")
    game.press("return")
    assert game.scene_name == "SettingOutScene" and path.read_bytes() == data
