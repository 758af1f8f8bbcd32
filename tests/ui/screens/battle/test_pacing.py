from itertools import count

import pygame
import pytest
from game.ui.render.budget import Budget

from game import engine
from game.match import Match
from game.ui.render.figures import turning
from game.ui.screens.battle.hud.layout import FORECAST
from tests.ui.screens.battle.playing import actions_of, begin, duel, encounter

CLOCKS = {"slow": lambda: count().__next__, "fast": lambda: lambda: 0}


def paced(game, frames=1):
    for _frame in range(frames):
        game.app.canvas.budget.begin()
        game.frame()


@pytest.mark.parametrize("machine", CLOCKS)
def test_paced_frames_end_in_the_same_picture_as_a_complete_one(game, machine):
    """Work that is put off may come late, but it must come."""
    game.app.change_settings(clock=False)
    scene = begin(game, encounter("forest_edge"))
    game.app.canvas.budget = Budget(CLOCKS[machine]())
    game.press("return", "return")
    while not scene.ready:
        paced(game)
    paced(game, 90)
    # With no tick between them, nothing moves.
    for _frame in range(20):
        turning.finish_orders()
        game.app.canvas.budget.begin()
        game.app.draw()
    put_off, texts = game.picture(), game.texts()
    game.app.draw()
    assert actions_of(scene)
    assert texts == game.texts()
    alike = pygame.transform.threshold(None, put_off, None, (40, 40, 40), None, 0, game.picture())
    assert alike > 0.998 * put_off.width * put_off.height  # turned parts are smoothed as time allows


def test_the_forecast_follows_the_cursor_at_once_on_a_slow_machine(game):
    """The next press confirms what it shows."""
    scene = begin(game, encounter("forest_edge"))
    game.app.canvas.budget = Budget(CLOCKS["slow"]())
    before = scene.view.preview
    game.app.canvas.budget.begin()
    game.press("down")
    put_off = game.picture().subsurface(game.app.canvas.px(FORECAST))
    game.app.draw()
    assert scene.view.preview != before
    complete = game.picture().subsurface(game.app.canvas.px(FORECAST))
    assert pygame.image.tobytes(put_off, "RGB") == pygame.image.tobytes(complete, "RGB")


def test_forecasts_made_in_spare_time_leave_the_cursor_alone(game):
    """They are found by walking a copy of it through every list."""
    scene = begin(game, encounter("forest_edge"))
    choice = scene.menu.cursor
    before = choice.option, choice.action, scene.view.preview
    game.app.canvas.budget = Budget(CLOCKS["fast"]())
    paced(game, 2)
    assert (choice.option, choice.action, scene.view.preview) == before
    commands = [preview.command for preview in choice.previews()]
    assert all(option.command in commands for heading in choice.headings for option in heading)


def test_a_hint_found_in_spare_time_waits_to_be_asked_for(game):
    """It comes at once then, and never moves the cursor unasked."""
    scene = begin(game, encounter("forest_edge"))
    game.app.canvas.budget = Budget(CLOCKS["fast"]())
    paced(game, 3)
    assert scene.view.advice == ""
    game.press("h")
    assert scene.view.advice not in ("", "Thinking…")


def test_pondering_changes_nothing_and_leaves_one_slice_to_do():
    """The computer thinks during the player's animation, but must not act under it."""
    pondered, plain = Match(duel(), seed=5), Match(duel(), seed=5)
    for match in (pondered, plain):
        if match.awaits_player:
            match.play(engine.actions(match.state)[0])
    before = pondered.state
    list(pondered.ponder())
    assert pondered.state is before
    assert pondered.think() == plain.advance()
