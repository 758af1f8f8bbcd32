import pytest

from game.ui import theme
from tests.ui.screens.battle.playing import encounter, show


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_last_screen_is_torn_away_unless_motion_is_reduced(game, reduced_motion):
    """Strips that fly across the whole screen are what that setting is there to spare people."""
    game.app.change_settings(reduced_motion=reduced_motion)
    game.frame()
    show(game, encounter("forest_edge"))
    game.wait(0.08)
    strip = {game.picture().get_at((x, 4))[:3] for x in range(440, 520, 4)}
    assert (strip == {theme.NIGHT}) is not reduced_motion
    game.wait(0.6)
    assert game.picture().get_at((480, 300))[:3] != theme.NIGHT
