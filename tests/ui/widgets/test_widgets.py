import pytest

from game.ui.input.controls import Control
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import Row
from tests.ui.sampler import MENU, SLIDER


def test_a_long_menu_scrolls_to_its_cursor_and_wraps(game, sampler):
    """Mods can make any list longer than its box."""
    game.press("up")
    assert game.sees("Row 29") and not game.sees("Row 0")
    game.press("pageup", "return")
    assert sampler.done == [24]


def test_the_wheel_and_the_scrollbar_reach_every_row(game, sampler):
    """The mouse alone must do everything."""
    game.hover("Row 1")
    game.wheel(10)
    game.click("Row 12")
    game.click((MENU.right - 4, MENU.bottom - 4))
    game.click("Row 29")
    assert sampler.done == [12, 29]


def test_a_disabled_row_says_why_and_does_nothing(game, sampler):
    """A grey row with no reason reads as a bug."""
    sampler.menu.rows = [Row("Piro", lambda: sampler.done.append("piro"), reason="Not enough MP.")]
    game.press("return")
    assert game.sees("Not enough MP.")
    assert sampler.done == []


def test_an_empty_menu_takes_keys_without_failing(game, sampler):
    """An inventory can run out while its menu is open."""
    sampler.menu.rows = []
    game.press("return", "pagedown", "down")
    assert sampler.done == []


def test_the_keyboard_reaches_and_works_every_control(game, sampler):
    """Focus moves by where things are on screen."""
    game.press("right", "right", "down", "return", "down", "return")
    assert (sampler.volume, sampler.on, sampler.done) == (55, True, ["go"])


def test_a_slider_follows_a_drag_past_its_end(game, sampler):
    """The pointer rarely stays on the track."""
    game.click((SLIDER.right - 300, SLIDER.centery))
    game.hover((1900, 900), dragging=True)
    assert sampler.volume == 100


def test_the_legend_bar_and_a_right_click_send_commands(game, sampler):
    """Commands with no button of their own are still within the mouse's reach."""
    game.click("Advice")
    game.right_click()
    assert sampler.commands == [Control.HINT, Control.BACK]
    assert game.scene is not sampler


def test_a_tip_shows_after_a_short_hover(game, sampler):
    """Tips that showed at once would flicker under a passing pointer."""
    game.hover((140, 740))
    assert not game.sees("About the first.")
    game.wait(0.5)
    assert game.sees("About the first.")


def test_a_pointer_left_from_the_last_screen_opens_no_tip_until_it_moves(game, sampler):
    """A click on Fight would leave a tip hanging over the battle."""
    game.hover((140, 740))
    game.app.replace(sampler)
    game.frame()
    game.wait(0.5)
    assert not game.sees("About the first.")
    game.hover((146, 740))
    game.wait(0.5)
    assert game.sees("About the first.")


def test_inspect_steps_through_tips_and_keeps_keys_from_the_scene(game, sampler):
    """Closing a tip with Enter must not also choose an action."""
    game.press("i")
    assert game.sees("About the first.")
    game.press("right")
    assert game.sees("About the second.")
    game.press("return")
    assert not game.sees("About the")
    assert sampler.commands == []


@pytest.mark.parametrize(("presses", "done"), [(("escape",), []), (("right", "return"), ["yes"])])
def test_a_dialog_closes_and_acts_only_when_told(game, sampler, presses, done):
    """Back must never take the risky choice."""
    game.show(
        Dialog(game.app, "Sure?", "Really.", [("No", None), ("Yes", lambda: sampler.done.append("yes"))])
    )
    game.press(*presses)
    assert game.scene is sampler
    assert sampler.done == done


def test_a_notice_goes_by_itself(game):
    """It would otherwise cover the top of every screen."""
    game.app.notify("Saved.")
    game.frame()
    assert game.sees("Saved.")
    game.wait(4)
    assert not game.sees("Saved.")
