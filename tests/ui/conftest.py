import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ.setdefault("SDL_AUDIODRIVER", "none")  # no such driver, so the game is silent

import pytest

from game import resources
from game.text.translate import set_language
from game.ui.render import picture_files
from tests.ui.sampler import Sampler
from tools.driving.driver import Driver


@pytest.fixture
def launch(tmp_path):
    """Start the game, as `launch(language="es")`. Launching again closes it first and keeps its data."""
    running = []

    def start(data_dir=tmp_path / "data", **options):
        while running:
            running.pop().app.close()
        running.append(Driver(data_dir, **options))
        return running[-1]

    yield start
    for driver in running:
        driver.app.close()
    resources.lay_over([])
    picture_files.use({})
    set_language("en")


@pytest.fixture
def game(launch):
    """The game on a blank scene: `game.show(MyScene(game.app))`."""
    return launch()


@pytest.fixture
def sampler(game):
    return game.show(Sampler(game.app))
