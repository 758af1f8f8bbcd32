import multiprocessing

from game.engine import CLOCK_MS, Side
from tools.driving.ways.battles import duel_a_bot, wait_for_the_bot


def test_a_bot_in_an_endless_loop_leaves_the_window_alive_and_loses_on_the_clock(game):
    """It never yields, so no slice of a tick could hold it."""
    scene = duel_a_bot(game, "while True: pass")
    game.wait(3)
    assert game.sees("Bully is thinking…")
    assert scene.match.state.clock[1] > 1900
    game.press("escape")
    assert game.scene_name == "PauseScene"
    game.press("escape")
    scene.match.elapse(CLOCK_MS - 9000)
    game.until(lambda: game.scene_name == "VictoryScene")
    assert scene.match.state.outcome.winner is Side.HEROES
    assert multiprocessing.active_children() == []


def test_a_failed_bot_is_named_and_retry_reads_its_file_again(game):
    """A student mends the file and tries again, without starting the game anew."""
    scene = duel_a_bot(game, "return Defnd()")
    wait_for_the_bot(game, lambda: game.scene is not scene)
    assert game.sees("bully.py:Bully, turn 1 (Saelith)") and game.sees("name 'Defnd' is not defined")
    file = game.app.bot.path
    file.write_text(file.read_text().replace("Defnd", "Defend"))
    game.click("Retry")
    wait_for_the_bot(game, lambda: game.scene.match.state.turn)
    assert game.scene.match.state["saelith"].guard
    assert len(multiprocessing.active_children()) == 1


def test_closing_the_news_of_a_failure_leads_back_to_the_line_up(game):
    """The duel beneath it can go no further."""
    scene = duel_a_bot(game, "return None")
    wait_for_the_bot(game, lambda: game.scene is not scene)
    game.press("escape")
    game.frame()
    assert (game.scene_name, multiprocessing.active_children()) == ("DuelScene", [])
    game.click("Opponent: Bully")
    game.click("Fight")
    assert game.scene_name == "BattleScene" and not game.scene.match.setup.versus
