from datetime import date

import pygame
import pytest

from game.engine import Side
from game.text.translate import say
from game.ui.input.controls import Control
from game.ui.timing import Cap
from tests.ui.screens.fights import enter_until_result, lose_on_time, win

BATTLE_FILE = '[battle]\nrules = "quest"\nseed = 77\nheroes = ["brokmar"]\nenemies = ["{foe}"]\n'


def test_enter_alone_reaches_a_battle_in_three_presses_and_plays_it_out(game):
    """The first minute of a new player."""
    game.title()
    for _press in range(3):
        if game.scene_name != "BattleScene":
            game.press("return")
    assert game.scene_name == "BattleScene"
    enter_until_result(game)
    assert game.scene.match.state.outcome


@pytest.mark.parametrize(("option", "scene"), [("Retry", "BattleScene"), ("Title screen", "StartScene")])
def test_losing_the_first_battle_leads_on(game, option, scene):
    """There is no save to go back to yet."""
    game.title().choose("Battle")
    lose_on_time(game)
    game.wait(Cap.RESULT.value)
    assert game.sees("Defeat") and game.sees("Time ran out.")
    assert not game.sees("Next battle")
    game.click(option)
    assert game.scene_name == scene
    assert "VictoryScene" not in [type(each).__name__ for each in game.app.stack.scenes]


def test_a_press_during_the_ceremony_skips_it_and_chooses_nothing(game):
    """The player is still tapping Enter from the last blow."""
    game.title().choose("Battle")
    lose_on_time(game)
    assert not game.sees("Retry")
    game.press("return")
    assert game.scene_name == "VictoryScene"
    assert game.sees("Retry") and game.sees("3:00")


def test_victories_climb_the_series_earn_roles_and_are_remembered(launch):
    """The series must go on where it was left."""
    game = launch().title()
    content = game.app.content
    sequence = content.sequence()
    prize = next(key for key in sequence if content.tables.encounters[key].earns)
    role = content.tables.encounters[prize].earns
    game.choose("Battle")
    for key in sequence[: sequence.index(prize) + 1]:
        assert game.scene.session.encounter == key and role not in game.scene.wardrobe.roles()
        win(game)
        assert game.sees(f"New role: {say(content.roles[role].look.name)}") == (key == prize)
        game.click("Next battle")
    game = launch().title()
    game.choose("Battle")
    assert game.scene.session.encounter == sequence[sequence.index(prize) + 1]
    assert role in game.scene.wardrobe.roles()


def test_a_battle_further_on_is_locked_and_says_why(game):
    """The list shows the whole series."""
    game.title().choose("Battle")
    game.click("Choose a battle")
    game.press("down", "return")
    assert game.sees("Win the battle before it first.")


def test_the_difficulty_and_the_clock_reach_the_match(game):
    """A setting that changed only its label would be a lie."""
    game.app.change_settings(clock=False)
    game.title().choose("Battle")
    game.click("Difficulty: Normal")
    game.click("Fight")
    assert (game.scene.match.difficulty, game.scene.match.setup.clock) == ("hard", False)


def test_a_duel_for_two_is_set_up_by_pad(game):
    """The pad is pulled out half way, and the keyboard takes over."""
    game.title().choose("Duel")
    roster = game.scene.session.roster
    game.click("Opponent: Computer")
    game.plug()
    game.pad(Control.UP, Control.DOWN, Control.CONFIRM)
    game.plug(False)
    game.press("down", "return", "return")
    state = game.scene.match.state
    assert state.setup.versus
    assert [state.side(side)[0].id for side in Side] == [roster[1], roster[3]]


def test_arena_scores_are_kept_by_group_and_marked_when_made_without_the_clock(game):
    """A clockless score must not pass for a timed one."""
    game.app.change_settings(clock=False)
    game.title().choose("Arena")
    group = game.scene.session.monsters
    win(game)
    damage = game.scene.match.state.damage_taken
    assert game.sees("A new best against this group!")
    game.click("Best scores")
    assert f"{damage}*" in game.texts()
    game.press("return")
    assert tuple(game.scene.session.monsters) == group
    assert game.sees("(no clock)")


def test_the_daily_arena_keeps_a_streak_and_copies_its_line(game):
    """The line is what friends compare."""
    game.title().choose("Daily Arena")
    win(game)
    assert game.sees("1 day in a row")
    game.click("Copy result")
    assert pygame.scrap.get_text().startswith(f"Batalla Daily Arena {date.today()}: won with")


def test_a_battle_file_opens_straight_into_its_battle_with_its_seed(launch, tmp_path):
    """A modder's loop is edit, run, see."""
    (file := tmp_path / "test.toml").write_text(BATTLE_FILE.format(foe="orc"))
    game = launch(seed=None).title(file)
    assert (game.scene.match.seed, game.scene.match.setup.enemies[0].id) == (77, "orc")


def test_a_bad_file_dropped_on_the_window_is_explained(game, tmp_path):
    """There may be no console to read it in."""
    (file := tmp_path / "test.toml").write_text(BATTLE_FILE.format(foe="orcc"))
    game.title().drop(file)
    assert game.sees("Did you mean 'orc'?")
    game.press("return")
    assert game.scene_name == "StartScene"


def test_leaving_from_pause_asks_first(game):
    """One slip of the cursor must not throw a battle away."""
    game.title().choose("Duel")
    game.click("Fight")
    game.press("p", "up", "return", "return")
    assert game.scene_name == "PauseScene"
    game.press("return", "right", "return")
    assert game.scene_name == "DuelScene"


def test_between_two_people_the_result_names_the_winner(game):
    """Defeat would be true for only one of those watching."""
    game.title().choose("Duel")
    game.click("Opponent: Computer")
    lose_on_time(game)
    game.press("return")
    state = game.scene.match.state
    winner = state.side(state.outcome.winner)[0]
    assert {f"{say(winner.fighter.look.name)} wins", "HP left", str(winner.hp)} <= set(game.texts())
