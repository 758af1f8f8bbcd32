import pytest

from tests.modes.journey.trail import go_to
from tests.ui.screens.journey.touring import install, new_journey, show


@pytest.fixture
def start(launch, tmp_path):
    """The game on the short road, small and at instant speed. A second call quits and comes back."""
    install(tmp_path / "data")

    def started(**options):
        game = launch(size=(480, 270), **options)
        game.app.change_settings(battle_speed="instant")
        return game.title()

    return started


@pytest.fixture
def game(start):
    return start()


@pytest.fixture
def visit(game):
    """Put the party at a stop of the short road, and give its screens."""
    return lambda stop_id: show(game, go_to(new_journey(game), stop_id))
