import multiprocessing

import pytest

from game.engine import Attack, Defend
from game.match import Match
from game.ui.input.controls import Control
from game.ui.screens.battle.victory import VictoryScene
from game.ui.screens.replay.review import ReviewScene
from game.ui.widgets.menu import Row
from tests.review.battles import even_duel, guarded, rat_hunt, smashed
from tests.ui.screens.replay.watching import await_review, show_review


def test_the_result_screen_leads_to_the_review_and_back(game):
    """It is where most players will meet it."""
    match = Match.resume(smashed())
    result = game.show(VictoryScene(game.app, match, lambda: [Row("Again"), Row("Out")]))
    game.press("return")
    game.click("Review")
    await_review(game)
    assert game.sees("Defend would have saved Saelith from Smash.") and game.sees("Chance to win")
    game.right_click()
    assert game.scene is result


def test_it_shows_progress_and_can_be_cancelled(game):
    """A long review must never hold the window."""
    scene = game.show(ReviewScene(game.app, rat_hunt(rat_hp=900, resistance=30)))
    game.frame()
    assert scene.review is None and any(text.endswith("%") for text in game.texts())
    game.press("escape")
    assert game.scene is not scene


def test_try_from_here_replays_that_turn_as_practice_and_earns_nothing(game):
    """The lesson can be put to the test at once, and cannot be farmed for scores."""
    review = show_review(game, smashed())
    game.pad(Control.RIGHT, Control.CONFIRM)
    match = game.scene.match
    assert game.scene_name == "BattleScene" and match.practice and match.state.turn == 2
    assert match.state.elapsed_ms < review.review.slips[0].moment.before.elapsed_ms
    battle = game.scene
    game.until(lambda: battle.ready)
    assert game.sees("Turn 3: better was Defend")
    game.click("Defend")
    while game.scene is battle:
        game.until(lambda: battle.ready or game.scene is not battle)
        if game.scene is battle:
            game.click("Attack")
            game.press("return")
    assert match.state.outcome.victory
    game.wait(3)
    assert game.sees("Practice: no score and no reward.")
    game.click("Back")
    assert game.scene is review
    stored = {path.name.partition(".")[0] for path in game.app.data_dir.iterdir()}
    assert stored - {"puzzles", "slips"} == {"replays"}  # those two are the review's own doing


def test_a_turn_of_the_graph_opens_in_the_viewer_by_keys_or_by_a_click(game):
    """Every turn can be looked at, not only the marked ones."""
    review = show_review(game, guarded())
    game.press("up", "up", "right", "right")
    assert game.sees("Turn 5: Saelith")
    game.press("return")
    assert (game.scene.turn, game.scene.playing) == (4, False)
    game.press("h")
    assert game.scene is review
    game.click((170, 400))
    assert game.scene.turn == 0


def test_show_me_plays_the_better_move_on_the_stage_with_the_advice_in_sight(game):
    """A line that is seen teaches more than one that is told, and the real record must not change."""
    review = show_review(game, smashed())
    game.click("Show me")
    line = game.scene
    assert line.turn == 2 and game.sees("Defend would have saved Saelith from Smash.")
    game.until(lambda: line.turn > 2 and not line.playing)
    assert line.view.stage.shown["saelith"].alive and game.sees("In the real battle: 0 and")
    game.press("pageup")
    assert line.turn == 2
    game.press("escape")
    game.click("Watch")
    assert game.scene.record == review.record == smashed() and game.sees("Turn 3: better was Defend")


def test_the_list_holds_every_choice_and_the_card_follows_it(game):
    """A player who did well wants to see that too, turn by turn."""
    show_review(game, guarded())
    game.press("tab", "down")
    assert game.sees("Only move") and game.sees("The only move, and you found it.")
    game.press("up")
    assert game.sees("Turn 1: Saelith") and not game.sees("The only move, and you found it.")


def test_leaving_a_review_under_way_ends_its_second_process(game, monkeypatch):
    """A process left behind would keep a core busy through the next battle."""
    monkeypatch.setattr("game.ui.screens.replay.review.cores", lambda: 2)
    game.show(ReviewScene(game.app, rat_hunt(rat_hp=900, resistance=30)))
    game.frame()
    game.frame()
    assert multiprocessing.active_children()
    game.press("escape")
    assert not multiprocessing.active_children()


def test_an_easy_battle_draws_damage_instead_of_chance(game):
    """A flat line would tell the player nothing."""
    show_review(game, rat_hunt())
    assert game.sees("Damage taken") and game.sees("No clear mistake") and not game.sees("Chance to win")


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_kind_of_review_fits_in_the_largest_text(launch, language):
    """Sentences are put together at run time, so their length is easy to misjudge."""
    game = launch(language=language)
    game.app.change_settings(text_size=150, legible_font=True)
    versus = even_duel(*[Attack("dagrun"), Attack("ilvaran")] * 2, Defend(), Defend(), versus=True)
    for record in (smashed(), rat_hunt(Attack("caelvir")), versus, rat_hunt(stop=True)):
        scene = show_review(game, record)
        for _tip in range(len(scene.spots.tips)):
            game.press("i")
        game.press("tab", *["down"] * 6)
    assert not game.overflows
