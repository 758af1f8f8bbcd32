from types import SimpleNamespace

import pytest

from game.storage.settings import Settings
from game.ui.stage import Stage
from tests.ui.render.canvases import canvas_of


@pytest.fixture
def canvas():
    return canvas_of((480, 270), "black")


@pytest.fixture
def stage_of(canvas):
    """Make a stage, with settings. It notes what it reports in `landed`, and what it plays in `heard`."""

    def make(state, **settings):
        landed, heard = [], []
        app = SimpleNamespace(
            settings=Settings(**settings), audio=SimpleNamespace(play=heard.append), canvas=canvas
        )
        canvas.still = app.settings.reduced_motion
        stage = Stage(app, state, lambda event, _before: landed.append(event))
        stage.landed, stage.heard = landed, heard
        return stage

    return make
